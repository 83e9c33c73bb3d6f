"""What the estimation of a quantity finds. An error is map minus reference."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import hypot

import numpy as np

from ...checks import Checked
from ...messages import Problem
from ...sample.summary import DesignSummary
from ...survey.estimate import Confidence, Estimate


@dataclass(frozen=True)
class Errors:
    mean_error: Estimate
    mae: Estimate
    mse: Estimate
    rmse: Estimate
    efficiency: Estimate  # 1 - MSE / the variance of the reference


@dataclass(frozen=True)
class ValueRange:
    """The units whose mapped value lies from `low` to `high`."""

    low: float
    high: float
    units: int
    share: float
    errors: Errors


@dataclass(frozen=True)
class Regression:
    mean: Estimate
    slopes: tuple[float, ...]  # one in all, or one for each stratum
    separate: bool
    map_mean: float
    se_without_g_weights: float


@dataclass(frozen=True)
class QuantityEstimation:
    subject: str
    reference: np.ndarray  # of each kept unit, as are the next two
    mapped: np.ndarray | None
    weight: np.ndarray
    mean: Estimate | None  # None where the units are no probability sample
    total: Estimate | None  # the mean times `size`
    size: float | None
    size_in_hectares: bool  # or else in units of the population, such as pixels or blocks
    size_relative_se: float  # above 0 where the sample estimates the size too, as weights do
    regression: Regression | None
    errors: Errors | None
    ranges: tuple[ValueRange, ...]
    second_errors: Errors | None
    mse_difference: Estimate | None  # second map minus first
    design: DesignSummary
    confidence: Confidence
    warnings: tuple[Problem, ...]
    checked: Checked

    @property
    def best_mean(self) -> Estimate | None:
        """With the help of the map, where it could help."""
        return self.regression.mean if self.regression else self.mean

    @property
    def regression_total(self) -> Estimate | None:
        if not (self.regression and self.size):
            return None
        total = self.regression.mean.scaled(self.size)
        se = abs(total.estimate) * self.size_relative_se
        margin = se * self.confidence.z
        return replace(
            total,
            se=hypot(total.se, se),
            margin=hypot(total.margin, margin),
            lower=total.estimate - hypot(total.estimate - total.lower, margin),
            upper=total.estimate + hypot(total.upper - total.estimate, margin),
        )

    @property
    def saving(self) -> float | None:
        """How many times as many labels the direct estimate would need for the regression's margin."""
        if not (self.regression and self.mean and self.regression.mean.se):
            return None
        return (self.mean.se / self.regression.mean.se) ** 2
