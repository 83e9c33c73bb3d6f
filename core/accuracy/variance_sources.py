"""Which strata make an area uncertain, and where more units would help most."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..survey.estimate import divide
from ..survey.moments import Proportion

EXTRA_UNITS = 50


@dataclass(frozen=True)
class VarianceSources:
    """Arrays have a row a stratum and a column a class."""

    variance_share: np.ndarray  # of the area's variance; NaN where that is 0
    margin_gain: np.ndarray  # the share by which `extra_units` more PSUs in the stratum would cut the margin
    seen_gain: np.ndarray  # the same from `variance_share` alone, with no allowance for missed units
    extra_units: int = EXTRA_UNITS

    @classmethod
    def joined(cls, parts: Sequence[VarianceSources]) -> VarianceSources:
        """From those of successive runs of classes."""
        return cls(
            np.hstack([part.variance_share for part in parts]),
            np.hstack([part.margin_gain for part in parts]),
            np.hstack([part.seen_gain for part in parts]),
        )

    @property
    def best_stratum(self) -> list[int]:
        """For each class."""
        return list(self.margin_gain.argmax(axis=0).tolist())


def variance_sources(area: Proportion) -> VarianceSources:
    """Each stratum's term in the stratified variance (Cochran 1977), and what more units would take off."""
    psus, seen = area.psus, area.moments
    variance = area.linear_variance(1, 0)
    # A stratum in which the class was never seen shows no variance, yet a large one can hide most of it.
    # So for planning each stratum gets half a unit of the class and half a unit of the rest.
    sampled, p = psus.sampled, seen.mean_a
    spread = (sampled * (seen.var_a + p**2) + 0.5) / (sampled + 1) - (
        (sampled * p + 0.5) / (sampled + 1)
    ) ** 2
    now = psus.weight**2 * (1 - psus.fraction) * np.maximum(spread, 0) / sampled

    def gain(terms: np.ndarray) -> np.ndarray:
        saved = divide(terms * EXTRA_UNITS / (sampled + EXTRA_UNITS), terms.sum(axis=0))
        return np.nan_to_num(1 - np.sqrt(1 - saved))

    return VarianceSources(divide(variance, variance.sum(axis=0)), gain(now), gain(variance))
