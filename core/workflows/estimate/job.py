"""The steps of an estimation, in order."""

from __future__ import annotations

import collections
from dataclasses import replace

from ...errors import InputError
from ...geodata.raster import Raster
from ...legend import ordered
from ...limits import MAX_CLASSES
from ...messages import tr
from ...progress import SILENT, Progress
from ...results.estimation import NONE, UNIT_EXCLUSIONS, DesignSummary, Estimation, StratumSummary
from ...stats.accuracy import Assessor
from ...stats.design import Design, Readings
from .locations import pixel_units, point_units
from .map_and_strata import relate
from .map_side import MapSide, read_map
from .population import Population, find_population, unstratified
from .reference import read_labels
from .request import AUTO, EstimateRequest
from .stored_design import read_stored_design, stored_kind
from .thin_strata import without_empty_strata
from .units import Units
from .weighting import build_design, summarise_strata, warn_of_lone_strata


def estimate(request: EstimateRequest, progress: Progress = SILENT) -> Estimation:
    units, mapped, population = _read_design(request, progress.part(0, 0.9))
    labels = read_labels(request, units, mapped.keys, mapped.legend)
    _refuse_if_none_kept(request, units)
    population = without_empty_strata(population, request, units)
    relation = relate(population, mapped, units)
    design = build_design(population, request, units)

    legend = mapped.legend.merged()
    map_classes = mapped.classes.renamed(map(mapped.legend.group, mapped.classes.keys)).select(units.kept)
    labels = labels.select(units.kept)
    sizes = relation.class_sizes
    classes = ordered(
        [*legend.declared, *(sizes.keys if sizes else ()), *map_classes.counts(), *labels.counts()]
    )
    if len(classes) > MAX_CLASSES:
        raise InputError(
            tr(
                "There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.",
                limit=MAX_CLASSES,
            )
        )
    total_ha = _total_ha(population, design)
    assessor = Assessor(design, classes, total_ha, request.confidence)
    readings = Readings.of_labels(map_classes.positions(classes), labels.positions(classes))
    assessment = assessor.assess(readings, relation.holds(population, mapped, classes))

    strata = summarise_strata(population, design, units)
    warn_of_lone_strata(strata, assessor.survey.lone, units)
    excluded = _excluded(units, strata)
    census = population.census or mapped.census
    return Estimation(
        subject=request.map.name if request.map else request.sample.name,
        assessment=assessment,
        legend=legend.completed(classes),
        design=DesignSummary(
            kind=population.kind,
            strata=strata,
            source=population.source,
            strata_are_map_classes=relation.strata_are_classes,
            fpc=request.fpc,
            basis=census.cells.basis if census else None,
            sample_seed=population.stored.seed if population.stored else None,
        ),
        confidence=request.confidence,
        total_ha=total_ha,
        mapped_share=sizes
        and {**dict.fromkeys(classes, 0.0), **dict(zip(sizes.keys, sizes.shares.tolist()))},
        excluded=excluded,
        warnings=tuple(units.warnings),
    )


def _read_design(request: EstimateRequest, progress: Progress) -> tuple[Units, MapSide, Population]:
    table = request.sample
    if not len(table):
        raise InputError(tr("'{table}' has no units. Check its filter and selection.", table=table.name))
    kind = stored_kind(table)
    stored = read_stored_design(table) if kind not in ("", NONE) else None
    raster = request.map and Raster.open(request.map)
    undesigned = request.design == AUTO and not (stored or request.strata or request.strata_map)
    why_none = None
    if request.polygons and raster and not request.map_field and (undesigned or request.design == NONE):
        units = pixel_units(table, request.polygons, raster.grid, progress)
        stored = None
        why_none = tr(
            "The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, "
            "as for training, are no probability sample.",
            polygons=len(table),
            pixels=int((units.located("MAP").x == units.located("MAP").x).sum()),
        )
        units.warnings.append(why_none)
    else:
        any_raster = raster or (request.strata_map and Raster.open(replace(request.strata_map, mask=None)))
        units = point_units(request, any_raster.grid if any_raster else None)
        if request.design == NONE or (kind == NONE and request.design == AUTO):
            why_none = tr("The units were declared not to be a probability sample.")
    mapped = read_map(request, raster, units, stored, progress.part(0, 0.7))
    if why_none is not None:
        return units, mapped, unstratified(NONE, units, why_none)
    return units, mapped, find_population(request, units, mapped, stored, progress.part(0.7, 1))


def _refuse_if_none_kept(request: EstimateRequest, units: Units) -> None:
    if not units.kept.any():
        raise InputError(
            tr(
                "No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that "
                "the units lie on the map.",
                table=units.table.name,
                reasons=_described(units.excluded()[0]),
                column=request.reference_field,
            )
        )


def _total_ha(population: Population, design: Design) -> float | None:
    if population.kind == NONE:
        return None
    counted = (
        not design.areas_known
        and design.stratum_pixels is not None
        and design.stratum_pixels.max() < float("inf")
    )
    return float(design.stratum_size.sum()) if counted else population.strata.total_ha


def _excluded(units: Units, strata: tuple[StratumSummary, ...]) -> dict[str, int]:
    excluded = collections.Counter(units.excluded()[0])
    excluded["not_in_layer"] = sum(stratum.excluded.get("not_in_layer", 0) for stratum in strata)
    counts = dict(+excluded)
    if counts:
        units.warnings.append(
            tr(
                "Units were left out: {reasons}. The estimates assume that they are like the other units of "
                "their stratum.",
                reasons=_described(counts),
            )
        )
    return counts


def _described(excluded: dict[str, int]) -> list[object]:
    return [
        tr("{reason} ({count:,})", reason=UNIT_EXCLUSIONS[key], count=count)
        for key, count in excluded.items()
    ]
