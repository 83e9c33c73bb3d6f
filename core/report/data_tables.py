"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..legend import is_code
from ..results.class_areas import ClassAreas
from ..results.estimation import Estimation
from ..stats.figures import Figure

Columns = dict[str, tuple[type, list[Any]]]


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
    """Names are at most 10 characters, for Shapefiles."""
    assessment = estimation.assessment
    keys = assessment.classes
    return {
        **_class_names(estimation, "class"),
        "map_units": _numbers(assessment.counts.sum(axis=1).tolist()),
        "ref_units": _numbers(assessment.counts.sum(axis=0).tolist()),
        "mapped_ha": _numbers(map((estimation.mapped_ha or {}).get, keys)),
        **_figures(assessment.area_ha or {}, keys, "area_ha", "se_ha", "lower_ha", "upper_ha"),
        "margin_ha": _numbers(assessment.area_ha[key].margin if assessment.area_ha else None for key in keys),
        **_figures(assessment.area_proportion, keys, "share", "share_se", "share_low", "share_upp"),
        **_figures(assessment.users_accuracy, keys, "users_acc", "ua_se", "ua_lower", "ua_upper"),
        **_figures(assessment.producers_accuracy, keys, "prod_acc", "pa_se", "pa_lower", "pa_upper"),
        **_figures(assessment.f1, keys, "f1", "f1_se", "f1_lower", "f1_upper"),
        **_figures(assessment.iou, keys, "iou", "iou_se", "iou_lower", "iou_upper"),
    }


def matrix_columns(estimation: Estimation) -> Columns:
    """A row for each cell that holds a unit, so that neither axis can be mistaken for the other."""
    assessment = estimation.assessment
    cells = assessment.counts.nonzero()
    mapped, reference = ([assessment.classes[index] for index in axis] for axis in cells)
    return {
        "map": (str, mapped),
        "map_name": (str, list(map(estimation.legend.name, mapped))),
        "reference": (str, reference),
        "ref_name": (str, list(map(estimation.legend.name, reference))),
        "units": _numbers(assessment.counts[cells].tolist()),
        "share": _numbers(assessment.matrix[cells].tolist()),
        "share_se": _numbers(assessment.matrix_se[cells].tolist()),
    }


def _class_names(estimation: Estimation, header: str) -> Columns:
    keys = estimation.assessment.classes
    return {header: (str, list(keys)), "name": (str, list(map(estimation.legend.name, keys)))}


def _figures(figures: Mapping[str, Figure], keys: tuple[str, ...], *headers: str) -> Columns:
    return {
        header: _numbers(getattr(figures.get(key), part, None) for key in keys)
        for header, part in zip(headers, ("estimate", "se", "lower", "upper"))
    }


def _numbers(values: Iterable[float | None]) -> tuple[type, list[Any]]:
    return float, [value if value == value else None for value in values]
