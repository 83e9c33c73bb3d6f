"""Ranking class probabilities. Arrays have the classes on their first axis, and no NaN."""

from __future__ import annotations

from functools import cached_property

import numpy as np


class Ranking:
    """The two highest values of each pixel. Whose they are is worked out only if asked for."""

    def __init__(self, values: np.ndarray) -> None:
        self._values = values
        self._index_type = np.min_scalar_type(len(values) - 1)
        self.first, self.second = values[0].copy(), np.zeros_like(values[0])
        lower = np.empty_like(self.first)
        for band in values[1:]:
            np.maximum(self.second, np.minimum(self.first, band, out=lower), out=self.second)
            np.maximum(self.first, band, out=self.first)

    @cached_property
    def winner(self) -> np.ndarray:
        """The position of the highest value. The first band wins a tie."""
        return self._position_of(self.first)

    @cached_property
    def runner_up(self) -> np.ndarray:
        return self._position_of(self.second, self.winner)

    @property
    def margin(self) -> np.ndarray:
        return self.first - self.second

    @property
    def tied(self) -> np.ndarray:
        return self.first == self.second

    def _position_of(self, wanted: np.ndarray, taken: np.ndarray | None = None) -> np.ndarray:
        """Counts the bands before the first match, which is many times as fast as `argmax`."""
        position = np.zeros(wanted.shape, self._index_type)
        searching, other = np.ones(wanted.shape, bool), np.empty(wanted.shape, bool)
        for index, band in enumerate(self._values[:-1]):
            np.not_equal(band, wanted, out=other)
            if taken is not None:
                other |= taken == index
            searching &= other
            position += searching.view(np.uint8)
        return position


def entropy(values: np.ndarray, certain: float) -> np.ndarray:
    """Divided by log k, so that it runs from 0 to 1, with 0 log 0 = 0."""
    total = np.zeros(values.shape[1:], np.float32)
    for band in values:
        share = np.divide(band, np.float32(certain), dtype=np.float32)
        total -= share * np.log(np.maximum(share, np.finfo(np.float32).tiny))
    return np.clip(total / np.float32(np.log(len(values))), 0, 1)


def histogram_bins(values: np.ndarray, certain: float, bins: int) -> np.ndarray:
    """Equal bins from 0 to 1, each with its lower edge. The last also holds 1."""
    scaled = np.multiply(values, bins, dtype=np.promote_types(values.dtype, np.float32))
    scaled /= certain
    return np.minimum(scaled, bins - 1, out=scaled).astype(np.uint8)
