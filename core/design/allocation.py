"""Sharing a sample among strata in whole numbers that add up."""

from __future__ import annotations

import numpy as np

PROPORTIONAL = "proportional"
EQUAL = "equal"
NEYMAN = "neyman"
ALLOCATIONS = (PROPORTIONAL, EQUAL, NEYMAN)


def allocation_weights(allocation: str, share: np.ndarray, deviation: np.ndarray) -> np.ndarray:
    return {PROPORTIONAL: share, EQUAL: np.ones(len(share)), NEYMAN: share * deviation}[allocation]


def fitting_floor(size: int, floor: int, capacity: np.ndarray, held: np.ndarray | int = 0) -> int:
    """The largest floor, up to the one asked for, that a sample of this size can give every stratum."""
    low, high = 0, floor
    while low < high:
        middle = (low + high + 1) // 2
        fits = np.maximum(np.minimum(capacity, middle), held).sum() <= size
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


def allocate(size: int, weights: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    """Units in proportion to the weights as far as the bounds allow. The bounds must admit the size."""
    exact = unrounded_units(size, weights, least, most)
    units = np.floor(exact).astype(np.int64)
    units[np.argsort(np.round(units - exact, 9), kind="stable")[: size - units.sum()]] += 1
    return units


def unrounded_units(size: int, weights: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    # A stratum with no weight still takes what the others cannot hold.
    weights = np.maximum(weights, 1e-15 * weights.max()) if weights.any() else np.ones(len(weights))
    scales = np.unique(np.concatenate([least / weights, np.minimum(most, size) / weights]))
    low, high = 0, len(scales) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (
            (middle, high) if np.clip(scales[middle] * weights, least, most).sum() <= size else (low, middle)
        )
    # Between two neighbouring scales no stratum meets a bound, so the total is linear.
    below, above = (np.clip(scales[index] * weights, least, most) for index in (low, high))
    gap = above.sum() - below.sum()
    return np.round(below + (above - below) * ((size - below.sum()) / gap if gap else 0), 9)
