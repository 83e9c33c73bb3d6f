"""The report of a sample that was designed in one step."""

from __future__ import annotations

from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, bullets, callout, headline_numbers, paragraph, warnings_box
from ...report.json_values import Json, preamble
from ...report.labels import name_list
from ...report.numbers import PERCENT, POINTS, confidence_level, count
from ...report.page import page
from ...report.run import Run
from ..areas.report import counting_section
from ..draw.report import NEXT_STEP, units_map
from ..plan.report import goal_title, method, outlook_sentence, size_chart, units_table
from ..plan.report_data import plan_json
from ..plan.result import Plan
from .result import DesignedSample
from .usual import USUAL_FLOOR


def design_html(designed: DesignedSample, run: Run, language: Language = ENGLISH) -> str:
    plan, sample, usual = designed.plan, designed.sample, designed.usual
    numbers = [
        (tr("Units"), count(sample.size)),
        (goal_title(plan), PERCENT.number(plan.chosen.goal_margin)),
        (tr("Units that the usual design would need"), count(usual.size) if usual.size else None),
        (tr("Seed"), str(sample.seed)),
    ]
    forecast = tr(
        "Without labels, nobody can know how wrong the map is. These figures assume that errors lie mostly "
        "near the edges of classes. A very good map may give a third of this margin. A map with whole "
        "patches wrong may give three times this margin, and save no labels. The estimates are unbiased in "
        "either case."
    )
    top_up = tr(
        "If the margin is then too wide, give the labelled sample to Plan sample as “Labelled pilot sample” "
        "(PILOT). Then run Draw sample on the strata raster, with that plan as “Plan” (PLAN) and the "
        "sample as “Earlier sample to top up” (EXTEND)."
    )
    others = tr("Classes that are not targets may get too few units for precise figures of their own.")
    has_others = 0 < len(plan.target_classes) < len(plan.legend.declared)
    summary = [
        headline_numbers(numbers),
        paragraph(forecast_sentence(plan), style="lead"),
        paragraph(usual_sentence(designed), others if has_others else None),
        callout(tr("The margin is a forecast"), paragraph(forecast)),
        warnings_box(designed.warnings),
        paragraph(NEXT_STEP, top_up),
    ]
    sections = [
        Section("design", tr("Design"), summary),
        Section("units", tr("Units by stratum"), [units_map(sample), units_table(plan)]),
        Section("size", tr("Margin and sample size"), size_chart(plan)),
        Section("assumptions", tr("Assumptions and method"), [bullets(designed.strata.steps), method(plan)]),
        counting_section(designed.strata.areas),
    ]
    return page(tr("Sample design"), plan.subject, sections, run, language)


def forecast_sentence(plan: Plan) -> Message:
    if not plan.target_classes:
        return outlook_sentence(plan)
    return tr(
        "With a sample of {size:,}, expect to know the area of {classes} to within about {margin}, at "
        "{level} confidence.",
        size=plan.size,
        classes=name_list(plan.legend, plan.target_classes),
        margin=PERCENT.amount(plan.chosen.goal_margin),
        level=confidence_level(plan.confidence),
    )


def usual_sentence(designed: DesignedSample) -> Message:
    return tr(
        "The usual design would give a margin of {margin} with as many units. It takes the map's classes as "
        "strata, and shares the units by area, with at least {floor} in each stratum where that fits.",
        margin=(PERCENT if designed.plan.target_classes else POINTS).amount(designed.usual.margin),
        floor=USUAL_FLOOR,
    )


def design_json(designed: DesignedSample, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **plan_json(designed.plan, run, language),
        **preamble(designed.warnings, language),
        "design": designed.sample.design,
        "seed": designed.sample.seed,
        "expected_margin": designed.plan.chosen.goal_margin,
        "usual_design": {"margin": designed.usual.margin, "size": designed.usual.size},
    }
