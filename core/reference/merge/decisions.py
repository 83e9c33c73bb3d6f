"""One label a unit."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from . import result as names
from .agreement import Vote, vote
from .result import DECISION, DECISIONS, USED
from .rows import Rows
from .sources import ADJUDICATION, SAMPLE


@dataclass(frozen=True)
class Decisions:
    """Each array has an element a unit."""

    vote: Vote
    label: np.ndarray  # or -1
    decision: np.ndarray  # position in DECISIONS
    row: np.ndarray  # the first row that gave the label, or -1
    earlier: np.ndarray  # the sample's row, if it holds the label of an earlier merge, or -1

    def made(self, decision: str) -> np.ndarray:
        return np.asarray(self.decision == DECISIONS.index(decision))


def decide(rows: Rows, units: int) -> Decisions:
    readings = rows.readings
    votes = vote(rows.unit[readings], rows.label[readings], units)

    used, sample = rows.having(USED), rows.sources[0]
    ruling = rows.first_by_unit(used & rows.of_role(ADJUDICATION), units)
    winning = rows.first_by_unit(used & rows.votes & (rows.label == votes.winner[rows.unit]), units)
    earlier, settled = np.full(units, -1), np.zeros(units, bool)
    if sample.role == SAMPLE and sample.is_earlier_merge:
        earlier = rows.first_by_unit(used & rows.of_role(SAMPLE), units)
        # A conflict that has a label now was settled in the merged file itself.
        settled = (earlier >= 0) & sample.table.column(DECISION).where(names.ADJUDICATED, names.CONFLICT)
    unread = votes.readings == 0
    contested = (winning < 0) | ((earlier >= 0) & (rows.label[earlier] != votes.winner))
    cases = [
        (ruling >= 0, names.ADJUDICATED, ruling),
        (settled, names.ADJUDICATED, earlier),
        (unread & (earlier >= 0), names.KEPT, earlier),
        (unread, names.UNLABELLED, -1),
        (contested, names.CONFLICT, -1),
        (votes.readings == 1, names.SINGLE, winning),
        (votes.unanimous, names.AGREED, winning),
        (~votes.unanimous, names.MAJORITY, winning),
    ]
    conditions, decisions, chosen = zip(*cases)
    row = np.select(conditions, chosen)
    decision = np.select(conditions, list(map(DECISIONS.index, decisions)))
    return Decisions(votes, np.where(row >= 0, rows.label[row], -1), decision, row, earlier)
