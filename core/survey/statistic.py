"""Estimates that know their covariances, so that sums and differences of them get right standard errors."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .primary_units import ROUNDING, PrimaryUnits, sums_by


@dataclass(frozen=True)
class Statistic:
    """Several estimates from one sample. Variances are by Taylor linearisation (Woodruff 1971)."""

    estimate: np.ndarray
    psus: PrimaryUnits
    psu: np.ndarray  # the PSUs that have a row of `influence`. That of all others is 0
    influence: np.ndarray  # each PSU's linearised value, with a column for each estimate
    # Stands in for the residuals of lone PSUs, which show no variance: half the range of each question.
    lone_residuals: np.ndarray

    def combine(self, coefficients: np.ndarray) -> Statistic:
        """Linear combinations, one for each row of coefficients, like `svycontrast` in R.

        The same units seen at two dates give a change more precisely than two samples would:

        >>> from .design import Design
        >>> forest = np.array([[1, 1], [1, 1], [1, 0], [0, 0], [0, 0]])
        >>> areas = Design(np.zeros(5, int), np.array([100.0])).total(forest)
        >>> change = areas.combine(np.array([-1, 1]))
        >>> print(change.estimate.round(), change.se.round(), areas.se.round())
        [-20.] [20.] [24. 24.]
        """
        matrix = np.atleast_2d(coefficients).T
        undefined = np.where(np.isnan(self.estimate) @ (matrix != 0), np.nan, 0)
        estimate, influence, lone_residuals = (
            np.nan_to_num(part) @ matrix + undefined
            for part in (self.estimate, self.influence, self.lone_residuals)
        )
        return Statistic(estimate, self.psus, self.psu, influence, lone_residuals)

    @property
    def se(self) -> np.ndarray:
        """The standard error of each estimate."""
        return np.sqrt((self.residuals**2).sum(axis=0))

    @property
    def covariance(self) -> np.ndarray:
        """The covariance matrix of the estimates."""
        return self.residuals.T @ self.residuals

    @cached_property
    def residuals(self) -> np.ndarray:
        """Residuals from the strata's means, weighted so that their squares add up to the variance."""
        psus, strata = self.psus, len(self.psus.weight)
        stratum, size, repeats = psus.stratum[self.psu], psus.size[self.psu], psus.repeats[self.psu]
        means = sums_by(stratum, self.influence * repeats[:, None], strata) / psus.sampled
        residuals = self.influence - means[stratum] * size[:, None]
        residuals[np.abs(residuals) <= ROUNDING * np.abs(self.influence)] = 0
        # The PSUs with no row have the value 0, so one row for each stratum stands for them all.
        others = np.bincount(psus.stratum, psus.repeats * psus.size**2) - np.bincount(
            stratum, repeats * size**2, strata
        )
        factor = (psus.variance_factor / psus.sampled * ~psus.lone)[:, 0]
        steps = np.zeros((0, len(self.estimate)))
        if pairs := psus.neighbours:
            values, share = np.zeros((len(psus.stratum), len(self.estimate))), pairs.spread_share[:, 0]
            values[self.psu] = self.influence
            steps = values[pairs.first] - values[pairs.second]
            steps *= np.sqrt(factor * share / 2)[psus.stratum[pairs.first], None]
            factor = factor * (1 - share)
        scale = np.sqrt(np.append(factor[stratum] * repeats, factor * np.maximum(others, 0)))
        lone_scale = np.sqrt(psus.variance_factor[psus.lone].sum())
        return np.vstack(
            [np.vstack([residuals, -means]) * scale[:, None], steps, self.lone_residuals * lone_scale]
        )
