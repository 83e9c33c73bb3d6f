"""What a report needs to know of a sample: its design, and which units were left out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..geodata.counting.class_areas import AreaBasis
from ..messages import Message, tr
from .fields import Uncovered

# Designs, as analysed.
STRATIFIED = "stratified"
POST_STRATIFIED = "post_stratified"
SIMPLE = "simple"
NONE = "none"  # not a probability sample: the figures describe the sample alone
# Why a unit is left out, by JSON key.
UNIT_EXCLUSIONS = {
    "no_location": tr("No location"),
    "off_map": tr("Off the map"),
    "outside_mask": tr("Outside the mask"),
    "nodata": tr("No map class at the unit"),
    "ignored": tr("On a map value to ignore"),
    "no_second_map": tr("No class in the second map"),
    "no_probability": tr("No probabilities at the unit"),
    "no_stratum": tr("No stratum"),
    "skipped_stratum": tr("In a stratum that was left out"),
    "not_in_layer": tr("Drawn, but not in the layer"),
    "unlabelled": tr("Not labelled"),
    "cannot_interpret": tr("Could not be interpreted"),
    "ignored_label": tr("Label to ignore"),
}


@dataclass(frozen=True)
class StratumSummary:
    key: str
    name: str
    share: float  # of the population's area
    pixels: float | None
    area_ha: float | None
    units: int  # used in the estimate
    excluded: Mapping[str, int]  # key of UNIT_EXCLUSIONS: units
    lone: bool = False  # one unit or cluster stands for many, so no variance can be seen

    @property
    def excluded_units(self) -> int:
        return sum(self.excluded.values())


@dataclass(frozen=True)
class History:
    targets: tuple[str, ...] = ()  # the classes that it was designed for; * stands for any class of a date
    planned_error: float | None = None  # the standard error sought for their areas, as a share of each
    pixel_ha: float | None = None  # on average
    split_classes: bool = False  # the strata were built as parts of the map's classes
    draws: int = 1
    interpreters: int = 0  # who gave the labels that were used
    decisions: Mapping[str, int] = field(default_factory=dict)  # units, by how a merge chose their label


@dataclass(frozen=True)
class DesignSummary:
    kind: str
    strata: tuple[StratumSummary, ...]  # as the design numbers them; one for SIMPLE and NONE
    source: Message  # a sentence on where the design and the stratum sizes came from
    strata_are_map_classes: bool = False
    fpc: bool = False
    basis: AreaBasis | None = None  # where a raster gave the areas
    sample_seed: int | None = None  # where the sample records it
    skipped: tuple[str, ...] = ()  # names of the strata that the estimates do not cover
    uncovered: Uncovered | None = None
    systematic: bool = False
    spread: bool = False
    neighbour_variance: bool = False
    clusters: int | None = None
    unequal_areas: bool = False  # units are weighted by their area
    weighted: bool = False  # units brought their own weights
    history: History = field(default_factory=History)
    fractional: bool = False  # labels are shares of a unit
    excluded: Mapping[str, int] = field(default_factory=dict)  # key of UNIT_EXCLUSIONS: units

    @property
    def units(self) -> int:
        return sum(stratum.units for stratum in self.strata)

    @property
    def has_strata(self) -> bool:
        return self.kind in (STRATIFIED, POST_STRATIFIED)

    @property
    def excluded_units(self) -> int:
        return sum(self.excluded.values())

    @property
    def lone_strata(self) -> list[str]:
        return [stratum.name for stratum in self.strata if stratum.lone]


NO_PROBABILITY = "no_probability"
