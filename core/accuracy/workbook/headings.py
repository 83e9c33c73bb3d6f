"""The words and units in which a workbook shows the columns of the output tables."""

from __future__ import annotations

from collections.abc import Mapping

from ...messages import Message, tr
from ...report.area_units import area_unit
from ...report.columns import Columns
from ...report.workbook import PARTS, Column, Sheet, figure_headings

_PLAIN = {
    "subregion": tr("Subregion"),
    "class": tr("Class"),
    "name": tr("Name"),
    "figure": tr("Measure"),
    "year": tr("Year"),
    "first": tr("First year"),
    "last": tr("Last year"),
    "map": tr("Map class"),
    "map_name": tr("Name in the map"),
    "reference": tr("Reference class"),
    "ref_name": tr("Name in the reference"),
    "from_class": tr("Earlier class"),
    "from_name": tr("Earlier name"),
    "to_class": tr("Later class"),
    "to_name": tr("Later name"),
    "units": tr("Sample units"),
    "pixels": tr("Pixels"),
    "amount": tr("Value"),
    "ref_units": tr("Units in the reference"),
    "ref_pixels": tr("Pixels in the reference"),
    "ref_amount": tr("In the reference"),
    **dict(zip(("estimate", "se", "lower", "upper"), (tr("Estimate"), *PARTS))),
}
# The column of an estimate, and then those of its parts.
MAP_ACCURACY = "accuracy acc_se acc_lower acc_upper"
SAMPLE_AGREEMENT = "agreement agr_se agr_lower agr_upper"
_PER_CENT = {
    "share share_se share_low share_upp": tr("Share (%)"),
    MAP_ACCURACY: tr("Overall accuracy (%)"),
    SAMPLE_AGREEMENT: tr("Agreement in the sample (%)"),
    "users_acc ua_se ua_lower ua_upper": tr("User's accuracy (%)"),
    "prod_acc pa_se pa_lower pa_upper": tr("Producer's accuracy (%)"),
    "f1 f1_se f1_lower f1_upper": tr("F1 score (%)"),
    "iou iou_se iou_lower iou_upper": tr("Intersection over union, IoU (%)"),
}


def sheet(title: Message, columns: Columns, figures: Mapping[str, Message] | None = None) -> Sheet:
    """`figures` has the words for the cells of the column `figure`."""
    headings = _headings()
    shown: list[Column] = []
    for name in columns:
        (heading, factor), (_, cells) = headings[name], columns[name]
        if name == "figure" and figures:
            cells = [figures[cell] for cell in cells]
        elif name == "subregion":
            cells = [cell or tr("Whole area") for cell in cells]
        elif factor != 1:
            cells = [cell and cell * factor for cell in cells]
        shown.append((heading, cells))
    return Sheet(title, shown)


def _headings() -> dict[str, tuple[Message, float]]:
    """With the factor that turns a value into the unit of its heading."""
    unit = area_unit()
    areas = {
        "area_ha se_ha lower_ha upper_ha margin_ha": tr("Area ({unit})", unit=unit.symbol),
        "ha_year se_year lower_year upper_year": tr("Rate ({unit} a year)", unit=unit.symbol),
        "mapped_ha": tr("Mapped area ({unit})", unit=unit.symbol),
    }
    headings = {name: (heading, 1.0) for name, heading in _PLAIN.items()}
    for measures, factor in ((_PER_CENT, 100), (areas, 1 / unit.hectares)):
        for names, measure in measures.items():
            headings.update(
                {name: (words, factor) for name, words in zip(names.split(), figure_headings(measure))}
            )
    return headings
