"""One bar a class, in its own colour."""

from __future__ import annotations

from collections.abc import Mapping

from ...legend import Legend
from ..labels import class_label
from ..markup import Element
from .axis import Axis
from .marks import bar
from .rows import Panel, row_chart


def bar_chart(values: Mapping[str, float], legend: Legend, axis: Axis) -> Element:
    bars = [bar(axis.position(value), legend.color(key)) for key, value in values.items()]
    return row_chart([class_label(legend, key) for key in values], [Panel(axis, bars)])
