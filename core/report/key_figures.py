"""The figures that lead a report and its log, with one interval each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..messages import Message, Problem, tr
from ..survey.estimate import Confidence, Estimate
from .blocks import callout, captioned, strong
from .estimate_cells import interval_name, leading_figure
from .markup import Content, Element, Text
from .numbers import Unit, confidence_level
from .tables import table


@dataclass(frozen=True)
class KeyFigure:
    name: Text
    figure: Estimate
    unit: Unit


def key_lines(figures: Iterable[KeyFigure]) -> Iterator[Message]:
    for each in figures:
        yield tr("{subject}: {title}", subject=each.name, title=leading_figure(each.figure, each.unit))


def key_table(
    title: Text, heading: Text, figures: Sequence[KeyFigure], confidence: Confidence, *notes: Content
) -> Element:
    rows = [[each.name, key_cell(each.figure, each.unit)] for each in figures]
    return captioned(
        tr("{what}, at {level} confidence", what=title, level=confidence_level(confidence)),
        table([heading, tr("Estimate")], rows),
        *key_notes(confidence, [each.figure for each in figures]),
        *notes,
        style="key-figures",
    )


def key_cell(figure: Estimate, unit: Unit) -> Content:
    mark = Element("span", "\N{DAGGER}" if figure.margin_misleads else None, class_="mark")
    return [strong(leading_figure(figure, unit)), mark]


def key_notes(confidence: Confidence, figures: Iterable[Estimate]) -> Iterator[Message]:
    yield tr("Figures are rounded to what their margin supports.")
    if marked := [figure for figure in figures if figure.margin_misleads]:
        yield tr(
            "†\u00a0{interval}. The usual ± margin would mislead here, because the figure rests on few units "
            "or the sample may have missed some cases.",
            interval=interval_name(confidence, marked),
        )


def warnings_notice(warnings: Sequence[Problem]) -> Element | None:
    """One line above the key figures, since the warnings themselves could push those off the first page."""
    return callout(tr("Read the warnings below before you use these figures.")) if warnings else None
