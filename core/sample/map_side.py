"""The map's class at each unit, and what is known of its classes' sizes."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..geodata.counting.census import Census, take_census
from ..geodata.counting.map_classes import strata_of
from ..geodata.raster import Raster
from ..geodata.strata_origin import read_origin
from ..legend import Legend, class_key
from ..messages import Problem
from ..progress import Progress
from ..strata import Strata
from ..tables.matching import Matcher, refuse_unmatched
from ..tables.table import Categories, folded
from . import fields
from .fractions import OTHER, has_fractions, target_share
from .request import SampleRequest
from .stored_design import StoredDesign
from .summary import NONE, SIMPLE
from .units import Screening

MAP_COLUMNS = ("map", "map_class", "mapped", "map_code")
_MAP_NEEDED = Problem(
    "map_needed", "Give the map as MAP, or choose the column with its classes as MAP_FIELD."
)


@dataclass(frozen=True)
class MapSide:
    classes: Categories  # at each unit, before groups merge them
    legend: Legend
    census: Census | None
    sizes: Strata | None  # of its classes, from the census
    known: bool = True  # False where there is no map, and only areas can be estimated
    share: np.ndarray | None = None  # where the map gives the target class's share of each unit
    listed: tuple[str, ...] = ()  # all of its classes, where strata show them

    @property
    def keys(self) -> tuple[str, ...]:
        if self.share is not None:
            return self.classes.keys
        return tuple(dict.fromkeys([*(self.sizes.keys if self.sizes else ()), *self.classes.counts()]))


def read_map(
    request: SampleRequest,
    raster: Raster | None,
    units: Screening,
    stored: StoredDesign | None,
    progress: Progress,
    optional: bool = False,
) -> MapSide:
    legend, census, sizes = request.legend, None, None
    if raster is not None:
        census = take_census(
            raster,
            progress,
            keep_overview=stored is None or bool(request.mask),
            points=None if request.map.field else units.points,
        )
        sizes, origin = strata_of(census, legend), read_origin(raster.source)
        # Built strata given as the map stand for the classes that they were built from.
        class_of = origin.map_class if origin else {}
        if origin:
            sizes = sizes.regrouped([class_of.get(key, key) for key in sizes.keys])
            sizes = replace(sizes, legend=(legend if legend.declared else Legend()).over(origin.legend))
        legend = sizes.legend
        if not request.map.field:
            classes = units.read_counted(census, "MAP")
            classes = classes.renamed(class_of.get(key, key) for key in classes.keys)
            # A mask can hide a class of the map that the sample was drawn from.
            drawn_from = _classes_of(stored) if stored and request.mask else ()
            return MapSide(
                classes,
                legend,
                census,
                sizes,
                listed=drawn_from if set(sizes.keys) <= set(drawn_from) else (),
            )

    candidates = (*MAP_COLUMNS, fields.STRATUM) if stored else map_columns(request)
    designed = request.design.gives_strata or request.design.kind == SIMPLE
    absent = request.labels.are_numbers or not (request.map.field or units.table.find(*candidates))
    if absent and (optional or (designed and request.design.kind != NONE)):
        if not optional:
            units.warnings.append(
                Problem(
                    "no_map",
                    "There is no map class, so only areas were estimated. For accuracies, give MAP or "
                    "MAP_FIELD.",
                )
            )
        return MapSide(Categories(("",), np.zeros(len(units), np.intp)), legend, None, None, known=False)
    header = units.table.require(
        *([request.map.field] if request.map.field else candidates),
        remedy=_MAP_NEEDED if absent else None,
        parameter="MAP_FIELD",
    )
    column = units.categories(header, "MAP_FIELD")
    if has_fractions(column) and not request.labels.fraction_fields:
        share = target_share(header, "MAP_FIELD", units, "nodata")
        target = class_key(request.labels.target_class) or "1"
        larger = Categories((target, "0" if target == "1" else OTHER), (share < 0.5).astype(np.intp))
        return MapSide(larger, legend, census, None, share=share)
    strata = sizes or request.design.strata or (stored and stored.strata)
    known: tuple[str, ...] = ()
    if stored and stored.map_classes:
        legend = legend.over(stored.map_legend)
    elif strata:
        # Strata lend their spellings and names to the map's classes only where they are those classes.
        named = legend.over(strata.legend)
        if not Matcher(strata.keys, named).resolve(column)[1] and _is_stratum(column, units, request):
            known, legend = strata.keys, named
    classes = Matcher(known or (sizes.keys if sizes else ()), legend).resolve(column)[0]
    units.leave_out("nodata", classes.where(""))
    # A sample of ours shows only the strata that have a unit.
    complete = stored is None or stored.all_strata(None) is stored.strata
    listed = _classes_of(stored) if stored and stored.map_classes else known
    return MapSide(classes, legend, census, sizes, listed=listed if complete else ())


def map_columns(request: SampleRequest) -> tuple[str, ...]:
    """With the name that Earth Engine's classifiers give, unless that column holds the labels."""
    labels = map(folded, (request.labels.field, *request.labels.more_fields))
    return MAP_COLUMNS if "classification" in labels else (*MAP_COLUMNS, "classification")


def _classes_of(stored: StoredDesign) -> tuple[str, ...]:
    return tuple(stored.map_classes.values()) or stored.strata.keys


def read_second_map(
    request: SampleRequest, units: Screening, first: MapSide, progress: Progress
) -> Categories | None:
    """The maps are compared on the same units, so one that either map lacks is left out for both."""
    if request.second_map.raster is not None:
        classes = units.read(Raster.open(request.second_map.raster), "SECOND_MAP", progress, "no_second_map")
    elif request.second_map.field:
        classes = units.categories(request.second_map.field, "SECOND_MAP_FIELD")
    else:
        return None
    if not first.known or first.share is not None:
        raise InputError(
            "second_map_needs_first",
            "A second map needs a first one with a class at each unit. Give MAP or MAP_FIELD.",
        )
    classes, unmatched = Matcher(first.keys, first.legend).resolve(classes)
    units.leave_out("no_second_map", classes.where(""))
    refuse_unmatched(unmatched, len(classes.counts()), first.keys, first.legend)
    return classes


def _is_stratum(column: Categories, units: Screening, request: SampleRequest) -> bool:
    header = units.table.find(request.design.stratum_field or fields.STRATUM)
    if header is None:
        return True
    return same_partition(column.caseless(), units.categories(header, "STRATUM_FIELD").caseless())


def same_partition(one: Categories, other: Categories) -> bool:
    """Whether two columns sort the rows that both fill into the same groups, whatever they call them."""
    both = ~(one.where("") | other.where(""))
    first, second = np.divmod(np.unique((one.index * len(other.keys) + other.index)[both]), len(other.keys))
    return len(first) == len(np.unique(first)) == len(np.unique(second))
