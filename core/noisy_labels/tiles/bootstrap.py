"""Percentile intervals from resampling whole tiles or whole events. Pixels are never resampled."""

from __future__ import annotations

import math

import numpy as np

from ...progress import Progress
from ...scipy_parts import scipy_part
from ...survey.randomness import Stream
from ..result import ScoreLimits
from ..scoring.scores import by_group, ratio, scores

_NUMBERS_AT_ONCE = 1 << 20


def replicated_scores(
    counts: np.ndarray,
    tile_scores: np.ndarray,
    units: np.ndarray,
    binary: bool,
    replicates: int,
    seed: int,
    progress: Progress,
) -> np.ndarray:
    """Pooled scores and means of tiles, each by replicate, setting and score.

    `counts` holds each tile's margins, and `units` the number of the unit that it is drawn with. The same
    seed and units give the same draws, so the replicates of two models are paired.
    """
    defined = np.isfinite(tile_scores)
    sums = [by_group(values, units) for values in (counts, np.where(defined, tile_scores, 0), defined * 1.0)]
    count, stream = len(sums[0]), Stream(seed, "tiles")
    step = max(_NUMBERS_AT_ONCE // max(count, counts[0].size), 1)
    pooled, means = [], []
    for start in range(0, replicates, step):
        progress.report(start / replicates)
        rows = min(step, replicates - start)
        drawn = stream.below(count, rows * count) + np.repeat(np.arange(rows) * count, count)
        weights = np.bincount(drawn, minlength=rows * count).reshape(rows, count).astype(float)
        total, score_sum, scored = (np.tensordot(weights, values, 1) for values in sums)
        pooled.append(scores(total, binary))
        means.append(ratio(score_sum, scored))
    return np.array([np.concatenate(pooled), np.concatenate(means)])


def percentile_limits(replicated: np.ndarray, level: float) -> ScoreLimits:
    """Percentile intervals (Efron and Tibshirani 1993)."""
    return ScoreLimits(*(_percentiles(values, level) for values in replicated))


def expanded_level(level: float, units: int) -> float:
    """Hesterberg's (2015) expansion, since plain percentile intervals are too narrow with few units."""
    special = scipy_part("special")
    quantile = math.sqrt(units / (units - 1)) * special.stdtrit(units - 1, (1 + level) / 2)
    return float(2 * special.ndtr(quantile) - 1)


def _percentiles(values: np.ndarray, level: float) -> np.ndarray:
    """Over the replicates in which a score is defined, rounded outwards. NaN sorts last."""
    last = np.maximum(np.isfinite(values).sum(axis=0) - 1, 0)
    lower = np.floor(last * (1 - level) / 2).astype(int)
    return np.take_along_axis(np.sort(values, axis=0), np.stack([lower, last - lower]), axis=0)
