"""Whether a classifier is right as often as it says. Every figure is a ratio put to the design."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...sample.class_pairs import ClassPairs
from ...survey.design import Design
from ...survey.domain import ANYWHERE
from ...survey.estimate import BOUNDED, NORMAL, Confidence, Estimate
from ...survey.intervals import normal_estimates, proportion_estimates, with_bounded_limits
from ...survey.moments import Proportion, Variable
from .result import (
    CALIBRATED,
    MIXED,
    OVER_CONFIDENT,
    PARTLY,
    TOLERATED_GAP,
    UNDECIDED,
    UNDER_CONFIDENT,
    Group,
    RiskCoverage,
    Verdict,
)

FEWEST_PSUS_FOR_A_RANGE = 10
_THRESHOLD_STEPS = 20


class CalibrationEstimator:
    """Confidence against accuracy, overall and by group, weighted by the design (Stehman 2014)."""

    def __init__(
        self, design: Design, pairs: ClassPairs, probabilities: np.ndarray, level: Confidence
    ) -> None:
        """Each unit has one pair, with its most likely class, and a row of probabilities by class."""
        self._psus, self._level = design.psus, level
        self._pairs, self._probabilities = pairs, probabilities
        self._confidence = probabilities[pairs.unit, pairs.mapped]
        self._right = pairs.mapped == pairs.reference
        self._domain = design.domain(pairs.unit)
        # Each unit twice: the part of it that the classifier expects to be right, then the rest.
        self._parts = design.domain(np.tile(pairs.unit, 2), np.append(self._confidence, 1 - self._confidence))

    def overall(self) -> Group:
        return self.groups(np.zeros(len(self._right), np.intp), 1)[0]

    def ranges(self, position: np.ndarray, count: int, level: Confidence | None = None) -> list[Group]:
        """For groups that are numbered in order of confidence."""
        return self.groups(position, count, self._spanned(position, count), level=level)

    def groups(
        self,
        position: np.ndarray,
        count: int,
        holds: np.ndarray = ANYWHERE,
        holds_other: np.ndarray = ANYWHERE,
        level: Confidence | None = None,
    ) -> list[Group]:
        """`position` is each unit's group, and `holds[h, g]` whether stratum h may have any of group g."""
        level = level or self._level
        column, is_right = np.tile(position, 2), np.tile(self._right, 2)
        is_expected = np.repeat([True, False], len(position))
        sparse, (right, wrong, expected, doubted) = self._parts.by_column(
            count, *((column, counts) for counts in (is_right, ~is_right, is_expected, ~is_expected))
        )

        def share(a: Variable, b: Variable, rest: np.ndarray = holds) -> Proportion:
            return Proportion(self._psus, sparse.moments(a, b), holds, rest)

        inside, size = right + wrong, sparse.variable(common=self._parts.by_psu(1))
        areas = proportion_estimates(share(inside, size - inside, holds_other), level)
        accuracies = proportion_estimates(share(right, wrong), level)
        # A mean of probabilities has no rare events for a bounded interval to allow for.
        confidences = proportion_estimates(share(expected, doubted), replace(level, interval=NORMAL))
        # (1 + confidence - accuracy) / 2 is a share too, which gives the gap its standard error.
        above, below = (sparse.variable(both.entries / 2) for both in (expected + wrong, doubted + right))
        se = 2 * share(above, below).se()
        estimate = np.array([one.estimate - other.estimate for one, other in zip(confidences, accuracies)])
        gaps = normal_estimates(estimate, se, level, lowest=-1)
        if level.interval == BOUNDED:
            gaps = list(map(with_bounded_limits, gaps, confidences, accuracies))
        units = np.bincount(position, minlength=count).tolist()
        return list(map(Group, units, areas, confidences, accuracies, gaps))

    def classes(self, holds: np.ndarray | None, level: Confidence | None = None) -> list[Group]:
        """By most likely class. `holds[h, k]` says whether stratum h has any of class k."""
        own, other = (ANYWHERE, ANYWHERE) if holds is None else (holds, holds.sum(axis=1)[:, None] > holds)
        return self.groups(self._pairs.mapped, self._probabilities.shape[1], own, other, level)

    def miscalibrated_classes(self, holds: np.ndarray | None) -> tuple[list[int], list[int]]:
        """Those that are over-confident and those that are under-confident, each with the worst first."""
        return _with_gaps(self.classes(holds, self._level_shared_by(self._pairs.mapped)))

    def class_ranges(self, position: np.ndarray, count: int, holds: np.ndarray | None) -> list[list[Group]]:
        """By most likely class, then by range."""
        classes = self._probabilities.shape[1]
        of_class = np.ones((1, classes), bool) if holds is None else holds
        both = of_class[:, :, None] & self._spanned(position, count)[:, None, :]
        cells = self.groups(
            self._pairs.mapped * count + position, classes * count, both.reshape(len(both), -1)
        )
        return [cells[start : start + count] for start in range(0, len(cells), count)]

    def brier_score(self) -> Estimate:
        """Brier's (1950) score: the squared errors of all classes' probabilities, summed. 2 is the worst."""
        true = self._probabilities[self._pairs.unit, self._pairs.reference]
        half = np.clip(((self._probabilities**2).sum(axis=1) - 2 * true + 1) / 2, 0, 1)
        return proportion_estimates(self._domain.proportion(half), self._level)[0].scaled(2)

    def calibration_error(self, position: np.ndarray, bins: Sequence[Group]) -> tuple[Estimate, float]:
        """The bins' mean absolute gap (Naeini et al. 2015), and what noise alone would make it.

        Noise biases the first upwards by up to about the second, so its lower limit is lowered by as much.
        """
        gaps = np.nan_to_num([one.gap.estimate for one in bins])
        estimate = np.abs(gaps) @ [one.share.estimate for one in bins]
        signed = np.sign(gaps)[position] * (self._confidence - self._right)
        se = self._domain.mean(signed, span=2).se
        (figure,) = normal_estimates(np.array([estimate]), se, self._level)
        variances = np.bincount(position, self._domain.weight**2 * self._confidence * (1 - self._confidence))
        noise = math.sqrt(2 / math.pi) * float(np.sqrt(variances).sum() / self._domain.weight.sum())
        return replace(figure, lower=max(figure.lower - noise, 0)), noise

    def kept(self) -> list[RiskCoverage]:
        """For each threshold, in steps of 0.05, that keeps other units than the next."""
        step = np.floor(as_stored(self._confidence) * _THRESHOLD_STEPS + 1e-9).astype(np.intp)
        spanned = self._spanned(step, _THRESHOLD_STEPS + 1)
        rows = []
        for least in np.unique(step).tolist():
            kept, holds = step >= least, spanned[:, least:].any(axis=1, keepdims=True)
            area = replace(self._domain.proportion(kept), a_possible=holds)
            right = self._domain.proportion(kept & self._right, kept & ~self._right)
            (share,) = proportion_estimates(area, self._level)
            (accuracy,) = proportion_estimates(
                replace(right, a_possible=holds, b_possible=holds), self._level
            )
            rows.append(RiskCoverage(least / _THRESHOLD_STEPS, int(kept.sum()), share, accuracy))
        return rows

    def verdict(self, zone: np.ndarray, count: int) -> Verdict:
        """From the interval of the overall gap, and those of the zones with Bonferroni's correction."""
        gap = self.overall().gap
        over, under = _with_gaps(self.ranges(zone, count, self._level_shared_by(zone)))
        if over and under:
            kind = MIXED
        elif gap.excludes(0):
            kind = OVER_CONFIDENT if gap.estimate > 0 else UNDER_CONFIDENT
        elif over or under:
            kind = PARTLY
        else:
            kind = CALIBRATED if max(-gap.lower, gap.upper) <= TOLERATED_GAP else UNDECIDED
        return Verdict(kind, tuple(sorted(over)), tuple(sorted(under)))

    def _level_shared_by(self, position: np.ndarray) -> Confidence:
        """The groups share one error rate between them, since any of them could raise an alarm."""
        return replace(self._level, level=1 - (1 - self._level.level) / len(np.unique(position)))

    def _spanned(self, position: np.ndarray, count: int) -> np.ndarray:
        """Each stratum is taken to hold the ranges from its least to its most confident unit.

        Otherwise a large, confident stratum would widen the limits of ranges that it cannot have.
        """
        seen = np.zeros((len(self._psus.weight), count), bool)
        seen[self._domain.stratum, position] = True
        between = (seen.cumsum(axis=1) > 0) & (seen[:, ::-1].cumsum(axis=1) > 0)[:, ::-1]
        return between | (self._psus.sampled < FEWEST_PSUS_FOR_A_RANGE)


def _with_gaps(groups: Sequence[Group]) -> tuple[list[int], list[int]]:
    gaps = {index: group.gap for index, group in enumerate(groups) if group.gap.excludes(0)}
    worst = sorted(gaps, key=lambda index: -abs(gaps[index].estimate))
    return [index for index in worst if gaps[index].lower > 0], [
        index for index in worst if gaps[index].upper < 0
    ]


def as_stored(probability: np.ndarray) -> np.ndarray:
    """For comparing with a limit: 0.1 + 0.7 is neither above nor below 0.8."""
    return np.round(probability, 6)
