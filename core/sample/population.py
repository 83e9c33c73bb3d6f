"""Which strata the sample stands for, and which unit is in which."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ..errors import DesignError
from ..geodata.cell_area import M2_PER_HA
from ..geodata.counting.census import Census, take_census
from ..geodata.counting.map_classes import census_warnings, strata_of
from ..geodata.raster import Raster
from ..legend import Legend
from ..messages import Message, Problem, tr
from ..progress import Progress
from ..strata import Strata
from ..tables.matching import Matcher, with_counts
from ..tables.table import Categories
from . import fields
from .map_side import MapSide, same_partition
from .request import AUTO, StatedDesign
from .stored_design import StoredDesign
from .summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED
from .units import Screening
from .weights import not_hectares, read_weights

_TOLERATED_SHARE_DIFFERENCE = 0.02
UNKNOWN_POPULATION = Strata(("all",), np.array([np.inf]), None)


@dataclass(frozen=True)
class Population:
    kind: str
    strata: Strata
    stratum: Categories  # of each unit
    source: Message
    census: Census | None = None  # where a raster gave the sizes to a sample drawn elsewhere
    stored: StoredDesign | None = None
    drawn: dict[str, int] = field(default_factory=dict)
    skipped: tuple[str, ...] = ()
    merged: bool = False  # the user joined some strata
    limited: bool = False  # the strata were shrunk to the study area
    weights: np.ndarray | None = None  # hectares for each unit, where the sample brings them


def find_population(
    stated: StatedDesign, units: Screening, mapped: MapSide, stored: StoredDesign | None, progress: Progress
) -> Population:
    if stored is not None and stored.is_stratified and stated.kind == SIMPLE:
        raise DesignError(
            "stratified_as_simple",
            "This sample was drawn by strata, so weighting its units alike would give wrong areas. Set "
            "DESIGN to auto.",
        )
    if stored is not None and not (stated.gives_strata and stated.kind != AUTO):
        population = _from_fields(stored, units, mapped, stated.gives_strata)
    elif stated.weight_field:
        population = _from_weights(stated, units, mapped)
    elif stated.strata_map is not None:
        population = _from_raster(Raster.open(stated.strata_map), stated, units, progress)
    elif stated.strata is not None:
        population = _from_table(stated.strata, stated, units, mapped)
    elif mapped.census is not None and mapped.sizes is not None:
        population = _from_map(stated, units, mapped, mapped.census, mapped.sizes)
    elif stated.kind == SIMPLE:
        return unstratified(SIMPLE, units, tr("The sample was declared to be a simple random one."))
    elif stated.kind == STRATIFIED or stated.stratum_field:
        raise DesignError(
            "stratum_sizes_needed",
            "A stratified estimate needs the size of each stratum. Give STRATA_TABLE, STRATA or a MAP of "
            "classes.",
        )
    else:
        return unstratified(NONE, units, tr("No design and no stratum sizes were given."))
    population = _matched(population, units, mapped.legend)
    return (
        replace(population, kind=SIMPLE)
        if stated.kind == SIMPLE and population.weights is None
        else population
    )


def unstratified(kind: str, units: Screening, source: Message) -> Population:
    """A sample about whose population nothing is known."""
    everywhere = Categories(("all",), np.zeros(len(units), np.intp))
    return Population(kind, UNKNOWN_POPULATION, everywhere, source)


def _from_fields(stored: StoredDesign, units: Screening, mapped: MapSide, strata_given: bool) -> Population:
    if strata_given:
        units.warnings.append(
            Problem(
                "own_design_used",
                "The sample carries its own design, so the strata given were not used. To use them instead, "
                "set DESIGN to stratified.",
            )
        )
    return Population(
        kind=STRATIFIED if stored.is_stratified else POST_STRATIFIED,
        strata=stored.all_strata(mapped.sizes),
        stratum=stored.stratum,
        source=tr("The strata and their sizes were recorded in the sample when it was drawn."),
        stored=stored,
        drawn=stored.drawn,
    )


def _from_weights(stated: StatedDesign, units: Screening, mapped: MapSide) -> Population:
    if stated.fpc:
        raise DesignError(
            "fpc_with_weights", "FPC does not apply to a sample with WEIGHT_FIELD. Turn FPC off."
        )
    if stated.strata or stated.strata_map or stated.unit_area_field:
        units.warnings.append(
            Problem(
                "weights_used",
                "The units were weighted by WEIGHT_FIELD alone. No other sizes or areas were used.",
            )
        )
    stratum = _stratum_column(stated, units, fields.STRATUM) or Categories.of(["all"] * len(units))
    weights, strata = read_weights(stated.weight_field, stratum.caseless(), units)
    units.warnings.extend(
        not_hectares(
            stated.weight_field, weights, units.kept, mapped.sizes.total_ha if mapped.sizes else None
        )
    )
    source = tr("Each unit stands for the hectares in the column '{column}'.", column=stated.weight_field)
    return Population(STRATIFIED, strata, stratum, source, weights=weights)


def _from_raster(raster: Raster, stated: StatedDesign, units: Screening, progress: Progress) -> Population:
    listed = _stratum_column(stated, units)
    census = take_census(raster, progress, keep_overview=True, points=None if listed else units.points)
    units.warnings.extend(census_warnings(census))
    stratum = listed or units.read_counted(census, "STRATA", "no_stratum")
    source = tr(
        "The strata are the classes of '{name}', and their sizes were counted from it.",
        name=raster.source.name,
    )
    return Population(STRATIFIED, strata_of(census), stratum, source, census)


def _from_table(strata: Strata, stated: StatedDesign, units: Screening, mapped: MapSide) -> Population:
    stratum = _stratum_column(stated, units, fields.STRATUM)
    if mapped.sizes is not None and stated.kind == AUTO:
        _refuse_unlike_map(strata, mapped.sizes, as_classes=stratum is None and len(strata.keys) > 1)
    cell_m2 = mapped.census.cells.basis.cell_m2 if mapped.census else None
    if (
        strata.area_ha is None
        and cell_m2
        and mapped.sizes
        and strata.sizes.sum() == np.asarray(mapped.sizes.pixels).sum()
    ):
        strata = replace(strata, area_ha=strata.sizes * cell_m2 / M2_PER_HA)
    source = tr("The strata and their sizes come from a table.")
    return Population(STRATIFIED, strata, stratum or _default_stratum(stated, units, mapped), source)


def _refuse_unlike_map(table: Strata, counted: Strata, as_classes: bool) -> None:
    if table.total_ha and counted.total_ha and not 0.005 < table.total_ha / counted.total_ha < 1.5:
        raise DesignError(
            "strata_total_unlike_map",
            "The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check "
            "STRATA_SIZE_UNIT. If both are right, set DESIGN to stratified.",
            table=table.total_ha,
            map=counted.total_ha,
        )
    shares = dict(
        zip(
            counted.keys,
            counted.shares if table.area_ha is not None else replace(counted, area_ha=None).shares,
        )
    )
    differences = [abs(shares[key] - share) for key, share in zip(table.keys, table.shares) if key in shares]
    if as_classes and max(differences, default=0) > _TOLERATED_SHARE_DIFFERENCE:
        raise DesignError(
            "strata_unlike_map",
            "The sizes in STRATA_TABLE are not those of the map's classes, and the sample does not say "
            "which stratum each unit is in. Give STRATUM_FIELD or STRATA. If they are the map's "
            "classes, set DESIGN to stratified.",
        )


def _from_map(
    stated: StatedDesign, units: Screening, mapped: MapSide, census: Census, sizes: Strata
) -> Population:
    listed = _stratum_column(stated, units, fields.STRATUM)
    named_alike = listed is not None and same_partition(listed, mapped.classes)
    if stated.kind == AUTO and not named_alike:
        raise DesignError(
            "design_needed",
            "How were the points of '{table}' chosen? The figures depend on it, and the file does not say. "
            "If at random within each class of this map, set DESIGN to stratified. If at random or on a grid "
            "over the whole map, set it to simple. If by hand, as training points are, set it to none. If "
            "within other strata, such as an older map, give those as STRATA or STRATA_TABLE.",
            table=units.table.name,
        )
    units.warnings.extend(census_warnings(census))
    source = tr(
        "The map's classes serve as strata, and their sizes were counted from it. This holds for a sample "
        "stratified by these classes, and for a simple random or systematic one (post-stratification)."
    )
    return Population(STRATIFIED, sizes, mapped.classes, source, census)


def _stratum_column(stated: StatedDesign, units: Screening, default: str = "") -> Categories | None:
    name = stated.stratum_field or (default and units.table.find(default))
    return units.categories(name, "STRATUM_FIELD") if name else None


def _default_stratum(stated: StatedDesign, units: Screening, mapped: MapSide) -> Categories:
    keys = stated.strata.keys if stated.strata else ()
    if (len(keys) == 1 and Matcher(mapped.keys, mapped.legend).match(keys[0]) is None) or (
        stated.kind == SIMPLE and not mapped.known
    ):
        return Categories(keys[:1], np.zeros(len(units), np.intp))
    return mapped.classes if mapped.known else units.categories(fields.STRATUM, "STRATUM_FIELD")


def _matched(population: Population, units: Screening, legend: Legend) -> Population:
    strata = population.strata
    names = Legend(strata.legend.over(legend).names)
    stratum = Matcher(strata.keys, names).resolve(population.stratum)[0]
    if not set(stratum.keys) <= {*strata.keys, ""}:
        # The table may name the strata where the sample has their codes.
        by_name = Matcher(stratum.keys, Legend(legend.names))
        keys = tuple(by_name.match(key) or key for key in strata.keys)
        strata = replace(strata, keys=keys) if len(set(keys)) == len(keys) else strata
    units.leave_out("no_stratum", stratum.where(""))
    sized = {key for key, size in zip(strata.keys, strata.sizes) if size > 0}
    unknown = {key: count for key, count in stratum.select(units.kept).counts().items() if key not in sized}
    if unknown:
        raise DesignError(
            "strata_without_size",
            "Units lie in strata that have no size: {unknown}. Add them to the strata, or check "
            "STRATUM_FIELD.",
            unknown=with_counts(unknown),
        )
    strata = strata.regrouped([key if key in sized else "" for key in strata.keys])
    return replace(population, strata=strata, stratum=stratum)
