"""Choosing pixels by rank, without replacement, with chances in proportion to their area."""

from __future__ import annotations

import math

import numpy as np

from ...geodata.cell_area import CellAreas
from ...survey.randomness import Stream

_MOST_PROPOSALS = 4_000_000


class RankSampler:
    """Proposes ranks and is told their pixels' areas, until it has enough.

    Areas are known only once a rank has been located in the raster, which is slow, so it works in rounds.
    The outcome depends on the seed alone, not on how many ranks each round proposes.
    """

    def __init__(
        self, name: str, pixels: int, area: float, units: int, earlier: int, cells: CellAreas, seed: int
    ) -> None:
        """`units` includes the `earlier` ones. A weight is a cell's area as a share of the largest cell's."""
        name = f"{name} after {earlier}" if earlier else name
        self.pixels, self._units, self._free_share = pixels, units - earlier, 1 - units / pixels
        self._mean_weight = 1 if cells.equal else min(area / pixels / cells.largest, 1)
        self._rank_stream, self._chance_stream = Stream(seed, "rank " + name), Stream(seed, "chance " + name)
        # Random ranks would mostly repeat when much of a stratum is wanted, so all are ordered instead.
        self._take_all = pixels * self._mean_weight <= 2 * units and pixels <= max(_MOST_PROPOSALS, 2 * units)
        self._proposed = self._taken = np.zeros(0, np.int64)

    @property
    def missing(self) -> int:
        return self._units - len(self._taken)

    def propose(self) -> np.ndarray:
        if not self.missing:
            self._proposed = self._taken[:0]
        elif self._take_all:
            self._proposed = np.arange(self.pixels, dtype=np.int64)
        else:
            success = self._mean_weight * self._free_share
            expected = self.missing / max(success, 1e-6)
            count = math.ceil(expected + 5 * math.sqrt(expected * (1 - success))) + 1
            self._proposed = self._rank_stream.below(self.pixels, min(count, _MOST_PROPOSALS))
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
