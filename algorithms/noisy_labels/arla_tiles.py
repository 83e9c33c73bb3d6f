from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import QgsProcessingParameterFile

from ...core.limits import MAX_REPLICATES
from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge.parameters import declare, shared
from . import parameters as arla

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.writing.outputs import Outputs


class ArlaTiles(Algorithm):
    ID = "arlatiles"
    TITLE = tr("Score tiles against noisy labels (ARLA)")
    HELP = (
        tr("Scores a folder of predicted tiles against a folder of noisy labels, at a range of resolutions."),
        tr(
            "Each tile is a patch, georeferenced or plain PNG or TIFF. Files pair by name, apart from "
            "endings such as _pred and _LabelHand. Those that do not pair or cannot be read are listed."
        ),
        tr(
            "It gives pooled scores and means of tiles, scores by event, bootstrap intervals and the worst "
            "tiles. Report the whole sweep, and do not pick the best setting."
        ),
    )
    EXAMPLE = "PREDICTIONS=predicted LABELS=labels LABEL_IGNORE=-1 OUTPUT=scores.csv OUTPUT_HTML=report.html"
    NUMBERS: ClassVar[dict[str, Message]] = {
        **arla.NUMBERS,
        "TILES": tr("Tiles scored"),
        "SKIPPED": tr("Files not scored"),
    }

    def declare(self) -> list[declare.Parameter]:
        return [
            _folder(
                "PREDICTIONS",
                tr("Folder of predictions"),
                tr("One raster per tile. Subfolders and sidecar files are skipped."),
            ),
            _folder(
                "LABELS",
                tr("Folder of labels"),
                tr("It may be the same folder, if the endings of the names tell the two apart."),
            ),
            *arla.main_options(),
            *declare.advanced(
                arla.sensitivity(),
                _folder(
                    "SECOND_PREDICTIONS",
                    tr("Folder of a second model's predictions"),
                    tr(
                        "Both models are scored on the same tiles and pixels, and compared. Their values "
                        "must mean the same."
                    ),
                    optional=True,
                ),
                _folder(
                    "CLOUD_MASKS",
                    tr("Folder of cloud masks"),
                    tr("A mask for each tile. Where it is neither 0 nor nodata, the label is not valid."),
                    optional=True,
                ),
                *arla.more_options(),
                _band("BAND", tr("Band of the predictions")),
                _band("SECOND_BAND", tr("Band of the second model's predictions")),
                _band("LABEL_BAND", tr("Band of the labels")),
                _band("CLOUD_BAND", tr("Band of the cloud masks")),
                declare.text(
                    "PREDICTION_SUFFIX",
                    tr("Ending of the predictions' names"),
                    tr(
                        "Such as _unet, before the extension. Only files that have it are used. The usual "
                        "endings need not be given."
                    ),
                ),
                declare.text(
                    "LABEL_SUFFIX",
                    tr("Ending of the labels' names"),
                    tr("The same for the labels, such as _QC."),
                ),
                declare.text(
                    "SECOND_SUFFIX",
                    tr("Ending of the second model's names"),
                    tr("The same for the second model. With it, both models can be in one folder."),
                ),
                declare.text(
                    "EVENT_PATTERN",
                    tr("Event in a tile's name"),
                    tr(
                        "A regular expression whose first group is the event, such as ^(EMSR[0-9]+). By "
                        "default, the text before the first underscore, if that forms groups."
                    ),
                ),
                declare.choice(
                    "BOOTSTRAP_UNIT",
                    tr("What the bootstrap resamples"),
                    tr(
                        "Resampling tiles gives intervals for these events only. Resampling events gives "
                        "wider intervals that also apply to new events, but it needs many events."
                    ),
                    ("tiles", "events"),
                ),
                declare.integer(
                    "BOOTSTRAP",
                    tr("Bootstrap replicates"),
                    tr("0 gives no intervals."),
                    1000,
                    most=MAX_REPLICATES,
                ),
                shared.confidence(),
                shared.seed(),
                arla.legend(),
                shared.accept(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT",
                tr("Scores"),
                tr(
                    "One row per setting: pooled scores with their limits, means of tiles (_tmean) and tiles "
                    "with an undefined score (_undef)."
                ),
            ),
            declare.sink(
                "OUTPUT_TILES",
                tr("Scores by tile"),
                tr(
                    "One row per tile: its pixel scores, and those at SHOW_SIZE and SHOW_SENSITIVITY (arla_)."
                ),
            ),
            shared.report(),
        ]

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.noisy_labels.report_data import pooled_columns, tile_columns, tiles_json
        from ...core.noisy_labels.tiles.files import CLOUD, LABEL, PREDICTION, SECOND
        from ...core.noisy_labels.tiles.job import BootstrapRequest, score_tiles
        from ...core.noisy_labels.tiles.pairing import Folder
        from ...core.noisy_labels.tiles.report import tiles_html

        def folder(name: str, suffix: str, band: str, ignore: str) -> Folder:
            return Folder(
                Path(inputs.text(name)), inputs.text(suffix), inputs.band(band), inputs.numbers(ignore)
            )

        request = arla.read_request(inputs)
        folders = {
            PREDICTION: folder("PREDICTIONS", "PREDICTION_SUFFIX", "BAND", "IGNORE"),
            LABEL: folder("LABELS", "LABEL_SUFFIX", "LABEL_BAND", "LABEL_IGNORE"),
        }
        if inputs.given("SECOND_PREDICTIONS"):
            folders[SECOND] = folder("SECOND_PREDICTIONS", "SECOND_SUFFIX", "SECOND_BAND", "IGNORE")
        if inputs.given("CLOUD_MASKS"):
            folders[CLOUD] = Folder(Path(inputs.text("CLOUD_MASKS")), band=inputs.band("CLOUD_BAND"))
        resample = BootstrapRequest(
            inputs.text("EVENT_PATTERN"),
            inputs.choice("BOOTSTRAP_UNIT"),
            inputs.number("CONFIDENCE") / 100,
            inputs.integer("BOOTSTRAP"),
            inputs.seed(),
        )
        legend = arla.read_legend(inputs)
        with_pictures = "OUTPUT_HTML" in outputs.destinations
        result = score_tiles(
            folders, request, resample, legend, inputs.progress, inputs.language, with_pictures
        )
        inputs.warn([*result.pooled.checked.warnings, *result.pooled.warnings])
        outputs.table("OUTPUT", pooled_columns, result)
        outputs.table("OUTPUT_TILES", tile_columns, result)
        outputs.report(result, tiles_html, tiles_json)
        return {**arla.headline(result.pooled), "TILES": len(result.names), "SKIPPED": len(result.skipped)}


def _band(name: str, label: Message) -> declare.Parameter:
    return declare.integer(name, label, tr("Needed only if the tiles have several bands."), least=1)


def _folder(name: str, label: Message, hint: Message, optional: bool = False) -> declare.Parameter:
    behavior = QgsProcessingParameterFile.Behavior.Folder
    return declare.described(
        QgsProcessingParameterFile, name, label, hint, behavior=behavior, optional=optional
    )
