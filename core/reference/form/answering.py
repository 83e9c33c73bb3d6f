"""What a key does to a unit's answers, and which units deserve a second look."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...sample.fields import MAP_CLASS, REFERENCE, STRATUM
from ...sample.form_fields import CONFIDENCE, FROM, SECOND_CHOICE, TO, TO_SETTLE
from ...sample.questions import (
    CLASS,
    NUMBER,
    YEAR,
    Question,
    asks_change,
    change_key,
    open_questions,
    typed_answer,
    year_of,
)
from ...tables.matching import CANNOT_INTERPRET
from ..field_names import READINGS

Cells = Mapping[str, str]  # a unit's texts by field


def still_open(questions: Sequence[Question], cells: Cells) -> list[Question]:
    return open_questions(questions, lambda field: cells.get(field, ""))


def is_unsure(cells: Cells) -> bool:
    doubted = cells.get(CONFIDENCE) in ("low", "medium") or bool(cells.get(SECOND_CHOICE))
    return doubted or CANNOT_INTERPRET in cells.values()


def is_conflict(cells: Cells) -> bool:
    return bool(cells.get(READINGS))


def differs_from_map(cells: Cells) -> bool:
    mapped, label = cells.get(MAP_CLASS) or cells.get(STRATUM), cells.get(REFERENCE)
    return bool(mapped and label) and label not in (mapped, CANNOT_INTERPRET)


@dataclass(frozen=True)
class Answering:
    """One visit to a unit. Each step gives a new state, which is kept only once its cells are saved."""

    questions: tuple[Question, ...]
    cells: Cells
    asked: Question | None  # what the next key answers; None when the visit is over
    changes: int = 0  # announced, and not yet answered
    in_full: bool = False  # whether the questions that a stable unit passes over are asked too
    change_year: int | None = None

    @classmethod
    def start(cls, questions: Sequence[Question], cells: Cells) -> Answering:
        return cls(tuple(questions), cells, (still_open(questions, cells) or questions)[0])

    @property
    def dates(self) -> list[Question]:
        return [question for question in self.questions if question.kind == CLASS]

    def takes_year(self, year: int | None) -> bool:
        asked = [question for question in self.questions if question.kind == YEAR]
        return str(year) in asked[0].choices if asked else year is not None and len(self.dates) > 1

    def ask(self, question: Question) -> Answering:
        return replace(self, asked=question)

    def announce_change(self) -> Answering:
        """Once more for each further change; past the most that the dates allow, back to none."""
        changes = (self.changes + 1) % max(len(self.dates), 2)
        return replace(self, changes=changes, in_full=changes > 0)

    def changed_in(self, year: int) -> Answering:
        question = next((question for question in self.questions if question.kind == YEAR), None)
        if question is not None and question == self.asked and not still_open(self.questions, self.cells):
            return self.answer(str(year))
        cells = {**self.cells, question.field: str(year)} if question else self.cells
        asked = self._resumed(cells) if self.asked == question else self.asked
        return replace(
            self, cells=cells, asked=asked, changes=self.changes or 1, in_full=True, change_year=year
        )

    def answer(self, key: str) -> Answering:
        """An empty key takes the answer back."""
        asked = self.asked
        if asked is None:
            return self
        if key and asked in self.dates and not self.cells.get(TO_SETTLE):
            return self._classify(asked, key)
        return self._with({asked.field: typed_answer(key) if asked.kind == NUMBER else key})._after(asked)

    def _classify(self, asked: Question, key: str) -> Answering:
        """The class carries forward to the last date, or as far as an announced change lets it."""
        dates = self.dates
        position = dates.index(asked)
        is_change = position > 0 and key != self.cells.get(dates[position - 1].field)
        changes = max(self.changes - is_change, 0)
        later = dates[position + 1 :] if changes else []
        changed = (date for date in later if (year_of(date.field) or 0) >= (self.change_year or 0))
        stop = next(changed, later[0] if later else None)
        filled = dates[position : dates.index(stop) if stop else None]
        state = replace(self._with({date.field: key for date in filled}), changes=changes)
        return state.ask(stop) if stop else replace(state, changes=0)._after(dates[-1])

    def _with(self, answers: Cells) -> Answering:
        cells = {**self.cells, **answers}
        if asks_change(self.questions):
            cells[REFERENCE] = change_key(cells.get(FROM), cells.get(TO)) or ""
        return replace(self, cells=cells)

    def _resumed(self, cells: Cells) -> Question:
        return (still_open(self.questions, cells) or self.questions)[0]

    def _after(self, answered: Question) -> Answering:
        """A note or another detail never ends the visit."""
        if answered not in self.questions or still_open(self.questions, self.cells):
            return self.ask(self._resumed(self.cells))
        later = self.questions[self.questions.index(answered) + 1 :] if self.in_full else ()
        return replace(self, asked=next((each for each in later if not self.cells.get(each.field)), None))
