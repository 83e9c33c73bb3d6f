"""The error matrix in counts, in hectares and in per cent."""

from __future__ import annotations

import numpy as np

from ...messages import tr
from ...report.charts.heat_map import HeatMap
from ...report.markup import Text
from ...report.numbers import HECTARES, SHARE, count
from ...report.page import Section, paragraph
from ...report.selection import MOST_CHART_ROWS
from .view import AssessmentView


def matrices_section(view: AssessmentView, hectares: np.ndarray | None = None) -> Section:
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
    ]
    if view.has_sampling_errors:
        content.append(heat_map.figure(tr("Sample units"), assessment.counts, count, *notes))
        content.append(
            heat_map.figure(tr("Per cent of the sample"), assessment.count_shares, _per_cent, *notes)
        )
    if view.is_census:
        content.append(heat_map.figure(tr("Pixels"), assessment.counts, count, *notes))
    if view.is_census and hectares is not None:
        content.append(heat_map.figure(tr("Hectares"), hectares, HECTARES.number, *notes))
    if view.matrix_only:
        content.append(heat_map.figure(tr("Per cent of the total"), assessment.matrix, _per_cent, *notes))
    if not view.sample_only:
        weighted = tr(
            "Each unit is weighted by the area that it stands for. All accuracies come from this matrix."
        )
        title = (
            tr("Share of the area, in per cent")
            if view.is_census
            else tr("Estimated share of the area, in per cent")
        )
        content.append(
            heat_map.figure(
                title, assessment.matrix, _per_cent, weighted if view.has_sampling_errors else None, *notes
            )
        )
    return Section("matrix", tr("Error matrix"), content)


def _per_cent(share: float) -> Text:
    return SHARE.number(share, 2)
