"""Rows and columns whose numbers follow from the others, whatever their labels say."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...legend import is_code
from ...survey.estimate import divide
from .reading import ErrorMatrix

_PER_CENT_RIGHT = "per cent right"


def derived_lines(matrix: ErrorMatrix) -> Iterator[str]:
    same_class = np.equal.outer(np.array(matrix.mapped, object), np.array(matrix.reference, object))
    for step in (1, -1):  # they may stand before the classes too
        down, across, values = matrix.mapped[::step], matrix.reference[::step], matrix.values[::step, ::step]
        yield from (down[row] for row in _subtotals(values))
        yield from (across[column] for column in _subtotals(values.T))
        is_right = same_class[::step, ::step]
        beside = dict(_summaries(across, values, is_right))
        below = dict(_summaries(down, values.T, is_right.T))
        for label, found in beside.items():
            # A class may fit another measure on one axis by chance.
            if (found and below[label]) or _PER_CENT_RIGHT in found | below[label]:
                yield label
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
) -> Iterator[tuple[str, set[str]]]:
    """The measures of the block before it that each column fits. So a later summary cannot hide it."""
    parts = values, *(part.cumsum(axis=1) - part for part in (values, values * is_right))
    for row, column in np.argwhere(is_right).tolist():
        line, units, right = (part[: min(row, column), column] for part in parts)
        is_testable = line.any() and right.any() and np.count_nonzero(units) > 1
        yield across[column], _measures(line, units, right, values[row, column]) if is_testable else set()


def _measures(line: np.ndarray, units: np.ndarray, right: np.ndarray, corner: float) -> set[str]:
    accuracy, error = (np.nan_to_num(divide(100 * part, units)) for part in (right, units - right))
    overall = 100 * right.sum() / units.sum()
    # Error rates are as small as a class's own errors, so they must fit to the last digit, with the corner.
    places = next((places for places in range(4) if np.allclose(line, line.round(places))), 4)
    corner_fits = any(abs(corner - figure) <= 0.5 for figure in (0, overall, 100 - overall))
    fits = {
        "sums": np.allclose(line, units, rtol=0.02),
        _PER_CENT_RIGHT: (abs(line - accuracy) < 1).all(),
        "share right": places and (abs(100 * line - accuracy) < 1).all(),
        "per cent wrong": corner_fits and (abs(line - error) < 0.51 / 10**places).all(),
    }
    return {measure for measure, fit in fits.items() if fit}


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
