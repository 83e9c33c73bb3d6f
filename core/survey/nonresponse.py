"""Units with no answer: whether they cluster in some strata, and how the others stand in for them."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from .estimate import divide
from .primary_units import sums_by

_FALSE_ALARMS = 0.05
_LEAST_EXCESS = 0.1


def has_more_gaps(gaps: np.ndarray, units: np.ndarray) -> np.ndarray:
    """Each stratum's share of gaps against that of all the others, allowing for how many strata are
    tested.
    """
    overall, others = gaps.sum() / units.sum(), units.sum() - units
    excess = divide(gaps, units) - divide(gaps.sum() - gaps, others)
    se = np.sqrt(overall * (1 - overall) * (divide(1.0, units) + divide(1.0, others)))
    return (
        np.nan_to_num(
            excess - np.maximum(_LEAST_EXCESS, se * NormalDist().inv_cdf(1 - _FALSE_ALARMS / len(units)))
        )
        > 0
    )


def responding_alike(stratum: np.ndarray, asked: np.ndarray, answered: np.ndarray) -> np.ndarray:
    """Which units to keep of some that were never asked, so that each stratum loses the same share of both.

    Units beyond a study area tell its size only while they are in step with those inside it.
    `stratum` is that of each such unit, and `asked` that of each unit inside.
    """
    kept = np.ones(len(stratum), bool)
    for position in np.intersect1d(stratum, asked[answered]):
        members = np.flatnonzero(stratum == position)
        kept[members[round(len(members) * answered[asked == position].mean()) :]] = False
    return kept


def reweighted(
    stratum: np.ndarray, size: np.ndarray, values: np.ndarray, answered: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Columns of values with gaps, as whole columns in which a stratum's answers stand for its gaps too.

    Both results have the totals of the weighting class estimator (Oh and Scheuren 1983). The first is the
    answers, scaled up. The second is its linearisation, which has the right covariances between columns.
    """
    strata, sizes = stratum.max(initial=0) + 1, size[:, None] * answered
    responding = sums_by(stratum, sizes, strata)
    factor = (
        np.nan_to_num(divide(np.bincount(stratum, size, strata)[:, None], responding))[stratum] * answered
    )
    mean = np.nan_to_num(divide(sums_by(stratum, sizes * values, strata), responding))[stratum]
    return factor * values, mean + factor * (values - mean)
