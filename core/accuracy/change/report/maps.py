"""The maps against the sample: at each date, and about the change."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ....messages import tr
from ....report.area_units import area_unit
from ....report.blocks import Section, paragraph
from ....report.estimate_cells import leading_figure, stacked_cell, stacked_notes
from ....report.labels import class_label
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, PERCENT
from ....report.tables import largest_table
from ...assessment import Assessment
from ..result import CHANGE_NAMES, ChangeEstimation


def maps_section(change: ChangeEstimation) -> Section | None:
    content: list[Content] = [
        _table(
            change,
            tr("Change in {period}", period=period.name),
            each.assessment,
            each.area_ha,
            CHANGE_NAMES.get,
        )
        for period, each in change.mapped_changes.items()
    ]
    for year, each in change.mapped_dates.items():
        title = tr("{subject}: {title}", subject=str(year), title=each.name)
        content.append(
            _table(change, title, each.assessment, each.area_ha, lambda key: class_label(change.legend, key))
        )
        if each.units_off_map:
            sentence = tr(
                "Units with no class on this map ({count:,}) were left out of the tables that need it.",
                count=each.units_off_map,
            )
            content.append(paragraph(sentence))
    return Section("maps", tr("The maps against the sample"), content) if content else None


def _table(
    change: ChangeEstimation,
    title: Text,
    found: Assessment,
    mapped: Mapping[str, float],
    label: Callable[[str], Content],
) -> Element:
    areas, accuracies = found.area_ha or {}, (found.users_accuracy, found.producers_accuracy)
    return largest_table(
        title,
        [
            tr("Class"),
            tr("Mapped, {unit}", unit=area_unit().symbol),
            tr("Estimated, {unit}", unit=area_unit().symbol),
            tr("User's accuracy, %"),
            tr("Producer's accuracy, %"),
        ],
        mapped,
        lambda key: [
            label(key),
            HECTARES.number(mapped[key]),
            stacked_cell(areas[key], HECTARES),
            *(stacked_cell(each[key], PERCENT) for each in accuracies),
        ],
        tr(
            "Overall accuracy: {accuracy}.",
            accuracy=leading_figure(found.overall_accuracy, PERCENT),
        ),
        *stacked_notes(
            change.confidence, [figure for each in (areas, *accuracies) for figure in each.values()]
        ),
    )
