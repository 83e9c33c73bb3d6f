"""The areas that a sample was designed for, against the margin that was planned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
    share: Estimate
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
    history, pairs = sample.summary.history, sample.pairs
    margin = history.planned_error and history.planned_error * confidence.z
    for target in history.targets:
        keys = _classes_of(target, sample.classes)
        if len(keys) == 1:
            yield PlannedArea(keys, assessment.area_proportion[keys[0]], margin)
        elif keys:
            inside = np.isin(sample.classes, keys)[pairs.reference].astype(float)
            share = sample.design.domain(pairs.unit, pairs.share).proportion(inside)
            yield PlannedArea(keys, proportion_estimates(share, confidence)[0], margin)


def _classes_of(target: str, classes: Sequence[str]) -> tuple[str, ...]:
    """The class itself, or the changes that it stands for.

    >>> _classes_of("1>*", ["1>1", "1>2", "1>3", "2>3"])
    ('1>2', '1>3')
    """
    if target in classes:
        return (target,)
    return tuple(key for key in classes if len(set(key.split(">"))) > 1 and fnmatchcase(key, target))
