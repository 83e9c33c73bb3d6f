"""The report of an accuracy and area estimation."""

from __future__ import annotations

from ..messages import ENGLISH, Language, tr
from ..results.estimation import Estimation
from ..results.run import Run
from .page import page
from .sections.areas import areas_section
from .sections.class_accuracy import class_accuracy_section
from .sections.confusions import confusions_section
from .sections.design import design_section
from .sections.exclusions import exclusions_section
from .sections.findings import findings_section
from .sections.matrices import matrices_section
from .sections.methods import methods_section
from .sections.other_measures import other_measures_section
from .sections.provenance import provenance_section
from .view import AssessmentView


def estimation_html(estimation: Estimation, run: Run, language: Language = ENGLISH) -> str:
    view = AssessmentView.of(estimation)
    sections = [
        findings_section(estimation, view),
        *([] if view.sample_only else [areas_section(estimation, view)]),
        matrices_section(view),
        class_accuracy_section(view),
        other_measures_section(view),
        confusions_section(view),
        design_section(estimation),
        exclusions_section(estimation),
        methods_section(estimation, run),
        provenance_section(run, estimation.design.sample_seed),
    ]
    title = (
        tr("Agreement with a reference sample") if view.sample_only else tr("Map accuracy and area estimates")
    )
    return page(title, estimation.subject, sections, run, language)
