"""The pixels whose centres lie inside polygons.

They are found once, as runs along rows. Rasterizing for each window would instead visit every vertex
for every row of every window, which dominates the job when a border is detailed.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from osgeo import ogr

from .crs import needs_transform, transform
from .grid import Grid, Window

# Edges are split before reprojection, so that a long straight border keeps its course.
_PIECES_ACROSS_A_POLYGON = 200


@dataclass(frozen=True)
class Shapes:
    """Geometries as WKB."""

    wkb: tuple[bytes, ...]
    crs: str
    name: str = ""


@dataclass(frozen=True)
class Footprint:
    """`edges` holds the start and end of each run in turn, as positions in the grid read row by row."""

    width: int
    edges: np.ndarray

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid) -> Footprint:
        reproject = needs_transform(shapes.crs, grid.crs)
        polygons = [
            rings for wkb in shapes.wkb for rings in _polygons(ogr.CreateGeometryFromWkb(wkb), reproject)
        ]
        rings = [ring for polygon in polygons for ring in polygon]
        if not rings:
            return cls(grid.width, np.zeros(0, np.int64))
        x, y = np.concatenate(rings).T
        column, row = grid.to_pixel(*transform(x, y, shapes.crs, grid.crs))
        lengths = [len(ring) for ring in rings]
        ring_of = np.repeat(np.arange(len(rings)), lengths)
        polygon_of = np.repeat(np.arange(len(polygons)), [len(polygon) for polygon in polygons])[ring_of]
        placed = np.isfinite(column + row)
        runs = _runs(column[placed], row[placed], ring_of[placed], polygon_of[placed], grid)
        return cls(grid.width, _union(*runs))

    @property
    def pixels(self) -> int:
        return int((self.edges[1::2] - self.edges[::2]).sum())

    def positions(self) -> np.ndarray:
        run, step = _ranges(self.edges[1::2] - self.edges[::2])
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
        row, step = _ranges(crossings + 1)
        edge = first[row] + step
        begins = (
            np.where(step == 0, 0, self.edges[np.maximum(edge - 1, 0)] - starts[row]) + row * window.width
        )
        return np.repeat(edge % 2 == 1, np.diff(begins, append=window.pixels)).reshape(-1, window.width)


def _polygons(geometry: ogr.Geometry, densify: bool) -> Iterator[list[np.ndarray]]:
    if geometry.IsEmpty():
        return
    if geometry.HasCurveGeometry():
        geometry = geometry.GetLinearGeometry()
    if ogr.GT_Flatten(geometry.GetGeometryType()) != ogr.wkbPolygon:
        for part in geometry:
            yield from _polygons(part, densify)
        return
    west, east, south, north = geometry.GetEnvelope()
    if densify and east > west:
        geometry.Segmentize(max(east - west, north - south) / _PIECES_ACROSS_A_POLYGON)
    yield [np.array(ring.GetPoints(2)) for ring in geometry if ring.GetPointCount()]


def _ranges(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For ranges of these lengths laid end to end: each element's range, and its place in it."""
    owner = np.repeat(np.arange(len(lengths)), lengths)
    return owner, np.arange(len(owner)) - (np.cumsum(lengths) - lengths)[owner]


def _runs(
    column: np.ndarray, row: np.ndarray, ring: np.ndarray, polygon: np.ndarray, grid: Grid
) -> tuple[np.ndarray, np.ndarray]:
    """Cross each edge with the rows' centre lines. Within a polygon, crossings pair up into runs."""
    following = np.arange(1, len(ring) + 1)
    following[np.flatnonzero(np.diff(ring, append=-1))] = np.flatnonzero(np.diff(ring, prepend=-1))
    next_row = np.clip(np.ceil(row - 0.5), 0, grid.height).astype(np.int64)
    start, step = _ranges(np.abs(next_row[following] - next_row))
    end = following[start]
    line = np.minimum(next_row[start], next_row[end]) + step
    crossing = column[start] + (line + 0.5 - row[start]) * (column[end] - column[start]) / (
        row[end] - row[start]
    )
    position = line * grid.width + np.clip(np.floor(crossing + 0.5), 0, grid.width).astype(np.int64)
    position = position[np.lexsort((position, line, polygon[start]))]
    return position[::2], position[1::2]


def _union(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    filled = starts < ends
    starts, ends = np.sort(starts[filled]), np.sort(ends[filled])
    if not len(starts):
        return starts
    gap = starts[1:] > ends[:-1]
    return np.column_stack([starts[np.append(True, gap)], ends[np.append(gap, True)]]).ravel()
