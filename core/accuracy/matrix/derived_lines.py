"""Rows and columns whose numbers follow from the others, whatever their labels say."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...legend import is_code
from ...survey.estimate import divide
from .reading import ErrorMatrix

# How well a line fits a measure. A class may fit by chance on one axis, so the scores of both are added.
_NO_FIT, _EMPTY, _MAY_BE_CHANCE, _SURE = range(4)


def derived_lines(matrix: ErrorMatrix) -> Iterator[str]:
    if abs(matrix.values.sum() - 1) < 0.05:
        return  # shares that add up to the whole leave no room for a summary
    same_class = np.equal.outer(np.array(matrix.mapped, object), np.array(matrix.reference, object))
    for step in (1, -1):  # they may stand before the classes too
        down, across, values = matrix.mapped[::step], matrix.reference[::step], matrix.values[::step, ::step]
        yield from (down[row] for row in _subtotals(values))
        yield from (across[column] for column in _subtotals(values.T))
        is_right = same_class[::step, ::step]
        beside = dict(_summaries(across, values, is_right))
        below = dict(_summaries(down, values.T, is_right.T))
        yield from (label for label, fit in beside.items() if fit + below[label] >= _SURE)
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


def _summaries(
    across: tuple[str, ...], values: np.ndarray, is_right: np.ndarray
) -> Iterator[tuple[str, int]]:
    """How well each column fits a measure of the block before it. So a later summary cannot hide it."""
    parts = values, *(part.cumsum(axis=1) - part for part in (values, values * is_right))
    for row, column in np.argwhere(is_right).tolist():
        line, units, right = (part[: min(row, column), column] for part in parts)
        is_testable = right.any() and np.count_nonzero(units) > 1
        yield across[column], _fit(line, units, right, values[row, column]) if is_testable else _NO_FIT


def _fit(line: np.ndarray, units: np.ndarray, right: np.ndarray, corner: float) -> int:
    if not line.any():
        return _EMPTY
    # Summaries are worked out before the cells are rounded.
    rounding = _last_digit(units) * np.sqrt(len(units)) / 2 if (units % 1).any() else 0
    if np.allclose(line, units, rtol=0.02, atol=rounding):
        return _SURE if np.isclose(corner, units.sum(), rtol=0.02) else _MAY_BE_CHANCE
    accuracy, error, slack = (
        np.nan_to_num(divide(100 * part, units)) for part in (right, units - right, rounding)
    )
    overall = 100 * right.sum() / units.sum()
    for scale in (1, 100) if (line % 1).any() else (1,):
        if (abs(scale * line - accuracy) < 1 + slack).all():
            return _SURE if scale == 1 else _MAY_BE_CHANCE
        # Error rates are as small as a class's own errors, so the last digit and the corner must fit.
        allowed = scale * _last_digit(line) + slack
        corner_fits = (
            not corner
            or abs(scale * corner - overall) < 0.51
            or abs(scale * corner - (100 - overall)) < np.average(allowed, weights=units)
        )
        # Where rounding is as large as the errors, any small line would fit.
        is_telling = (error > allowed).any()
        if corner_fits and is_telling and (abs(scale * line - error) < allowed).all():
            return _MAY_BE_CHANCE
    return _NO_FIT


def _last_digit(numbers: np.ndarray) -> float:
    return 0.1 ** next((places for places in range(4) if np.allclose(numbers, numbers.round(places))), 4)


def _grand_total(matrix: ErrorMatrix) -> Iterator[str]:
    """A cell that is alone in its row and column, and is the sum of all others. A short code is a class."""
    values = matrix.values
    is_half = np.isclose(2 * values, values.sum(), rtol=0 if matrix.is_counts else 0.005)
    for row, column in np.argwhere(is_half).tolist():
        label = matrix.mapped[row]
        is_alone = np.count_nonzero(values[row]) == np.count_nonzero(values[:, column]) == 1
        may_be_total = label == matrix.reference[column] and (len(label) > 2 or not is_code(label))
        if is_alone and may_be_total and len(values) > 2:
            yield label
