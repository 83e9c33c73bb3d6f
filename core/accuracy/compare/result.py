"""A map against a full reference: how it was laid over it, and which pixels took no part."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...geodata.counting.class_areas import AreaBasis
from ...legend import Legend
from ...messages import tr
from ..result import MapAccuracy

# How the two sides were brought onto one grid.
SAME_GRID = "same_grid"
SHIFTED = "shifted"  # the cells coincide, but the extents differ
RESAMPLED = "resampled"
REPROJECTED = "reprojected"
POLYGONS = "polygons"

# The values of the agreement raster. 0 is nodata.
AGREE, DISAGREE, MAP_ONLY, REFERENCE_ONLY = 1, 2, 3, 4
AGREEMENT_NAMES = {
    AGREE: tr("Map and reference agree"),
    DISAGREE: tr("Map and reference disagree"),
    MAP_ONLY: tr("Valid in the map only"),
    REFERENCE_ONLY: tr("Valid in the reference only"),
}
# They differ in lightness as well as hue, for colour blindness and for print.
AGREEMENT_COLORS = {AGREE: "#9ecae9", DISAGREE: "#d55e00", MAP_ONLY: "#e4e4e4", REFERENCE_ONLY: "#4d4d4d"}

# Why a pixel is left out, by JSON key.
MAP_ONLY_REASONS = {
    "reference_nodata": tr("The reference has no data"),
    "outside_polygons": tr("In no labelled polygon"),
    "reference_ignored": tr("Reference class to ignore"),
    "overlapping_polygons": tr("In polygons of different classes"),
    "beyond_reference": tr("Beyond the reference's extent"),
}
REFERENCE_ONLY_REASONS = {
    "map_nodata": tr("The map has no data or does not reach"),
    "map_ignored": tr("Map value to ignore"),
}
OTHER_REASONS = {"neither": tr("No data or ignored on both sides"), "outside_mask": tr("Outside the mask")}


@dataclass(frozen=True)
class GridSummary:
    name: str
    crs_name: str  # empty if it has none
    size: tuple[int, int]  # columns and rows
    cell: tuple[float, float]  # width and height, in the CRS's own unit


@dataclass(frozen=True)
class MapComparison(MapAccuracy):
    """A census: its matrix counts pixels, and has no sampling errors."""

    reference_name: str
    alignment: str
    map_grid: GridSummary
    reference_grid: GridSummary | None  # None for polygons
    polygons: int | None  # that have a class and hold a pixel centre
    basis: AreaBasis
    excluded: Mapping[str, int]  # pixels by reason
    excluded_ha: Mapping[str, float] | None  # by reason, but not outside the mask
    map_classes: Mapping[str, str]  # each code found: the class that it counts as
    reference_classes: Mapping[str, str]
    map_legend: Legend  # of the codes, before they were joined
    reference_legend: Legend
    overview: np.ndarray  # the agreement raster's values at evenly spaced pixels

    @property
    def joined_by_code(self) -> bool:
        sides = (self.map_classes, self.reference_classes)
        return all(code == key for side in sides for code, key in side.items())

    @property
    def map_only_pixels(self) -> int:
        return sum(self.excluded.get(reason, 0) for reason in MAP_ONLY_REASONS)

    @property
    def reference_only_pixels(self) -> int:
        return sum(self.excluded.get(reason, 0) for reason in REFERENCE_ONLY_REASONS)


ALIGNMENTS = {
    SAME_GRID: tr("The map and the reference share one grid, so nothing was resampled."),
    SHIFTED: tr(
        "The cells of the map and the reference coincide but their extents differ, so they were compared "
        "where they overlap, with no resampling."
    ),
    RESAMPLED: tr(
        "The grids differ, so the map was read on the reference's grid by nearest neighbour: each reference "
        "pixel was compared with the map pixel under its centre."
    ),
    REPROJECTED: tr(
        "The coordinate systems differ, so the map was read on the reference's grid by nearest neighbour: "
        "each reference pixel was compared with the map pixel under its centre."
    ),
    POLYGONS: tr(
        "The polygons were laid on the map's grid: each pixel took the class of the polygon that holds its "
        "centre."
    ),
}
