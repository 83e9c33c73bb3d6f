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

    def holds(self, population: Population, mapped: MapSide, classes: Sequence[str]) -> np.ndarray | None:
        """Which strata have pixels of which class, where that is known."""
        if self.class_sizes is None:
            return None
        if not self.strata_are_classes or population.kind in (SIMPLE, NONE):
            return np.isin(classes, self.class_sizes.keys)[None, :]
        return np.array([mapped.legend.group(key) for key in population.strata.keys])[:, None] == np.array(
            classes
        )


def relate(population: Population, mapped: MapSide, units: Units) -> Relation:
    strata = population.strata
    if population.kind == NONE or np.isinf(strata.sizes).any():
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
    return Relation(
        not differing, sizes and sizes.regrouped([mapped.legend.group(key) for key in sizes.keys])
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
