"""The design that the estimator is given, and its description for the report."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..errors import DesignError
from ..geodata.cell_area import M2_PER_HA
from ..geodata.counting.census import Census
from ..messages import Problem
from ..strata import Strata
from ..survey.design import Design, share_still_spread
from .fields import CURVE_POSITION, SEED, SPREAD, SYSTEMATIC
from .history import read_history
from .population import Population
from .request import StatedDesign
from .summary import NONE, SIMPLE, DesignSummary, StratumSummary
from .units import Units


def analysed_strata(population: Population) -> tuple[Strata, np.ndarray]:
    """The strata as the estimator sees them, and each unit's position among them, or -1."""
    strata = population.strata
    if population.kind in (SIMPLE, NONE):
        return strata.regrouped(["all"] * len(strata.keys)), np.zeros(len(population.stratum.index), np.intp)
    return strata, population.stratum.positions(strata.keys)


def build_design(population: Population, stated: StatedDesign, units: Units, census: Census | None) -> Design:
    """`census` is that of the grid on which the sample was drawn, if there is one."""
    strata, position = analysed_strata(population)
    stratum = position[units.designed]
    counts = np.bincount(stratum)
    pixels = usable_pixels(strata, counts, stated.fpc)
    if population.weights is not None:
        cluster, weights = _clusters(stated, units, stratum), population.weights[units.designed]
        return Design(
            stratum, strata.sizes, cluster=cluster, unit_area=weights, areas_known=False, weighted=True
        )
    unit_area = _unit_areas(census, stated, units)
    only_counted = unit_area is not None and strata.area_ha is None
    sizes = strata.sizes if np.isfinite(strata.sizes).all() else np.ones(1)
    if only_counted:
        sizes = sizes * np.bincount(stratum, unit_area) / counts
    cluster = _clusters(stated, units, stratum)
    return Design(stratum, sizes, pixels, stated.fpc, cluster, unit_area, areas_known=not only_counted)


def along_its_curve(design: Design, population: Population, units: Units) -> Design:
    """With the order of a spread sample. Without it the usual variance applies, which is on the safe side."""
    if not (
        population.stored
        and population.stored.kind == SPREAD
        and all(map(units.table.find, (CURVE_POSITION, SEED)))
    ):
        return design
    curve = units.numbers(CURVE_POSITION, "SAMPLE")[units.designed]
    if design.cluster is not None or design.unit_area is not None or np.isnan(curve).any():
        return design
    strata, position = analysed_strata(population)
    present = np.bincount(position[position >= 0], minlength=len(strata.keys))
    drawn = np.maximum([population.drawn.get(key, 0) for key in strata.keys], present)
    draw = units.categories(SEED, "SAMPLE").index[units.designed]
    return replace(design, curve=curve, spread_share=share_still_spread(design.stratum, draw, drawn))


def summarise_design(population: Population, design: Design, units: Units) -> DesignSummary:
    (analysed, position), stored = analysed_strata(population), population.stored
    used = np.bincount(position[units.kept], minlength=len(analysed.keys))
    strata = summarise_strata(analysed, design, used, _excluded_by_stratum(population, units))
    excluded = units.excluded()[0]
    if missing := sum(stratum.excluded.get("not_in_layer", 0) for stratum in strata):
        excluded["not_in_layer"] = missing
    return DesignSummary(
        kind=population.kind,
        strata=strata,
        source=population.source,
        fpc=design.fpc,
        sample_seed=stored.seed if stored else None,
        uncovered=stored.uncovered if stored else None,
        systematic=bool(stored and stored.kind == SYSTEMATIC),
        spread=bool(stored and stored.kind == SPREAD),
        neighbour_variance=design.curve is not None,
        partly_random=design.curve is not None and bool((np.asarray(design.spread_share) < 1).any()),
        skipped=population.skipped,
        merged=population.merged,
        clusters=None if design.cluster is None else int(design.cluster.max()) + 1,
        unequal_areas=design.unit_area is not None and not design.weighted,
        weighted=design.weighted,
        excluded=excluded,
        history=read_history(units.table, stored, units.rows[units.kept]),
    )


