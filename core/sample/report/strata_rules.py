"""The rules that built the strata, for their own report and for the methods of an estimate."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ...legend import ANY_CLASS, Legend
from ...messages import Message, listed, tr
from ...report.labels import class_name
from ...report.markup import Text
from ..summary import StrataRules

_Names = Callable[[Sequence[str]], Text]


def rule_sentences(rules: StrataRules, legend: Legend) -> Iterator[Message]:
    def name(key: str) -> Text:
        if rules.dates and key not in legend.names and ">" in key:
            before, after = map(name, key.split(">", 1))
            return tr("{before} → {after}", before=before, after=after)
        return tr("any class") if key == ANY_CLASS else class_name(legend, key)

    def names(keys: Sequence[str]) -> Text:
        quoted = [name(key) if key == ANY_CLASS else tr("“{name}”", name=name(key)) for key in keys]
        return listed(quoted, either=True)

    if rules.dates:
        yield tr("The strata were based on the changes of class between the maps of two dates.")
    if rules.ranges:
        breaks = listed(rules.ranges)
        yield tr("The strata followed ranges of a mapped quantity, with breaks at {breaks}.", breaks=breaks)
    if rules.ranges_by:
        yield tr("These breaks follow the cumulative root frequency rule (Dalenius and Hodges 1959).")
    yield from _buffer_and_edge(rules, names)
    yield from _splits(rules, names)


def _buffer_and_edge(rules: StrataRules, names: _Names) -> Iterator[Message]:
    if rules.buffer:
        yield tr(
            "Buffer strata held the pixels of {into} within {distance} px of {names}.",
            into=names(rules.buffer_into) if rules.buffer_into else tr("any other class"),
            distance=rules.buffer[-1],
            names=names(rules.buffer_classes),
        )
        yield from _rings(rules.buffer)
    if rules.edge:
        yield tr(
            "Edge strata held the pixels of {names} within {distance} px of another class.",
            names=names(rules.edge_classes),
            distance=rules.edge[-1],
        )
        yield from _rings(rules.edge)
    if rules.buffer and rules.edge:
        yield tr("A pixel that met both rules went to the buffer.")


def _splits(rules: StrataRules, names: _Names) -> Iterator[Message]:
    if rules.confidence:
        yield tr(
            "Classes were split by the classifier's confidence, with breaks at {breaks}.",
            breaks=listed(rules.confidence),
        )
    if rules.regions:
        yield tr("Classes were split by region ({count} in all).", count=rules.regions[0])
    if rules.score == (ANY_CLASS,):
        yield tr("Classes were split by a score for how mixed the mapped classes round each pixel were.")
    elif rules.score:
        yield tr(
            "Classes were split by a score for how likely each pixel was to be {names}, judged from the map "
            "at the pixel and in squares of several sizes round it.",
            names=names(rules.score),
        )
    if rules.evidence:
        yield tr(
            "The score also drew on other layers ({count} in all), each weighted by its agreement with the "
            "map.",
            count=rules.evidence[0],
        )


def _rings(limits: Sequence[str]) -> Iterator[Message]:
    if len(limits) > 1:
        yield tr("They were divided into rings at {limits} px.", limits=listed(limits[:-1]))
