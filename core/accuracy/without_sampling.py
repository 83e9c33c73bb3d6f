"""Figures that have no sampling error to state: from a full count, or from a matrix of shares or areas."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from math import nan

import numpy as np

from ..sample.class_pairs import ClassPairs
from ..survey.design import Design
from ..survey.estimate import NORMAL, Confidence, Estimate
from .assessment import Assessment
from .estimators import Assessor
from .variance_sources import VarianceSources

# Amounts go through the estimator as a sample of this size, whose errors are then dropped.
_NOMINAL_UNITS = 1e6


def assess_amounts(amounts: np.ndarray, classes: tuple[str, ...], total_ha: float | None) -> Assessment:
    """From a square matrix of areas in any unit. Each filled cell is one element, standing for its area."""
    row, column = np.nonzero(amounts)
    repeats = amounts[row, column] / amounts.sum() * _NOMINAL_UNITS
    design = Design(np.zeros(len(row), np.intp), np.ones(1), repeats=repeats)
    assessor = Assessor(design, classes, total_ha, Confidence(interval=NORMAL))
    return replace(
        _without_sampling_errors(assessor.assess(ClassPairs.of_labels(row, column))), counts=amounts
    )


def _without_sampling_errors(assessment: Assessment) -> Assessment:
    """The estimates stay. Standard errors, margins and limits become NaN."""

    def bare(figure: Estimate) -> Estimate:
        return replace(figure, se=nan, margin=nan, lower=nan, upper=nan)

    def each(figures: Mapping[str, Estimate]) -> dict[str, Estimate]:
        return {key: bare(figure) for key, figure in figures.items()}

    shares = assessment.uncertainty.variance_share
    return replace(
        assessment,
        matrix_se=np.full_like(assessment.matrix_se, nan),
        overall_accuracy=bare(assessment.overall_accuracy),
        kappa=bare(assessment.kappa),
        users_accuracy=each(assessment.users_accuracy),
        producers_accuracy=each(assessment.producers_accuracy),
        f1=each(assessment.f1),
        iou=each(assessment.iou),
        area_proportion=each(assessment.area_proportion),
        area_ha=None if assessment.area_ha is None else each(assessment.area_ha),
        uncertainty=VarianceSources(np.full_like(shares, nan), np.zeros_like(shares)),
    )
