"""Warnings about strata that were built, but perhaps not as the user meant."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from ...messages import Problem, first_few
from .classes import Classes
from .raster import StrataCounts, Stratum
from .request import StrataRequest
from .scores import Scorer

_MANY_STRATA = 50
_UNITS_PER_STRATUM = 30


def nodata_warnings(excluded: Mapping[str, int], fill: float | None) -> Iterator[Problem]:
    if one_date := excluded.get("earlier_only", 0) + excluded.get("later_only", 0):
        yield Problem(
            "one_date_only",
            "Pixels with a class at one date only: {count:,}. They are in no stratum, so estimates will "
            "not cover them.",
            count=one_date,
        )
    if fill is not None:
        yield Problem(
            "fill_in_quantity",
            "The value {value:g} of QUANTITY looks like nodata, but it was counted. If it is nodata, "
            "declare it in the layer's properties, and build the strata again.",
            value=fill,
        )


def split_warnings(strata: Sequence[Stratum], request: StrataRequest) -> Iterator[Problem]:
    cut = {stratum.zone if request.map else stratum.class_number for stratum in strata}
    if request.quantity and len(cut) == 1:
        yield Problem(
            "one_range",
            "All pixels lie in one range of QUANTITY. Check that BREAKS are in the unit of its values.",
        )
    rings, buffers = {stratum.ring for stratum in strata}, len(request.buffer_pixels)
    if buffers and rings.isdisjoint(range(1, buffers + 1)):
        yield Problem(
            "empty_buffer",
            "The buffer holds no pixel. Check BUFFER_CLASSES, BUFFER_INTO and BUFFER_PIXELS.",
        )
    if request.edge_pixels and max(rings) <= buffers:
        yield Problem("empty_edge", "The edge holds no pixel. Check EDGE_CLASSES and EDGE_PIXELS.")


def score_warnings(
    strata: Sequence[Stratum], request: StrataRequest, scorer: Scorer, classes: Classes
) -> Iterator[Problem]:
    if scorer.targets is not None and {stratum.class_number for stratum in strata}.isdisjoint(scorer.targets):
        yield Problem(
            "no_likely_pixels",
            "The map has no pixel of {names}, so no class was split by its score.",
            names=classes.described(request.likely_classes),
        )
    if unused := [one.layer.raster.source.name for one in scorer.evidence if not one.readings]:
        yield Problem(
            "unused_evidence",
            "These layers of EVIDENCE agree too little with the map, and were not used: {names}. Check "
            "their band and nodata, and that higher values mean a likelier target class.",
            names=first_few(unused),
        )
    if len(strata) > request.most_strata > 0:
        yield Problem(
            "more_strata_than_asked",
            "There are {count:,} strata, not {most:,}, because a stratum never mixes classes or regions. "
            "For fewer, merge classes with the group column of LEGEND, or use fewer options.",
            count=len(strata),
            most=request.most_strata,
        )


def size_warnings(
    strata: Sequence[Stratum], found: StrataCounts, regions: Iterable[str]
) -> Iterator[Problem]:
    if found.in_several_regions:
        yield Problem(
            "overlapping_regions",
            "Pixels in more than one region: {count:,}. Each was given to the region that comes first "
            "in the layer.",
            count=found.in_several_regions,
        )
    used = {stratum.region for stratum in strata}
    if empty := [name for number, name in enumerate(regions) if number not in used]:
        yield Problem(
            "empty_regions",
            "These regions hold no pixel of the map, and have no stratum: {names}.",
            names=first_few(empty),
        )
    if tiny := int(np.count_nonzero(found.counts.pixels < _UNITS_PER_STRATUM)):
        yield Problem(
            "tiny_strata",
            "Strata of under {least} pixels: {count:,}. They need labels but add little precision. To "
            "avoid them, split fewer classes or use fewer options.",
            least=_UNITS_PER_STRATUM,
            count=tiny,
        )
    if len(strata) > _MANY_STRATA:
        yield Problem(
            "many_strata",
            "There are {count:,} strata. With {each} units in each, that is {units:,} to label. For "
            "fewer, merge classes with the group column of LEGEND, or use fewer options.",
            count=len(strata),
            each=_UNITS_PER_STRATUM,
            units=len(strata) * _UNITS_PER_STRATUM,
        )
