"""A raster read on another grid by nearest neighbour, window by window.

Each pixel of the grid takes the value of the raster's pixel that holds its centre.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..messages import Message, tr
from .bindings import ogr
from .crs import needs_transform, spatial_reference, transform
from .date_line import full_turn, passes_date_line, wrapped
from .grid import Grid, Window
from .raster import Raster, both
from .source import OpenFiles, RasterSource
from .vectors.footprint import Footprint
from .vectors.shapes import Shapes

_ROUNDING_PIXELS = 0.01
_ROUNDING_TURNS = 3e-9
_LATTICE_STEP = 32
_MOST_PIXELS_READ_AT_ONCE = 1 << 22
_MOST_POINTS_CONVERTED_AT_ONCE = 50_000
# A centre on the border of two pixels goes to the later one, whichever way its last digit was rounded.
_NUDGE = 1e-7
_FLOAT32_ERROR = 2.0**-22
_FARTHEST = 1 << 30


@dataclass(frozen=True)
class Aligned:
    raster: Raster
    grid: Grid  # on which it is read
    reprojected: bool
    # The raster's column and row at the grid's corner, if their pixels coincide.
    offset: tuple[int, int] | None

    @classmethod
    def open(cls, source: RasterSource, onto: Raster) -> Aligned:
        return cls.of(Raster.open(replace(source, mask=None)), onto)

    @classmethod
    def of(cls, raster: Raster, onto: Raster) -> Aligned:
        """The raster's mask is not applied: the study area belongs to the grid."""
        raster = raster.with_source(replace(raster.source, mask=None))
        _refuse_if_apart(raster, onto)
        reprojected = needs_transform(onto.grid.crs, raster.grid.crs)
        return cls(raster, onto.grid, reprojected, _whole_offset(onto.grid, raster.grid))

    @classmethod
    def itself(cls, raster: Raster) -> Aligned:
        return cls(raster, raster.grid, False, (0, 0))

    def footprint(self) -> Footprint:
        """The pixels of the grid whose centres lie within the raster's extent."""
        own = self.raster.grid
        limits = []
        (west, _, east, _), turn = own.bounds, full_turn(own.crs)
        if passes_date_line(own) and east - west > turn * (1 - _ROUNDING_TURNS):
            # It has no eastern or western edge, and its seam may run through the grid.
            middle = np.array([[self.grid.width / 2], [self.grid.height / 2]])
            shift = transform(*self.grid.to_world(*middle), self.grid.crs, own.crs)[0][0] - west - turn / 2
            own = replace(own, transform=(own.transform[0] + np.nan_to_num(shift), *own.transform[1:]))
        # Only the part near the grid is outlined: the corners of a world map make no sense in a local CRS.
        for position, length in zip(_probed(self.grid, own)[2:], (own.width, own.height)):
            low, high = (position.min(), position.max()) if np.isfinite(position).all() else (0, length)
            limits.append(np.clip([low - (high - low) / 8, high + (high - low) / 8], 0, length) - _NUDGE)
        ring, polygon = ogr.Geometry(ogr.wkbLinearRing), ogr.Geometry(ogr.wkbPolygon)
        for x, y in zip(*own.to_world(limits[0][[0, 1, 1, 0, 0]], limits[1][[0, 0, 1, 1, 0]])):
            ring.AddPoint_2D(float(x), float(y))
        polygon.AddGeometry(ring)
        outline = Shapes((bytes(polygon.ExportToWkb()),), own.crs)
        return Footprint.of(outline, self.grid, _wraps(own, self.grid))

    @property
    def resampled(self) -> bool:
        return self.offset is None

    @property
    def coincides(self) -> bool:
        """Whether the raster's pixels are the grid's, no more and no fewer."""
        own = self.raster.grid
        return self.offset == (0, 0) and (own.width, own.height) == (self.grid.width, self.grid.height)

    def read(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray | None]:
        """As `Raster.read`. Pixels beyond the raster are not shown."""
        if self.offset is None:
            columns, rows = self._positions(window, files)
        else:
            there = window._replace(column=window.column + self.offset[0], row=window.row + self.offset[1])
            if self._covers(there):
                return self.raster.read(there, files, self._sparse)
            columns, rows = there.columns[None, :], there.rows[:, None]
        return self._gathered(columns, rows, files)

    def read_valid(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        values, shown = self.read(window, files)
        return values, self.raster.is_valid(values, shown)

    @property
    def _sparse(self) -> bool:
        """Only a small part of a file on a server may be needed."""
        return not (self.coincides or self.raster.is_mosaic)

    def _covers(self, window: Window) -> bool:
        return window.overlap(self.raster.grid.whole) == window

    def _gathered(
        self, columns: np.ndarray, rows: np.ndarray, files: OpenFiles
    ) -> tuple[np.ndarray, np.ndarray | None]:
        files.check()
        own, upright = self.raster.grid, columns.shape[0] == rows.shape[1] == 1
        box, inside = Window.holding(columns, rows), None
        if not self._covers(box):
            across, down = (columns >= 0) & (columns < own.width), (rows >= 0) & (rows < own.height)
            inside = across & down
            if not inside.any():
                return self.raster.blank(inside.shape)
            box = Window.holding(columns[across if upright else inside], rows[down if upright else inside])
        if box.pixels > _MOST_PIXELS_READ_AT_ONCE:
            return self._in_halves(columns, rows, files)
        found, shown = self.raster.read(box, files, self._sparse)

        def picked(array: np.ndarray) -> np.ndarray:
            """Positions beyond the raster give any value."""
            if upright:
                in_columns = array.take(columns[0] - box.column, axis=1, mode="clip")
                return in_columns.take(rows[:, 0] - box.row, axis=0, mode="clip")
            return array.take((rows - box.row) * box.width + (columns - box.column), mode="clip")

        return picked(found), inside if shown is None else both(inside, picked(shown))

    def _in_halves(
        self, columns: np.ndarray, rows: np.ndarray, files: OpenFiles
    ) -> tuple[np.ndarray, np.ndarray]:
        """For when the part of the raster under the positions is too large to hold."""
        height, width = np.broadcast_shapes(columns.shape, rows.shape)
        axis, values, shown = int(width > height), [], []
        halves = (
            np.array_split(array, 2, axis) if array.shape[axis] > 1 else [array] * 2
            for array in (columns, rows)
        )
        for across, down in zip(*halves):
            found, seen = self._gathered(across, down, files)
            values.append(found)
            shown.append(np.ones(found.shape, bool) if seen is None else seen)
            files.release_blocks()
        return np.concatenate(values, axis), np.concatenate(shown, axis)

    def _positions(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """The raster's column and row under each centre, in shapes that broadcast to the window's."""
        own, grid = self.raster.grid, self.grid
        columns, rows = window.columns + 0.5, window.rows + 0.5
        if self.reprojected:
            return self._reprojected(window, files)
        if own.rotated or grid.rotated:
            column, row = _on(own, *grid.to_world(columns[None, :], rows[:, None]), grid)
        else:
            column = _on(own, *grid.to_world(columns, rows[:1]), grid)[0][None, :]
            row = own.to_pixel(*grid.to_world(columns[:1], rows))[1][:, None]
        return _whole(column, own.width), _whole(row, own.height)

    def _reprojected(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """Interpolated from a lattice, but converted one by one where that could give another pixel."""
        across, down = (
            start + 0.5 + _LATTICE_STEP * np.arange(-1, (length - 1) // _LATTICE_STEP + 3)
            for start, length in ((window.column, window.width), (window.row, window.height))
        )
        across, down = np.meshgrid(across, down)
        own = self.raster.grid
        lattices, lengths = _converted(across, down, self.grid, own), (own.width, own.height)
        if any((nodes < -1).all() or (nodes > length + 1).all() for nodes, length in zip(lattices, lengths)):
            return np.full((1, window.width), -1), np.full((window.height, 1), -1)
        (column, unsure_column), (row, unsure_row) = (_interpolated(nodes, window) for nodes in lattices)
        places = np.flatnonzero(unsure_column | unsure_row)
        for start in range(0, len(places), _MOST_POINTS_CONVERTED_AT_ONCE):
            files.check()
            at = np.divmod(places[start : start + _MOST_POINTS_CONVERTED_AT_ONCE], window.width)
            centres = window.column + at[1] + 0.5, window.row + at[0] + 0.5
            column[at], row[at] = map(_whole, _converted(*centres, self.grid, own), lengths)
        return column, row


def _converted(column: np.ndarray, row: np.ndarray, start: Grid, end: Grid) -> tuple[np.ndarray, np.ndarray]:
    return _on(end, *transform(*start.to_world(column, row), start.crs, end.crs), start)


def _on(end: Grid, x: np.ndarray, y: np.ndarray, start: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Columns and rows, for coordinates that are already in the CRS of `end`."""
    if _wraps(start, end):
        (west, _, east, _), rounding = end.bounds, _ROUNDING_TURNS * full_turn(end.crs)
        x = wrapped(x, west - rounding, east + rounding, end.crs)
    return end.to_pixel(x, y)


def _wraps(start: Grid, end: Grid) -> bool:
    """Whether the same place may have longitudes a full turn apart on the two grids."""
    return passes_date_line(start) or passes_date_line(end)


def _whole(position: np.ndarray, length: int) -> np.ndarray:
    """NaN, for a place that the raster's CRS cannot express, becomes -1."""
    return np.floor(np.minimum(np.fmax(position + _NUDGE, -1), length)).astype(np.intp)


def _interpolated(lattice: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray]:
    """Whole positions, and which of them lie too near a pixel's border to be sure."""
    nodes = lattice[1:-1, 1:-1]
    left, across = np.divmod(np.arange(window.width), _LATTICE_STEP)
    lines = nodes[:, left] + np.diff(nodes, axis=1)[:, left] * (across / _LATTICE_STEP)
    # Counted from a whole pixel nearby, positions are small enough for 32 bits, which is much quicker.
    base = np.floor(np.minimum(np.fmax(lines[:-1], -_FARTHEST), _FARTHEST))
    starts, rises = lines[:-1] - base, np.diff(lines, axis=0)
    bounds = _error_bound(lattice)[:, left] + (np.abs(starts) + np.abs(rises) + 1) * _FLOAT32_ERROR
    # Every position is unsure where only some corners have a place, and none is where no corner has.
    doubts = np.where(_over_corners(np.isfinite(nodes))[:, left], np.fmin(2 * bounds, 2), -1)
    starts, rises = np.where(bounds < 1, [starts + bounds, rises], 0).astype(np.float32)
    down = np.arange(_LATTICE_STEP, dtype=np.float32)[:, None] / _LATTICE_STEP
    position = rises[:, None] * down
    position += starts[:, None]
    floor = np.floor(position)
    position -= floor
    whole = floor.astype(np.int32)
    whole += base.astype(np.int32)[:, None]
    unsure = position <= doubts.astype(np.float32)[:, None]
    return whole.reshape(-1, window.width)[: window.height], unsure.reshape(-1, window.width)[: window.height]


def _error_bound(nodes: np.ndarray) -> np.ndarray:
    """For each cell of the lattice. Linear interpolation errs by an eighth of the second difference; this is
    four times that.
    """
    bend = np.abs(np.diff(nodes, 2, axis=0))[:, 1:-1] + np.abs(np.diff(nodes, 2, axis=1))[1:-1]
    return _over_corners(bend) / 2 + 2 * _NUDGE


def _over_corners(nodes: np.ndarray) -> np.ndarray:
    return np.maximum.reduce([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])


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
        "no_overlap",
        "The rasters have no valid pixel in common. {first} {second} Check that they show the same "
        "place, and the CRS and nodata of both.",
        first=_extent(onto),
        second=_extent(raster),
    )


def _extent(raster: Raster) -> Message:
    return extent_sentence(raster.source.name, raster.grid.bounds, raster.grid.crs)


def extent_sentence(name: str, bounds: tuple[float, float, float, float], crs: str) -> Message:
    west, south, east, north = bounds
    return tr(
        "'{name}' spans x {west:.9g} to {east:.9g} and y {south:.9g} to {north:.9g} ({crs}).",
        name=name,
        west=west,
        east=east,
        south=south,
        north=north,
        crs=spatial_reference(crs).GetName() if crs else tr("no CRS"),
    )
