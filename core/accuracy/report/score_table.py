"""A table of scores by class, each with its margin, standard error and interval."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...messages import Message, tr
from ...report.blocks import captioned
from ...report.estimate_cells import estimate_cells, estimate_headings, estimate_notes
from ...report.markup import Content, Element
from ...report.numbers import PERCENT, count
from ...report.selection import MOST_TABLE_ROWS
from ...report.tables import ColumnGroup, table
from ...survey.estimate import Estimate
from .view import AssessmentView


@dataclass(frozen=True)
class Measure:
    title: Message
    figures: Mapping[str, Estimate]
    units: Mapping[str, float] | None = None  # that each figure rests on


def score_table(title: Message, view: AssessmentView, measures: Sequence[Measure], dash: Message) -> Element:
    shown = view.shown(MOST_TABLE_ROWS)
    headings: list[Message | ColumnGroup] = [tr("Class")]
    rows: list[list[Content]] = [[view.label(key)] for key in shown.keys]
    for measure in measures:
        if view.confidence is None:
            headings.append(measure.title)
        else:
            parts = estimate_headings(view.confidence, measure.figures.values())
            headings.append(ColumnGroup(measure.title, [tr("Units"), *parts] if measure.units else parts))
        for key, row in zip(shown.keys, rows):
            cells = estimate_cells(measure.figures[key], PERCENT)
            units = [count(measure.units[key])] if measure.units else []
            row.extend([*units, *cells] if view.confidence else cells[:1])
    figures = [measure.figures[key] for measure in measures for key in shown.keys]
    return captioned(
        title,
        table(headings, rows),
        *(estimate_notes(view.confidence, figures) if view.confidence else []),
        None if all(figure.defined for figure in figures) else dash,
        shown.note,
    )
