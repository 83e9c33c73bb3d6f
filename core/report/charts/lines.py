"""Several series of points joined by lines, on two linear axes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..markup import Content, Element, safe_color
from .axis import Axis
from .marks import across, chart_key

# Series differ in dashes as well as in colour.
_COLORS = ("#0b5a8f", "#c25400", "#00795a", "#882255", "#55616e", "#8a7a00")
_DASHES = (None, "7 3", "2 3", "9 3 2 3", "4 4")

Point = tuple[float, float]


@dataclass(frozen=True)
class Series:
    label: Content
    points: Sequence[Point]  # a point that is not finite breaks the line
    color: str = ""  # by default from its position
    dots: Sequence[Point] = ()  # points to mark


@dataclass(frozen=True)
class Guide:
    """A straight line to compare with, such as a target or the diagonal."""

    label: Content
    start: Point
    end: Point


def line_chart(series: Sequence[Series], x_axis: Axis, y_axis: Axis, guides: Sequence[Guide] = ()) -> Element:
    """Lines that leave the axes are cut off."""

    def placed(point: Point) -> Point:
        return _along(x_axis, point[0]), 100 - _along(y_axis, point[1])

    lines = [_guide(_outline([placed(guide.start), placed(guide.end)])) for guide in guides]
    dots, key = [], []
    for position, one in enumerate(series):
        color = safe_color(one.color or _COLORS[position % len(_COLORS)])
        dashes = _DASHES[position % len(_DASHES)]
        lines.append(_line(_outline(list(map(placed, one.points))), color, dashes))
        key.append((_line("M0 0h28", color, dashes), one.label))
        dots += [
            Element("circle", cx=across(x), cy=across(y), r=4.5, fill=color, class_="dot")
            for x, y in map(placed, one.dots)
            if 0 <= x <= 100 and 0 <= y <= 100
        ]
    key += [(_guide("M0 0h28"), guide.label) for guide in guides]
    return framed(x_axis, y_axis, dots, lines, chart_key(key))


def framed(x_axis: Axis, y_axis: Axis, marks: Content, lines: Content = None, key: Content = None) -> Element:
    """A grid with its ticks and titles. Lines stretch with it and end at its edge; marks do not."""
    style = None if lines is None else "clipped"
    grid = Element(
        "svg", _grid(x_axis, y_axis), lines, viewBox="0 0 100 100", preserveAspectRatio="none", class_=style
    )
    plot = Element("svg", grid, marks, _tick_labels(x_axis, y_axis), role="img", aria_label=y_axis.title)
    titles = [Element("div", y_axis.title, class_="y-title"), Element("div", x_axis.title, class_="x-title")]
    return Element("div", key, titles[0], plot, titles[1], class_="lines")


def _along(axis: Axis, value: float) -> float:
    """Unlike `Axis.position`, it runs past the ends, so that a line keeps its slope up to the edge."""
    return 100 * (value - axis.ticks[0]) / (axis.ticks[-1] - axis.ticks[0])


def _outline(points: Sequence[Point]) -> str:
    steps, joined = [], False
    for x, y in points:
        finite = math.isfinite(x + y)
        if finite:
            steps.append(f"{'L' if joined else 'M'}{x:.2f} {y:.2f}")
        joined = finite
    return "".join(steps)


def _line(outline: str, color: str, dashes: str | None) -> Element:
    return Element("path", d=outline, stroke=color, stroke_dasharray=dashes, class_="line")


def _guide(outline: str) -> Element:
    return Element("path", d=outline, class_="guide")


def _grid(x_axis: Axis, y_axis: Axis) -> Element:
    upright = "".join(f"M{x_axis.position(tick):.4g} 0v100" for tick in x_axis.ticks)
    level = "".join(f"M0 {100 - y_axis.position(tick):.4g}h100" for tick in y_axis.ticks)
    return Element(
        "g",
        Element("path", d=upright + level),
        Element("path", d="M0 0v100M0 100h100", class_="zero"),
        class_="grid",
    )


def _tick_labels(x_axis: Axis, y_axis: Axis) -> list[Element]:
    below = [
        Element("text", x_axis.tick_label(tick), x=across(x_axis.position(tick)), y="100%", dy=17)
        for tick in x_axis.ticks
    ]
    beside = [
        Element(
            "text", y_axis.tick_label(tick), x=-8, y=across(100 - y_axis.position(tick)), dy=4, class_="y"
        )
        for tick in y_axis.ticks
    ]
    return below + beside
