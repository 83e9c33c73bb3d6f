"""Mapped against estimated area. A second panel scales each class to itself, so that rare ones show."""

from __future__ import annotations

from collections.abc import Mapping

from ...legend import Legend
from ...messages import tr
from ...survey.estimate import Estimate
from ..labels import class_label
from ..markup import Content, Text
from .axis import Axis, round_axis
from .intervals import interval_marks, limits_mark
from .marks import KEY_COLOR, arrow, bar, chart_key, diamond, dot, whisker
from .rows import Panel, row_chart

_LEAST_REACH, _MOST_REACH = 0.02, 1.0


def area_chart(
    estimated: Mapping[str, Estimate],
    mapped: Mapping[str, float] | None,
    relative_bias: Mapping[str, float],
    legend: Legend,
    axis: Axis,
    interval_name: Text | None,
) -> Content:
    """Give no `interval_name` where the estimates have no limits."""
    deviations = {key: estimate.as_deviation() for key, estimate in estimated.items()}
    reaches = [
        max(estimate.upper, -estimate.lower) for estimate in deviations.values() if estimate.upper >= 0
    ]
    reaches += [abs(relative_bias.get(key, 0)) for key in estimated]
    reach = min(max([_LEAST_REACH, *reaches]), _MOST_REACH)
    relative_axis = round_axis(tr("Difference from the estimate (%)"), -reach, reach, 100, most_steps=6)

    absolute, relative = [], []
    for key, estimate in estimated.items():
        color = legend.color(key)
        absolute.append(_absolute(estimate, None if mapped is None else mapped.get(key, 0), axis, color))
        relative.append(_relative(deviations[key], relative_bias.get(key), relative_axis, color))

    entries: list[tuple[Content, Text]] = [
        ([bar(45, KEY_COLOR), dot(82)], tr("Estimated area")),
    ]
    if interval_name:
        entries.append((whisker(5, 95), interval_name))
    if mapped is not None:
        entries.append((diamond(70), tr("Mapped area")))
    if max(reaches, default=0) > _MOST_REACH:
        entries.append((arrow(60), tr("Beyond the axis")))
    labels = [class_label(legend, key) for key in estimated]
    return [chart_key(entries), row_chart(labels, [Panel(axis, absolute), Panel(relative_axis, relative)])]


def _absolute(estimate: Estimate, mapped: float | None, axis: Axis, color: str) -> Content:
    y = 0 if mapped is None else 4
    return [
        bar(axis.position(estimate.estimate), color, y - 6),
        limits_mark(estimate, axis, y),
        None if mapped is None else diamond(axis.position(mapped), y - 11),
    ]


def _relative(deviation: Estimate, bias: float | None, axis: Axis, color: str) -> Content:
    return [
        interval_marks(deviation, axis, color),
        arrow(100) if max(bias or 0, deviation.upper) > _MOST_REACH else None,
        None if bias is None or bias > _MOST_REACH else diamond(axis.position(bias), -7),
    ]
