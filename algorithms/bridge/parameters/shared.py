"""Parameters that mean the same in every algorithm that has them."""

from __future__ import annotations

from ....core.messages import Message, tr
from ....core.report.area_units import AREA_UNITS
from .. import compat
from . import declare
from .declare import Parameter


def class_map(hint: Message | None = None, optional: bool = True) -> Parameter:
    usual = tr("A raster of class codes. Its nodata is left out.")
    return declare.raster("MAP", tr("Map"), hint or usual, optional)


def legend(hint: Message | None = None) -> Parameter:
    usual = tr(
        "A table with the columns code and name, and optionally color and group. Classes in the same "
        "group are merged. Without it, names and colours come from the map's style or attribute table."
    )
    return declare.source("LEGEND", tr("Legend table"), hint or usual)


def band(name: str, label: Message, of: str) -> Parameter:
    hint = tr("Needed only if the raster has several bands and its layer is not styled on one of them.")
    return declare.band(name, label, hint, of)


def map_band() -> Parameter:
    return band("BAND", tr("Band of the map"), "MAP")


def map_options() -> list[Parameter]:
    return [
        map_band(),
        declare.text(
            "IGNORE",
            tr("Map values to leave out"),
            tr(
                "Values to leave out besides nodata, such as 0,255. Unless it is listed here or is nodata, "
                "0 is a class."
            ),
        ),
        declare.source(
            "MASK",
            tr("Study area"),
            tr("Polygons that limit the study area. A pixel counts if its centre is inside."),
            compat.POLYGONS,
        ),
    ]


def coordinate_options() -> list[Parameter]:
    return [
        declare.field(
            "X_FIELD", tr("X or longitude"), tr("For a table. Usual names such as lon are found."), "SAMPLE"
        ),
        declare.field(
            "Y_FIELD", tr("Y or latitude"), tr("For a table. Usual names such as lat are found."), "SAMPLE"
        ),
        declare.crs(
            "SAMPLE_CRS",
            tr("CRS of the coordinates"),
            tr("By default WGS 84 if the numbers can be degrees, and otherwise the map's CRS."),
        ),
    ]


def strata_table() -> Parameter:
    return declare.source(
        "STRATA_TABLE",
        tr("Strata table"),
        tr(
            "The size of each stratum: the columns stratum, and pixels or area_ha. Class areas makes such a "
            "table."
        ),
    )


def strata_table_options() -> list[Parameter]:
    return [
        declare.field(
            "STRATA_ID_FIELD",
            tr("Strata table: stratum column"),
            tr("The column that names the strata, if it is not called stratum."),
            "STRATA_TABLE",
        ),
        declare.field(
            "STRATA_SIZE_FIELD",
            tr("Strata table: size column"),
            tr("The column with the sizes, if it is not called pixels or area_ha."),
            "STRATA_TABLE",
        ),
        declare.choice(
            "STRATA_SIZE_UNIT",
            tr("Strata table: what unit are the sizes in?"),
            tr(
                "Needed unless the column's name gives the unit, as area_km2 does. For a unit that is not "
                "listed, choose pixels: you get shares but no hectares."
            ),
            ("ha", "km2", "m2", "pixels", "acres"),
            default=False,
        ),
        declare.number(
            "STRATA_PIXEL_SIZE",
            tr("Strata table: pixel size (m)"),
            tr("The side of a pixel in metres, such as 30. It turns pixel counts into hectares."),
        ),
    ]


def interval_options() -> list[Parameter]:
    return [
        confidence(),
        declare.choice(
            "INTERVAL",
            tr("Interval"),
            tr(
                "Bounded limits keep their confidence level for rare classes too. Normal limits are the "
                "estimate plus and minus the margin. Reports show the margin either way."
            ),
            ("bounded", "normal"),
        ),
        declare.switch(
            "FPC",
            tr("Finite population correction"),
            tr(
                "Narrows the intervals where a sample holds much of its stratum. Needs stratum sizes in "
                "pixels."
            ),
        ),
    ]


def accept() -> Parameter:
    return declare.text(
        "ACCEPT",
        tr("Failed checks to overrule"),
        tr(
            "A failed check stops the run, because the figures would probably be wrong. If you are sure that "
            "they are right, list the check's name here, such as uneven_cover. The report then opens by "
            "saying so."
        ),
    )


def training(hint: Message) -> list[Parameter]:
    return [
        declare.source("TRAINING", tr("Training data"), hint, compat.ANY_GEOMETRY),
        declare.number(
            "TRAINING_DISTANCE",
            tr("Distance from training data (m)"),
            tr(
                "Land within this distance of the training data counts as part of it. It is in metres, "
                "whatever the CRS."
            ),
            0,
        ),
    ]


def confidence() -> Parameter:
    return declare.number(
        "CONFIDENCE", tr("Confidence level (%)"), tr("The level of all intervals, in per cent."), 95
    )


def seed() -> Parameter:
    return declare.integer(
        "SEED",
        tr("Random seed"),
        tr(
            "The same seed gives the same result. If there is none, one is chosen, logged and stored in the "
            "outputs."
        ),
    )


def encoding() -> Parameter:
    return declare.text(
        "ENCODING",
        tr("Encoding of text tables"),
        tr(
            "For CSV files that are not UTF-8: cp1252 (Western Europe, the Americas), cp1251, gbk or "
            "utf-16. With several text files, name each, as in sample.csv:cp1252, or write *:cp1252 for all."
        ),
    )


def assessment_tables() -> list[Parameter]:
    return [
        declare.sink(
            "OUTPUT",
            tr("Areas and accuracies"),
            tr(
                "One row per class, with its mapped and estimated area and its accuracies, each with its "
                "limits."
            ),
        ),
        declare.sink(
            "OUTPUT_MATRIX",
            tr("Error matrix"),
            tr("A row for each pair of map class and reference class, in units and as a share of the area."),
            on=False,
        ),
    ]


def key_classes() -> Parameter:
    hint = tr("The classes that lead the report. Give codes or names, with commas between them.")
    return declare.text("KEY_CLASSES", tr("Key classes"), hint)


def title() -> Parameter:
    return declare.text("TITLE", tr("Title of the report"), tr("It replaces the usual heading."))


def area_unit() -> Parameter:
    hint = tr("For the report and the workbook. Other tables and the JSON stay in hectares.")
    return declare.choice("AREA_UNIT", tr("Unit of area"), hint, tuple(AREA_UNITS))


def report() -> Parameter:
    hint = tr("One HTML file that needs no connection and prints well.")
    return declare.file_output("OUTPUT_HTML", tr("Report"), hint, "HTML files (*.html)", on=True)


def for_publishing() -> list[Parameter]:
    workbook = tr("One XLSX file with a sheet for each table, headed in words.")
    charts = tr("A folder with each chart of the report as an SVG file, for Word or Inkscape.")
    return [
        declare.file_output("OUTPUT_WORKBOOK", tr("Workbook"), workbook, "XLSX files (*.xlsx)"),
        declare.folder_output("OUTPUT_FIGURES", tr("Charts"), charts),
    ]


def figures() -> Parameter:
    hint = tr("Every figure at full precision, for scripts.")
    return declare.file_output("OUTPUT_JSON", tr("All figures (JSON)"), hint, "JSON files (*.json)")
