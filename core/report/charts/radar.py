"""One or two series of scores from 0 to 100%, on three or more spokes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..markup import Content, Element, Text
from ..numbers import PERCENT
from .marks import chart_key

FEWEST_SPOKES, MOST_SPOKES = 3, 12
_HALF_WIDTH, _HALF_HEIGHT, _RADIUS = 320, 200, 150
_RINGS = (0.25, 0.5, 0.75, 1)
_LABEL_RING = 1.08
_SERIES_STYLES = ("first", "second")


def radar_chart(spokes: Sequence[Content], series: Sequence[tuple[Text, Sequence[float]]]) -> Content:
    """An undefined score leaves a gap in its line."""
    angles = [2 * math.pi * index / len(spokes) for index in range(len(spokes))]
    lines = [_series(angles, scores, style) for (_, scores), style in zip(series, _SERIES_STYLES)]
    drawing = Element(
        "svg",
        _web(angles),
        lines,
        viewBox=f"{-_HALF_WIDTH} {-_HALF_HEIGHT} {2 * _HALF_WIDTH} {2 * _HALF_HEIGHT}",
        aria_hidden="true",
    )
    key = chart_key(
        (Element("g", Element("path", d="M0 0H28"), _marker(14, 0, style), class_=f"series {style}"), name)
        for (name, _), style in zip(series, _SERIES_STYLES)
    )
    labels = [_spoke_label(label, angle) for label, angle in zip(spokes, angles)]
    return [key, Element("div", drawing, labels, class_="radar")]


def _point(angle: float, score: float) -> tuple[float, float]:
    return round(_RADIUS * score * math.sin(angle), 1), round(-_RADIUS * score * math.cos(angle), 1)


def _segment(start: tuple[float, float], end: tuple[float, float]) -> str:
    return f"M{start[0]} {start[1]}L{end[0]} {end[1]}"


def _web(angles: Sequence[float]) -> Element:
    rings = [Element("circle", r=_RADIUS * ring) for ring in _RINGS]
    spokes = Element("path", d="".join(_segment((0, 0), _point(angle, 1)) for angle in angles))
    # Between two spokes, no marker can cover the scale.
    positions = [_point(angles[1] / 2, ring) for ring in _RINGS]
    scale = [
        Element("text", PERCENT.label(PERCENT.number(ring, 0)), x=x, y=y + 4)
        for ring, (x, y) in zip(_RINGS, positions)
    ]
    return Element("g", rings, spokes, scale, class_="web")


def _series(angles: Sequence[float], scores: Sequence[float], style: str) -> Element:
    points = [None if math.isnan(score) else _point(angle, score) for angle, score in zip(angles, scores)]
    outline = "".join(_segment(a, b) for a, b in zip(points, [*points[1:], points[0]]) if a and b)
    markers = [_marker(*point, style) for point in points if point]
    return Element("g", Element("path", d=outline), markers, class_=f"series {style}")


def _marker(x: float, y: float, style: str) -> Element:
    if style == _SERIES_STYLES[0]:
        return Element("circle", cx=x, cy=y, r=3)
    return Element("rect", x=x - 4.5, y=y - 4.5, width=9, height=9)


def _spoke_label(label: Content, angle: float) -> Element:
    x, y = _point(angle, _LABEL_RING)
    side = "right" if x > 0 else "left" if x < 0 else "above" if y < 0 else "below"
    position = f"left:{50 + 50 * x / _HALF_WIDTH:.1f}%;top:{50 + 50 * y / _HALF_HEIGHT:.1f}%"
    return Element("div", label, class_=side, style=position)
