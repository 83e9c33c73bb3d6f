"""From strata and units as they were observed to the survey that the estimator works on."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import DesignError
from .moments import Survey


@dataclass(frozen=True)
class Design:
    """How the units were selected. Strata and clusters are numbered from 0, with none skipped."""

    stratum: np.ndarray  # of each unit
    stratum_size: np.ndarray  # area in any unit, or pixels
    stratum_pixels: np.ndarray | None = None
    fpc: bool = False
    cluster: np.ndarray | None = None  # of each unit
    unit_area: np.ndarray | None = None  # where units differ in area but had equal chances
    # False where the strata were only counted in units of unequal area, so the sample estimates their areas.
    areas_known: bool = True
    repeats: np.ndarray | None = None  # units that each element stands for; not with clusters

    @property
    def units(self) -> np.ndarray:
        """By stratum."""
        return np.bincount(self.stratum, self.repeats, len(self.stratum_size))

    @property
    def draw(self) -> np.ndarray:
        return np.arange(len(self.stratum)) if self.cluster is None else self.cluster

    def survey(self) -> tuple[Survey, np.ndarray]:
        """The survey, and each unit's part of its draw's size."""
        strata = len(self.stratum_size)
        units = self.units
        if not units.all():
            raise DesignError(
                "stratum_without_units",
                "Every stratum needs a labelled unit. Label more units or merge strata.",
            )
        draw = self.draw
        draw_stratum = np.zeros(draw.max() + 1, np.intp)
        draw_stratum[draw] = self.stratum
        repeats = np.ones(len(draw_stratum)) if self.repeats is None else self.repeats
        draws = np.bincount(draw_stratum, repeats, strata)
        area = np.ones(len(draw)) if self.unit_area is None else self.unit_area
        part = area / (np.bincount(self.stratum, area * repeats[draw]) / draws)[self.stratum]
        sampled = np.zeros(strata)
        if self.stratum_pixels is not None:
            sampled = np.minimum(units / self.stratum_pixels, 1)
        # Means are taken per unit of whatever the strata were measured in: area, or else units.
        measure = part if self.areas_known else (draws / units)[self.stratum]
        survey = Survey(
            weight=(self.stratum_size / self.stratum_size.sum())[:, None],
            draws=draws[:, None],
            fraction=(sampled * self.fpc)[:, None],
            lone=((draws == 1) & (sampled < 1))[:, None],
            stratum=draw_stratum,
            size=np.bincount(draw, measure),
            repeats=repeats,
            clustered=len(draw_stratum) < len(draw),
        )
        spread = np.bincount(draw_stratum, repeats * (np.bincount(draw, part) - survey.size) ** 2) / draws
        return replace(survey, area_se=float(spread @ survey.variance_factor[:, 0]) ** 0.5), part


@dataclass(frozen=True)
class Readings:
    """What the map and the reference say, with classes numbered from 0.

    A plain label is one reading with share 1. A fractional label is a reading for each class it holds.
    """

    unit: np.ndarray
    mapped: np.ndarray
    reference: np.ndarray
    share: np.ndarray

    @classmethod
    def of_labels(cls, mapped: np.ndarray, reference: np.ndarray) -> Readings:
        return cls(np.arange(len(mapped)), mapped, reference, np.ones(len(mapped)))

    def subset(self, chosen: np.ndarray) -> Readings:
        return Readings(self.unit[chosen], self.mapped[chosen], self.reference[chosen], self.share[chosen])
