"""Whether some strata lack more labels than chance would explain."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from .estimate import divide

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
