from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class DrawSample(Algorithm):
    ID = "drawsample"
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
                    "A stratified design samples each class separately, so rare ones get enough units. "
                    "Simple ignores the classes. Systematic is a regular grid with a random start. Spread is "
                    "stratified and covers each class evenly, which usually gives smaller margins."
                ),
                ("stratified", "simple", "systematic", "spread"),
            ),
            declare.integer(
                "SIZE",
                tr("Sample size"),
                tr(
                    "The total number of units, which is never exceeded. The default is 500, or more if that "
                    "is too few to give each stratum its minimum."
                ),
                least=1,
            ),
            declare.integer(
                "MIN_PER_STRATUM",
                tr("Fewest units in a stratum"),
                tr(
                    "It is lowered, with a warning, if it does not fit in the sample size. If a stratum has "
                    "fewer pixels, all of them are taken."
                ),
                50,
            ),
            declare.source(
                "PLAN",
                tr("Plan (instead of a size)"),
                tr(
                    "A table with the columns stratum and units, such as Plan sample makes. Each number is "
                    "the stratum's total, with any earlier units."
                ),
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
                declare.source(
                    "EXTEND",
                    tr("Earlier sample to top up"),
                    tr(
                        "Its units, ids and labels are copied to the output, and new units are added up to "
                        "the size or plan. Give the same map and options as when it was drawn."
                    ),
                ),
                *shared.training(
                    tr(
                        "No unit is drawn in or near it. The area left out is reported, here and in the "
                        "estimate."
                    )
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
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.design.draw.job import DrawRequest, draw_sample
        from ...core.design.draw.report import sample_html, sample_json
        from ...core.design.draw.sizes import PLAN_COLUMNS, SizeRequest, read_plan
        from ...core.geodata.lookup import Points
        from ...core.sample.fields import REFERENCE, STRATUM, UNIT_ID
        from ...core.sample.history import read_aim
        from ...core.sample.summary import Aim
        from ..bridge.writing.layer_writer import LayerData
        from ..bridge.writing.styles import by_class

        earlier = inputs.features("EXTEND", (STRATUM, UNIT_ID)) if inputs.given("EXTEND") else None
        plan = inputs.table("PLAN", PLAN_COLUMNS) if inputs.given("PLAN") else None
        request = DrawRequest(
            seed=inputs.seed(),
            design=inputs.choice("DESIGN"),
            sizes=SizeRequest(
                size=inputs.integer("SIZE") if inputs.given("SIZE") else None,
                allocation=inputs.choice("ALLOCATION"),
                min_per_stratum=inputs.integer("MIN_PER_STRATUM"),
                expected_accuracy=inputs.shares("EXPECTED_ACCURACY"),
                plan=None if plan is None else read_plan(plan),
            ),
            earlier=(earlier.table, earlier.points) if earlier else None,
            training=inputs.shapes("TRAINING"),
            training_distance=inputs.number("TRAINING_DISTANCE"),
            aim=Aim() if plan is None else read_aim(plan),
        )
        sample = draw_sample(inputs.map(), request, inputs.legend(), inputs.progress)
        inputs.warn(sample.warnings)
        if sample.seed != request.seed:
            inputs.log(
                tr("The sample has used that seed, so the new units have seed {seed}.", seed=sample.seed)
            )
        legend = sample.strata.legend
        for key, units in sample.units.items():
            inputs.log(tr("Units in {name}: {units:,}", name=legend.name(key), units=units))
        columns: dict[str, Any] = sample.columns()
        if earlier:
            rows = [*range(sample.earlier), *[-1] * (sample.size - sample.earlier)]
            labels = columns.pop(REFERENCE)
            columns.update(earlier.columns(rows, without=columns))
            if not earlier.table.find(REFERENCE):
                columns[REFERENCE] = labels
        points = Points(sample.x, sample.y, sample.crs)
        outputs.layer("OUTPUT", lambda: LayerData(columns, points, by_class(STRATUM, legend)))
        outputs.report(sample, sample_html, sample_json)
        return {"SIZE": sample.size, "SEED": sample.seed}
