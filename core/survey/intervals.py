"""Confidence limits for shares: the usual ones, and bounded ones that also cover for rare classes."""

from __future__ import annotations

import numpy as np

from ..scipy_parts import scipy_part
from .estimate import BOUNDED, NORMAL, Confidence, Estimate
from .moments import Share, divide

_SMALLEST_RELATIVE_VARIANCE = 1e-9
_FEWEST_DRAWS_TRUSTED = 5


def ratio_estimates(share: Share, confidence: Confidence) -> list[Estimate]:
    estimate = share.estimate()
    se = np.sqrt(share.variance_by_stratum().sum(axis=0))
    if confidence.interval == NORMAL:
        return normal_estimates(estimate, se, confidence)
    lower = np.minimum(1 - _bounded_upper(share.swapped(), confidence), estimate)
    upper = np.maximum(_bounded_upper(share, confidence), estimate)
    return _figures(estimate, se, confidence.z * se, lower, upper, method=BOUNDED)


def normal_estimates(
    estimate: np.ndarray, se: np.ndarray, confidence: Confidence, lowest: float = 0
) -> list[Estimate]:
    """Estimate +- z x se, cut to the possible range."""
    margin = confidence.z * se
    lower = np.minimum(np.maximum(estimate - margin, lowest), estimate)
    return _figures(estimate, se, margin, lower, np.minimum(estimate + margin, 1), method=NORMAL)


def _figures(*columns: np.ndarray, method: str) -> list[Estimate]:
    rows = np.column_stack(columns).tolist()
    return [
        Estimate(estimate, se, margin, lower, upper, method) for estimate, se, margin, lower, upper in rows
    ]


def _bounded_upper(share: Share, confidence: Confidence) -> np.ndarray:
    """Add one unit of A where it would matter most, then take a beta quantile (see docs/intervals.md)."""
    survey, seen = share.survey, share.moments
    p, q = seen.mean_a, seen.mean_b
    seen_a, seen_b = share.totals()
    unit = _effective_unit(share)
    eligible = share.a_possible & (survey.fraction < 1)
    gain = survey.weight * (seen_b * (1 - p) + seen_a * q) * unit / (survey.draws + unit)
    best = np.where(eligible, gain, -np.inf).argmax(axis=0)
    extra = unit * (eligible & (np.arange(len(gain))[:, None] == best))

    n = survey.draws + extra
    new = extra / n
    old = 1 - new
    a, b = survey.total(old * p + new), survey.total(old * q)
    factor = survey.weight**2 * (1 - survey.fraction) / n * old
    added = new**2 * (survey.draws + 1)
    within_a, within_b, within_both = _within_strata(share, survey.lone & (extra == 0), confidence)
    var_a = (factor * (within_a + added * (1 - p) ** 2)).sum(axis=0)
    var_b = (factor * (within_b + added * q**2)).sum(axis=0)
    shared = divide((factor * (added * (1 - p) * q - within_both)).sum(axis=0), a * b)

    spread_a = np.maximum(divide(var_a, a**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    spread_b = np.maximum(divide(var_b, b**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    t = scipy_part("special").betaincinv(1 / spread_a, 1 / spread_b, confidence.upper_tail)
    upper = divide(a * spread_a * t, a * spread_a * t + b * spread_b * (1 - t))
    return np.select([seen_b == 0, a == 0, var_a + var_b == 0], [1, 0, divide(a, a + b)], upper)


def _effective_unit(share: Share) -> np.ndarray:
    """The part of a draw that acts as one independent unit of A, by stratum and column.

    It is A's variance over that of all-or-nothing draws, so 1 for plain labels. One such draw is counted
    in with those seen, since a stratum that shows little of A cannot show that it is thinly spread.
    """
    draws, p = share.survey.draws, share.moments.mean_a
    ratio = (draws * share.moments.var_a + 1) / (draws * np.maximum(p * (1 - p), 0) + 1)
    return np.where(ratio > 1 - 1e-9, 1, ratio)


def _within_strata(share: Share, unseen: np.ndarray, confidence: Confidence) -> tuple[np.ndarray, ...]:
    """The variances of A and B and their covariance. Where `unseen`, they are the largest possible."""
    survey, seen = share.survey, share.moments
    unbiased = survey.draws / np.maximum(survey.draws - 1, 1)
    if survey.clustered:
        # Clusters are few, so their variance is itself uncertain (Korn and Graubard 1998).
        t = scipy_part("special").stdtrit(max((survey.draws - 1).sum(), 1), confidence.upper_tail)
        scale = (t / confidence.z) ** 2 * unbiased
    else:
        # The divisor n halves the variance of two units, and one extra unit makes up for one stratum only.
        scale = np.where((survey.draws < _FEWEST_DRAWS_TRUSTED) & (len(survey.draws) > 1), unbiased, 1)
    return (
        np.where(unseen, share.a_possible / 4, scale * seen.var_a),
        np.where(unseen, share.b_possible / 4, scale * seen.var_b),
        np.where(unseen, (share.a_possible & share.b_possible) / -4, scale * seen.cov),
    )
