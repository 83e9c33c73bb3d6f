"""Figures that have no sampling error to state: from a full count, or from a matrix of shares or areas."""

from __future__ import annotations

from dataclasses import replace
from math import nan

import numpy as np

from ..sample.class_pairs import ClassPairs
from ..survey.design import Design
from ..survey.estimate import NORMAL, Confidence
from .assessment import ACCURACIES, AREAS, Assessment
from .estimators import Assessor

# Amounts go through the estimator as a sample of this size, whose errors are then dropped.
_NOMINAL_UNITS = 1e6


def assess_amounts(amounts: np.ndarray, classes: tuple[str, ...], total_ha: float | None) -> Assessment:
    """From a square matrix of areas in any unit. Each filled cell is one element, standing for its area."""
    row, column = np.nonzero(amounts)
    repeats = amounts[row, column] / amounts.sum() * _NOMINAL_UNITS
    design = Design(np.zeros(len(row), np.intp), np.ones(1), repeats=repeats)
    assessor = Assessor(design, classes, total_ha, Confidence(interval=NORMAL))
    assessment = assessor.assess(ClassPairs.of_labels(row, column)).with_each(
        lambda estimate: replace(estimate, se=nan, margin=nan, lower=nan, upper=nan), (*ACCURACIES, *AREAS)
    )
    return replace(assessment, counts=amounts, matrix_se=np.full_like(amounts, nan))
