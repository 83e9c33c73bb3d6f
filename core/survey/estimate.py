"""An estimate with its uncertainty, and the options that decide how it is computed."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..errors import InputError

BOUNDED = "bounded"
NORMAL = "normal"
SKEW_CORRECTED = "skew_corrected"  # what quantities get where shares get BOUNDED


@dataclass(frozen=True)
class Estimate:
    """NaN stands for an undefined value, such as the user's accuracy of a class that is not mapped."""

    estimate: float
    se: float
    margin: float
    lower: float
    upper: float
    method: str  # of `lower` and `upper`

    @property
    def defined(self) -> bool:
        return self.estimate == self.estimate

    @property
    def relative_margin(self) -> float:
        return self.margin / self.estimate if self.estimate else float("nan")

    @property
    def intervals_differ(self) -> bool:
        """Whether a limit lies over half a margin, and so visibly, beyond estimate +- margin."""
        reach = max(self.upper - self.estimate, self.estimate - self.lower)
        return reach > 1.5 * self.margin

    @property
    def margin_misleads(self) -> bool:
        """Whether estimate +- margin is much shorter than the interval, or only one of them includes 0."""
        return self.intervals_differ or (abs(self.estimate) > self.margin) != self.excludes(0)

    @property
    def fair_margin(self) -> float:
        """The margin or, where that misleads, half the interval."""
        return (self.upper - self.lower) / 2 if self.margin_misleads else self.margin

    def excludes(self, value: float) -> bool:
        return value < self.lower or value > self.upper

    def as_deviation(self) -> Estimate:
        """The figure less its estimate, as a share of that estimate. Undefined for an estimate of 0."""
        relative = self.scaled(1 / self.estimate if self.estimate else float("nan"))
        zero = 0 * relative.estimate
        return Estimate(
            zero, relative.se, relative.margin, relative.lower - 1, relative.upper - 1, self.method
        )

    def scaled(self, factor: float) -> Estimate:
        values = (self.estimate, self.se, self.margin, self.lower, self.upper)
        estimate, se, margin, lower, upper = (value * factor for value in values)
        return Estimate(estimate, se, margin, lower, upper, self.method)


@dataclass(frozen=True)
class Confidence:
    """The level and the kind of every interval in a run."""

    level: float = 0.95
    interval: str = BOUNDED

    def __post_init__(self) -> None:
        if not 0.5 <= self.level < 1:
            raise InputError(
                "impossible_confidence",
                "A confidence level of {level:g}% is not possible. Give at least 50 and under 100, "
                "such as 95.",
                level=100 * self.level,
            )

    @property
    def upper_tail(self) -> float:
        return (1 + self.level) / 2

    @property
    def z(self) -> float:
        return NormalDist().inv_cdf(self.upper_tail)


def divide(top: np.ndarray | float, bottom: np.ndarray | float) -> np.ndarray:
    """Division in which x / 0 is undefined (NaN), whatever NumPy's error settings."""
    return np.divide(top, np.where(bottom == 0, np.nan, bottom))
