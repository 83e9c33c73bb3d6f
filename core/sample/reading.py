"""The one reader of labelled samples, for estimates, calibration and pilots alike."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

import numpy as np

from ..checks import Checks
from ..errors import InputError
from ..geodata.grid import Grid
from ..geodata.raster import Raster
from ..legend import Legend, ordered
from ..limits import MAX_CLASSES
from ..messages import Message, Problem, tr
from ..progress import Progress
from ..tables.table import Categories
from .checks.run import check_sample
from .class_pairs import ClassPairs
from .history import pixel_side, under_legend
from .labelled_sample import LabelledSample
from .labels import Labels, read_labels
from .locations import locate, pixel_units
from .map_and_strata import Relation, relate
from .map_side import MapSide, map_columns, read_map, read_second_map
from .population import Population, find_population, unstratified
from .regions import SubregionSource, read_regions
from .request import AUTO, SampleRequest
from .stored_design import read_stored_design, stored_kind
from .study_area import keep_in_design, leave_out_by_hand, within_study_area
from .summary import NO_PROBABILITY, NONE, SIMPLE
from .thin_strata import without_empty_strata
from .units import Screening, Units, described
from .weighting import along_its_curve, analysed_strata, build_design, summarise_design


class Classifier(Protocol):
    """Something that is assessed in the map's place. The map is then optional, and only serves the design."""

    @property
    def grid(self) -> Grid | None: ...

    def classify(self, units: Screening, mapped: MapSide, progress: Progress) -> MapSide: ...


def read_sample(
    request: SampleRequest,
    progress: Progress,
    classifier: Classifier | None = None,
    subregions: SubregionSource | None = None,
) -> LabelledSample:
    """Works out the design, reads the maps and the labels at each unit, and counts what is left out."""
    checks = Checks(request.accept)
    units, mapped, population = _read_design(request, progress.part(0, 0.7), classifier)
    assessed = classifier.classify(units, mapped, progress.part(0.7, 0.8)) if classifier else mapped
    second = read_second_map(request, units, assessed, progress.part(0.8, 0.9))
    labels = read_labels(request, units, assessed)
    _refuse_if_none_kept(request, units)
    as_drawn, population = population, within_study_area(population, request, units, mapped)
    if population.kind != NONE:
        stratum = analysed_strata(population)[1]
        keep_in_design(units.left_out_as(NO_PROBABILITY) & (stratum >= 0), stratum, request, units)
    check_sample(checks, request, units, as_drawn, mapped, labels, assessed)
    population = without_empty_strata(population, request.design, units)

    regions = read_regions(subregions, units) if subregions else None
    relation = relate(
        population, replace(assessed, legend=labels.legend), units, regions, progress.part(0.9, 1)
    )
    labels = labels.of(units.kept)
    legend, pairs = _paired(labels, assessed, second, relation, units)
    census = population.census or mapped.census
    stated = replace(request.design, drawn_by_area=True) if stored_kind(request.table) else request.design
    design = build_design(population, stated, units, None if population.kind == NONE else census)
    if labels.seen is not None:
        whole = 1 if design.unit_area is None else design.unit_area
        design = replace(design, unit_area=whole * labels.seen[units.designed])
    design = along_its_curve(design, population, units)
    has_hectares = population.strata.area_ha is not None or not design.areas_known
    is_sized = population.kind != NONE and np.isfinite(population.strata.sizes).all()
    summary = summarise_design(population, design, units)
    return LabelledSample(
        units=units.finished(),
        design=design,
        summary=replace(
            summary,
            history=under_legend(summary.history, labels.legend),
            strata_are_map_classes=relation.strata_are_classes,
            basis=census.cells.basis if census else None,
            pixel_m=pixel_side(mapped.census) if mapped.census else None,
            fractional=labels.fractional,
        ),
        total_ha=float(design.stratum_size.sum()) if is_sized and has_hectares else None,
        strata=population.strata,
        stratum=population.stratum,
        legend=legend,
        pairs=pairs[0],
        second_pairs=None if second is None else pairs[1],
        second_choice=labels.second.positions(legend.declared) if labels.second else None,
        answers=labels.answers.positions(legend.declared).reshape(-1, units.kept.sum())
        if labels.answers
        else None,
        has_map=assessed.known,
        relation=relation,
        regions=regions,
        grid=census.raster.grid if census else None,
        warnings=tuple(units.warnings),
        checked=checks.checked(),
    )


