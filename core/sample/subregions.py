"""Each subregion as a sample of its own: its units, the strata that can reach it, and its area."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np

from ..messages import Problem, first_few
from ..strata import Strata
from ..survey.design import Design
from ..survey.domain import Domain
from ..survey.estimate import Confidence, Estimate
from ..survey.intervals import proportion_estimates, total_estimates
from ..survey.moments import Proportion
from ..survey.statistic import Statistic
from .map_and_strata import CountedOverlay, Relation, holding, seen_in, stated_or_seen
from .regions import ELSEWHERE, Regions

FEWEST_UNITS = 10
MOST_UNSAMPLED = 0.2  # the share of a subregion that may lie in strata with no unit there
_SAME_TOTAL = 0.005  # a projected map's hectares differ from the ellipsoid's by up to this


@dataclass(frozen=True)
class SubregionSample:
    name: str
    units: np.ndarray  # its positions among the sample's kept units, ascending
    design: Design | None  # of the strata that can reach it. None where it has too few units for a figure
    positions: np.ndarray  # of `units` in that design
    strata: np.ndarray  # the sample's stratum for each of that design's
    total_ha: float | None  # of that design's population
    strata_from_sample: bool = False  # nothing but the units says which strata reach it
    area_ha: float | None = None  # its own, where known. A total is then this times a mean
    polygon_ha: float | None = None  # where it is not: the most that it can be
    overlay: CountedOverlay | None = None  # its part of the counted population

    @cached_property
    def domain(self) -> Domain | None:
        """For questions about a value of each of `units`."""
        return self.design.domain(self.positions) if self.design else None

    def hectares(self, share: Proportion, confidence: Confidence) -> list[Estimate]:
        """The area of A, for proportions in which A and B make up this part's domain."""
        if self.area_ha is not None:
            return [estimate.scaled(self.area_ha) for estimate in proportion_estimates(share, confidence)]
        areas = total_estimates(share, self.total_ha or 1, confidence)
        most = self.polygon_ha or np.inf
        return [replace(area.scaled(self._shrinkage), upper=min(area.upper, most)) for area in areas]

    def total(self, values: np.ndarray, span: float | None = None) -> Statistic:
        """The total over this part of a value per hectare, which each of `units` has."""
        domain = cast(Domain, self.domain)
        size = (self.total_ha or 1) * self._shrinkage / cast(Design, self.design).stratum_size.sum()
        found = domain.total(values, span) if self.area_ha is None else domain.mean(values, span)
        return found.combine(np.eye(len(found.estimate)) * (self.area_ha or size))

    @property
    def _shrinkage(self) -> float:
        """A subregion of estimated size is no larger than its polygons, though the map may not fill them."""
        if not (self.polygon_ha and self.total_ha and self.domain):
            return 1
        return min(self.polygon_ha / (self.total_ha * self.domain.weight.sum()), 1)

    def holds(self, relation: Relation, classes: tuple[str, ...]) -> np.ndarray | None:
        """Which of its strata have pixels of which map class, where that is known."""
        holds = relation.holds(classes)
        return holds if holds is None or len(holds) == 1 else holds[self.strata]


def subregion_samples(
    regions: Regions, design: Design, strata: Strata, total_ha: float | None, overlay: CountedOverlay | None
) -> Iterator[SubregionSample]:
    """`overlay` is used where polygons gave the subregions."""
    names, region = regions.names, regions.of_unit
    overlay = overlay if regions.of_polygon else None
    count = len(design.stratum_size)
    spelling = {name.casefold(): name for name in names}
    stated = {key: spelling.get(name.casefold(), name) for key, name in strata.region.items()}
    seen = seen_in(design.stratum[: len(region.index)], region, count)
    held, from_sample = stated_or_seen(strata.keys, stated, seen) if count > 1 else ((), False)
    reach = holding(held, names) if held else np.ones((count, len(names)), bool)
    polygon_ha = regions.polygon_hectares() if total_ha and overlay is None else {}
    # Polygons that hold every unit and add up to the population are taken to divide it among them.
    scale = (total_ha or 0) / (sum(polygon_ha.values()) or np.inf)
    fills = (
        ELSEWHERE not in names and len(region.index) == len(design.stratum) and abs(scale - 1) < _SAME_TOTAL
    )

    position = region.positions(names)
    order = np.argsort(position, kind="stable")
    members = np.split(order, np.searchsorted(position[order], range(1, len(names))))
    for name, units, reached in zip(names, members, reach.T):
        own = overlay and overlay.select(overlay.region.where(name))
        if own is not None and own.stratum is not None:
            part = _post_stratified(name, units, design, own.stratum, own)
        else:
            part = replace(_domain(name, units, design, reached), strata_from_sample=from_sample)
        share = part.design.stratum_size.sum() / design.stratum_size.sum() if part.design else 0
        if total_ha and own is not None:
            part = replace(part, area_ha=total_ha * float(own.share.sum()))
        elif fills:
            part = replace(part, area_ha=polygon_ha[name] * scale)
        else:
            part = replace(part, polygon_ha=polygon_ha.get(name))
        yield replace(part, total_ha=total_ha and total_ha * float(share), overlay=own)


def thin_warnings(without_figures: Iterable[str]) -> Iterator[Problem]:
    if thin := [name for name in without_figures if name != ELSEWHERE]:
        yield Problem(
            "thin_subregions",
            "These subregions have too few labelled units, so they have no figures: {names}.",
            names=first_few(thin),
        )


def _domain(name: str, units: np.ndarray, design: Design, reached: np.ndarray) -> SubregionSample:
    """The other units of the strata that reach it stay in the design, and count as 0."""
    strata = np.flatnonzero(reached)
    if len(units) < FEWEST_UNITS or reached.all():
        return SubregionSample(
            name, units, design if len(units) >= FEWEST_UNITS else None, units, strata, None
        )
    members = np.flatnonzero(reached[design.stratum])
    pixels = None if design.stratum_pixels is None else design.stratum_pixels[strata]
    own = design.subset(members, strata, design.stratum_size[strata], pixels)
    return SubregionSample(name, units, own, np.searchsorted(members, units), strata, None)


def _post_stratified(
    name: str, units: np.ndarray, design: Design, stratum: np.ndarray, own: CountedOverlay
) -> SubregionSample:
    """Each stratum's part of the subregion is a stratum, of counted size (Cochran 1977)."""
    count = len(design.stratum_size)
    share, sampled = (
        np.bincount(stratum, own.share, count),
        np.bincount(design.stratum[units], minlength=count),
    )
    strata, part = np.flatnonzero(share + sampled), None
    if len(units) >= FEWEST_UNITS and share[sampled == 0].sum() < MOST_UNSAMPLED * share.sum():
        pixels = np.maximum(np.bincount(stratum, own.pixels, count), np.where(sampled, sampled, 2))[strata]
        sizes = share[strata] * design.stratum_size.sum()
        part = replace(design.subset(units, strata, sizes, pixels), areas_known=True)
    return SubregionSample(name, units, part, np.arange(len(units)), strata, None)