def _excluded_by_stratum(population: Population, units: Units) -> list[dict[str, int]]:
    strata, position = analysed_strata(population)
    excluded = units.excluded(position, len(strata.keys))
    present = np.bincount(position[position >= 0], minlength=len(strata.keys)).tolist()
    drawn = {"all": sum(population.drawn.values())} if population.kind == SIMPLE else population.drawn
    for key, reasons, rows in zip(strata.keys, excluded, present):
        if drawn.get(key, 0) > rows:
            reasons["not_in_layer"] = drawn[key] - rows
    return excluded


def summarise_strata(
    strata: Strata, design: Design, used: np.ndarray, excluded: Sequence[Mapping[str, int]] = ()
) -> tuple[StratumSummary, ...]:
    def listed(sizes: np.ndarray | None) -> list[float | None]:
        return [None] * len(strata.keys) if sizes is None or np.isinf(sizes).any() else sizes.tolist()

    columns = (
        design.psus.weight.ravel().tolist(),
        listed(strata.pixels),
        listed(strata.area_ha),
        used.astype(int).tolist(),
        excluded or [{}] * len(strata.keys),
        design.psus.lone.ravel().tolist(),
    )
    return tuple(
        StratumSummary(key, strata.legend.name(key), *row) for key, *row in zip(strata.keys, *columns)
    )


def usable_pixels(strata: Strata | None, units: np.ndarray, fpc: bool) -> np.ndarray | None:
    """Sizes below a stratum's sample are weights, not pixels."""
    if strata is not None and strata.pixels is not None and (strata.pixels >= units).all():
        return strata.pixels
    if fpc:
        raise DesignError(
            "fpc_needs_pixels",
            "FPC needs each stratum's size in pixels, no smaller than its sample. Add the pixels, or "
            "turn FPC off.",
        )
    return None


def _unit_areas(census: Census | None, stated: StatedDesign, units: Units) -> np.ndarray | None:
    if stated.unit_area_field:
        areas = units.numbers(stated.unit_area_field, "UNIT_AREA_FIELD")
        invalid = np.flatnonzero((units.kept | units.outside) & ~((areas > 0) & np.isfinite(areas)))
        if len(invalid):
            problem = Problem("unit_area_needed", "an area above 0 is needed here.")
            raise units.table.cell_error(stated.unit_area_field, units.rows[invalid[0]], problem)
        return areas[units.designed] * stated.hectares_per_unit_area
    if census is None or census.cells.equal or units.points is None or stated.drawn_by_area:
        return None
    rows, columns = units.points.select(units.designed).cells(census.raster.grid)
    return (
        np.where(rows < 0, census.area.sum() / census.pixels.sum(), census.cells.at(rows, columns))
        / M2_PER_HA
    )


def _clusters(stated: StatedDesign, units: Units, stratum: np.ndarray) -> np.ndarray | None:
    if not stated.cluster_field:
        # The pixels of one polygon are not independent of each other.
        return (
            np.unique(units.rows[units.designed], return_inverse=True)[1]
            if len(units) > len(units.table)
            else None
        )
    named = units.categories(stated.cluster_field, "CLUSTER_FIELD")
    blank = np.flatnonzero(units.kept & named.where(""))
    if len(blank):
        problem = Problem("cluster_needed", "the unit's cluster is needed here.")
        raise units.table.cell_error(stated.cluster_field, units.rows[blank[0]], problem)
    ids, first, cluster = np.unique(named.index[units.designed], return_index=True, return_inverse=True)
    split = cluster[stratum != stratum[first][cluster]]
    if len(split):
        raise DesignError(
            "cluster_across_strata",
            "The cluster '{name}' has units in several strata. Give the stratum in which each cluster "
            "was drawn (STRATUM_FIELD), with cluster ids that are unique across strata, or set DESIGN "
            "to simple.",
            name=named.keys[ids[split[0]]],
        )
    return cluster
