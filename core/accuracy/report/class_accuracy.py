"""User's and producer's accuracy of each class: table, interval plot and radar chart."""

from __future__ import annotations

import math

from ...messages import tr
from ...report.blocks import Section, captioned, paragraph
from ...report.charts.intervals import interval_key, interval_plot
from ...report.charts.radar import FEWEST_SPOKES, MOST_SPOKES, radar_chart
from ...report.estimate_cells import interval_name
from ...report.labels import class_mention, class_name
from ...report.markup import Element
from ...report.selection import MOST_CHART_ROWS
from .score_table import Measure, score_table
from .view import AssessmentView

_RADAR_READING = tr("A flawless map would reach the outer ring on every spoke.")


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
        _class_radar(view) if len(view.sizes) >= FEWEST_SPOKES else _measure_radar(view),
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


def _class_radar(view: AssessmentView) -> Element:
    shown, assessment = view.shown(MOST_SPOKES), view.assessment
    series = [
        (tr("User's accuracy"), [assessment.users_accuracy[key].estimate for key in shown.keys]),
        (tr("Producer's accuracy"), [assessment.producers_accuracy[key].estimate for key in shown.keys]),
    ]
    gaps = any(math.isnan(score) for _, scores in series for score in scores)
    return captioned(
        tr("Accuracy profile"),
        radar_chart([class_mention(view.legend, key) for key in shown.keys], series),
        _RADAR_READING,
        tr("A gap in a line is an undefined accuracy.") if gaps else None,
        shown.note,
        style="whole",
    )


def _measure_radar(view: AssessmentView) -> Element:
    """Two classes cannot span a radar, so the measures become the spokes."""
    assessment = view.assessment
    spokes = [tr("User's accuracy"), tr("F1 score"), tr("Producer's accuracy"), tr("IoU")]
    measures = (assessment.users_accuracy, assessment.f1, assessment.producers_accuracy, assessment.iou)
    series = [
        (class_name(view.legend, key), [figures[key].estimate for figures in measures]) for key in view.sizes
    ]
    return captioned(tr("Accuracy profile"), radar_chart(spokes, series), _RADAR_READING, style="whole")
