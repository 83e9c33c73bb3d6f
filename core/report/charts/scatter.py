"""Mapped against reference values, with the line on which they would be equal."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...messages import tr
from ..markup import Element
from .axis import round_axis
from .lines import framed
from .marks import across, chart_key, dot

_CELLS = 120  # along each axis. Units in one cell share a dot, which bounds the size of the page
_LARGEST_RADIUS, _SMALLEST_RADIUS = 11, 1.6
_COLOR = "#0b5a8f"


def scatter_plot(mapped: np.ndarray, reference: np.ndarray, weight: np.ndarray) -> Element:
    """The area of a dot is in proportion to the weight of its units."""
    both = np.append(mapped, reference)
    axis = round_axis(tr("Mapped value"), both.min(), both.max())
    ends = axis.ticks[0], axis.ticks[-1]
    x, y = (np.interp(values, ends, (0, _CELLS)).round().astype(int) for values in (mapped, reference))
    cells, which = np.unique(x * (_CELLS + 1) + y, return_inverse=True)
    size = np.bincount(which, weight)
    radius = np.maximum(
        np.sqrt(size / size.max()) * _LARGEST_RADIUS * min(0.5 + 50 / len(cells), 0.8), _SMALLEST_RADIUS
    )
    dots = [
        Element(
            "circle", cx=across(100 * column / _CELLS), cy=across(100 - 100 * row / _CELLS), r=round(reach, 1)
        )
        for column, row, reach in zip(*(part.tolist() for part in (*np.divmod(cells, _CELLS + 1), radius)))
    ]
    key = chart_key(
        [
            (dot(50, _COLOR), tr("Units; a larger dot stands for more area")),
            (Element("path", d="M0 0h28", class_="guide"), tr("Map equals reference")),
        ]
    )
    marks = Element("g", dots, fill=_COLOR, fill_opacity=0.45)
    equal = Element("path", d="M0 100L100 0", class_="guide")
    return Element(
        "div", framed(axis, replace(axis, title=tr("Reference value")), marks, equal, key), class_="square"
    )
