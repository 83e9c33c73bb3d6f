"""The pixels whose centres lie inside polygons.

They are found once, as runs along rows. Rasterizing for each window would instead visit every vertex
for every row of every window, which dominates the job when a border is detailed.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .grid import Grid, Window
from .shapes import Outline, Shapes, ranges


@dataclass(frozen=True)
class Footprint:
    """`edges` holds the start and end of each run in turn, as positions in the grid read row by row."""

    width: int
    edges: np.ndarray

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid) -> Footprint:
        outline = Outline.of(shapes, grid.crs)
        return cls(grid.width, _union(*_runs(outline, grid)))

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
        starts = window.rows * self.width + window.column
        first = np.searchsorted(self.edges, starts, side="right")
        crossings = np.searchsorted(self.edges, starts + window.width, side="left") - first
        starts_inside = first % 2 == 1
        if not crossings.any() and starts_inside.all() == starts_inside.any():
            return bool(starts_inside[0])
        row, step = ranges(crossings + 1)
        edge = first[row] + step
        begins = (
            np.where(step == 0, 0, self.edges[np.maximum(edge - 1, 0)] - starts[row]) + row * window.width
        )
        return np.repeat(edge % 2 == 1, np.diff(begins, append=window.pixels)).reshape(-1, window.width)


def _runs(outline: Outline, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Cross each edge with the rows' centre lines. Within a polygon, crossings pair up into runs."""
    column, row = grid.to_pixel(outline.x, outline.y)
    next_row = np.clip(np.ceil(row - 0.5), 0, grid.height).astype(np.int64)
    start, step = ranges(np.abs(next_row[outline.following] - next_row))
    end = outline.following[start]
    line = np.minimum(next_row[start], next_row[end]) + step
    along = (line + 0.5 - row[start]) / (row[end] - row[start])
    crossing = column[start] + along * (column[end] - column[start])
    position = line * grid.width + np.clip(np.floor(crossing + 0.5), 0, grid.width).astype(np.int64)
    position = position[np.lexsort((position, line, outline.polygon[start]))]
    return position[::2], position[1::2]


def _union(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    filled = starts < ends
    starts, ends = np.sort(starts[filled]), np.sort(ends[filled])
    if not len(starts):
        return starts
    gap = starts[1:] > ends[:-1]
    return np.column_stack([starts[np.append(True, gap)], ends[np.append(gap, True)]]).ravel()
