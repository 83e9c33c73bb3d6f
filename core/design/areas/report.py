"""The report of how much of a map each class takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...geodata.counting.class_areas import PIXEL_EXCLUSIONS, ClassAreas
from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, captioned, headline_numbers, paragraph, warnings_box
from ...report.charts.axis import hectare_axis, share_axis
from ...report.charts.marks import bar
from ...report.charts.rows import Panel, row_chart
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.page import page
from ...report.pixel_area import pixel_area_sentence
from ...report.run import Run
from ...report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS, largest
from ...report.tables import pixels_left_out, table


def class_areas_html(areas: ClassAreas, run: Run, language: Language = ENGLISH) -> str:
    caution = tr(
        "These are the areas that the map shows. Every map has errors, so they are biased: to report areas "
        "with a margin of error, draw a sample, label it and estimate them from that."
    )
    numbers = [
        mapped_area(areas),
        (tr("Classes"), count(len(areas.classes))),
        (tr("Pixels counted"), count(areas.total_pixels)),
    ]
    content = [warnings_box(areas.warnings), headline_numbers(numbers), paragraph(caution, style="lead")]
    if areas.total_pixels:
        content += [
            size_table(areas, tr("Mapped area by class"), tr("Class"), tr("All classes")),
            _chart(areas),
        ]
    sections = [Section("areas", tr("Areas"), content), counting_section(areas)]
    return page(tr("Mapped class areas"), areas.map_name, sections, run, language)


def mapped_area(areas: ClassAreas) -> tuple[Text, Text | None]:
    return tr("Mapped area"), None if areas.total_ha is None else HECTARES.amount(areas.total_ha)


def size_table(
    areas: ClassAreas,
    title: Text,
    heading: Text,
    total: Text,
    map_class: Mapping[str, str] | None = None,
    units: Mapping[str, int] | None = None,
) -> Element:
    """The pixels, hectares and share of each class or stratum, with its map class and units if given."""
    shown = largest(areas.shares, MOST_TABLE_ROWS)

    def column(name: Text, values: Mapping[str, Any], write: Callable[[Any], Text], whole: Any) -> list[Any]:
        return [name, *(write(values[key]) for key in shown.keys), write(whole)]

    columns = [
        [heading, *(class_label(areas.legend, key) for key in shown.keys), total],
        map_class and column(tr("Map class"), map_class, str, ""),
        column(tr("Pixels"), areas.pixels, count, areas.total_pixels),
        areas.area_ha and column(tr("Area (ha)"), areas.area_ha, HECTARES.number, areas.total_ha),
        column(tr("Share (%)"), areas.shares, SHARE.number, 1),
        units and column(tr("Units"), units, count, sum(units.values())),
    ]
    headings, *rows, totals = zip(*filter(None, columns))
    return captioned(title, table(headings, rows, totals, text_columns=2 if map_class else 1), shown.note)


def _chart(areas: ClassAreas) -> Element:
    sizes = areas.area_ha or areas.shares
    shown = largest(sizes, MOST_CHART_ROWS)
    axis = (hectare_axis if areas.area_ha else share_axis)(max(sizes.values()))
    ranked = sorted(shown.keys, key=lambda key: -sizes[key])
    bars = [bar(axis.position(sizes[key]), areas.legend.color(key)) for key in ranked]
    chart = row_chart([class_label(areas.legend, key) for key in ranked], [Panel(axis, bars)])
    return captioned(tr("Classes by size"), chart, shown.note)


def counting_section(areas: ClassAreas) -> Section:
    content = [paragraph(pixel_area_sentence(areas.basis)), left_out(areas, PIXEL_EXCLUSIONS)]
    return Section("counting", tr("How pixels were counted"), content)


def left_out(areas: ClassAreas, reasons: Mapping[str, Message]) -> Content:
    if not any(areas.excluded.values()):
        return paragraph(tr("No pixel was left out."))
    return pixels_left_out(areas.excluded, reasons)
