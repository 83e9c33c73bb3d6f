"""How sure a classifier is, over a whole raster."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...geodata.counting.class_areas import NO_CRS, PIXEL_EXCLUSIONS, AreaBasis, ClassAreas
from ...legend import Legend
from ...messages import ENGLISH, Language, Message, Problem, tr

# Dark to light, and unlike the colours that classes get.
ZONE_COLORS = ("#51127c", "#e75263", "#fde2a3")
HISTOGRAM_BINS = 20

PROBABILITY_EXCLUSIONS = {
    "nodata": PIXEL_EXCLUSIONS["nodata"],
    "filled": tr("0 or a fill value in every band"),
    "incomplete": tr("No data in a band that may have had some probability"),
    "outside_mask": PIXEL_EXCLUSIONS["outside_mask"],
}


def zone_names(low: float, high: float) -> tuple[Message, ...]:
    return (
        tr("Ambiguous (below {low:g})", low=low),
        tr("In between ({low:g} to {high:g})", low=low, high=high),
        tr("Confident (above {high:g})", high=high),
    )


def zone_legend(low: float, high: float, language: Language = ENGLISH) -> Legend:
    keys = ("1", "2", "3")
    names = map(language.text, zone_names(low, high))
    return Legend(dict(zip(keys, names)), dict(zip(keys, ZONE_COLORS)), declared=keys)


@dataclass(frozen=True)
class Sizes:
    pixels: np.ndarray
    area: np.ndarray  # hectares; with no CRS, pixels

    @property
    def shares(self) -> np.ndarray:
        return self.area / self.area.sum()


@dataclass(frozen=True)
class Doubt:
    """Where two classes come first and second, in either order, and the pixel is not confident."""

    classes: tuple[str, str]
    pixels: int
    area: float


@dataclass(frozen=True)
class ConfidenceDetails:
    by_class: Sizes  # classes by zones
    histogram: Sizes
    doubts: tuple[Doubt, ...]  # the largest first
    mean_confidence: float
    # Thinned pictures of positions among the zones and the classes. One past the last is a pixel left out.
    zone_picture: np.ndarray
    class_picture: np.ndarray


@dataclass(frozen=True)
class ConfidenceSummary:
    name: str
    legend: Legend
    low: float
    high: float
    bands: int
    certain: float
    scale_from: str
    basis: AreaBasis
    zones: Sizes
    ties: int
    completed: int  # pixels that count, with 0 for the nodata in some of their bands
    odd_sums: int  # pixels that count, though their bands do not add up to 1
    excluded: Mapping[str, int]  # key of PROBABILITY_EXCLUSIONS: pixels
    details: ConfidenceDetails | None  # only for a report
    notes: tuple[Message, ...]
    warnings: tuple[Problem, ...]

    @property
    def has_hectares(self) -> bool:
        return self.basis.method != NO_CRS

    def class_areas(self, by_class: Sizes) -> ClassAreas:
        keys = self.legend.declared
        pixels, area = (dict(zip(keys, own.sum(axis=1).tolist())) for own in (by_class.pixels, by_class.area))
        hectares = area if self.has_hectares else None
        return ClassAreas(self.name, self.legend, pixels, hectares, self.basis, self.excluded, self.warnings)

    @property
    def total_pixels(self) -> int:
        return int(self.zones.pixels.sum())

    @property
    def total_area(self) -> float:
        return float(self.zones.area.sum())
