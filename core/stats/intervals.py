"""Confidence limits for shares: the usual ones, and bounded ones that also cover for rare classes."""

from __future__ import annotations

import numpy as np

from ..errors import MapAssayError
from ..messages import tr
from .figures import BOUNDED, NORMAL, Confidence, Figure
from .survey import Share, divide

_SMALLEST_RELATIVE_VARIANCE = 1e-9


def share_figures(share: Share, confidence: Confidence) -> list[Figure]:
    estimate = share.estimate()
    se = np.sqrt(share.variance_by_stratum().sum(axis=0))
    if confidence.interval == NORMAL:
        return normal_figures(estimate, se, confidence)
    lower = np.minimum(1 - _bounded_upper(share.swapped(), confidence), estimate)
    upper = np.maximum(_bounded_upper(share, confidence), estimate)
    return _figures(estimate, se, confidence.z * se, lower, upper, method=BOUNDED)


def normal_figures(
    estimate: np.ndarray, se: np.ndarray, confidence: Confidence, lowest: float = 0
) -> list[Figure]:
    """Estimate +- z x se, cut to the possible range."""
    margin = confidence.z * se
    lower = np.minimum(np.maximum(estimate - margin, lowest), estimate)
    return _figures(estimate, se, margin, lower, np.minimum(estimate + margin, 1), method=NORMAL)


def _figures(*columns: np.ndarray, method: str) -> list[Figure]:
    rows = np.column_stack(columns).tolist()
    return [Figure(estimate, se, margin, lower, upper, method) for estimate, se, margin, lower, upper in rows]


def _bounded_upper(share: Share, confidence: Confidence) -> np.ndarray:
    """Add one unit of A where it would matter most, then take a beta quantile (see docs/methods.md)."""
    survey, seen = share.survey, share.moments
    p, q = seen.mean_a, seen.mean_b
    seen_a, seen_b = share.totals()
    eligible = share.a_possible & (survey.fraction < 1)
    gain = np.where(eligible, survey.weight * (seen_b * (1 - p) + seen_a * q) / (survey.draws + 1), -np.inf)
    extra = eligible & (np.arange(len(gain))[:, None] == gain.argmax(axis=0))

    n = survey.draws + extra
    new = extra / n
    old = 1 - new
    a, b = survey.total(old * p + new), survey.total(old * q)
    factor = survey.weight**2 * (1 - survey.fraction) / n * old
    var_a = (factor * (seen.var_a + new * (1 - p) ** 2)).sum(axis=0)
    var_b = (factor * (seen.var_b + new * q**2)).sum(axis=0)
    shared = divide((factor * (new * (1 - p) * q - seen.cov)).sum(axis=0), a * b)

    spread_a = np.maximum(divide(var_a, a**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    spread_b = np.maximum(divide(var_b, b**2) + shared, _SMALLEST_RELATIVE_VARIANCE)
    t = _beta_quantile(1 / spread_a, 1 / spread_b, confidence.upper_tail)
    upper = divide(a * spread_a * t, a * spread_a * t + b * spread_b * (1 - t))
    return np.select([seen_b == 0, a == 0, var_a + var_b == 0], [1, 0, divide(a, a + b)], upper)


def _beta_quantile(alpha: np.ndarray, beta: np.ndarray, probability: float) -> np.ndarray:
    try:
        from scipy.special import betaincinv
    except ImportError as error:
        raise MapAssayError(
            tr(
                "The bounded interval needs SciPy, which this QGIS lacks. Install the package python3-scipy "
                "(OSGeo4W, Linux) or scipy (pip, conda), or set INTERVAL to normal."
            )
        ) from error
    return betaincinv(alpha, beta, probability)
