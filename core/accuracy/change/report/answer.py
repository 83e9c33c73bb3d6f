"""The first page of the report, which can be read alone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ....messages import Message, tr
from ....report.blocks import Section, captioned, paragraph, warnings_box
from ....report.charts.axis import hectare_axis
from ....report.charts.intervals import interval_key, interval_marks
from ....report.charts.rows import Panel, row_chart
from ....report.checks import overruled_box
from ....report.estimate_cells import leading_figure, leading_limits
from ....report.key_figures import KeyFigure, key_lines, key_table, warnings_notice
from ....report.labels import class_label, class_name, name_list
from ....report.markup import Content, Text
from ....report.numbers import HECTARES, confidence_level
from ...planned_margins import PlannedArea
from ...report.planned_margins import margin_verdict
from ..result import ChangeEstimation, Rates, Transitions
from .rates import measured, rates_chart

_MOST_ROWS = 6
_A_YEAR = replace(HECTARES, label=lambda number: tr("{area} a year", area=HECTARES.label(number)))


def answer_section(change: ChangeEstimation) -> Section:
    rates = change.whole.rates
    heading = tr("Period") if rates else tr("Class")
    content = [
        overruled_box(change.checked),
        warnings_notice(change.warnings),
        paragraph(_trend(change, rates) if rates else _largest_change(change), style="lead"),
        key_table(_title(change), heading, _figures(change), change.confidence),
        [paragraph(margin_verdict(area, _planned_name(change, area))) for area in change.planned],
        rates_chart(change, rates) if rates else _net_chart(change),
        None
        if rates
        else paragraph(tr("For annual rates of loss and their difference, give TARGET_CLASSES.")),
        warnings_box(change.warnings),
    ]
    return Section("findings", tr("Main findings"), content)


def answer(change: ChangeEstimation) -> Iterator[Message]:
    """The same for the log."""
    yield _title(change)
    yield from key_lines(_figures(change))
    if change.whole.rates and (trend := _trend(change, change.whole.rates)):
        yield trend


def _title(change: ChangeEstimation) -> Message:
    if change.whole.rates:
        return measured(change)
    return tr("Net change in {period}", period=_longest(change).period.name)


def _figures(change: ChangeEstimation) -> list[KeyFigure]:
    if (rates := change.whole.rates) is None:
        net = _longest(change).net
        return [
            KeyFigure(class_name(change.legend, key), net[key], HECTARES) for key in _most_changed(change)
        ]
    periods = rates.periods if len(rates.periods) <= _MOST_ROWS else (rates.periods[0], rates.periods[-1])
    figures = [KeyFigure(rate.period.name, rate.annual, _A_YEAR) for rate in periods]
    return figures + ([KeyFigure(tr("Last minus first"), rates.contrast, _A_YEAR)] if rates.contrast else [])


def _trend(change: ChangeEstimation, rates: Rates) -> Message | None:
    if rates.contrast is None:
        return None
    if not rates.contrast.excludes(0):
        return tr("The sample cannot tell whether the rate rose or fell.")
    what, first, last = measured(change), rates.periods[0].period.name, rates.periods[-1].period.name
    if rates.contrast.estimate < 0:
        return tr("{what} was lower in {last} than in {first}.", what=what, first=first, last=last)
    return tr("{what} was higher in {last} than in {first}.", what=what, first=first, last=last)


def _longest(change: ChangeEstimation) -> Transitions:
    return max(change.whole.transitions.values(), key=lambda each: each.period.years)


def _most_changed(change: ChangeEstimation) -> list[str]:
    net = _longest(change).net
    return sorted(net, key=lambda key: -abs(net[key].estimate))[:_MOST_ROWS]


def _largest_change(change: ChangeEstimation) -> Message | None:
    found, key = _longest(change), _most_changed(change)[0]
    if not found.net[key].estimate:
        return None
    return tr(
        "The largest net change in {period} was that of {name}: {change}.",
        period=found.period.name,
        name=name_list(change.legend, [key]),
        change=leading_figure(found.net[key], HECTARES),
    )


def _net_chart(change: ChangeEstimation) -> Content:
    net = {key: leading_limits(_longest(change).net[key]) for key in _most_changed(change)}
    axis = hectare_axis(max(each.upper for each in net.values()), min(each.lower for each in net.values()))
    marks = [interval_marks(figure, axis, change.legend.color(key)) for key, figure in net.items()]
    chart = row_chart([class_label(change.legend, key) for key in net], [Panel(axis, marks)])
    interval = tr("{level} interval", level=confidence_level(change.confidence))
    return captioned(_title(change), [interval_key(interval), chart])


def _planned_name(change: ChangeEstimation, area: PlannedArea) -> Text:
    legend, size = change.legend, leading_figure(area.share, HECTARES)
    if change.of_events:
        return tr("{names} in all years ({area})", names=name_list(legend, area.classes), area=size)
    before, after = (dict.fromkeys(keys) for keys in zip(*(key.split(">", 1) for key in area.classes)))
    return tr(
        "the change from {before} in {first} to {after} in {last} ({area})",
        before=name_list(legend, before),
        first=str(min(change.whole.dates)),
        after=name_list(legend, after),
        last=str(max(change.whole.dates)),
        area=size,
    )
