"""The pairs of classes that the map confuses most, where the errors lie, and some to visit."""

from __future__ import annotations

from collections.abc import Sequence

from ...messages import tr
from ...report.charts.points import CROSS, DISC, Category, point_map
from ...report.markup import Content, Element, Text
from ...report.numbers import PERCENT, SHARE, coordinate, count
from ...report.page import Section, captioned, note, paragraph
from ...report.tables import table
from ..estimate.result import Estimation
from ..estimate.unit_outcomes import UnitOutcomes
from .view import AssessmentView

_MOST_WITH_EXAMPLES = 5
_RIGHT_COLOR, _WRONG_COLOR = "#c5ddf0", "#e06000"


def confusions_section(estimation: Estimation, view: AssessmentView) -> Section:
    title, outcomes = tr("Commonest confusions"), estimation.outcomes
    if not view.assessment.confusions:
        return Section("confusions", title, paragraph(tr("The map and the reference agree throughout.")))
    content: list[Content] = [_ranking(view)]
    if outcomes:
        content += [_error_map(outcomes), _typical_units(view, outcomes)]
    if outcomes and estimation.design.fractional:
        content.append(note(tr("A single unit is called right or wrong by its largest reference class.")))
    return Section("confusions", title, content)


def _ranking(view: AssessmentView) -> Element:
    classes, counted = view.assessment.classes, view.has_sampling_errors or view.is_census
    rows = [
        [
            view.label(classes[confusion.mapped]),
            view.label(classes[confusion.reference]),
            *([count(confusion.units)] if counted else []),
            SHARE.number(confusion.share),
            PERCENT.number(confusion.share_of_errors),
        ]
        for confusion in view.assessment.confusions
    ]
    if view.matrix_only:
        ranking, share = tr("Ranked by their share of the total"), tr("% of the total")
    elif view.sample_only:
        ranking, share = tr("Ranked by their share of the sample"), tr("% of the sample")
    else:
        ranking, share = tr("Ranked by the area that they affect"), tr("% of the area")
    things = tr("Pixels") if view.is_census else tr("Units")
    headings = [*_pair_headings(), *([things] if counted else []), share, tr("% of all error")]
    return captioned(ranking, table(headings, rows, text_columns=2))


def _pair_headings() -> list[Text]:
    return [tr("The map shows"), tr("The reference says")]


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


def _typical_units(view: AssessmentView, outcomes: UnitOutcomes) -> Element | None:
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
        table([*_pair_headings(), tr("Unit"), *(places if axes else [])], rows, text_columns=2),
        tr("These are the first units with each main confusion, by their id or else their row number."),
        tr("The output “Right and wrong units” has them all."),
    )
