"""A systematic sample: a regular lattice of pixels with a random start."""

from __future__ import annotations

import math

import numpy as np

from ...errors import DesignError
from ...geodata.counting.census import Census
from ...geodata.lookup import Points, look_up
from ...progress import Progress
from ...survey.randomness import Stream
from .random_pixels import Drawn

_MOST_NODES = 10_000_000


def draw_systematic(census: Census, most_units: int, seed: int, progress: Progress) -> tuple[Drawn, float]:
    """The units, and the area that each stands for.

    The spacing is the closest in whole pixels that is expected to fit. Where the start then puts too many
    nodes on the map, the excess is dropped at random, which keeps all chances equal.
    """
    grid, cells = census.raster.grid, census.cells
    across, down = _steps(float(census.area.sum()) / cells.largest / most_units, grid.aspect)
    start_across, start_down = Stream(seed, "start").uniform(2)
    columns = np.arange(int(start_across * across), grid.width, across)
    # Rows are spaced by area, so that they thin out where cells shrink towards a pole.
    row_area = cells.largest_by_row(grid.height)
    reached = np.cumsum(row_area / cells.largest)
    rows = np.searchsorted(reached, np.arange(start_down * down, reached[-1], down), side="right")
    if len(rows) * len(columns) > _MOST_NODES:
        raise DesignError(
            "too_empty_for_lattice",
            "The map is too empty for a systematic sample of this size. Clip it, or set DESIGN to simple.",
        )
    rows, columns = (axis.ravel() for axis in np.meshgrid(rows, columns, indexing="ij"))
    found = look_up(census.raster, Points(*grid.to_world(columns + 0.5, rows + 0.5), grid.crs), progress)
    thinning = Stream(seed, "thinning")
    nodes = np.flatnonzero(
        found.found & (thinning.uniform(len(rows)) < cells.at(rows, columns) / row_area[rows])
    )
    if not len(nodes):
        raise DesignError(
            "lattice_misses_map",
            "No point of the grid fell on the map. Raise SIZE, or set DESIGN to simple.",
        )
    kept = nodes[np.sort(thinning.permutation(len(nodes))[:most_units])]
    drawn = Drawn(np.searchsorted(census.codes, found.code[kept]), rows[kept], columns[kept])
    return drawn, across * down * cells.largest * len(nodes) / len(kept)


def _steps(pixels_per_node: float, aspect: float) -> tuple[int, int]:
    """Columns and rows between nodes, nearly square on the ground."""
    square = math.sqrt(pixels_per_node / aspect)
    choices = {max(math.floor(square), 1), math.ceil(square)}
    steps = [(across, max(math.ceil(pixels_per_node / across - 1e-9), 1)) for across in sorted(choices)]
    return min(steps, key=math.prod)
