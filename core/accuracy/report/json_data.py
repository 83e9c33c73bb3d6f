"""An error matrix and its measures as JSON. Keys are never translated."""

from __future__ import annotations

from dataclasses import asdict

from ...messages import ENGLISH, Language
from ...report.checks import checks_json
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
from ...sample.report.json_data import design_json
from ...sample.summary import NONE, DesignSummary
from ...survey.estimate import Estimate
from ..assessment import ACCURACIES, AREAS, Assessment
from ..matrix_measures import kappa_wording
from ..result import MapAccuracy

WITHOUT_SAMPLING = {"has_sampling_errors": False, "matrix_se": None, "interval_method": None}


def accuracy_json(result: MapAccuracy, design: DesignSummary, run: Run, language: Language) -> Json:
    """Every job has all of these keys, and fills in those that are null here if it can."""
    areas = {
        "total_ha": plain(result.total_ha),
        "mapped_share": plain_numbers(result.mapped_share),
        "mapped_ha": plain_numbers(result.mapped_ha),
        "relative_bias": plain_numbers(result.relative_bias),
        "misstated_classes": list(result.misstated_classes),
    }
    return {
        **preamble(result.warnings, language),
        **checks_json(result.checked),
        "subject": result.subject,
        "confidence": None,
        **legend_json(result.legend, result.assessment.classes),
        "has_map": True,
        "has_sampling_errors": True,
        **assessment_json(result.assessment, language),
        **(dict.fromkeys(areas) if design.kind == NONE else areas),
        "uncertainty": None,
        "typical_errors": None,
        "absent_classes": list(result.absent_classes),
        "excluded": plain_counts(design.excluded),
        "design": design_json(design, language),
        "run": run_json(run),
    }


def assessment_json(assessment: Assessment, language: Language = ENGLISH) -> Json:
    """The part that a subregion or a second map has too. Matrix rows are the map, columns the reference."""
    measures = {name: getattr(assessment, name) for name in (*ACCURACIES, *AREAS)}
    overall = {name: value for name, value in measures.items() if isinstance(value, Estimate)}
    by_class = {name: value for name, value in measures.items() if name not in overall}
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
