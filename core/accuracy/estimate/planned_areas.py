"""The areas that a sample was designed for, against the margin that was planned."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

import numpy as np

from ...sample.labelled_sample import LabelledSample
from ...sample.summary import History
from ...survey.estimate import Confidence, Estimate
from ...survey.intervals import proportion_estimates
from ..assessment import Assessment


@dataclass(frozen=True)
class PlannedArea:
    """Margins are shares of the area."""

    classes: tuple[str, ...]  # several for a sum of changes
    share: Estimate  # or hectares, which have the same relative margins
    planned_margin: float | None

    @property
    def reached_margin(self) -> float:
        """Where the usual margin misleads, it is half the bounded interval."""
        share = self.share
        if share.intervals_differ and share.estimate:
            return (share.upper - share.lower) / 2 / share.estimate
        return share.relative_margin

    @property
    def is_met(self) -> bool:
        return self.reached_margin <= (self.planned_margin or 0)


def planned_accuracy(
    history: History, overall: Estimate, confidence: Confidence
) -> tuple[float, float] | None:
    """The margin that was planned for overall accuracy, and the one reached."""
    if history.planned_accuracy_error is None:
        return None
    reached = (overall.upper - overall.lower) / 2 if overall.intervals_differ else overall.margin
    return history.planned_accuracy_error * confidence.z, reached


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

    return planned_among(sample.classes, share, sample.summary.history, confidence)


def planned_among(
    classes: Sequence[str],
    estimate: Callable[[tuple[str, ...]], Estimate],
    history: History,
    confidence: Confidence,
) -> Iterator[PlannedArea]:
    """`estimate` gives the area of some of the classes together."""
    margin = history.planned_error and history.planned_error * confidence.z
    for target in history.targets:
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
