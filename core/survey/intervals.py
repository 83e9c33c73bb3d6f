"""Confidence limits for proportions: the usual ones, and bounded ones that also cover for rare classes."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ..scipy_parts import scipy_part
from .estimate import BOUNDED, NORMAL, Confidence, Estimate, divide
from .moments import Proportion

_SMALLEST_RELATIVE_VARIANCE = 1e-9
_FEWEST_PSUS_TRUSTED = 5
_ERRORS_BEYOND_REACH = 10  # standard errors by which no estimate misses the truth


def proportion_estimates(proportion: Proportion, confidence: Confidence) -> list[Estimate]:
    """Each column's proportion, with the interval that `confidence` asks for.

    The bounded interval is our own, from Korn and Graubard (1998) and Fay and Feuer (1997); see
    docs/intervals.md. With one stratum it is Clopper and Pearson's, so finding none in 50 proves little:

    >>> from .design import Design
    >>> none_found = Design(np.zeros(50, int), np.ones(1)).domain().proportion(np.zeros(50))
    >>> (share,) = proportion_estimates(none_found, Confidence())
    >>> print(f"{share.estimate} +- {share.margin}, but up to {share.upper:.3f}")
    0.0 +- 0.0, but up to 0.071
    """
    estimate, se = proportion.estimate(), proportion.se()
    if confidence.interval == NORMAL:
        return normal_estimates(estimate, se, confidence)
    lower = np.minimum(1 - _bounded_upper(proportion.swapped(), confidence), estimate)
    upper = np.maximum(_bounded_upper(proportion, confidence), estimate)
    return _estimates(estimate, se, confidence.z * se, lower, upper, method=BOUNDED)


def total_estimates(area: Proportion, population: float, confidence: Confidence) -> list[Estimate]:
    """The total of A. Its limits are those of its share of the whole population."""
    # A population size that is itself an estimate is no ceiling, so take one far beyond its error.
    ceiling = 1 + _ERRORS_BEYOND_REACH * area.psus.area_se
    share = replace(area, moments=area.moments.against_the_rest(ceiling))
    return [estimate.scaled(population * ceiling) for estimate in proportion_estimates(share, confidence)]


def normal_estimates(
    estimate: np.ndarray, se: np.ndarray, confidence: Confidence, lowest: float = 0, highest: float = 1
) -> list[Estimate]:
    """The usual (Wald) interval, estimate +- z x se, cut to the possible range."""
    margin = confidence.z * se
    lower = np.minimum(np.maximum(estimate - margin, lowest), estimate)
    return _estimates(estimate, se, margin, lower, np.minimum(estimate + margin, highest), method=NORMAL)


def _estimates(*columns: np.ndarray, method: str) -> list[Estimate]:
    rows = np.column_stack(columns).tolist()
    return [
        Estimate(estimate, se, margin, lower, upper, method) for estimate, se, margin, lower, upper in rows
    ]


def _bounded_upper(proportion: Proportion, confidence: Confidence) -> np.ndarray:
    """Add one unit of A where it would matter most, then take a beta quantile (see docs/intervals.md)."""
    psus, seen = proportion.psus, proportion.moments
    p, q = seen.mean_a, seen.mean_b
    seen_a, seen_b = proportion.totals()
    unit = _effective_unit(proportion)
    eligible = proportion.a_possible & (psus.fraction < 1)
    gain = psus.weight * (seen_b * (1 - p) + seen_a * q) * unit / (psus.sampled + unit)
    best = np.where(eligible, gain, -np.inf).argmax(axis=0)
    extra = unit * (eligible & (np.arange(len(gain))[:, None] == best))

    n = psus.sampled + extra
    new = extra / n
    old = 1 - new
    a, b = psus.overall(old * p + new), psus.overall(old * q)
    factor = psus.weight**2 * (1 - psus.fraction) / n * old
    added = new**2 * (psus.sampled + 1)
    within_a, within_b, within_both = _within_strata(proportion, psus.lone & (extra == 0), confidence)
    var_a = (factor * (within_a + added * (1 - p) ** 2)).sum(axis=0)
    var_b = (factor * (within_b + added * q**2)).sum(axis=0)
    shared = divide((factor * (added * (1 - p) * q - within_both)).sum(axis=0), a * b)

    spread_a = np.maximum(divide(var_a, a**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    spread_b = np.maximum(divide(var_b, b**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    t = scipy_part("special").betaincinv(1 / spread_a, 1 / spread_b, confidence.upper_tail)
    upper = divide(a * spread_a * t, a * spread_a * t + b * spread_b * (1 - t))
    return np.select([seen_b == 0, a == 0, var_a + var_b == 0], [1, 0, divide(a, a + b)], upper)


def _effective_unit(proportion: Proportion) -> np.ndarray:
    """The part of a PSU that acts as one independent unit of A, by stratum and column.

    It is A's variance over that of all-or-nothing PSUs, so 1 for plain labels. One such PSU is counted
    in with those seen, since a stratum that shows little of A cannot show that it is thinly spread.
    """
    seen = proportion.moments.unordered or proportion.moments
    sampled, p = proportion.psus.sampled, seen.mean_a
    part = (sampled * seen.var_a + 1) / (sampled * np.maximum(p * (1 - p), 0) + 1)
    return np.where(part > 1 - 1e-9, 1, part)


def _within_strata(
    proportion: Proportion, unseen: np.ndarray, confidence: Confidence
) -> tuple[np.ndarray, ...]:
    """The variances of A and B and their covariance. Where `unseen`, they are the largest possible."""
    psus, seen = proportion.psus, proportion.moments
    unbiased = psus.sampled / np.maximum(psus.sampled - 1, 1)
    if psus.clustered:
        # Clusters are few, so their variance is itself uncertain (Korn and Graubard 1998).
        t = scipy_part("special").stdtrit(max((psus.sampled - 1).sum(), 1), confidence.upper_tail)
        scale = (t / confidence.z) ** 2 * unbiased
    else:
        # The divisor n halves the variance of two units, and one extra unit makes up for one stratum only.
        scale = np.where((psus.sampled < _FEWEST_PSUS_TRUSTED) & (len(psus.sampled) > 1), unbiased, 1)
    return (
        np.where(unseen, proportion.a_possible / 4, scale * seen.var_a),
        np.where(unseen, proportion.b_possible / 4, scale * seen.var_b),
        np.where(unseen, (proportion.a_possible & proportion.b_possible) / -4, scale * seen.cov),
    )


def with_bounded_limits(difference: Estimate, gained: Estimate, lost: Estimate, most: float = 1) -> Estimate:
    """Join the limits of the two parts, as Zou and Donner (2008) do for any difference."""
    spread = 2 * gained.se * lost.se
    correlation = min(max((gained.se**2 + lost.se**2 - difference.se**2) / spread, -1), 1) if spread else 0

    def reach(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    below = reach(gained.estimate - gained.lower, lost.upper - lost.estimate)
    above = reach(gained.upper - gained.estimate, lost.estimate - lost.lower)
    return replace(
        difference,
        lower=max(difference.estimate - below, -most),
        upper=min(difference.estimate + above, most),
        method=BOUNDED,
    )
