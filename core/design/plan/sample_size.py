"""How many units a precision needs, and how to share them among strata."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...limits import MAX_UNITS
from ..allocation import NEYMAN, allocate, allocation_weights, first_passing, unrounded_units

_ROUNDING = 1e-9
_MOST_BALANCING_STEPS = 80
_BALANCING_ROUNDS = 3
_SIZES_RECHECKED = 20


def cochran_size(share: float, se: float, pixels: float = math.inf) -> float:
    """The simple random sample that estimates a share with this standard error (Cochran 1977).

    `pixels` brings in the finite population correction.

    >>> round(cochran_size(0.5, se=0.05 / 1.96), 1)
    384.2
    """
    variance = share * (1 - share)
    return variance / (se**2 + variance / pixels)


def olofsson_size(terms: np.ndarray, se: float, pixels: np.ndarray | float = math.inf) -> float:
    """The stratified sample that estimates overall accuracy with this standard error.

    It is the formula of Olofsson et al. (2014), which assumes Neyman allocation and no floor. `terms` are
    (W S)^2 by stratum. Their example:

    >>> weight, accuracy = np.array([0.02, 0.015, 0.32, 0.645]), np.array([0.7, 0.6, 0.9, 0.95])
    >>> round(olofsson_size(weight**2 * accuracy * (1 - accuracy), se=0.01))
    641
    """
    return float(np.sqrt(terms).sum() ** 2 / (se**2 + (terms / pixels).sum()))


def rounded_up(size: float) -> int:
    return math.ceil(size - _ROUNDING)


@dataclass(frozen=True)
class Planner:
    """Seeks a small standard error for the worst of several estimates, within each stratum's bounds."""

    weight: np.ndarray  # each stratum's share of the area
    terms: np.ndarray  # a stratum's (row) part of an estimate's (column) variance, times its units
    least: np.ndarray
    most: np.ndarray
    lost: np.ndarray | int = 0  # units that were drawn but give no label
    pixels: np.ndarray | float = math.inf  # finite only for the finite population correction
    safeguard: float = 0  # the least of its proportional weight that Neyman allocation leaves a stratum

    @property
    def largest_size(self) -> int:
        return max(min(int(self.most.sum()), MAX_UNITS), int(self.least.sum()))

    def per_unit(self, units: np.ndarray) -> np.ndarray:
        """1 / n - 1 / N by stratum, where n counts only the units that give a label."""
        return np.maximum(1 / np.maximum(units - self.lost, 1) - 1 / self.pixels, 0)

    def worst_se(self, units: np.ndarray) -> float:
        return math.sqrt((self.per_unit(units) @ self.terms).max())

    def weights(self, allocation: str, size: int) -> np.ndarray:
        if allocation == NEYMAN:
            weights = self._balanced_weights(size)
            return np.maximum(weights, self.safeguard * self.weight * weights.sum())
        return allocation_weights(allocation, self.weight, np.ones(len(self.weight)))

    def spread(self, size: int, weights: np.ndarray) -> np.ndarray:
        return allocate(size, weights, self.least, self.most)

    def smallest(self, allocation: str, se: float) -> np.ndarray | None:
        """The units of the smallest sample that reaches the standard error, or None if none does."""
        best, size = None, self.largest_size
        # With several estimates the best weights depend on which bounds bind, and so on the size.
        for _ in range(_BALANCING_ROUNDS if allocation == NEYMAN and self.terms.shape[1] > 1 else 1):
            units = self._smallest_with(self.weights(allocation, size), se)
            if units is not None and (best is None or units.sum() < best.sum()):
                best, size = units, int(units.sum())
            else:
                break
        return best

    def _smallest_with(self, weights: np.ndarray, se: float) -> np.ndarray | None:
        def reaches(size: int) -> bool:
            return self.worst_se(self.spread(size, weights)) <= se * (1 + _ROUNDING)

        if not reaches(self.largest_size):
            return None
        fewest = int(self.least.sum())
        high = first_passing(reaches, fewest, self.largest_size)
        # Rounding can take a unit from a stratum as the total grows, so a smaller total may do as well.
        size = next(filter(reaches, range(max(high - _SIZES_RECHECKED, fewest), high + 1)))
        return self.spread(size, weights)

    def _balanced_weights(self, size: int) -> np.ndarray:
        """Neyman's weights for a sum of the variances, in which those that lag count for more and more."""
        emphasis = np.ones(self.terms.shape[1])
        best, lowest = np.sqrt(self.terms @ emphasis), math.inf
        for _ in range(_MOST_BALANCING_STEPS if len(emphasis) > 1 else 0):
            weights = np.sqrt(self.terms @ emphasis)
            variances = self.per_unit(unrounded_units(size, weights, self.least, self.most)) @ self.terms
            worst = variances.max()
            if worst < lowest:
                best, lowest = weights, worst
            if emphasis @ variances >= worst * emphasis.sum() * (1 - 1e-5):
                break
            emphasis *= (variances / worst) ** 2
            emphasis = np.maximum(emphasis / emphasis.max(), 1e-12)
        return best if best.any() else self.weight
