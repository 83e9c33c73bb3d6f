"""The strata's names, and the sentences that say how they were made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...geodata.aligned import Aligned
from ...geodata.probability import ProbabilityZones
from ...geodata.thresholds import starts_a_zone
from ...legend import is_code
from ...messages import Language, Message, tr
from .classes import Classes
from .evidence import Evidence
from .quantity import range_names
from .raster import Stratum
from .request import StrataRequest
from .scores import Scorer


def strata_names(
    strata: Sequence[Stratum],
    request: StrataRequest,
    classes: Classes,
    regions: Sequence[str],
    scorer: Scorer | None,
    language: Language,
) -> list[str]:
    rings = [*_buffer_names(request, classes), *_edge_names(request.edge_pixels)]
    zones = _zone_names(request)
    places = [
        *(tr("region {code}", code=name) if is_code(name) else name for name in regions),
        tr("in no region"),
    ]
    with_rings = {stratum.class_number for stratum in strata if stratum.ring}
    with_edges = {stratum.class_number for stratum in strata if stratum.ring > len(request.buffer_pixels)}

    limits = (0, *(scorer.breaks if scorer else ()), 1)
    # Each stratum runs from the level at which it begins, or from 0, to the next one's.
    scores = {}
    for _, together in groupby(strata, lambda stratum: stratum._replace(level=0)):
        group = list(together)
        ends = [0, *(limits[stratum.level] for stratum in group[1:]), 1]
        if len(group) > 1:
            for stratum, low, high in zip(group, ends, ends[1:]):
                scores[stratum] = tr("score {low:g} to {high:g}", low=low, high=high)

    def parts(stratum: Stratum) -> Iterator[Message | str]:
        yield classes.name(stratum.class_number, language)
        if stratum.ring:
            yield rings[stratum.ring - 1]
        elif stratum.class_number in with_rings:
            yield tr("interior") if stratum.class_number in with_edges else tr("outside the buffer")
        if zones:
            yield zones[stratum.zone]
        if regions:
            yield places[stratum.region]
        if stratum in scores:
            yield scores[stratum]

    # Not a comma: many class names hold one, and it separates the classes that users type.
    return [" · ".join(map(language.text, parts(stratum))) for stratum in strata]


def _buffer_names(request: StrataRequest, classes: Classes) -> list[Message]:
    names, distances = classes.described(request.buffer_classes), request.buffer_pixels
    return [
        tr("{inner:g} to {outer:g} px from {names}", inner=inner, outer=outer, names=names)
        if inner
        else tr("within {outer:g} px of {names}", outer=outer, names=names)
        for inner, outer in zip((0, *distances), distances)
    ]


def _edge_names(distances: Sequence[float]) -> list[Message]:
    return [
        tr("edge {inner:g} to {outer:g} px", inner=inner, outer=outer)
        if inner
        else tr("edge {outer:g} px", outer=outer)
        for inner, outer in zip((0, *distances), distances)
    ]


def _zone_names(request: StrataRequest) -> Sequence[Message | str]:
    breaks = request.breaks
    if not request.probability:
        return [*range_names(breaks), tr("no value")] if request.quantity and request.map else []
    under = ["<" if starts_a_zone(limit) else "≤" for limit in breaks]
    over = ["≤" if starts_a_zone(limit) else "<" for limit in breaks]
    return [
        tr("p {sign} {limit:g}", sign=under[0], limit=breaks[0]),
        *(
            tr("{low:g} {first} p {second} {high:g}", low=low, first=first, second=second, high=high)
            for low, first, second, high in zip(breaks, over, under[1:], breaks[1:])
        ),
        tr("p {sign} {limit:g}", sign="≥" if starts_a_zone(breaks[-1]) else ">", limit=breaks[-1]),
        tr("no probability"),
    ]


def quantity_steps(request: StrataRequest, automatic: bool) -> Iterator[Message]:
    if request.quantity:
        yield tr(
            "The values x of '{name}' are cut into ranges at {breaks}.",
            name=request.quantity.name,
            breaks=[f"{limit:.15g}" for limit in request.breaks],
        )
        if automatic:
            yield tr("These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).")


def steps(
    request: StrataRequest,
    classes: Classes,
    zones: ProbabilityZones | None,
    evidence: Sequence[Evidence],
    others: Sequence[Aligned],
) -> Iterator[Message]:
    if request.map and request.later_map:
        yield tr(
            "The classes are the changes from '{earlier}' to '{later}', where both have a class.",
            earlier=request.map.name,
            later=request.later_map.name,
        )
    if request.buffer_pixels:
        yield tr(
            "The buffer is the pixels of {into} within {distance:g} px of {names}.",
            into=classes.described(request.buffer_into) or tr("any other class"),
            distance=request.buffer_pixels[-1],
            names=classes.described(request.buffer_classes),
        )
    if request.edge_pixels:
        yield tr(
            "The edge is the pixels of {names} within {distance:g} px of another class.",
            names=classes.described(request.edge_classes),
            distance=request.edge_pixels[-1],
        )
    if request.buffer_pixels and request.edge_pixels:
        yield tr("A pixel in both the buffer and the edge belongs to the buffer.")
    if request.buffer_pixels or request.edge_pixels:
        yield tr(
            "Distances are straight lines between pixel centres, and include their upper limit. Pixels that "
            "are left out start no buffer or edge."
        )
    if zones is not None:
        yield tr(
            "Classes are split by the probability p in '{name}', whose values were read {scale}.",
            name=zones.probability.raster.source.name,
            scale=tr("with its scale tag")
            if zones.scale.tagged
            else tr("as 0 to {top}", top=zones.scale.top),
        )
    if request.regions is not None:
        yield tr(
            "Classes are split by the region of '{name}' that holds each pixel's centre.",
            name=request.regions[0].name,
        )
    yield from _score_steps(request, classes, evidence)
    for other in others:
        if other.resampled:
            yield tr(
                "'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.",
                name=other.raster.source.name,
            )


def _score_steps(request: StrataRequest, classes: Classes, evidence: Sequence[Evidence]) -> Iterator[Message]:
    if request.likely_classes:
        yield tr(
            "Classes are split by a score from 0 to 1 for how likely a pixel is to be {names}, judged from "
            "the pixel and from squares of several sizes round it.",
            names=classes.described(request.likely_classes),
        )
    if request.by_edges:
        yield tr("Classes are split by a score from 0 to 1 for how mixed the classes round a pixel are.")
    for one in evidence:
        name = one.layer.raster.source.name
        for target, reading in one.readings.items():
            yield tr(
                "As evidence of {target}, '{name}' has a weight of {weight:g}, where the map has 1. It was "
                "read {how}.",
                target=classes.described([classes.key(target)]),
                name=name,
                weight=reading.weight,
                how=tr("as a map with the same codes")
                if reading.codes
                else tr(
                    "from {low:.6g} (unlikely) to {high:.6g} (likely)", low=reading.low, high=reading.high
                ),
            )
        if not one.readings:
            yield tr("'{name}' agrees too little with the map, so it has a weight of 0.", name=name)
    if request.scored:
        yield tr("Within a class, strata with neighbouring scores are joined if they are small or too many.")
