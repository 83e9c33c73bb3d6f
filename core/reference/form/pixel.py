"""The pixel that a unit stands for, which a form outlines."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.crs import metres_per_unit, spatial_reference
from ...geodata.grid import Grid
from ...geodata.lookup import Points
from ...sample import fields
from ...tables.table import Table

_PROBE_METRES = 200


@dataclass(frozen=True)
class Pixel:
    """The pixel that a point stands for, in the points' CRS."""

    transform: tuple[float, ...]  # GDAL's six coefficients
    metres: float  # roughly its side
    on_grid: bool  # if not, the origin is unknown and each point is taken for a centre


def pixel_of_sample(table: Table, points: Points) -> Pixel | None:
    """A square in the CRS's own unit, of the area that the strata's hectares and pixels imply."""
    area, pixels = table.find(fields.STRATUM_AREA), table.find(fields.STRATUM_PIXELS)
    if not (area and pixels and points.crs):
        return None
    square_metres = table.numbers(area) * M2_PER_HA / table.numbers(pixels)
    known = np.isfinite(square_metres + points.x + points.y) & (square_metres > 0)
    if not known.any():
        return None
    # A square of the CRS covers more ground in some places than in others.
    x, y = points.x[known], points.y[known]
    unit = metres_per_unit(spatial_reference(points.crs))
    step = _PROBE_METRES / unit
    rows, columns = (y.max() - y) // step, (x - x.min()) // step
    probe = Grid(
        int(columns.max()) + 1, int(rows.max()) + 1, (x.min(), step, 0, y.max(), 0, -step), points.crs
    )
    side = float(step * np.sqrt(np.mean(square_metres[known] / cell_areas(probe).at(rows, columns))))
    return Pixel((0, side, 0, 0, 0, -side), side * unit, on_grid=False)


def pixel_of_grid(grid: Grid) -> Pixel:
    unit = metres_per_unit(spatial_reference(grid.crs)) if grid.crs else 1
    return Pixel(grid.transform, float(np.sqrt(grid.cell_area)) * unit, on_grid=True)
