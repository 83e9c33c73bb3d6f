from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class ClassAreas(Algorithm):
    ID = "classareas"
    TITLE = tr("Class areas")
    HELP = (
        tr("Counts the pixels of each class of a map and gives their true area in hectares, in any CRS."),
        tr(
            "These are mapped areas: the map's errors bias them. For areas to report, draw a sample, label "
            "it and run Estimate accuracy and area. The table made here serves as a strata table."
        ),
    )
    EXAMPLE = "MAP=map.tif IGNORE=0 OUTPUT=strata.csv"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "TOTAL_PIXELS": tr("Pixels counted"),
        "TOTAL_AREA_HA": tr("Total area (ha)"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            shared.class_map(optional=False),
            shared.legend(),
            *declare.advanced(*shared.map_options(), shared.encoding()),
            declare.sink(
                "OUTPUT",
                tr("Class areas"),
                tr("One row per class: stratum, name, pixels, area_ha and share."),
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.design.areas.report import class_areas_html
        from ...core.geodata.counting.map_classes import class_areas
        from ...core.report.class_areas import class_areas_json, strata_columns

        areas = class_areas(inputs.map(), inputs.legend(), inputs.progress)
        inputs.warn(areas.warnings)
        outputs.table("OUTPUT", strata_columns, areas)
        outputs.report(areas, class_areas_html, class_areas_json)
        return {"TOTAL_PIXELS": areas.total_pixels, "TOTAL_AREA_HA": areas.total_ha}
