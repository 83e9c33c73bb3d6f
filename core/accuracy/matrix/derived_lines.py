"""Rows and columns whose numbers follow from the others, whatever their labels say."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...legend import is_code
from ...survey.estimate import divide
from .reading import ErrorMatrix


def derived_lines(matrix: ErrorMatrix) -> Iterator[str]:
    for labels, others, values in (
        (matrix.mapped, matrix.reference, matrix.values),
        (matrix.reference, matrix.mapped, matrix.values.T),
    ):
        for step in (1, -1):
            yield from (labels[::step][row] for row in _subtotals(values[::step]))
        yield from _summaries(labels, others, values)
    if matrix.from_pairs:
        yield from _grand_total(matrix)


def _subtotals(values: np.ndarray) -> Iterator[int]:
    """The rows that are the sum of two or more rows just above them."""
    used = np.flatnonzero(values.any(axis=1))
    rows = np.rint(values[used] * (1e6 if (values % 1).any() else 1))
    above = rows.cumsum(axis=0) - rows
    starts = {sums.tobytes(): position for position, sums in enumerate(above)}
    for position, start in enumerate(above - rows):
        if starts.get(start.tobytes(), position) < position - 1:
            yield int(used[position])


def _summaries(labels: tuple[str, ...], others: tuple[str, ...], values: np.ndarray) -> Iterator[str]:
    """The columns that hold the sums, accuracies or error rates of the block before them.

    What follows a column plays no part, so one summary cannot hide another.
    """
    is_right = np.equal.outer(np.array(labels, object), np.array(others, object))
    all_before, right_before = (part.cumsum(axis=1) - part for part in (values, values * is_right))
    for row, column in np.argwhere(is_right).tolist():
        beside, units, right = (
            part[: min(row, column), column] for part in (values, all_before, right_before)
        )
        if np.count_nonzero(units) < 2 or not beside.any():
            continue
        accuracy, error = (np.nan_to_num(divide(100 * part, units)) for part in (right, units - right))
        # Error rates are as small as a class's own errors, so the corner must fit too.
        corner, overall_error = values[row, column], 100 * (1 - right.sum() / units.sum())
        fitting = [accuracy, error] if not corner or abs(corner - overall_error) < 1 else [accuracy]
        if np.allclose(beside, units) or (
            right.any() and any((abs(beside - one) < 1).all() for one in fitting)
        ):
            yield others[column]


def _grand_total(matrix: ErrorMatrix) -> Iterator[str]:
    """A pair such as All and All, which alone holds half of the units."""
    values = matrix.values
    for row, column in np.argwhere(2 * values == values.sum()).tolist():
        label, is_alone = matrix.mapped[row], values[row].sum() + values[:, column].sum() == values.sum()
        if is_alone and label == matrix.reference[column] and len(values) > 2 and not is_code(label):
            yield label
