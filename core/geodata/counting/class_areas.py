"""How much of a map each class takes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...legend import Legend
from ...messages import Problem, tr

# How the area of a pixel was found.
PLANAR = "planar"
ELLIPSOID = "ellipsoid"
NO_CRS = "no_crs"

# Why a pixel is left out, by JSON key.
PIXEL_EXCLUSIONS = {
    "nodata": tr("No data"),
    "ignored": tr("Value to ignore"),
    "near_training": tr("In or near training data"),
    "outside_mask": tr("Outside the mask"),
}


@dataclass(frozen=True)
class AreaBasis:
    method: str
    crs_name: str = ""
    cell_m2: float | None = None  # where all cells count the same


@dataclass(frozen=True)
class ClassAreas:
    map_name: str
    legend: Legend
    pixels: Mapping[str, int]
    area_ha: Mapping[str, float] | None
    basis: AreaBasis
    excluded: Mapping[str, int]  # key of PIXEL_EXCLUSIONS: pixels
    warnings: tuple[Problem, ...] = ()

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self.pixels)

    @property
    def total_pixels(self) -> int:
        return sum(self.pixels.values())

    @property
    def total_ha(self) -> float | None:
        return None if self.area_ha is None else sum(self.area_ha.values())

    @property
    def shares(self) -> dict[str, float]:
        sizes: Mapping[str, float] = self.area_ha or self.pixels
        total = sum(sizes.values())
        return {key: size / total for key, size in sizes.items()}


def no_crs(name: str) -> Problem:
    return Problem(
        "no_crs",
        "The map '{name}' has no CRS, so there are pixels and shares but no hectares. Assign its CRS.",
        name=name,
    )
