"""Every figure of a report at full precision, as plain Python values. Keys are never translated."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np

from ..legend import Legend
from ..messages import ENGLISH, Language, Message
from ..results.class_areas import AreaBasis, ClassAreas
from ..results.estimation import NONE, DesignSummary, Estimation
from ..results.map_comparison import MapComparison
from ..results.run import Run
from ..results.sample import Sample
from ..results.unit_outcomes import UnitOutcomes
from ..stats.assessment import Assessment
from ..stats.bootstrap import Bootstrap
from ..stats.comparison import Difference
from ..stats.figures import Figure
from ..stats.matrix_measures import kappa_wording
from .markup import writable
from .selection import largest_positions

FORMAT = 1
_MOST_GAINS = 10
Json = dict[str, Any]
_NEED_A_MAP = ("counts", "count_shares", "matrix", "matrix_se", "disagreement", "confusions", "raw_accuracy")


def estimation_json(estimation: Estimation, run: Run, language: Language = ENGLISH) -> Json:
    assessment, confidence = estimation.assessment, estimation.confidence
    areas = {
        "total_ha": _number(estimation.total_ha),
        "mapped_share": _numbers(estimation.mapped_share),
        "mapped_ha": _numbers(estimation.mapped_ha),
        "relative_bias": _numbers(estimation.relative_bias),
        "misstated_classes": list(estimation.misstated_classes),
    }
    if estimation.design.kind == NONE:
        areas = dict.fromkeys(areas)
    return {
        **_preamble(estimation.warnings, language),
        "subject": estimation.subject,
        "confidence": {"level": float(confidence.level), "z": confidence.z, "interval": confidence.interval},
        **_legend(estimation.legend, assessment.classes),
        "has_map": bool(estimation.has_map),
        "has_sampling_errors": bool(estimation.has_sampling_errors),
        **_supported_figures(assessment, estimation, language),
        **areas,
        "uncertainty": _uncertainty(estimation),
        "typical_errors": _typical_errors(assessment, estimation.outcomes) if estimation.outcomes else None,
        **_asked_for(estimation, language),
        "absent_classes": list(estimation.absent_classes),
        "excluded": _counts(estimation.excluded),
        "design": _design(estimation.design, language),
        "run": run_json(run),
    }


def class_areas_json(areas: ClassAreas, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **_preamble(areas.warnings, language),
        "subject": areas.map_name,
        "classes": list(areas.classes),
        **_legend(areas.legend, areas.classes),
        "pixels": _counts(areas.pixels),
        "area_ha": _numbers(areas.area_ha),
        "share": _numbers(areas.shares),
        "total_pixels": int(areas.total_pixels),
        "total_ha": _number(areas.total_ha),
        "area_basis": _basis(areas.basis),
        "excluded": _counts(areas.excluded),
        "run": run_json(run),
    }


def sample_json(sample: Sample, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **class_areas_json(sample.strata, run, language),
        **_preamble(sample.warnings, language),
        "design": sample.design,
        "seed": sample.seed,
        "size": sample.size,
        "units": sample.units,
        "new_units": sample.new_units,
        "uncovered": sample.uncovered and asdict(sample.uncovered),
    }


def assessment_json(assessment: Assessment, language: Language = ENGLISH) -> Json:
    """The part that a subregion or a second map has too. Matrix rows are the map, columns the reference."""
    overall = {"overall_accuracy": assessment.overall_accuracy, "kappa": assessment.kappa}
    by_class = {
        "users_accuracy": assessment.users_accuracy,
        "producers_accuracy": assessment.producers_accuracy,
        "f1": assessment.f1,
        "iou": assessment.iou,
        "area_proportion": assessment.area_proportion,
        "area_ha": assessment.area_ha,
    }
    methods = {name: figure.method for name, figure in overall.items()}
    methods.update(
        {name: next(iter(figures.values())).method for name, figures in by_class.items() if figures}
    )
    kappa = assessment.kappa
    return {
        "classes": list(assessment.classes),
        "units": assessment.units,
        **{name: figure_json(figure) for name, figure in overall.items()},
        **{name: _figures(figures) for name, figures in by_class.items()},
        "interval_method": methods,
        "area_relative_margin": {
            key: _number(figure.relative_margin)
            for key, figure in (assessment.area_ha or assessment.area_proportion).items()
        },
        "kappa_wording": language.text(kappa_wording(kappa.estimate)) if kappa.defined else None,
        "raw_accuracy": _number(assessment.raw_accuracy),
        "mean_users_accuracy": _number(assessment.mean_users_accuracy),
        "mean_producers_accuracy": _number(assessment.mean_producers_accuracy),
        "macro_f1": _number(assessment.macro_f1),
        "weighted_f1": _number(assessment.weighted_f1),
        "weakest_class": assessment.weakest_class,
        "commission_error": _numbers(assessment.commission_error),
        "omission_error": _numbers(assessment.omission_error),
        "disagreement": {
            "overall": _numbers(asdict(assessment.disagreement)),
            "by_class": {
                key: _numbers(asdict(parts)) for key, parts in assessment.class_disagreement.items()
            },
        },
        "confusions": _confusions(assessment),
        "counts": _count_matrix(assessment.counts),
        "count_shares": _matrix(assessment.count_shares),
        "matrix": _matrix(assessment.matrix),
        "matrix_se": _matrix(assessment.matrix_se),
    }


def figure_json(figure: Figure) -> Json:
    names = ("estimate", "se", "margin", "lower", "upper")
    return {name: _number(getattr(figure, name)) if figure.defined else None for name in names}


def run_json(run: Run) -> Json:
    return {
        "inputs": dict(run.inputs),
        "seed": _count(run.seed),
        "versions": dict(run.versions),
        "date": run.date,
        "command": run.command,
    }


def json_text(data: Json) -> str:
    """Strict JSON, with a line for each figure and each matrix row."""
    return writable(_indented(data, "")) + "\n"


def _supported_figures(assessment: Assessment, estimation: Estimation, language: Language) -> Json:
    """With null for what this kind of estimation cannot give."""
    data = assessment_json(assessment, language)
    if not estimation.has_map:
        data.update(dict.fromkeys(_NEED_A_MAP))
    if not estimation.has_sampling_errors:
        data.update(matrix_se=None, interval_method=None)
    if not estimation.has_sampling_errors and not estimation.comparison:
        data.update(units=None)
    if estimation.design.kind == NONE:
        data.update(area_ha=None)
    return data


def _asked_for(estimation: Estimation, language: Language) -> Json:
    data: Json = {}
    if estimation.comparison:
        data.update(_census(estimation, estimation.comparison))
    if estimation.subregions:
        data["domains"] = {
            part.name: part.assessment and _supported_figures(part.assessment, estimation, language)
            for part in estimation.subregions
        }
    if second := estimation.second_map:
        figures = _supported_figures(second.assessment, estimation, language)
        data["second_map"] = {"name": second.name, **figures}
        data["difference"] = figure_json(second.difference.figure)
        data["comparison"] = _comparison(second.difference)
    if estimation.bootstrap:
        data["bootstrap"] = _bootstrap(estimation.bootstrap, estimation.has_map)
    if estimation.training_distance is not None:
        data["near_training"] = {
            "count": estimation.units_near_training,
            "distance": float(estimation.training_distance),
        }
    return data


def _census(estimation: Estimation, comparison: MapComparison) -> Json:
    hectares = estimation.matrix_ha
    return {
        "confidence": None,
        "reference": comparison.reference_name,
        "alignment": comparison.alignment,
        "polygons": comparison.polygons,
        "matrix_ha": None if hectares is None else _matrix(hectares),
        "map_only_pixels": estimation.map_only_pixels,
        "reference_only_pixels": estimation.reference_only_pixels,
        "excluded_ha": _numbers(comparison.excluded_ha),
        "map_classes": dict(comparison.map_classes),
        "reference_classes": dict(comparison.reference_classes),
        "map_grid": asdict(comparison.map_grid),
        "reference_grid": comparison.reference_grid and asdict(comparison.reference_grid),
    }


def _comparison(difference: Difference) -> Json:
    return {
        "p_value": _number(difference.p_value),
        "method": difference.figure.method,
        "only_first_right": figure_json(difference.only_first_right),
        "only_second_right": figure_json(difference.only_second_right),
    }


def _bootstrap(bootstrap: Bootstrap, has_map: bool) -> Json:
    spreads: Json = {name: _numbers(asdict(spread)) for name, spread in bootstrap.overall.items()}
    for name, by_class in bootstrap.by_class.items():
        spreads[name] = {key: _numbers(asdict(spread)) for key, spread in by_class.items()}
    return {
        "replicates": int(bootstrap.replicates),
        "seed": int(bootstrap.seed),
        **{name: value if has_map or name.startswith("area") else None for name, value in spreads.items()},
    }


def _uncertainty(estimation: Estimation) -> Json | None:
    """By class, then by stratum. Zeros are left out, and so are all but a class's largest gains."""
    if not estimation.has_stratum_variances:
        return None
    uncertainty, classes = estimation.assessment.uncertainty, estimation.assessment.classes
    strata = [stratum.key for stratum in estimation.design.strata]
    return {
        "extra_units": uncertainty.extra_units,
        "variance_share": {
            key: {strata[row]: float(shares[row]) for row in np.flatnonzero(shares > 0)}
            for key, shares in zip(classes, uncertainty.variance_share.T)
        },
        "margin_gain": {
            key: {strata[row]: float(gains[row]) for row in largest_positions(gains, _MOST_GAINS)}
            for key, gains in zip(classes, uncertainty.margin_gain.T)
        },
    }


