"""Marks for one row of a chart. `x` is per cent of the width and `y` pixels below the row's middle."""

from __future__ import annotations

from collections.abc import Iterable

from ..markup import Attribute, Content, Element, safe_color

KEY_COLOR = "#b9c2cb"  # stands for any class


def across(x: float) -> str:
    return f"{x:.4g}%"


def bar(x: float, color: str, y: float = -6, height: float = 12) -> Element:
    return Element("rect", width=across(x), y=y, height=height, fill=safe_color(color), class_="bar")


def whisker(start: float, end: float, y: float = 0) -> Element:
    """An error bar with a pale edge, which keeps it visible on a bar of any colour."""
    left, right = across(start), across(end)
    line: dict[str, Attribute] = {"x1": left, "x2": right, "y1": y, "y2": y}
    caps = [Element("line", x1=x, x2=x, y1=y - 4, y2=y + 4) for x in (left, right)]
    edge = Element("line", class_="halo", **line)
    return Element("g", edge, Element("line", **line), caps, class_="whisker")


def reference_line(x: float, reach: float = 16) -> Element:
    """Runs through the row, for a value to compare with."""
    return Element("line", x1=across(x), x2=across(x), y1=-reach, y2=reach, class_="reference")


def dot(x: float, color: str = KEY_COLOR) -> Element:
    return Element("circle", cx=across(x), r=4.5, fill=safe_color(color), class_="dot")


def diamond(x: float, y: float = 0) -> Element:
    return _shape(x, y, "M-5 0L0 -5L5 0L0 5Z")


def arrow(x: float) -> Element:
    """Stands for a value beyond the end of the axis."""
    return _shape(x, 0, "M0 -5L8 0L0 5Z")


def chart_key(entries: Iterable[tuple[Content, Content]]) -> Element:
    """Pairs of marks and what they mean."""
    items = [Element("span", middle_line(marks), meaning) for marks, meaning in entries]
    return Element("p", items, class_="key")


def middle_line(marks: Content, background: Content = None) -> Element:
    """A drawing as large as its box, whose marks hang on its middle. Tables give the same in numbers."""
    return Element("svg", background, Element("svg", marks, y="50%"), class_="strip", aria_hidden="true")


def _shape(x: float, y: float, outline: str) -> Element:
    # A path takes no percentages, so a nested drawing places it.
    return Element("svg", Element("path", d=outline, class_="pointer"), x=across(x), y=y)
