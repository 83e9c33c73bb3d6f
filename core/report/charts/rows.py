"""The frame of every chart that has a row a class: names on the left, then panels side by side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..markup import Content, Element
from ..tables import named_row
from .axis import Axis
from .marks import across, middle_line


@dataclass(frozen=True)
class Panel:
    axis: Axis
    marks: Sequence[Content]  # for each row


def row_chart(labels: Sequence[Content], panels: Sequence[Panel]) -> Element:
    """Set as a table, so that a long chart breaks between rows and repeats its axes on each page."""
    head = Element("tr", Element("td"), [_axis_heading(panel.axis) for panel in panels])
    grids = [_grid(panel.axis) for panel in panels]
    rows = []
    for row, label in enumerate(labels):
        cells = [Element("td", middle_line(panel.marks[row], grid)) for panel, grid in zip(panels, grids)]
        rows.append(named_row(label, cells))
    return Element("table", Element("thead", head), Element("tbody", rows), class_="chart")


def _axis_heading(axis: Axis) -> Element:
    ticks = [
        Element("text", axis.tick_label(tick), x=across(axis.position(tick)), y=12) for tick in axis.ticks
    ]
    return Element("th", Element("div", axis.title), Element("svg", ticks), scope="col")


def _grid(axis: Axis) -> Element:
    lines = "".join(f"M{axis.position(tick):.4g} 0v1" for tick in axis.ticks)
    zero = Element("path", d=f"M{axis.position(0):.4g} 0v1", class_="zero") if 0 in axis.ticks else None
    return Element(
        "svg", Element("path", d=lines), zero, viewBox="0 0 100 1", preserveAspectRatio="none", class_="grid"
    )
