"""The bootstrap's standard errors beside those of the formulas."""

from __future__ import annotations

from dataclasses import replace

from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph
from ....report.estimate_cells import interval_name
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, PERCENT, Unit, confidence_level
from ....report.selection import MOST_TABLE_ROWS
from ....report.tables import ColumnGroup, table
from ....survey.estimate import Estimate
from ...report.areas import AreaFigures
from ...report.view import SampleView
from ..bootstrap import Bootstrap, Spread
from ..result import Estimation

# Well above the noise of a few hundred replicates.
_NOTABLE_GAP = 0.2

Comparison = tuple[Content, Estimate, Spread]


def bootstrap_section(estimation: Estimation, view: SampleView) -> Section | None:
    bootstrap = estimation.bootstrap
    if bootstrap is None:
        return None
    introduction = paragraph(
        tr(
            "The sample was resampled as a check on the formulas (replicates: {count:,}).",
            count=bootstrap.replicates,
        ),
        _gap(estimation),
        tr("Resampling ignores that the sample was spread, so its standard errors are usually larger.")
        if estimation.design.neighbour_variance
        else None,
        tr(
            "A bootstrap only reuses the units at hand, so it cannot see errors that the sample missed, and "
            "its intervals can be too narrow for rare classes. Report the figures of the other sections."
        ),
    )
    content = [
        introduction,
        None if view.sample_only else _areas(estimation, view, bootstrap),
        _accuracies(view, bootstrap) if estimation.has_map else None,
    ]
    return Section("bootstrap", tr("Bootstrap cross-check"), content)


def bootstrap_finding(estimation: Estimation) -> Content:
    if (estimation.bootstrap_gap or 0) <= _NOTABLE_GAP or estimation.design.neighbour_variance:
        return None
    cause = tr("Too few replicates, or strata with very few units, can cause such a gap.")
    return paragraph(_gap(estimation), cause)


def _gap(estimation: Estimation) -> Message | None:
    gap = estimation.bootstrap_gap
    if gap is None:
        return None
    return tr(
        "For the main figures, the bootstrap's standard errors differ from the formulas' by up to {gap}.",
        gap=PERCENT.amount(gap),
    )


def _areas(estimation: Estimation, view: SampleView, bootstrap: Bootstrap) -> Element:
    areas, shown = AreaFigures.main(estimation), view.shown(MOST_TABLE_ROWS)
    if areas.unit is HECTARES:
        title, spreads = (
            tr("Cross-check of the areas, in {unit}", unit=area_unit().name),
            bootstrap.by_class["area_ha"],
        )
    else:
        title, spreads = tr("Cross-check of the shares, in per cent"), bootstrap.by_class["area_proportion"]
    rows: list[Comparison] = [(view.label(key), areas.estimated[key], spreads[key]) for key in shown.keys]
    return captioned(title, _table(view, tr("Class"), rows, areas.unit), shown.note)


def _accuracies(view: SampleView, bootstrap: Bootstrap) -> Element:
    assessment, shown = view.assessment, view.shown(MOST_TABLE_ROWS // 2)
    users, producers = bootstrap.by_class["users_accuracy"], bootstrap.by_class["producers_accuracy"]
    rows: list[Comparison] = [
        (tr("Overall accuracy"), assessment.overall_accuracy, bootstrap.overall["overall_accuracy"])
    ]
    for measure, figures, spreads in (
        (tr("User's"), assessment.users_accuracy, users),
        (tr("Producer's"), assessment.producers_accuracy, producers),
    ):
        prefix = Element("span", measure, class_="measure")
        rows += [
            (Element("span", prefix, view.label(key), class_="label"), figures[key], spreads[key])
            for key in shown.keys
        ]
    title = tr("Cross-check of the accuracies, in per cent")
    return captioned(title, _table(view, tr("Accuracy"), rows, PERCENT), shown.note)


def _table(view: SampleView, heading: Text, rows: list[Comparison], unit: Unit) -> Element:
    percentiles = tr("Middle {level} of replicates", level=confidence_level(view.confidence))
    groups = [
        ColumnGroup(tr("Standard error"), [tr("Formula"), tr("Bootstrap")]),
        ColumnGroup(
            tr("Limits"), [interval_name(view.confidence, [figure for _, figure, _ in rows]), percentiles]
        ),
    ]
    cells = [
        [
            label,
            *(unit.number(value, unit.places(figure)) for value in (figure.estimate, figure.se, spread.se)),
            unit.limits(figure),
            unit.limits(replace(figure, lower=spread.lower, upper=spread.upper)),
        ]
        for label, figure, spread in rows
    ]
    return table([heading, tr("Estimate"), *groups], cells)
