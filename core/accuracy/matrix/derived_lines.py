"""Rows and columns whose numbers follow from the others, whatever their labels say."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...survey.estimate import divide
from .reading import ErrorMatrix


def derived_lines(matrix: ErrorMatrix) -> Iterator[str]:
    for labels, others, values in (
        (matrix.mapped, matrix.reference, matrix.values),
        (matrix.reference, matrix.mapped, matrix.values.T),
    ):
        yield from (labels[row] for row in _subtotals(values))
        if len(labels) > 2 and labels[-1] == others[-1] and _ends_in_summary(labels, others, values):
            yield labels[-1]


def _subtotals(values: np.ndarray) -> Iterator[int]:
    """The rows that are the sum of two or more rows just above them."""
    used = np.flatnonzero(values.any(axis=1))
    rows = np.rint(values[used] * (1e6 if (values % 1).any() else 1))
    above = rows.cumsum(axis=0) - rows
    starts = {sums.tobytes(): position for position, sums in enumerate(above)}
    for position, start in enumerate(above - rows):
        if starts.get(start.tobytes(), position) < position - 1:
            yield int(used[position])


def _ends_in_summary(labels: tuple[str, ...], others: tuple[str, ...], values: np.ndarray) -> bool:
    """Whether the last column has the rows' accuracies in per cent, or only the total of all else."""
    block, beside = values[:-1, :-1], values[:-1, -1]
    if not beside.any():
        return not values[-1, :-1].any() and bool(values[-1, -1] == block.sum() > 0)
    right = (block * np.equal.outer(np.array(labels[:-1], object), np.array(others[:-1], object))).sum(axis=1)
    return bool(
        right.any() and (abs(np.nan_to_num(divide(100 * right, block.sum(axis=1))) - beside) < 1).all()
    )
