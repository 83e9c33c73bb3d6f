"""An estimation as JSON. Keys are never translated."""

from __future__ import annotations

from dataclasses import asdict

import numpy as np

from ....messages import ENGLISH, Language
from ....report.json_values import (
    Json,
    confidence_json,
    estimate_json,
    estimates_json,
    plain,
    plain_numbers,
)
from ....report.run import Run
from ....report.selection import largest_positions
from ...assessment import Assessment
from ...report.json_data import accuracy_json, assessment_json
from ..bootstrap import Bootstrap
from ..paired_difference import Difference
from ..result import Estimation
from ..unit_outcomes import UnitOutcomes

_MOST_GAINS = 10
_NEED_A_MAP = ("counts", "count_shares", "matrix", "matrix_se", "disagreement", "confusions", "raw_accuracy")


def estimation_json(estimation: Estimation, run: Run, language: Language = ENGLISH) -> Json:
    assessment = estimation.assessment
    return {
        **accuracy_json(estimation, estimation.design, run, language),
        **dict.fromkeys(() if estimation.has_map else _NEED_A_MAP),
        "confidence": confidence_json(estimation.confidence),
        "has_map": bool(estimation.has_map),
        "uncertainty": _uncertainty(estimation),
        "typical_errors": _typical_errors(assessment, estimation.outcomes) if estimation.outcomes else None,
        **_asked_for(estimation, language),
    }


def _supported(assessment: Assessment, estimation: Estimation, language: Language) -> Json:
    """With null for what needs a map, if there is none."""
    return {
        **assessment_json(assessment, language),
        **dict.fromkeys(() if estimation.has_map else _NEED_A_MAP),
    }


def _asked_for(estimation: Estimation, language: Language) -> Json:
    data: Json = {}
    if estimation.subregions:
        data["domains"] = {
            part.name: part.assessment and _supported(part.assessment, estimation, language)
            for part in estimation.subregions
        }
        data["subregions"] = {
            part.name: {
                "units": part.units,
                "area_ha": part.area_ha,
                "area_known": part.known_ha is not None,
                "mapped_ha": part.mapped_ha and dict(part.mapped_ha),
            }
            for part in estimation.subregions
        }
        data["subregions_add_up"] = estimation.subregions_add_up
    if second := estimation.second_map:
        figures = _supported(second.assessment, estimation, language)
        data["second_map"] = {"name": second.name, **figures}
        data["difference"] = estimate_json(second.difference.estimate)
        data["comparison"] = _comparison(second.difference)
    if either := estimation.either:
        data["either"] = {
            "overall_accuracy": estimate_json(either.overall_accuracy),
            "users_accuracy": estimates_json(either.users_accuracy),
            "producers_accuracy": estimates_json(either.producers_accuracy),
        }
    if estimation.total_area:
        data["total_area_ha"] = estimate_json(estimation.total_area)
    if estimation.bootstrap:
        data["bootstrap"] = _bootstrap(estimation.bootstrap, estimation.has_map)
    if estimation.training_distance is not None:
        data["near_training"] = {
            "count": estimation.units_near_training,
            "distance": float(estimation.training_distance),
        }
    return data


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
    if not estimation.design.has_strata:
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
