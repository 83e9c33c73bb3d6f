"""Readings that are numbers. Those of a unit give their mean if they lie close together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...legend import Legend
from ...sample.questions import number_key, typed_answer
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import Categories, is_missing
from .classes import NO_CLASS
from .rows import Rows
from .sources import Source

# About 10 points, for a cover that runs from 0 to 100.
_SHARE_OF_QUARTILE_RANGE = 0.2


def read_numbers(sources: Sequence[Source]) -> tuple[Legend, np.ndarray]:
    """As `classify`: a legend that declares the different answers, and each row's position in it."""
    typed = Categories.joined([source.labels for source in sources])
    keys = list(map(_key, typed.keys))
    declared = [*sorted({key for key in keys if key} - {CANNOT_INTERPRET}, key=float), CANNOT_INTERPRET]
    position = typed.renamed(key or "" for key in keys).positions(declared)
    is_invalid = np.array([key is None for key in keys], bool)[typed.index]
    return Legend(declared=tuple(declared)), np.where(is_invalid, NO_CLASS, position)


def _key(text: str) -> str | None:
    try:
        return "" if is_missing(text) else typed_answer(text)
    except InputError:
        return None


def usual_tolerance(rows: Rows, legend: Legend) -> float:
    """Quartiles pass over a slip such as 9999. Each value counts once, or many zeros would leave no range."""
    values = np.unique(_values(legend)[rows.label[rows.readings]])
    values = values[np.isfinite(values)]
    spread = np.ptp(np.percentile(values, (25, 75))) if len(values) else 0
    return float(f"{_SHARE_OF_QUARTILE_RANGE * spread:.2g}")


def averaged(rows: Rows, legend: Legend, tolerance: float) -> tuple[Rows, Legend]:
    """Where a unit's readings agree, each becomes their mean. The legend gains the means at its end."""
    readings = rows.readings
    unit = np.unique(rows.unit[readings], return_inverse=True)[1]
    values, count = _values(legend)[rows.label[readings]], np.bincount(unit)
    # "Cannot interpret" is NaN, so it agrees with no number.
    by_unit, starts = values[np.argsort(unit)], np.cumsum(count) - count
    spread = np.maximum.reduceat(by_unit, starts) - np.minimum.reduceat(by_unit, starts)
    agrees = spread <= tolerance * (1 + 1e-9)
    means = list(map(number_key, (np.bincount(unit, values) / count)[agrees].tolist()))
    position = {key: at for at, key in enumerate(dict.fromkeys((*legend.declared, *means)))}
    label_of_unit, label = np.full(len(count), -1), rows.label.copy()
    label_of_unit[agrees] = [position[key] for key in means]
    label[readings] = np.where(agrees[unit], label_of_unit[unit], label[readings])
    return replace(rows, label=label), Legend(declared=tuple(position))


def _values(legend: Legend) -> np.ndarray:
    return np.array([np.nan if key == CANNOT_INTERPRET else float(key) for key in legend.declared])
