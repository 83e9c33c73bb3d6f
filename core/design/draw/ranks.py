"""Choosing pixels by rank, without replacement, with chances in proportion to their area."""

from __future__ import annotations

import math

import numpy as np

from ...survey.randomness import Stream

_MOST_PROPOSALS = 4_000_000


class Selection:
    """Proposes ranks and is told their pixels' areas, until it has enough.

    Areas are known only once a rank has been located in the raster, which is dear, hence the rounds.
    The outcome depends on the seed alone, not on how many ranks each round proposes.
    """

    def __init__(
        self, pixels: int, units: int, earlier: int, mean_weight: float, seed: int, name: str
    ) -> None:
        """A weight is a cell's area as a share of the largest cell's. `units` come on top of
        `earlier` ones.
        """
        name = f"{name} after {earlier}" if earlier else name
        self._free_share = 1 - (earlier + units) / pixels
        self._pixels, self._units, self._mean_weight = pixels, units, mean_weight
        self._rank_stream, self._chance_stream = Stream(seed, "rank " + name), Stream(seed, "chance " + name)
        # Random ranks would mostly repeat when much of a stratum is wanted, so all are ordered instead.
        self._take_all = pixels * mean_weight <= 2 * (earlier + units) and pixels <= max(
            _MOST_PROPOSALS, 2 * (earlier + units)
        )
        self._proposed = self._taken = np.zeros(0, np.int64)

    @property
    def missing(self) -> int:
        return self._units - len(self._taken)

    def propose(self) -> np.ndarray:
        if not self.missing:
            self._proposed = self._taken[:0]
        elif self._take_all:
            self._proposed = np.arange(self._pixels)
        else:
            success = self._mean_weight * self._free_share
            expected = self.missing / max(success, 1e-6)
            count = math.ceil(expected + 5 * math.sqrt(expected * (1 - success))) + 1
            self._proposed = self._rank_stream.below(self._pixels, min(count, _MOST_PROPOSALS))
        return self._proposed

    def accept(self, weights: np.ndarray) -> np.ndarray:
        """Positions in the last proposal of the pixels that are taken. A weight of 0 is never taken."""
        chance = self._chance_stream.uniform(len(weights))
        if self._take_all:
            # Efraimidis and Spirakis's keys order the pixels as drawing them one by one would.
            possible = np.flatnonzero(weights > 0)
            passed = possible[np.argsort(-np.log(chance[possible]) / weights[possible], kind="stable")]
        else:
            passed = np.flatnonzero(chance < weights)
            passed = passed[np.sort(np.unique(self._proposed[passed], return_index=True)[1])]
            passed = passed[~np.isin(self._proposed[passed], self._taken)]
        passed = passed[: self.missing]
        self._taken = np.concatenate([self._taken, self._proposed[passed]])
        if self._take_all:
            self._units = len(self._taken)
        return passed
