"""The error matrix in counts, in hectares and in per cent."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from ...messages import Message, tr
from ...report.blocks import Section, paragraph
from ...report.charts.heat_map import HeatMap
from ...report.markup import Text
from ...report.numbers import SHARE
from ...report.selection import MOST_CHART_ROWS
from .view import AssessmentView


@dataclass(frozen=True)
class ShownMatrix:
    title: Message
    values: np.ndarray
    write: Callable[[float], Text] = lambda share: SHARE.number(share, 2)
    note: Message | None = None


def matrices_section(view: AssessmentView, matrices: Iterable[ShownMatrix]) -> Section:
    assessment, shown = view.assessment, view.shown(MOST_CHART_ROWS)
    heat_map = HeatMap(
        assessment.classes, shown.keys, view.legend, tr("Map class (rows)"), tr("Reference class (columns)")
    )
    notes = [shown.note, tr("Totals include the classes that are not shown.")] if shown.note else []
    content = [
        paragraph(
            tr(
                "Rows are the map and columns are the reference. Off the diagonal, a row shows what the map "
                "wrongly put into a class (commission), and a column shows what it missed (omission)."
            )
        ),
        *(heat_map.figure(one.title, one.values, one.write, one.note, *notes) for one in matrices),
    ]
    return Section("matrix", tr("Error matrix"), content)
