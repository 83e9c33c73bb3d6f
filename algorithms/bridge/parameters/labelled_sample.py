"""The parameters that describe a labelled sample and its design."""

from __future__ import annotations

from ....core.messages import tr
from .. import compat
from . import declare, shared
from .declare import Parameter


def sample() -> list[Parameter]:
    return [
        declare.source(
            "SAMPLE",
            tr("Labelled sample"),
            tr("Points, or a table with one row per unit. A sample from MapAssay brings its own design."),
            optional=False,
        ),
        declare.field(
            "REFERENCE_FIELD",
            tr("Reference label"),
            tr(
                "The column with the true class, as a code or a name. Units where it is empty are counted "
                "and left out."
            ),
            "SAMPLE",
            "reference",
        ),
        declare.raster(
            "MAP",
            tr("Map"),
            tr("The map to assess. Its class is read at each unit."),
        ),
    ]


def design() -> Parameter:
    return declare.choice(
        "DESIGN",
        tr("How were the points chosen?"),
        tr(
            "Leave auto for a sample from MapAssay, or if you give the strata. Choose stratified if the "
            "points were drawn at random within each class of the map. Choose simple if they were drawn at "
            "random or on a grid over the whole map. Choose none if they were chosen by hand; you then get "
            "no areas."
        ),
        ("auto", "stratified", "simple", "none"),
    )


def map_field() -> Parameter:
    return declare.field(
        "MAP_FIELD",
        tr("Map class (instead of a map)"),
        tr(
            "The column with each unit's mapped class. A column called map or map_class is found "
            "automatically."
        ),
        "SAMPLE",
    )


def table_design() -> list[Parameter]:
    return [map_field(), shared.strata_table()]


def design_options() -> list[Parameter]:
    return [
        declare.raster(
            "STRATA", tr("Strata raster"), tr("The strata of the draw, if they are not the map's classes.")
        ),
        shared.band("STRATA_BAND", tr("Band of the strata raster"), "STRATA"),
        declare.field(
            "STRATUM_FIELD",
            tr("Stratum"),
            tr(
                "The column with each unit's stratum. By default a column called stratum, else the map class."
            ),
            "SAMPLE",
        ),
        *shared.strata_table_options(),
        declare.text(
            "MERGE_STRATA",
            tr("Strata to merge"),
            tr(
                "For a stratum with no labelled unit: 3+4 treats strata 3 and 4 as one. Put commas between "
                "groups."
            ),
        ),
        declare.text(
            "SKIP_STRATA",
            tr("Strata to leave out"),
            tr("Their units and their area are left out, and the estimates do not cover them."),
        ),
        declare.field(
            "CLUSTER_FIELD",
            tr("Cluster"),
            tr(
                "For units drawn in clusters, such as the pixels of a plot: the column that names the "
                "cluster."
            ),
            "SAMPLE",
        ),
        declare.field(
            "WEIGHT_FIELD",
            tr("Weight, in hectares"),
            tr(
                "For a sample that brings its own weights: the column with the hectares that each unit "
                "stands for."
            ),
            "SAMPLE",
        ),
        declare.field(
            "UNIT_AREA_FIELD",
            tr("Unit area"),
            tr("For units of unequal area that had equal chances of being drawn: the column with that area."),
            "SAMPLE",
        ),
        declare.choice(
            "UNIT_AREA_UNIT",
            tr("Unit of the unit area"),
            tr(
                "Matters only where the strata are given as counts of units, so that the sample tells their "
                "area."
            ),
            ("ha", "km2", "m2"),
        ),
        declare.switch(
            "DRAWN_BY_AREA",
            tr("Drawn by area"),
            tr(
                "On a grid in degrees or Web Mercator, a sample from another tool is taken to give each "
                "pixel the same chance, and is weighted by cell area. Turn this on if it gave each hectare "
                "the same chance."
            ),
        ),
        declare.text(
            "REFERENCE_IGNORE",
            tr("Labels to leave out"),
            tr("Labels that mean no answer, such as cloud or -1. Their units are counted and left out."),
        ),
        declare.choice(
            "REFERENCE_CODES",
            tr("Codes of the labels"),
            tr(
                "Where the legend's groups are codes too: whether labels are codes of the map or of the "
                "groups."
            ),
            ("auto", "map", "groups"),
        ),
        shared.accept(),
        *shared.coordinate_options(),
        *shared.map_options(),
        shared.encoding(),
    ]


def fraction_options() -> list[Parameter]:
    return [
        declare.text(
            "FRACTION_FIELDS",
            tr("Fractional labels: one column per class"),
            tr(
                "Instead of one label: the columns with each class's share of the unit, as fractions or per "
                "cent, such as cover_forest,cover_water. Each name ends in its class's code or name."
            ),
        ),
        declare.text(
            "TARGET_CLASS",
            tr("Fractional labels: one target class"),
            tr(
                "The reference column holds this class's share, as a fraction or per cent. The rest are "
                "merged."
            ),
        ),
    ]


def subregions() -> list[Parameter]:
    return [
        declare.field(
            "DOMAIN_FIELD",
            tr("Subregion"),
            tr(
                "The column that names each unit's subregion. Each gets its own figures, and their areas "
                "add up."
            ),
            "SAMPLE",
        ),
        declare.source(
            "REGIONS",
            tr("Subregion polygons"),
            tr("Subregions as polygons, instead of a column. With the map, their areas are counted."),
            compat.POLYGONS,
        ),
        declare.field(
            "REGION_FIELD",
            tr("Subregion polygons: name"),
            tr("The column that names the polygons. Those with the same name are one subregion."),
            "REGIONS",
        ),
    ]


def second_map() -> list[Parameter]:
    return [
        declare.raster(
            "SECOND_MAP",
            tr("Second map"),
            tr("Another map of the same thing, to compare on the same units."),
        ),
        shared.band("SECOND_BAND", tr("Band of the second map"), "SECOND_MAP"),
        declare.field(
            "SECOND_MAP_FIELD",
            tr("Second map's column (instead of a map)"),
            tr("The column with each unit's class or value in a second map."),
            "SAMPLE",
        ),
    ]
