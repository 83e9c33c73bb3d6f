"""The parameters that Build strata and Design sample share."""

from __future__ import annotations

from ....core.messages import tr
from .. import compat
from . import declare, shared
from .declare import Parameter

CLASSES_HELP = tr(
    "Give classes as codes or names, with commas between them, or * for all. With a later map, give "
    "changes: 1>2, Forest>Crops, or Forest>* for every change from forest."
)


def class_map(optional: bool) -> Parameter:
    return shared.class_map(tr("A raster of class codes. The strata have its grid."), optional)


def later_map() -> Parameter:
    hint = tr("The same classes at a later date. Each change between the two becomes a class.")
    return declare.raster("LATER_MAP", tr("Later map, for change strata"), hint)


def later_band() -> Parameter:
    return shared.band("LATER_BAND", tr("Band of the later map"), "LATER_MAP")


def evidence() -> Parameter:
    hint = tr(
        "Probability layers or other maps of the same thing, on any grid. The better a layer agrees with the "
        "map, the more it counts."
    )
    return declare.layers("EVIDENCE", tr("Evidence of those classes"), hint, compat.RASTERS)


def evidence_band() -> Parameter:
    hint = tr("For maps with several bands.")
    return declare.integer("EVIDENCE_BAND", tr("Band of the evidence"), hint, least=1)


def regions() -> list[Parameter]:
    return [
        declare.source(
            "REGIONS",
            tr("Regions"),
            tr("Polygons by which each class is split. Pixels outside all polygons get strata of their own."),
            compat.POLYGONS,
        ),
        declare.field(
            "REGION_FIELD",
            tr("Region name column"),
            tr(
                "Polygons of the same name are one region. If empty, the column called name is used, or "
                "each polygon is a region."
            ),
            "REGIONS",
        ),
    ]
