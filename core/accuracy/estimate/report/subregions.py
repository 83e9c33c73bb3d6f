"""Accuracy and class areas in each subregion."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

from ....messages import Message, first_few, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph, strong
from ....report.charts.intervals import interval_key, interval_marks, score_axis
from ....report.charts.marks import KEY_COLOR, reference_line
from ....report.charts.rows import Panel, row_chart
from ....report.estimate_cells import (
    estimate_cells,
    estimate_headings,
    estimate_notes,
    interval_name,
    stacked_cell,
    stacked_notes,
)
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, PERCENT, SHARE, count
from ....report.selection import MOST_CHART_ROWS, MOST_TABLE_ROWS, largest
from ....report.tables import ColumnGroup, table
from ....sample.regions import ELSEWHERE
from ....sample.subregions import FEWEST_UNITS, MOST_UNSAMPLED
from ....survey.estimate import BOUNDED, Estimate
from ...assessment import Assessment
from ...report.view import SampleView
from ..result import Estimation, Subregion

_CLASSES_A_TABLE, _MOST_AREA_TABLES = 5, 4
_FEW = 10
_WHOLE = ""  # no subregion has this name
_NO_FIGURE = Estimate(math.nan, math.nan, math.nan, math.nan, math.nan, BOUNDED)


def subregions_section(estimation: Estimation, view: SampleView) -> Section | None:
    if not estimation.subregions:
        return None
    assessed = {part.name: part.assessment for part in estimation.subregions if part.assessment}
    sizes = {part.name: part.area_ha or part.units for part in estimation.subregions if part.assessment}
    content: list[Content] = [paragraph(*_explanation(estimation)), _without_figures(estimation)]
    if assessed:
        mapped = {part.name: part.mapped_ha for part in estimation.subregions if part.mapped_ha}
        if mapped:
            mapped[_WHOLE] = estimation.mapped_ha or {}
        content += [
            _chart(view, assessed, sizes) if estimation.has_map else None,
            _summary(estimation, view),
            None if view.sample_only else _area_tables(view, assessed, sizes, mapped),
        ]
    return Section("subregions", tr("Subregions"), content)


def _explanation(estimation: Estimation) -> Iterator[Message]:
    parts = estimation.subregions
    yield tr(
        "Each subregion's figures come from the units that fell in it, so they are less certain than the "
        "whole's."
    )
    if any(part.known_ha for part in parts):
        yield tr("Its area is known from its polygons, and its classes add up to that area.")
    elif estimation.assessment.area_ha:
        yield tr(
            "Its size is estimated from the sample too, and may differ from the area within its boundary."
        )
        yield tr("To have its area counted, give REGIONS and the map that the sample was drawn from.")
    if any(part.strata_from_sample for part in parts):
        yield tr(
            "The units of every stratum lie in just one subregion, so each stratum was taken to lie within "
            "that subregion."
        )
    if not estimation.subregions_add_up:
        yield tr(
            "A class's areas in the subregions do not add up to its area in the whole. For the whole, report "
            "the whole's own estimate."
        )


def _without_figures(estimation: Estimation) -> Content:
    thin = [part.name for part in estimation.subregions if not part.assessment and part.name != ELSEWHERE]
    if not thin:
        return None
    return paragraph(
        tr(
            "These subregions have too few labelled units, so they have no figures: {names}.",
            names=first_few(tr("“{name}”", name=name) for name in thin),
        ),
        tr(
            "A subregion needs at least {least} units, in strata that cover over {share:.0f}% of it. To get "
            "figures for each, give the subregions to Build strata as “Regions” (REGIONS), and draw units "
            "in every stratum.",
            least=FEWEST_UNITS,
            share=100 * (1 - MOST_UNSAMPLED),
        ),
    )


def subregions_finding(estimation: Estimation) -> Content:
    scores = {
        part.name: part.assessment.overall_accuracy
        for part in estimation.subregions
        if part.assessment and part.assessment.overall_accuracy.defined and part.name != ELSEWHERE
    }
    ranked = sorted(scores, key=lambda name: scores[name].estimate)
    if len(ranked) < 2 or math.isclose(scores[ranked[0]].estimate, scores[ranked[-1]].estimate):
        return None
    low, high = scores[ranked[0]], scores[ranked[-1]]
    return paragraph(
        tr(
            "Among the subregions, overall accuracy runs from {low} in “{worst}” to {high} in “{best}”.",
            low=strong(PERCENT.amount(low.estimate)),
            worst=ranked[0],
            high=strong(PERCENT.amount(high.estimate)),
            best=ranked[-1],
        ),
        tr("Their intervals overlap, so the order may be chance.") if low.upper >= high.lower else None,
        tr("Among so many, the extremes are partly chance.")
        if low.upper < high.lower and len(ranked) > _FEW
        else None,
    )


def _label(name: str) -> Element:
    return Element("bdi", tr("In no subregion") if name == ELSEWHERE else name)


def _chart(view: SampleView, assessed: Mapping[str, Assessment], sizes: Mapping[str, float]) -> Element:
    shown, whole = largest(sizes, MOST_CHART_ROWS), view.assessment.overall_accuracy
    scores = {name: assessed[name].overall_accuracy for name in shown.keys}
    ranked = sorted(scores, key=lambda name: -scores[name].estimate)
    axis = score_axis(tr("Overall accuracy (%)"), [whole, *scores.values()])
    line = reference_line(axis.position(whole.estimate))
    marks = [[line, interval_marks(scores[name], axis, KEY_COLOR)] for name in ranked]
    key = interval_key(
        interval_name(view.confidence, scores.values()),
        (reference_line(50, 7), tr("Whole area")),
    )
    chart = row_chart([_label(name) for name in ranked], [Panel(axis, marks)])
    return captioned(tr("Accuracy by subregion"), [key, chart], shown.note)


def _summary(estimation: Estimation, view: SampleView) -> Element:
    sizes = {part.name: part.area_ha or part.units for part in estimation.subregions}
    shown, in_hectares = largest(sizes, MOST_TABLE_ROWS), view.assessment.area_ha is not None
    parts = [part for part in estimation.subregions if part.name in shown.keys]
    scores = [part.assessment.overall_accuracy for part in parts if part.assessment and estimation.has_map]

    def row(label: Content, part: Subregion) -> list[Content]:
        cells = [label, count(part.units)]
        if in_hectares:
            cells.append(HECTARES.number(math.nan if part.area_ha is None else part.area_ha))
        if scores:
            cells += estimate_cells(
                part.assessment.overall_accuracy if part.assessment else _NO_FIGURE, PERCENT
            )
        return cells

    headings: list[Text | ColumnGroup] = [tr("Subregion"), tr("Units")]
    if in_hectares:
        known = any(part.known_ha for part in parts)
        headings.append(
            tr("Known area ({unit})", unit=area_unit().symbol)
            if known
            else tr("Estimated size ({unit})", unit=area_unit().symbol)
        )
    if scores:
        scores.append(view.assessment.overall_accuracy)
        headings.append(ColumnGroup(tr("Overall accuracy (%)"), estimate_headings(view.confidence, scores)))
    total = row(tr("Whole area"), Subregion("", view.assessment, units=view.assessment.units))
    body = table(headings, [row(_label(part.name), part) for part in parts], total)
    return captioned(
        tr("The subregions"), body, *(estimate_notes(view.confidence, scores) if scores else []), shown.note
    )


def _area_tables(
    view: SampleView,
    assessed: Mapping[str, Assessment],
    sizes: Mapping[str, float],
    mapped: Mapping[str, Mapping[str, float]],
) -> Content:
    """A few classes a table, so that each fits the page."""
    classes = view.shown(_CLASSES_A_TABLE * _MOST_AREA_TABLES)
    tables = math.ceil(len(classes.keys) / _CLASSES_A_TABLE)
    width, shown = math.ceil(len(classes.keys) / tables), largest(sizes, MOST_TABLE_ROWS // tables)
    parts = {name: assessed[name] for name in shown.keys}
    omitted = tr(
        "Subregions shown: the largest {shown:,} of {total:,}. Classes shown: the largest {classes:,} of "
        "{all_classes:,}. The JSON output has them all.",
        shown=len(parts),
        total=len(sizes),
        classes=len(classes.keys),
        all_classes=len(view.sizes),
    )
    return [
        _area_table(
            view,
            parts,
            mapped,
            classes.keys[start : start + width],
            omitted if shown.note or classes.note else None,
        )
        for start in range(0, len(classes.keys), width)
    ]


def _area_table(
    view: SampleView,
    parts: Mapping[str, Assessment],
    mapped: Mapping[str, Mapping[str, float]],
    keys: Sequence[str],
    omitted: Message | None,
) -> Element:
    if view.assessment.area_ha is None:
        title, unit = tr("Each class's share of a subregion, in per cent"), SHARE
    else:
        title, unit = tr("Area by subregion and class, in {unit}", unit=area_unit().name), HECTARES
    areas = [
        [(part.area_ha or part.area_proportion)[key] for key in keys]
        for part in (*parts.values(), view.assessment)
    ]
    labels: list[Content] = [*map(_label, parts), tr("Whole area")]

    def cell(figure: Estimate, on_map: float | None) -> Content:
        if on_map is None:
            return stacked_cell(figure, unit)
        return [stacked_cell(figure, unit), Element("small", tr("Mapped: {area}", area=unit.number(on_map)))]

    *rows, total = (
        [label, *(cell(figure, mapped.get(name, {}).get(key)) for key, figure in zip(keys, row))]
        for name, label, row in zip([*parts, _WHOLE], labels, areas)
    )
    return captioned(
        title,
        table([tr("Subregion"), *map(view.label, keys)], rows, total),
        *stacked_notes(view.confidence, [figure for row in areas for figure in row]),
        omitted,
    )
