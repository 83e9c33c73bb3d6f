"""Each class's area in the map and in a full reference."""

from __future__ import annotations

from collections.abc import Mapping

from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph, strong
from ....report.charts.axis import hectare_axis, share_axis
from ....report.charts.marks import KEY_COLOR, bar, chart_key, diamond
from ....report.charts.rows import Panel, row_chart
from ....report.labels import class_mention
from ....report.markup import Element
from ....report.numbers import HECTARES, SHARE, signed_percent
from ....report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS
from ....report.tables import ColumnGroup, table
from ...report.areas import AreaFigures
from ...report.view import AssessmentView
from ..result import MapComparison


def counted_areas_section(comparison: MapComparison, view: AssessmentView) -> Section:
    content = [
        paragraph(tr("The areas are those of the pixels that are valid in both the map and the reference.")),
        _chart(view, AreaFigures.main(comparison)),
        _table(comparison, view),
    ]
    return Section("areas", tr("Areas"), content)


def largest_gap_sentence(comparison: MapComparison, view: AssessmentView) -> Message | None:
    areas = AreaFigures.main(comparison)
    mapped, reference = _sides(areas)
    key = max(view.sizes, key=lambda key: (round(abs(mapped[key] - reference[key]), 6), -reference[key]))
    shown = [areas.unit.amount(side[key]) for side in (mapped, reference)]
    if str(shown[0]) == str(shown[1]):
        return None
    return tr(
        "The areas differ most for {name}: the map shows {mapped} and the reference {reference}.",
        name=class_mention(view.legend, key),
        mapped=strong(shown[0]),
        reference=strong(shown[1]),
    )


def _sides(areas: AreaFigures) -> tuple[Mapping[str, float], Mapping[str, float]]:
    return areas.mapped or {}, {key: figure.estimate for key, figure in areas.estimated.items()}


def _chart(view: AssessmentView, areas: AreaFigures) -> Element:
    shown, (mapped, reference) = view.shown(MOST_CHART_ROWS), _sides(areas)
    largest = max(max(mapped[key], reference[key]) for key in shown.keys)
    axis = hectare_axis(largest) if areas.unit is HECTARES else share_axis(largest)
    marks = [
        [
            bar(axis.position(reference[key]), view.legend.color(key), -2),
            diamond(axis.position(mapped[key]), -7),
        ]
        for key in shown.keys
    ]
    key = chart_key([(bar(90, KEY_COLOR), tr("In the reference")), (diamond(70), tr("In the map"))])
    chart = row_chart(list(map(view.label, shown.keys)), [Panel(axis, marks)])
    return captioned(tr("Mapped against reference area"), [key, chart], shown.note)


def _table(comparison: MapComparison, view: AssessmentView) -> Element:
    shown, bias = view.shown(MOST_TABLE_ROWS), comparison.relative_bias
    kinds = {SHARE: AreaFigures.shares(comparison), (main := AreaFigures.main(comparison)).unit: main}
    titles = {HECTARES: tr("Area ({unit})", unit=area_unit().symbol), SHARE: tr("Share (%)")}
    units = [unit for unit in titles if unit in kinds]
    columns = [(unit, side) for unit in units for side in _sides(kinds[unit])]
    rows = [
        [
            view.label(key),
            *(unit.number(side[key]) for unit, side in columns),
            signed_percent(bias.get(key, float("nan"))),
        ]
        for key in shown.keys
    ]
    groups = [ColumnGroup(titles[unit], [tr("Map"), tr("Reference")]) for unit in units]
    total = [tr("All classes"), *(unit.number(kinds[unit].total) for unit, _ in columns), None]
    dash = tr("A dash means that the reference does not have the class.")
    return captioned(
        tr("Area by class"),
        table([tr("Class"), *groups, tr("Map against reference")], rows, total),
        None if all(key in bias for key in shown.keys) else dash,
        shown.note,
    )
