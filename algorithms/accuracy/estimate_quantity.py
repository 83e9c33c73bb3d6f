from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared
from ..bridge.parameters import labelled_sample as design_parameters

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class EstimateQuantity(Algorithm):
    ID = "estimatequantity"
    TITLE = tr("Estimate a quantity")
    HELP = (
        tr(
            "For a map of numbers, such as tree cover, height or biomass. Estimates the map's errors and the "
            "true mean and total from a sample, with intervals."
        ),
        tr(
            "The map also makes the mean and the total more precise, so that fewer labels give the same "
            "margin."
        ),
    )
    EXAMPLE = "SAMPLE=sample.gpkg MAP=height.tif OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "MEAN": tr("Mean, with the help of the map if possible"),
        "MEAN_SE": tr("Standard error of that mean"),
        "RMSE": tr("RMSE of the map"),
        "UNITS": tr("Units used"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            design_parameters.sample()[0],
            declare.field(
                "REFERENCE_FIELD",
                tr("Reference value"),
                tr("The column with the true number. Units where it is empty are counted and left out."),
                "SAMPLE",
                "reference",
            ),
            declare.raster("MAP", tr("Map"), tr("The map to assess, in the unit of the reference values.")),
            design_parameters.design(),
            declare.field(
                "MAP_FIELD",
                tr("Mapped value (instead of a map)"),
                tr("The column with each unit's mapped value. A column called map is found automatically."),
                "SAMPLE",
            ),
            shared.strata_table(),
            *declare.advanced(
                declare.choice(
                    "SLOPES",
                    tr("Slopes of the regression"),
                    tr("One common slope is safe. A separate one for each stratum needs many units in each."),
                    ("common", "separate"),
                ),
                *design_parameters.second_map(),
                shared.title(),
                *shared.interval_options(),
                *design_parameters.design_options(),
            ),
            shared.report(),
            declare.sink(
                "OUTPUT", tr("Estimates"), tr("A row for each figure, with its standard error and limits.")
            ),
            *shared.for_publishing(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.accuracy.quantity.job import estimate_quantity
        from ...core.accuracy.quantity.report import answer, quantity_html
        from ...core.accuracy.quantity.report_data import figure_columns, quantity_json
        from ...core.accuracy.quantity.request import QuantityRequest
        from ...core.accuracy.workbook.books import quantity_workbook
        from ..bridge.reading.labelled_sample import read_labelled_sample, read_second_map

        sample = replace(read_labelled_sample(inputs)[1], second_map=read_second_map(inputs))
        found = estimate_quantity(
            QuantityRequest(sample, inputs.choice("SLOPES"), inputs.confidence()), inputs.progress
        )
        inputs.warn([*found.checked.warnings, *found.warnings])
        for message in (found.design.source, *answer(found)):
            inputs.log(message)
        outputs.table("OUTPUT", figure_columns, found)
        outputs.workbook(quantity_workbook, found)
        outputs.report(found, quantity_html, quantity_json)
        mean = found.best_mean
        return {
            "MEAN": mean and mean.estimate,
            "MEAN_SE": mean and mean.se,
            "RMSE": found.errors and found.errors.rmse.estimate,
            "UNITS": found.design.units,
        }
