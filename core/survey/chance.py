"""Whether counts are beyond what chance would give an honest sample."""

from __future__ import annotations

import numpy as np

from ..scipy_parts import scipy_part

# A run makes up to some hundred such tests, and all together may raise one false alarm in 1,000 runs.
_RAREST_BY_CHANCE = 1e-6


def too_many(count: np.ndarray | float, expected: np.ndarray | float) -> np.ndarray:
    """By the upper tail of the Poisson distribution, which is wider than that of a sample of fixed size."""
    tail = scipy_part("special").gammainc(np.maximum(count, 1e-9), expected)
    return np.asarray((tail < _RAREST_BY_CHANCE) & (count > expected))


def unlike_share(count: np.ndarray, size: int, share: np.ndarray) -> np.ndarray:
    """By either tail of the binomial distribution."""
    special, share = scipy_part("special"), np.clip(share, 0, 1)
    return (
        np.minimum(special.bdtr(count, size, share), special.bdtrc(count - 1, size, share))
        < _RAREST_BY_CHANCE
    )


def misfit(counts: np.ndarray, expected: np.ndarray, variance_ratio: float = 1) -> bool:
    """Pearson's chi-square test. `variance_ratio` is the counts' variance over the multinomial one."""
    used = expected > 0
    statistic = ((counts - expected)[used] ** 2 / expected[used]).sum() / variance_ratio
    return bool(
        used.sum() > 1 and scipy_part("special").chdtrc(used.sum() - 1, statistic) < _RAREST_BY_CHANCE
    )
