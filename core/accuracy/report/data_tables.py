"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...legend import Legend
from ...report.columns import Columns, estimate_columns, number_column
from ..assessment import Assessment
from ..estimate.result import Estimation
from ..estimate.subregion_result import Subregion
from ..estimate.unit_outcomes import LEFT_OUT, RIGHT, WRONG, UnitOutcomes

_MOST_AREA_COLUMNS = 100


def class_columns(estimation: Estimation) -> Columns:
    columns = _class_rows(estimation.assessment, estimation.legend, estimation.mapped_ha)
    names = {"ref_units": "ref_" + _counted(estimation)}
    return {names.get(header, header): column for header, column in columns.items()}


def _counted(estimation: Estimation) -> str:
    """What the cells of the matrix hold. An amount is in whatever unit the user's matrix was."""
    if estimation.comparison:
        return "pixels"
    return "units" if estimation.has_sampling_errors else "amount"


def _class_rows(assessment: Assessment, legend: Legend, mapped_ha: Mapping[str, float] | None) -> Columns:
    """Names are at most 10 characters, for Shapefiles."""
    keys = assessment.classes
    return {
        "class": (str, list(keys)),
        "name": (str, list(map(legend.name, keys))),
        "ref_units": number_column(assessment.reference_units.values()),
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


def subregion_columns(estimation: Estimation) -> Columns:
    columns: Columns = {"subregion": (str, [])}
    for region in estimation.subregions:
        if region.assessment is not None:
            columns["subregion"][1].extend([region.name] * len(region.assessment.classes))
            for header, (kind, values) in _class_rows(region.assessment, estimation.legend, None).items():
                columns.setdefault(header, (kind, []))[1].extend(values)
    del columns["mapped_ha"]
    return columns


def region_columns(regions: Sequence[Subregion], legend: Legend) -> Columns:
    """A class's area is in `ha_` and its code, or its position if it has no code."""
    names = tuple(region.name for region in regions)
    assessed = {region.name: region.assessment for region in regions if region.assessment}
    accuracy = {name: assessment.overall_accuracy for name, assessment in assessed.items()}
    columns: Columns = {
        "subregion": (str, list(names)),
        "units": (int, [region.units for region in regions]),
        **estimate_columns(accuracy, names, "accuracy", "acc_se", "acc_lower", "acc_upper"),
    }
    coded = all(key.isdigit() for key in legend.declared)
    for position, key in enumerate(legend.declared[:_MOST_AREA_COLUMNS], start=1):
        areas = {name: assessment.area_ha[key] for name, assessment in assessed.items() if assessment.area_ha}
        suffix = key if coded else position
        columns.update(estimate_columns(areas, names, f"ha_{suffix}", f"se_{suffix}"))
    return columns


def outcome_columns(outcomes: UnitOutcomes, legend: Legend) -> Columns:
    keys = np.array([*legend.declared, None], object)
    names = np.array([*map(legend.name, legend.declared), None], object)
    result = np.where(outcomes.used, np.where(outcomes.wrong, WRONG, RIGHT), LEFT_OUT)
    columns: Columns = {
        "result": (str, result.tolist()),
        "map_class": (str, keys[outcomes.mapped].tolist()),
        "map_name": (str, names[outcomes.mapped].tolist()),
        "ref_class": (str, keys[outcomes.reference].tolist()),
        "ref_name": (str, names[outcomes.reference].tolist()),
        "left_out": (str, [reason or None for reason in outcomes.reason]),
    }
    if outcomes.near_training is not None:
        columns["training"] = (int, outcomes.near_training.astype(int).tolist())
    return columns


def matrix_columns(estimation: Estimation) -> Columns:
    """A row for each cell that is not empty, so that neither axis can be mistaken for the other."""
    assessment = estimation.assessment
    cells = assessment.counts.nonzero()
    mapped, reference = ([assessment.classes[index] for index in axis] for axis in cells)
    amounts: Columns = {_counted(estimation): number_column(assessment.counts[cells].tolist())}
    if estimation.comparison:
        hectares = estimation.matrix_ha
        amounts["area_ha"] = number_column(
            [None] * len(mapped) if hectares is None else hectares[cells].tolist()
        )
    return {
        "map": (str, mapped),
        "map_name": (str, list(map(estimation.legend.name, mapped))),
        "reference": (str, reference),
        "ref_name": (str, list(map(estimation.legend.name, reference))),
        **amounts,
        "share": number_column(assessment.matrix[cells].tolist()),
        "share_se": number_column(assessment.matrix_se[cells].tolist()),
    }
