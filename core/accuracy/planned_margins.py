"""The figures that a sample was designed for, against the margins that were planned."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np

from ..sample.labelled_sample import LabelledSample
from ..sample.summary import Aim
from ..survey.estimate import Confidence, Estimate
from ..survey.intervals import proportion_estimates
from .assessment import Assessment


@dataclass(frozen=True)
class PlannedArea:
    """Margins are shares of the area."""

    classes: tuple[str, ...]  # several for a sum of changes
    share: Estimate  # or hectares, which have the same relative margins
    planned_margin: float | None

    @property
    def reached_margin(self) -> float:
        return self.share.fair_margin / self.share.estimate if self.share.estimate else float("nan")

    @property
    def is_met(self) -> bool:
        return self.reached_margin <= (self.planned_margin or 0)


@dataclass(frozen=True)
class PlannedAccuracy:
    planned_margin: float
    reached_margin: float

    @property
    def is_met(self) -> bool:
        return self.reached_margin <= self.planned_margin


def planned_accuracy(aim: Aim, overall: Estimate, confidence: Confidence) -> PlannedAccuracy | None:
    if aim.accuracy_error is None or not overall.defined:
        return None
    return PlannedAccuracy(aim.accuracy_error * confidence.z, overall.fair_margin)


def planned_areas(
    sample: LabelledSample, assessment: Assessment, confidence: Confidence
) -> Iterator[PlannedArea]:
    def share(keys: tuple[str, ...]) -> Estimate:
        if len(keys) == 1:
            return assessment.area_proportion[keys[0]]
        pairs = sample.pairs
        inside = np.isin(sample.classes, keys)[pairs.reference].astype(float)
        found = sample.design.domain(pairs.unit, pairs.share).proportion(inside)
        return proportion_estimates(found, confidence)[0]

    return planned_among(sample.classes, share, sample.summary.history.aim, confidence)


def planned_among(
    classes: Sequence[str],
    estimate: Callable[[tuple[str, ...]], Estimate],
    aim: Aim,
    confidence: Confidence,
) -> Iterator[PlannedArea]:
    """`estimate` gives the area of some of the classes together."""
    margin = aim.area_error and aim.area_error * confidence.z
    for target in aim.classes:
        if keys := _classes_of(target, classes):
            yield PlannedArea(keys, estimate(keys), margin)


def _classes_of(target: str, classes: Sequence[str]) -> tuple[str, ...]:
    """The class itself, or the changes that it stands for.

    >>> _classes_of("1>*", ["1>1", "1>2", "1>3", "2>3"])
    ('1>2', '1>3')
    """
    if target in classes:
        return (target,)
    return tuple(key for key in classes if len(set(key.split(">"))) > 1 and fnmatchcase(key, target))
