"""How the map under assessment relates to the strata."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..messages import Problem
from ..strata import Strata
from .map_side import MapSide
from .population import Population
from .stored_design import StoredDesign
from .summary import NONE, SIMPLE
from .units import Screening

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


def relate(population: Population, mapped: MapSide, units: Screening) -> Relation:
    strata, stored = population.strata, population.stored
    unrelated = population.kind == NONE or not mapped.known or mapped.share is not None
    if unrelated or units.outside.any() or np.isinf(strata.sizes).any():
        return Relation(False, None)
    built_from = stored.map_classes if stored else {}
    expected = population.stratum.renamed(built_from.get(key, key) for key in population.stratum.keys)
    differing = int((expected.positions(mapped.classes.keys) != mapped.classes.index)[units.kept].sum())
    if stored is not None and mapped.sizes is not None and not population.limited:
        _report_mismatch(stored, mapped.sizes, differing, units)
    if not differing:
        groups = tuple(mapped.legend.group(built_from.get(key, key)) for key in strata.keys)
        return Relation(not built_from, strata.regrouped(groups), () if population.kind == SIMPLE else groups)
    if mapped.sizes is not None and _same_total(mapped.sizes, strata):
        return Relation(False, mapped.sizes.regrouped(list(map(mapped.legend.group, mapped.sizes.keys))))
    return Relation(False, None)


def _same_total(one: Strata, other: Strata) -> bool:
    for first, second in ((one.area_ha, other.area_ha), (one.pixels, other.pixels)):
        if first is not None and second is not None:
            return bool(np.isclose(first.sum(), second.sum(), rtol=_SAME_POPULATION))
    return False


def _report_mismatch(stored: StoredDesign, now: Strata, differing: int, units: Screening) -> None:
    if stored.strata.pixels is None or now.pixels is None:
        return
    then: collections.Counter[str] = collections.Counter()
    for key, pixels in zip(stored.strata.keys, stored.strata.pixels.tolist()):
        then[stored.map_classes.get(key, key)] += pixels + (
            stored.uncovered.pixels[key] if stored.uncovered else 0
        )
    counts = dict(zip(now.keys, now.pixels.tolist()))
    # A simple sample can miss a built stratum, and then knows only a part of that stratum's class.
    complete = not stored.map_classes or stored.total_pixels == stored.strata.pixels.sum()
    changed = sum(counts.get(key) != pixels for key, pixels in then.items()) if complete else 0
    if changed or differing:
        units.warnings.append(
            Problem(
                "other_map",
                "This map is not the one that the sample was drawn from, or it was edited or masked "
                "differently. Strata whose pixel count differs: {changed:,}. Units whose class is not their "
                "stratum: {differing:,}. The sample's own strata and areas were used.",
                changed=changed,
                differing=differing,
            )
        )
