"""The strata's names, and the sentences that say how they were made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...geodata.aligned import Aligned
from ...geodata.probability import ProbabilityZones
from ...geodata.thresholds import starts_a_zone
from ...legend import is_code
from ...messages import Language, Message, tr
from ...sample.report.strata_rules import rule_sentences
from ...sample.summary import StrataRules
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


def steps(
    request: StrataRequest,
    rules: StrataRules,
    classes: Classes,
    zones: ProbabilityZones | None,
    evidence: Sequence[Evidence],
    others: Sequence[Aligned],
) -> Iterator[Message]:
    """The rules, then the details that a paper would leave out."""
    yield from rule_sentences(rules, classes.legend)
    layers = request.map, request.later_map, request.quantity, request.regions[0] if request.regions else None
    yield tr("These layers were used: {names}.", names=[f"'{one.name}'" for one in layers if one is not None])
    if request.buffer_pixels or request.edge_pixels:
        yield tr(
            "Distances are straight lines between pixel centres, and include their upper limit. Pixels that "
            "are left out start no buffer or edge."
        )
    if zones is not None:
        yield tr(
            "The probability p is that of '{name}', whose values were read {scale}.",
            name=zones.probability.raster.source.name,
            scale=tr("with its scale tag")
            if zones.scale.tagged
            else tr("as 0 to {top}", top=zones.scale.top),
        )
    if request.regions is not None:
        yield tr("A pixel belongs to the region that holds its centre.")
    yield from _score_steps(request, classes, evidence)
    for other in others:
        if other.resampled:
            yield tr(
                "'{name}' has another grid or CRS. It was read on the map's grid by nearest neighbour.",
                name=other.raster.source.name,
            )


def _score_steps(request: StrataRequest, classes: Classes, evidence: Sequence[Evidence]) -> Iterator[Message]:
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
