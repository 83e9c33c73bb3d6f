"""A stratified bootstrap, as a cross-check that shares no variance formula with the estimator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...progress import Progress
from ...sample.class_pairs import ClassPairs
from ...survey.bootstrap import replicate_weights
from ...survey.estimate import divide
from ..estimators import Assessor


@dataclass(frozen=True)
class Spread:
    """Over the replicates in which a figure is defined: their standard deviation and percentile limits."""

    se: float
    lower: float
    upper: float


@dataclass(frozen=True)
class Bootstrap:
    replicates: int
    seed: int
    overall: Mapping[str, Spread]  # by the name of a figure of `Assessment`
    by_class: Mapping[str, Mapping[str, Spread]]  # by the same, then by class


def bootstrap(
    assessor: Assessor, pairs: ClassPairs, replicates: int, seed: int, progress: Progress
) -> Bootstrap:
    """The spread of every accuracy and area over replicates of the sample (Rao and Wu 1988)."""
    classes, domain = assessor.classes, assessor.design.domain(pairs.unit, pairs.share)
    agree = pairs.mapped == pairs.reference
    totals = np.empty((3, replicates, len(classes)))
    for replicate, weights in enumerate(replicate_weights(domain.psus, replicates, seed)):
        progress.report(replicate / replicates)
        area = weights[domain.psu] * domain.amount
        parts = (pairs.mapped, area * agree), (pairs.mapped, area), (pairs.reference, area)
        totals[:, replicate] = [np.bincount(column, part, len(classes)) for column, part in parts]

    hit, mapped, true = totals / totals[1].sum(axis=1, keepdims=True)
    accuracy, chance = hit.sum(axis=1), (mapped * true).sum(axis=1)
    overall = {"overall_accuracy": accuracy, "kappa": divide(accuracy - chance, 1 - chance)}
    by_class = {
        "users_accuracy": divide(hit, mapped),
        "producers_accuracy": divide(hit, true),
        "f1": divide(2 * hit, mapped + true),
        "iou": divide(hit, mapped + true - hit),
        "area_proportion": true,
        **({} if assessor.total_ha is None else {"area_ha": totals[2] * assessor.total_ha}),
    }
    tail = assessor.confidence.upper_tail
    return Bootstrap(
        replicates,
        seed,
        {name: _spread(values, tail) for name, values in overall.items()},
        {
            name: {key: _spread(column, tail) for key, column in zip(classes, values.T)}
            for name, values in by_class.items()
        },
    )


def _spread(values: np.ndarray, upper_tail: float) -> Spread:
    defined = values[~np.isnan(values)]
    if len(defined) < 2:
        return Spread(np.nan, np.nan, np.nan)
    return Spread(float(defined.std(ddof=1)), *np.quantile(defined, [1 - upper_tail, upper_tail]).tolist())
