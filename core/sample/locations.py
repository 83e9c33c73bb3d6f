"""Units from points, from a table's coordinate columns, or from the pixels inside polygons."""

from __future__ import annotations

import json
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geodata.grid import Grid
from ..geodata.lookup import Points
from ..geodata.vectors.footprint import Footprint
from ..geodata.vectors.shapes import Shapes
from ..limits import MAX_UNITS
from ..progress import Progress
from ..tables.table import Table
from .request import Places
from .units import Screening

_LONGITUDE = ("lon", "longitude", "long", "lng", "center_lon")
_LATITUDE = ("lat", "latitude", "center_lat")
_X = (*_LONGITUDE, "x", "xcoordinate", "xcoord", "point_x", "location_x", "easting")
_Y = (*_LATITUDE, "y", "ycoordinate", "ycoord", "point_y", "location_y", "northing")
_DEGREES = "EPSG:4326"


def locate(table: Table, places: Places, grid: Grid | None) -> Points | None:
    """A point for each row, or None if the table has no locations. `grid` is that of the map, if any."""
    if places.points is not None and not (places.x_field or places.y_field):
        return replace(places.points, crs=places.crs or places.points.crs)
    x_header = table.require(places.x_field, parameter="X_FIELD") if places.x_field else table.find(*_X)
    y_header = table.require(places.y_field, parameter="Y_FIELD") if places.y_field else table.find(*_Y)
    if x_header is None or y_header is None:
        return _earth_engine_points(table)
    points = Points(table.numbers(x_header), table.numbers(y_header), places.crs)
    return points if points.crs else replace(points, crs=_likely_crs(points, grid))


def _earth_engine_points(table: Table) -> Points | None:
    """Earth Engine exports each geometry as GeoJSON, in degrees. What is no point has no location."""

    def place(cell: object) -> tuple[float, float]:
        try:
            x, y = json.loads(str(cell))["coordinates"][:2]
            return float(x), float(y)
        except (ValueError, TypeError, KeyError):
            return np.nan, np.nan

    x, y = np.array([place(cell) for cell in table.columns.get(".geo", ())]).reshape(-1, 2).T
    return Points(x, y, _DEGREES) if np.isfinite(x).any() else None


def _likely_crs(points: Points, grid: Grid | None) -> str:
    """The map's own CRS, unless the map is projected and the numbers can be degrees."""
    if grid is not None and max(map(abs, grid.bounds)) <= 360:
        return grid.crs
    may_be_degrees = not (np.abs(np.concatenate([points.x, points.y])) > 180).any()
    return _DEGREES if may_be_degrees else grid.crs if grid else ""


def pixel_units(table: Table, polygons: Shapes, grid: Grid, progress: Progress) -> Screening:
    """A unit for each pixel centre in each polygon. A polygon with none gives one unit with no location."""
    positions, total = [], 0
    for wkb in polygons.wkb:
        progress.check()
        footprint = Footprint.of(replace(polygons, wkb=(wkb,) if wkb else ()), grid)
        total += footprint.pixels
        if total > MAX_UNITS:
            raise InputError(
                "too_many_polygon_pixels",
                "The polygons of '{table}' hold more than {limit:,} pixels, which is the limit. Draw a "
                "sample of points instead.",
                table=table.name,
                limit=MAX_UNITS,
            )
        positions.append(footprint.positions() if footprint.pixels else np.array([np.nan]))
    row, column = np.divmod(np.concatenate(positions), grid.width)
    rows = np.repeat(np.arange(len(positions)), [len(inside) for inside in positions])
    return Screening.of(table, Points(*grid.to_world(column + 0.5, row + 0.5), grid.crs), rows)
