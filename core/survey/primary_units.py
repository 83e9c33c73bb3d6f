"""A design's primary sampling units (PSUs): what was selected at random, a cluster or else a single unit."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

# Below this share of its terms, a difference of sums is rounding error and not variance.
ROUNDING = 1e-13


@dataclass(frozen=True)
class Neighbours:
    """The pairs of PSUs that follow each other in a stratum, along the curve that a sample was spread on.

    Half their mean squared difference takes the place of s² (Wolter 2007). Units with no label thin the
    sample at random, which undoes its spread: the variance is that of the whole sample, plus that of
    picking the labelled share from it. So each stratum's variance is a blend of the two.
    """

    first: np.ndarray
    second: np.ndarray
    spread_share: np.ndarray  # a column, with a row for each stratum


@dataclass(frozen=True)
class PrimaryUnits:
    """The first four arrays are columns, with a row for each stratum."""

    weight: np.ndarray  # share of the population's area
    sampled: np.ndarray  # the number of PSUs
    fraction: np.ndarray  # for the finite population correction; 0 without it
    lone: np.ndarray  # one PSU stands for many, so no variance can be seen
    stratum: np.ndarray  # of each PSU
    size: np.ndarray  # of each PSU, scaled to a mean of 1 in each stratum
    repeats: np.ndarray  # how many identical PSUs each stands for, as a cell of a ready matrix does
    clustered: bool = False  # some PSU holds several units
    area_se: float = 0  # relative, of the population's area, where the sample has to estimate it
    neighbours: Neighbours | None = None  # only in a spread sample

    @property
    def variance_factor(self) -> np.ndarray:
        """Turns a stratum's variance with divisor n into its part of an estimate's variance."""
        return self.weight**2 * (1 - self.fraction) / np.maximum(self.sampled - 1, 1)

    def overall(self, means: np.ndarray) -> np.ndarray:
        """The population's mean, from a row of means for each stratum."""
        return (self.weight * means).sum(axis=0)


def sums_by(group: np.ndarray, values: np.ndarray, groups: int) -> np.ndarray:
    """The rows of `values` added up by their group."""
    return np.column_stack([np.bincount(group, column, groups) for column in values.T])
