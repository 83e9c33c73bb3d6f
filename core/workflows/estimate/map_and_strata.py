"""How the map under assessment relates to the strata."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...messages import tr
from ...results.estimation import NONE, SIMPLE
from ...strata import Strata
from .map_side import MapSide
from .population import Population
from .units import Units

_SAME_POPULATION = 1e-3


@dataclass(frozen=True)
class Relation:
    strata_are_classes: bool
    class_sizes: Strata | None  # of the map's merged classes within the population

    # The merged class of each stratum of the estimator, where each lies within one.
    stratum_classes: tuple[str, ...] = ()

    def holds(self, classes: Sequence[str]) -> np.ndarray | None:
        """Which strata have pixels of which class, where that is known."""
        if self.stratum_classes:
            return np.array(self.stratum_classes)[:, None] == np.array(classes)
        return None if self.class_sizes is None else np.isin(classes, self.class_sizes.keys)[None, :]

    def class_shares(self, classes: Sequence[str]) -> dict[str, float] | None:
        sizes = self.class_sizes
        if sizes is None:
            return None
        return {**dict.fromkeys(classes, 0.0), **dict(zip(sizes.keys, sizes.shares.tolist()))}


def relate(population: Population, mapped: MapSide, units: Units) -> Relation:
    strata = population.strata
    if (
        population.kind == NONE
        or not mapped.known
        or mapped.share is not None
        or np.isinf(strata.sizes).any()
    ):
        return Relation(False, None)
    compared = units.kept
    differing = int(
        (population.stratum.positions(strata.keys) != mapped.classes.positions(strata.keys))[compared].sum()
    )
    if population.stored is not None and mapped.sizes is not None:
        _report_mismatch(population.stored.strata, mapped.sizes, differing, units)
    sizes = None
    if not differing:
        sizes = strata
    elif mapped.sizes is not None and _same_total(mapped.sizes, strata):
        sizes = mapped.sizes
    if sizes is None:
        return Relation(False, None)
    groups = tuple(map(mapped.legend.group, sizes.keys))
    return Relation(
        not differing, sizes.regrouped(groups), () if differing or population.kind == SIMPLE else groups
    )


def _same_total(one: Strata, other: Strata) -> bool:
    for first, second in ((one.area_ha, other.area_ha), (one.pixels, other.pixels)):
        if first is not None and second is not None:
            return bool(np.isclose(first.sum(), second.sum(), rtol=_SAME_POPULATION))
    return False


def _report_mismatch(drawn_from: Strata, now: Strata, differing: int, units: Units) -> None:
    if drawn_from.pixels is None or now.pixels is None:
        return
    counts = dict(zip(now.keys, now.pixels.tolist()))
    changed = sum(counts.get(key) != count for key, count in zip(drawn_from.keys, drawn_from.pixels.tolist()))
    if changed or differing:
        units.warnings.append(
            tr(
                "This map is not the one that the sample was drawn from, or it was edited or masked "
                "differently. Strata whose pixel count differs: {changed:,}. Units whose class is not their "
                "stratum: {differing:,}. The sample's own strata and areas were used.",
                changed=changed,
                differing=differing,
            )
        )
