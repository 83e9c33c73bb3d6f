"""What the map and the reference say of each unit."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class ClassPairs:
    """Pairs of a map class and a reference class, numbered from 0.

    A plain label is one pair with share 1. A fractional label is a pair for each class that it holds.
    """

    unit: np.ndarray
    mapped: np.ndarray
    reference: np.ndarray
    share: np.ndarray

    @classmethod
    def of_labels(cls, mapped: np.ndarray, reference: np.ndarray) -> ClassPairs:
        return cls(np.arange(len(mapped)), mapped, reference, np.ones(len(mapped)))

    def subset(self, chosen: np.ndarray) -> ClassPairs:
        return ClassPairs(self.unit[chosen], self.mapped[chosen], self.reference[chosen], self.share[chosen])
