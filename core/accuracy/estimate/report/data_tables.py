"""An estimation's subregions and units as the columns of output tables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....legend import Legend
from ....report.columns import Columns, estimate_columns
from ...report.data_tables import class_rows
from ..result import Estimation, Subregion
from ..unit_outcomes import LEFT_OUT, RIGHT, WRONG, UnitOutcomes

_MOST_AREA_COLUMNS = 100


def subregion_columns(estimation: Estimation) -> Columns:
    columns: Columns = {"subregion": (str, [])}
    for region in estimation.subregions:
        if region.assessment is not None:
            columns["subregion"][1].extend([region.name] * len(region.assessment.classes))
            for header, (kind, values) in class_rows(
                region.assessment, estimation.legend, region.mapped_ha, "units"
            ).items():
                columns.setdefault(header, (kind, []))[1].extend(values)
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
