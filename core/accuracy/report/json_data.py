"""The figures of an estimate, of class areas and of a sample. Keys are never translated."""

from __future__ import annotations

from dataclasses import asdict

import numpy as np

from ...messages import ENGLISH, Language
from ...report.json_values import (
    Json,
    count_matrix,
    estimate_json,
    estimates_json,
    legend_json,
    plain,
    plain_count,
    plain_counts,
    plain_matrix,
    plain_numbers,
    preamble,
    run_json,
)
from ...report.run import Run
from ...report.selection import largest_positions
from ...sample.report.design import design_json
from ...sample.summary import NONE
from ..assessment import Assessment
from ..compare.result import MapComparison
from ..estimate.bootstrap import Bootstrap
from ..estimate.paired_difference import Difference
from ..estimate.result import Estimation
from ..estimate.unit_outcomes import UnitOutcomes
from ..matrix_measures import kappa_wording

_MOST_GAINS = 10
_NEED_A_MAP = ("counts", "count_shares", "matrix", "matrix_se", "disagreement", "confusions", "raw_accuracy")


def estimation_json(estimation: Estimation, run: Run, language: Language = ENGLISH) -> Json:
    assessment, confidence = estimation.assessment, estimation.confidence
    areas = {
        "total_ha": plain(estimation.total_ha),
        "mapped_share": plain_numbers(estimation.mapped_share),
        "mapped_ha": plain_numbers(estimation.mapped_ha),
        "relative_bias": plain_numbers(estimation.relative_bias),
        "misstated_classes": list(estimation.misstated_classes),
    }
    if estimation.design.kind == NONE:
        areas = dict.fromkeys(areas)
    return {
        **preamble(estimation.warnings, language),
        "subject": estimation.subject,
        "confidence": {"level": float(confidence.level), "z": confidence.z, "interval": confidence.interval},
        **legend_json(estimation.legend, assessment.classes),
        "has_map": bool(estimation.has_map),
        "has_sampling_errors": bool(estimation.has_sampling_errors),
        **_supported_figures(assessment, estimation, language),
        **areas,
        "uncertainty": _uncertainty(estimation),
        "typical_errors": _typical_errors(assessment, estimation.outcomes) if estimation.outcomes else None,
        **_asked_for(estimation, language),
        "absent_classes": list(estimation.absent_classes),
        "excluded": plain_counts(estimation.excluded),
        "design": design_json(estimation.design, language),
        "run": run_json(run),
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
        **{name: estimate_json(figure) for name, figure in overall.items()},
        **{name: estimates_json(figures) for name, figures in by_class.items()},
        "interval_method": methods,
        "area_relative_margin": {
            key: plain(figure.relative_margin)
            for key, figure in (assessment.area_ha or assessment.area_proportion).items()
        },
        "kappa_wording": language.text(kappa_wording(kappa.estimate)) if kappa.defined else None,
        "raw_accuracy": plain(assessment.raw_accuracy),
        "mean_users_accuracy": plain(assessment.mean_users_accuracy),
        "mean_producers_accuracy": plain(assessment.mean_producers_accuracy),
        "macro_f1": plain(assessment.macro_f1),
        "weighted_f1": plain(assessment.weighted_f1),
        "weakest_class": assessment.weakest_class,
        "commission_error": plain_numbers(assessment.commission_error),
        "omission_error": plain_numbers(assessment.omission_error),
        "disagreement": {
            "overall": plain_numbers(asdict(assessment.disagreement)),
            "by_class": {
                key: plain_numbers(asdict(parts)) for key, parts in assessment.class_disagreement.items()
            },
        },
        "confusions": _confusions(assessment),
        "counts": count_matrix(assessment.counts),
        "count_shares": plain_matrix(assessment.count_shares),
        "matrix": plain_matrix(assessment.matrix),
        "matrix_se": plain_matrix(assessment.matrix_se),
    }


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
        data["difference"] = estimate_json(second.difference.estimate)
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
        "matrix_ha": None if hectares is None else plain_matrix(hectares),
        "map_only_pixels": estimation.map_only_pixels,
        "reference_only_pixels": estimation.reference_only_pixels,
        "excluded_ha": plain_numbers(comparison.excluded_ha),
        "map_classes": dict(comparison.map_classes),
        "reference_classes": dict(comparison.reference_classes),
        "map_grid": asdict(comparison.map_grid),
        "reference_grid": comparison.reference_grid and asdict(comparison.reference_grid),
    }


def _comparison(difference: Difference) -> Json:
    return {
        "p_value": plain(difference.p_value),
        "method": difference.estimate.method,
        "only_first_right": estimate_json(difference.only_first_right),
        "only_second_right": estimate_json(difference.only_second_right),
    }


def _bootstrap(bootstrap: Bootstrap, has_map: bool) -> Json:
    spreads: Json = {name: plain_numbers(asdict(spread)) for name, spread in bootstrap.overall.items()}
    for name, by_class in bootstrap.by_class.items():
        spreads[name] = {key: plain_numbers(asdict(spread)) for key, spread in by_class.items()}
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
            "x": plain(outcomes.x[unit]),
            "y": plain(outcomes.y[unit]),
        }
        for confusion in assessment.confusions
        for unit in outcomes.examples(confusion.mapped, confusion.reference)
    ]


def _confusions(assessment: Assessment) -> list[Json]:
    return [
        {
            "map": assessment.classes[confusion.mapped],
            "reference": assessment.classes[confusion.reference],
            "units": plain_count(confusion.units),
            "share": confusion.share,
            "share_of_errors": confusion.share_of_errors,
        }
        for confusion in assessment.confusions
    ]
