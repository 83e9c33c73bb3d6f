"""The report of an accuracy and area estimation."""

from __future__ import annotations

from ....messages import ENGLISH, Language, Message, tr
from ....report.page import Section, page
from ....report.provenance import provenance_section
from ....report.run import Run
from ....sample.report.design import design_section
from ....sample.report.exclusions import exclusions_section
from ...compare.report import matching_section, pixels_left_out_section, where_section
from ...compare.report_areas import counted_areas_section
from ...report.areas import areas_section
from ...report.class_accuracy import class_accuracy_section
from ...report.confusions import confusions_section
from ...report.findings import findings_section
from ...report.matrices import matrices_section
from ...report.methods import methods_section
from ...report.other_measures import other_measures_section
from ...report.view import AssessmentView
from ..result import Estimation
from .bootstrap import bootstrap_section
from .second_map import second_map_section
from .subregions import subregions_section
from .variance_sources import uncertainty_section


def estimation_html(estimation: Estimation, run: Run, language: Language = ENGLISH) -> str:
    view = AssessmentView.of(estimation)
    if comparison := estimation.comparison:
        census = [
            findings_section(estimation, view),
            where_section(comparison),
            counted_areas_section(estimation, view),
            *_accuracy_sections(estimation, view),
            matching_section(estimation, comparison, view),
            pixels_left_out_section(estimation, comparison),
            methods_section(estimation, run),
            provenance_section(run, None),
        ]
        return page(tr("Comparison with a full reference"), estimation.subject, census, run, language)
    sampled = estimation.has_sampling_errors
    sections = [
        findings_section(estimation, view),
        None if view.sample_only else areas_section(estimation, view),
        *(_accuracy_sections(estimation, view) if estimation.has_map else []),
        second_map_section(estimation, view),
        subregions_section(estimation, view),
        uncertainty_section(estimation, view),
        bootstrap_section(estimation, view),
        design_section(estimation) if sampled else None,
        exclusions_section(estimation) if sampled or estimation.excluded_units else None,
        methods_section(estimation, run),
        provenance_section(run, estimation.design.sample_seed),
    ]
    return page(_title(estimation, view), estimation.subject, list(filter(None, sections)), run, language)


def _accuracy_sections(estimation: Estimation, view: AssessmentView) -> list[Section]:
    return [
        matrices_section(view, estimation.matrix_ha),
        class_accuracy_section(view),
        other_measures_section(view),
        confusions_section(estimation, view),
    ]


def _title(estimation: Estimation, view: AssessmentView) -> Message:
    if not estimation.has_map:
        return tr("Area estimates")
    if view.matrix_only:
        return tr("Agreement in an error matrix")
    return (
        tr("Agreement with a reference sample") if view.sample_only else tr("Map accuracy and area estimates")
    )
