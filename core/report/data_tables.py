"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from ..legend import Legend, is_code
from ..results.class_areas import ClassAreas
from ..results.estimation import Estimation
from ..results.subregions import Subregion
from ..results.unit_outcomes import LEFT_OUT, RIGHT, WRONG, UnitOutcomes
from ..stats.assessment import Assessment
from ..stats.figures import Figure

Columns = dict[str, tuple[type, list[Any]]]
_MOST_AREA_COLUMNS = 100


def strata_columns(areas: ClassAreas) -> Columns:
    keys = areas.classes
    return {
        "stratum": (int, list(map(int, keys))) if all(map(is_code, keys)) else (str, list(keys)),
        "name": (str, list(map(areas.legend.name, keys))),
        "pixels": (int, list(areas.pixels.values())),
        "area_ha": _numbers(map((areas.area_ha or {}).get, keys)),
        "share": _numbers(areas.shares.values()),
    }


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
        "ref_units": _numbers(assessment.reference_units.values()),
        "mapped_ha": _numbers(map((mapped_ha or {}).get, keys)),
        **_figures(assessment.area_ha or {}, keys, "area_ha", "se_ha", "lower_ha", "upper_ha"),
        "margin_ha": _numbers(assessment.area_ha[key].margin if assessment.area_ha else None for key in keys),
        **_figures(assessment.area_proportion, keys, "share", "share_se", "share_low", "share_upp"),
        **_figures(assessment.users_accuracy, keys, "users_acc", "ua_se", "ua_lower", "ua_upper"),
        **_figures(assessment.producers_accuracy, keys, "prod_acc", "pa_se", "pa_lower", "pa_upper"),
        **_figures(assessment.f1, keys, "f1", "f1_se", "f1_lower", "f1_upper"),
        **_figures(assessment.iou, keys, "iou", "iou_se", "iou_lower", "iou_upper"),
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
        **_figures(accuracy, names, "accuracy", "acc_se", "acc_lower", "acc_upper"),
    }
    coded = all(key.isdigit() for key in legend.declared)
    for position, key in enumerate(legend.declared[:_MOST_AREA_COLUMNS], start=1):
        areas = {name: assessment.area_ha[key] for name, assessment in assessed.items() if assessment.area_ha}
        suffix = key if coded else position
        columns.update(_figures(areas, names, f"ha_{suffix}", f"se_{suffix}"))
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
    amounts: Columns = {_counted(estimation): _numbers(assessment.counts[cells].tolist())}
    if estimation.comparison:
        hectares = estimation.matrix_ha
        amounts["area_ha"] = _numbers([None] * len(mapped) if hectares is None else hectares[cells].tolist())
    return {
        "map": (str, mapped),
        "map_name": (str, list(map(estimation.legend.name, mapped))),
        "reference": (str, reference),
        "ref_name": (str, list(map(estimation.legend.name, reference))),
        **amounts,
        "share": _numbers(assessment.matrix[cells].tolist()),
        "share_se": _numbers(assessment.matrix_se[cells].tolist()),
    }


def _figures(figures: Mapping[str, Figure], keys: tuple[str, ...], *headers: str) -> Columns:
    return {
        header: _numbers(getattr(figures.get(key), part, None) for key in keys)
        for header, part in zip(headers, ("estimate", "se", "lower", "upper"))
    }


def _numbers(values: Iterable[float | None]) -> tuple[type, list[Any]]:
    return float, [value if value == value else None for value in values]
