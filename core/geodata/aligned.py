"""A raster read on another grid by nearest neighbour, window by window.

Each pixel of the grid takes the value of the raster's pixel that holds its centre.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..messages import Message, tr
from .crs import needs_transform, spatial_reference, transform
from .grid import Grid, Window
from .raster import Raster
from .source import OpenFiles, RasterSource

_ROUNDING_PIXELS = 0.01
_LATTICE_STEP = 32
_MOST_PIXELS_READ_AT_ONCE = 1 << 22
_MOST_POINTS_CONVERTED_AT_ONCE = 50_000
# A centre on the border of two pixels goes to the later one, whichever way its last digit was rounded.
_NUDGE = 1e-7


@dataclass(frozen=True)
class Aligned:
    raster: Raster
    grid: Grid  # on which it is read
    reprojected: bool
    offset: (
        tuple[int, int] | None
    )  # the raster's column and row at the grid's corner, if their pixels coincide

    @classmethod
    def open(cls, source: RasterSource, onto: Raster) -> Aligned:
        """The source's mask is not applied: the study area belongs to the grid."""
        raster = Raster.open(replace(source, mask=None))
        _refuse_if_apart(raster, onto)
        reprojected = needs_transform(onto.grid.crs, raster.grid.crs)
        return cls(raster, onto.grid, reprojected, _whole_offset(onto.grid, raster.grid))

    @property
    def resampled(self) -> bool:
        return self.offset is None

    def read(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray | None]:
        """As `Raster.read`. Pixels beyond the raster are not shown."""
        if self.offset is None:
            columns, rows = self._positions(window, files)
        else:
            there = window._replace(column=window.column + self.offset[0], row=window.row + self.offset[1])
            if self._covers(there):
                return self.raster.read(there, files)
            columns, rows = there.columns[None, :], there.rows[:, None]
        kind = self.raster.read(Window(0, 0, 1, 1), files)[0].dtype
        values, shown = (
            np.zeros((window.height, window.width), kind),
            np.zeros((window.height, window.width), bool),
        )
        self._gather(columns, rows, values, shown, files)
        return values, shown

    def read_valid(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """The values, and where they are shown and neither nodata nor ignored."""
        values, shown = self.read(window, files)
        valid = ~(self.raster.is_nodata(values) | self.raster.is_ignored(values))
        return values, valid if shown is None else valid & shown

    def _covers(self, window: Window) -> bool:
        own = self.raster.grid
        return (
            0 <= window.column <= own.width - window.width and 0 <= window.row <= own.height - window.height
        )

    def _gather(
        self, columns: np.ndarray, rows: np.ndarray, values: np.ndarray, shown: np.ndarray, files: OpenFiles
    ) -> None:
        """Fills `values` and `shown`, in halves while the part of the raster under them is too large."""
        files.check()
        own = self.raster.grid
        inside = ((columns >= 0) & (columns < own.width)) & ((rows >= 0) & (rows < own.height))
        if not inside.any():
            return
        (left, right), (top, bottom) = _span(columns, inside), _span(rows, inside)
        box = Window(left, top, right - left + 1, bottom - top + 1)
        if box.pixels > _MOST_PIXELS_READ_AT_ONCE:
            axis = int(values.shape[1] > values.shape[0])
            arrays = (*np.broadcast_arrays(columns, rows), values, shown)
            for half in zip(*(np.array_split(array, 2, axis) for array in arrays)):
                self._gather(half[0], half[1], half[2], half[3], files)
                files.release_blocks()
            return
        found, found_shown = self.raster.read(box, files)
        places = (rows - top) * box.width + (columns - left)
        values[:] = found.take(places, mode="clip")
        shown[:] = inside if found_shown is None else inside & found_shown.take(places, mode="clip")

    def _positions(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """The raster's column and row under each centre, in shapes that broadcast to the window's."""
        own, grid = self.raster.grid, self.grid
        columns, rows = window.columns + 0.5, window.rows + 0.5
        if self.reprojected:
            column, row = self._reprojected(window, files)
        elif own.rotated or grid.rotated:
            column, row = own.to_pixel(*grid.to_world(columns[None, :], rows[:, None]))
        else:
            column = own.to_pixel(*grid.to_world(columns, rows[:1]))[0][None, :]
            row = own.to_pixel(*grid.to_world(columns[:1], rows))[1][:, None]
        return _whole(column, own.width), _whole(row, own.height)

    def _reprojected(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """Interpolated from a lattice, but converted one by one where that could give another pixel."""
        across, down = (
            start + 0.5 + _LATTICE_STEP * np.arange(-1, (length - 1) // _LATTICE_STEP + 3)
            for start, length in ((window.column, window.width), (window.row, window.height))
        )
        across, down = np.meshgrid(across, down)
        lattices = _converted(across, down, self.grid, self.raster.grid)
        column, row = (_interpolated(nodes[1:-1, 1:-1], window) for nodes in lattices)
        doubtful = np.zeros(column.shape, bool)
        for nodes, position in zip(lattices, (column, row)):
            doubtful |= ~(np.abs(position - np.rint(position)) > _by_pixel(_error_bound(nodes), window))
        doubtful &= _by_pixel(_over_corners(np.isfinite(lattices[0][1:-1, 1:-1])), window)
        places = np.flatnonzero(doubtful)
        for start in range(0, len(places), _MOST_POINTS_CONVERTED_AT_ONCE):
            files.check()
            at = np.divmod(places[start : start + _MOST_POINTS_CONVERTED_AT_ONCE], window.width)
            centres = window.column + at[1] + 0.5, window.row + at[0] + 0.5
            column[at], row[at] = _converted(*centres, self.grid, self.raster.grid)
        return column, row


def _converted(column: np.ndarray, row: np.ndarray, start: Grid, end: Grid) -> tuple[np.ndarray, np.ndarray]:
    return end.to_pixel(*transform(*start.to_world(column, row), start.crs, end.crs))


def _whole(position: np.ndarray, length: int) -> np.ndarray:
    """NaN, for a place that the raster's CRS cannot express, becomes -1."""
    return np.floor(np.minimum(np.fmax(position + _NUDGE, -1), length)).astype(np.intp)


def _span(positions: np.ndarray, inside: np.ndarray) -> tuple[int, int]:
    used = positions if inside.all() else np.broadcast_to(positions, inside.shape)[inside]
    return int(used.min()), int(used.max())


def _interpolated(nodes: np.ndarray, window: Window) -> np.ndarray:
    left, across = np.divmod(np.arange(window.width), _LATTICE_STEP)
    lines = nodes[:, left] + np.diff(nodes, axis=1)[:, left] * (across / _LATTICE_STEP)
    down = np.arange(_LATTICE_STEP)[:, None] / _LATTICE_STEP
    between = lines[:-1, None] + np.diff(lines, axis=0)[:, None] * down
    return between.reshape(-1, window.width)[: window.height]


def _error_bound(nodes: np.ndarray) -> np.ndarray:
    """For each cell of the lattice. Linear interpolation errs by an eighth of the second difference; this is
    four times that.
    """
    bend = np.abs(np.diff(nodes, 2, axis=0))[:, 1:-1] + np.abs(np.diff(nodes, 2, axis=1))[1:-1]
    return _over_corners(bend) / 2 + 2 * _NUDGE


def _over_corners(nodes: np.ndarray) -> np.ndarray:
    return np.maximum.reduce([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])


def _by_pixel(cells: np.ndarray, window: Window) -> np.ndarray:
    return cells.repeat(_LATTICE_STEP, 1).repeat(_LATTICE_STEP, 0)[: window.height, : window.width]


def _probed(start: Grid, end: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Columns and rows spread over one grid, and where they are on the other."""
    column, row = np.meshgrid(np.linspace(0, start.width, 17), np.linspace(0, start.height, 17))
    return (column, row, *_converted(column, row, start, end))


def _whole_offset(grid: Grid, other: Grid) -> tuple[int, int] | None:
    column, row, other_column, other_row = _probed(grid, other)
    shifts = np.stack([other_column - column, other_row - row])
    whole = np.rint(shifts[:, :1, :1])
    if not (np.abs(shifts - whole) < _ROUNDING_PIXELS).all():
        return None
    return int(whole[0, 0, 0]), int(whole[1, 0, 0])


def _reaches(start: Grid, end: Grid) -> bool:
    column, row = _probed(start, end)[2:]
    return all(
        (position > _ROUNDING_PIXELS).any() and (position < length - _ROUNDING_PIXELS).any()
        for position, length in ((column, end.width), (row, end.height))
    )


def _refuse_if_apart(raster: Raster, onto: Raster) -> None:
    # Both ways, as a small grid can fall between the probes of a large one.
    if not (_reaches(onto.grid, raster.grid) or _reaches(raster.grid, onto.grid)):
        raise no_overlap(raster, onto)


def no_overlap(raster: Raster, onto: Raster) -> InputError:
    return InputError(
        tr(
            "The rasters have no valid pixel in common. {first} {second} Check that they show the same "
            "place, and the CRS and nodata of both.",
            first=_extent(onto),
            second=_extent(raster),
        )
    )


def _extent(raster: Raster) -> Message:
    west, south, east, north = raster.grid.bounds
    return tr(
        "'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).",
        name=raster.source.name,
        west=west,
        east=east,
        south=south,
        north=north,
        crs=spatial_reference(raster.grid.crs).GetName() if raster.grid.crs else tr("no CRS"),
    )
