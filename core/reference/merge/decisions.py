"""One label a unit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...legend import Legend
from ...sample import form_fields as form
from ...sample.questions import Question
from ..field_names import decision_field
from .agreement import Vote, vote
from .columns import ADJUDICATION, SAMPLE
from .disputes import Ballot, competing, stored, winning_answer
from .numbers import averaged
from .result import USED
from .rows import Rows

# Of a unit's questions, the decision that comes first here speaks for the unit.
_WEAKEST_FIRST = (
    form.CONFLICT,
    form.UNLABELLED,
    form.ADJUDICATED,
    form.MAJORITY,
    form.SINGLE,
    form.AGREED,
    form.KEPT,
)


@dataclass(frozen=True)
class Decisions:
    """Each array has an element a unit."""

    vote: Vote
    label: np.ndarray  # or -1
    decision: np.ndarray  # position in DECISIONS
    row: np.ndarray  # the first row that gave the label, or -1
    earlier: np.ndarray  # the sample's row, if it holds the label of an earlier merge, or -1
    disputes: Mapping[int, Sequence[Ballot]]  # by unit, only for those in conflict

    def made(self, decision: str) -> np.ndarray:
        return np.asarray(self.decision == form.DECISIONS.index(decision))


def decide(
    rows: Rows, field: str, legend: Legend, units: int, tolerance: float | None
) -> tuple[Decisions, Legend]:
    """Only numbers have a `tolerance`, and their legend gains the means."""
    ballots, legend = (rows, legend) if tolerance is None else averaged(rows, legend, tolerance)
    readings, label = rows.readings, ballots.label
    votes = vote(rows.unit[readings], label[readings], units)
    winner = votes.winner.copy() if tolerance is None else np.where(votes.unanimous, votes.winner, -1)

    used, sample = rows.having(USED), rows.sources[0]
    earlier, (settled, disputed) = np.full(units, -1), np.zeros((2, units), bool)
    if sample.role == SAMPLE and sample.is_earlier_merge:
        earlier = rows.first_by_unit(used & rows.of_role(SAMPLE), units)
        # A conflict that has a label now was settled in the merged file itself.
        how = sample.table.column(decision_field(field), form.DECISION)
        settled = (earlier >= 0) & how.where(form.ADJUDICATED, form.CONFLICT)
        disputed = (earlier < 0) & how.where(form.CONFLICT)
    before = stored(rows, legend, field, disputed)
    for unit, now in competing(rows, legend, before).items():
        if votes.readings[unit] < max(len(before[unit]), 2):
            # Numbers have no vote, and their mean needs all the readings.
            answer = winning_answer(before[unit], now) if tolerance is None else None
            winner[unit] = legend.declared.index(answer) if answer in legend.declared else -1

    ruling = rows.first_by_unit(used & rows.of_role(ADJUDICATION), units)
    winning = rows.first_by_unit(used & rows.votes & (label == winner[rows.unit]), units)
    unread = votes.readings == 0
    contested = (winning < 0) | ((earlier >= 0) & (label[earlier] != winner))
    cases = [
        (ruling >= 0, form.ADJUDICATED, ruling),
        (settled, form.ADJUDICATED, earlier),
        (unread & (earlier >= 0), form.KEPT, earlier),
        (unread & ~disputed, form.UNLABELLED, -1),
        (contested, form.CONFLICT, -1),
        (votes.readings == 1, form.SINGLE, winning),
        (votes.unanimous, form.AGREED, winning),
        (~votes.unanimous, form.MAJORITY, winning),
    ]
    conditions, decisions, chosen = zip(*cases)
    row = np.select(conditions, chosen)
    decision = np.select(conditions, list(map(form.DECISIONS.index, decisions)))
    in_conflict = decision == form.DECISIONS.index(form.CONFLICT)
    disputes = competing(rows, legend, stored(rows, legend, field, in_conflict))
    return Decisions(votes, np.where(row >= 0, label[row], -1), decision, row, earlier, disputes), legend


@dataclass(frozen=True)
class Decided:
    question: Question
    is_needed: bool
    legend: Legend  # declares the answers
    rows: Rows
    decisions: Decisions
    tolerance: float | None = None  # for numbers

    @property
    def keys(self) -> list[str | None]:
        keys = (*self.legend.declared, None)
        return [keys[label] for label in self.decisions.label.tolist()]


def unit_decisions(questions: Sequence[Decided]) -> np.ndarray:
    """Positions in DECISIONS. A question that is not needed counts only if it is or was in dispute."""

    def made(decision: str) -> np.ndarray:
        in_dispute = decision in (form.CONFLICT, form.ADJUDICATED)
        counted = [each.decisions.made(decision) for each in questions if each.is_needed or in_dispute]
        return np.asarray(np.any(counted, axis=0))

    return np.select(list(map(made, _WEAKEST_FIRST)), list(map(form.DECISIONS.index, _WEAKEST_FIRST)))
