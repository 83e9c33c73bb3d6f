"""The rows of all files in one list, each with what becomes of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...privacy import has_address
from ...sample import form_fields as form
from ...tables.table import Categories
from . import collect_earth
from .classes import NO_CLASS, NO_LABEL
from .columns import ADJUDICATION, LABELS
from .result import BLANK, FATES, INVALID, MISPLACED, REPEATED, UNKNOWN_ID, USED
from .sources import Source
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

    def first_by_unit(self, among: np.ndarray, units: int) -> np.ndarray:
        """Each unit's first row among these, or -1."""
        candidates = np.flatnonzero(among & (self.unit >= 0))
        found, first = np.unique(self.unit[candidates], return_index=True)
        row = np.full(units, -1)
        row[found] = candidates[first]
        return row

    @property
    def readings(self) -> np.ndarray:
        return np.flatnonzero(self.having(USED) & self.votes)

    @cached_property
    def may_be_old(self) -> bool:
        """Whether they cover units that an earlier merge decided. A later form deals out only the others."""
        decision = self.sources[0].table.column(form.DECISION)
        is_decided = ~decision.where("", form.CONFLICT, form.UNLABELLED)
        return bool(np.isin(self.unit[self.readings], self.unit[: len(is_decided)][is_decided]).any())


def list_rows(sources: Sequence[Source], units: MergedUnits, label: np.ndarray, sample_votes: bool) -> Rows:
    sizes = [len(source.table) for source in sources]
    source = np.repeat(np.arange(len(sources)), sizes)
    unit = units.of_row
    reasons = {
        UNKNOWN_ID: unit < 0,
        BLANK: label == NO_LABEL,
        MISPLACED: units.misplaced,
        INVALID: label == NO_CLASS,
    }
    fate = np.select(list(reasons.values()), list(map(FATES.index, reasons)), FATES.index(USED))
    is_ruling = np.repeat([each.role == ADJUDICATION for each in sources], sizes)
    votes = ~is_ruling & np.repeat([sample_votes or each.role == LABELS for each in sources], sizes)
    interpreter = Categories.joined([each.interpreters for each in sources]).caseless()
    instead = np.full(len(unit), -1)

    def drop_repeats(among: np.ndarray, *keys: np.ndarray) -> None:
        rows = np.flatnonzero(among & (fate == FATES.index(USED)))
        first = rows[_first_alike([key[rows] for key in keys])]
        repeat = first != rows
        fate[rows[repeat]], instead[rows[repeat]] = FATES.index(REPEATED), first[repeat]

    drop_repeats(~is_ruling, unit, source, interpreter.index)
    drop_repeats(is_ruling, unit)
    # A copy of a file, or one returned twice as the work went on, repeats readings with their times.
    time = Categories.joined(
        [each.table.column(form.LABELLED_AT, collect_earth.COLLECTION_TIME) for each in sources]
    )
    drop_repeats(votes & ~time.where(""), unit, label, interpreter.index, time.index)
    position = np.concatenate([np.arange(size) for size in sizes])
    return Rows(sources, source, position, unit, label, _neutral(interpreter), fate, instead, votes)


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
