"""From the request to units, strata and readings that are ready for the estimator."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..geodata.grid import Grid
from ..geodata.raster import Raster
from ..legend import Legend, ordered
from ..limits import MAX_CLASSES
from ..messages import Message, Problem, tr
from ..progress import Progress
from ..survey.design import Design
from ..tables.table import Categories
from .class_pairs import ClassPairs
from .locations import pixel_units, point_units
from .map_and_strata import Relation, relate
from .map_side import MapSide, read_map, read_second_map
from .population import Population, find_population, unstratified
from .reference import Labels, read_labels
from .request import AUTO, EstimateRequest
from .stored_design import read_stored_design, stored_kind
from .study_area import leave_out_by_hand, within_study_area
from .summary import NONE
from .thin_strata import without_empty_strata
from .units import Units, described
from .weighting import build_design


@dataclass(frozen=True)
class ReadSample:
    units: Units
    mapped: MapSide
    population: Population
    relation: Relation
    design: Design
    legend: Legend  # declares the classes, in the order that the readings number them
    pairs: ClassPairs  # of the kept units
    second_pairs: ClassPairs | None
    fractional: bool


def read_sample(request: EstimateRequest, progress: Progress) -> ReadSample:
    units, mapped, population = read_design(request, progress.part(0, 0.8))
    second = read_second_map(request, units, mapped, progress.part(0.8, 1))
    labels = read_labels(request, units, mapped)
    refuse_if_none_kept(request, units)
    population = within_study_area(population, request, units, mapped)
    return join_sample(request, units, mapped, population, labels, second)


def join_sample(
    request: EstimateRequest,
    units: Units,
    mapped: MapSide,
    population: Population,
    labels: Labels,
    second: Categories | None = None,
) -> ReadSample:
    if stored_kind(request.sample):
        request = replace(request, drawn_by_area=True)
    population = without_empty_strata(population, request, units)
    legend = labels.legend
    relation = relate(population, replace(mapped, legend=legend), units)
    labels = labels.of(units.kept)

    def merged(classes: Categories) -> Categories:
        return classes.renamed(map(legend.group, classes.keys)).select(units.kept)

    maps = [merged(classes) for classes in (mapped.classes, second) if classes is not None]
    sized = relation.class_sizes.keys if relation.class_sizes else ()
    seen = [key for column in (*maps, labels.classes) for key in column.counts()]
    classes = ordered(
        [*legend.merged().declared, *sized, *seen, *(labels.classes.keys if labels.fractional else ())]
    )
    if len(classes) > MAX_CLASSES:
        raise InputError(
            "too_many_classes",
            "There are more than {limit:,} classes. Check REFERENCE_FIELD and MAP_FIELD.",
            limit=MAX_CLASSES,
        )
    mapped_share = None if mapped.share is None else mapped.share[units.kept]
    pairs, *others = (labels.pairs(column, classes, mapped_share) for column in maps)
    if not mapped.known:
        pairs = replace(pairs, mapped=pairs.reference)
    return ReadSample(
        units,
        mapped,
        population,
        relation,
        build_design(
            population,
            request,
            units,
            None if population.kind == NONE else population.census or mapped.census,
        ),
        legend.merged().completed(classes),
        pairs,
        others[0] if others else None,
        labels.fractional,
    )


def read_design(
    request: EstimateRequest, progress: Progress, judged: Grid | None = None
) -> tuple[Units, MapSide, Population]:
    """`judged` is the grid of a raster that is assessed in the map's place, which makes the map optional."""
    table = request.sample
    if not len(table):
        raise InputError(
            "no_units", "'{table}' has no units. Check its filter and selection.", table=table.name
        )
    kind = stored_kind(table)
    stored = read_stored_design(table) if kind not in ("", NONE) else None
    raster = Raster.open(request.map) if request.map else None
    grid = raster.grid if raster else judged
    undesigned = request.design == AUTO and not (stored or request.strata or request.strata_map)
    why_none: Message | None = None
    if request.polygons and grid and not request.map_field and (undesigned or request.design == NONE):
        units = pixel_units(table, request.polygons, grid, progress)
        why_none = Problem(
            "polygon_reference",
            "The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, "
            "as for training, are no probability sample.",
            polygons=len(table),
            pixels=int(np.isfinite(units.located("MAP").x).sum()),
        )
        units.warnings.append(why_none)
    else:
        any_raster = raster or (request.strata_map and Raster.open(replace(request.strata_map, mask=None)))
        units = point_units(request, any_raster.grid if any_raster else judged)
        if request.design == NONE or (kind == NONE and request.design == AUTO):
            why_none = tr("The units were declared not to be a probability sample.")
    mapped = read_map(request, raster, units, stored, progress.part(0, 0.7), optional=judged is not None)
    leave_out_by_hand(request, units, mapped)
    if why_none is not None:
        return units, mapped, unstratified(NONE, units, why_none)
    return units, mapped, find_population(request, units, mapped, stored, progress.part(0.7, 1))


def refuse_if_none_kept(request: EstimateRequest, units: Units) -> None:
    if not units.kept.any():
        raise InputError(
            "no_usable_units",
            "No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that "
            "the units lie on the map.",
            table=units.table.name,
            reasons=described(units.excluded()[0]),
            column=request.reference_field,
        )
