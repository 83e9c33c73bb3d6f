"""The report, table and JSON of strata built from a map."""

from __future__ import annotations

from ...messages import ENGLISH, Language, tr
from ...report.blocks import Section, bullets, headline_numbers, paragraph, warnings_box
from ...report.class_areas import class_areas_json, strata_columns
from ...report.columns import Columns
from ...report.json_values import Json
from ...report.numbers import count
from ...report.page import page
from ...report.pixel_area import pixel_area_sentence
from ...report.run import Run
from ..areas.report import left_out, mapped_area, size_table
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
        "quantity": built.quantity or None,
        "breaks": list(built.breaks),
        "mean_score": {key: dict(scores) for key, scores in built.mean_score.items()},
        "evidence": [{"name": layer.name, "weights": dict(layer.weights)} for layer in built.evidence],
        "steps": list(map(language.text, built.steps)),
    }


def built_strata_html(built: BuiltStrata, run: Run, language: Language = ENGLISH) -> str:
    areas = built.areas
    next_step = tr(
        "Give the strata raster to Draw sample as its map. Each stratum lies within one map class."
    )
    method = [bullets([*built.steps, pixel_area_sentence(areas.basis)]), left_out(areas, STRATA_EXCLUSIONS)]
    numbers = [
        (tr("Strata"), count(len(areas.classes))),
        (tr("Map classes"), count(len(built.classes.names))),
        (tr("Pixels counted"), count(areas.total_pixels)),
        mapped_area(areas),
    ]
    content = [
        warnings_box(areas.warnings),
        headline_numbers(numbers),
        paragraph(next_step, style="lead"),
        size_table(areas, tr("Size of each stratum"), tr("Stratum"), tr("All strata"), built.map_class),
    ]
    sections = [
        Section("strata", tr("Strata"), content),
        Section("method", tr("How the strata were made"), method),
    ]
    return page(tr("Strata for sampling"), areas.map_name, sections, run, language)
