"""The readings that compete in a conflict. A merge stores them, so that they count in the next one too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

import numpy as np

from ...legend import Legend
from ...sample import form_fields as form
from ...sample.fields import checksum, packed, unpacked
from ...tables.table import Categories
from .columns import SAMPLE
from .rows import Rows

UNKNOWN = "?"
_GAVE = ">"
_LONGEST_ANSWER = 30  # so that a Shapefile holds several


class Ballot(NamedTuple):
    reader: str  # empty for the label of an earlier merge
    answer: str


def stored(rows: Rows, legend: Legend, field: str, units: np.ndarray) -> dict[int, list[Ballot]]:
    """What an earlier merge left for each of these units: its label, or the readings of its conflict."""
    sample = rows.sources[0]
    found: dict[int, list[Ballot]] = {unit: [] for unit in np.flatnonzero(units).tolist()}
    if not (found and sample.role == SAMPLE and sample.is_earlier_merge):
        return found
    cells = sample.table.column(form.TIED_VOTES)
    keys = {_short(text(key)): key for text in (legend.name, str) for key in legend.declared}
    for unit, readings in found.items():
        if rows.label[unit] >= 0:
            readings.append(Ballot("", legend.declared[rows.label[unit]]))
            continue
        for vote in unpacked(cells.keys[cells.index[unit]]).get(field, ()):
            reader, _, answer = vote.partition(_GAVE)
            readings.append(Ballot(reader, keys.get(answer, UNKNOWN if answer[0] == UNKNOWN else answer)))
    return found


def competing(rows: Rows, legend: Legend, earlier: Mapping[int, list[Ballot]]) -> dict[int, list[Ballot]]:
    """For each of these units: its readings, and the earlier ones that they do not replace."""
    if not earlier:
        return {}
    given: dict[int, list[Ballot]] = {unit: [] for unit in earlier}
    readings = rows.readings
    names = Categories.joined([source.interpreters for source in rows.sources])
    for row in readings[np.isin(rows.unit[readings], list(given))].tolist():
        # Two bytes tell a team's members apart, and are too few to give an address away.
        reader = checksum(names.keys[names.index[row]].casefold())[:4]
        given[rows.unit[row]].append(Ballot(reader, legend.declared[rows.label[row]]))
    may_be_old = any(earlier.values()) and rows.may_be_old
    for unit, new in given.items():
        # With as many readings as the conflict had, the files are all there.
        if rows.label[unit] >= 0 or len(new) < len(earlier[unit]):
            new.extend(_not_replaced(earlier[unit], new, may_be_old))
    return given


def winning_answer(earlier: Sequence[Ballot], now: Sequence[Ballot]) -> str | None:
    """Of a conflict whose files are not all given again. Only a new or a changed vote can end it."""
    votes = Counter(reading.answer for reading in now)
    if len(now) < 2 or votes == Counter(reading.answer for reading in earlier):
        return None
    (answer, most), *others = votes.most_common(2)
    return answer if all(count < most for _, count in others) else None


def tied_votes(earlier: str, by_field: Mapping[str, Sequence[Ballot]]) -> str:
    """A unit's cell. Questions that this merge leaves out keep their part of it."""
    votes = {
        field: [reader + _GAVE + _short(answer) for reader, answer in readings]
        for field, readings in by_field.items()
    }
    return packed({**unpacked(earlier), **votes})


def _not_replaced(earlier: list[Ballot], new: list[Ballot], may_be_old: bool) -> list[Ballot]:
    """A reading replaces its reader's earlier one. An old file may be renamed, so its answer is enough."""
    left = list(earlier)
    for one in sorted(new, key=lambda one: one not in earlier):
        own = [old for old in left if old.reader == one.reader]
        alike = [old for old in left if old.answer == one.answer and (may_be_old or not old.reader)]
        if own or alike:
            left.remove(one if one in own else (own or alike)[0])
    return left


def _short(answer: str) -> str:
    return answer if len(quote(answer)) <= _LONGEST_ANSWER else UNKNOWN + checksum(answer)
