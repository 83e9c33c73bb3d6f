from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared
from ..bridge.parameters.probabilities import declare_probabilities

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs

# From unsure to sure, through the colours of the zones.
_RAMP = ("#140e36", "#51127c", "#b73779", "#fc8961", "#fdf0b8")


class MaxProbability(Algorithm):
    ID = "maxprobability"
    TITLE = tr("Maximum probability and confidence")
    HELP = (
        tr("Shows where a classifier is sure and where it is not, from its class probabilities."),
        tr(
            "It writes the highest probability of each pixel and, on request, its class, the second most "
            "probable class, the margin between the two, the entropy and three confidence zones. The first "
            "band wins a tie."
        ),
        tr(
            "Probabilities may run from 0 to 1, 100, 255 or 10000. A band named label, as in Dynamic World, "
            "is left out, and so are pixels that are 0 in every band."
        ),
        tr(
            "Confidence is not accuracy. Use the result in Build strata, and label a sample to learn how "
            "often the classifier is right."
        ),
    )
    EXAMPLE = "PROBABILITIES=probs.tif OUTPUT=confidence.tif OUTPUT_CLASS=map.tif OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        "TOTAL_PIXELS": tr("Pixels counted"),
        "AMBIGUOUS_SHARE": tr("Share of the area that is ambiguous"),
        "CONFIDENT_SHARE": tr("Share of the area that is confident"),
    }

    def declare(self) -> list[declare.Parameter]:
        mask = next(parameter for parameter in shared.map_options() if parameter.name() == "MASK")
        extras = (
            (
                "OUTPUT_CLASS",
                tr("Most probable class"),
                tr("The code of the class with the highest probability."),
            ),
            (
                "OUTPUT_SECOND",
                tr("Second most probable class"),
                tr("The code of the class that comes second."),
            ),
            (
                "OUTPUT_MARGIN",
                tr("Margin"),
                tr("The highest probability minus the second highest, from 0 to 1."),
            ),
            (
                "OUTPUT_ENTROPY",
                tr("Entropy"),
                tr("0 where one class is certain, and 1 where all are equally probable."),
            ),
            (
                "OUTPUT_ZONES",
                tr("Confidence zones"),
                tr("1 is ambiguous, 2 is in between and 3 is confident."),
            ),
        )
        return [
            *declare_probabilities(),
            declare.number(
                "LOW",
                tr("Ambiguous below"),
                tr("A pixel whose highest probability is below this is ambiguous."),
                0.5,
            ),
            declare.number(
                "HIGH",
                tr("Confident above"),
                tr("A pixel whose highest probability is above this is confident."),
                0.8,
            ),
            *declare.advanced(
                mask,
                shared.legend(
                    tr(
                        "A table with the columns code and name, and optionally color. Without it, classes "
                        "take the names of the bands."
                    ),
                ),
                shared.encoding(),
            ),
            declare.raster_output(
                "OUTPUT",
                tr("Maximum probability"),
                tr("The highest probability of each pixel, from 0 to 1."),
                optional=False,
            ),
            *(declare.raster_output(*extra, on=False) for extra in extras),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.probability.layers import rasters as layers
        from ...core.probability.layers.job import ConfidenceRequest, max_probability
        from ...core.probability.layers.report import (
            max_probability_html,
            max_probability_json,
            scale_sentence,
        )
        from ...core.probability.layers.result import zone_legend
        from ..bridge.writing.raster_outputs import continuous, paletted
        from .inputs import read_probabilities

        names = {
            layers.MAXIMUM: "OUTPUT",
            layers.CLASS: "OUTPUT_CLASS",
            layers.SECOND: "OUTPUT_SECOND",
            layers.MARGIN: "OUTPUT_MARGIN",
            layers.ENTROPY: "OUTPUT_ENTROPY",
            layers.ZONE: "OUTPUT_ZONES",
        }
        with ExitStack() as opened:
            paths = {layer: opened.enter_context(outputs.raster(name)) for layer, name in names.items()}
            request = ConfidenceRequest(
                read_probabilities(inputs),
                {layer: path for layer, path in paths.items() if path is not None},
                inputs.number("LOW"),
                inputs.number("HIGH"),
                inputs.legend_table(),
                detailed=not outputs.destinations.keys().isdisjoint(("OUTPUT_HTML", "OUTPUT_JSON")),
            )
            summary = max_probability(request, inputs.progress, inputs.language)
        for note in (scale_sentence(summary), *summary.notes):
            inputs.log(note)
        inputs.warn(summary.warnings)
        styles = {
            layers.MAXIMUM: continuous(0, 1, _RAMP),
            layers.CLASS: paletted(summary.legend),
            layers.SECOND: paletted(summary.legend),
            layers.MARGIN: continuous(0, 1, _RAMP),
            layers.ENTROPY: continuous(0, 1, _RAMP[::-1]),
            layers.ZONE: paletted(zone_legend(summary.low, summary.high, inputs.language)),
        }
        for layer, name in names.items():
            outputs.style_raster(name, styles[layer])
        outputs.report(summary, max_probability_html, max_probability_json)
        ambiguous, _, confident = summary.zones.shares.tolist()
        return {
            "TOTAL_PIXELS": summary.total_pixels,
            "AMBIGUOUS_SHARE": ambiguous,
            "CONFIDENT_SHARE": confident,
        }
