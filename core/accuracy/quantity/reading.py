"""The numbers at each unit: the reference's and the maps'."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ...errors import InputError
from ...geodata.grid import Grid
from ...geodata.lookup import look_up
from ...geodata.quantities import fill_value
from ...geodata.raster import Raster
from ...geodata.strata_origin import read_origin
from ...legend import class_key
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample.map_side import MapSide
from ...sample.request import MapSource, SampleRequest
from ...sample.units import Screening
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import is_missing

_MOST_CLASSES = 30
_UNLIKE = 3


@dataclass
class Quantities:
    """Reads them in the place of a map's classes. `values` then has a row for each unit, kept or not."""

    request: SampleRequest
    values: dict[str, np.ndarray] = field(default_factory=dict)

    @property
    def grid(self) -> Grid | None:
        source = self.request.map.raster
        return Raster.open(source).grid if source else None

    def classify(self, units: Screening, mapped: MapSide, progress: Progress) -> MapSide:
        request = self.request
        first = request.map if request.map.name else MapSource(field=units.table.find("map", "mapped") or "")
        if request.second_map.name and not first.name:
            raise InputError(
                "second_map_needs_first", "A second map needs a first one. Give MAP or MAP_FIELD."
            )
        for name, source, blank_as in (
            ("MAP", first, "nodata"),
            ("SECOND_MAP", request.second_map, "no_second_map"),
        ):
            if source.field:
                self.values[name] = _numbers(units, source.field, f"{name}_FIELD", {}, blank_as)
                units.leave_out("ignored", np.isin(self.values[name], request.ignore))
            elif source.raster:
                if read_origin(source.raster):
                    raise InputError(
                        "strata_not_quantities",
                        "'{name}' holds strata, and not the quantity. As {parameter}, give the map of the "
                        "quantity itself.",
                        name=source.name,
                        parameter=name,
                    )
                raster, points = Raster.open(source.raster), units.located(name)
                found = look_up(raster, points, progress, as_codes=False)
                units.count_missing(raster, points, found.missing, blank_as)
                self.values[name] = found.code
        no_answer = {
            "cannot_interpret": {CANNOT_INTERPRET},
            "ignored_label": set(map(class_key, request.labels.ignore)),
        }
        self.values["reference"] = _numbers(
            units, request.labels.field, "REFERENCE_FIELD", no_answer, "unlabelled"
        )
        return mapped


def _numbers(
    units: Screening, name: str, parameter: str, no_answer: dict[str, set[str]], blank_as: str
) -> np.ndarray:
    table = units.table
    header = table.require(name, parameter=parameter)
    column = table.categories(header)
    blank = np.zeros(len(table), bool)
    for reason, words in no_answer.items():
        caseless = {word.casefold() for word in words}
        found = column.where(*(key for key in column.keys if key.casefold() in caseless))
        units.leave_out(reason, found[units.rows])
        blank |= found
    keys = [key for key in column.select(~blank).counts() if not is_missing(key)]
    if keys and not any(letter.isdigit() for key in keys for letter in key):
        raise InputError(
            "classes_not_quantities",
            "The column '{column}' holds classes, such as {labels}, and not numbers. For classes, use "
            "Estimate accuracy and area (estimate).",
            column=header,
            labels=first_few(keys, 3),
        )
    cells = [None if skip else cell for cell, skip in zip(table.columns[header], blank.tolist())]
    values = replace(table, columns={header: cells}).numbers(header)[units.rows]
    units.leave_out(blank_as, ~np.isfinite(values))
    return values


def class_codes(reference: np.ndarray, mapped: np.ndarray) -> Problem | None:
    """Measured numbers seldom equal the map's exactly, except at 0. Class codes mostly do."""
    values, some = np.unique(np.append(reference, mapped)), (reference != 0) | (mapped != 0)
    if (
        len(values) > _MOST_CLASSES
        or (values % 1).any()
        or 2 * (reference == mapped)[some].sum() <= some.sum()
    ):
        return None
    return Problem(
        "codes_not_quantities",
        "The map and the reference hold a few whole numbers and mostly agree exactly, so they look like "
        "class codes. For classes, use Estimate accuracy and area (estimate).",
    )


def fill_values(*columns: np.ndarray) -> Problem | None:
    for values in columns:
        if (fill := fill_value(values)) is not None:
            return Problem(
                "fill_among_quantities",
                "The value {value:g} looks like a code for no answer. If it is one, list it in "
                "REFERENCE_IGNORE for labels, or in IGNORE for the map.",
                value=fill,
            )
    return None


def unlike_units(reference: np.ndarray, mapped: np.ndarray) -> list[Problem]:
    """Both the size and the spread of the values are several times as large on one side."""
    sides = np.array([[np.abs(values).mean(), values.std()] for values in (reference, mapped)])
    if not any((one > _UNLIKE * other).all() for one, other in (sides, sides[::-1])):
        return []
    warning = Problem(
        "unlike_units",
        "The reference runs from {low:.4g} to {high:.4g}, but the map from {map_low:.4g} to {map_high:.4g}. "
        "Check that both are in the same unit. For a map of classes, use Estimate accuracy and area "
        "(estimate).",
        low=reference.min(),
        high=reference.max(),
        map_low=mapped.min(),
        map_high=mapped.max(),
    )
    return [warning]
