"""Scores by class, with their uncertainty where they have any."""

from __future__ import annotations

from collections.abc import Sequence

from ...messages import Message, tr
from ...report.markup import Element
from ...report.numbers import PERCENT
from ...report.page import captioned
from ...report.selection import MOST_TABLE_ROWS
from ...report.tables import table
from .score_table import Measure, score_table
from .view import AssessmentView


def class_scores(title: Message, view: AssessmentView, measures: Sequence[Measure], dash: Message) -> Element:
    if view.has_sampling_errors:
        return score_table(title, view, measures, dash)
    shown = view.shown(MOST_TABLE_ROWS)
    figures = {key: [measure.figures[key] for measure in measures] for key in shown.keys}
    rows = [[view.label(key), *map(PERCENT.with_margin, row)] for key, row in figures.items()]
    return captioned(
        title,
        table([tr("Class"), *(measure.title for measure in measures)], rows),
        None if all(figure.defined for row in figures.values() for figure in row) else dash,
        shown.note,
    )
