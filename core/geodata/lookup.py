"""A map's class at points."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from .crs import transform
from .date_line import wrapped
from .grid import Grid, Window
from .raster import Raster
from .scan import scan
from .source import OpenFiles
from .vectors.shapes import Outline, Shapes
from .windows import Tiling

Cells = tuple[
    np.ndarray, np.ndarray, np.ndarray
]  # of some points: the value, and whether it is nodata or ignored


@dataclass(frozen=True)
class Points:
    x: np.ndarray  # NaN where a unit has no location
    y: np.ndarray
    crs: str

    def to(self, crs: str) -> Points:
        return Points(*transform(self.x, self.y, self.crs, crs), crs or self.crs)

    def select(self, chosen: np.ndarray) -> Points:
        return Points(self.x[chosen], self.y[chosen], self.crs)

    def swapped(self) -> Points:
        return Points(self.y, self.x, self.crs)

    def inside(self, shapes: Shapes) -> np.ndarray:
        """Which points lie in any of the polygons."""
        here = self.to(shapes.crs)
        found = np.zeros(len(self.x), bool)
        found[Outline.of(shapes, shapes.crs).containing(here.x, here.y)[0]] = True
        return found

    def cells(self, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
        """Rows and columns; -1 off the grid."""
        here, (west, _, east, _) = self.to(grid.crs), grid.bounds
        column, row = grid.to_pixel(wrapped(here.x, west, east, grid.crs), here.y)
        on_grid = (column >= 0) & (column < grid.width) & (row >= 0) & (row < grid.height)
        return np.where(on_grid, row, -1).astype(np.int64), np.where(on_grid, column, -1).astype(np.int64)


class Lookup(NamedTuple):
    row: np.ndarray
    column: np.ndarray
    code: np.ndarray
    missing: dict[str, np.ndarray]  # reason: the points that have no class for it

    @property
    def found(self) -> np.ndarray:
        return ~np.any(list(self.missing.values()), axis=0)


class Placed(NamedTuple):
    rows: np.ndarray
    columns: np.ndarray
    groups: list[np.ndarray]  # of the points in the study area, by the window that they lie in
    missing: dict[str, np.ndarray]  # reason: the other points

    @classmethod
    def on(cls, raster: Raster, points: Points, tiling: Tiling) -> Placed:
        rows, columns = points.cells(raster.grid)
        nowhere = np.isnan(points.x + points.y)
        outside = np.zeros(len(rows), bool)
        if raster.footprint is not None:
            outside = (rows >= 0) & ~raster.footprint.contains(rows, columns)
        wanted = np.flatnonzero((rows >= 0) & ~outside)
        window = rows[wanted] // tiling.height * raster.grid.width + columns[wanted] // tiling.width
        order = np.argsort(window)
        groups = np.split(wanted[order], np.flatnonzero(np.diff(window[order])) + 1) if len(wanted) else []
        missing = {"no_location": nowhere, "off_map": (rows < 0) & ~nowhere, "outside_mask": outside}
        return cls(rows, columns, groups, missing)

    @property
    def tasks(self) -> list[tuple[np.ndarray, np.ndarray]]:
        return [(self.rows[group], self.columns[group]) for group in self.groups]

    def looked_up(self, found: Iterable[Cells], as_codes: bool = True) -> Lookup:
        """From what was found for each group in turn."""
        codes = np.zeros(len(self.rows), np.int64 if as_codes else float)
        nodata, ignored = np.zeros((2, len(self.rows)), bool)
        for cells, group in zip(found, self.groups):
            codes[group], nodata[group], ignored[group] = cells
        return Lookup(self.rows, self.columns, codes, {**self.missing, "nodata": nodata, "ignored": ignored})


def look_up(raster: Raster, points: Points, progress: Progress, as_codes: bool = True) -> Lookup:
    """Reads only the blocks that it needs. Without `as_codes`, the values are quantities."""
    placed = Placed.on(raster, points, Tiling.of(raster))
    return placed.looked_up(scan(partial(_read_cells, raster, as_codes), placed.tasks, progress), as_codes)


def _read_cells(
    raster: Raster, as_codes: bool, task: tuple[np.ndarray, np.ndarray], files: OpenFiles
) -> Cells:
    window = Window.holding(task[1], task[0])
    return cells_in(raster, window, *raster.read(window, files, sparse=True), task, as_codes)


def cells_in(
    raster: Raster,
    window: Window,
    values: np.ndarray,
    shown: np.ndarray | None,
    task: tuple[np.ndarray, np.ndarray],
    as_codes: bool = True,
) -> Cells:
    """From a window that has been read. `task` has the rows and columns of the points in it."""
    cells = task[0] - window.row, task[1] - window.column
    values, shown = values[cells], None if shown is None else shown[cells]
    found = np.where(raster.is_valid(values, shown), values, 0)
    return (
        raster.codes(found) if as_codes else found,
        raster.is_nodata(values, shown),
        raster.is_ignored(values, shown),
    )
