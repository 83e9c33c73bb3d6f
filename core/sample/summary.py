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
class StrataRules:
    """How strata were built from a map. Stored samples hold these names, so they never change.

    An empty rule was not used. Classes are keys, in which * stands for any class.
    """

    dates: tuple[str, ...] = ()  # 2, if the classes are changes
    ranges: tuple[str, ...] = ()  # the breaks of a quantity
    ranges_by: tuple[str, ...] = ()  # the rule that chose them, if the user did not
    buffer: tuple[str, ...] = ()  # the outer limit of each ring, in pixels
    buffer_classes: tuple[str, ...] = ()
    buffer_into: tuple[str, ...] = ()
    edge: tuple[str, ...] = ()
    edge_classes: tuple[str, ...] = ()
    confidence: tuple[str, ...] = ()  # the breaks of the probability
    regions: tuple[str, ...] = ()  # their number
    score: tuple[str, ...] = ()  # the target classes, or * for how mixed the classes are
    evidence: tuple[str, ...] = ()  # the number of layers that the score used


@dataclass(frozen=True)
class Round:
    """The labelling that one merge saw, or that of the units which no merge saw."""

    units: int
    readers: int  # 0 if it is not known
    compared: int = 0  # units with several readings
    agreed: int = 0
    majority: int = 0  # units whose label a vote settled
    alphas: tuple[float, ...] = ()  # Krippendorff's; only the lowest and the highest are stored
    tolerance: float | None = None  # for numbers

    @property
    def agreement(self) -> float:
        return self.agreed / self.compared


@dataclass(frozen=True)
class Aim:
    """What a sample was planned for."""

    classes: tuple[str, ...] = ()  # * stands for any class of a date
    area_error: float | None = None  # the standard error sought for their areas, as a share of each
    accuracy_error: float | None = None  # the one sought for overall accuracy


@dataclass(frozen=True)
class History:
    aim: Aim = field(default_factory=Aim)
    pixel_ha: float | None = None  # on average
    pixel_m: float | None = None  # the side, if the pixels are equal squares
    split_classes: bool = False  # the strata were built as parts of the map's classes
    rules: StrataRules | None = None
    class_names: Mapping[str, str] = field(default_factory=dict)  # for the rules
    first_draw: int = 0  # its units
    added: int = 0  # by all top-ups
    draws: int = 1
    rounds: tuple[Round, ...] = ()
    adjudicated: int = 0  # of the units that were used
    unsettled: int = 0  # units left out with a conflict


@dataclass(frozen=True)
class DesignSummary:
    kind: str
    strata: tuple[StratumSummary, ...]  # as the design numbers them; one for SIMPLE and NONE
    source: Message  # a sentence on where the design and the stratum sizes came from
    strata_are_map_classes: bool = False
    fpc: bool = False
    basis: AreaBasis | None = None  # where a raster gave the areas
    pixel_m: float | None = None  # the side of the map's pixels, if they are equal squares
    sample_seed: int | None = None  # where the sample records it
    skipped: tuple[str, ...] = ()  # names of the strata that the estimates do not cover
    merged: bool = False  # some strata were joined for the analysis
    uncovered: Uncovered | None = None
    systematic: bool = False
    spread: bool = False
    neighbour_variance: bool = False
    partly_random: bool = False  # a share of that variance is a random sample's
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
