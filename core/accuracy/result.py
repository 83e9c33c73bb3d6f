"""What every job with an error matrix finds."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..checks import Checked
from ..legend import Legend
from ..messages import Problem
from .assessment import Assessment


@dataclass(frozen=True)
class MapAccuracy:
    subject: str  # the name of the map, or else of the table
    assessment: Assessment
    legend: Legend  # has a name and a colour for every class
    total_ha: float | None
    mapped_share: Mapping[str, float] | None  # None where the map's own class sizes are unknown
    warnings: tuple[Problem, ...]
    checked: Checked

    @property
    def matrix_ha(self) -> np.ndarray | None:
        return None if self.total_ha is None else self.assessment.matrix * self.total_ha

    @property
    def mapped_ha(self) -> dict[str, float] | None:
        if self.mapped_share is None or self.total_ha is None:
            return None
        return {key: share * self.total_ha for key, share in self.mapped_share.items()}

    @property
    def relative_bias(self) -> dict[str, float]:
        """(Mapped - estimated) / estimated area, for the classes that have both."""
        estimated = self.assessment.area_proportion
        return {
            key: share / estimated[key].estimate - 1
            for key, share in (self.mapped_share or {}).items()
            if estimated[key].estimate > 0
        }

    @property
    def misstated_classes(self) -> tuple[str, ...]:
        """Classes whose mapped area lies outside the interval of the estimate, the worst first."""
        estimated, bias = self.assessment.area_proportion, self.relative_bias
        outside = [
            key
            for key, share in (self.mapped_share or {}).items()
            if estimated[key].excludes(share) and not math.isclose(share, estimated[key].estimate)
        ]
        return tuple(sorted(outside, key=lambda key: -abs(bias.get(key, math.inf))))

    @property
    def absent_classes(self) -> tuple[str, ...]:
        """Classes of the legend that neither the map nor the reference has."""
        counts = self.assessment.counts
        seen = counts.sum(axis=0) + counts.sum(axis=1)
        mapped = self.mapped_share or {}
        return tuple(
            key for key, units in zip(self.assessment.classes, seen) if not (units or mapped.get(key))
        )
