"""The ground within a distance of geometries, in any CRS."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...progress import Progress
from ..bindings import osr
from ..crs import metres_per_unit, spatial_reference, transform
from ..gdal_calls import GdalError, checked
from ..grid import Grid
from .shapes import Shapes

_SEGMENTS_A_QUARTER = 16
# A buffer's round corners are chords, which would otherwise cut off ground that is within the distance.
_ROUND_UP = 1 / math.cos(math.pi / 4 / _SEGMENTS_A_QUARTER)


def half_diagonal_metres(grid: Grid) -> float:
    """No point of a pixel is further than this from its centre."""
    _, x_by_column, x_by_row, _, y_by_column, y_by_row = grid.transform
    diagonal = math.hypot(x_by_column, x_by_row, y_by_column, y_by_row)
    return diagonal / 2 * (metres_per_unit(spatial_reference(grid.crs)) if grid.crs else 1)


def surroundings(shapes: Shapes, metres: float, least_for_points: float, progress: Progress) -> Shapes:
    """Each part is buffered in its own UTM zone. Points and lines reach at least `least_for_points`
    metres.
    """
    parts = [geometry for _, geometry in shapes.geometries()]
    corners = np.array([part.GetEnvelope() for part in parts]).reshape(-1, 4)
    centres = corners[:, :2].mean(axis=1), corners[:, 2:].mean(axis=1)
    zones = (transform(*centres, shapes.crs, "EPSG:4326")[0] + 180) // 6 % 60 + 1
    conversions: dict[float, list[osr.CoordinateTransformation]] = {}
    buffers = []
    for part, zone in zip(parts, zones.tolist()):
        progress.check()
        reach = metres if part.GetDimension() == 2 else max(metres, least_for_points)
        if not reach or not shapes.crs:
            buffers.append(part.Buffer(reach * _ROUND_UP, _SEGMENTS_A_QUARTER) if reach else part)
            continue
        try:
            if zone not in conversions:
                own, utm = spatial_reference(shapes.crs), spatial_reference(f"EPSG:{32600 + int(zone)}")
                conversions[zone] = [osr.CoordinateTransformation(*pair) for pair in ((own, utm), (utm, own))]
            checked(part.Transform, conversions[zone][0])
            buffers.append(checked(part.Buffer, reach * _ROUND_UP, _SEGMENTS_A_QUARTER))
            checked(buffers[-1].Transform, conversions[zone][1])
        except (GdalError, ValueError) as error:
            raise InputError(
                "distance_unmeasurable",
                "Distances cannot be measured round '{name}'. Check that its CRS is right.",
                name=shapes.name,
            ) from error
    return replace(shapes, wkb=tuple(bytes(buffer.ExportToWkb()) for buffer in buffers))
