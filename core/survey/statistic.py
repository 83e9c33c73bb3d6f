"""Estimates that know their covariances, so that sums and differences of them get right standard errors."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .primary_units import ROUNDING, PrimaryUnits, sums_by


@dataclass(frozen=True)
class Statistic:
    """Several estimates from one sample. Variances are by Taylor linearisation (Woodruff 1971)."""

    estimate: np.ndarray
    psus: PrimaryUnits
    psu: np.ndarray  # the PSUs that have a row of `influence`. That of all others is 0
    influence: np.ndarray  # a column for each estimate, which errs as the mean of this column does
    span: np.ndarray  # the range of each column, for strata in which a lone PSU shows no variance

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
        return replace(
            self,
            estimate=self.estimate @ matrix,
            influence=self.influence @ matrix,
            span=self.span @ np.abs(matrix),
        )

    @property
    def se(self) -> np.ndarray:
        """The standard error of each estimate."""
        return np.sqrt((self._deviations**2).sum(axis=0) + self._lone_variance)

    @property
    def covariance(self) -> np.ndarray:
        """The covariance matrix of the estimates."""
        return self._deviations.T @ self._deviations + np.diag(self._lone_variance)

    @cached_property
    def _deviations(self) -> np.ndarray:
        """Weighted residuals from the strata's means: a row a PSU, then a row a stratum for its others."""
        psus, strata = self.psus, len(self.psus.weight)
        stratum, size, repeats = psus.stratum[self.psu], psus.size[self.psu], psus.repeats[self.psu]
        means = sums_by(stratum, self.influence * repeats[:, None], strata) / psus.sampled
        residuals = self.influence - means[stratum] * size[:, None]
        residuals[np.abs(residuals) <= ROUNDING * np.abs(self.influence)] = 0
        # A PSU with no influence lies its own size times the mean below that mean.
        others = np.bincount(psus.stratum, psus.repeats * psus.size**2) - np.bincount(
            stratum, repeats * size**2, strata
        )
        factor = (psus.variance_factor / psus.sampled * ~psus.lone)[:, 0]
        scale = np.sqrt(np.append(factor[stratum] * repeats, factor * np.maximum(others, 0)))
        return np.vstack([residuals, means]) * scale[:, None]

    @property
    def _lone_variance(self) -> np.ndarray:
        """The most that values of this range can vary: half of them at each end."""
        return self.psus.variance_factor[self.psus.lone].sum() * self.span**2 / 4
