"""Each class over time: its area at each date, and what it turned into."""

from __future__ import annotations

from ....messages import tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, note, subheading
from ....report.charts.heat_map import HeatMap
from ....report.charts.time_series import time_chart
from ....report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    interval_name,
    stacked_cell,
    stacked_notes,
)
from ....report.labels import class_label, name_list
from ....report.markup import Content, Element
from ....report.numbers import HECTARES, count
from ....report.selection import largest
from ....report.tables import largest_table, table
from ..result import Areas, ChangeEstimation, Transitions

_MOST_CHARTS = 4
_MOST_DATES_IN_A_TABLE = 5
_MOST_MATRICES = 6
_MOST_MATRIX_CLASSES = 25


def areas_section(change: ChangeEstimation) -> Section:
    if areas := change.whole.areas:
        return Section("areas", tr("Areas"), _class_table(change, areas))
    years = list(change.whole.dates)
    tables = [
        _dates_table(change, years[start : start + _MOST_DATES_IN_A_TABLE])
        for start in range(0, len(years), _MOST_DATES_IN_A_TABLE)
    ]
    return Section("areas", tr("Area at each date"), [_charts(change), tables])


def transitions_section(change: ChangeEstimation) -> Section | None:
    found = sorted(change.whole.transitions.values(), key=lambda each: (-each.period.years, each.period))
    if not found:
        return None
    content: list[Content] = [
        note(
            tr(
                "Each matrix compares the labels of two dates. Land that changed and changed back between "
                "them counts as unchanged, so a long period is not the sum of its steps."
            )
        ),
        [
            _period(change, each)
            for each in [found[0], *sorted(found[1:_MOST_MATRICES], key=lambda each: each.period)]
        ],
    ]
    if len(found) > _MOST_MATRICES:
        content.append(note(tr("The tables and the JSON output have every period.")))
    return Section("transitions", tr("Transitions"), content)


def _sizes(areas: Areas) -> dict[str, float]:
    return {key: area.estimate for key, area in areas.by_class.items()}


def _class_table(change: ChangeEstimation, areas: Areas) -> Element:
    figures = list(areas.by_class.values())
    return largest_table(
        tr("Area of each class, {unit}", unit=area_unit().symbol),
        [tr("Class"), *estimate_headings(change.confidence, figures)],
        _sizes(areas),
        lambda key: [class_label(change.legend, key), *estimate_cells(areas.by_class[key], HECTARES)],
        *estimate_notes(change.confidence, figures),
    )


def _charts(change: ChangeEstimation) -> list[Element]:
    dates, legend = change.whole.dates, change.legend
    if change.targets:
        series = {change.targets: [(year, areas.target) for year, areas in dates.items() if areas.target]}
    else:
        keys = largest(_sizes(dates[min(dates)]), _MOST_CHARTS).keys
        series = {(key,): [(year, areas.by_class[key]) for year, areas in dates.items()] for key in keys}
    return [
        captioned(
            tr("Area of {classes}", classes=name_list(legend, keys)),
            time_chart(points, legend.color(keys[0]), None),
            tr(
                "Upright lines: {interval}.",
                interval=interval_name(change.confidence, [area for _, area in points]),
            ),
        )
        for keys, points in series.items()
    ]


def _dates_table(change: ChangeEstimation, years: list[int]) -> Element:
    dates = [change.whole.dates[year] for year in years]
    return largest_table(
        tr("Area of each class, {unit}", unit=area_unit().symbol),
        [tr("Class"), *map(str, years)],
        _sizes(dates[0]),
        lambda key: [
            class_label(change.legend, key),
            *(stacked_cell(areas.by_class[key], HECTARES) for areas in dates),
        ],
        *stacked_notes(change.confidence, [area for areas in dates for area in areas.by_class.values()]),
        total=[tr("Units used"), *(count(areas.units) for areas in dates)],
    )


def _period(change: ChangeEstimation, found: Transitions) -> Content:
    period, legend, classes = found.period, change.legend, change.classes
    shown = largest(
        {key: found.gain[key].estimate + found.loss[key].estimate for key in classes}, _MOST_MATRIX_CLASSES
    )
    axes = tr("Class in {year}", year=str(period.first)), tr("Class in {year}", year=str(period.last))
    heat_map = HeatMap(classes, shown.keys, legend, *axes, shades=(tr("No change (framed)"), tr("Change")))
    balances = found.gain, found.loss, found.net
    rows = [
        [class_label(legend, key), *(stacked_cell(each[key], HECTARES) for each in balances)]
        for key in shown.keys
    ]
    return [
        subheading(period.name),
        heat_map.figure(
            tr("From class to class, {unit}", unit=area_unit().symbol),
            found.matrix,
            HECTARES.number,
            tr("The table of transitions and the JSON output give the interval of every cell."),
            shown.note,
        ),
        captioned(
            tr("Gain, loss and net change, {unit}", unit=area_unit().symbol),
            table([tr("Class"), tr("Gross gain"), tr("Gross loss"), tr("Net change")], rows),
            *stacked_notes(change.confidence, [each[key] for each in balances for key in shown.keys]),
        ),
    ]
