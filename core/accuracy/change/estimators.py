"""Areas, transitions and rates, each put to the design as a total of a value that every unit has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from ...sample.labelled_sample import LabelledSample
from ...sample.subregions import SubregionSample
from ...survey.domain import Domain
from ...survey.estimate import BOUNDED, Confidence, Estimate
from ...survey.intervals import normal_estimates, with_bounded_limits
from ...survey.statistic import Statistic
from .periods import Period
from .result import Areas, Rate, Rates, Transitions

_COLUMNS_AT_ONCE = 10


@dataclass(frozen=True)
class ChangeEstimator:
    """For the whole study area or one subregion. Every array has a row for each of the part's units."""

    part: SubregionSample
    classes: tuple[str, ...]
    confidence: Confidence

    def areas(self, label: np.ndarray, targets: np.ndarray) -> Areas:
        together = self.area(np.isin(label, targets)) if len(targets) else None
        return Areas(len(label), dict(zip(self.classes, self._areas(label, len(self.classes)))), together)

    def area(self, inside: np.ndarray) -> Estimate:
        return self._areas(inside - 1, 1)[0]

    def transitions(self, period: Period, earlier: np.ndarray, later: np.ndarray) -> Transitions:
        classes, count = self.classes, len(self.classes)
        cells = self._areas(earlier * count + later, count**2)
        lost, gained = (np.where(earlier == later, -1, label) for label in (earlier, later))
        gain, loss, net = self._areas(gained, count), self._areas(lost, count), []
        for start in range(0, count, _COLUMNS_AT_ONCE):
            batch = slice(start, start + _COLUMNS_AT_ONCE)
            columns = np.arange(count)[batch]
            balance = (gained[:, None] == columns).astype(np.int8) - (lost[:, None] == columns)
            net += self._differences(self.part.total(balance, span=2), gain[batch], loss[batch])
        rows = {
            key: dict(zip(classes, cells[row * count : (row + 1) * count])) for row, key in enumerate(classes)
        }
        return Transitions(
            period, len(earlier), rows, *(dict(zip(classes, each)) for each in (gain, loss, net))
        )

    def rates(
        self, steps: Sequence[Period], periods: Sequence[Period], counts: np.ndarray, linearised: np.ndarray
    ) -> Rates:
        """A period is the sum of its steps. `counts` has a column a step, with 1 for a loss or an event.

        Where some steps lack answers, `counts` and `linearised` are the two results of `reweighted`.
        """
        spans = [*steps, *periods]
        member = np.array([[span.holds(step) for span in spans] for step in steps], float)
        found = [
            Rate(span, self._sum(counts @ column, linearised @ column))
            for span, column in zip(spans, member.T)
        ]
        asked = tuple(found[len(steps) :])
        totals = self.part.total(linearised @ member[:, len(steps) :], span=1)
        contrast = None
        if len(asked) > 1:
            weights = np.zeros(len(asked))
            weights[[0, -1]] = -1 / periods[0].years, 1 / periods[-1].years
            (contrast,) = self._differences(totals.combine(weights), [asked[-1].annual], [asked[0].annual])
        return Rates(tuple(found[: len(steps)]), asked, totals.covariance, contrast)

    @property
    def _domain(self) -> Domain:
        return cast(Domain, self.part.domain)

    def _areas(self, column: np.ndarray, columns: int) -> list[Estimate]:
        shares = self._domain.shares(column, columns)
        return [area for share in shares for area in self.part.hectares(share, self.confidence)]

    def _sum(self, count: np.ndarray, linearised: np.ndarray) -> Estimate:
        """A unit can be lost more than once, so its count is taken as a share of the largest count."""
        most = count.max(initial=1)
        (area,) = self.part.hectares(self._domain.proportion(count / most), self.confidence)
        if most == 1 and np.allclose(count, linearised):
            return area
        total = self.part.total(linearised, span=1)
        (usual,) = normal_estimates(total.estimate, total.se, self.confidence, highest=np.inf)
        if area.method != BOUNDED:
            return usual
        return replace(area.scaled(most), se=usual.se, margin=usual.margin)

    def _differences(
        self, difference: Statistic, plus: Sequence[Estimate], minus: Sequence[Estimate]
    ) -> list[Estimate]:
        usual = normal_estimates(difference.estimate, difference.se, self.confidence, -np.inf, np.inf)
        if self.confidence.interval != BOUNDED:
            return usual
        return [with_bounded_limits(*parts, most=np.inf) for parts in zip(usual, plus, minus)]


def estimators(
    sample: LabelledSample, confidence: Confidence, answered: np.ndarray | None = None
) -> Iterator[tuple[ChangeEstimator, np.ndarray]]:
    """One for each part that has enough units, with the positions of those among the sample's."""
    for part in sample.parts(answered):
        if part.design is not None:
            yield ChangeEstimator(part, sample.classes, confidence), part.units
