"""A table of scores by class, each with its margin, standard error and interval."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...messages import Message, tr
from ...report.estimate_cells import estimate_cells, estimate_headings, estimate_notes
from ...report.markup import Content, Element
from ...report.numbers import PERCENT, count
from ...report.page import captioned
from ...report.selection import MOST_TABLE_ROWS
from ...report.tables import ColumnGroup, table
from ...survey.estimate import Estimate
from .view import AssessmentView


@dataclass(frozen=True)
class Measure:
    title: Message
    figures: Mapping[str, Estimate]
    units: Mapping[str, float] | None = None  # that each figure rests on


def score_table(
    title: Message, view: AssessmentView, measures: Sequence[Measure], dash_note: Message
) -> Element:
    shown = view.shown(MOST_TABLE_ROWS)
    groups = []
    rows: list[list[Content]] = [[view.label(key)] for key in shown.keys]
    for measure in measures:
        headings = estimate_headings(view, measure.figures.values())
        units = measure.units if view.has_sampling_errors else None
        groups.append(ColumnGroup(measure.title, [tr("Units"), *headings] if units else headings))
        for key, row in zip(shown.keys, rows):
            if units:
                row.append(count(units[key]))
            row.extend(estimate_cells(view, measure.figures[key], PERCENT))
    figures = [measure.figures[key] for measure in measures for key in shown.keys]
    return captioned(
        title,
        table([tr("Class"), *groups], rows),
        *estimate_notes(view, figures),
        None if all(figure.defined for figure in figures) else dash_note,
        shown.note,
    )
