"""A map's errors and the true mean, each as a question to the design. Arrays have a row for each unit."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import DesignError
from ...survey.design import Design
from ...survey.domain import Domain
from ...survey.estimate import NORMAL, Confidence, Estimate, divide
from ...survey.intervals import normal_estimates
from ...survey.skewed import skewed_estimates
from ...survey.statistic import Statistic
from .result import Errors, Regression, ValueRange

_RANGES = 5
_FEWEST_IN_A_RANGE = 10


def floor_of(values: np.ndarray) -> float:
    """A quantity that is never negative in the sample is taken to be one that cannot be."""
    return 0 if values.min() >= 0 else -np.inf


def map_errors(domain: Domain, reference: np.ndarray, mapped: np.ndarray, confidence: Confidence) -> Errors:
    error = mapped - reference
    (mean_error,) = skewed_estimates(domain.mean(error), confidence)
    mae, mse = skewed_estimates(domain.mean(np.column_stack([np.abs(error), error**2])), confidence, lowest=0)
    # The mean of the reference is estimated too, but to first order that adds nothing to the variance.
    deviation = reference - domain.mean(reference).estimate if np.ptp(reference) else 0 * reference
    unexplained = domain.ratio(error**2, deviation**2).combine(-np.ones(1))
    (efficiency,) = skewed_estimates(
        replace(unexplained, estimate=1 + unexplained.estimate), confidence, highest=1
    )
    return Errors(mean_error, mae, mse, _root(mse, confidence), efficiency)


def _root(square: Estimate, confidence: Confidence) -> Estimate:
    root, lower, upper = np.sqrt([square.estimate, square.lower, square.upper]).tolist()
    se = square.se / (2 * root) if root else 0
    (usual,) = normal_estimates(np.array([root]), np.array([se]), confidence, highest=np.inf)
    return (
        usual if square.method == NORMAL else replace(usual, lower=lower, upper=upper, method=square.method)
    )


def errors_by_range(
    design: Design, reference: np.ndarray, mapped: np.ndarray, confidence: Confidence
) -> tuple[ValueRange, ...]:
    """Ranges of the mapped value with about as many units each.

    Ranges of the reference would show a slope even for an unbiased map, by regression to the mean.
    """
    count = min(_RANGES, len(mapped) // _FEWEST_IN_A_RANGE)
    which = np.searchsorted(
        np.sort(mapped)[np.arange(1, count) * len(mapped) // max(count, 1)], mapped, "right"
    )
    whole, ranges = design.domain(np.arange(len(mapped))).weight.sum(), []
    for position in np.unique(which):
        units = np.flatnonzero(which == position)
        domain, own = design.domain(units), mapped[units]
        errors = map_errors(domain, reference[units], own, confidence)
        ranges.append(ValueRange(own.min(), own.max(), len(units), domain.weight.sum() / whole, errors))
    return tuple(ranges) if len(ranges) > 1 else ()


def common_regression(
    design: Design, reference: np.ndarray, mapped: np.ndarray, map_mean: float, confidence: Confidence
) -> Regression:
    """Calibration on the strata's sizes and the map's mean, with g-weights (Särndal et al. 1992)."""
    domain = design.domain()
    weight = domain.weight
    group = design.stratum if design.areas_known else 0 * design.stratum
    x, y = (_centred(values, group, weight) for values in (mapped, reference))
    leverage = np.nan_to_num(divide(x, weight @ x**2))
    slope, gap = float(weight @ (leverage * y)), map_mean - weight @ mapped
    residual = y - slope * x
    mean = _with_estimate(domain.mean((1 + gap * leverage) * residual), weight @ reference + slope * gap)
    (figure,) = skewed_estimates(mean, confidence, floor_of(np.append(reference, mean.estimate)))
    return Regression(figure, (slope,), False, map_mean, float(domain.mean(residual).se[0]))


def separate_regression(
    design: Design, reference: np.ndarray, mapped: np.ndarray, map_means: np.ndarray, confidence: Confidence
) -> Regression:
    """A least-squares line in each stratum, with the divisor n - 2 (Cochran 1977)."""
    domain, stratum, sampled = design.domain(), design.stratum, design.psus.sampled[:, 0]
    if sampled.min() < 3:
        raise DesignError(
            "too_few_for_slopes",
            "A slope for each stratum needs at least 3 labelled units in each. Set SLOPES to common, or "
            "label more.",
        )
    weight, shares = domain.weight, design.psus.weight[:, 0]
    x, y = (_centred(values, stratum, weight) for values in (mapped, reference))
    slopes = np.nan_to_num(divide(np.bincount(stratum, weight * x * y), np.bincount(stratum, weight * x**2)))
    gaps = shares * map_means - np.bincount(stratum, weight * mapped)
    residual = (y - slopes[stratum] * x) * np.sqrt((sampled - 1) / (sampled - 2))[stratum]
    mean = _with_estimate(domain.mean(residual), weight @ reference + slopes @ gaps)
    (figure,) = skewed_estimates(mean, confidence, floor_of(np.append(reference, mean.estimate)))
    return Regression(figure, tuple(slopes.tolist()), True, float(shares @ map_means), figure.se)


def _centred(values: np.ndarray, group: np.ndarray, weight: np.ndarray) -> np.ndarray:
    centred = values - (np.bincount(group, weight * values) / np.bincount(group, weight))[group]
    # What is left of a constant is rounding error, and must not get a slope.
    return np.where(np.abs(centred) <= 1e-12 * np.abs(values), 0, centred)


def _with_estimate(statistic: Statistic, estimate: float) -> Statistic:
    return replace(statistic, estimate=np.array([estimate]))
