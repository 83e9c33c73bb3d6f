"""Accuracy by the first label and by either label, side by side."""

from __future__ import annotations

from ....messages import tr
from ....report.blocks import Section, paragraph
from ....report.estimate_cells import leading_figure, stacked_cell, stacked_notes
from ....report.labels import class_label
from ....report.numbers import PERCENT
from ....report.tables import ColumnGroup, largest_table
from ..result import Estimation


def second_labels_section(estimation: Estimation) -> Section | None:
    if estimation.either is None:
        return None
    first, either = estimation.assessment, estimation.either
    columns = first.users_accuracy, either.users_accuracy, first.producers_accuracy, either.producers_accuracy
    labels = [tr("First label"), tr("Either label")]
    introduction = paragraph(
        tr(
            "The overall accuracy is {first} by the first label, and {either} if the map counts as right "
            "where it has either label.",
            first=leading_figure(first.overall_accuracy, PERCENT),
            either=leading_figure(either.overall_accuracy, PERCENT),
        ),
        tr("The areas and all other figures of this report come from the first label."),
    )
    by_class = largest_table(
        tr("Accuracy by either label, in per cent"),
        [
            tr("Class"),
            ColumnGroup(tr("User's accuracy"), labels),
            ColumnGroup(tr("Producer's accuracy"), labels),
        ],
        {key: share.estimate for key, share in first.area_proportion.items()},
        lambda key: [
            class_label(estimation.legend, key),
            *(stacked_cell(column[key], PERCENT) for column in columns),
        ],
        *stacked_notes(estimation.confidence, [figure for column in columns for figure in column.values()]),
    )
    return Section("second-labels", tr("Second labels"), [introduction, by_class])
