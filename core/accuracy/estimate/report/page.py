"""The report of an accuracy and area estimation."""

from __future__ import annotations

from ....messages import ENGLISH, Language, Message, tr
from ....report.blocks import Section
from ....report.checks import checks_section
from ....report.numbers import count
from ....report.page import page
from ....report.run import Run
from ....sample.report.design import design_section
from ....sample.report.exclusions import exclusions_section
from ....sample.summary import NONE
from ...report.class_accuracy import class_accuracy_section
from ...report.confusions import confusions_section
from ...report.matrices import ShownMatrix, matrices_section
from ...report.other_measures import other_measures_section
from ...report.view import AREA, SAMPLE, SampleView, class_sizes
from ..result import Estimation
from .areas import areas_section
from .bootstrap import bootstrap_section
from .errors import errors_found
from .findings import findings_section
from .methods import estimation_methods
from .second_labels import second_labels_section
from .second_map import second_map_section
from .subregions import subregions_section
from .training import training_sentence
from .variance_sources import uncertainty_section


def estimation_html(estimation: Estimation, run: Run, language: Language = ENGLISH) -> str:
    design, legend = estimation.design, estimation.legend
    whole = SAMPLE if design.kind == NONE else AREA
    view = SampleView(
        estimation.assessment, legend, class_sizes(estimation), whole, tr("Units"), estimation.confidence
    )
    sections = [
        findings_section(estimation, view),
        None if view.sample_only else areas_section(estimation, view),
        *(_accuracy_sections(estimation, view) if estimation.has_map else []),
        second_labels_section(estimation),
        second_map_section(estimation, view),
        subregions_section(estimation, view),
        uncertainty_section(estimation, view),
        bootstrap_section(estimation, view),
        design_section(design, legend, training_sentence(estimation)),
        checks_section(estimation.checked),
        exclusions_section(design, legend),
        estimation_methods(estimation, run),
    ]
    return page(_title(estimation, view), estimation.subject, sections, run, language, design.sample_seed)


def _accuracy_sections(estimation: Estimation, view: SampleView) -> list[Section]:
    assessment = view.assessment
    matrices = [
        ShownMatrix(tr("Sample units"), assessment.counts, count),
        ShownMatrix(tr("Per cent of the sample"), assessment.count_shares),
    ]
    if not view.sample_only:
        weighted = tr(
            "Each unit is weighted by the area that it stands for. All accuracies come from this matrix."
        )
        matrices.append(
            ShownMatrix(tr("Estimated share of the area, in per cent"), assessment.matrix, note=weighted)
        )
    return [
        matrices_section(view, matrices),
        class_accuracy_section(view),
        other_measures_section(view),
        confusions_section(view, errors_found(estimation, view)),
    ]


def _title(estimation: Estimation, view: SampleView) -> Message:
    if not estimation.has_map:
        return tr("Area estimates")
    return (
        tr("Agreement with a reference sample") if view.sample_only else tr("Map accuracy and area estimates")
    )
