"""A sample's units: where they lie, and which are left out and why."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from ..errors import InputError
from ..geodata.counting.census import Census
from ..geodata.lookup import Lookup, Points, look_up
from ..geodata.raster import Raster
from ..messages import Message, Problem, tr
from ..progress import Progress
from ..tables.table import Categories, Table
from .summary import UNIT_EXCLUSIONS

_REASONS = tuple(UNIT_EXCLUSIONS)


@dataclass(frozen=True)
class Units:
    table: Table
    points: Points | None
    rows: np.ndarray  # of the table, for each unit. A polygon's row stands for several units
    reason: np.ndarray  # position in UNIT_EXCLUSIONS, or -1 for a unit that is kept
    # Left out as beyond the study area, but still part of the design, since they tell its size.
    outside: np.ndarray

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def kept(self) -> np.ndarray:
        return self.reason < 0

    @property
    def designed(self) -> np.ndarray:
        """The units that the estimator sees: the kept ones first, as the class pairs number them."""
        return np.concatenate([np.flatnonzero(self.kept), np.flatnonzero(self.outside)])

    def left_out_as(self, reason: str) -> np.ndarray:
        return self.reason == _REASONS.index(reason)

    def reasons(self) -> list[str]:
        """Each unit's reason for being left out, or ""."""
        return list(np.array([*_REASONS, ""], object)[self.reason].tolist())

    def excluded(self, group: np.ndarray | None = None, groups: int = 1) -> list[dict[str, int]]:
        """Units by reason, for each group. A unit of group -1 is in none."""
        group = np.zeros(len(self), np.intp) if group is None else group
        counted = ~self.kept & (group >= 0)
        cells = group[counted] * len(_REASONS) + self.reason[counted]
        counts = np.bincount(cells, minlength=groups * len(_REASONS)).reshape(groups, -1).tolist()
        return [{reason: count for reason, count in zip(_REASONS, row) if count} for row in counts]

    def categories(self, name: str, parameter: str) -> Categories:
        return self.table.categories(self.table.require(name, parameter=parameter)).select(self.rows)

    def numbers(self, name: str, parameter: str) -> np.ndarray:
        return self.table.numbers(self.table.require(name, parameter=parameter))[self.rows]

    def located(self, purpose: str) -> Points:
        if self.points is None:
            raise InputError(
                "no_locations",
                "'{table}' has no locations, which {parameter} needs. Give a point layer, or name the "
                "coordinate columns in X_FIELD and Y_FIELD.",
                table=self.table.name,
                parameter=purpose,
            )
        return self.points


@dataclass(frozen=True)
class Screening(Units):
    """Units while they are being read, when some may yet be left out."""

    warnings: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, table: Table, points: Points | None, rows: np.ndarray | None = None) -> Screening:
        rows = np.arange(len(table)) if rows is None else rows
        return cls(
            table, points, rows, np.full(len(rows), -1), np.zeros(len(rows), bool), list(table.warnings)
        )

    def finished(self) -> Units:
        return Units(self.table, self.points, self.rows, self.reason, self.outside)

    def leave_out(self, reason: str, which: np.ndarray) -> None:
        """A unit is counted once, under the first reason found."""
        self.reason[which & self.kept] = _REASONS.index(reason)

    def read(
        self, raster: Raster, parameter: str, progress: Progress, blank_as: str = "nodata"
    ) -> Categories:
        """The raster's class at each unit. Units where it has none are left out."""
        points = self.located(parameter)
        return self._classes(raster, points, look_up(raster, points, progress), blank_as)

    def read_counted(self, census: Census, parameter: str, blank_as: str = "nodata") -> Categories:
        """The same, from a census that was given these units' points."""
        return self._classes(census.raster, self.located(parameter), cast(Lookup, census.lookup), blank_as)

    def _classes(self, raster: Raster, points: Points, found: Lookup, blank_as: str) -> Categories:
        self.count_missing(raster, points, found.missing, blank_as)
        return Categories.of_codes(found.code, found.found)

    def count_missing(
        self, raster: Raster, points: Points, missing: dict[str, np.ndarray], blank_as: str
    ) -> None:
        """Leaves out the units at which a lookup found nothing."""
        self.refuse_misplaced(points, raster, missing)
        if raster.source.mask is not None and missing["off_map"].any():
            self.leave_out("outside_mask", missing["off_map"] & ~points.inside(raster.source.mask))
        for reason, which in missing.items():
            self.leave_out(blank_as if reason == "nodata" else reason, which)

    def refuse_misplaced(self, points: Points, raster: Raster, missing: dict[str, np.ndarray]) -> None:
        if 2 * missing["off_map"].sum() <= len(self):
            return
        grid, name = raster.grid, raster.source.name
        on_map = int((~missing["off_map"] & ~missing["no_location"]).sum())
        if (points.swapped().cells(grid)[0] >= 0).sum() > 2 * on_map:
            raise InputError(
                "swapped_coordinates",
                "Most units of '{table}' lie off '{name}', but on it with x and y exchanged: latitude "
                "and longitude look swapped. X must be the longitude or easting.",
                table=self.table.name,
                name=name,
            )
        if not on_map:
            raise InputError(
                "units_off_map",
                "No unit of '{table}' lies on '{name}'. Check the CRS of both; for a table, set SAMPLE_CRS.",
                table=self.table.name,
                name=name,
            )


def described(excluded: Mapping[str, int]) -> list[Message]:
    return [
        tr("{reason} ({count:,})", reason=UNIT_EXCLUSIONS[key], count=count)
        for key, count in excluded.items()
    ]
