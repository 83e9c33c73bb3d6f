"""The one estimator: stratified means, and their covariances, of variables seen on sampled units.

Every figure is a total, a ratio of two totals or a smooth function of them (Stehman 2014). A *draw* is
what was selected at random: a cluster where there are clusters, else a single unit.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

# Below this share of its terms, a difference of sums is rounding error and not variance.
_ROUNDING = 1e-13


@dataclass(frozen=True)
class Survey:
    """A stratified sample of draws. The first four arrays are columns, with a row a stratum."""

    weight: np.ndarray  # share of the population's area
    draws: np.ndarray
    fraction: np.ndarray  # for the finite population correction; 0 without it
    lone: np.ndarray  # one draw stands for many, so no variance can be seen
    stratum: np.ndarray  # of each draw
    size: np.ndarray  # of each draw, scaled to a mean of 1 in each stratum
    repeats: np.ndarray  # how many identical draws each stands for, as a cell of a ready matrix does
    clustered: bool = False  # some draw holds several units
    area_se: float = 0  # relative, of the population's area, where the sample has to estimate it

    @property
    def variance_factor(self) -> np.ndarray:
        """Turns a stratum's variance with divisor n into its part of an estimate's variance."""
        return self.weight**2 * (1 - self.fraction) / np.maximum(self.draws - 1, 1)

    def total(self, means: np.ndarray) -> np.ndarray:
        return (self.weight * means).sum(axis=0)


@dataclass(frozen=True)
class Variable:
    """A value for each draw and column: `entries` where the frame has one, plus `common` in all columns."""

    entries: np.ndarray
    common: np.ndarray

    def __add__(self, other: Variable) -> Variable:
        return Variable(self.entries + other.entries, self.common + other.common)

    def __sub__(self, other: Variable) -> Variable:
        return Variable(self.entries - other.entries, self.common - other.common)


@dataclass(frozen=True)
class Moments:
    """Means, variances and covariance (divisor n) of two variables, by stratum and column."""

    mean_a: np.ndarray
    mean_b: np.ndarray
    var_a: np.ndarray
    var_b: np.ndarray
    cov: np.ndarray

    def swapped(self) -> Moments:
        return Moments(self.mean_b, self.mean_a, self.var_b, self.var_a, self.cov)


class Frame:
    """Sparse variables on some of a survey's draws. They are 0 on all others, as in a subregion.

    A unit touches few classes, so the work grows with the units and not with units times classes.
    """

    def __init__(
        self,
        survey: Survey,
        draws: np.ndarray,
        entry_draw: np.ndarray,
        entry_column: np.ndarray,
        columns: int,
    ) -> None:
        """`entry_draw` holds positions in `draws`. Each pair of draw and column may occur once."""
        self.survey = survey
        self._stratum = survey.stratum[draws]
        self._repeats = survey.repeats[draws]
        self._entry_repeats = self._repeats[entry_draw]
        self._entry_draw = entry_draw
        self._entry_cell = self._stratum[entry_draw] * columns + entry_column
        self._shape = (len(survey.weight), columns)
        self._size = self.variable(common=survey.size[draws])
        self._size_square = (
            np.bincount(survey.stratum, survey.repeats * survey.size**2)[:, None] / survey.draws
        )

    def variable(self, entries: np.ndarray | None = None, common: np.ndarray | None = None) -> Variable:
        return Variable(
            np.zeros(len(self._entry_draw)) if entries is None else entries,
            np.zeros(len(self._stratum)) if common is None else common,
        )

    def moments(self, a: Variable, b: Variable) -> Moments:
        """Means are per unit of size, so variances are those of the residuals from that ratio."""
        mean_a, mean_b = self._mean(a), self._mean(b)
        with_a = (a, mean_a, self._mean_product(a, self._size))
        with_b = (b, mean_b, self._mean_product(b, self._size))
        return Moments(
            np.where(np.abs(mean_a) < _ROUNDING, 0, mean_a),
            np.where(np.abs(mean_b) < _ROUNDING, 0, mean_b),
            np.maximum(self._covariance(*with_a, *with_a), 0),
            np.maximum(self._covariance(*with_b, *with_b), 0),
            self._covariance(*with_a, *with_b),
        )

    def _covariance(
        self,
        x: Variable,
        mean_x: np.ndarray,
        x_by_size: np.ndarray,
        y: Variable,
        mean_y: np.ndarray,
        y_by_size: np.ndarray,
    ) -> np.ndarray:
        product = self._mean_product(x, y)
        centred = product - mean_x * y_by_size - mean_y * x_by_size + mean_x * mean_y * self._size_square
        return np.where(np.abs(centred) <= _ROUNDING * np.maximum(np.abs(product), 1e-2), 0, centred)

    def _mean_product(self, x: Variable, y: Variable) -> np.ndarray:
        x_here, y_here = x.common[self._entry_draw], y.common[self._entry_draw]
        entries = x.entries * (y.entries + y_here) + x_here * y.entries
        return self._mean(Variable(entries, x.common * y.common))

    def _mean(self, x: Variable) -> np.ndarray:
        strata, columns = self._shape
        sums = np.bincount(self._entry_cell, x.entries * self._entry_repeats, strata * columns).reshape(
            self._shape
        )
        return (
            sums + np.bincount(self._stratum, x.common * self._repeats, strata)[:, None]
        ) / self.survey.draws


@dataclass(frozen=True)
class Share:
    """A / (A + B) for each column, where A and B are the totals of two variables that exclude each other.

    The two `possible` arrays say in which strata each variable can be other than 0.
    """

    survey: Survey
    moments: Moments
    a_possible: np.ndarray
    b_possible: np.ndarray

    def swapped(self) -> Share:
        return Share(self.survey, self.moments.swapped(), self.b_possible, self.a_possible)

    def totals(self) -> tuple[np.ndarray, np.ndarray]:
        return self.survey.total(self.moments.mean_a), self.survey.total(self.moments.mean_b)

    def estimate(self) -> np.ndarray:
        a, b = self.totals()
        return divide(a, a + b)

    def variance_by_stratum(self) -> np.ndarray:
        a, b = self.totals()
        return self.linear_variance(divide(b, (a + b) ** 2), divide(-a, (a + b) ** 2))

    def linear_variance(self, of_a: np.ndarray | float, of_b: np.ndarray | float) -> np.ndarray:
        """Each stratum's part of the variance of `of_a` A + `of_b` B, for coefficients of unlike sign."""
        moments = self.moments
        seen = of_a**2 * moments.var_a + of_b**2 * moments.var_b + 2 * of_a * of_b * moments.cov
        # A lone draw shows no spread, so its stratum gets the most that a variable of this range can have.
        largest = (np.abs(of_a) * self.a_possible + np.abs(of_b) * self.b_possible) ** 2 / 4
        return self.survey.variance_factor * np.where(self.survey.lone, largest, np.maximum(seen, 0))


def divide(top: np.ndarray | float, bottom: np.ndarray | float) -> np.ndarray:
    """Division in which x / 0 is undefined (NaN), whatever NumPy's error settings."""
    return np.divide(top, np.where(bottom == 0, np.nan, bottom))
