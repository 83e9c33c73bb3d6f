from __future__ import annotations

from math import isnan
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.messages import Message, tr
from ..base import Algorithm
from ..bridge import compat
from ..bridge.parameters import declare, shared

if TYPE_CHECKING:
    from ..bridge.reading.inputs import Inputs
    from ..bridge.reading.loaded_layers import Reader
    from ..bridge.writing.outputs import Outputs


class MergeLabels(Algorithm):
    ID = "mergelabels"
    TITLE = tr("Merge labels")
    HELP = (
        tr(
            "Joins interpreters' copies, tables and Collect Earth Online exports by id into one labelled "
            "sample, and reports their progress and agreement."
        ),
        tr(
            "Each file has one vote on a unit, and the label with most votes wins. “Cannot interpret” votes "
            "like a class. A tie stays unlabelled and goes to the conflicts, a form: save it as a "
            "GeoPackage, label it, and merge again with it as the adjudicated labels."
        ),
        tr("Give the sample too, and the result is ready for Estimate accuracy and area."),
    )
    EXAMPLE = (
        "SAMPLE=sample.gpkg LABELS=a.gpkg LABELS=b.csv OUTPUT=merged.gpkg OUTPUT_CONFLICTS=conflicts.gpkg"
    )
    NUMBERS: ClassVar[dict[str, Message]] = {
        "COMPARED": tr("Units read more than once"),
        "AGREED": tr("Units whose readings all agree"),
        "CONFLICTS": tr("Units left in conflict"),
        "ALPHA": tr("Krippendorff's alpha"),
    }
    HIDES_ADDRESSES = True

    def declare(self) -> list[declare.Parameter]:
        return [
            declare.source(
                "SAMPLE",
                tr("Sample"),
                tr(
                    "The sample that was handed out. The output keeps all its units and fields, and labels "
                    "already in it have a vote. Without it, the units are those of the label files."
                ),
            ),
            declare.layers(
                "LABELS",
                tr("Labels"),
                tr("Returned copies, CSV or Excel tables and Collect Earth Online exports, in any mix."),
                optional=False,
            ),
            declare.layers(
                "ADJUDICATED",
                tr("Adjudicated labels"),
                tr("Labels that override all votes, such as the labelled conflicts of earlier merges."),
            ),
            *declare.advanced(
                declare.number(
                    "TOLERANCE",
                    tr("Tolerance for numbers"),
                    tr(
                        "Numbers that differ by no more than this give their mean. Left empty, it is a fifth "
                        "of the range between the answers' quartiles. Set it to merge plain tables as "
                        "numbers."
                    ),
                ),
                declare.text(
                    "ID_FIELD",
                    tr("Id column"),
                    tr(
                        "The column that names the units. A file without it is joined by unit_id, or else "
                        "by plotid."
                    ),
                    "unit_id",
                ),
                declare.text(
                    "LABEL_FIELD",
                    tr("Label column"),
                    tr(
                        "By default, every question is merged. Otherwise give the one column or question to "
                        "merge, or several columns with commas between them, one for each interpreter."
                    ),
                    "reference",
                ),
                shared.legend(
                    tr(
                        "A table with the columns code and name, to match names to codes and to find "
                        "invalid labels. Not needed if one of the files is a reference form, which knows its "
                        "classes."
                    ),
                ),
                shared.class_map(tr("Gives the classes and their names, instead of a legend table.")),
                shared.map_band(),
                shared.encoding(),
            ),
            declare.sink(
                "OUTPUT",
                tr("Merged sample"),
                tr(
                    "One row per unit, with its label in the column reference. The column decision says "
                    "how the label was reached."
                ),
                compat.ANY_GEOMETRY,
            ),
            declare.sink(
                "OUTPUT_CONFLICTS",
                tr("Conflicts"),
                tr("The tied units as a form that shows the competing readings, and nothing of the map."),
                compat.POINTS,
            ),
            shared.report(),
        ]

    def layer_readers(self) -> tuple[Reader, ...]:
        from .label_files import form_questions, origin_of

        return form_questions, origin_of

    def run_job(self, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
        from ...core.reference.merge.job import merge_labels
        from ...core.reference.merge.report import merged_labels_html, merged_labels_json
        from ...core.reference.merge.request import MergeRequest
        from ...core.reference.merge.sources import USUAL_COLUMNS
        from ...core.sample.fields import REFERENCE, UNIT_ID
        from .form_imagery import with_imagery_of
        from .forms import conflicts_layer, merged_layer
        from .label_files import read_label_file, read_label_files, refuse_repeats

        id_field, label_field = inputs.text("ID_FIELD") or UNIT_ID, inputs.text("LABEL_FIELD") or REFERENCE
        expected = (id_field, label_field, *inputs.items("LABEL_FIELD"), *USUAL_COLUMNS)
        sample = read_label_file(inputs, "SAMPLE", expected) if inputs.given("SAMPLE") else None
        labels, rulings = (read_label_files(inputs, name, expected) for name in ("LABELS", "ADJUDICATED"))
        refuse_repeats([*labels, *rulings])
        request = MergeRequest(
            labels=[file.labels for file in labels],
            sample=sample.labels if sample else None,
            sample_is_in_labels=bool(sample and sample.origin in [file.origin for file in labels]),
            adjudicated=[file.labels for file in rulings],
            id_field=id_field,
            label_field=label_field,
            legend=inputs.legend_table().over(inputs.style("MAP")),
            map=inputs.optional_raster("MAP"),
            tolerance=inputs.number("TOLERANCE") if inputs.given("TOLERANCE") else None,
        )
        merge = merge_labels(request, inputs.progress)
        summary = merge.summary
        inputs.warn(summary.warnings)
        outputs.layer("OUTPUT", lambda: merged_layer(merge, sample.features if sample else None))
        # Imagery is kept by unit_id, which need not be the id of this merge.
        forms = [file.origin for file in (sample, *labels, *rulings) if file and id_field == UNIT_ID]
        outputs.layer(
            "OUTPUT_CONFLICTS", lambda: with_imagery_of(forms, conflicts_layer(merge), inputs, outputs)
        )
        outputs.report(summary, merged_labels_html, merged_labels_json)
        total, alpha = summary.total, summary.alpha
        return {
            "COMPARED": total.compared,
            "AGREED": total.agreed,
            "CONFLICTS": total.conflicts,
            "ALPHA": None if isnan(alpha) else alpha,
        }
