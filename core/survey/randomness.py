"""Random streams that give the same numbers in every NumPy release.

NumPy promises that only of its bit generators, not of `choice` or `shuffle`.
"""

from __future__ import annotations

import secrets

import numpy as np


def new_seed() -> int:
    return 1 + secrets.randbelow(999_999_999)


class Stream:
    def __init__(self, seed: int, purpose: str) -> None:
        """Streams for different purposes are independent."""
        self._bits = np.random.PCG64(np.random.SeedSequence([seed, *purpose.encode()]))

    def uniform(self, count: int) -> np.ndarray:
        """Numbers strictly between 0 and 1."""
        return ((self._bits.random_raw(count) >> np.uint64(12)) + 0.5) / 2**52

    def below(self, limit: int, count: int) -> np.ndarray:
        return (self._bits.random_raw(count) % np.uint64(limit)).astype(np.int64)

    def permutation(self, count: int) -> np.ndarray:
        return np.argsort(self._bits.random_raw(count), kind="stable")
