"""Where a sample's errors lie, and some to visit."""

from __future__ import annotations

from collections.abc import Sequence

from ....messages import tr
from ....report.blocks import captioned, note
from ....report.charts.points import CROSS, DISC, Category, point_map
from ....report.markup import Content, Element, Text
from ....report.numbers import coordinate
from ....report.tables import table
from ...report.confusions import pair_headings
from ...report.view import SampleView
from ..result import Estimation
from ..unit_outcomes import UnitOutcomes

_MOST_WITH_EXAMPLES = 5
_RIGHT_COLOR, _WRONG_COLOR = "#c5ddf0", "#e06000"


def errors_found(estimation: Estimation, view: SampleView) -> Content:
    if estimation.outcomes is None:
        return None
    fractions = note(tr("A single unit is called right or wrong by its largest reference class."))
    return [
        _error_map(estimation.outcomes),
        _typical_units(view, estimation.outcomes),
        fractions if estimation.design.fractional else None,
    ]


def _error_map(outcomes: UnitOutcomes) -> Element | None:
    right, wrong = outcomes.used & ~outcomes.wrong, outcomes.wrong
    categories = [
        Category(tr("Right: {count:,}", count=int(right.sum())), _RIGHT_COLOR, DISC, right),
        Category(tr("Wrong: {count:,}", count=int(wrong.sum())), _WRONG_COLOR, CROSS, wrong),
    ]
    return point_map(
        tr("Where the errors lie"),
        outcomes.x,
        outcomes.y,
        outcomes.in_degrees,
        categories,
        tr(
            "Compare the wrong units with the right ones nearby: where more units were drawn, more errors "
            "show."
        ),
    )


def _typical_units(view: SampleView, outcomes: UnitOutcomes) -> Element | None:
    classes, axes = view.assessment.classes, (outcomes.x, outcomes.y) if outcomes.located.any() else ()
    rows: list[list[Content]] = []
    for confusion in view.assessment.confusions[:_MOST_WITH_EXAMPLES]:
        if units := outcomes.examples(confusion.mapped, confusion.reference):
            ids = [outcomes.id_of(unit) for unit in units]
            columns: list[Sequence[Text]] = [
                ids,
                *([coordinate(axis[unit], outcomes.in_degrees) for unit in units] for axis in axes),
            ]
            pair = [view.label(classes[confusion.mapped]), view.label(classes[confusion.reference])]
            cells = [[Element("div", line) for line in lines] for lines in columns]
            rows.append([*pair, *(cells if axes else [", ".join(ids)])])
    if not rows:
        return None
    places = [tr("Longitude"), tr("Latitude")] if outcomes.in_degrees else [tr("X"), tr("Y")]
    return captioned(
        tr("Typical units to look at"),
        table([*pair_headings(), tr("Unit"), *(places if axes else [])], rows, text_columns=2),
        tr("These are the first units with each main confusion, by their id or else their row number."),
        tr("The output “Right and wrong units” has them all."),
    )
