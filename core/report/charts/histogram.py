"""Upright bars of equal width that fill an axis."""

from __future__ import annotations

from collections.abc import Sequence

from ..markup import Element, safe_color
from .axis import Axis
from .lines import framed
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
    return framed(x_axis, y_axis, bars)
