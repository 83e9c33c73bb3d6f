"""Scores from 0 to 100% with their intervals: a row a class, a panel a measure."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...legend import Legend
from ...stats.figures import Figure
from ..labels import class_label
from ..markup import Content, Element, Text
from ..numbers import UNDEFINED
from .axis import Axis, round_axis
from .marks import dot, whisker
from .rows import Panel, row_chart

# A shorter axis would make trivial differences look large.
_HIGHEST_START = 0.8


def interval_plot(
    keys: Sequence[str], legend: Legend, measures: Sequence[tuple[Text, Mapping[str, Figure]]]
) -> Element:
    limits = [figures[key].lower for _, figures in measures for key in keys if figures[key].defined]
    start = min([_HIGHEST_START, *limits])
    panels = []
    for title, figures in measures:
        axis = round_axis(title, start, 1, 100)
        panels.append(Panel(axis, [interval_marks(figures[key], axis, legend.color(key)) for key in keys]))
    return row_chart([class_label(legend, key) for key in keys], panels)


def interval_marks(figure: Figure, axis: Axis, color: str) -> Content:
    if not figure.defined:
        return Element("text", UNDEFINED, x="50%", y=4)
    return [
        whisker(axis.position(figure.lower), axis.position(figure.upper)),
        dot(axis.position(figure.estimate), color),
    ]
