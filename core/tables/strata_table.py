"""The table that lists strata with their sizes."""

from __future__ import annotations

import re

import numpy as np

from ..errors import InputError
from ..legend import Legend
from ..limits import MAX_CLASSES
from ..strata import Strata
from .table import Table, folded

HECTARES_IN = {"ha": 1, "km2": 100, "m2": 1e-4}
_UNIT_WORDS = {"km2": "km[2²]|sq_?km", "m2": "m[2²]|sq_?m", "pixels": r"pix|count(?![a-z])"}
_EARTH_HA = 5.2e10
_LARGE_COUNTRY_SQUARE_DEGREES = 1000
STRATA_COLUMNS = ("stratum", "name", "pixels", "area_ha")


def read_strata(table: Table, id_field: str = "", size_field: str = "", size_unit: str = "") -> Strata:
    """With no unit named, a size column is in hectares unless it shows otherwise."""
    if len(table) > MAX_CLASSES:
        raise InputError(
            "too_many_strata",
            "'{table}' lists more than {limit:,} strata, which is the limit.",
            table=table.name,
            limit=MAX_CLASSES,
        )
    keys = table.unique_keys(table.require(id_field or "stratum", parameter="STRATA_ID_FIELD"))
    header = table.require(
        *[size_field] if size_field else ["area_ha", "pixels"], parameter="STRATA_SIZE_FIELD"
    )
    if not size_field:
        pixels, area_ha = (_optional_sizes(table, name) for name in ("pixels", "area_ha"))
    elif size_unit == "pixels" or header == table.find("pixels"):
        pixels, area_ha = table.sizes(header, whole=True), None
    else:
        _refuse_other_unit(table, header, size_unit or "ha")
        if header == "map_area" and not size_unit:
            raise InputError(
                "size_unit_needed",
                "SEPAL's map_area can be pixels or hectares. Say which in STRATA_SIZE_UNIT.",
            )
        pixels = _optional_sizes(table, "pixels")
        area_ha = table.sizes(header) * HECTARES_IN[size_unit or "ha"]
    within = table.by_key(keys, "map_class"), table.by_key(keys, "region")
    strata = Strata(keys, pixels, area_ha, Legend(table.by_key(keys, "name")), *within)
    if strata.sizes is None or not strata.sizes.any():
        raise InputError(
            "no_stratum_sizes",
            "'{table}' gives no stratum a size. Fill in pixels or area_ha.",
            table=table.name,
        )
    return strata


def _refuse_other_unit(table: Table, header: str, size_unit: str) -> None:
    """Hectares are the default, which must not override a column that names its own unit."""
    named = next((unit for unit, words in _UNIT_WORDS.items() if re.search(words, header.lower())), size_unit)
    if named == "ha":
        named = _likely_unit(table, header)
    if size_unit == "ha" != named:
        raise InputError(
            "other_size_unit",
            "The column '{column}' of '{table}' looks as if it is in {unit}, not hectares. Set "
            "STRATA_SIZE_UNIT, or rename the column.",
            column=header,
            table=table.name,
            unit=named,
        )


def _likely_unit(table: Table, header: str) -> str:
    """Earth Engine and SEPAL export areas with no unit in the header."""
    total = table.sizes(header).sum()
    if total > _EARTH_HA or (table.find("system:index") and not re.search("ha$|hect", folded(header))):
        return "m2"
    return "deg²" if header == "map_area" and total < _LARGE_COUNTRY_SQUARE_DEGREES else "ha"


def _optional_sizes(table: Table, name: str) -> np.ndarray | None:
    """A column that is blank throughout counts as absent, as `area_ha` is for a map with no CRS."""
    header = table.find(name)
    if header is None or np.isnan(table.numbers(header, whole=name == "pixels")).all():
        return None
    return table.sizes(header, whole=name == "pixels")
