"""The areas that lead the report, with one interval each."""

from __future__ import annotations

from dataclasses import replace

from ....messages import tr
from ....report.blocks import captioned, paragraph
from ....report.estimate_cells import leading_figure, leading_limits
from ....report.key_figures import key_cell, key_notes
from ....report.labels import class_mention, name_list
from ....report.markup import Content
from ....report.numbers import PERCENT, UNDEFINED, confidence_level
from ....report.selection import Shown
from ....report.tables import table
from ...planned_margins import PlannedArea
from ...report.areas import AreaFigures
from ...report.planned_margins import accuracy_verdict, margin_verdict
from ...report.view import SampleView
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
            UNDEFINED if figure.margin_misleads else PERCENT.amount(figure.relative_margin),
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
        paragraph(accuracy_verdict(estimation.planned_accuracy)),
        areas_chart(estimation, view, drawn, Shown(shown.keys, None), tr("{level} interval", level=level)),
    ]


def _name(area: PlannedArea, areas: AreaFigures, view: SampleView) -> Content:
    if len(area.classes) == 1:
        return class_mention(view.legend, area.classes[0])
    together = leading_figure(area.share.scaled(areas.total), areas.unit)
    return tr("{names} together ({area})", names=name_list(view.legend, area.classes), area=together)
