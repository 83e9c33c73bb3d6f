"""The report of how much of a map each class takes."""

from __future__ import annotations

from ...geodata.counting.class_areas import PIXEL_EXCLUSIONS, ClassAreas
from ...messages import ENGLISH, Language, tr
from ...report.charts.axis import hectare_axis, share_axis
from ...report.charts.bars import bar_chart
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.page import Section, captioned, headline_numbers, page, paragraph, warnings_box
from ...report.pixel_area import pixel_area_sentence
from ...report.provenance import provenance_section
from ...report.run import Run
from ...report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS, largest
from ...report.tables import reasons_table, table


def class_areas_html(areas: ClassAreas, run: Run, language: Language = ENGLISH) -> str:
    caution = tr(
        "These are the areas that the map shows. Every map has errors, so they are biased: to report areas "
        "with a margin of error, draw a sample, label it and estimate them from that."
    )
    content = [
        warnings_box(areas.warnings),
        _headline(areas),
        paragraph(caution, style="lead"),
        [_table(areas), _chart(areas)] if areas.total_pixels else None,
    ]
    sections = [Section("areas", tr("Areas"), content), counting_section(areas), provenance_section(run)]
    return page(tr("Mapped class areas"), areas.map_name, sections, run, language)


def _headline(areas: ClassAreas) -> Element:
    numbers: list[tuple[Text, Text]] = [
        (tr("Classes"), count(len(areas.classes))),
        (tr("Pixels counted"), count(areas.total_pixels)),
    ]
    if areas.total_ha is not None:
        numbers.insert(0, (tr("Mapped area"), HECTARES.amount(areas.total_ha)))
    return headline_numbers(numbers)


def _table(areas: ClassAreas) -> Element:
    def row(label: Content, pixels: int, hectares: float | None, share: float) -> list[Content]:
        area = [] if hectares is None else [HECTARES.number(hectares)]
        return [label, count(pixels), *area, SHARE.number(share)]

    shares, hectares = areas.shares, areas.area_ha or {}
    shown = largest(shares, MOST_TABLE_ROWS)
    headings = [tr("Class"), tr("Pixels"), *([tr("Area (ha)")] if hectares else []), tr("Share (%)")]
    rows = [
        row(class_label(areas.legend, key), areas.pixels[key], hectares.get(key), shares[key])
        for key in shown.keys
    ]
    total = row(tr("All classes"), areas.total_pixels, areas.total_ha, 1)
    return captioned(tr("Mapped area by class"), table(headings, rows, total), shown.note)


def _chart(areas: ClassAreas) -> Element:
    sizes = areas.area_ha or areas.shares
    shown = largest(sizes, MOST_CHART_ROWS)
    axis = (hectare_axis if areas.area_ha else share_axis)(max(sizes.values()))
    ranked = {key: sizes[key] for key in sorted(shown.keys, key=lambda key: -sizes[key])}
    return captioned(tr("Classes by size"), bar_chart(ranked, areas.legend, axis), shown.note)


def counting_section(areas: ClassAreas) -> Section:
    if any(areas.excluded.values()):
        left_out: Content = captioned(
            tr("Pixels left out"), reasons_table(areas.excluded, PIXEL_EXCLUSIONS, tr("Pixels"))
        )
    else:
        left_out = paragraph(tr("No pixel was left out."))
    return Section(
        "counting", tr("How pixels were counted"), [paragraph(pixel_area_sentence(areas.basis)), left_out]
    )
