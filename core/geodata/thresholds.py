"""Thresholds on a raster's stored values, and the zones that they cut probabilities into. Needs no GDAL."""

from __future__ import annotations

import math
import operator
from fractions import Fraction

import numpy as np

ZONES = ("ambiguous", "between", "confident")  # coded 1, 2 and 3
_COMPARISONS = {"at_least": operator.ge, "above": operator.gt, "below": operator.lt, "at_most": operator.le}


def stored_value(shown: float, factor: float, offset: float) -> Fraction:
    """Undoes a scale tag in decimals, where 0.3 / 0.1 is exactly 3."""
    typed, scale, shift = (Fraction(f"{number:.15g}") for number in (shown, factor, offset))
    return (typed - shift) / scale


def passes(values: np.ndarray, direction: str, limit: Fraction | float, factor: float = 1) -> np.ndarray:
    """Which stored values lie in this direction from a stored limit. A negative factor turns them round."""
    if values.dtype.kind == "f":
        # In the raster's own precision, so that a stored 0.7 is at a threshold of 0.7.
        with np.errstate(over="ignore"):
            limit = values.dtype.type(float(limit))
    else:
        rounds_up = (direction in ("at_least", "below")) == (factor > 0)
        limit = math.ceil(limit) if rounds_up else math.floor(limit)
    compare = _COMPARISONS[direction]
    return np.asarray(compare(values, limit) if factor > 0 else compare(limit, values))


def starts_a_zone(limit: float) -> bool:
    """Whether a probability exactly at a break is in the zone above it.

    A pixel is ambiguous below 0.5 and confident above 0.8, so both of those values are in between.
    """
    return limit <= 0.5
