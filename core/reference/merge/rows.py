"""The rows of all files in one list, each with what becomes of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...privacy import has_address
from ...sample import form_fields as form
from ...tables.table import Categories
from . import collect_earth
from .classes import NO_CLASS, NO_LABEL
from .result import BLANK, FATES, INVALID, MISPLACED, REPEATED, UNKNOWN_ID, USED
from .sources import ADJUDICATION, LABELS, SAMPLE, Source, interpreters
from .units import MergedUnits


@dataclass(frozen=True)
class Rows:
    """Each array has an element a row, in the order of the sources."""

    sources: Sequence[Source]
    source: np.ndarray
    position: np.ndarray  # within its source
    unit: np.ndarray
    label: np.ndarray
    interpreter: Categories
    fate: np.ndarray  # position in FATES
    instead: np.ndarray  # for a repeat, the row that counts
    votes: np.ndarray  # false for adjudications, and for a sample's labels that stand for other rows

    def having(self, fate: str) -> np.ndarray:
        return np.asarray(self.fate == FATES.index(fate))

    def of_role(self, role: str) -> np.ndarray:
        return np.array([source.role == role for source in self.sources])[self.source]

    @property
    def readings(self) -> np.ndarray:
        return np.flatnonzero(self.having(USED) & self.votes)


def list_rows(
    sources: Sequence[Source], units: MergedUnits, labels: Sequence[np.ndarray], sample_votes: bool
) -> Rows:
    sizes = [len(source.table) for source in sources]
    source = np.repeat(np.arange(len(sources)), sizes)
    unit, label = np.concatenate(units.of_row), np.concatenate(labels)
    reasons = {
        UNKNOWN_ID: unit < 0,
        BLANK: label == NO_LABEL,
        MISPLACED: np.concatenate(units.misplaced),
        INVALID: label == NO_CLASS,
    }
    fate = np.select(list(reasons.values()), list(map(FATES.index, reasons)), FATES.index(USED))
    role = np.array([(SAMPLE, LABELS, ADJUDICATION).index(each.role) for each in sources])[source]
    votes = (role == 1) | ((role == 0) & sample_votes)
    interpreter = _joined([interpreters(each) for each in sources]).caseless()
    instead = np.full(len(unit), -1)

    def drop_repeats(among: np.ndarray, *keys: np.ndarray) -> None:
        rows = np.flatnonzero(among & (fate == FATES.index(USED)))
        first = rows[_first_alike([key[rows] for key in keys])]
        repeat = first != rows
        fate[rows[repeat]], instead[rows[repeat]] = FATES.index(REPEATED), first[repeat]

    drop_repeats(role < 2, unit, source)
    drop_repeats(role == 2, unit)
    # A copy of a file, or the same file returned twice as the work went on, repeats readings to the second.
    time = _joined([each.column(form.LABELLED_AT, collect_earth.COLLECTION_TIME) for each in sources])
    drop_repeats(votes & ~time.where(""), unit, label, interpreter.index, time.index)
    position = np.concatenate([np.arange(size) for size in sizes])
    return Rows(sources, source, position, unit, label, _neutral(interpreter), fate, instead, votes)


def _joined(columns: Sequence[Categories]) -> Categories:
    keys = [key for column in columns for key in column.keys]
    starts = np.cumsum([0, *(len(column.keys) for column in columns)])
    index = np.concatenate([column.index + start for column, start in zip(columns, starts)])
    return Categories(tuple(keys), index).renamed(keys)


def _first_alike(keys: Sequence[np.ndarray]) -> np.ndarray:
    """For each element, the position of the first that equals it in every key."""
    order = np.lexsort(keys)
    starts = np.zeros(len(order), bool)
    starts[:1] = True
    for key in keys:
        starts[1:] |= np.diff(key[order]) != 0
    first = np.empty_like(order)
    first[order] = order[starts][np.cumsum(starts) - 1]
    return first


def _neutral(names: Categories) -> Categories:
    """Addresses become numbers, in the order met."""
    taken = {key.casefold() for key in names.keys}
    free = (name for number in range(2 * len(taken)) if (name := f"interpreter {number + 1}") not in taken)
    return names.renamed(next(free) if has_address(key) else key for key in names.keys)
