"""Votes and agreement among readings of the same units. Units and classes are numbered from 0."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...survey.moments import divide
from .result import Agreement


@dataclass(frozen=True)
class Vote:
    """Each array has an element a unit."""

    readings: np.ndarray
    winner: np.ndarray  # the class with more readings than any other, or -1
    unanimous: np.ndarray


def vote(unit: np.ndarray, label: np.ndarray, units: int) -> Vote:
    """The plurality vote on each unit. `unit` and `label` have an element a reading."""
    classes = int(label.max(initial=0)) + 1
    cells, votes = np.unique(unit.astype(np.int64) * classes + label, return_counts=True)
    cell_unit, cell_label = np.divmod(cells, classes)
    most = np.zeros(units, np.int64)
    np.maximum.at(most, cell_unit, votes)
    leads = votes == most[cell_unit]
    winner = np.full(units, -1)
    winner[cell_unit[leads]] = cell_label[leads]
    winner[np.bincount(cell_unit[leads], minlength=units) > 1] = -1
    return Vote(np.bincount(unit, minlength=units), winner, np.bincount(cell_unit, minlength=units) == 1)


def agreement(unit: np.ndarray, label: np.ndarray, reader: np.ndarray, classes: int) -> Agreement:
    """Krippendorff's (2011) alpha for nominal data, and each class's specific agreement (Fleiss, 1981).

    Numbers have no `classes`, and get only the pairs of readers.

    The arrays have an element a reading. Here two readers agree on three of four units:

    >>> unit, reader = np.tile(np.arange(4), 2), np.repeat([0, 1], 4)
    >>> found = agreement(unit, np.array([0, 0, 1, 1, 0, 0, 1, 0]), reader, classes=2)
    >>> round(found.alpha, 3), found.by_class.round(3).tolist()
    (0.533, [0.8, 0.667])
    """
    readings = np.bincount(unit)[unit]
    readers = int(reader.max(initial=0)) + 1
    matrix = np.zeros((classes, classes), np.int64)
    disagreement = 0.0
    met = np.zeros((0, 3), np.int64)
    for first, second in _pairs(unit):
        if classes:
            np.add.at(matrix, (label[first], label[second]), 1)
        same = label[first] == label[second]
        disagreement += float((2 / (readings[first[~same]] - 1)).sum())
        low, high = np.minimum(reader[first], reader[second]), np.maximum(reader[first], reader[second])
        new = np.column_stack([low.astype(np.int64) * readers + high, np.ones_like(same), same])
        met = _summed_by_first_column(np.concatenate([met, new]))
    totals = np.bincount(label[readings > 1]).astype(float)
    by_chance = totals.sum() ** 2 - (totals**2).sum()
    alpha = 1 - (totals.sum() - 1) * disagreement / by_chance if by_chance and classes else math.nan
    class_pairs = matrix.sum(axis=0) + matrix.sum(axis=1)
    reader_pairs = np.column_stack([*np.divmod(met[:, 0], readers), met[:, 1:]])
    return Agreement(
        matrix, float(alpha), class_pairs, divide(2 * matrix.diagonal(), class_pairs), reader_pairs
    )


def _pairs(unit: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The positions of every two readings of one unit, in batches no longer than the readings."""
    order = np.argsort(unit, kind="stable")
    padded = np.append(unit[order], -1)
    start = np.arange(len(unit))
    for step in range(1, len(unit)):
        start = start[padded[start + step] == padded[start]]
        if not len(start):
            return
        yield order[start], order[start + step]


def _summed_by_first_column(rows: np.ndarray) -> np.ndarray:
    keys, group = np.unique(rows[:, 0], return_inverse=True)
    return np.column_stack([keys, *(np.bincount(group, column).astype(np.int64) for column in rows.T[1:])])
