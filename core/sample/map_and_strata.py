"""How the map under assessment and the subregions relate to the strata."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..geodata.counting.census import Census
from ..geodata.counting.combinations import count_combinations
from ..geodata.counting.map_classes import strata_of
from ..geodata.strata_origin import read_origin
from ..geodata.vectors.footprint import Footprint
from ..progress import Progress
from ..strata import Strata
from ..tables.table import Categories
from .map_side import MapSide
from .population import Population
from .regions import ELSEWHERE, Regions
from .summary import NONE, SIMPLE
from .units import Screening
from .weighting import analysed_strata

_SAME_POPULATION = 1e-3
_SAME_AREA = 1e-4  # a table's hectares may be rounded

Held = tuple[Collection[str], ...]  # the map classes, or the subregions, that each stratum holds


@dataclass(frozen=True)
class CountedOverlay:
    """The population as counted in rasters: a row for each stratum, map class and subregion that meet."""

    stratum: np.ndarray | None  # None where no raster shows the strata
    mapped: Categories  # blank where no raster shows the class
    region: Categories
    pixels: np.ndarray
    share: np.ndarray  # of the population's area

    def select(self, rows: np.ndarray) -> CountedOverlay:
        stratum = None if self.stratum is None else self.stratum[rows]
        return CountedOverlay(
            stratum, self.mapped.select(rows), self.region.select(rows), self.pixels[rows], self.share[rows]
        )

    def class_shares(self) -> dict[str, float]:
        shares = np.bincount(self.mapped.index, self.share, len(self.mapped.keys)).tolist()
        return {key: share for key, share in zip(self.mapped.keys, shares) if key and share}


@dataclass(frozen=True)
class Relation:
    """Strata are those of the estimator, and classes are merged. What is empty is unknown."""

    strata_are_classes: bool
    class_sizes: Strata | None  # of the map's classes within the population
    classes_held: Held = ()
    classes_from_sample: bool = False  # nothing but the units says what the strata hold
    overlay: CountedOverlay | None = None

    def holds(self, classes: Sequence[str]) -> np.ndarray | None:
        """Which strata have pixels of which class, where that is known."""
        if self.classes_held:
            return holding(self.classes_held, classes)
        return None if self.class_sizes is None else np.isin(classes, self.class_sizes.keys)[None, :]

    def class_shares(self, classes: Sequence[str]) -> dict[str, float] | None:
        sizes = self.class_sizes
        if sizes is None:
            return None
        return {**dict.fromkeys(classes, 0.0), **dict(zip(sizes.keys, sizes.shares.tolist()))}


def holding(held: Held, keys: Sequence[str]) -> np.ndarray:
    """As a table of strata by keys."""
    position = {key: column for column, key in enumerate(keys)}
    table = np.zeros((len(held), len(keys)), bool)
    for row, own in zip(table, held):
        row[[position[key] for key in own if key in position]] = True
    return table


def seen_in(stratum: np.ndarray, values: Categories, strata: int) -> tuple[set[str], ...]:
    """The values that occur in each stratum."""
    seen: tuple[set[str], ...] = tuple(set() for _ in range(strata))
    for cell in np.unique(stratum * len(values.keys) + values.index).tolist():
        row, column = divmod(cell, len(values.keys))
        seen[row].add(values.keys[column])
    return seen


def stated_or_seen(keys: Sequence[str], stated: Mapping[str, str], seen: Held) -> tuple[Held, bool]:
    """What is stated of each stratum, if no unit contradicts it; else what the sample shows, if that is
    just one thing in every stratum. Also says whether it is the latter.
    """
    listed = tuple({stated.get(part, "") for part in _parts(key, stated)} for key in keys)
    if all("" not in own and own.issuperset(found) for own, found in zip(listed, seen)):
        return listed, False
    if len(seen) > 1 and all(len(found) == 1 for found in seen):
        return seen, True
    return (), False


def relate(
    population: Population, mapped: MapSide, units: Screening, regions: Regions | None, progress: Progress
) -> Relation:
    strata, stored = population.strata, population.stored
    if population.kind == NONE or np.isinf(strata.sizes).any():
        return Relation(False, None)
    if mapped.sizes is None:
        mapped = replace(mapped, census=None)  # its raster does not show the classes that are assessed
    built_from = stored.map_classes if stored else {}
    expected = population.stratum.renamed(built_from.get(key, key) for key in population.stratum.keys)
    has_classes = mapped.known and mapped.share is None
    alike = (
        has_classes and (expected.positions(mapped.classes.keys) == mapped.classes.index)[units.kept].all()
    )
    whole = not units.outside.any()
    overlay = _overlay(population, mapped, alike, regions, progress) if whole else None
    if not has_classes:
        return Relation(False, None, overlay=overlay)

    group = mapped.legend.group
    groups = [group(built_from.get(key, key)) for key in strata.keys]
    sizes = strata.regrouped(groups) if alike and whole else None
    grown: set[str] = set()
    shares = overlay.class_shares() if overlay else {}
    counted = Strata(tuple(shares), None, np.array([*shares.values()])) if shares else None
    if whole and mapped.sizes is not None and _same_total(mapped.sizes, strata):
        counted = mapped.sizes.regrouped(list(map(group, mapped.sizes.keys)))
    if sizes is not None and counted is not None:
        # The map was edited where no unit lies. A class that grew may now be in any stratum.
        if sizes.area_ha is None and counted.pixels is not None:
            counted = replace(counted, area_ha=None)
        before = dict(zip(sizes.keys, sizes.shares))
        grown = {
            key
            for key, now in zip(counted.keys, counted.shares)
            if now > before.get(key, 0) * (1 + _SAME_AREA)
        }

    analysed, position = analysed_strata(population)
    at_units = mapped.classes.renamed(map(group, mapped.classes.keys)).select(units.kept)
    seen = seen_in(position[units.kept], at_units, len(analysed.keys))
    held: Held = ()
    from_sample = False
    if overlay is not None and overlay.stratum is not None and mapped.census is not None:
        held = tuple(map(set.union, seen, seen_in(overlay.stratum, overlay.mapped, len(seen))))
    elif population.kind != SIMPLE and alike:
        held = tuple({key, *grown} for key in groups)
    elif population.kind != SIMPLE:
        stated = {key: group(value) for key, value in (built_from or strata.map_class).items()}
        held, from_sample = stated_or_seen(strata.keys, stated, seen)
    undivided = all(key == mapped_class for key, mapped_class in built_from.items())
    are_classes = bool(alike and whole and undivided and not grown)
    return Relation(are_classes, counted or sizes, held, from_sample, overlay)


def _overlay(
    population: Population, mapped: MapSide, alike: bool, regions: Regions | None, progress: Progress
) -> CountedOverlay | None:
    """None where the rasters do not show the population, or could add nothing to what is known."""
    strata, outlines = population.strata, regions.outlines() if regions else {}
    base = population.census or mapped.census
    if base is None:
        return None
    other = mapped.census if mapped.census and mapped.census.raster.source != base.raster.source else None
    if not (other or outlines):
        return None
    stratum_of = {part: key for key in strata.keys for part in _parts(key, base.keys)}
    of_code = Categories(base.keys, np.arange(len(base.keys))).renamed(
        stratum_of.get(key, "") for key in base.keys
    )
    shows_strata = population.census is not None or (
        alike and _same_sizes(strata_of(base).regrouped(of_code.tolist()), strata)
    )
    if not shows_strata and not _same_total(strata_of(base), strata):
        return None

    footprints = [Footprint.of(shapes, base.raster.grid) for shapes in outlines.values()]
    own, others, zone, pixels, area = count_combinations(base, other, footprints, progress)
    stratum = of_code.positions(strata.keys)[own]
    inside = (stratum >= 0) | (not shows_strata)
    return CountedOverlay(
        0 * stratum if population.kind == SIMPLE else stratum if shows_strata else None,
        _map_classes(mapped, other or base).select(others if other else own),
        Categories.of([*outlines, ELSEWHERE]).select(zone),
        pixels,
        area / area[inside].sum(),
    ).select(inside)


def _map_classes(mapped: MapSide, census: Census) -> Categories:
    """Of each of the census's codes, and then a blank."""
    if mapped.census is None:
        return Categories.of([""] * (len(census.keys) + 1))
    origin = read_origin(census.raster.source)
    class_of = origin.map_class if origin else {}
    return Categories.of([*(mapped.legend.group(class_of.get(key, key)) for key in census.keys), ""])


def _parts(key: str, known: Collection[str]) -> list[str]:
    """The strata that were merged into this one."""
    return [key] if key in known else key.split("+")


def _same_sizes(one: Strata, other: Strata) -> bool:
    if sorted(one.keys) != sorted(other.keys):
        return False
    order = [*map(one.keys.index, other.keys)]
    if one.pixels is not None and other.pixels is not None:
        return np.array_equal(one.pixels[order], other.pixels)
    return bool(np.allclose(one.sizes[order], other.sizes, rtol=_SAME_AREA))


def _same_total(one: Strata, other: Strata) -> bool:
    return abs((one.size_ratio(other) or 0) - 1) <= _SAME_POPULATION
