"""The accuracies as a radar chart."""

from __future__ import annotations

import math

from ...messages import tr
from ...report.blocks import captioned
from ...report.charts.radar import FEWEST_SPOKES, MOST_SPOKES, radar_chart
from ...report.labels import class_mention, class_name
from ...report.markup import Element
from .view import AssessmentView

_RADAR_READING = tr("A flawless map would reach the outer ring on every spoke.")


def accuracy_radar(view: AssessmentView) -> Element:
    return _class_radar(view) if len(view.sizes) >= FEWEST_SPOKES else _measure_radar(view)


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
