"""What only a comparison with a full reference has: where the two differ, and how they were matched."""

from __future__ import annotations

from collections.abc import Mapping

from ....geodata.counting.class_areas import NO_CRS
from ....legend import Legend
from ....messages import Message, first_few, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, captioned, paragraph
from ....report.charts.thumbnail import thumbnail
from ....report.labels import swatch
from ....report.markup import Content, Element, Text
from ....report.numbers import HECTARES, count, square_metres
from ....report.selection import MOST_TABLE_ROWS
from ....report.tables import table
from ...report.view import AssessmentView
from .. import result as outcome
from ..result import GridSummary, MapComparison

_NO_DATA_COLOR = "#ffffff"
_PICTURE_WIDTH = 640


def one_sided_sentence(comparison: MapComparison) -> Message | None:
    if not comparison.map_only_pixels and not comparison.reference_only_pixels:
        return None
    return tr(
        "Pixels that are valid on one side only are left out: {mapped:,} in the map and {reference:,} in the "
        "reference.",
        mapped=comparison.map_only_pixels,
        reference=comparison.reference_only_pixels,
    )


def polygons_sentence(comparison: MapComparison) -> Message | None:
    if comparison.polygons is None:
        return None
    return tr(
        "The figures describe only the ground inside the reference polygons ({count:,}). Unless those cover "
        "the study area, they do not stand for the whole map, and polygons that trained it will flatter it.",
        count=comparison.polygons,
    )


def cell_area_sentence(comparison: MapComparison) -> Message | None:
    basis = comparison.basis
    if basis.method == NO_CRS:
        return None
    if basis.cell_m2 is None:
        return tr("Each pixel was counted with its true area on the ellipsoid.")
    return tr("Each pixel was counted as {area}.", area=square_metres(basis.cell_m2))


def where_section(comparison: MapComparison) -> Section:
    colors = outcome.AGREEMENT_COLORS
    key = [
        Element("span", swatch(colors[value]), name)
        for value, name in outcome.AGREEMENT_NAMES.items()
        if (comparison.overview == value).any()
    ]
    title = tr("Agreement, pixel by pixel")
    picture = thumbnail(comparison.overview, [_NO_DATA_COLOR, *colors.values()], title, _PICTURE_WIDTH)
    return Section(
        "where",
        tr("Where they disagree"),
        captioned(
            title,
            [Element("p", key, class_="key"), picture],
            tr("White is valid on neither side, or outside the mask."),
            tr("Small patches may not show at this size. The output “Agreement” has every pixel."),
            style="whole",
        ),
    )


def matching_section(comparison: MapComparison, view: AssessmentView) -> Section:
    grids = [(tr("Map"), comparison.map_grid), (tr("Reference"), comparison.reference_grid)]
    headings = [tr("Side"), tr("Layer"), tr("CRS"), tr("Columns × rows"), tr("Cell, in the CRS's unit")]
    rows = [[side, *_grid_cells(grid)] for side, grid in grids if grid]
    content = [
        paragraph(outcome.ALIGNMENTS[comparison.alignment], cell_area_sentence(comparison)),
        captioned(tr("Grids"), table(headings, rows, text_columns=3)),
        paragraph(tr("Classes were joined by their codes."))
        if comparison.joined_by_code
        else _joined_classes(comparison, view),
    ]
    return Section("matching", tr("How the two were matched"), content)


def _grid_cells(grid: GridSummary) -> list[Text]:
    return [
        grid.name,
        grid.crs_name or tr("no CRS"),
        tr("{columns:,} × {rows:,}", columns=grid.size[0], rows=grid.size[1]),
        tr("{width:.6g} × {height:.6g}", width=grid.cell[0], height=grid.cell[1]),
    ]


def _joined_classes(comparison: MapComparison, view: AssessmentView) -> Element:
    shown = view.shown(MOST_TABLE_ROWS)
    rows: list[list[Content]] = [
        [
            view.label(key),
            _members(key, comparison.map_classes, comparison.map_legend),
            _members(key, comparison.reference_classes, comparison.reference_legend),
        ]
        for key in shown.keys
    ]
    headings = [tr("Class"), tr("In the map"), tr("In the reference")]
    return captioned(tr("How classes were joined"), table(headings, rows, text_columns=3), shown.note)


def _members(key: str, classes: Mapping[str, str], legend: Legend) -> Message:
    codes = (code for code, joined in classes.items() if joined == key)
    names = first_few(code if legend.name(code) == code else f"{code} {legend.name(code)}" for code in codes)
    return Message("{names}", {"names": names}) if names else tr("none")


def pixels_left_out_section(comparison: MapComparison) -> Section:
    title, hectares = tr("What was left out"), comparison.excluded_ha
    if not comparison.excluded:
        return Section("left-out", title, paragraph(tr("Every pixel was compared.")))
    sides = (
        (tr("The map only"), outcome.MAP_ONLY_REASONS),
        (tr("The reference only"), outcome.REFERENCE_ONLY_REASONS),
        (tr("Neither"), outcome.OTHER_REASONS),
    )
    rows: list[list[Content]] = [
        [
            side,
            name,
            count(comparison.excluded[reason]),
            *([] if hectares is None else [HECTARES.number(hectares.get(reason, float("nan")))]),
        ]
        for side, reasons in sides
        for reason, name in reasons.items()
        if reason in comparison.excluded
    ]
    area = tr("Area ({unit})", unit=area_unit().symbol)
    headings = [tr("Valid in"), tr("Reason"), tr("Pixels"), *([] if hectares is None else [area])]
    own_grid = "beyond_reference" in comparison.excluded and comparison.alignment != outcome.SHIFTED
    note = tr("Beyond the reference's extent, pixels are the map's own. All others are the reference's.")
    figure = captioned(
        tr("Pixels left out, by reason"), table(headings, rows, text_columns=2), note if own_grid else None
    )
    return Section("left-out", title, figure)
