"""Two maps on one sample: each one's accuracy, and whether they differ."""

from __future__ import annotations

import math

from ....messages import Message, tr
from ....report.blocks import Section, captioned, paragraph, strong
from ....report.charts.axis import round_axis
from ....report.charts.intervals import interval_key, interval_marks
from ....report.charts.marks import KEY_COLOR, reference_line
from ....report.charts.rows import Panel, row_chart
from ....report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    interval_name,
    interval_sentence,
    stacked_cell,
    stacked_notes,
)
from ....report.markup import Content, Element
from ....report.numbers import P_VALUE, PERCENT, POINTS
from ....report.selection import MOST_TABLE_ROWS, largest
from ....report.tables import ColumnGroup, table
from ....survey.estimate import Estimate
from ...report.view import SampleView
from ..result import Estimation, SecondMap

_FIRST, _SECOND = tr("First map"), tr("Second map")


def second_map_section(estimation: Estimation, view: SampleView) -> Section | None:
    second = estimation.second_map
    if second is None:
        return None
    pairing = tr(
        "Both maps were read at the same units, so only units where one is right and the other wrong tell "
        "them apart. The rest of this report is about the first map."
    )
    content = [
        second_map_finding(estimation, view),
        paragraph(pairing),
        _chart(view, second.difference.estimate),
        _overall(view, second),
        _by_class(view, second),
    ]
    return Section("two-maps", tr("Two maps compared"), content)


def second_map_finding(estimation: Estimation, view: SampleView) -> Content:
    second = estimation.second_map
    if second is None:
        return None
    difference = second.difference.estimate
    scores = tr(
        "The second map, “{name}”, has an overall accuracy of {second}, against {first} for the first.",
        name=second.name,
        second=PERCENT.amount(second.assessment.overall_accuracy.estimate),
        first=PERCENT.amount(view.assessment.overall_accuracy.estimate),
    )
    size = tr("The second minus the first is {difference}.", difference=POINTS.amount(difference.estimate))
    return paragraph(
        strong(_verdict(difference)), scores, size, interval_sentence(view.confidence, difference, POINTS)
    )


def _verdict(difference: Estimate) -> Message:
    if difference.lower > 0:
        return tr("The second map is more accurate than the first.")
    if difference.upper < 0:
        return tr("The first map is more accurate than the second.")
    return tr("The sample cannot tell the two maps apart.")


def _chart(view: SampleView, difference: Estimate) -> Element:
    reach = max(-difference.lower, difference.upper, 0.01)
    axis = round_axis(tr("Difference (percentage points)"), -reach, reach, 100, most_steps=8)
    marks = [reference_line(axis.position(0)), interval_marks(difference, axis, KEY_COLOR)]
    key = interval_key(
        interval_name(view.confidence, [difference]), (reference_line(50, 7), tr("No difference"))
    )
    return captioned(
        tr("Difference in overall accuracy"),
        [key, row_chart([tr("Second minus first")], [Panel(axis, [marks])])],
        tr("To the right of 0 the second map is better, and to the left the first."),
        None
        if difference.excludes(0)
        else tr(
            "The interval includes 0. That does not show that the maps are equally good: they may differ by "
            "any amount within it."
        ),
        style="whole",
    )


def _overall(view: SampleView, second: SecondMap) -> Element:
    difference = second.difference
    named = [
        (tr("Accuracy of the first map"), view.assessment.overall_accuracy),
        (tr("Accuracy of the second map"), second.assessment.overall_accuracy),
        (tr("Only the first is right"), difference.only_first_right),
        (tr("Only the second is right"), difference.only_second_right),
        (tr("Second minus first"), difference.estimate),
    ]
    figures = [figure for _, figure in named]
    *rows, total = ([name, *estimate_cells(figure, PERCENT)] for name, figure in named)
    test = tr(
        "The two-sided p-value of the difference is {value}. It rests on the normal approximation, so "
        "where it disagrees with the interval, go by the interval.",
        value=P_VALUE.number(difference.p_value),
    )
    return captioned(
        tr("The two maps as a whole, in per cent"),
        table([tr("Measure"), *estimate_headings(view.confidence, figures)], rows, total),
        *estimate_notes(view.confidence, figures),
        None if math.isnan(difference.p_value) else test,
        style="whole",
    )


def _by_class(view: SampleView, second: SecondMap) -> Element:
    one, other = view.assessment, second.assessment
    in_second = {key: 0.0 for key, units in other.mapped_units.items() if units and key not in view.sizes}
    shown = largest({**view.sizes, **in_second}, MOST_TABLE_ROWS)
    columns = (one.users_accuracy, other.users_accuracy, one.producers_accuracy, other.producers_accuracy)
    rows = [
        [view.label(key), *(stacked_cell(column[key], PERCENT) for column in columns)] for key in shown.keys
    ]
    groups = [
        ColumnGroup(title, [_FIRST, _SECOND])
        for title in (tr("User's accuracy (%)"), tr("Producer's accuracy (%)"))
    ]
    return captioned(
        tr("The two maps by class"),
        table([tr("Class"), *groups], rows),
        *stacked_notes(view.confidence, [column[key] for column in columns for key in shown.keys]),
        shown.note,
    )
