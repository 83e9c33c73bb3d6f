"""The report, table and JSON of strata built from a map."""

from __future__ import annotations

from ...messages import ENGLISH, Language, tr
from ...report.class_areas import class_areas_json, strata_columns
from ...report.columns import Columns
from ...report.json_values import Json
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.page import Section, bullets, captioned, headline_numbers, page, paragraph, warnings_box
from ...report.pixel_area import pixel_area_sentence
from ...report.provenance import provenance_section
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import reasons_table, table
from .result import STRATA_EXCLUSIONS, BuiltStrata


def built_strata_columns(built: BuiltStrata) -> Columns:
    return {**strata_columns(built.areas), "map_class": (str, list(built.map_class.values()))}


def built_strata_json(built: BuiltStrata, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **class_areas_json(built.areas, run, language),
        "map_class": dict(built.map_class),
        "map_class_names": dict(built.classes.names),
        "nodata": built.nodata,
        "resampled": list(built.resampled),
        "probability_scale": built.probability_scale,
        "steps": list(map(language.text, built.steps)),
    }


def built_strata_html(built: BuiltStrata, run: Run, language: Language = ENGLISH) -> str:
    areas = built.areas
    next_step = tr(
        "Give the strata raster to Draw sample as its map. Each stratum lies within one map class."
    )
    left_out = reasons_table(areas.excluded, STRATA_EXCLUSIONS, tr("Pixels"))
    method = [
        bullets([*built.steps, pixel_area_sentence(areas.basis)]),
        captioned(tr("Pixels left out"), left_out)
        if areas.excluded
        else paragraph(tr("No pixel was left out.")),
    ]
    content = [
        warnings_box(areas.warnings),
        _headline(built),
        paragraph(next_step, style="lead"),
        _table(built),
    ]
    sections = [
        Section("strata", tr("Strata"), content),
        Section("method", tr("How the strata were made"), method),
        provenance_section(run),
    ]
    return page(tr("Strata for sampling"), areas.map_name, sections, run, language)


def _headline(built: BuiltStrata) -> Element:
    areas = built.areas
    numbers: list[tuple[Text, Text]] = [
        (tr("Strata"), count(len(areas.classes))),
        (tr("Map classes"), count(len(built.classes.names))),
        (tr("Pixels counted"), count(areas.total_pixels)),
    ]
    if areas.total_ha is not None:
        numbers.append((tr("Mapped area"), HECTARES.amount(areas.total_ha)))
    return headline_numbers(numbers)


def _table(built: BuiltStrata) -> Element:
    def sizes(pixels: int, hectares: float | None, share: float) -> list[Content]:
        return [
            count(pixels),
            *([] if hectares is None else [HECTARES.number(hectares)]),
            SHARE.number(share),
        ]

    areas = built.areas
    shares, hectares = areas.shares, areas.area_ha or {}
    shown = largest(shares, MOST_TABLE_ROWS)
    headings = [
        tr("Stratum"),
        tr("Map class"),
        tr("Pixels"),
        *([tr("Area (ha)")] if hectares else []),
        tr("Share (%)"),
    ]
    rows = [
        [
            class_label(areas.legend, key),
            built.map_class[key],
            *sizes(areas.pixels[key], hectares.get(key), shares[key]),
        ]
        for key in shown.keys
    ]
    total = [tr("All strata"), "", *sizes(areas.total_pixels, areas.total_ha, 1)]
    return captioned(tr("Size of each stratum"), table(headings, rows, total, text_columns=2), shown.note)
