"""Places that have two x coordinates a full turn apart, such as 175 and -185 degrees east."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..errors import InputError
from .crs import is_geographic, spatial_reference, transform
from .grid import Grid


@lru_cache(maxsize=16)
def full_turn(crs: str) -> float:
    """How far x runs round the globe, in degrees or a cylindrical projection such as Mercator. Else 0."""
    if is_geographic(crs):
        return float(round(2 * np.pi / spatial_reference(crs).GetAngularUnits(), 6))
    if not crs or not (reference := spatial_reference(crs)).IsProjected():
        return 0
    longitude, latitude = np.meshgrid(np.arange(-175.0, 180, 30), [0.0, 45.0])
    try:
        x, _ = transform(longitude, latitude, reference.CloneGeogCS().ExportToWkt(), crs)
    except InputError:
        return 0
    # On a cylinder all steps are equal, but for the one in each row that may cross its seam.
    steps = np.sort(np.diff(x))[:, 1:]
    return float(12 * steps.mean()) if np.allclose(steps, steps[0, 0], rtol=1e-9) else 0


def wrapped(x: np.ndarray, west: float, east: float, crs: str) -> np.ndarray:
    """Coordinates beyond west and east are moved by a turn, if that brings them nearer."""
    turn, away = full_turn(crs), x - (west + east) / 2
    return np.where(np.abs(away) > max(east - west, turn) / 2, x - np.sign(away) * turn, x)


def unbroken(x: np.ndarray, following: np.ndarray, polygon: np.ndarray, crs: str) -> np.ndarray:
    """The vertices of polygons that reprojection has torn at the date line, put back on one side of it."""
    if not (turn := full_turn(crs)):
        return x
    torn = np.isin(polygon, polygon[np.abs(x[following] - x) > turn / 2])
    turns = np.cumsum(np.rint(np.diff(x, prepend=x[:1]) / turn))
    return np.asarray(x - torn * turn * (turns - turns[np.searchsorted(polygon, polygon)]))


def passes_date_line(grid: Grid) -> bool:
    """As with longitudes from 0 to 360. Many world maps overshoot by a pixel, which does not count."""
    (west, _, east, _), turn = grid.bounds, full_turn(grid.crs)
    return turn / 2 + 1.5 * abs(grid.transform[1]) < max(east, -west) < 1.5 * turn
