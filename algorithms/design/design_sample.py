from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared, strata

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class DesignSample(Algorithm):
    ID = "designsample"
    TITLE = tr("Design sample")
    HELP = (
        tr("Start here. Draws a sample that needs few labels, from the map alone."),
        tr(
            "It splits the map's classes by where errors are likely, shares the units among those strata, "
            "and spreads them evenly. Name the classes whose area matters, and give a sample size or a "
            "margin. The report says what margin to expect."
        ),
        strata.CLASSES_HELP,
    )
    EXAMPLE = "MAP=map.tif TARGET_CLASSES=3 SIZE=600 OUTPUT=sample.gpkg OUTPUT_STRATA=strata.tif"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "SIZE": tr("Units drawn"),
        "EXPECTED_MARGIN": tr("Margin to expect (%)"),
        "SEED": tr("Seed used"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            strata.class_map(optional=False),
            strata.later_map(),
            declare.text(
                "TARGET_CLASSES",
                tr("Classes whose area matters"),
                tr(
                    "Codes or names, such as 3,4. If empty, the sample serves all classes and overall "
                    "accuracy."
                ),
            ),
            declare.integer(
                "SIZE",
                tr("Sample size"),
                tr(
                    "The number of units that you can label. If you set neither this nor a margin, it is 500."
                ),
                least=1,
            ),
            declare.number(
                "MARGIN",
                tr("Margin (%), instead of a size"),
                tr("Per cent of each target class's area. With no target class, points of overall accuracy."),
            ),
            strata.evidence(),
            *declare.advanced(
                shared.seed(),
                *strata.regions(),
                strata.evidence_band(),
                strata.later_band(),
                shared.confidence(),
                shared.legend(),
                *shared.map_options(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT",
                tr("Sample"),
                tr("The points to label. A file that already holds labels is never overwritten."),
                compat.POINTS,
                optional=False,
            ),
            declare.raster_output(
                "OUTPUT_STRATA", tr("Strata"), tr("A GeoTIFF. Keep it if you may want to add units later.")
            ),
            declare.sink(
                "OUTPUT_PLAN", tr("Sample plan"), tr("The strata table with the column units."), on=False
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from pathlib import Path
        from tempfile import TemporaryDirectory

        from ...core.design.one_step.job import DesignRequest, design_sample
        from ...core.design.one_step.report import design_html, design_json, forecast_sentence, usual_sentence
        from ...core.design.plan.report_data import plan_columns
        from ...core.design.strata.request import StrataRequest
        from ...core.geodata.lookup import Points
        from ...core.sample.fields import STRATUM
        from ..bridge.writing.layer_writer import LayerData
        from ..bridge.writing.raster_outputs import paletted
        from ..bridge.writing.styles import by_class

        source, later = inputs.map(), inputs.optional_raster("LATER_MAP")
        request = DesignRequest(
            StrataRequest(
                map=source,
                legend=inputs.legend().over(inputs.style("LATER_MAP")),
                later_map=replace(later, ignore=source.ignore) if later else None,
                regions=inputs.table_with_shapes("REGIONS") if inputs.given("REGIONS") else None,
                region_field=inputs.text("REGION_FIELD"),
                likely_classes=inputs.items("TARGET_CLASSES"),
                evidence=tuple(each.raster("EVIDENCE") for each in inputs.each("EVIDENCE")),
            ),
            seed=inputs.seed(),
            size=inputs.integer("SIZE") if inputs.given("SIZE") else None,
            margin=inputs.number("MARGIN") / 100 if inputs.given("MARGIN") else None,
            confidence=inputs.confidence(),
        )
        with outputs.raster("OUTPUT_STRATA") as wanted, TemporaryDirectory() as scratch:
            path = wanted or Path(scratch, "strata.tif")
            designed = design_sample(request, path, inputs.progress, inputs.language)
        plan, sample, legend = designed.plan, designed.sample, designed.strata.areas.legend
        inputs.warn(designed.warnings)
        inputs.log(forecast_sentence(plan))
        inputs.log(usual_sentence(designed))
        points = Points(sample.x, sample.y, sample.crs)
        outputs.layer("OUTPUT", lambda: LayerData(sample.columns(), points, by_class(STRATUM, legend)))
        outputs.style_raster("OUTPUT_STRATA", paletted(legend))
        outputs.table("OUTPUT_PLAN", plan_columns, plan)
        outputs.report(designed, design_html, design_json)
        return {"SIZE": sample.size, "EXPECTED_MARGIN": 100 * plan.chosen.goal_margin, "SEED": sample.seed}
