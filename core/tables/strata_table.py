"""The table that lists strata with their sizes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..errors import InputError
from ..legend import Legend
from ..limits import MAX_CLASSES
from ..messages import Problem
from ..strata import Strata
from .table import Table
from .typed_numbers import readings

HECTARES_IN = {"ha": 1, "km2": 100, "m2": 1e-4, "acres": 0.40468564224}
_UNIT_WORDS = {
    "ha": r"ha|hect\w+|га",
    "km2": r"km2|(sq|square) ?(km|kilomet\w+)|км2",
    "m2": r"m2|(sq|square) ?(m|met\w+)|м2",
    "acres": "acres?",
    "pixels": r"n?p[ií]x(el|els|eles)?(?! area| size)|px|(pixel)?counts?",
}
_MULTIPLES = r"\b(1?000|k|thousands?|mil|millions?)\b"
# Ours, SEPAL's, and what Earth Engine's scripts usually call the groups of a reducer.
_ID_COLUMNS = ("stratum", "map_code", "class", "classification", "group", "landcover")
_SIZES_WITHOUT_UNIT = ("map_area", "area", "sum")
STRATA_COLUMNS = ("stratum", "map_code", "name", "pixels", "area_ha")


def read_strata(
    table: Table, id_field: str = "", size_field: str = "", size_unit: str = "", pixel_size: float = 0
) -> Strata:
    """`pixel_size` is in metres, or 0 if it is not known."""
    if len(table) > MAX_CLASSES:
        raise InputError(
            "too_many_strata",
            "'{table}' lists more than {limit:,} strata, which is the limit.",
            table=table.name,
            limit=MAX_CLASSES,
        )
    id_names = (id_field,) if id_field else _ID_COLUMNS
    size_names = (size_field,) if size_field else _size_names(table, table.find(*id_names), size_unit)
    is_unnamed = not (table.find(*id_names) or table.find(*size_names))
    if (
        is_unnamed
        and len(table) == 1
        and all(readings(str(cells[0])) for cells in _own_columns(table).values())
    ):
        raise InputError(
            "strata_in_one_row",
            "'{table}' has one row and no column that names the strata. If each column is a stratum, turn "
            "the table round: give each stratum a row, with the columns stratum and pixels or area_ha.",
            table=table.name,
        )
    table.refuse_several_missing((id_names, "STRATA_ID_FIELD"), (size_names, "STRATA_SIZE_FIELD"))
    keys = table.unique_keys(table.require(*id_names, parameter="STRATA_ID_FIELD"))
    header = table.require(*size_names, parameter="STRATA_SIZE_FIELD")
    unit = _unit_of(table, header, size_unit)
    if shares := [at for at, cell in enumerate(table.columns[header]) if "%" in str(cell)]:
        problem = Problem("share_as_size", "this is a share. Give each stratum's area or its pixel count.")
        raise table.cell_error(header, shares[0], problem)
    if not size_field and header in map(table.find, ("pixels", "area_ha")):
        pixels, area_ha = (_optional_sizes(table, name) for name in ("pixels", "area_ha"))
    elif unit == "pixels":
        pixels, area_ha = table.sizes(header, whole=True), None
    else:
        pixels, area_ha = _optional_sizes(table, "pixels"), table.sizes(header) * HECTARES_IN[unit]
    if unit == "ha" and pixels is None and area_ha is not None and _are_shares(area_ha):
        raise InputError(
            "shares_as_hectares",
            "The sizes in the column '{column}' of '{table}' add up to 1, so they seem to be shares and not "
            "hectares. Multiply each by the total area. If the whole area really is one hectare, give "
            "the sizes in square metres, in a column called area_m2.",
            column=header,
            table=table.name,
        )
    if pixel_size and area_ha is not None:
        raise InputError(
            "pixel_size_with_areas",
            "'{table}' gives areas, and STRATA_PIXEL_SIZE is for pixel counts. Leave it empty, or name the "
            "column of pixel counts in STRATA_SIZE_FIELD.",
            table=table.name,
        )
    if pixel_size and pixels is not None:
        area_ha = pixels * pixel_size**2 * HECTARES_IN["m2"]
    within = table.by_key(keys, "map_class"), table.by_key(keys, "region")
    means = dict(zip(keys, table.numbers(column).tolist())) if (column := table.find("map_mean")) else {}
    strata = Strata(keys, pixels, area_ha, Legend(table.by_key(keys, "name")), *within, means)
    if strata.sizes is None or not strata.sizes.any():
        raise InputError(
            "no_stratum_sizes",
            "'{table}' gives no stratum a size. Fill in pixels or area_ha.",
            table=table.name,
        )
    return strata


def _are_shares(sizes: np.ndarray) -> bool:
    """Rounded shares do not add up to 1 exactly."""
    return abs(sizes.sum() - 1) < 0.025


def _own_columns(table: Table) -> dict[str, Sequence[Any]]:
    """Those that may hold the strata or their sizes."""
    known = set(map(table.find, ("name", "map_class", "region", "map_mean", "fid", "system:index", ".geo")))
    return {header: cells for header, cells in table.columns.items() if header not in known}


def _size_names(table: Table, id_column: str | None, size_unit: str) -> tuple[str, ...]:
    others = _own_columns(table).keys() - {id_column}
    if len(others) == 1 and _unit_named(*others):
        return tuple(others)
    usual = ("pixels", "area_ha") if size_unit == "pixels" else ("area_ha", "pixels")
    return (*usual, *_SIZES_WITHOUT_UNIT)


def _unit_named(header: str) -> str:
    """Empty unless the header names just one unit, and no multiple of it such as 1000 ha."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", header).lower().replace("²", "2").replace("^", "")
    words = " ".join(re.findall(r"[^\W\d_]+(?:2(?!\d))?|\d+", spaced))
    named = [unit for unit, names in _UNIT_WORDS.items() if re.search(rf"\b(area)?({names})\b", words)]
    return named[0] if len(named) == 1 and not re.search(_MULTIPLES, words) else ""


def _unit_of(table: Table, header: str, size_unit: str) -> str:
    named = _unit_named(header)
    if not (named or size_unit):
        raise InputError(
            "size_unit_needed",
            "What unit is the column '{column}' of '{table}' in: hectares, square kilometres, square "
            "metres, acres or pixels? Its name does not say. Set STRATA_SIZE_UNIT to ha, km2, m2, acres or "
            "pixels. With pixels, STRATA_PIXEL_SIZE gives hectares.",
            column=header,
            table=table.name,
        )
    if named and size_unit and named != size_unit:
        raise InputError(
            "other_size_unit",
            "The name of the column '{column}' of '{table}' says {unit}, but STRATA_SIZE_UNIT says {given}. "
            "Leave STRATA_SIZE_UNIT empty, or rename the column.",
            column=header,
            table=table.name,
            unit=named,
            given=size_unit,
        )
    return named or size_unit


def _optional_sizes(table: Table, name: str) -> np.ndarray | None:
    """A column that is blank throughout counts as absent, as `area_ha` is for a map with no CRS."""
    header = table.find(name)
    if header is None or np.isnan(table.numbers(header, whole=name == "pixels")).all():
        return None
    return table.sizes(header, whole=name == "pixels")
