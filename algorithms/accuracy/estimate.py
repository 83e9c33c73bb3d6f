from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.limits import MAX_REPLICATES
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared
from ..bridge.parameters import labelled_sample as design_parameters

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class Estimate(Algorithm):
    ID = "estimate"
    TITLE = tr("Estimate accuracy and area")
    HELP = (
        tr(
            "Estimates a map's accuracy and the true area of each class from a labelled sample, with "
            "intervals."
        ),
        tr(
            "A sample from MapAssay needs nothing more. For points from another tool, add the map and say "
            "how they were chosen. For a plain table, name its map class column and add a strata table."
        ),
        tr("Each unit is weighted by the area that it stands for, as Olofsson et al. (2014) recommend."),
    )
    EXAMPLE = "SAMPLE=sample.gpkg MAP=map.tif OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "OVERALL_ACCURACY": tr("Overall accuracy"),
        "OVERALL_ACCURACY_SE": tr("Standard error of the overall accuracy"),
        "DIFFERENCE": tr("Second map's overall accuracy minus the first's"),
        "UNITS": tr("Units used"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            *design_parameters.sample(),
            design_parameters.design(),
            *design_parameters.table_design(),
            *declare.advanced(
                shared.legend(),
                shared.key_classes(),
                shared.title(),
                shared.area_unit(),
                *shared.interval_options(),
                *design_parameters.design_options(),
                *design_parameters.fraction_options(),
                *_extra_analyses(),
            ),
            shared.report(),
            *shared.assessment_tables(),
            *_extra_outputs(),
            *shared.for_publishing(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.accuracy.estimate.job import estimate
        from ...core.accuracy.estimate.report.data_tables import subregion_columns
        from ...core.accuracy.estimate.request import EstimateRequest
        from ..bridge.reading.labelled_sample import read_labelled_sample, read_second_map, read_subregions
        from .outputs import errors_layer, regions_layer, write_estimation

        features, sample = read_labelled_sample(inputs)
        subregions = read_subregions(inputs)
        labels = replace(
            sample.labels,
            fraction_fields=inputs.items("FRACTION_FIELDS"),
            second_field=inputs.text("SECOND_REFERENCE_FIELD"),
            target_class=inputs.text("TARGET_CLASS"),
        )
        replicates = inputs.integer("BOOTSTRAP")
        request = EstimateRequest(
            replace(sample, labels=labels, second_map=read_second_map(inputs)),
            inputs.confidence(),
            subregions,
            training=inputs.shapes("TRAINING"),
            training_distance=inputs.number("TRAINING_DISTANCE"),
            bootstrap_replicates=replicates,
            seed=inputs.seed() if replicates else 0,
            key_classes=inputs.items("KEY_CLASSES"),
        )
        estimation = estimate(request, inputs.progress)
        if (outcomes := estimation.outcomes) is not None:
            outputs.layer("OUTPUT_ERRORS", lambda: errors_layer(outcomes, estimation.legend, features))
        if estimation.subregions:
            outputs.table("OUTPUT_DOMAINS", subregion_columns, estimation)
        if subregions.polygons is not None:
            shapes = subregions.polygons[1]
            outputs.layer("OUTPUT_REGIONS", lambda: regions_layer(estimation, shapes))
        difference = estimation.second_map and estimation.second_map.difference.estimate.estimate
        return {**write_estimation(estimation, inputs, outputs), "DIFFERENCE": difference}


def _extra_analyses() -> list[declare.Parameter]:
    return [
        *design_parameters.subregions(),
        *design_parameters.second_map(),
        declare.field(
            "SECOND_REFERENCE_FIELD",
            tr("Second label"),
            tr(
                "The column with a second choice of class, for accuracy by either label. A column called "
                "second_ref is found automatically."
            ),
            "SAMPLE",
        ),
        *shared.training(
            tr("The data that the map was trained on. Units in or near it are flagged and counted.")
        ),
        declare.integer(
            "BOOTSTRAP",
            tr("Bootstrap replicates"),
            tr(
                "A cross-check of the standard errors by resampling within strata. 1000 is usual; 0 turns "
                "it off."
            ),
            0,
            most=MAX_REPLICATES,
        ),
        shared.seed(),
    ]


def _extra_outputs() -> list[declare.Parameter]:
    return [
        declare.sink(
            "OUTPUT_ERRORS",
            tr("Right and wrong units"),
            tr(
                "The sample with each unit's mapped and reference class, styled so that you can visit each "
                "error."
            ),
            compat.POINTS,
        ),
        declare.sink(
            "OUTPUT_DOMAINS",
            tr("Figures by subregion"),
            tr("A row for each subregion and class. Made only if there are subregions."),
            on=False,
        ),
        declare.sink(
            "OUTPUT_REGIONS",
            tr("Subregions by accuracy"),
            tr("The subregion polygons with their accuracy and areas. Made only if polygons are given."),
            compat.POLYGONS,
            on=False,
        ),
    ]
