from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge import parameters as declare
from ..bridge import shared_parameters as shared

if TYPE_CHECKING:
    from ..bridge.inputs import Inputs
    from ..bridge.outputs import Outputs


class DrawSample(Algorithm):
    ID = "drawsample"
    GROUP = "design"
    TITLE = tr("Draw sample")
    HELP = (
        tr("Draws a probability sample of a map's pixels, to be labelled with what is really there."),
        tr(
            "The points are pixel centres in shuffled order. Each carries its stratum and that stratum's "
            "size, so the sample alone is enough for Estimate accuracy and area. Fill in its field "
            "reference with a class code or name, and do not move or delete points."
        ),
    )
    EXAMPLE = "MAP=map.tif SIZE=600 SEED=1 OUTPUT=sample.gpkg"
    NUMBERS: ClassVar[dict[str, Message]] = {"SIZE": tr("Units drawn"), "SEED": tr("Seed used")}

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.raster(
                "MAP", tr("Map or strata"), tr("A raster whose values are the strata."), optional=False
            ),
            declare.choice(
                "DESIGN",
                tr("Design"),
                tr(
                    "Stratified samples each class apart, so rare ones get enough units. Simple ignores the "
                    "classes."
                ),
                ("stratified", "simple"),
            ),
            declare.integer(
                "SIZE",
                tr("Sample size"),
                tr(
                    "Units in all; never exceeded. If it is not set: 500, or more if the strata's minimum "
                    "needs it."
                ),
                least=1,
            ),
            declare.integer(
                "MIN_PER_STRATUM",
                tr("Fewest units in a stratum"),
                tr(
                    "Lowered, with a warning, if it does not fit in the sample size. A smaller stratum is "
                    "taken whole."
                ),
                50,
            ),
            shared.seed(),
            *declare.advanced(
                declare.choice(
                    "ALLOCATION",
                    tr("Allocation"),
                    tr(
                        "How units are shared among strata: by area, equally, or by area and expected "
                        "error, which gives the most precise overall accuracy."
                    ),
                    ("proportional", "equal", "neyman"),
                ),
                declare.text(
                    "EXPECTED_ACCURACY",
                    tr("Expected user's accuracies"),
                    tr(
                        "For Neyman allocation: one for each stratum in the order of their codes, such as "
                        "70,60,90,95."
                    ),
                ),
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
            shared.report(),
            shared.figures(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.geodata.lookup import Points
        from ...core.report.json_data import sample_json
        from ...core.report.sample import sample_html
        from ...core.results.sample import STRATUM
        from ...core.workflows.draw_sample import DrawRequest, draw_sample
        from ..bridge.layer_writer import LayerData
        from ..bridge.styles import by_class

        request = DrawRequest(
            seed=inputs.seed(),
            design=inputs.choice("DESIGN"),
            size=inputs.integer("SIZE") if inputs.given("SIZE") else None,
            allocation=inputs.choice("ALLOCATION"),
            min_per_stratum=inputs.integer("MIN_PER_STRATUM"),
            expected_accuracy=inputs.shares("EXPECTED_ACCURACY"),
        )
        sample = draw_sample(inputs.map(), request, inputs.legend(), inputs.progress)
        inputs.warn(sample.warnings)
        legend = sample.strata.legend
        for key, units in sample.units.items():
            inputs.log(tr("Units in {name}: {units:,}", name=legend.name(key), units=units))
        points = Points(sample.x, sample.y, sample.crs)
        outputs.layer("OUTPUT", lambda: LayerData(sample.fields(), points, by_class(STRATUM, legend)))
        outputs.report(sample, sample_html, sample_json)
        return {"SIZE": sample.size, "SEED": sample.seed}
