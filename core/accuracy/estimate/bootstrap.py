"""A stratified bootstrap, as a cross-check that shares no variance formula with the estimator."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...progress import Progress
from ...survey.design import Readings
from ...survey.moments import Survey, divide
from ...survey.randomness import Stream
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
    assessor: Assessor, readings: Readings, replicates: int, seed: int, progress: Progress
) -> Bootstrap:
    survey, classes = assessor.survey, assessor.classes
    draw, amount = assessor.amounts(readings)
    agree = readings.mapped == readings.reference
    stream = Stream(seed, "bootstrap")
    by_stratum = np.argsort(survey.stratum, kind="stable")
    totals = np.empty((3, replicates, len(classes)))
    for replicate in range(replicates):
        progress.report(replicate / replicates)
        area = _replicate_weights(survey, by_stratum, stream)[draw] * amount
        parts = (readings.mapped, area * agree), (readings.mapped, area), (readings.reference, area)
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


def _replicate_weights(survey: Survey, by_stratum: np.ndarray, stream: Stream) -> np.ndarray:
    """Rao and Wu's (1988) rescaling: n - 1 draws of n, since n would understate the variance."""
    draws = survey.draws[:, 0].astype(np.intp)
    stratum = np.repeat(np.arange(len(draws)), draws - 1)
    picks = (np.cumsum(draws) - draws)[stratum] + (stream.uniform(len(stratum)) * draws[stratum]).astype(
        np.intp
    )
    times = np.bincount(by_stratum[picks], minlength=len(by_stratum))
    shrink = np.sqrt(1 - survey.fraction[:, 0]) * (draws > 1)
    weight = 1 + shrink[survey.stratum] * (times * (draws / np.maximum(draws - 1, 1))[survey.stratum] - 1)
    return weight * (survey.weight[:, 0] / np.bincount(survey.stratum, weight * survey.size))[survey.stratum]


def _spread(values: np.ndarray, upper_tail: float) -> Spread:
    defined = values[~np.isnan(values)]
    if len(defined) < 2:
        return Spread(np.nan, np.nan, np.nan)
    return Spread(float(defined.std(ddof=1)), *np.quantile(defined, [1 - upper_tail, upper_tail]).tolist())
