"""What a change estimation finds. All areas are in hectares."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ...checks import Checked
from ...legend import Legend
from ...messages import Problem, tr
from ...sample.summary import DesignSummary
from ...survey.estimate import Confidence, Estimate
from ..assessment import Assessment
from ..planned_margins import PlannedArea
from .periods import Period

ByClass = Mapping[str, Estimate]
# The classes in which a pair of maps is assessed: the first four if there are target classes.
CHANGE_NAMES = {
    "loss": tr("Loss"),
    "gain": tr("Gain"),
    "stable_target": tr("In the target classes at both dates"),
    "stable_other": tr("In other classes at both dates"),
    "change": tr("Change"),
    "no_change": tr("No change"),
}


@dataclass(frozen=True)
class Areas:
    """At one date."""

    units: int
    by_class: ByClass
    target: Estimate | None  # of the target classes together


@dataclass(frozen=True)
class Transitions:
    """From the labels of a period's two ends."""

    period: Period
    units: int
    cells: Mapping[str, ByClass]  # by earlier class, then by later class
    gain: ByClass
    loss: ByClass
    net: ByClass

    @property
    def matrix(self) -> np.ndarray:
        return np.array([[cell.estimate for cell in row.values()] for row in self.cells.values()])

    @property
    def annual_loss(self) -> ByClass:
        return {key: area.scaled(1 / self.period.years) for key, area in self.loss.items()}


@dataclass(frozen=True)
class Rate:
    """The gross loss of the target classes in a period, or the area of their events."""

    period: Period
    area: Estimate

    @property
    def annual(self) -> Estimate:
        return self.area.scaled(1 / self.period.years)


@dataclass(frozen=True)
class Rates:
    steps: tuple[Rate, ...]  # from each date to the next, or in each year
    periods: tuple[Rate, ...]
    covariance: np.ndarray  # of the periods' areas
    contrast: Estimate | None  # the last period's annual mean less the first's


@dataclass(frozen=True)
class ChangeFigures:
    """Of the whole study area or of one subregion. What has too few units there is absent."""

    dates: dict[int, Areas] = field(default_factory=dict)
    transitions: dict[Period, Transitions] = field(default_factory=dict)
    rates: Rates | None = None
    # Only for dated events.
    areas: Areas | None = None
    undated: Estimate | None = None


@dataclass(frozen=True)
class MappedDate:
    name: str
    area_ha: Mapping[str, float]
    assessment: Assessment
    units_off_map: int


@dataclass(frozen=True)
class MappedChange:
    matrix_ha: np.ndarray  # earlier class by later class
    assessment: Assessment  # its classes are keys of CHANGE_NAMES
    area_ha: Mapping[str, float]  # by those classes


@dataclass(frozen=True)
class ChangeEstimation:
    subject: str
    legend: Legend  # declares the classes
    targets: tuple[str, ...]
    whole: ChangeFigures
    subregions: Mapping[str, ChangeFigures]
    subregion_areas_known: bool
    gaps: Mapping[int, int]  # by date: the units that are used at other dates but have no label at this one
    undated_units: int
    planned: tuple[PlannedArea, ...]  # in hectares; with dates, changes from the first to the last
    mapped_dates: Mapping[int, MappedDate]
    mapped_changes: Mapping[Period, MappedChange]
    total_ha: float
    design: DesignSummary
    confidence: Confidence
    warnings: tuple[Problem, ...]
    checked: Checked

    @property
    def classes(self) -> tuple[str, ...]:
        return self.legend.declared

    @property
    def of_events(self) -> bool:
        return not self.whole.dates

    @property
    def contrast(self) -> Estimate | None:
        return self.whole.rates.contrast if self.whole.rates else None

    @property
    def parts(self) -> dict[str, ChangeFigures]:
        """The whole study area, which has no name, and then each subregion."""
        return {"": self.whole, **self.subregions}