def _typical_errors(assessment: Assessment, outcomes: UnitOutcomes) -> list[Json]:
    return [
        {
            "map": assessment.classes[confusion.mapped],
            "reference": assessment.classes[confusion.reference],
            "id": outcomes.id_of(unit),
            "x": _number(outcomes.x[unit]),
            "y": _number(outcomes.y[unit]),
        }
        for confusion in assessment.confusions
        for unit in outcomes.examples(confusion.mapped, confusion.reference)
    ]


def _indented(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, (dict, list)) for item in value.values()):
        lines = [f"{inner}{_one_line(str(key))}: {_indented(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], (dict, list)):
        return "[\n" + ",\n".join(inner + _indented(item, inner) for item in value) + f"\n{indent}]"
    return _one_line(value)


def _one_line(value: Any) -> str:
    separators = ("," if isinstance(value, list) else ", ", ": ")
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=separators)


def _preamble(warnings: Iterable[Message], language: Language) -> Json:
    return {"format": FORMAT, "warnings": [language.text(warning) for warning in warnings]}


def _legend(legend: Legend, classes: tuple[str, ...]) -> Json:
    return {
        "names": {key: legend.name(key) for key in classes},
        "colors": {key: legend.color(key) for key in classes},
    }


def _design(design: DesignSummary, language: Language) -> Json:
    strata = {
        stratum.key: {
            "name": stratum.name,
            "share": _number(stratum.share),
            "pixels": _count(stratum.pixels),
            "area_ha": _number(stratum.area_ha),
            "units": int(stratum.units),
            "excluded": _counts(stratum.excluded),
        }
        for stratum in design.strata
    }
    return {
        "kind": design.kind,
        "source": language.text(design.source),
        "strata_are_map_classes": bool(design.strata_are_map_classes),
        "systematic": design.systematic,
        "uncovered": design.uncovered and asdict(design.uncovered),
        "fpc": bool(design.fpc),
        "sample_seed": _count(design.sample_seed),
        "area_basis": _basis(design.basis) if design.basis else None,
        "skipped": list(design.skipped),
        "clusters": _count(design.clusters),
        "unequal_areas": bool(design.unequal_areas),
        "fractional": bool(design.fractional),
        "strata": strata,
    }


