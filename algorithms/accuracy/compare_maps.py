from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.errors import InputError
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class CompareMaps(Algorithm):
    ID = "comparemaps"
    TITLE = tr("Compare a map with a full reference")
    HELP = (
        tr("Compares a map with a reference raster or polygons, pixel by pixel, in pixels and true area."),
        tr(
            "Rasters that differ in CRS, cell size or extent are compared on the reference's grid by nearest "
            "neighbour. Polygons are laid on the map's grid. Pixels that are valid on one side only are "
            "counted and left out."
        ),
        tr(
            "Classes are joined by code, or by name or group where the legends give them. If the two sides "
            "use different codes, give each a legend table."
        ),
        tr(
            "The figures describe the ground that the reference covers, and have no margins. If your "
            "reference is a sample, use Estimate accuracy and area."
        ),
    )
    EXAMPLE = "MAP=map.tif REFERENCE=truth.tif OUTPUT_AGREEMENT=agreement.tif OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "OVERALL_ACCURACY": tr("Overall accuracy"),
        "PIXELS": tr("Pixels compared"),
        "MAP_ONLY_PIXELS": tr("Pixels valid in the map only"),
        "REFERENCE_ONLY_PIXELS": tr("Pixels valid in the reference only"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            shared.class_map(optional=False),
            declare.raster(
                "REFERENCE",
                tr("Reference raster"),
                tr("The classes that are taken as right, in any CRS and on any grid."),
            ),
            declare.source(
                "REFERENCE_POLYGONS",
                tr("Or reference polygons"),
                tr(
                    "A pixel takes the class of the polygon that holds its centre. Where polygons of "
                    "different classes overlap, it is left out."
                ),
                compat.POLYGONS,
            ),
            declare.field(
                "REFERENCE_FIELD",
                tr("Class column of the polygons"),
                tr("Holds codes or class names. If empty, the column called reference."),
                "REFERENCE_POLYGONS",
            ),
            shared.legend(),
            declare.source(
                "REFERENCE_LEGEND",
                tr("Legend table of the reference"),
                tr(
                    "As the map's legend table, which applies to the map alone. A class is joined to the "
                    "map's class with the same name or group. A group can also be a code of the map."
                ),
            ),
            *declare.advanced(
                *shared.map_options(),
                shared.band("REFERENCE_BAND", tr("Band of the reference"), "REFERENCE"),
                declare.text(
                    "REFERENCE_IGNORE",
                    tr("Reference classes to leave out"),
                    tr("Codes or names to leave out besides nodata, such as -1,Cloud."),
                ),
                shared.title(),
                shared.area_unit(),
                shared.accept(),
                shared.encoding(),
            ),
            shared.report(),
            declare.sink(
                "OUTPUT",
                tr("Areas and accuracies"),
                tr("One row per class, with its area in the map and in the reference, and its accuracies."),
            ),
            declare.sink(
                "OUTPUT_MATRIX",
                tr("Error matrix"),
                tr("A row for each pair of map class and reference class, in pixels, hectares and shares."),
                on=False,
            ),
            declare.raster_output(
                "OUTPUT_AGREEMENT",
                tr("Agreement"),
                tr("A GeoTIFF: 1 agree, 2 disagree, 3 valid in the map only, 4 in the reference only."),
                on=False,
            ),
            *shared.for_publishing(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.accuracy.compare.job import agreement_legend, compare_maps
        from ...core.accuracy.compare.report.json_data import comparison_json
        from ...core.accuracy.compare.report.page import comparison_html
        from ...core.accuracy.compare.request import ComparisonRequest, LabelledPolygons
        from ...core.accuracy.compare.result import ALIGNMENTS
        from ...core.geodata.source import RasterSource
        from ..bridge.writing.raster_outputs import paletted
        from .outputs import write_tables

        if inputs.given("REFERENCE") == inputs.given("REFERENCE_POLYGONS"):
            raise InputError(
                "one_reference_needed",
                "Give one reference: a raster as REFERENCE, or polygons as REFERENCE_POLYGONS.",
            )
        reference: RasterSource | LabelledPolygons
        if inputs.given("REFERENCE"):
            reference = inputs.raster("REFERENCE")
        else:
            table, shapes = inputs.table_with_shapes("REFERENCE_POLYGONS")
            reference = LabelledPolygons(table, shapes, inputs.text("REFERENCE_FIELD"))
        request = ComparisonRequest(
            map=inputs.map(),
            reference=reference,
            legend=inputs.legend(),
            reference_legend=inputs.legend_table("REFERENCE_LEGEND").over(inputs.style("REFERENCE")),
            reference_ignore=inputs.items("REFERENCE_IGNORE"),
            accept=inputs.items("ACCEPT"),
        )
        with outputs.raster("OUTPUT_AGREEMENT") as path:
            comparison = compare_maps(request, path, inputs.progress, inputs.language)
        outputs.style_raster("OUTPUT_AGREEMENT", paletted(agreement_legend(inputs.language)))
        inputs.log(ALIGNMENTS[comparison.alignment])
        numbers = write_tables(comparison, "pixels", inputs, outputs)
        outputs.report(comparison, comparison_html, comparison_json)
        return {
            "OVERALL_ACCURACY": numbers["OVERALL_ACCURACY"],
            "PIXELS": comparison.assessment.units,
            "MAP_ONLY_PIXELS": comparison.map_only_pixels,
            "REFERENCE_ONLY_PIXELS": comparison.reference_only_pixels,
        }
