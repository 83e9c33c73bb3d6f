from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.limits import MAX_BINS
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.language import say
from ..bridge.parameters import declare, shared
from ..bridge.parameters import labelled_sample as design_parameters
from ..bridge.parameters.probabilities import declare_probabilities

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class Calibration(Algorithm):
    ID = "calibration"
    TITLE = tr("Check calibration")
    HELP = (
        tr(
            "Tests whether a classifier is right as often as its probabilities say, on a labelled sample "
            "weighted by its design."
        ),
        tr(
            "Gives a verdict in words, a reliability diagram, the expected calibration error, the Brier "
            "score, and the accuracy that is gained by masking uncertain pixels."
        ),
        tr(
            "A sample from MapAssay needs only the probabilities. For another, add the map or strata that "
            "it was drawn from. If the bands are not the classes 1, 2, 3 and so on, give their class codes."
        ),
    )
    EXAMPLE = "SAMPLE=sample.gpkg PROBABILITIES=probabilities.tif CLASSES=10,20,30 OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "GAP": tr("Mean confidence minus accuracy"),
        "ECE": tr("Expected calibration error"),
        "BRIER_SCORE": tr("Brier score"),
        "OVERALL_ACCURACY": tr("Overall accuracy"),
        "UNITS": tr("Units used"),
    }

    def declare(self) -> list[declare.Parameter]:
        sample, reference, design_map = design_parameters.sample()
        design_map.setHelp(
            say(
                tr(
                    "Names the classes and, if no other strata are known, gives the strata. The class that "
                    "is judged is always the most likely one."
                )
            )
        )
        return [
            sample,
            reference,
            *declare_probabilities(),
            design_map,
            design_parameters.design(),
            shared.legend(),
            *declare.advanced(
                declare.integer(
                    "BINS",
                    tr("Bins of confidence"),
                    tr("Of equal width, from 0 to 1. Fewer bins have narrower intervals."),
                    10,
                    least=2,
                    most=MAX_BINS,
                ),
                declare.number("LOW", tr("Ambiguous below"), tr("A probability from 0 to 1."), 0.5),
                declare.number("HIGH", tr("Confident above"), tr("A probability from 0 to 1."), 0.8),
                *shared.interval_options(),
                *design_parameters.table_design(),
                *design_parameters.design_options(),
            ),
            shared.report(),
            declare.sink(
                "OUTPUT",
                tr("Reliability by bin"),
                tr("One row per bin, with its share of the area, mean confidence, accuracy and their gap."),
            ),
            *shared.for_publishing(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.probability.calibration.job import CalibrationRequest, calibrate
        from ...core.probability.calibration.report import calibration_html, verdict_sentences
        from ...core.probability.calibration.report_data import bin_columns, calibration_json
        from ...core.probability.calibration.workbook import calibration_workbook
        from ..bridge.reading.labelled_sample import read_labelled_sample
        from .inputs import read_probabilities

        request = CalibrationRequest(
            probabilities=read_probabilities(inputs),
            sample=read_labelled_sample(inputs)[1],
            bins=inputs.integer("BINS"),
            low=inputs.number("LOW"),
            high=inputs.number("HIGH"),
            confidence=inputs.confidence(),
        )
        result = calibrate(request, inputs.progress)
        inputs.log(result.design.source)
        inputs.warn([*result.checked.warnings, *result.warnings])
        for sentence in verdict_sentences(result):
            inputs.log(sentence)
        outputs.table("OUTPUT", bin_columns, result)
        outputs.workbook(calibration_workbook, result)
        outputs.report(result, calibration_html, calibration_json)
        return {
            "GAP": result.overall.gap.estimate,
            "ECE": result.calibration_error.estimate,
            "BRIER_SCORE": result.brier_score.estimate,
            "OVERALL_ACCURACY": result.overall.accuracy.estimate,
            "UNITS": result.overall.units,
        }
