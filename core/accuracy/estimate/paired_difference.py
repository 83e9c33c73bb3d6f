"""The difference in overall accuracy of two maps that were read at the same units."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...sample.class_pairs import ClassPairs
from ...survey.estimate import BOUNDED, Estimate
from ...survey.intervals import normal_estimates, proportion_estimates, with_bounded_limits
from ..estimators import Assessor


@dataclass(frozen=True)
class Difference:
    """The second map's overall accuracy minus the first's."""

    estimate: Estimate
    only_first_right: Estimate  # shares of the area
    only_second_right: Estimate
    p_value: float  # two-sided, from the normal distribution


def paired_difference(assessor: Assessor, first: ClassPairs, second: ClassPairs) -> Difference:
    """From the units' paired differences, with limits as in Zou and Donner (2008).

    The two sets of pairs differ only in what is mapped.
    """
    first_right, second_right = (pairs.mapped == pairs.reference for pairs in (first, second))
    domain, confidence = assessor.design.domain(first.unit, first.share), assessor.confidence
    (lost,) = proportion_estimates(domain.proportion(first_right & ~second_right), confidence)
    (gained,) = proportion_estimates(domain.proportion(second_right & ~first_right), confidence)
    estimate = gained.estimate - lost.estimate
    se = domain.mean(second_right.astype(float) - first_right, span=2).se
    (difference,) = normal_estimates(np.array([estimate]), se, confidence, lowest=-1)
    if confidence.interval == BOUNDED:
        difference = with_bounded_limits(difference, gained, lost)
    p_value = 2 * NormalDist().cdf(-abs(estimate) / difference.se) if difference.se else math.nan
    return Difference(difference, lost, gained, p_value)
