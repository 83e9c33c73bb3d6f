"""Estimates over the years with their intervals, and the means of periods behind them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from ...messages import Message
from ...survey.estimate import Estimate
from ..markup import Content, Element, Text, safe_color
from .axis import hectare_axis, year_axis
from .lines import framed
from .marks import across


def time_chart(
    points: Sequence[tuple[float, Estimate]],
    color: str,
    key: Content,
    spans: Sequence[tuple[float, float, Estimate]] = (),
    title: Text | None = None,
) -> Element:
    """A span is drawn from one year to another, as a line in the band of its interval."""
    years = [*(year for year, _ in points), *(end for *ends, _ in spans for end in ends)]
    x_axis = year_axis(math.floor(min(years)), math.ceil(max(years)))
    y_axis = hectare_axis(max([figure.upper for _, figure in points] + [span[2].upper for span in spans]))
    if title:
        y_axis = replace(y_axis, title=Message("{area} {title}", {"area": y_axis.title, "title": title}))

    def heights(figure: Estimate) -> list[float]:
        return [100 - y_axis.position(value) for value in (figure.upper, figure.estimate, figure.lower)]

    marks = []
    for start, end, figure in spans:
        (left, right), (top, middle, bottom) = map(x_axis.position, (start, end)), heights(figure)
        marks.append(band(left, right, across(top), across(middle), across(bottom - top), color))
    for year, figure in points:
        x, (upper, estimate, lower) = across(x_axis.position(year)), map(across, heights(figure))
        marks.append(Element("line", x1=x, x2=x, y1=upper, y2=lower, class_="whisker"))
        marks.append(Element("circle", cx=x, cy=estimate, r=4.5, fill=safe_color(color), class_="dot"))
    return framed(x_axis, y_axis, marks, key=key)


def band(left: float, right: float, top: str, middle: str, height: str, color: str) -> Element:
    area = Element(
        "rect", x=across(left), width=across(right - left), y=top, height=height, fill_opacity=0.22
    )
    line = Element(
        "line",
        x1=across(left),
        x2=across(right),
        y1=middle,
        y2=middle,
        stroke_width=2.5,
        stroke=safe_color(color),
    )
    return Element("g", area, line, fill=safe_color(color))
