"""Places where the classifier was unsure, in the order in which they are worth a look."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...geodata.counting.class_areas import PIXEL_EXCLUSIONS, AreaBasis
from ...legend import Legend
from ...messages import Problem, tr
from ...report.columns import Columns
from ...sample import fields
from ...sample.summary import NONE

RANK = "rank"
NO_PROBABILITY = "no_probability"
SITE_EXCLUSIONS = {**PIXEL_EXCLUSIONS, NO_PROBABILITY: tr("No probability, or 0")}


class Site(NamedTuple):
    rank: int
    x: float
    y: float
    map_class: str | None
    pixels: int
    area_ha: float | None
    mean_conf: float
    doubt_ha: float | None  # area x (1 - mean confidence)


class Uncertain(NamedTuple):
    """All the patches of a class or a map, and the sites chosen among them."""

    patches: int
    pixels: int
    area_ha: float | None
    sites: int


@dataclass(frozen=True)
class SiteRules:
    count: int = 50
    threshold: float = 0.6
    min_area_ha: float = 0
    spacing: float = 0  # metres
    spread: bool = False


@dataclass(frozen=True)
class Review:
    subject: str
    rules: SiteRules
    sites: tuple[Site, ...]
    crs: str
    in_degrees: bool
    legend: Legend  # declares no class if there is no map
    uncertain: Uncertain
    by_class: Mapping[str, Uncertain]
    too_small: int  # patches
    counted: int  # pixels
    excluded: Mapping[str, int]  # key of SITE_EXCLUSIONS: pixels
    basis: AreaBasis
    probability_scale: int
    resampled: bool
    warnings: tuple[Problem, ...] = ()

    def fields(self) -> Columns:
        def column(name: str) -> list[Any]:
            return [getattr(site, name) for site in self.sites]

        columns: Columns = {
            fields.UNIT_ID: (int, column(RANK)),
            RANK: (int, column(RANK)),
            **{name: (float, column(name)) for name in ("area_ha", "mean_conf", "doubt_ha")},
            "pixels": (int, column("pixels")),
        }
        if self.legend.declared:
            columns[fields.MAP_CLASS] = str, column("map_class")
            columns[fields.MAP_NAME] = str, list(map(self.legend.name, column("map_class")))
        size = len(self.sites)
        return {**columns, fields.DESIGN: (str, [NONE] * size), fields.REFERENCE: (str, [None] * size)}
