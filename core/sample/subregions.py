"""Each subregion as a sample of its own: its units, the strata that can reach it, and its area."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..strata import Strata
from ..survey.design import Design
from ..survey.domain import Domain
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

    @property
    def domain(self) -> Domain | None:
        """For questions about a value of each of `units`."""
        return self.design.domain(self.positions) if self.design else None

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


def _domain(name: str, units: np.ndarray, design: Design, reached: np.ndarray) -> SubregionSample:
    """The other units of the strata that reach it stay in the design, and count as 0."""
    strata = np.flatnonzero(reached)
    if len(units) < FEWEST_UNITS or reached.all():
        return SubregionSample(
            name, units, design if len(units) >= FEWEST_UNITS else None, units, strata, None
        )
    members = np.flatnonzero(reached[design.stratum])
    pixels = None if design.stratum_pixels is None else design.stratum_pixels[strata]
    own = _design_of(design, members, strata, design.stratum_size[strata], pixels)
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
        part = replace(_design_of(design, units, strata, sizes, pixels), areas_known=True)
    return SubregionSample(name, units, part, np.arange(len(units)), strata, None)


def _design_of(
    design: Design, members: np.ndarray, strata: np.ndarray, sizes: np.ndarray, pixels: np.ndarray | None
) -> Design:
    """A stratum with no member gets one blank unit. Being alone, it gives the largest possible variance."""
    stratum = np.searchsorted(strata, design.stratum[members])
    empty = np.setdiff1d(np.arange(len(strata)), stratum)
    cluster = design.cluster
    if cluster is not None:
        cluster = np.unique(np.append(cluster[members], -1 - empty), return_inverse=True)[1]
    unit_area, repeats = (
        None if values is None else np.append(values[members], np.ones(len(empty)))
        for values in (design.unit_area, design.repeats)
    )
    return replace(
        design,
        stratum=np.append(stratum, empty),
        stratum_size=sizes,
        stratum_pixels=pixels,
        cluster=cluster,
        unit_area=unit_area,
        repeats=repeats,
    )
