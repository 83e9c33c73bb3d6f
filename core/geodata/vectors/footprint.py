"""The pixels whose centres lie inside polygons.

They are found once, as runs along rows. Rasterizing for each window would instead visit every vertex
for every row of every window, which dominates the job when a border is detailed.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..date_line import full_turn
from ..grid import Grid, Window
from .shapes import Outline, Shapes, ranges


@dataclass(frozen=True)
class Footprint:
    """`edges` holds the start and end of each run in turn, as positions in the grid read row by row."""

    width: int
    edges: np.ndarray

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid, wraps: bool = True) -> Footprint:
        outline = Outline.of(shapes, grid.crs)
        return cls(grid.width, _union(*_runs(outline, grid, wraps)[:2]))

    @classmethod
    def whole(cls, grid: Grid) -> Footprint:
        return cls(grid.width, np.array([0, grid.width * grid.height]))

    def split(self, other: Footprint) -> tuple[Footprint, Footprint]:
        """This one's parts inside and outside another."""
        edges = np.union1d(self.edges, other.edges)
        starts, ends = edges[:-1], edges[1:]
        mine, theirs = (np.searchsorted(part.edges, starts, side="right") % 2 == 1 for part in (self, other))
        inside, outside = (_union(starts[chosen], ends[chosen]) for chosen in (mine & theirs, mine & ~theirs))
        return Footprint(self.width, inside), Footprint(self.width, outside)

    @property
    def pixels(self) -> int:
        return int((self.edges[1::2] - self.edges[::2]).sum())

    def positions(self) -> np.ndarray:
        run, step = ranges(self.edges[1::2] - self.edges[::2])
        return self.edges[::2][run] + step

    def contains(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.edges, rows * self.width + columns, side="right") % 2 == 1

    def inside(self, window: Window) -> np.ndarray | bool:
        """A mask of the window, or one truth value where it holds for the whole window."""
        passed, lengths = _stretches(self.edges, self.width, window)
        inside = passed % 2 == 1
        if inside.all() == inside.any():
            return bool(inside[0])
        return np.repeat(inside, lengths).reshape(-1, window.width)


@dataclass(frozen=True)
class Zones:
    """A value for each pixel, from polygons. `values[n]` holds once n of the `edges` are passed."""

    width: int
    edges: np.ndarray
    values: np.ndarray

    @classmethod
    def of(
        cls, shapes: Shapes, values: np.ndarray, grid: Grid, contested: int, yielding: int
    ) -> tuple[Zones, np.ndarray]:
        """Also says which shapes hold a pixel centre.

        `values` has one for each shape, and 0 paints nothing. Where different ones overlap the result is
        `contested`, except that `yielding` gives way to any other.
        """
        outline = Outline.of(shapes, grid.crs)
        starts, ends, polygon = _runs(outline, grid)
        shape = outline.shape_of_polygon[polygon]
        covering = np.bincount(shape[starts < ends], minlength=len(values)) > 0
        # With each value on a grid of its own, one union joins the overlaps within all of them.
        apart = grid.width * grid.height + 1
        shift = values[shape].astype(np.int64) * apart
        value, position = np.divmod(_union(starts + shift, ends + shift), apart)
        edges, at = np.unique(position, return_inverse=True)
        entering = 1 - 2 * (np.arange(len(position)) % 2)

        def held(amount: np.ndarray) -> np.ndarray:
            return np.cumsum(np.bincount(at + 1, entering * amount, len(edges) + 1))

        firm = (value != 0) & (value != yielding)
        depth = held(firm)
        painted = np.select([depth > 1, depth == 1], [contested, held(firm * value)], held(~firm * value))
        kind = np.min_scalar_type(max(int(values.max(initial=0)), contested))
        return cls(grid.width, edges, painted.astype(kind)), covering

    def read(self, window: Window) -> np.ndarray:
        passed, lengths = _stretches(self.edges, self.width, window)
        return np.repeat(self.values[passed], lengths).reshape(-1, window.width)


def _stretches(edges: np.ndarray, width: int, window: Window) -> tuple[np.ndarray, np.ndarray]:
    """The window's rows, cut at the edges: how many edges come before each stretch, and its length."""
    starts = window.rows * width + window.column
    first = np.searchsorted(edges, starts, side="right")
    row, step = ranges(np.searchsorted(edges, starts + window.width, side="left") - first + 1)
    passed, begins, cut = first[row] + step, row * window.width, step > 0
    begins[cut] += edges[passed[cut] - 1] - starts[row[cut]]
    return passed, np.diff(begins, append=window.pixels)


def _runs(outline: Outline, grid: Grid, wraps: bool = True) -> tuple[np.ndarray, ...]:
    """Starts, ends and polygons. If it `wraps`, shapes a full turn to the east or west count too."""
    (west, _, east, _), full = grid.bounds, full_turn(grid.crs) if wraps else 0
    turns = {0, -full * (outline.x - full > west).any(), full * (outline.x + full < east).any()}
    return tuple(map(np.concatenate, zip(*(_runs_at(outline, turn, grid) for turn in turns))))


def _runs_at(outline: Outline, turn: float, grid: Grid) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Within a polygon, its crossings of the rows' centre lines pair up."""
    column, row = grid.to_pixel(outline.x + turn, outline.y)
    next_row = np.clip(np.ceil(row - 0.5), 0, grid.height).astype(np.int64)
    start, step = ranges(np.abs(next_row[outline.following] - next_row))
    end = outline.following[start]
    line = np.minimum(next_row[start], next_row[end]) + step
    along = (line + 0.5 - row[start]) / (row[end] - row[start])
    crossing = column[start] + along * (column[end] - column[start])
    position = line * grid.width + np.clip(np.floor(crossing + 0.5), 0, grid.width).astype(np.int64)
    polygon = outline.polygon[start]
    order = np.lexsort((position, line, polygon))
    return position[order[::2]], position[order[1::2]], polygon[order[::2]]


def _union(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    filled = starts < ends
    starts, ends = np.sort(starts[filled]), np.sort(ends[filled])
    if not len(starts):
        return starts
    gap = starts[1:] > ends[:-1]
    return np.column_stack([starts[np.append(True, gap)], ends[np.append(gap, True)]]).ravel()
