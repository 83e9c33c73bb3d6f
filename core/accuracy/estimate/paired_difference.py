"""The difference in overall accuracy of two maps that were read at the same units."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from ...survey.design import Readings
from ...survey.estimate import BOUNDED, Estimate
from ...survey.intervals import normal_estimates, ratio_estimates
from ..estimators import Assessor


@dataclass(frozen=True)
class Difference:
    """The second map's overall accuracy minus the first's."""

    figure: Estimate
    only_first_right: Estimate  # shares of the area
    only_second_right: Estimate
    p_value: float  # two-sided, from the normal distribution


def paired_difference(assessor: Assessor, first: Readings, second: Readings) -> Difference:
    """The two sets of readings differ only in what is mapped."""
    first_right, second_right = (readings.mapped == readings.reference for readings in (first, second))
    sums, confidence = assessor.sums(first), assessor.confidence
    (lost,) = ratio_estimates(sums.share(first_right & ~second_right), confidence)
    (gained,) = ratio_estimates(sums.share(second_right & ~first_right), confidence)
    estimate = gained.estimate - lost.estimate
    se = np.sqrt(sums.variance_of_mean(second_right.astype(float) - first_right + 1, 2))
    (figure,) = normal_estimates(np.array([estimate]), se, confidence, lowest=-1)
    if confidence.interval == BOUNDED:
        figure = with_bounded_limits(figure, gained, lost)
    p_value = 2 * NormalDist().cdf(-abs(estimate) / figure.se) if figure.se else math.nan
    return Difference(figure, lost, gained, p_value)


def with_bounded_limits(figure: Estimate, gained: Estimate, lost: Estimate) -> Estimate:
    """Join the limits of the two parts, as Zou and Donner (2008) do for any difference."""
    spread = 2 * gained.se * lost.se
    correlation = min(max((gained.se**2 + lost.se**2 - figure.se**2) / spread, -1), 1) if spread else 0

    def reach(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    below = reach(gained.estimate - gained.lower, lost.upper - lost.estimate)
    above = reach(gained.upper - gained.estimate, lost.estimate - lost.lower)
    return replace(
        figure, lower=max(figure.estimate - below, -1), upper=min(figure.estimate + above, 1), method=BOUNDED
    )
