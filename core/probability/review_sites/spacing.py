"""A least distance on the ground between pixel centres, in any CRS."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...errors import InputError
from ...geodata.bindings import osr
from ...geodata.crs import spatial_reference, transform_between
from ...geodata.grid import Grid
from ...scipy_parts import scipy_part

_SQUARE = 16  # pixels
# Room for the bend of a square's sides on the ground.
_SURELY = 0.99


def centres(grid: Grid, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A place is row x width + column."""
    row, column = np.divmod(places, grid.width)
    return grid.to_world(column + 0.5, row + 0.5)


@dataclass(frozen=True)
class GroundSpacing:
    """Measured straight through the ellipsoid, which holds at the poles and across the 180th meridian."""

    grid: Grid
    metres: float

    @property
    def reach(self) -> float:
        """The spacing as a straight line through the Earth."""
        diameter = 2 * spatial_reference(self.grid.crs).GetSemiMajor()
        return float(diameter * np.sin(min(self.metres / diameter, np.pi / 2)))

    def positions(self, places: np.ndarray) -> np.ndarray:
        positions = self._in_space(*centres(self.grid, places))
        if np.isnan(positions).any():
            raise InputError(
                "spacing_unmeasurable",
                "Some uncertain pixels lie off the Earth, so SPACING cannot be measured. Check the "
                "raster's CRS and nodata, or set SPACING to 0.",
            )
        return positions

    def is_clear(self, places: np.ndarray, sites: Any) -> np.ndarray:
        """Which places keep their distance from a k-d tree of the sites' positions."""
        if not len(places):
            return np.zeros(0, bool)
        # Converting coordinates is slow, so squares that lie wholly near one site are ruled out first.
        grid, reach = self.grid, self.reach
        row, column = np.divmod(places, grid.width)
        squares, square = np.unique(row // _SQUARE * grid.width + column // _SQUARE, return_inverse=True)
        top, left = np.divmod(squares, grid.width)
        columns, rows = np.array([left, left + 1, left, left + 1]), np.array([top, top, top + 1, top + 1])
        corners = self._in_space(*grid.to_world(columns * _SQUARE, rows * _SQUARE))
        nearest = sites.data[sites.query(np.nan_to_num(corners[0]))[1]]
        clear = ~(np.linalg.norm(corners - nearest, axis=-1) < _SURELY * reach).all(axis=0)[square]
        clear[clear] = sites.query(self.positions(places[clear]))[0] > reach
        return np.asarray(clear)

    def tree(self, places: np.ndarray) -> Any:
        return scipy_part("spatial").cKDTree(self.positions(places))

    def _in_space(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Metres from the Earth's centre, along a new last axis."""
        crs = spatial_reference(self.grid.crs)
        geographic = crs.CloneGeogCS()
        geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
        angles = (x, y) if crs.IsGeographic() else transform_between(x, y, crs, geographic)
        longitude, latitude = (angle * geographic.GetAngularUnits() for angle in angles)
        squash = (crs.GetSemiMinor() / crs.GetSemiMajor()) ** 2
        radius = crs.GetSemiMajor() / np.sqrt(1 - (1 - squash) * np.sin(latitude) ** 2)
        out, up = radius * np.cos(latitude), radius * squash * np.sin(latitude)
        return np.stack([out * np.cos(longitude), out * np.sin(longitude), up], axis=-1)
