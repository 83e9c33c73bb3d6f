"""The areas that lead the report, with one interval each."""

from __future__ import annotations

from dataclasses import replace

from ....messages import Message, tr
from ....report.blocks import captioned, paragraph
from ....report.estimate_cells import leading_figure, leading_limits, margin_misleads
from ....report.key_figures import key_cell, key_notes
from ....report.labels import class_mention, name_list
from ....report.markup import Content
from ....report.numbers import PERCENT, UNDEFINED, confidence_level
from ....report.selection import Shown
from ....report.tables import table
from ...report.areas import AreaFigures
from ...report.view import SampleView
from ..planned_areas import PlannedArea, planned_accuracy
from ..result import Estimation
from .areas import areas_chart, key_classes


def key_areas(estimation: Estimation, view: SampleView) -> Content:
    areas, shown = AreaFigures.main(estimation), key_classes(estimation, view)
    figures = {key: areas.estimated[key] for key in shown.keys}
    level = confidence_level(view.confidence)
    headings = [
        tr("Class"),
        tr("Estimate"),
        tr("Margin, % of estimate"),
        None if areas.mapped is None else tr("Mapped"),
    ]
    rows: list[list[Content]] = [
        [
            view.label(key),
            key_cell(figure, areas.unit),
            UNDEFINED if margin_misleads(figure) else PERCENT.amount(figure.relative_margin),
            areas.unit.amount((areas.mapped or {}).get(key, 0)),
        ]
        for key, figure in figures.items()
    ]
    drawn = replace(areas, estimated={key: leading_limits(figure) for key, figure in figures.items()})
    return [
        captioned(
            tr("Estimated areas at {level} confidence", level=level),
            table(headings, rows),
            *key_notes(view.confidence, figures.values()),
            tr("The next section has the other classes.") if set(view.sizes) - set(figures) else None,
            style="key-figures",
        ),
        [paragraph(margin_verdict(area, _name(area, areas, view))) for area in estimation.planned],
        paragraph(_accuracy_verdict(estimation)),
        areas_chart(estimation, view, drawn, Shown(shown.keys, None), tr("{level} interval", level=level)),
    ]


def _name(area: PlannedArea, areas: AreaFigures, view: SampleView) -> Content:
    if len(area.classes) == 1:
        return class_mention(view.legend, area.classes[0])
    together = leading_figure(area.share.scaled(areas.total), areas.unit)
    return tr("{names} together ({area})", names=name_list(view.legend, area.classes), area=together)


def _accuracy_verdict(estimation: Estimation) -> Message | None:
    overall = estimation.assessment.overall_accuracy
    margins = planned_accuracy(estimation.design.history, overall, estimation.confidence)
    if margins is None or not estimation.has_map:
        return None
    planned, reached = (100 * margin for margin in margins)
    if reached <= planned:
        return tr(
            "The planned margin of {planned:.2f} percentage points for overall accuracy was met: the "
            "margin was {reached:.2f}.",
            planned=planned,
            reached=reached,
        )
    return tr(
        "The planned margin of {planned:.2f} percentage points for overall accuracy was not met: the "
        "margin was {reached:.2f}.",
        planned=planned,
        reached=reached,
    )


def margin_verdict(area: PlannedArea, name: Content) -> Message | None:
    if area.planned_margin is None:
        return None
    if not area.share.estimate:
        return tr("{name}: not found in the reference sample.", name=name)
    planned, reached = map(PERCENT.amount, (area.planned_margin, area.reached_margin))
    if area.is_met:
        return tr(
            "The planned margin of {planned} was met for {name}: half the interval is {reached} of the "
            "estimate.",
            planned=planned,
            name=name,
            reached=reached,
        )
    return tr(
        "The planned margin of {planned} was not met for {name}: half the interval is {reached} of the "
        "estimate.",
        planned=planned,
        name=name,
        reached=reached,
    )
