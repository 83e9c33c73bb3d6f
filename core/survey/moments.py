"""Proportions of many classes at once, with the moments by stratum that their bounded intervals need."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .estimate import divide
from .primary_units import ROUNDING, Neighbours, PrimaryUnits


@dataclass(frozen=True)
class Variable:
    """A value for each PSU and column: `entries` where there is one, plus `common` in all columns."""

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
    unordered: Moments | None = None  # for a spread sample: as they would be if it were not spread

    def swapped(self) -> Moments:
        unordered = self.unordered and self.unordered.swapped()
        return Moments(self.mean_b, self.mean_a, self.var_b, self.var_a, self.cov, unordered)

    def against_the_rest(self, ceiling: float) -> Moments:
        """With A as a share of `ceiling`, and all that is left as B."""
        mean, variance = self.mean_a / ceiling, self.var_a / ceiling**2
        unordered = self.unordered and self.unordered.against_the_rest(ceiling)
        return Moments(mean, 1 - mean, variance, variance, -variance, unordered)


class SparseColumns:
    """Sparse variables on some of a design's PSUs. They are 0 on all others, as in a subregion.

    A unit touches few classes, so the work grows with the units and not with units times classes.
    """

    def __init__(
        self,
        psus: PrimaryUnits,
        present: np.ndarray,
        entry_psu: np.ndarray,
        entry_column: np.ndarray,
        columns: int,
    ) -> None:
        """`entry_psu` holds positions in `present`. Each pair of PSU and column may occur once."""
        self.psus = psus
        self._stratum = psus.stratum[present]
        self._repeats = psus.repeats[present]
        self._entry_repeats = self._repeats[entry_psu]
        self._present, self._entry_psu, self._entry_column = present, entry_psu, entry_column
        self._entry_cell = self._stratum[entry_psu] * columns + entry_column
        self._shape = (len(psus.weight), columns)
        self._size = self.variable(common=psus.size[present])
        self._size_square = np.bincount(psus.stratum, psus.repeats * psus.size**2)[:, None] / psus.sampled

    def variable(self, entries: np.ndarray | None = None, common: np.ndarray | None = None) -> Variable:
        return Variable(
            np.zeros(len(self._entry_psu)) if entries is None else entries,
            np.zeros(len(self._stratum)) if common is None else common,
        )

    def moments(self, a: Variable, b: Variable) -> Moments:
        """Means are per unit of size, so variances are those of the residuals from that ratio."""
        mean_a, mean_b = self._mean(a), self._mean(b)
        with_a = (a, mean_a, self._mean_product(a, self._size))
        with_b = (b, mean_b, self._mean_product(b, self._size))
        moments = Moments(
            np.where(np.abs(mean_a) < ROUNDING, 0, mean_a),
            np.where(np.abs(mean_b) < ROUNDING, 0, mean_b),
            np.maximum(self._covariance(*with_a, *with_a), 0),
            np.maximum(self._covariance(*with_b, *with_b), 0),
            self._covariance(*with_a, *with_b),
        )
        pairs = self.psus.neighbours
        return self._along_the_curve(pairs, a, b, moments) if pairs else moments

    def _along_the_curve(self, pairs: Neighbours, a: Variable, b: Variable, unordered: Moments) -> Moments:
        """The differences between neighbours are sparse too: an entry touches at most two pairs."""
        count, columns = len(self.psus.stratum), self._shape[1]
        pair_of = np.full((2, count), -1)
        pair_of[0, pairs.first] = pair_of[1, pairs.second] = np.arange(len(pairs.first))
        pair = pair_of[:, self._present[self._entry_psu]]
        keys, position = np.unique((pair * columns + self._entry_column)[pair >= 0], return_inverse=True)
        steps = SparseColumns(self.psus, pairs.first, keys // columns, keys % columns, columns)

        def step(x: Variable) -> Variable:
            common = np.bincount(self._present, x.common, count)
            entries = np.bincount(position, np.stack([x.entries, -x.entries])[pair >= 0], len(keys))
            return Variable(entries, common[pairs.first] - common[pairs.second])

        def blend(x: Variable, y: Variable, usual: np.ndarray) -> np.ndarray:
            local = steps._mean_product(x, y) / 2
            return usual + pairs.spread_share * (np.where(np.abs(local) <= ROUNDING, 0, local) - usual)

        a, b = step(a), step(b)
        var_a, var_b = (
            np.maximum(blend(a, a, unordered.var_a), 0),
            np.maximum(blend(b, b, unordered.var_b), 0),
        )
        return replace(
            unordered, var_a=var_a, var_b=var_b, cov=blend(a, b, unordered.cov), unordered=unordered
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
        return np.where(np.abs(centred) <= ROUNDING * np.maximum(np.abs(product), 1e-2), 0, centred)

    def _mean_product(self, x: Variable, y: Variable) -> np.ndarray:
        x_here, y_here = x.common[self._entry_psu], y.common[self._entry_psu]
        entries = x.entries * (y.entries + y_here) + x_here * y.entries
        return self._mean(Variable(entries, x.common * y.common))

    def _mean(self, x: Variable) -> np.ndarray:
        strata, columns = self._shape
        sums = np.bincount(self._entry_cell, x.entries * self._entry_repeats, strata * columns).reshape(
            self._shape
        )
        return (
            sums + np.bincount(self._stratum, x.common * self._repeats, strata)[:, None]
        ) / self.psus.sampled


@dataclass(frozen=True)
class Proportion:
    """A / (A + B) for each column, where A and B are the totals of two variables that exclude each other.

    The two `possible` arrays say in which strata each variable can be other than 0.
    """

    psus: PrimaryUnits
    moments: Moments
    a_possible: np.ndarray
    b_possible: np.ndarray

    def swapped(self) -> Proportion:
        return Proportion(self.psus, self.moments.swapped(), self.b_possible, self.a_possible)

    def totals(self) -> tuple[np.ndarray, np.ndarray]:
        return self.psus.overall(self.moments.mean_a), self.psus.overall(self.moments.mean_b)

    def estimate(self) -> np.ndarray:
        """The combined ratio estimate of Stehman (2014). NaN where both totals are 0."""
        a, b = self.totals()
        return divide(a, a + b)

    def se(self) -> np.ndarray:
        """The first-order standard error."""
        a, b = self.totals()
        return np.sqrt(self.linear_variance(divide(b, (a + b) ** 2), divide(-a, (a + b) ** 2)).sum(axis=0))

    def linear_variance(self, of_a: np.ndarray | float, of_b: np.ndarray | float) -> np.ndarray:
        """Each stratum's part of the variance of `of_a` A + `of_b` B, for coefficients of unlike sign."""
        moments = self.moments
        seen = of_a**2 * moments.var_a + of_b**2 * moments.var_b + 2 * of_a * of_b * moments.cov
        # A lone PSU shows no spread, so its stratum gets the most that a variable of this range can have.
        largest = (np.abs(of_a) * self.a_possible + np.abs(of_b) * self.b_possible) ** 2 / 4
        return self.psus.variance_factor * np.where(self.psus.lone, largest, np.maximum(seen, 0))
