"""How a sample's units were chosen. State it once, then ask it for any mean, total or ratio."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..errors import DesignError
from .domain import Domain
from .primary_units import Neighbours, PrimaryUnits
from .statistic import Statistic


@dataclass(frozen=True)
class Design:
    """A stratified sample of units or of clusters, like `svydesign` in R's `survey` package.

    Strata and clusters are numbered from 0, with none skipped. The estimators are those of Stehman (2014).
    Here 2 of 4 units in a stratum of 100 ha are forest, and 1 of 5 in a stratum of 900 ha:

    >>> design = Design(stratum=np.repeat([0, 1], [4, 5]), stratum_size=np.array([100.0, 900.0]))
    >>> forest = design.total(np.array([1, 1, 0, 0, 1, 0, 0, 0, 0]))
    >>> print(f"{forest.estimate[0]:.0f} ha, standard error {forest.se[0]:.0f} ha")
    230 ha, standard error 182 ha
    """

    stratum: np.ndarray  # of each unit
    stratum_size: np.ndarray  # area in any unit, or pixels
    stratum_pixels: np.ndarray | None = None
    fpc: bool = False
    cluster: np.ndarray | None = None  # of each unit
    unit_area: np.ndarray | None = None  # where units differ in area but had equal chances
    # False where the strata were only counted in units of unequal area, so the sample estimates their areas.
    areas_known: bool = True
    weighted: bool = False  # `unit_area` holds sampling weights, so each PSU estimates its stratum by itself
    repeats: np.ndarray | None = None  # units that each element stands for; not with clusters
    # Only for a spread sample of single units of equal weight: each unit's position along its curve, and
    # each stratum's `share_still_spread`.
    curve: np.ndarray | None = None
    spread_share: np.ndarray | float = 1

    def total(self, values: np.ndarray) -> Statistic:
        """The population's total, in the unit of the strata's sizes. `values` has a row for each unit."""
        return self.domain().total(values)

    def mean(self, values: np.ndarray) -> Statistic:
        """The population's mean, weighted by area."""
        return self.domain().mean(values)

    def ratio(self, numerator: np.ndarray, denominator: np.ndarray) -> Statistic:
        """One total over another."""
        return self.domain().ratio(numerator, denominator)

    def domain(self, unit: np.ndarray | None = None, share: np.ndarray | float = 1) -> Domain:
        """The part of the population that these shares of these units stand for. By default, all of it."""
        unit = np.arange(len(self.stratum)) if unit is None else unit
        return Domain(self.psus, self._psu[unit], self._part[unit] * share, float(self.stratum_size.sum()))

    def subset(
        self, members: np.ndarray, strata: np.ndarray, sizes: np.ndarray, pixels: np.ndarray | None
    ) -> Design:
        """The design of some units, in some strata of the given sizes.

        A stratum with no member gets one blank unit. Being alone, it gives the largest possible variance.
        """
        stratum = np.searchsorted(strata, self.stratum[members])
        empty = np.setdiff1d(np.arange(len(strata)), stratum)
        cluster = self.cluster
        if cluster is not None:
            cluster = np.unique(np.append(cluster[members], -1 - empty), return_inverse=True)[1]
        unit_area, repeats, curve = (
            None if values is None else np.append(values[members], np.ones(len(empty)))
            for values in (self.unit_area, self.repeats, self.curve)
        )
        return replace(
            self,
            stratum=np.append(stratum, empty),
            stratum_size=sizes,
            stratum_pixels=pixels,
            cluster=cluster,
            unit_area=unit_area,
            repeats=repeats,
            curve=curve,
            spread_share=np.broadcast_to(self.spread_share, len(self.stratum_size))[strata],
        )

    def thinned(self, members: np.ndarray) -> Design:
        """The design in which only these units gave an answer. Every stratum needs one."""
        rest = self.subset(members, np.arange(len(self.stratum_size)), self.stratum_size, self.stratum_pixels)
        return replace(rest, spread_share=self.spread_share * rest.units_by_stratum / self.units_by_stratum)

    @property
    def units_by_stratum(self) -> np.ndarray:
        return np.bincount(self.stratum, self.repeats, len(self.stratum_size))

    @cached_property
    def psus(self) -> PrimaryUnits:
        """What was selected at random. Variances are between these, within strata."""
        units, sampled = self.units_by_stratum, self._sampled
        if not units.all():
            raise DesignError(
                "stratum_without_units",
                "Every stratum needs a labelled unit. Label more units or merge strata.",
            )
        fraction = 0 * sampled if self.stratum_pixels is None else np.minimum(units / self.stratum_pixels, 1)
        # Means are taken per unit of whatever the strata were measured in: area, or else units.
        measure = self._part if self.areas_known else (sampled / units)[self.stratum]
        if self.weighted:
            measure = 1 / np.bincount(self._psu)[self._psu]
        psus = PrimaryUnits(
            weight=(self.stratum_size / self.stratum_size.sum())[:, None],
            sampled=sampled[:, None],
            fraction=(fraction * self.fpc)[:, None],
            lone=((sampled == 1) & (fraction < 1))[:, None],
            stratum=self._psu_stratum,
            size=np.bincount(self._psu, measure),
            repeats=self._psu_repeats,
            clustered=len(self._psu_stratum) < len(self.stratum),
            neighbours=self._neighbours(),
        )
        unexplained_area = np.bincount(self._psu, self._part) - psus.size
        variance = np.bincount(psus.stratum, psus.repeats * unexplained_area**2) / sampled
        return replace(psus, area_se=float(variance @ psus.variance_factor[:, 0]) ** 0.5)

    def _neighbours(self) -> Neighbours | None:
        if self.curve is None:
            return None
        order = np.lexsort((self.curve, self.stratum))
        together = np.diff(self.stratum[order]) == 0
        share = np.broadcast_to(self.spread_share, len(self.stratum_size))[:, None]
        return Neighbours(order[:-1][together], order[1:][together], share)

    @cached_property
    def _psu(self) -> np.ndarray:
        return np.arange(len(self.stratum)) if self.cluster is None else self.cluster

    @cached_property
    def _psu_stratum(self) -> np.ndarray:
        stratum = np.zeros(self._psu.max() + 1, np.intp)
        stratum[self._psu] = self.stratum
        return stratum

    @cached_property
    def _psu_repeats(self) -> np.ndarray:
        return np.ones(len(self._psu_stratum)) if self.repeats is None else self.repeats

    @cached_property
    def _sampled(self) -> np.ndarray:
        return np.bincount(self._psu_stratum, self._psu_repeats, len(self.stratum_size))

    @cached_property
    def _part(self) -> np.ndarray:
        """Each unit's area, as a share of the mean area of its stratum's PSUs."""
        area = np.ones(len(self.stratum)) if self.unit_area is None else self.unit_area
        sampled_area = np.bincount(self.stratum, area * self._psu_repeats[self._psu])
        return area / (sampled_area / self._sampled)[self.stratum]


def share_still_spread(stratum: np.ndarray, draw: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """Of the units `drawn` in each stratum, the share that is here and came from its two largest draws.

    The draws of a sample that was topped up know nothing of each other. Beyond two of them, neighbours
    lie so close by chance that their differences would understate the variance.
    """
    counts = np.zeros((len(drawn), draw.max() + 1))
    np.add.at(counts, (stratum, draw), 1)
    return np.sort(counts)[:, -2:].sum(axis=1) / drawn
