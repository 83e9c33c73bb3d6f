"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Mapping

from ...legend import Legend
from ...report.columns import Columns, estimate_columns, number_column
from ..assessment import Assessment
from ..result import MapAccuracy


def class_columns(result: MapAccuracy, counted: str) -> Columns:
    """`counted` says what the cells of the matrix hold: units, pixels, or an amount in the user's unit."""
    return class_rows(result.assessment, result.legend, result.mapped_ha, counted)


def class_rows(
    assessment: Assessment, legend: Legend, mapped_ha: Mapping[str, float] | None, counted: str
) -> Columns:
    """Names are at most 10 characters, for Shapefiles."""
    keys = assessment.classes
    return {
        "class": (str, list(keys)),
        "name": (str, list(map(legend.name, keys))),
        f"ref_{counted}": number_column(assessment.reference_units.values()),
        "mapped_ha": number_column(map((mapped_ha or {}).get, keys)),
        **estimate_columns(assessment.area_ha or {}, keys, "area_ha", "se_ha", "lower_ha", "upper_ha"),
        "margin_ha": number_column(
            assessment.area_ha[key].margin if assessment.area_ha else None for key in keys
        ),
        **estimate_columns(assessment.area_proportion, keys, "share", "share_se", "share_low", "share_upp"),
        **estimate_columns(assessment.users_accuracy, keys, "users_acc", "ua_se", "ua_lower", "ua_upper"),
        **estimate_columns(assessment.producers_accuracy, keys, "prod_acc", "pa_se", "pa_lower", "pa_upper"),
        **estimate_columns(assessment.f1, keys, "f1", "f1_se", "f1_lower", "f1_upper"),
        **estimate_columns(assessment.iou, keys, "iou", "iou_se", "iou_lower", "iou_upper"),
    }


def matrix_columns(result: MapAccuracy, counted: str) -> Columns:
    """A row for each cell that is not empty, so that neither axis can be mistaken for the other."""
    assessment = result.assessment
    cells = assessment.counts.nonzero()
    mapped, reference = ([assessment.classes[index] for index in axis] for axis in cells)
    amounts: Columns = {counted: number_column(assessment.counts[cells].tolist())}
    if counted == "pixels":
        hectares = result.matrix_ha
        amounts["area_ha"] = number_column(
            [None] * len(mapped) if hectares is None else hectares[cells].tolist()
        )
    return {
        "map": (str, mapped),
        "map_name": (str, list(map(result.legend.name, mapped))),
        "reference": (str, reference),
        "ref_name": (str, list(map(result.legend.name, reference))),
        **amounts,
        "share": number_column(assessment.matrix[cells].tolist()),
        "share_se": number_column(assessment.matrix_se[cells].tolist()),
    }
