"""Upright bars of equal width that fill an axis."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..markup import Element, Text, safe_color
from .axis import Axis, round_axis
from .lines import framed
from .marks import KEY_COLOR, across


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


def weighted_histogram(values: np.ndarray, weight: np.ndarray, x_title: Text, y_title: Text) -> Element:
    """A bar between each two ticks, as high as its share of the weight."""
    axis = round_axis(x_title, values.min(), values.max(), most_steps=10)
    # Rounded, or a value of 0.3 would lie below a tick of 3 times 0.1.
    inner = np.round(axis.ticks[1:-1], axis.places)
    shares = (np.bincount(np.digitize(values, inner), weight, len(inner) + 1) / weight.sum()).tolist()
    return histogram_chart(shares, [KEY_COLOR] * len(shares), axis, round_axis(y_title, 0, max(shares), 100))
