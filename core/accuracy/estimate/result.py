"""What an accuracy and area estimation found, with all that is needed to describe how."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ...legend import Legend
from ...messages import Problem
from ...sample.summary import NONE, DesignSummary
from ...survey.estimate import Confidence
from ..assessment import Assessment
from ..compare.result import MAP_ONLY_REASONS, REFERENCE_ONLY_REASONS, MapComparison
from .bootstrap import Bootstrap
from .paired_difference import Difference
from .subregion_result import Subregion
from .unit_outcomes import UnitOutcomes

_NO_ERROR = 1e-12  # a standard error below this is rounding


@dataclass(frozen=True)
class SecondMap:
    name: str
    assessment: Assessment
    difference: Difference


@dataclass(frozen=True)
class Estimation:
    subject: str  # the name of the map, or else of the sample
    assessment: Assessment
    legend: Legend  # has a name and a colour for every class
    design: DesignSummary
    confidence: Confidence
    total_ha: float | None
    mapped_share: Mapping[str, float] | None  # None where the map's own class sizes are unknown
    excluded: Mapping[str, int] = field(default_factory=dict)  # key of UNIT_EXCLUSIONS: units
    warnings: tuple[Problem, ...] = ()
    has_map: bool = True  # without one there are areas, but no accuracy and no matrix
    has_sampling_errors: bool = True  # without them every figure is an estimate alone, and the rest is NaN
    subregions: tuple[Subregion, ...] = ()
    second_map: SecondMap | None = None
    bootstrap: Bootstrap | None = None
    outcomes: UnitOutcomes | None = None
    training_distance: float | None = None  # metres, where training data was given
    comparison: MapComparison | None = None  # for a census, whose `counts` and `excluded` are pixels

    @property
    def map_only_pixels(self) -> int:
        return sum(self.excluded.get(reason, 0) for reason in MAP_ONLY_REASONS)

    @property
    def reference_only_pixels(self) -> int:
        return sum(self.excluded.get(reason, 0) for reason in REFERENCE_ONLY_REASONS)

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
    def excluded_units(self) -> int:
        return sum(self.excluded.values())

    @property
    def units_near_training(self) -> int | None:
        return self.outcomes.units_near_training if self.outcomes else None

    @property
    def least_certain_class(self) -> str | None:
        """The class whose area has the largest margin for its size."""
        areas = self.assessment.area_ha or self.assessment.area_proportion
        margins = {key: figure.relative_margin for key, figure in areas.items() if figure.relative_margin > 0}
        return max(margins, key=margins.__getitem__, default=None)

    @property
    def bootstrap_gap(self) -> float | None:
        """The largest relative difference in standard error, over the overall accuracy and the areas."""
        if self.bootstrap is None:
            return None
        pairs = [(self.assessment.overall_accuracy, self.bootstrap.overall["overall_accuracy"])]
        if self.design.kind != NONE:
            spreads = self.bootstrap.by_class["area_proportion"]
            pairs += [(figure, spreads[key]) for key, figure in self.assessment.area_proportion.items()]
        gaps = [abs(spread.se / figure.se - 1) for figure, spread in pairs if figure.se > _NO_ERROR]
        return max(filter(math.isfinite, gaps), default=None)

    @property
    def has_stratum_variances(self) -> bool:
        return self.has_sampling_errors and self.design.has_strata

    @property
    def absent_classes(self) -> tuple[str, ...]:
        """Classes of the legend that neither the map nor the reference has."""
        counts = self.assessment.counts
        seen = counts.sum(axis=0) + counts.sum(axis=1)
        mapped = self.mapped_share or {}
        return tuple(
            key for key, units in zip(self.assessment.classes, seen) if not (units or mapped.get(key))
        )
