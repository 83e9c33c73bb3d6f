from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared
from . import parameters as arla

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class Arla(Algorithm):
    ID = "arla"
    TITLE = tr("Score against a noisy label (ARLA)")
    HELP = (
        tr(
            "Scores a prediction against a label that is noisy or partly hidden by cloud, at a range of "
            "resolutions."
        ),
        tr(
            "Adaptive Resolution Label Aggregation cuts both rasters into subpatches and gives each "
            "subpatch one class before scoring. Small flaws of the label fade, while large errors of the "
            "model stay. The pixel scores and two baselines stand beside it."
        ),
        tr(
            "Sizes and sensitivities describe the model under different conditions. Report the scores of all "
            "settings, and do not pick the best."
        ),
    )
    EXAMPLE = "PREDICTION=flood.tif LABEL=label.tif LABEL_IGNORE=-1 OUTPUT=scores.csv OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = arla.NUMBERS

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.raster(
                "PREDICTION",
                tr("Prediction"),
                tr("Class codes, or continuous values with a threshold. It is read on the label's grid."),
                optional=False,
            ),
            declare.raster(
                "LABEL", tr("Label"), tr("A raster of class codes. Its nodata is left out."), optional=False
            ),
            *arla.main_options(),
            *declare.advanced(
                declare.raster(
                    "CLOUD_MASK",
                    tr("Cloud mask"),
                    tr("Where it is neither 0 nor nodata, the label is not valid."),
                ),
                arla.sensitivity(),
                *arla.more_options(),
                shared.band("BAND", tr("Band of the prediction"), "PREDICTION"),
                shared.band("LABEL_BAND", tr("Band of the label"), "LABEL"),
                shared.band("CLOUD_BAND", tr("Band of the cloud mask"), "CLOUD_MASK"),
                arla.legend(),
                shared.accept(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT", tr("Scores"), tr("One row per setting, with the pixel scores and the baselines.")
            ),
            declare.raster_output(
                "OUTPUT_PREDICTION",
                tr("Aggregated prediction"),
                tr(
                    "The prediction at SHOW_SIZE and SHOW_SENSITIVITY. In binary mode 1 is positive and 0 "
                    "negative."
                ),
                on=False,
            ),
            declare.raster_output(
                "OUTPUT_LABEL", tr("Aggregated label"), tr("The label at the same setting."), on=False
            ),
            declare.raster_output(
                "OUTPUT_AGREEMENT",
                tr("Agreement"),
                tr(
                    "At the same setting: 1 negative in both, 2 predicted only, 3 labelled only, 4 positive "
                    "in both, 5 no prediction. With several classes, 1 agrees and 2 differs."
                ),
                on=False,
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.noisy_labels.report_data import arla_json, setting_columns
        from ...core.noisy_labels.scene.drawing import AGREEMENT, LABEL, PREDICTION
        from ...core.noisy_labels.scene.job import Sources, score_scene
        from ...core.noisy_labels.scene.report import arla_html
        from ..bridge.writing.raster_outputs import paletted

        request = arla.read_request(inputs)
        prediction = inputs.raster("PREDICTION", continuous=request.coding.cutoff is not None)
        sources = Sources(
            replace(prediction, ignore=inputs.numbers("IGNORE")),
            replace(inputs.raster("LABEL"), ignore=inputs.numbers("LABEL_IGNORE")),
            inputs.optional_raster("CLOUD_MASK"),
        )
        legend = arla.read_legend(inputs).over(inputs.style("LABEL")).over(inputs.style("PREDICTION"))
        rasters = {PREDICTION: "OUTPUT_PREDICTION", LABEL: "OUTPUT_LABEL", AGREEMENT: "OUTPUT_AGREEMENT"}
        with ExitStack() as stack:
            paths = {
                kind: path
                for kind, name in rasters.items()
                if (path := stack.enter_context(outputs.raster(name)))
            }
            result = score_scene(sources, request, legend, paths, inputs.progress, inputs.language)
        inputs.warn([*result.checked.warnings, *result.warnings])
        for kind, name in rasters.items():
            outputs.style_raster(
                name, paletted(result.agreement_legend if kind == AGREEMENT else result.legend)
            )
        outputs.table("OUTPUT", setting_columns, result)
        outputs.report(result, arla_html, arla_json)
        return arla.headline(result)
