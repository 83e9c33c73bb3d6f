"""One label a unit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...legend import Legend
from ...sample import form_fields as form
from ...sample.questions import NUMBER, Question
from ..field_names import decision_field
from .agreement import Vote, vote
from .columns import ADJUDICATION, SAMPLE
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

    def made(self, decision: str) -> np.ndarray:
        return np.asarray(self.decision == form.DECISIONS.index(decision))


def decide(rows: Rows, question: Question, units: int) -> Decisions:
    readings = rows.readings
    votes = vote(rows.unit[readings], rows.label[readings], units)

    used, sample = rows.having(USED), rows.sources[0]
    ruling = rows.first_by_unit(used & rows.of_role(ADJUDICATION), units)
    winning = rows.first_by_unit(used & rows.votes & (rows.label == votes.winner[rows.unit]), units)
    earlier, (settled, disputed) = np.full(units, -1), np.zeros((2, units), bool)
    if sample.role == SAMPLE and sample.is_earlier_merge:
        earlier = rows.first_by_unit(used & rows.of_role(SAMPLE), units)
        # A conflict that has a label now was settled in the merged file itself.
        how = sample.table.column(decision_field(question.field), form.DECISION)
        settled = (earlier >= 0) & how.where(form.ADJUDICATED, form.CONFLICT)
        # An old file alone would only give one side of a conflict again.
        disputed = how.where(form.CONFLICT) & (votes.readings == 1) & rows.may_be_old
    unread = votes.readings == 0
    contested = disputed | (winning < 0) | ((earlier >= 0) & (rows.label[earlier] != votes.winner))
    if question.kind == NUMBER:
        contested |= ~votes.unanimous
    cases = [
        (ruling >= 0, form.ADJUDICATED, ruling),
        (settled, form.ADJUDICATED, earlier),
        (unread & (earlier >= 0), form.KEPT, earlier),
        (unread, form.UNLABELLED, -1),
        (contested, form.CONFLICT, -1),
        (votes.readings == 1, form.SINGLE, winning),
        (votes.unanimous, form.AGREED, winning),
        (~votes.unanimous, form.MAJORITY, winning),
    ]
    conditions, decisions, chosen = zip(*cases)
    row = np.select(conditions, chosen)
    decision = np.select(conditions, list(map(form.DECISIONS.index, decisions)))
    return Decisions(votes, np.where(row >= 0, rows.label[row], -1), decision, row, earlier)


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
