"""The zones that breaks cut probabilities into."""

from __future__ import annotations


def starts_a_zone(limit: float) -> bool:
    """Whether a probability exactly at a break is in the zone above it.

    A pixel is ambiguous below 0.5 and confident above 0.8, so both of those values are in between.
    """
    return limit <= 0.5


ZONES = ("ambiguous", "between", "confident")  # coded 1, 2 and 3
