"""The parameters and headline numbers that ARLA has for one scene and for tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterNumber

from ...core.errors import InputError
from ...core.messages import tr
from ...core.tables.typed_numbers import typed_number
from ..bridge import compat
from ..bridge.parameters import declare, shared
from ..bridge.parameters.declare import Parameter

if TYPE_CHECKING:
    from ...core.legend import Legend
    from ...core.noisy_labels.request import ArlaRequest
    from ...core.noisy_labels.result import ArlaResult
    from ..bridge.reading.inputs import Inputs

NUMBERS = {
    "PRECISION": tr("Precision, pixel by pixel"),
    "RECALL": tr("Recall, pixel by pixel"),
    "F1": tr("F1, pixel by pixel"),
    "ARLA_F1_LOWEST": tr("Lowest F1 of the sweep"),
    "ARLA_F1_HIGHEST": tr("Highest F1 of the sweep"),
    "NO_PREDICTION": tr("Labelled pixels with no prediction"),
}


def main_options() -> list[Parameter]:
    return [
        declare.choice(
            "MODE",
            tr("Classes"),
            tr(
                "Binary scores one positive class, such as water. Multiclass compares class codes, which "
                "must mean the same on both sides."
            ),
            ("binary", "multiclass"),
        ),
        declare.text(
            "POSITIVE",
            tr("Positive value of the prediction"),
            tr("In binary mode: one value or several, such as 1 or 2,3. It is not used with a threshold."),
            "1",
        ),
        declare.text(
            "LABEL_POSITIVE",
            tr("Positive value of the label"),
            tr("In binary mode: one value or several. It is often 255 in PNG masks."),
            "1",
        ),
        declare.described(
            QgsProcessingParameterNumber,
            "THRESHOLD",
            tr("Threshold for a continuous prediction"),
            tr(
                "A pixel is positive from this value up, such as 0.5 for probabilities. THRESHOLD_DIRECTION "
                "can reverse that. A band's scale and offset are applied first, as in QGIS."
            ),
            type=compat.DOUBLE,
            optional=True,
        ),
    ]


def sensitivity() -> Parameter:
    return declare.text(
        "SENSITIVITY",
        tr("Sensitivities (%)"),
        tr(
            "A subpatch is positive when at least this share of its valid pixels is. Always in per cent, so "
            "0.5 is half of one per cent. By default 5,10,25,50,75."
        ),
    )


def more_options() -> list[Parameter]:
    return [
        declare.text(
            "LABEL_IGNORE",
            tr("Label values to leave out"),
            tr("Values that mean cloud or no data without being declared as nodata, such as -1."),
        ),
        declare.text(
            "SUBPATCHES",
            tr("Subpatches per side"),
            tr(
                "Into how many parts each side of a patch is cut, such as 2,4,8. It is a count and not a "
                "size: more is finer. For tiles and patches the default is 2,4,8,16,32,64."
            ),
        ),
        declare.integer(
            "PATCH_PIXELS",
            tr("Side of a patch (pixels)"),
            tr(
                "For SUBPATCHES: the size of the model's patches, such as 512. By default each raster is "
                "one patch."
            ),
            least=1,
        ),
        declare.text(
            "BLOCK_PIXELS",
            tr("Block sizes (pixels)"),
            tr(
                "In place of SUBPATCHES: the sides of square blocks. For one scene the default is "
                "4,8,16,32,64,128."
            ),
        ),
        declare.choice(
            "THRESHOLD_DIRECTION",
            tr("Side of the threshold that is positive"),
            tr("Choose below where low values are positive, as for water in radar backscatter."),
            ("at_least", "above", "below", "at_most"),
        ),
        declare.text(
            "IGNORE",
            tr("Prediction values to leave out"),
            tr(
                "Values besides nodata that mean no prediction. Labelled pixels that have one are counted "
                "and shown."
            ),
        ),
        declare.text(
            "NEGATIVE",
            tr("Negative values of the prediction"),
            tr(
                "In binary mode, if there are several: all of them. A value that is not listed anywhere is "
                "then an error."
            ),
        ),
        declare.text(
            "LABEL_NEGATIVE",
            tr("Negative values of the label"),
            tr(
                "In binary mode, if there are several: all of them. This keeps a cloud code from passing as "
                "negative."
            ),
        ),
        declare.text(
            "CLOUD_VALUES",
            tr("Values of the cloud mask that hide the label"),
            tr("Such as 3,8,9,10 for Sentinel-2's scene classes. By default, all but 0 and nodata."),
        ),
        declare.text(
            "PRIORITY",
            tr("Priority classes"),
            tr(
                "In multiclass mode: codes that take a subpatch, in this order, once they reach the "
                "sensitivity. Write 3:10 to give class 3 its own threshold of 10%."
            ),
        ),
        declare.number(
            "BUFFER_PIXELS",
            tr("Buffer baseline (pixels)"),
            tr(
                "Leaves out pixels within this distance of another class of the label. By default 2, but "
                "inputs above 4 million pixels get it only if it is set."
            ),
        ),
        declare.number(
            "SOFT_SIGMA",
            tr("Soft-label baseline: sigma (pixels)"),
            tr(
                "Blurs the label with a Gaussian of this sigma. By default 2, but inputs above 4 million "
                "pixels get it only if it is set, as it is slow."
            ),
        ),
        declare.integer(
            "SHOW_SIZE",
            tr("Size to show in detail"),
            tr(
                "The number of subpatches, or the block size, for pictures, rasters and tables of one "
                "setting. It is added to the sizes that are scored. By default the middle one."
            ),
            least=1,
        ),
        declare.number(
            "SHOW_SENSITIVITY",
            tr("Sensitivity to show in detail (%)"),
            tr("Goes with SHOW_SIZE. By default the middle one."),
        ),
    ]


def legend() -> Parameter:
    return shared.legend(
        tr("In multiclass mode: a table with the columns code and name, and optionally color.")
    )


def read_legend(inputs: Inputs) -> Legend:
    found = inputs.legend_table()
    if any(group != key for key, group in found.groups.items()):
        raise InputError(
            "legend_groups_refused",
            "ARLA does not merge classes. Remove the legend's group column, or recode the rasters first.",
        )
    return found


def read_request(inputs: Inputs) -> ArlaRequest:
    from ...core.noisy_labels.pair import Coding
    from ...core.noisy_labels.request import ArlaRequest
    from ...core.noisy_labels.values import Cutoff

    def number(name: str) -> float | None:
        return inputs.number(name) if inputs.value(name) not in (None, "") else None

    def whole(name: str) -> tuple[int, ...]:
        values = inputs.numbers(name)
        if any(value % 1 for value in values):
            raise InputError(
                "not_whole_numbers",
                "{name} is '{text}'. Give whole numbers.",
                name=name,
                text=inputs.text(name),
            )
        return tuple(map(int, values))

    threshold = number("THRESHOLD")
    request = ArlaRequest(
        Coding(
            binary=inputs.choice("MODE") == "binary",
            positive=whole("POSITIVE") or (1,),
            label_positive=whole("LABEL_POSITIVE") or (1,),
            cutoff=None if threshold is None else Cutoff(threshold, inputs.choice("THRESHOLD_DIRECTION")),
            cloud_values=whole("CLOUD_VALUES"),
        ),
        negative=whole("NEGATIVE"),
        label_negative=whole("LABEL_NEGATIVE"),
        subpatches=whole("SUBPATCHES"),
        patch_pixels=inputs.integer("PATCH_PIXELS") if inputs.given("PATCH_PIXELS") else None,
        block_pixels=whole("BLOCK_PIXELS"),
        sensitivities=inputs.numbers("SENSITIVITY"),
        priority=tuple(map(_priority, inputs.items("PRIORITY"))),
        shown_size=inputs.integer("SHOW_SIZE") if inputs.given("SHOW_SIZE") else None,
        shown_sensitivity=number("SHOW_SENSITIVITY"),
        buffer_pixels=number("BUFFER_PIXELS"),
        soft_sigma=number("SOFT_SIGMA"),
        accept=inputs.items("ACCEPT"),
    )
    request.check()
    return request


def headline(result: ArlaResult) -> dict[str, float | None]:
    from ...core.noisy_labels.result import F1
    from ...core.report.json_values import plain

    scores = map(plain, (*result.scores[0, :3], *result.ranges[:, F1]))
    return dict(zip(NUMBERS, (*scores, result.coverage.no_prediction)))


def _priority(item: str) -> tuple[int, float | None]:
    text, colon, own = item.partition(":")
    code, threshold = typed_number(text), typed_number(own.rstrip("% "))
    if code is None or code % 1 or (colon and threshold is None):
        raise InputError(
            "bad_priority", "PRIORITY holds '{item}'. Give class codes, such as 3,2 or 3:10,2:25.", item=item
        )
    return int(code), threshold
