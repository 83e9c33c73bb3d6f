"""Which check applies to which sample."""

from __future__ import annotations

import numpy as np

from ...checks import Checks
from ...geodata.counting.census import Census
from ...messages import Problem, tr
from ..labels import Labels
from ..map_side import MAP_COLUMNS, MapSide
from ..population import Population
from ..request import AUTO, SampleRequest
from ..stored_design import StoredDesign
from ..summary import NONE, SIMPLE
from ..units import Screening, Units
from ..weighting import analysed_strata
from ..weights import unused_weights
from . import classes, maps, own_sample, places, strata


def check_sample(
    checks: Checks,
    request: SampleRequest,
    units: Screening,
    population: Population,
    mapped: MapSide,
    labels: Labels,
    assessed: MapSide,
) -> None:
    """The most definite evidence comes first, since its remedy is the most exact."""
    stated, stored, census = request.design, population.stored, population.census or mapped.census
    if stored is not None:
        _check_own_sample(checks, request, units, stored, mapped, labels)
    elif not stated.cluster_field and len(units) == len(units.table):
        if not labels.fractional:
            columns = population.stratum, mapped.classes, labels.classes
            checks.run("repeated_places", places.counted_rows(units, columns))
        checks.run("repeated_places", places.repeated_places(units, population, census))
    if not labels.fractional:
        if assessed.known:
            remedy = (
                tr("Correct the labels, or give the classes that mean the same one group in LEGEND.")
                if assessed is mapped
                else tr("Check the codes in CLASSES and their order.")
            )
            checks.run("unlike_codes", classes.unlike_labels(labels, assessed, units.kept, remedy))
        checks.run("new_classes", classes.new_classes(labels.new, assessed))
    independent = _one_per_cluster(units, stated.cluster_field)
    if stored is None and not (population.kind == NONE and (stated.kind != AUTO or request.places.polygons)):
        if population.weights is None:
            in_use = (
                stated.unit_area_field,
                request.labels.field,
                request.map.field,
                *request.labels.more_fields,
            )
            checks.run("other_strata", unused_weights(units, analysed_strata(population)[1], in_use))
        _check_strata(checks, stated.stratum_field, units, population, mapped, independent)
    if population.kind != NONE:
        _check_cover(checks, request, units, population, mapped, independent)


def _check_cover(
    checks: Checks,
    request: SampleRequest,
    units: Screening,
    population: Population,
    mapped: MapSide,
    independent: np.ndarray,
) -> None:
    stored = population.stored
    counted_from_map = population.census is not None and population.census is mapped.census
    if mapped.sizes is not None and not counted_from_map and not request.map.field:
        checks.run("changed_map", maps.partial_map(units, population, mapped.sizes))
    if units.points is not None:
        checks.run("uneven_cover", places.unlabelled_area(units, population, independent))
        if (drawn_on := _raster_of_strata(units, population, mapped)) is not None:
            checks.run("uneven_cover", places.unsampled_area(units, population, drawn_on, independent))
        # Our own draws make no blocks.
        if stored is None and (census := population.census or mapped.census):
            checks.run("uneven_cover", places.solid_blocks(units, population, census, independent))
    if stored is not None and mapped.sizes is not None:
        _check_extent(checks, request, units, maps.beyond_the_draw(stored, population.strata, mapped.sizes))


def _check_own_sample(
    checks: Checks,
    request: SampleRequest,
    units: Units,
    stored: StoredDesign,
    mapped: MapSide,
    labels: Labels,
) -> None:
    table = units.table
    if not request.design.cluster_field:
        checks.run("repeated_places", own_sample.extra_rows(table, stored))
    checks.run("missing_units", own_sample.missing_units(table, stored))
    crs = mapped.census.raster.grid.crs if mapped.census else ""
    distances = own_sample.distances_moved(table, units.points, stored, crs)
    # The parts of a cluster lie round the point that was drawn.
    if distances is not None and not request.design.cluster_field:
        checks.run("moved_units", own_sample.moved_units(table, distances))
    changed = maps.pixels_changed(stored, mapped.sizes) if mapped.sizes and not request.map.field else None
    if changed is None or request.design.cluster_field:
        return
    differing = maps.reclassified(units, stored, mapped)
    if distances is not None:
        differing &= ~(distances > own_sample.MOVED_PIXELS)
    elif changed == 0:
        checks.run("moved_units", maps.off_their_strata(differing))
        return
    checks.run(
        "changed_map", maps.corrected_map(stored, changed, differing, labels.agree_with(mapped.classes))
    )


def _check_strata(
    checks: Checks,
    stratum_field: str,
    units: Units,
    population: Population,
    mapped: MapSide,
    independent: np.ndarray,
) -> None:
    from_map = population.census is not None and population.census is mapped.census
    # A user who names the column has said which of several holds the strata.
    headers = [stratum_field] if stratum_field else strata.strata_columns(units)
    if from_map and population.kind != SIMPLE:
        headers += filter(None, map(units.table.find, MAP_COLUMNS))
    checks.run("other_strata", strata.splitting_column(units, population.stratum, headers))
    if population.kind == SIMPLE and len(population.strata.keys) > 1:
        stratum = population.stratum.select(units.kept & independent)
        checks.run("other_strata", strata.unlike_simple_sample(stratum, population.strata))


def _check_extent(checks: Checks, request: SampleRequest, units: Screening, unsampled: float) -> None:
    if unsampled and request.mask is not None:
        failure = Problem(
            "mask_beyond_draw",
            "About {share:.0%} of the map within MASK lies outside the area in which the sample was drawn, "
            "so the figures would not be valid for it. Give the mask of the draw, or draw a new sample.",
            share=unsampled,
        )
        checks.run("uneven_cover", failure)
    elif unsampled:
        units.warnings.append(
            Problem(
                "drawn_in_part",
                "The sample was drawn in a part of this map. The figures describe that part, and not the "
                "other {share:.0%}.",
                share=unsampled,
            )
        )


def _raster_of_strata(units: Units, population: Population, mapped: MapSide) -> Census | None:
    if population.census is not None:
        return population.census
    same = population.stratum.positions(mapped.classes.keys) == mapped.classes.index
    near_training = population.stored is not None and population.stored.uncovered is not None
    return mapped.census if same[units.kept].all() and not near_training else None


def _one_per_cluster(units: Units, cluster_field: str) -> np.ndarray:
    if not cluster_field:
        return np.ones(len(units), bool)
    # A labelled unit speaks for its cluster, if it has one.
    order = np.argsort(~units.kept, kind="stable")
    first = np.unique(units.categories(cluster_field, "CLUSTER_FIELD").index[order], return_index=True)[1]
    return np.isin(np.arange(len(units)), order[first])