def _paired(
    labels: Labels, mapped: MapSide, second: Categories | None, relation: Relation, units: Units
) -> tuple[Legend, list[ClassPairs]]:
    """The legend of all classes, and each map's classes paired with the labels."""
    legend = labels.legend
    maps = [
        classes.renamed(map(legend.group, classes.keys)).select(units.kept)
        for classes in (mapped.classes, second)
        if classes is not None
    ]
    sized = relation.class_sizes.keys if relation.class_sizes else ()
    seen = [key for column in (*maps, labels.answers or labels.classes) for key in column.counts()]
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
    pairs = [labels.pairs(column, classes, mapped_share) for column in maps]
    if not mapped.known:
        pairs[0] = replace(pairs[0], mapped=pairs[0].reference)
    return legend.merged().completed(classes), pairs


def _read_design(
    request: SampleRequest, progress: Progress, classifier: Classifier | None
) -> tuple[Screening, MapSide, Population]:
    table, judged = request.table, classifier.grid if classifier else None
    if not len(table):
        raise InputError(
            "no_units", "'{table}' has no units. Check its filter and selection.", table=table.name
        )
    kind = stored_kind(table)
    stored = read_stored_design(table) if kind not in ("", NONE) else None
    raster = Raster.open(request.map.raster) if request.map.raster else None
    _refuse_missing_columns(request, has_map=bool(raster or stored or classifier))
    grid = raster.grid if raster else judged
    undesigned = request.design.kind == AUTO and not (stored or request.design.gives_strata)
    why_none: Message | None = None
    if (
        request.places.polygons
        and grid
        and not request.map.field
        and (undesigned or request.design.kind == NONE)
    ):
        units = pixel_units(table, request.places.polygons, grid, progress)
        why_none = Problem(
            "polygon_reference",
            "The reference is {polygons:,} polygons that hold {pixels:,} pixels. Polygons chosen by hand, as "
            "for training, are not a probability sample.",
            polygons=len(table),
            pixels=int(np.isfinite(units.located("MAP").x).sum()),
        )
        units.warnings.append(why_none)
    else:
        any_raster = raster or (
            request.design.strata_map and Raster.open(replace(request.design.strata_map, mask=None))
        )
        units = Screening.of(table, locate(table, request.places, any_raster.grid if any_raster else judged))
        if request.design.kind == NONE or (kind == NONE and request.design.kind == AUTO):
            why_none = tr("The units were declared not to be a probability sample.")
    if stored and raster and not request.map.field and units.points is None:
        raise InputError(
            "own_sample_without_locations",
            "'{table}' has no locations, which MAP needs. If the sample was drawn from this map, leave MAP "
            "out: the sample holds its classes and their sizes. Otherwise give the point layer, or name the "
            "coordinate columns in X_FIELD and Y_FIELD.",
            table=table.name,
        )
    mapped = read_map(request, raster, units, stored, progress.part(0, 0.7), optional=classifier is not None)
    leave_out_by_hand(request, units, mapped)
    if why_none is not None:
        return units, mapped, unstratified(NONE, units, why_none)
    return units, mapped, find_population(request.design, units, mapped, stored, progress.part(0.7, 1))


def _refuse_missing_columns(request: SampleRequest, has_map: bool) -> None:
    labels, design = request.labels, request.design
    needs_map = not (has_map or labels.are_numbers or design.gives_strata or design.kind == SIMPLE)
    named = {
        "REFERENCE_FIELD": ""
        if labels.fraction_fields or labels.are_numbers or labels.more_fields
        else labels.field,
        "STRATUM_FIELD": design.stratum_field,
        "CLUSTER_FIELD": design.cluster_field,
        "WEIGHT_FIELD": design.weight_field,
        "UNIT_AREA_FIELD": design.unit_area_field,
        "X_FIELD": request.places.x_field,
        "Y_FIELD": request.places.y_field,
    }
    mapped = map_columns(request) if needs_map and not request.map.field else (request.map.field,)
    wanted = [((name,), parameter) for parameter, name in named.items()]
    request.table.refuse_several_missing((mapped, "MAP_FIELD"), *wanted)


def _refuse_if_none_kept(request: SampleRequest, units: Units) -> None:
    if not units.kept.any():
        raise InputError(
            "no_usable_units",
            "No unit of '{table}' can be used: {reasons}. Fill in the column '{column}', and check that "
            "the units lie on the map.",
            table=units.table.name,
            reasons=described(units.excluded()[0]),
            column=request.labels.field,
        )
