"""The part of a population that a question is about, such as a subregion, and the answers to it."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .estimate import divide
from .moments import Proportion, SparseColumns, Variable
from .primary_units import PrimaryUnits, sums_by
from .statistic import Statistic

ANYWHERE = np.ones((1, 1), bool)
MOST_MOMENTS_AT_ONCE = 500_000


class Domain:
    """Its elements are units, or shares of units. Values have a row for each, and may have several columns.

    Units outside it stay in the design with the value 0, so variances allow for the chance number inside.
    """

    def __init__(self, psus: PrimaryUnits, psu: np.ndarray, amount: np.ndarray, population: float) -> None:
        """`psu` and `amount` give each element's PSU and its part of that PSU's size."""
        self.psus, self.psu, self.amount = psus, psu, amount
        self._population = population
        self._present, self._position = np.unique(psu, return_inverse=True)

    @property
    def stratum(self) -> np.ndarray:
        """Of each element."""
        return self.psus.stratum[self.psu]

    @property
    def weight(self) -> np.ndarray:
        """The share of the population that each element stands for."""
        by_stratum = (self.psus.weight / self.psus.sampled)[:, 0]
        return self.amount * self.psus.repeats[self.psu] * by_stratum[self.stratum]

    def total(self, values: np.ndarray, span: float | None = None) -> Statistic:
        """The stratified estimate of a total (Cochran 1977).

        `span` is the range that a value can have. Only a stratum with a lone PSU needs it, and is
        given the largest variance in that range. By default it reaches from 0 to the farthest value seen.
        """
        columns = _as_columns(values)
        estimate = self._population * self.weight @ columns
        return self._statistic(estimate, columns, self._population, span or _range_of(values))

    def mean(self, values: np.ndarray, span: float | None = None) -> Statistic:
        """The mean over the domain, weighted by area: the ratio of a total to the domain's size."""
        return self.ratio(values, np.ones(len(self.psu)), span)

    def ratio(self, numerator: np.ndarray, denominator: np.ndarray, span: float | None = None) -> Statistic:
        """The combined ratio estimate of two totals (Cochran 1977). NaN where it is 0 / 0."""
        y, x, weight = _as_columns(numerator), _as_columns(denominator), self.weight
        estimate = divide(weight @ y, weight @ x)
        return self._statistic(
            estimate, y - estimate * x, divide(1.0, weight @ x), span or _range_of(numerator)
        )

    def proportion(self, a: np.ndarray, b: np.ndarray | None = None) -> Proportion:
        """A / (A + B) for values from 0 to 1, as bounded intervals need it. By default B is 1 - A."""
        sparse, _ = self.by_column(1)
        parts = (sparse.variable(common=self.by_psu(part)) for part in (a, 1 - a if b is None else b))
        return Proportion(self.psus, sparse.moments(*parts), ANYWHERE, ANYWHERE)

    def by_column(
        self, columns: int, *parts: tuple[np.ndarray, np.ndarray]
    ) -> tuple[SparseColumns, list[Variable]]:
        """Indicators of many classes at once. A part gives each element's column and whether it counts."""
        keys = [(self._position * columns + column)[counts] for column, counts in parts]
        entries, position = np.unique(np.concatenate([np.zeros(0, np.int64), *keys]), return_inverse=True)
        sparse = SparseColumns(self.psus, self._present, entries // columns, entries % columns, columns)
        positions = np.split(position, np.cumsum([len(key) for key in keys], dtype=int)[:-1])
        return sparse, [
            sparse.variable(np.bincount(where, self.amount[counts], len(entries)))
            for where, (_, counts) in zip(positions, parts)
        ]

    def shares(self, column: np.ndarray, columns: int) -> Iterator[Proportion]:
        """Each column's share of the domain, some columns at a time. An element of column -1 is in none."""
        step, size = max(MOST_MOMENTS_AT_ONCE // len(self.psus.weight), 1), self.by_psu(1)
        for start in range(0, columns, step):
            batch = (column >= start) & (column < start + step)
            sparse, (inside,) = self.by_column(min(step, columns - start), (column - start, batch))
            moments = sparse.moments(inside, sparse.variable(common=size) - inside)
            yield Proportion(self.psus, moments, ANYWHERE, ANYWHERE)

    def by_psu(self, values: np.ndarray | float) -> np.ndarray:
        """One value for each PSU that has an element."""
        return np.bincount(self._position, self.amount * values)

    def _statistic(
        self, estimate: np.ndarray, residuals: np.ndarray, scale: np.ndarray | float, span: np.ndarray | float
    ) -> Statistic:
        influence = sums_by(self._position, residuals * self.amount[:, None], len(self._present)) * scale
        half_range = np.broadcast_to(span * scale / 2, len(estimate))
        return Statistic(estimate, self.psus, self._present, influence, np.diag(np.nan_to_num(half_range)))


def _as_columns(values: np.ndarray) -> np.ndarray:
    return np.column_stack([values]).astype(float)


def _range_of(values: np.ndarray) -> np.ndarray | float:
    if values.dtype == bool:
        return 1
    return _as_columns(values).max(axis=0, initial=0) - _as_columns(values).min(axis=0, initial=0)
