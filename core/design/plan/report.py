"""The report of a planned sample."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, bullets, captioned, headline_numbers, paragraph, strong, warnings_box
from ...report.charts.axis import round_axis
from ...report.charts.lines import Guide, Series, line_chart
from ...report.labels import class_label, name_list
from ...report.markup import Content, Element, Text
from ...report.numbers import HECTARES, PERCENT, POINTS, SHARE, UNDEFINED, confidence_level, count
from ...report.page import page
from ...report.references import OLOFSSON_2014, reference_list
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import ColumnGroup, Headings, Row, largest_table, table
from .result import FIXED_SIZE, SIMPLE_RANDOM, Plan

_ALLOCATIONS = {"proportional": tr("Proportional"), "equal": tr("Equal"), "neyman": tr("Neyman")}
_CHART_HEADROOM = 3  # times the planned margin; a worse allocation must not flatten the chosen one


def plan_html(plan: Plan, run: Run, language: Language = ENGLISH) -> str:
    summary = [
        _headline(plan),
        paragraph(aim_sentence(plan), outlook_sentence(plan), style="lead"),
        warnings_box(plan.warnings),
        units_table(plan) if plan.has_strata else None,
        paragraph(_next_step(plan)),
    ]
    sections = [
        Section("plan", tr("The plan"), summary),
        *([Section("allocations", tr("Allocations compared"), _comparison(plan))] if plan.has_strata else []),
        Section("size", tr("Margin and sample size"), size_chart(plan)),
        Section("assumptions", tr("Assumptions and method"), method(plan)),
    ]
    return page(tr("Sample plan"), plan.subject or language.text(tr("Any map")), sections, run, language)


def aim_sentence(plan: Plan) -> Message:
    level = confidence_level(plan.confidence)
    if plan.target_margin is None:
        return tr("The aim is to spread a sample of {size:,} over the strata.", size=plan.size)
    if plan.target_classes:
        every = 1 < len(plan.target_classes) == len(plan.legend.declared)
        return tr(
            "The aim is to know the area of {classes} to within {margin}, at {level} confidence.",
            classes=tr("every class") if every else name_list(plan.legend, plan.target_classes),
            margin=PERCENT.amount(plan.target_margin),
            level=level,
        )
    return tr(
        "The aim is to know overall accuracy to within {margin}, at {level} confidence.",
        margin=POINTS.amount(plan.target_margin),
        level=level,
    )


def outlook_sentence(plan: Plan) -> Message:
    if not plan.target_classes:
        return tr(
            "With a sample of {size:,}, expect a margin of {margin} for overall accuracy.",
            size=plan.size,
            margin=POINTS.amount(plan.chosen.goal_margin),
        )
    return tr(
        "With a sample of {size:,}, expect a margin of {margin} or less for the area of each target class.",
        size=plan.size,
        margin=PERCENT.amount(plan.chosen.goal_margin),
    )


def _headline(plan: Plan) -> Element:
    numbers = [
        (tr("Units in all"), count(plan.size)),
        (tr("By the textbook formula"), None if plan.formula_size is None else count(plan.formula_size)),
        (tr("More than the pilot has"), count(plan.more_size) if plan.pilot else None),
        (tr("Allocation"), _ALLOCATIONS[plan.allocation] if plan.has_strata else None),
        (goal_title(plan), PERCENT.number(plan.chosen.goal_margin)),
    ]
    return headline_numbers(numbers)


def goal_title(plan: Plan) -> Message:
    if not plan.target_classes:
        return tr("Margin of overall accuracy (± points)")
    if len(plan.target_classes) == 1:
        return tr("Margin of the target class's area (± %)")
    return tr("Widest margin of a target class's area (± %)")


def _next_step(plan: Plan) -> Message:
    if plan.pilot and not plan.more_size:
        return tr("The pilot is enough. Run Estimate accuracy and area on it.")
    if plan.extendable:
        return tr(
            "Next, run Draw sample with this plan's table as “Plan” (PLAN) and the pilot as "
            "“Earlier sample to top up” (EXTEND)."
        )
    if plan.pilot:
        return tr(
            "Draw sample can extend only its own stratified and simple samples. Top this pilot up with the "
            "tool that drew it, or draw a new sample with this plan's table as “Plan” (PLAN)."
        )
    if plan.target == SIMPLE_RANDOM:
        return tr(
            "For a simple random sample, run Draw sample with “Design” (DESIGN) set to simple and a size of "
            "{size}. For a stratified one of the same size, give it a plan's table as “Plan” (PLAN).",
            size=plan.size,
        )
    return tr(
        "Next, run Draw sample with this plan's table as “Plan” (PLAN). You can edit its column units first."
    )


def units_table(plan: Plan) -> Element:
    def row(key: str) -> Row:
        expected = SHARE.number(shares[key]), PERCENT.number(plan.expected_accuracy[key])
        return [class_label(plan.strata.legend, key), *expected, *(count(column[key]) for column in counts)]

    shares, pilot = plan.stratum_shares, plan.pilot
    counts = [pilot.units, pilot.labelled, pilot.errors, plan.more_units] if pilot else []
    counts.append(plan.chosen.units)
    of_pilot = ColumnGroup(tr("Pilot"), [tr("Units"), tr("Labelled"), tr("Errors")]), tr("More units")
    names = tr("Stratum"), tr("Share of the area (%)"), tr("Expected accuracy (%)")
    headings: Headings = [*names, *(of_pilot if pilot else ()), tr("Units in all")]
    total = [tr("All strata"), SHARE.number(1), "", *(count(sum(column.values())) for column in counts)]
    return largest_table(tr("Units by stratum"), headings, shares, row, total=total)


def _comparison(plan: Plan) -> Content:
    def side_by_side(cells: Iterable[Text]) -> list[Content]:
        return [strong(cell) if name == plan.allocation else cell for name, cell in zip(plan.outlooks, cells)]

    def margins(shares: Iterable[float]) -> list[Content]:
        return side_by_side(map(PERCENT.number, shares))

    def units(key: str) -> list[Content]:
        cells = side_by_side(count(one.units[key]) for one in outlooks)
        return [class_label(plan.strata.legend, key), *cells]

    def area(key: str) -> list[Content]:
        size = HECTARES.number(hectares[key]) if hectares else SHARE.number(plan.expected_share[key])
        return [class_label(plan.legend, key), size, *margins(one.area_margin[key] for one in outlooks)]

    def accuracies(key: str) -> list[Content]:
        users = margins(one.users_margin[key] for one in outlooks)
        producers = margins(one.producers_margin[key] for one in outlooks)
        return [class_label(plan.legend, key), *users, *producers]

    outlooks = plan.outlooks.values()
    names, hectares = [_ALLOCATIONS[name] for name in plan.outlooks], plan.expected_ha
    classes = largest(plan.expected_share, MOST_TABLE_ROWS)
    keys = classes.keys
    if len(plan.target_classes) <= MOST_TABLE_ROWS:
        keys = tuple(dict.fromkeys([*keys, *plan.target_classes]))
    overview = [
        [tr("Margin of overall accuracy (± points)"), *margins(one.overall_margin for one in outlooks)]
    ]
    if plan.target_classes:
        overview.append([goal_title(plan), *margins(one.goal_margin for one in outlooks)])
    if plan.target_margin is not None:
        needed = side_by_side(
            count(one.size_for_target) if one.size_for_target else UNDEFINED for one in outlooks
        )
        overview.append([tr("Units needed to reach the target"), *needed])
    area_headings = [tr("Class"), tr("Expected area (ha)") if hectares else tr("Expected share (%)")]
    accuracy_headings = [
        ColumnGroup(title, names) for title in (tr("User's accuracy"), tr("Producer's accuracy"))
    ]
    return [
        paragraph(
            tr(
                "Three ways to share the same {size:,} units; the plan's is in bold. Proportional follows "
                "the strata's areas. Equal favours the user's accuracy of rare classes. Neyman puts units "
                "where they narrow the target's margin most.",
                size=plan.size,
            )
        ),
        captioned(tr("In brief"), table(["", *names], overview)),
        largest_table(tr("Units"), [tr("Stratum"), *names], plan.stratum_shares, units),
        captioned(
            tr("Margins to expect for areas (± % of the class's area)"),
            table([*area_headings, *names], map(area, keys)),
            classes.note,
        ),
        captioned(
            tr("Margins to expect for accuracies (± percentage points)"),
            table([tr("Class"), *accuracy_headings], map(accuracies, keys)),
            classes.note,
        ),
    ]


def size_chart(plan: Plan) -> Element:
    others = [name for name in plan.outlooks if name != plan.allocation and plan.has_strata]
    dot = [(plan.size, plan.chosen.goal_margin)]
    label = _ALLOCATIONS[plan.allocation] if plan.has_strata else tr("Simple random")
    series = [Series(label, plan.chosen.curve, dots=dot)]
    series += [Series(_ALLOCATIONS[name], plan.outlooks[name].curve) for name in others]
    widest = max(margin for one in series for _, margin in one.points if math.isfinite(margin))
    top = max(min(widest, _CHART_HEADROOM * plan.chosen.goal_margin), 1.1 * (plan.target_margin or 0))
    x_axis = round_axis(tr("Units in all"), 0, max(plan.chosen.curve[-1][0], 6), most_steps=6)
    guides = []
    if plan.target_margin is not None:
        guides.append(Guide(tr("Target"), (0, plan.target_margin), (x_axis.ticks[-1], plan.target_margin)))
    return captioned(
        tr("What more or fewer units would give"),
        line_chart(series, x_axis, round_axis(goal_title(plan), 0, top, 100, 6), guides),
        tr("The dot is this plan. Halving a margin takes about four times the units."),
    )


def method(plan: Plan) -> Content:
    size, formula = tr("The size was given."), None
    if plan.target != FIXED_SIZE:
        size = tr(
            "The size is the smallest that meets the target with this allocation, the minimum per stratum "
            "and the strata's sizes."
        )
    if plan.formula_size is not None:
        size = tr(
            "The plan has the formula's size, or more if its allocation and the minimum per stratum need "
            "more to meet the target."
        )
        formula = tr(
            "The formula of Olofsson et al. (2014) gives {size:,} units: n = (Σ W S / standard error)², with "
            "S² = U (1 − U) for a stratum of weight W and accuracy U. It assumes Neyman allocation and no "
            "minimum per stratum.",
            size=plan.formula_size,
        )
        if plan.target == SIMPLE_RANDOM:
            formula = tr(
                "Cochran's formula gives {size:,} units: n = z² p (1 − p) / e², where p is "
                "EXPECTED_ACCURACY, or 50% if that is not given.",
                size=plan.formula_size,
            )
    floor = tr(
        "Each stratum gets at least {floor:,} units, or all its pixels if it has fewer.", floor=plan.floor
    )
    if plan.designed:
        floor = tr(
            "Each class that matters gets about {floor:,} units or more. No stratum gets far fewer than its "
            "share of the area, in case errors lie where none are expected.",
            floor=plan.floor,
        )
    margins = tr(
        "Margins are z times the standard error, at {level} confidence. They hold if the assumptions do, and "
        "vary from sample to sample. For a rare class the estimate's bounded limits will be wider.",
        level=confidence_level(plan.confidence),
    )
    fpc = tr("The finite population correction is applied. Turn FPC on in the estimate too.")
    items = [*plan.assumptions, formula, size, floor if plan.has_strata else None, margins]
    return [bullets([*items, fpc if plan.fpc else None]), reference_list([OLOFSSON_2014])]
