"""Pixels and hectares of each class of a map."""

from __future__ import annotations

from ...geodata.counting.census import take_census
from ...geodata.counting.class_areas import ClassAreas
from ...geodata.counting.map_classes import areas_of, strata_of
from ...geodata.raster import Raster
from ...geodata.source import RasterSource
from ...legend import Legend, ordered
from ...progress import SILENT, Progress


def class_areas(
    source: RasterSource, legend: Legend | None = None, progress: Progress = SILENT
) -> ClassAreas:
    """Classes are merged by the legend's groups. Those that only the legend has get 0 pixels."""
    census = take_census(Raster.open(source), progress)
    strata = strata_of(census, legend)
    merged = strata.legend.merged()
    groups = strata.regrouped([strata.legend.group(key) for key in strata.keys])
    return areas_of(census, groups, merged.completed(ordered([*groups.keys, *merged.declared])))
