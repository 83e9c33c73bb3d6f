"""User's and producer's accuracy of each class: table and interval plot."""

from __future__ import annotations

from ...messages import tr
from ...report.blocks import Section, captioned, paragraph
from ...report.charts.intervals import interval_key, interval_plot
from ...report.estimate_cells import interval_name
from ...report.markup import Element
from ...report.selection import MOST_CHART_ROWS
from .score_table import Measure, score_table
from .view import AssessmentView


def class_accuracy_section(view: AssessmentView) -> Section:
    assessment = view.assessment
    measures = [
        Measure(tr("User's accuracy (%)"), assessment.users_accuracy, assessment.mapped_units),
        Measure(tr("Producer's accuracy (%)"), assessment.producers_accuracy, assessment.reference_units),
    ]
    introduction = tr(
        "User's accuracy (precision) is how much of what the map shows as a class really is that class. "
        "Producer's accuracy (recall) is how much of the real class the map finds."
    )
    dash = tr(
        "A dash means undefined: user's accuracy needs a unit mapped as the class, and producer's accuracy "
        "needs a unit that has it as reference."
    )
    if view.confidence is None:
        dash = tr("A dash means undefined, because the map or the reference does not have the class.")
    content = [
        paragraph(introduction),
        score_table(tr("Accuracy by class"), view, measures, dash),
        _plot(view, measures),
    ]
    return Section("accuracy", tr("Class accuracy"), content)


def _plot(view: AssessmentView, measures: list[Measure]) -> Element:
    shown = view.shown(MOST_CHART_ROWS)
    plot = interval_plot(shown.keys, view.legend, [(measure.title, measure.figures) for measure in measures])
    if view.confidence is None:
        return captioned(tr("The accuracies side by side"), plot, shown.note)
    key = interval_key(
        interval_name(view.confidence, [measure.figures[key] for measure in measures for key in shown.keys])
    )
    return captioned(tr("How precisely the accuracies are known"), [key, plot], shown.note)
