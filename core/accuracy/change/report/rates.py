"""The annual rates: over time, and in each subregion."""

from __future__ import annotations

from collections.abc import Sequence

from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph
from ....report.charts.marks import chart_key, dot
from ....report.charts.time_series import band, time_chart
from ....report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    leading_figure,
    leading_limits,
    stacked_cell,
    stacked_notes,
)
from ....report.labels import name_list
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, UNDEFINED, confidence_level
from ....report.tables import ColumnGroup, largest_table, table
from ....survey.estimate import Estimate
from ..result import ChangeEstimation, ChangeFigures, Rate, Rates

_COLOR = "#c25400"


def measured(change: ChangeEstimation) -> Message:
    """What the rates are rates of, as a title."""
    classes = name_list(change.legend, change.targets)
    if change.of_events:
        return tr("Annual area of {classes}", classes=classes)
    return tr("Annual loss of {classes}", classes=classes)


def rates_section(change: ChangeEstimation) -> Section | None:
    if (rates := change.whole.rates) is None:
        return None
    content = [
        _table(change, tr("By period"), rates.periods, rates.contrast),
        None
        if rates.steps == rates.periods
        else _table(
            change, tr("By year") if change.of_events else tr("From each date to the next"), rates.steps
        ),
    ]
    if change.undated_units and (undated := change.whole.undated):
        sentence = tr(
            "Events with no year cover {area}. They are in none of these figures.",
            area=leading_figure(undated, HECTARES),
        )
        content.append(paragraph(sentence))
    return Section("rates", tr("Annual rates"), content)


def subregions_section(change: ChangeEstimation) -> Section | None:
    if not change.subregions:
        return None
    rates, whole = change.whole.rates, change.whole
    headings: list[Text]
    if rates:
        title = tr("{what}, {unit} a year", unit=area_unit().symbol, what=measured(change))
        headings = [rate.period.name for rate in rates.periods[:1] + rates.periods[1:][-1:]]
        headings += [tr("Difference")] if rates.contrast else []
    else:
        period = max(whole.transitions, key=lambda each: each.years)
        net = whole.transitions[period].net
        keys = sorted(net, key=lambda key: -abs(net[key].estimate))[:4]
        title, headings = (
            tr("Net change in {period}, {unit}", unit=area_unit().symbol, period=period.name),
            list(map(change.legend.name, keys)),
        )

    def figures(part: ChangeFigures) -> list[Estimate]:
        if not rates:
            return [part.transitions[period].net[key] for key in keys] if period in part.transitions else []
        if (own := part.rates) is None:
            return []
        return [own.periods[0].annual, *([own.periods[-1].annual, own.contrast] if own.contrast else [])]

    def row(name: Text, part: ChangeFigures) -> list[Content]:
        return [
            name,
            *([stacked_cell(figure, HECTARES) for figure in figures(part)] or [UNDEFINED] * len(headings)),
        ]

    listed = {name: figures(part) for name, part in change.subregions.items()}
    content = largest_table(
        title,
        [tr("Subregion"), *headings],
        {name: sum(abs(figure.estimate) for figure in own) for name, own in listed.items()},
        lambda name: row(name, change.subregions[name]),
        *stacked_notes(change.confidence, [figure for own in listed.values() for figure in own]),
        total=row(tr("Whole area"), whole),
    )
    return Section("subregions", tr("Subregions"), content)


def rates_chart(change: ChangeEstimation, rates: Rates) -> Element:
    reach = 0.5 if change.of_events else 0
    points = [
        ((rate.period.first + rate.period.last) / 2, leading_limits(rate.annual)) for rate in rates.steps
    ]
    spans = [
        (rate.period.first - reach, rate.period.last + reach, leading_limits(rate.annual))
        for rate in rates.periods
    ]
    key = chart_key(
        [
            (dot(50, _COLOR), tr("Each year") if change.of_events else tr("From each date to the next")),
            (band(0, 100, "-6", "0", "12", _COLOR), tr("Mean of a period")),
        ]
    )
    interval = tr("{level} interval", level=confidence_level(change.confidence))
    return captioned(
        measured(change),
        time_chart(points, _COLOR, key, spans, tr("each year")),
        tr("Upright lines and bands: {interval}.", interval=interval),
    )


def _table(
    change: ChangeEstimation, title: Text, rates: Sequence[Rate], contrast: Estimate | None = None
) -> Element:
    annual = [rate.annual for rate in rates] + ([contrast] if contrast else [])
    longer = any(rate.period.years > 1 for rate in rates)
    headings = [
        tr("Period") if longer else tr("Year"),
        tr("Years") if longer else None,
        tr("Whole period, {unit}", unit=area_unit().symbol) if longer else None,
        ColumnGroup(
            tr("{area} a year", area=area_unit().symbol), estimate_headings(change.confidence, annual)
        ),
    ]
    rows = [
        [
            str(rate.period.first) if rate.period.first == rate.period.last else rate.period.name,
            str(rate.period.years),
            HECTARES.with_margin(rate.area),
            *estimate_cells(rate.annual, HECTARES),
        ]
        for rate in rates
    ]
    total = [tr("Last minus first"), None, None, *estimate_cells(contrast, HECTARES)] if contrast else None
    return captioned(title, table(headings, rows, total), *estimate_notes(change.confidence, annual))
