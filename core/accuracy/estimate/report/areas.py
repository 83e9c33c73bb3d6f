"""Mapped against estimated area."""

from __future__ import annotations

from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph
from ....report.charts.area_comparison import area_chart
from ....report.charts.axis import hectare_axis, share_axis
from ....report.estimate_cells import estimate_cells, estimate_headings, estimate_notes, interval_name
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, PERCENT, signed_percent
from ....report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS
from ....report.tables import ColumnGroup, table
from ...report.areas import AreaFigures
from ...report.view import SampleView
from ..result import Estimation


def areas_section(estimation: Estimation, view: SampleView) -> Section:
    areas = AreaFigures.main(estimation)
    in_hectares = areas.unit is HECTARES
    introduction = paragraph(
        tr(
            "Counting a map's pixels gives biased areas, because its errors do not cancel out. The estimates "
            "correct for the errors that the sample found, and are the figures to report."
        )
        if estimation.has_map
        else tr("The areas are those of the reference classes."),
        None if in_hectares else tr("The total area in hectares is not known, so only shares are given."),
        None
        if areas.mapped is not None or not estimation.has_map
        else tr("The map's own class sizes are not known, so none is shown."),
    )
    shares = AreaFigures.shares(estimation)
    content = [
        introduction,
        _chart(estimation, view, areas),
        _table(tr("Area in {unit}", unit=area_unit().name), estimation, view, areas) if in_hectares else None,
        _table(tr("Share of the area, in per cent"), estimation, view, shares),
    ]
    return Section("areas", tr("Areas"), content)


def _chart(estimation: Estimation, view: SampleView, areas: AreaFigures) -> Element:
    shown = view.shown(MOST_CHART_ROWS)
    estimated = {key: areas.estimated[key] for key in shown.keys}
    largest = max(
        max(figure.estimate, figure.upper, (areas.mapped or {}).get(key, 0))
        for key, figure in estimated.items()
    )
    axis = hectare_axis(largest) if areas.unit is HECTARES else share_axis(largest)
    interval = interval_name(view.confidence, estimated.values())
    return captioned(
        tr("Estimated area") if areas.mapped is None else tr("Mapped against estimated area"),
        area_chart(estimated, areas.mapped, estimation.relative_bias, view.legend, axis, interval),
        tr("The second panel scales each class to its own estimate, so that small classes can be read too."),
        shown.note,
    )


def _table(title: Message, estimation: Estimation, view: SampleView, areas: AreaFigures) -> Element:
    shown, unit, bias = view.shown(MOST_TABLE_ROWS), areas.unit, estimation.relative_bias
    figures = [areas.estimated[key] for key in shown.keys]
    estimate, *uncertainty = estimate_headings(view.confidence, figures)
    sampled = ColumnGroup(tr("From the sample"), [estimate, tr("Margin, % of estimate"), *uncertainty])
    headings: list[Text | ColumnGroup] = [tr("Class"), sampled]
    total: list[Content] = [tr("All classes"), unit.number(areas.total), None, None, None]
    if areas.mapped is not None:
        headings.append(ColumnGroup(tr("From the map"), [tr("Mapped"), tr("Against the estimate")]))
        total += [unit.number(areas.total), None]

    rows = []
    for key, figure in zip(shown.keys, figures):
        with_margin, *others = estimate_cells(figure, unit)
        row = [view.label(key), with_margin, PERCENT.amount(figure.relative_margin), *others]
        if areas.mapped is not None:
            row += [unit.number(areas.mapped.get(key, 0)), signed_percent(bias.get(key, float("nan")))]
        rows.append(row)
    dash = tr("A dash stands for a percentage of an estimate of 0, which is undefined.")
    return captioned(
        title,
        table(headings, rows, total),
        *estimate_notes(view.confidence, figures),
        None if all(figure.estimate for figure in figures) else dash,
        shown.note,
    )
