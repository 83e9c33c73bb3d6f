"""Upright bars of equal width that fill an axis."""

from __future__ import annotations

from collections.abc import Sequence

from ..markup import Element, safe_color
from .axis import Axis
from .lines import grid_lines, tick_labels
from .marks import across


def histogram_chart(heights: Sequence[float], colors: Sequence[str], x_axis: Axis, y_axis: Axis) -> Element:
    width = 100 / len(heights)
    bars = [
        Element(
            "rect",
            x=across(index * width),
            y=across(100 - y_axis.position(height)),
            width=across(width),
            height=across(y_axis.position(height)),
            fill=safe_color(color),
            class_="bar",
        )
        for index, (height, color) in enumerate(zip(heights, colors))
    ]
    grid = Element("svg", grid_lines(x_axis, y_axis), viewBox="0 0 100 100", preserveAspectRatio="none")
    plot = Element("svg", grid, bars, tick_labels(x_axis, y_axis), role="img", aria_label=y_axis.title)
    titles = [Element("div", y_axis.title, class_="y-title"), Element("div", x_axis.title, class_="x-title")]
    return Element("div", titles[0], plot, titles[1], class_="lines")
