"""Confidence limits for means of quantities, which are often skewed: a few large values carry the total."""

from __future__ import annotations

import numpy as np

from ..scipy_parts import scipy_part
from .estimate import NORMAL, SKEW_CORRECTED, Confidence, Estimate, divide
from .intervals import normal_estimates
from .statistic import Statistic

_SYMMETRIC = 1e-6


def skewed_estimates(
    statistic: Statistic, confidence: Confidence, lowest: float = -np.inf, highest: float = np.inf
) -> list[Estimate]:
    """Student's interval, stretched on its long side by Hall's (1992) transformation.

    The degrees of freedom are Satterthwaite's, from the units' own kurtosis. So they are few where a few
    units carry the variance.
    """
    estimate, se = statistic.estimate, statistic.se
    usual = normal_estimates(estimate, se, confidence, lowest, highest)
    if confidence.interval == NORMAL:
        return usual
    standard = np.nan_to_num(divide(statistic.residuals, se))
    skewness, psus = (standard**3).sum(axis=0), statistic.psus.sampled.sum()
    most_freedom = max(psus - len(statistic.psus.sampled), 1)
    freedom = 2 / np.maximum((standard**4).sum(axis=0) - 1 / psus, 2 / most_freedom)
    t = scipy_part("special").stdtrit(freedom, confidence.upper_tail)
    size = np.maximum(np.abs(skewness), _SYMMETRIC)
    stretched = np.maximum(3 / size * (1 - np.cbrt(1 - size * (t + size / 6))), t)
    lower = np.clip(estimate - se * np.where(skewness < 0, stretched, t), lowest, estimate)
    upper = np.clip(estimate + se * np.where(skewness > 0, stretched, t), estimate, highest)
    return [
        Estimate(each.estimate, each.se, each.margin, low, high, SKEW_CORRECTED)
        for each, low, high in zip(usual, lower.tolist(), upper.tolist())
    ]
