"""Strata built from a map, and how they were made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...geodata.counting.class_areas import PIXEL_EXCLUSIONS, ClassAreas
from ...legend import Legend
from ...messages import Message, tr
from ...sample.summary import StrataRules

STRATA_EXCLUSIONS = {
    **PIXEL_EXCLUSIONS,
    "earlier_only": tr("A class at the earlier date only"),
    "later_only": tr("A class at the later date only"),
    "neither_date": tr("A class at neither date"),
}


@dataclass(frozen=True)
class WeighedLayer:
    name: str
    weights: Mapping[str, float]  # by the target classes for which it was used. The map's weight is 1


@dataclass(frozen=True)
class BuiltStrata:
    areas: ClassAreas  # of the strata that occur, class by class
    map_class: Mapping[str, str]  # by stratum. With two dates, a change such as "1>2"
    classes: Legend  # of those classes
    nodata: int
    rules: StrataRules
    steps: tuple[Message, ...]  # how the strata were made
    resampled: tuple[str, ...]  # the parameters whose rasters were on another grid
    probability_scale: int | None
    quantity: str  # the name of the raster that was cut into ranges, if any
    breaks: tuple[float, ...]  # of that quantity, or of the probability
    # By stratum, then by target class, from 0 to 1. With no target, "*" has how mixed the classes are.
    mean_score: Mapping[str, Mapping[str, float]]
    targets: tuple[str, ...]  # the keys of the classes that were to be scored
    evidence: tuple[WeighedLayer, ...]
