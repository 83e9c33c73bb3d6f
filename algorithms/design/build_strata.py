from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.errors import OutputError
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared, strata
from ..bridge.parameters.probabilities import highest_probability_options

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class BuildStrata(Algorithm):
    ID = "buildstrata"
    TITLE = tr("Build strata")
    HELP = (
        tr(
            "Splits a map's classes into strata that set apart the places where errors are likely, so that "
            "fewer labels give the same precision."
        ),
        tr(
            "Choose one or more: the changes between two dates, a buffer round rare classes, the edges of "
            "classes, zones of confidence, or regions. Then give the strata raster to Draw sample as its "
            "map."
        ),
        strata.CLASSES_HELP,
    )
    EXAMPLE = (
        "MAP=map.tif BUFFER_CLASSES=3 BUFFER_INTO=1 BUFFER_PIXELS=2 OUTPUT=strata.tif OUTPUT_TABLE=strata.csv"
    )
    NUMBERS: ClassVar[dict[str, Message]] = {
        "STRATA_COUNT": tr("Number of strata"),
        "TOTAL_PIXELS": tr("Pixels counted"),
        "TOTAL_AREA_HA": tr("Total area (ha)"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            strata.class_map(optional=True),
            strata.later_map(),
            declare.text(
                "LIKELY_CLASSES",
                tr("Split by how likely these classes are"),
                tr(
                    "The classes whose area matters most. Give * to serve all classes: they are then split "
                    "by how mixed the map is round each pixel."
                ),
            ),
            strata.evidence(),
            *strata.regions(),
            *declare.advanced(
                declare.raster(
                    "QUANTITY",
                    tr("Map of a quantity, to cut into ranges"),
                    tr("Such as tree cover, height or biomass. With it, no map of classes is needed."),
                ),
                declare.raster(
                    "PROBABILITY",
                    tr("Maximum probability, for confidence strata"),
                    tr(
                        "The classifier's probability for the class that it chose. Pixels with no "
                        "probability get strata of their own."
                    ),
                ),
                declare.text(
                    "BUFFER_CLASSES",
                    tr("Buffer round these classes"),
                    tr(
                        "Rare classes, such as forest loss. The areas that the map missed usually lie near "
                        "those that it found."
                    ),
                ),
                declare.integer(
                    "MOST_STRATA",
                    tr("Largest number of strata"),
                    tr("Strata with neighbouring scores are joined until there are no more than this."),
                    least=1,
                ),
                strata.evidence_band(),
                declare.text(
                    "BUFFER_PIXELS",
                    tr("Buffer width (pixels)"),
                    tr(
                        "The largest distance between pixel centres. The default is 2. A list such as "
                        "1,3 gives rings."
                    ),
                ),
                declare.text(
                    "EDGE_CLASSES",
                    tr("Edge inside these classes"),
                    tr("Their pixels near another class become a stratum. Give * for all classes."),
                ),
                declare.text(
                    "BUFFER_INTO",
                    tr("Buffer only into these classes"),
                    tr("If empty, all other classes. Each gets a buffer stratum of its own."),
                ),
                declare.text(
                    "EDGE_PIXELS",
                    tr("Edge width (pixels)"),
                    tr(
                        "The largest distance between pixel centres. The default is 1. A list such as "
                        "1,3 gives rings."
                    ),
                ),
                declare.text(
                    "BREAKS",
                    tr("Breaks of the probability or quantity"),
                    tr(
                        "The limits between confidence zones, as shares or per cent. The default is 0.5,0.8. "
                        "For a quantity, give values in its unit, or leave this empty to have them chosen."
                    ),
                ),
                shared.band("QUANTITY_BAND", tr("Band of the quantity"), "QUANTITY"),
                *highest_probability_options(),
                strata.later_band(),
                shared.legend(),
                *shared.map_options(),
                shared.encoding(),
            ),
            declare.raster_output(
                "OUTPUT",
                tr("Strata"),
                tr("A GeoTIFF with a name and a colour for each stratum."),
                optional=False,
            ),
            declare.sink(
                "OUTPUT_TABLE",
                tr("Strata table"),
                tr("One row per stratum: stratum, name, pixels, area_ha, share and map_class."),
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.design.strata.job import build_strata
        from ...core.design.strata.report import built_strata_columns, built_strata_html, built_strata_json
        from ...core.design.strata.request import StrataRequest
        from ..bridge.writing.raster_outputs import paletted

        source, ignore = inputs.map() if inputs.given("MAP") else None, inputs.numbers("IGNORE")
        later, quantity = inputs.optional_raster("LATER_MAP"), inputs.optional_raster("QUANTITY")
        request = StrataRequest(
            map=source,
            legend=inputs.legend().over(inputs.style("LATER_MAP")),
            later_map=replace(later, ignore=ignore) if later else None,
            buffer_classes=inputs.items("BUFFER_CLASSES"),
            buffer_into=inputs.items("BUFFER_INTO"),
            buffer_pixels=inputs.numbers("BUFFER_PIXELS"),
            edge_classes=inputs.items("EDGE_CLASSES"),
            edge_pixels=inputs.numbers("EDGE_PIXELS"),
            probability=inputs.optional_raster("PROBABILITY", continuous=True),
            probability_scale=inputs.integer("PROBABILITY_SCALE")
            if inputs.given("PROBABILITY_SCALE")
            else None,
            quantity=quantity and replace(quantity, ignore=() if source else ignore),
            breaks=inputs.numbers("BREAKS") if quantity else inputs.shares("BREAKS"),
            regions=inputs.table_with_shapes("REGIONS") if inputs.given("REGIONS") else None,
            region_field=inputs.text("REGION_FIELD"),
            likely_classes=inputs.items("LIKELY_CLASSES"),
            evidence=tuple(each.raster("EVIDENCE") for each in inputs.each("EVIDENCE")),
            most_strata=inputs.integer("MOST_STRATA") if inputs.given("MOST_STRATA") else 0,
        )
        with outputs.raster("OUTPUT") as path:
            if path is None:
                raise OutputError("strata_output_needed", "Give a file for the strata raster as OUTPUT.")
            built = build_strata(request, path, inputs.progress, inputs.language)
        areas = built.areas
        for step in built.steps:
            inputs.log(step)
        inputs.warn(areas.warnings)
        outputs.style_raster("OUTPUT", paletted(areas.legend))
        outputs.table("OUTPUT_TABLE", built_strata_columns, built)
        outputs.report(built, built_strata_html, built_strata_json)
        return {
            "STRATA_COUNT": len(areas.classes),
            "TOTAL_PIXELS": areas.total_pixels,
            "TOTAL_AREA_HA": areas.total_ha,
        }
