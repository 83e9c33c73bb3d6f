"""The report and JSON of a matrix of shares or areas."""

from __future__ import annotations

from ...messages import ENGLISH, Language, tr
from ...report.blocks import callout, paragraph, strong
from ...report.checks import checks_section
from ...report.json_values import Json, confidence_json
from ...report.methods import methods_section
from ...report.numbers import PERCENT
from ...report.page import page
from ...report.run import Run
from ...sample.summary import NONE, DesignSummary, StratumSummary
from ..report.class_accuracy import class_accuracy_section
from ..report.confusions import confusions_section
from ..report.findings import exact_findings
from ..report.json_data import WITHOUT_SAMPLING, accuracy_json
from ..report.matrices import ShownMatrix, matrices_section
from ..report.methods import agreement_measures
from ..report.other_measures import other_measures_section
from ..report.view import TOTAL, AssessmentView, class_sizes
from .result import BareMatrix


def matrix_html(matrix: BareMatrix, run: Run, language: Language = ENGLISH) -> str:
    view = AssessmentView(matrix.assessment, matrix.legend, class_sizes(matrix), TOTAL, None, None)
    reason = tr("Its cells are shares or areas. The figures hold for the whole map only if the matrix does.")
    caution = callout(tr("These figures describe the matrix as given"), paragraph(reason))
    share = strong(PERCENT.amount(matrix.assessment.overall_accuracy.estimate))
    agreement = tr("The map agrees with the reference on {share} of the matrix's total.", share=share)
    method = tr("All measures were computed directly from the error matrix, with no sampling errors.")
    sections = [
        exact_findings(matrix, view, caution, [], agreement),
        matrices_section(view, [ShownMatrix(tr("Per cent of the total"), matrix.assessment.matrix)]),
        class_accuracy_section(view),
        other_measures_section(view),
        confusions_section(view),
        checks_section(matrix.checked),
        methods_section([matrix.source, method, agreement_measures()], run),
    ]
    return page(tr("Agreement in an error matrix"), matrix.subject, sections, run, language)


def matrix_json(matrix: BareMatrix, run: Run, language: Language = ENGLISH) -> Json:
    design = DesignSummary(NONE, (StratumSummary("all", "all", 1, None, None, 0, {}),), matrix.source)
    return {
        **accuracy_json(matrix, design, run, language),
        **WITHOUT_SAMPLING,
        "confidence": confidence_json(matrix.confidence),
        "units": None,
    }
