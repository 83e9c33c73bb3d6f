from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ...core.sample.request import SampleRequest
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class PlanSample(Algorithm):
    ID = "plansample"
    TITLE = tr("Plan sample")
    HELP = (
        tr("Finds how many units to label, and in which strata, to reach the precision that you need."),
        tr(
            "Give a map or a strata table, and the accuracies that you expect. Or give a labelled pilot "
            "sample: the plan then learns the errors from it and says how many more units each stratum needs."
        ),
        tr(
            "The table's column units is each stratum's total. Edit it if you like, and give it to Draw "
            "sample as “Plan” (PLAN)."
        ),
    )
    EXAMPLE = (
        "MAP=map.tif TARGET=class_area TARGET_CLASSES=3 MARGIN=15 EXPECTED_ACCURACY=95,95,70 OUTPUT=plan.csv"
    )
    NUMBERS: ClassVar[dict[str, Message]] = {
        "SIZE": tr("Units in all"),
        "MORE_UNITS": tr("Units still to draw"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.raster(
                "MAP",
                tr("Map or strata"),
                tr("A raster whose values are the strata. Not needed with a strata table or a pilot."),
            ),
            declare.choice(
                "TARGET",
                tr("Plan for"),
                tr(
                    "overall_accuracy: its margin or standard error, in a stratified sample. simple_random: "
                    "its margin, by Cochran's formula. class_area: a margin on the areas of classes. "
                    "fixed_size: the best use of a number of units."
                ),
                ("overall_accuracy", "simple_random", "class_area", "fixed_size"),
            ),
            declare.number(
                "MARGIN",
                tr("Margin (%)"),
                tr(
                    "For the areas of classes, per cent of each class's area. For overall accuracy, "
                    "percentage points. If it is not set: 5, or TARGET_SE for overall_accuracy."
                ),
            ),
            declare.text(
                "TARGET_CLASSES",
                tr("Classes whose area matters"),
                tr(
                    "Codes or names, such as 3,4. For class_area the default is every class. For fixed_size "
                    "the default is to favour overall accuracy."
                ),
            ),
            declare.integer(
                "SIZE",
                tr("Sample size"),
                tr("For fixed_size: the units in all, a pilot's included."),
                least=1,
            ),
            declare.source(
                "PILOT",
                tr("Labelled pilot sample"),
                tr("A first sample from MapAssay, with its labels. No stratum gets fewer units than it has."),
            ),
            *declare.advanced(
                declare.source(
                    "STRATA_TABLE",
                    tr("Strata table (instead of a map)"),
                    tr(
                        "The columns stratum, and pixels or area_ha. Optional: expected_users_accuracy; "
                        "expected_share, the part of each stratum that really is the target class; and "
                        "map_class, where strata subdivide the map's classes."
                    ),
                ),
                declare.text(
                    "EXPECTED_ACCURACY",
                    tr("Expected user's accuracy"),
                    tr(
                        "One value, or one for each stratum in the order of their codes or of the table's "
                        "rows, such as 70,60,90,95. Shares or per cent. If it is not set: the table's "
                        "column, else about 80, or 50 for simple_random."
                    ),
                ),
                declare.number(
                    "TARGET_SE",
                    tr("Standard error of overall accuracy"),
                    tr("For overall_accuracy, as a share: 0.01 gives a margin of about 2 percentage points."),
                    0.01,
                ),
                declare.choice(
                    "ALLOCATION",
                    tr("Allocation"),
                    tr(
                        "How units are shared among strata: by area, equally, or where they help the target "
                        "most (neyman). If it is not set: the one that needs the fewest labels, or "
                        "proportional for simple_random."
                    ),
                    ("proportional", "equal", "neyman"),
                    default=False,
                ),
                declare.integer(
                    "MIN_PER_STRATUM",
                    tr("Fewest units in a stratum"),
                    tr(
                        "It is lowered, with a warning, if it does not fit in a size that you or a formula "
                        "set. If a stratum has fewer pixels, all of them are taken. In strata from Design "
                        "sample, it counts for each class that matters."
                    ),
                    50,
                ),
                shared.confidence(),
                declare.switch(
                    "FPC",
                    tr("Finite population correction"),
                    tr(
                        "Saves units where the sample holds much of a stratum. Turn it on in the estimate "
                        "too."
                    ),
                ),
                declare.field(
                    "REFERENCE_FIELD",
                    tr("Pilot: reference label"),
                    tr("The pilot's column with the true class, as a code or a name."),
                    "PILOT",
                    "reference",
                ),
                shared.accept(),
                declare.text(
                    "REFERENCE_IGNORE",
                    tr("Pilot: labels to leave out"),
                    tr(
                        "Labels that mean no answer, such as cloud or -1. The plan adds units to replace "
                        "them."
                    ),
                ),
                shared.legend(),
                *shared.strata_table_options(),
                *shared.map_options(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT",
                tr("Sample plan"),
                tr("The strata table with the column units, and with a pilot also more_units."),
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.design.plan.job import plan_sample
        from ...core.design.plan.report import aim_sentence, outlook_sentence, plan_html
        from ...core.design.plan.report_data import plan_columns, plan_json
        from ...core.design.plan.request import PlanRequest

        strata, strata_table = inputs.strata_with_table()
        request = PlanRequest(
            map=inputs.map() if inputs.given("MAP") else None,
            strata=strata,
            strata_table=strata_table,
            legend=inputs.legend(),
            pilot=_pilot(inputs) if inputs.given("PILOT") else None,
            target=inputs.choice("TARGET"),
            target_se=inputs.number("TARGET_SE"),
            margin=inputs.number("MARGIN") / 100 if inputs.given("MARGIN") else None,
            target_classes=inputs.items("TARGET_CLASSES"),
            size=inputs.integer("SIZE") if inputs.given("SIZE") else None,
            expected_accuracy=inputs.shares("EXPECTED_ACCURACY"),
            allocation=inputs.choice("ALLOCATION") if inputs.given("ALLOCATION") else "",
            min_per_stratum=inputs.integer("MIN_PER_STRATUM"),
            confidence=inputs.confidence(),
            fpc=inputs.switch("FPC"),
        )
        plan = plan_sample(request, inputs.progress)
        inputs.warn(plan.warnings)
        inputs.log(aim_sentence(plan))
        inputs.log(outlook_sentence(plan))
        outputs.table("OUTPUT", plan_columns, plan)
        outputs.report(plan, plan_html, plan_json)
        return {"SIZE": plan.size, "MORE_UNITS": plan.more_size}


def _pilot(inputs: Inputs) -> SampleRequest:
    from ...core.reference.changes import dates_of_change, with_change_labels
    from ...core.sample.fields import REFERENCE, STRATUM
    from ...core.sample.request import Places, SampleRequest
    from ..bridge.reading.labelled_sample import label_columns

    reference = inputs.text("REFERENCE_FIELD") or REFERENCE
    features = inputs.features("PILOT", (reference, STRATUM))
    if reference == REFERENCE and (dates := dates_of_change(features.table)):
        first, last = dates
        inputs.log(tr("The pilot's label is the change from {first} to {last}.", first=first, last=last))
        features = replace(features, table=with_change_labels(features.table, first, last))
    labels = label_columns(inputs, "PILOT", features)
    return SampleRequest(features.table, Places(features.points), labels, accept=inputs.items("ACCEPT"))