def _basis(basis: AreaBasis) -> Json:
    return {"method": basis.method, "crs": basis.crs_name, "cell_m2": _number(basis.cell_m2)}


def _confusions(assessment: Assessment) -> list[Json]:
    return [
        {
            "map": assessment.classes[confusion.mapped],
            "reference": assessment.classes[confusion.reference],
            "units": _count(confusion.units),
            "share": confusion.share,
            "share_of_errors": confusion.share_of_errors,
        }
        for confusion in assessment.confusions
    ]


def _figures(figures: Mapping[str, Figure] | None) -> Json | None:
    return None if figures is None else {key: figure_json(figure) for key, figure in figures.items()}


def _number(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None


def _numbers(values: Mapping[str, float] | None) -> Json | None:
    return None if values is None else {key: _number(value) for key, value in values.items()}


def _count(value: float | None) -> float | None:
    return int(value) if value is not None and value % 1 == 0 else _number(value)


def _counts(values: Mapping[str, int]) -> dict[str, int]:
    return {key: int(value) for key, value in values.items()}


def _matrix(values: np.ndarray) -> list[list[float | None]]:
    # Most cells of a large matrix are 0, and one shared object for them saves hundreds of megabytes.
    cells = np.full(values.shape, 0.0, dtype=object)
    filled = values != 0
    cells[filled] = [_number(value) for value in values[filled].tolist()]
    rows: list[list[float | None]] = cells.tolist()
    return rows


def _count_matrix(counts: np.ndarray) -> list[list[float | None]]:
    whole = counts.astype(np.int64)
    return list(whole.tolist()) if np.array_equal(whole, counts) else _matrix(counts)
