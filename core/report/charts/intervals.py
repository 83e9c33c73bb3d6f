"""Scores from 0 to 100% with their intervals: a row a class, a panel a measure."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence

from ...legend import Legend
from ...messages import tr
from ...survey.estimate import Estimate
from ..labels import class_label
from ..markup import Content, Element, Text
from ..numbers import UNDEFINED
from .axis import Axis, round_axis
from .marks import chart_key, dot, whisker
from .rows import Panel, row_chart

# A shorter axis would make trivial differences look large.
_HIGHEST_START = 0.8


def interval_plot(
    keys: Sequence[str], legend: Legend, measures: Sequence[tuple[Text, Mapping[str, Estimate]]]
) -> Element:
    every = [estimates[key] for _, estimates in measures for key in keys]
    panels = []
    for title, estimates in measures:
        axis = score_axis(title, every)
        panels.append(Panel(axis, [interval_marks(estimates[key], axis, legend.color(key)) for key in keys]))
    return row_chart([class_label(legend, key) for key in keys], panels)


def score_axis(title: Text, estimates: Iterable[Estimate]) -> Axis:
    values = [
        value
        for estimate in estimates
        for value in (estimate.estimate, estimate.lower)
        if math.isfinite(value)
    ]
    return round_axis(title, min([_HIGHEST_START, *values]), 1, 100)


def interval_key(interval_name: Text, *others: tuple[Content, Text]) -> Element:
    return chart_key([(dot(70), tr("Estimate")), (whisker(5, 95), interval_name), *others])


def interval_marks(estimate: Estimate, axis: Axis, color: str) -> Content:
    if not estimate.defined:
        return Element("text", UNDEFINED, x="50%", y=4)
    return [limits_mark(estimate, axis), dot(axis.position(estimate.estimate), color)]


def limits_mark(estimate: Estimate, axis: Axis, y: float = 0) -> Element | None:
    if math.isnan(estimate.lower):
        return None
    return whisker(axis.position(estimate.lower), axis.position(estimate.upper), y)
