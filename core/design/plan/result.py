"""A planned sample, and the precision to expect from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...legend import Legend
from ...messages import Message, Problem
from ...sample.summary import Aim
from ...strata import Strata
from ...survey.estimate import Confidence
from .expectation import Expectation

OVERALL_ACCURACY = "overall_accuracy"
SIMPLE_RANDOM = "simple_random"
CLASS_AREA = "class_area"
FIXED_SIZE = "fixed_size"


@dataclass(frozen=True)
class Outlook:
    """What one allocation of the planned size would give. Margins are z x se, and NaN where undefined."""

    units: Mapping[str, int]  # by stratum
    overall_se: float
    overall_margin: float
    area_margin: Mapping[str, float]  # by class, as a share of its area
    users_margin: Mapping[str, float]
    producers_margin: Mapping[str, float]
    goal_margin: float  # of the worst target class's area if there are such classes, else overall
    size_for_target: int | None  # None if there is no target, or no sample reaches it
    curve: tuple[tuple[int, float], ...]  # `goal_margin` by sample size


@dataclass(frozen=True)
class PilotSummary:
    """By stratum."""

    units: Mapping[str, int]
    labelled: Mapping[str, int]
    errors: Mapping[str, float]


@dataclass(frozen=True)
class Plan:
    subject: str
    target: str
    target_margin: float | None  # for `Outlook.goal_margin`
    formula_size: int | None  # by Olofsson's or Cochran's formula, for the targets that have one
    target_classes: tuple[str, ...]
    confidence: Confidence
    fpc: bool
    strata: Strata
    has_strata: bool  # False where only a size was asked for, and `strata` is a stand-in
    map_class: Mapping[str, str]  # by stratum
    legend: Legend  # declares the classes
    expected_accuracy: Mapping[str, float]  # by stratum
    expected_share: Mapping[str, float]  # of the whole area, by class
    assumptions: tuple[Message, ...]
    expectation: Expectation  # numbers the classes as `legend` declares them
    floor: int
    designed: bool  # the strata are small parts of classes, and the floor is a class's
    allocation: str
    outlooks: Mapping[str, Outlook]  # by allocation
    pilot: PilotSummary | None
    extendable: bool  # Draw sample can top the pilot up
    warnings: tuple[Problem, ...]

    @property
    def chosen(self) -> Outlook:
        return self.outlooks[self.allocation]

    @property
    def aim(self) -> Aim:
        error = self.target_margin and self.target_margin / self.confidence.z
        return Aim(self.target_classes, error) if self.target_classes else Aim(accuracy_error=error)

    @property
    def size(self) -> int:
        return sum(self.chosen.units.values())

    @property
    def more_units(self) -> dict[str, int]:
        held = self.pilot.units if self.pilot else {}
        return {key: units - held.get(key, 0) for key, units in self.chosen.units.items()}

    @property
    def more_size(self) -> int:
        return sum(self.more_units.values())

    @property
    def stratum_shares(self) -> dict[str, float]:
        return dict(zip(self.strata.keys, self.strata.shares.tolist()))

    @property
    def expected_ha(self) -> dict[str, float] | None:
        total = self.strata.total_ha if self.has_strata else None
        return None if total is None else {key: share * total for key, share in self.expected_share.items()}

    @property
    def strata_are_classes(self) -> bool:
        return all(stratum == key for stratum, key in self.map_class.items())
