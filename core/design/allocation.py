"""Sharing a sample among strata in whole numbers that add up."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..messages import Message, Problem

PROPORTIONAL = "proportional"
EQUAL = "equal"
NEYMAN = "neyman"
ALLOCATIONS = (PROPORTIONAL, EQUAL, NEYMAN)


def allocation_weights(allocation: str, share: np.ndarray, deviation: np.ndarray) -> np.ndarray:
    """What a stratum's units are proportional to: W, 1, or Neyman's W S (Cochran 1977)."""
    return {PROPORTIONAL: share, EQUAL: np.ones(len(share)), NEYMAN: share * deviation}[allocation]


def first_passing(test: Callable[[int], bool], low: int, high: int) -> int:
    """By bisection, the lowest number from `low` on that passes the test, or `high` if none below it does."""
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if test(middle) else (middle + 1, high)
    return high


def fitting_floor(size: int, floor: int, least: Callable[[int], np.ndarray]) -> int:
    """The largest floor, up to the one asked for, whose `least` units by stratum fit in the size."""
    return first_passing(lambda tried: least(tried + 1).sum() > size, 0, floor)


def floor_lowered(asked: int, floor: int, size: int, remedy: Message) -> list[Problem]:
    warning = Problem(
        "floor_lowered",
        "A minimum of {asked:,} units per stratum does not fit in a sample of {size:,}, so it was lowered to "
        "{floor:,}. {remedy}",
        asked=asked,
        size=size,
        floor=floor,
        remedy=remedy,
    )
    return [warning] if floor < asked else []


def allocate(size: int, weights: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    """Units in proportion to the weights within bounds that admit the size, rounded by largest remainders.

    The allocation of Olofsson et al. (2014) that gives each rare class 75 units:

    >>> allocate(641, np.array([0.02, 0.015, 0.32, 0.645]), np.full(4, 75), np.full(4, 10**5)).tolist()
    [75, 75, 163, 328]
    """
    exact = unrounded_units(size, weights, least, most)
    units = np.floor(exact).astype(np.int64)
    units[np.argsort(np.round(units - exact, 9), kind="stable")[: size - units.sum()]] += 1
    return units


def unrounded_units(size: int, weights: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    """The weights, scaled so that they add up to the size once each is cut to its bounds."""
    # A stratum with no weight still takes what the others cannot hold.
    weights = np.maximum(weights, 1e-15 * weights.max()) if weights.any() else np.ones(len(weights))
    scales = np.unique(np.concatenate([least / weights, np.minimum(most, size) / weights]))
    high = first_passing(
        lambda at: np.clip(scales[at] * weights, least, most).sum() > size, 1, len(scales) - 1
    )
    # Between two neighbouring scales no stratum meets a bound, so the total is linear.
    below, above = (np.clip(scales[index] * weights, least, most) for index in (max(high - 1, 0), high))
    gap = above.sum() - below.sum()
    return np.round(below + (above - below) * ((size - below.sum()) / gap if gap else 0), 9)
