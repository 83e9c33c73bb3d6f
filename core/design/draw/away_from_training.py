"""A map's census without the pixels that are in or near training data."""

from __future__ import annotations

import collections
from dataclasses import replace

from ...errors import DesignError
from ...geodata.cell_area import M2_PER_HA
from ...geodata.counting.census import Census, take_census
from ...geodata.counting.class_areas import NO_CRS
from ...geodata.raster import Raster
from ...geodata.vectors.buffer import half_diagonal_metres, surroundings
from ...geodata.vectors.footprint import Footprint
from ...geodata.vectors.shapes import Shapes
from ...progress import Progress
from ...sample.fields import Uncovered


def census_away_from(
    raster: Raster, training: Shapes, metres: float, progress: Progress, in_squares: bool
) -> tuple[Census, Uncovered]:
    grid = raster.grid
    near = Footprint.of(surroundings(training, metres, half_diagonal_metres(grid), progress), grid)
    study_area = raster.footprint or Footprint.whole(grid)
    near, rest = study_area.split(near)
    if not near.pixels:
        raise DesignError(
            "training_misses_map",
            "TRAINING touches no pixel of the study area. Check its CRS, or leave it empty if it lies "
            "elsewhere.",
        )
    lost = take_census(replace(raster, footprint=near), progress.part(0, 0.3), may_be_empty=True)
    census = take_census(
        replace(raster, footprint=rest),
        progress.part(0.3, 1),
        keep_pieces=True,
        may_be_empty=True,
        in_squares=in_squares,
    )
    if not len(census.codes):
        raise DesignError(
            "all_near_training",
            "No pixel of the map is far enough from the training data. Lower TRAINING_DISTANCE.",
        )
    excluded = collections.Counter(census.excluded) + collections.Counter(lost.excluded)
    excluded["outside_mask"] = grid.width * grid.height - study_area.pixels
    excluded["near_training"] = int(lost.pixels.sum())
    area = float(lost.area.sum())
    uncovered = Uncovered(
        share=area / (area + float(census.area.sum())),
        area_ha=None if census.cells.basis.method == NO_CRS else area / M2_PER_HA,
        pixels=dict(zip(lost.keys, lost.pixels.tolist())),
    )
    return replace(census, excluded=dict(+excluded)), uncovered
