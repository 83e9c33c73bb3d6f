"""A drawn sample."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...geodata.counting.class_areas import ClassAreas
from ...messages import Problem
from ...report.columns import Columns
from ...sample import fields
from ...sample.history import aim_columns
from ...sample.summary import Aim


@dataclass(frozen=True)
class Sample:
    """The arrays have an element a unit: any earlier units first, then the new ones in shuffled order."""

    design: str
    seed: int
    strata: ClassAreas
    crs: str
    in_degrees: bool
    x: np.ndarray
    y: np.ndarray
    stratum: np.ndarray  # position in `strata.classes`
    inclusion: np.ndarray
    ids: np.ndarray
    seeds: np.ndarray
    earlier: int = 0
    curve_position: np.ndarray | None = None  # only of a spread sample
    map_classes: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # key and name, by built stratum
    rules: str = ""  # of built strata
    pixel_m: float | None = None
    aim: Aim = field(default_factory=Aim)  # the plan's
    uncovered: fields.Uncovered | None = None
    warnings: tuple[Problem, ...] = ()

    @property
    def size(self) -> int:
        return len(self.stratum)

    @property
    def units(self) -> dict[str, int]:
        return self._by_stratum(self.stratum)

    @property
    def new_units(self) -> dict[str, int]:
        return self._by_stratum(self.stratum[self.earlier :])

    def columns(self) -> Columns:
        """Each field's type and values."""
        strata, size = self.strata, self.size

        def by_stratum(values: Iterable[Any]) -> list[Any]:
            return list(np.array(list(values), object)[self.stratum].tolist())

        columns: Columns = {
            fields.UNIT_ID: (int, self.ids.tolist()),
            fields.STRATUM: (int, by_stratum(map(int, strata.classes))),
            fields.STRATUM_NAME: (str, by_stratum(map(strata.legend.name, strata.classes))),
            fields.STRATUM_PIXELS: (int, by_stratum(strata.pixels.values())),
            fields.STRATUM_AREA: (float, by_stratum(map((strata.area_ha or {}).get, strata.classes))),
            fields.STRATUM_UNITS: (int, by_stratum(self.units.values())),
            fields.TOTAL_PIXELS: (int, [strata.total_pixels] * size),
            fields.TOTAL_AREA: (float, [strata.total_ha] * size),
            fields.INCLUSION: (float, self.inclusion.tolist()),
            fields.DESIGN: (str, [self.design] * size),
            fields.SEED: (int, self.seeds.tolist()),
            fields.DRAWN_X: (float, self.x.tolist()),
            fields.DRAWN_Y: (float, self.y.tolist()),
        }
        if self.curve_position is not None:
            columns[fields.CURVE_POSITION] = float, self.curve_position.tolist()
        if self.map_classes:
            keys, names = zip(*(self.map_classes.get(key, (key, key)) for key in strata.classes))
            columns.update(
                {fields.MAP_CLASS: (str, by_stratum(keys)), fields.MAP_NAME: (str, by_stratum(names))}
            )
        if self.rules:
            columns[fields.STRATA_RULES] = str, [self.rules] * size
        if self.pixel_m:
            columns[fields.PIXEL_SIDE] = float, [self.pixel_m] * size
        if self.uncovered is not None:
            columns[fields.STRATUM_UNCOVERED] = (
                int,
                by_stratum(self.uncovered.pixels.get(key, 0) for key in strata.classes),
            )
            columns[fields.UNCOVERED_SHARE] = float, [self.uncovered.share] * size
            columns[fields.UNCOVERED_AREA] = float, [self.uncovered.area_ha] * size
        return {**columns, **aim_columns(self.aim, size), fields.REFERENCE: (str, [None] * size)}

    def _by_stratum(self, stratum: np.ndarray) -> dict[str, int]:
        keys = self.strata.classes
        return dict(zip(keys, np.bincount(stratum, minlength=len(keys)).tolist()))
