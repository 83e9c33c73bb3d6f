"""A map's class areas as a table and as JSON."""

from __future__ import annotations

from ..geodata.counting.class_areas import ClassAreas
from ..messages import ENGLISH, Language
from .columns import Columns, key_column, number_column
from .json_values import Json, basis_json, legend_json, plain, plain_counts, plain_numbers, preamble, run_json
from .run import Run


def class_areas_json(areas: ClassAreas, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **preamble(areas.warnings, language),
        "subject": areas.map_name,
        "classes": list(areas.classes),
        **legend_json(areas.legend, areas.classes),
        "pixels": plain_counts(areas.pixels),
        "area_ha": plain_numbers(areas.area_ha),
        "share": plain_numbers(areas.shares),
        "total_pixels": int(areas.total_pixels),
        "total_ha": plain(areas.total_ha),
        "area_basis": basis_json(areas.basis),
        "excluded": plain_counts(areas.excluded),
        "run": run_json(run),
    }


def strata_columns(areas: ClassAreas) -> Columns:
    keys = areas.classes
    return {
        "stratum": key_column(keys),
        "name": (str, list(map(areas.legend.name, keys))),
        "pixels": (int, list(areas.pixels.values())),
        "area_ha": number_column(map((areas.area_ha or {}).get, keys)),
        "share": number_column(areas.shares.values()),
    }
