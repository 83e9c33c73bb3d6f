"""What an accuracy and area estimation found, with all that is needed to describe how."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from ...sample.summary import NONE, DesignSummary
from ...survey.estimate import Confidence, Estimate
from ..assessment import Assessment
from ..planned_margins import PlannedAccuracy, PlannedArea
from ..result import MapAccuracy
from .bootstrap import Bootstrap
from .paired_difference import Difference
from .unit_outcomes import UnitOutcomes

_NO_ERROR = 1e-12  # a standard error below this is rounding


@dataclass(frozen=True)
class SecondMap:
    name: str
    assessment: Assessment
    difference: Difference


@dataclass(frozen=True)
class Estimation(MapAccuracy):
    design: DesignSummary
    confidence: Confidence
    has_map: bool = True  # without one there are areas, but no accuracy and no matrix
    subregions: tuple[Subregion, ...] = ()
    second_map: SecondMap | None = None
    either: Assessment | None = None  # with the map right where it has the first or the second label
    total_area: Estimate | None = None  # where weights estimate it
    bootstrap: Bootstrap | None = None
    outcomes: UnitOutcomes | None = None
    training_distance: float | None = None  # metres, where training data was given
    classes_from_sample: bool = False  # nothing but the units says which map class each stratum holds
    key_classes: tuple[str, ...] = ()  # they lead the report
    planned: tuple[PlannedArea, ...] = ()
    planned_accuracy: PlannedAccuracy | None = None

    @property
    def subregions_add_up(self) -> bool:
        """Whether each class's hectares in the subregions add up to those of the whole."""
        parts = [part.assessment.area_ha for part in self.subregions if part.assessment]
        return all(
            math.isclose(sum(areas[key].estimate for areas in parts if areas), whole.estimate, rel_tol=1e-6)
            for key, whole in (self.assessment.area_ha or {}).items()
        )

    @property
    def excluded(self) -> Mapping[str, int]:
        return self.design.excluded

    @property
    def units_near_training(self) -> int | None:
        return self.outcomes.units_near_training if self.outcomes else None

    @property
    def least_certain_class(self) -> str | None:
        """Of the key classes, or else of all, the one whose area has the largest margin for its size."""
        areas = self.assessment.area_ha or self.assessment.area_proportion
        margins = {
            key: margin for key in self.key_classes or areas if (margin := areas[key].relative_margin) > 0
        }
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


FEW_UNITS = 30  # below this, a subregion's figures are rough


@dataclass(frozen=True)
class Subregion:
    name: str
    assessment: Assessment | None  # None where it has too few labelled units
    rows: tuple[int, ...] = ()  # its polygons, where a layer gave them
    units: int = 0
    known_ha: float | None = None
    mapped_ha: Mapping[str, float] | None = None
    strata_from_sample: bool = False  # nothing but the units says which strata reach it

    @property
    def area_ha(self) -> float | None:
        """As known, or else as estimated from the sample."""
        areas = self.assessment and self.assessment.area_ha
        if self.known_ha is not None or not areas:
            return self.known_ha
        return sum(figure.estimate for figure in areas.values())
