"""Measures that are plain arithmetic on an error matrix. Rows are the map, columns the reference."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..messages import Message, tr
from ..survey.estimate import divide


@dataclass(frozen=True)
class Disagreement:
    """Pontius's components. Total = quantity + allocation; allocation = exchange + shift."""

    total: float
    quantity: float
    allocation: float
    exchange: float
    shift: float


@dataclass(frozen=True)
class Confusion:
    mapped: int
    reference: int
    units: float
    share: float  # of the whole matrix
    share_of_errors: float


def disagreement(matrix: np.ndarray) -> tuple[Disagreement, list[Disagreement]]:
    """The components of Pontius and Santacruz (2014), overall and by class, in the matrix's unit."""
    errors = matrix - np.diag(matrix.diagonal())
    commission, omission = errors.sum(axis=1), errors.sum(axis=0)
    allocation = 2 * np.minimum(commission, omission)
    exchange = 2 * np.minimum(errors, errors.T).sum(axis=1)
    shift = np.maximum(allocation - exchange, 0)
    parts = np.column_stack(
        [commission + omission, np.abs(commission - omission), allocation, exchange, shift]
    )
    return Disagreement(*(parts.sum(axis=0) / 2).tolist()), [Disagreement(*row) for row in parts.tolist()]


def chance_agreement(matrix: np.ndarray) -> float:
    """The accuracy to expect if the map's classes were placed at random (Cohen 1960)."""
    return float((matrix.sum(axis=0) * matrix.sum(axis=1)).sum())


def kappa(matrix: np.ndarray) -> float:
    """Cohen's (1960) kappa, from a matrix of shares. NaN where both sides have one class only."""
    chance = chance_agreement(matrix)
    return float(divide(matrix.trace() - chance, 1 - chance)) if chance < 1 - 1e-12 else float("nan")


def kappa_wording(value: float) -> Message:
    """Landis and Koch's (1977) word for a value of kappa."""
    words = (tr("poor"), tr("slight"), tr("fair"), tr("moderate"), tr("substantial"), tr("almost perfect"))
    return words[sum(round(value, 12) > step for step in (0, 0.2, 0.4, 0.6, 0.8))]


def commonest_confusions(matrix: np.ndarray, counts: np.ndarray, limit: int = 10) -> list[Confusion]:
    mapped, reference = np.nonzero(matrix * ~np.eye(len(matrix), dtype=bool))
    shares = matrix[mapped, reference]
    return [
        Confusion(
            int(mapped[index]),
            int(reference[index]),
            float(counts[mapped[index], reference[index]]),
            float(shares[index]),
            float(shares[index] / shares.sum()),
        )
        for index in np.argsort(-shares, kind="stable")[:limit]
    ]


def defined_mean(values: np.ndarray, weights: np.ndarray | None = None) -> float:
    """The mean over the classes for which the value is defined."""
    defined = ~np.isnan(values)
    weights = np.ones(defined.sum()) if weights is None else weights[defined]
    return float(divide((values[defined] * weights).sum(), weights.sum()))
