"""Mapped against estimated area."""

from __future__ import annotations

from ....legend import Legend
from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import (
    Section,
    bullets,
    captioned,
    note,
    paragraph,
    strong,
    subheading,
)
from ....report.charts.area_comparison import area_chart
from ....report.charts.axis import hectare_axis, share_axis
from ....report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    interval_name,
)
from ....report.labels import class_mention, name_list
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, PERCENT, signed_percent
from ....report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS, Shown, largest
from ....report.tables import ColumnGroup, table
from ....survey.estimate import BOUNDED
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
        # The first page has the chart of its own classes.
        areas_chart(estimation, view, areas, view.shown(MOST_CHART_ROWS))
        if set(view.sizes) - set(key_classes(estimation, view).keys)
        else None,
        _table(tr("Area in {unit}", unit=area_unit().name), estimation, view, areas) if in_hectares else None,
        _table(tr("Share of the area, in per cent"), estimation, view, shares),
        note(_two_intervals(view)),
        _misstatements(estimation, areas) if estimation.has_map else None,
    ]
    return Section("areas", tr("Areas"), content)


def areas_chart(
    estimation: Estimation,
    view: SampleView,
    areas: AreaFigures,
    shown: Shown,
    interval: Message | None = None,
) -> Element:
    estimated = {key: areas.estimated[key] for key in shown.keys}
    highest = max(
        max(figure.estimate, figure.upper, (areas.mapped or {}).get(key, 0))
        for key, figure in estimated.items()
    )
    axis = hectare_axis(highest) if areas.unit is HECTARES else share_axis(highest)
    interval = interval or interval_name(view.confidence, estimated.values())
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


_MOST_MISSTATED = 3


def _misstatements(estimation: Estimation, areas: AreaFigures) -> Content:
    if areas.mapped is None:
        return None
    keys, legend = estimation.misstated_classes, estimation.legend
    title = subheading(tr("Does the map over- or understate a class?"))
    if not keys:
        agreement = tr(
            "Every class's mapped area lies within the interval of its estimate, so the sample shows no "
            "clear over- or understatement."
        )
        return [title, paragraph(agreement)]
    sentences = [paragraph(_misstatement(legend, key, areas)) for key in keys[:_MOST_MISSTATED]]
    others = name_list(legend, keys[_MOST_MISSTATED:])
    rest = (
        tr("The mapped area also lies outside the interval for: {names}.", names=others) if others else None
    )
    return [title, bullets(sentences, "plain"), paragraph(rest)]


def _misstatement(legend: Legend, key: str, areas: AreaFigures) -> Message:
    mapped, figure, unit = (areas.mapped or {})[key], areas.estimated[key], areas.unit
    name, shown, limits = (
        class_mention(legend, key),
        strong(unit.amount(mapped)),
        unit.label(unit.limits(figure)),
    )
    if mapped > figure.estimate:
        return tr(
            "The map overstates {name}: it shows {mapped}, above the interval of {limits}.",
            name=name,
            mapped=shown,
            limits=limits,
        )
    return tr(
        "The map understates {name}: it shows {mapped}, below the interval of {limits}.",
        name=name,
        mapped=shown,
        limits=limits,
    )


def _two_intervals(view: SampleView) -> Message | None:
    if view.assessment.overall_accuracy.method != BOUNDED:
        return None
    return tr(
        "The ± margin is the usual figure in official reporting. The bounded interval stays within the "
        "possible range and allows for errors that the sample may have missed, so it is the safer guide for "
        "rare classes."
    )


_MOST_AREAS = 8  # more would not fit the first printed page


def key_classes(estimation: Estimation, view: SampleView) -> Shown:
    keys = estimation.key_classes or view.sizes
    return largest(
        {key: view.sizes.get(key, 0) for key in keys}, max(_MOST_AREAS, len(estimation.key_classes))
    )
