"""The true area of a grid's cells, with no resampling."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from .bindings import osr
from .counting.class_areas import ELLIPSOID, NO_CRS, PLANAR, AreaBasis
from .crs import metres_per_unit, spatial_reference, transform_between
from .grid import Grid, Window

M2_PER_HA = 10_000
_TOLERATED_DISTORTION = 0.005
_PROBE_METRES = 50
_SQUARE_SIDES = (32, 16, 8)
_TOLERATED_IN_A_SQUARE = 1e-4


@dataclass(frozen=True)
class CellAreas:
    """Square metres at a lattice of cells, interpolated between them. With no CRS each cell counts 1."""

    basis: AreaBasis
    rows: np.ndarray
    columns: np.ndarray
    lattice: np.ndarray
    square: int = 1  # all cells in a square with this side have the area at its centre

    @property
    def equal(self) -> bool:
        return self.basis.method != ELLIPSOID

    @property
    def largest(self) -> float:
        return float(self.lattice.max())

    def largest_by_row(self, height: int) -> np.ndarray:
        return np.interp(np.arange(height), self.rows, self.lattice.max(axis=1))

    def at(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        above, below, down = _neighbours(self.rows, self._centres(rows))
        left, right, across = _neighbours(self.columns, self._centres(columns))
        upper = _blend(self.lattice[above, left], self.lattice[above, right], across)
        return _blend(upper, _blend(self.lattice[below, left], self.lattice[below, right], across), down)

    def of(self, window: Window) -> np.ndarray:
        """An array of the window's shape, or a single column where the area changes only by row."""
        return self.crossing(window.rows, window.columns)

    def of_squares(self, window: Window) -> np.ndarray:
        """One cell's area for each square that the window touches."""
        return self.crossing(
            *(np.unique(line - line % self.square) for line in (window.rows, window.columns))
        )

    def crossing(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        above, below, down = _neighbours(self.rows, self._centres(rows))
        by_row = _blend(self.lattice[above], self.lattice[below], down[:, None])
        if len(self.columns) == 1:
            return by_row
        left, right, across = _neighbours(self.columns, self._centres(columns))
        areas = np.diff(by_row, axis=1, append=0).take(left, axis=1)
        areas *= across * (right > left)
        areas += by_row.take(left, axis=1)
        return areas

    def _centres(self, positions: np.ndarray) -> np.ndarray:
        return positions if self.square == 1 else positions - positions % self.square + (self.square - 1) / 2


def cell_areas(grid: Grid) -> CellAreas:
    first = np.zeros(1)
    crs = spatial_reference(grid.crs) if grid.crs else None
    if crs is None or not (crs.IsGeographic() or crs.IsProjected()):
        return CellAreas(AreaBasis(NO_CRS), first, first, np.ones((1, 1)))
    on_ellipsoid = AreaBasis(ELLIPSOID, crs.GetName())
    if crs.IsGeographic() and not grid.rotated:
        return CellAreas(on_ellipsoid, np.arange(grid.height), first, _between_parallels(grid, crs)[:, None])

    probe = _measured(grid, crs, _spread(grid.height, 9), _spread(grid.width, 9))
    planar = grid.cell_area * crs.GetLinearUnits() ** 2
    if crs.IsProjected() and np.abs(planar / probe - 1).max() < _TOLERATED_DISTORTION:
        return CellAreas(AreaBasis(PLANAR, crs.GetName(), planar), first, first, np.full((1, 1), planar))
    if np.allclose(probe, probe[:, :1], rtol=1e-7, atol=0):
        rows = _spread(grid.height, 4097)
        return CellAreas(on_ellipsoid, rows, first, _measured(grid, crs, rows, first))
    rows, columns = _spread(grid.height, 65), _spread(grid.width, 65)
    lattice = _measured(grid, crs, rows, columns)
    return CellAreas(on_ellipsoid, rows, columns, lattice, _square_side(rows, columns, lattice))


def _square_side(rows: np.ndarray, columns: np.ndarray, lattice: np.ndarray) -> int:
    """Pixels that share an area are counted several times as fast."""
    change_per_pixel = sum(
        np.abs(np.diff(np.log(lattice), axis=axis)).max() / nodes[1] if len(nodes) > 1 else np.inf
        for axis, nodes in enumerate((rows, columns))
    )
    return next((side for side in _SQUARE_SIDES if change_per_pixel * side / 2 < _TOLERATED_IN_A_SQUARE), 1)


def _spread(length: int, count: int) -> np.ndarray:
    return np.linspace(0, length - 1, min(count, length))


def _neighbours(nodes: np.ndarray, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For evenly spaced nodes from 0: the node before, the node after, and how far between them."""
    place = np.minimum(positions * ((len(nodes) - 1) / max(nodes[-1], 1)), len(nodes) - 1)
    before = place.astype(np.intp)
    return before, np.minimum(before + 1, len(nodes) - 1), place - before


def _blend(start: np.ndarray, end: np.ndarray, share: np.ndarray) -> np.ndarray:
    return start + (end - start) * share


def _zone_area(latitude: np.ndarray, crs: osr.SpatialReference) -> np.ndarray:
    """Square metres between the equator and a latitude, for one radian of longitude."""
    major, minor = crs.GetSemiMajor(), crs.GetSemiMinor()
    eccentricity, sine = np.sqrt(1 - (minor / major) ** 2), np.sin(latitude)
    if eccentricity < 1e-8:
        return major**2 * sine
    flattened = eccentricity * sine
    return minor**2 / 2 * (sine / (1 - flattened**2) + np.arctanh(flattened) / eccentricity)


def _between_parallels(grid: Grid, crs: osr.SpatialReference) -> np.ndarray:
    radians = crs.GetAngularUnits()
    edges = (grid.transform[3] + grid.transform[5] * np.arange(grid.height + 1)) * radians
    if np.abs(edges[1:] + edges[:-1]).max() / 2 > np.pi / 2 + 1e-6:
        raise _off_the_earth(crs)
    zones = _zone_area(np.clip(edges, -np.pi / 2, np.pi / 2), crs)
    return np.abs(np.diff(zones) * grid.transform[1] * radians)


def _measured(grid: Grid, crs: osr.SpatialReference, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Lay a small cross on each cell's centre and measure it on the sphere of equal area."""
    x, y = grid.to_world(columns[None, :] + 0.5, rows[:, None] + 0.5)
    arm = _PROBE_METRES / metres_per_unit(crs)
    geographic = crs.CloneGeogCS()
    geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    ends = np.stack([x + arm, x - arm, x, x]), np.stack([y, y, y + arm, y - arm])
    longitude, latitude = (
        part * geographic.GetAngularUnits() for part in transform_between(*ends, crs, geographic)
    )
    radius_square = _zone_area(np.array(np.pi / 2), crs)
    up = _zone_area(latitude, crs) / radius_square
    out = np.sqrt(np.maximum(1 - up**2, 0))
    east, west, north, south = np.stack([out * np.cos(longitude), out * np.sin(longitude), up], axis=-1)
    cross = np.linalg.norm(np.cross(east - west, north - south), axis=-1)
    areas = cross * radius_square * grid.cell_area / (2 * arm) ** 2
    # The corners of a world map lie off the globe. They hold no data, but interpolation needs a value.
    on_earth = areas > 0
    if not on_earth.any():
        raise _off_the_earth(crs)
    return np.where(on_earth, areas, np.median(areas[on_earth]))


def _off_the_earth(crs: osr.SpatialReference) -> InputError:
    return InputError(
        "coordinates_unlike_crs",
        "The raster's coordinates do not fit its CRS, {crs}: they lie off the Earth. Assign the right CRS.",
        crs=crs.GetName(),
    )
