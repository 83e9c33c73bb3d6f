"""Vector geometries, and their polygons' edges as arrays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..bindings import ogr
from ..crs import metres_per_unit, needs_transform, spatial_reference, transform
from ..date_line import unbroken, wrapped

# Edges are split before reprojection, so that a long straight border keeps its course.
_LONGEST_EDGE_METRES = 1000
_CROSSINGS_AT_ONCE = 2_000_000
_EQUAL_AREA_CRS = "EPSG:6933"


@dataclass(frozen=True)
class Shapes:
    """Geometries as WKB. A feature with no geometry has empty bytes."""

    wkb: tuple[bytes, ...]
    crs: str
    name: str = ""

    def geometries(self) -> Iterator[tuple[int, ogr.Geometry]]:
        """Each single part, with the position of the shape that it belongs to."""
        for position, wkb in enumerate(self.wkb):
            if wkb:
                yield from ((position, part) for part in _parts(ogr.CreateGeometryFromWkb(wkb)))

    def area_m2(self) -> float:
        """Of the polygons, on the ellipsoid."""
        outline = Outline.of(self, spatial_reference(_EQUAL_AREA_CRS).ExportToWkt())
        x, y, following = outline.x, outline.y, outline.following
        ends = following <= np.arange(len(x))
        rings = np.abs(np.bincount(np.cumsum(ends) - ends, (x - x[following]) * (y + y[following]))) / 2
        outer = np.diff(outline.polygon[ends], prepend=-1) != 0
        return float(rings[outer].sum() - rings[~outer].sum())

    def collected(self, groups: Iterable[Iterable[int]]) -> Shapes:
        """One multipolygon for each group of positions."""
        collections = []
        for group in groups:
            collection = ogr.Geometry(ogr.wkbMultiPolygon)
            for _, part in replace(self, wkb=tuple(self.wkb[position] for position in group)).geometries():
                part.FlattenTo2D()
                collection.AddGeometry(part)
            collections.append(bytes(collection.ExportToWkb()))
        return replace(self, wkb=tuple(collections))


@dataclass(frozen=True)
class Outline:
    """The vertices of all rings. An edge runs from each to the one that is `following` it."""

    x: np.ndarray
    y: np.ndarray
    following: np.ndarray
    polygon: np.ndarray
    shape_of_polygon: np.ndarray
    crs: str

    @classmethod
    def of(cls, shapes: Shapes, crs: str) -> Outline:
        longest_edge = 0.0
        if needs_transform(shapes.crs, crs):
            longest_edge = _LONGEST_EDGE_METRES / metres_per_unit(spatial_reference(shapes.crs))
        rings, polygon_of_ring = [np.zeros((0, 2))], [0]
        owners: list[int] = []
        for position, geometry in shapes.geometries():
            if geometry.GetDimension() == 2:
                found = _rings(geometry, longest_edge)
                rings += found
                polygon_of_ring += [len(owners)] * len(found)
                owners.append(position)
        x, y = np.concatenate(rings).T
        x, y = transform(x, y, shapes.crs, crs)
        placed = np.isfinite(x + y)
        ring = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])[placed]
        following = np.arange(1, len(ring) + 1)
        following[np.flatnonzero(np.diff(ring, append=-1))] = np.flatnonzero(np.diff(ring, prepend=-1))
        x, polygon = x[placed], np.array(polygon_of_ring, np.int64)[ring]
        x = unbroken(x, following, polygon, crs) if longest_edge else x
        return cls(x, y[placed], following, polygon, np.array(owners, np.intp), crs)

    def containing(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pairs of a point and a shape that holds it. A point on a shared border is in just one."""
        if len(self.x):
            x = wrapped(x, self.x.min(), self.x.max(), self.crs)
        by_height = np.argsort(y)
        level = np.searchsorted(y[by_height], self.y)
        lowest = np.minimum(level, level[self.following])
        spans = np.abs(level - level[self.following])
        cuts = np.flatnonzero(np.diff(np.cumsum(spans) // _CROSSINGS_AT_ONCE)) + 1
        inside = np.zeros(0, np.int64)
        for edges in np.split(np.arange(len(spans)), cuts):
            edge, step = ranges(spans[edges])
            start = edges[edge]
            end, point = self.following[start], by_height[lowest[start] + step]
            along = (y[point] - self.y[start]) / (self.y[end] - self.y[start])
            crossed = x[point] < self.x[start] + along * (self.x[end] - self.x[start])
            pairs, crossings = np.unique((self.polygon[start] * len(x) + point)[crossed], return_counts=True)
            inside = np.setxor1d(inside, pairs[crossings % 2 == 1], assume_unique=True)
        return inside % len(x), self.shape_of_polygon[inside // len(x)]


def ranges(lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For ranges of these lengths laid end to end: each element's range, and its place in it."""
    owner = np.repeat(np.arange(len(lengths), dtype=np.int64), lengths)
    return owner, np.arange(len(owner)) - (np.cumsum(lengths) - lengths)[owner]


def _parts(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    if geometry.IsEmpty():
        return
    if geometry.HasCurveGeometry():
        geometry = geometry.GetLinearGeometry()
    if ogr.GT_IsSubClassOf(ogr.GT_Flatten(geometry.GetGeometryType()), ogr.wkbGeometryCollection):
        for part in geometry:
            yield from _parts(part.Clone())
    else:
        yield geometry


def _rings(polygon: ogr.Geometry, longest_edge: float) -> list[np.ndarray]:
    if longest_edge:
        # The second bound is for coordinates that are not in the unit that their CRS says.
        west, east, south, north = polygon.GetEnvelope()
        polygon.Segmentize(max(longest_edge, (east - west) / 10_000, (north - south) / 10_000))
    return [np.array(ring.GetPoints(2)) for ring in polygon if ring.GetPointCount()]
