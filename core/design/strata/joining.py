"""Joining neighbouring levels of the score, so that strata are few and none is a sliver."""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ...geodata.counting.values import Counts, merged
from .likelihood import (
    CERTAIN,
    LEAST_DOUBT,
    LEAST_PIXELS,
    SLIVER_OF_MAP,
    SLIVER_OF_SCORES,
    USUAL_STRATA,
    USUAL_STRATA_A_CLASS,
)
from .raster import SPLITTING, StrataCounts


class Part(NamedTuple):
    key: int  # of its lowest level
    pixels: int
    score: float  # the sum over its pixels, each from 0 to 1

    def joined(self, above: Part) -> Part:
        return Part(self.key, self.pixels + above.pixels, self.score + above.score)

    @property
    def spread(self) -> float:
        """Its term in the standard error under Neyman's allocation, if scores were probabilities."""
        share = LEAST_DOUBT + (1 - 2 * LEAST_DOUBT) * self.score / self.pixels
        return self.pixels * math.sqrt(share * (1 - share))


def joined(found: StrataCounts, levels: int, most_strata: int) -> StrataCounts:
    """The counts of the joined strata, each under its first key."""
    columns = found.counts.values, found.counts.pixels, score_sums(found, SPLITTING)
    parts = list(map(Part, *(column.tolist() for column in columns)))
    firsts = np.array(first_keys(parts, levels, most_strata))

    def together(counts: Counts) -> Counts:
        return merged([counts._replace(values=firsts[stratum_of(counts.values, firsts)])])

    scores = {target: together(sums) for target, sums in found.scores.items()}
    return found._replace(counts=together(found.counts), scores=scores)


def stratum_of(keys: np.ndarray, firsts: np.ndarray) -> np.ndarray:
    return np.searchsorted(firsts, keys, side="right") - 1


def score_sums(found: StrataCounts, target: int) -> np.ndarray:
    """For each of the keys found, with scores from 0 to 1."""
    keys, sums = found.counts.values, found.scores[target]
    return np.bincount(np.searchsorted(keys, sums.values), sums.area, len(keys)) / CERTAIN


def first_keys(parts: Sequence[Part], levels: int, most_strata: int) -> list[int]:
    """The key at which each stratum begins. Keys ascend, and only those with one `key // levels` are joined.

    Slivers go first, and then the pairs whose joining loses the least precision.
    """
    groups = [list(group) for _, group in groupby(parts, lambda part: part.key // levels)]
    pixels, score = sum(part.pixels for part in parts), sum(part.score for part in parts)
    least = max(min(SLIVER_OF_MAP * pixels, SLIVER_OF_SCORES * score), LEAST_PIXELS)
    surplus = len(parts) - (most_strata or max(USUAL_STRATA, USUAL_STRATA_A_CLASS * len(groups)))
    queue = sorted((*_next_pair(group, least), group) for group in groups if len(group) > 1)
    while queue:
        both_large, _, _, place, group = heapq.heappop(queue)
        if both_large and surplus <= 0:
            break
        group[place : place + 2] = [group[place].joined(group[place + 1])]
        surplus -= 1
        if len(group) > 1:
            heapq.heappush(queue, (*_next_pair(group, least), group))
    return [part.key for group in groups for part in group]


def _next_pair(group: Sequence[Part], least: float) -> tuple[bool, float, int, int]:
    """Whether neither of the two is a sliver, the loss, and the lower one's key and place."""
    return min(
        (
            min(low.pixels, high.pixels) >= least,
            low.joined(high).spread - low.spread - high.spread,
            low.key,
            place,
        )
        for place, (low, high) in enumerate(zip(group, group[1:]))
    )
