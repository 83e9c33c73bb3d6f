"""The questions of a new form, from what the user asks for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import InputError
from ...legend import Legend, class_key
from ...limits import MAX_QUESTIONS
from ...messages import ENGLISH, Language, Problem, tr
from ...sample.fields import REFERENCE
from ...sample.form_fields import EVENT_YEAR, FROM, TO
from ...sample.questions import CHOICE, CLASS, NUMBER, TEXT, YEAR, YEAR_PATTERN, Question, dated_field
from ...tables.table import Table, folded
from ..field_names import is_reserved

QUESTION_COLUMNS = ("field", "title", "choices")
_FIELD_NAME = re.compile(r"[^\W\d_]\w{0,49}")


@dataclass(frozen=True)
class Asking:
    """Parameters of the `referenceform` algorithm; docs/labelling.md explains them."""

    dates: str = ""
    event_years: str = ""
    questions: Table | None = None
    language: Language = ENGLISH
    answer: str = "auto"


def form_questions(asking: Asking, classes: Legend, is_change: bool) -> tuple[Question, ...]:
    """With no classes on offer, the answer is a number."""
    kind = CLASS if classes.declared else NUMBER
    if kind == NUMBER and (asking.dates or asking.event_years):
        raise InputError(
            "number_with_years",
            "A form that asks for a number has no years. Clear DATES and EVENT_YEARS, or give a LEGEND and "
            "set ANSWER to class.",
        )
    if asking.dates and asking.event_years:
        raise InputError(
            "dates_and_event_years",
            "A form asks for a class at each date, or for one class and its year. Clear DATES or "
            "EVENT_YEARS.",
        )
    if asking.dates:
        titles = {dated_field(year): tr("Class in {year}", year=str(year)) for year in _dates(asking.dates)}
    elif is_change:
        titles = {FROM: tr("Earlier class"), TO: tr("Later class")}
    else:
        titles = {REFERENCE: tr("Class") if kind == CLASS else tr("Value")}
    say = asking.language.text
    questions = [Question(field, say(title), kind, classes.names) for field, title in titles.items()]
    if asking.event_years:
        years = {str(year): str(year) for year in _event_years(asking.event_years)}
        questions.append(Question(EVENT_YEAR, say(tr("Year of change")), YEAR, years))
    if asking.questions is not None:
        questions += _own_questions(asking.questions, questions)
    if len(questions) > MAX_QUESTIONS:
        raise InputError(
            "too_many_questions", "A form can ask at most {limit:,} questions.", limit=MAX_QUESTIONS
        )
    return tuple(questions)


def _dates(text: str) -> list[int]:
    words = re.findall(r"[^,;\s]+", text)
    if (
        not words
        or len(set(words)) < len(words)
        or not all(re.fullmatch(YEAR_PATTERN, word) for word in words)
    ):
        raise InputError(
            "bad_dates",
            "DATES is '{text}'. Give different years with commas between them, such as 2015,2020.",
            text=text,
        )
    return sorted(map(int, words))


def _event_years(text: str) -> range:
    span = re.fullmatch(rf"({YEAR_PATTERN})\s*[-–]\s*({YEAR_PATTERN})", text)
    if span is None or span[1] > span[2]:
        raise InputError(
            "bad_event_years",
            "EVENT_YEARS is '{text}'. Give the first and the last year, such as 2015-2024.",
            text=text,
        )
    return range(int(span[1]), int(span[2]) + 1)


def _own_questions(table: Table, others: Sequence[Question]) -> list[Question]:
    header = table.require(QUESTION_COLUMNS[0])
    if set(map(folded, table.columns)) - set(QUESTION_COLUMNS):
        # Choices under another heading would be passed over, and the question would take free text.
        table.require(QUESTION_COLUMNS[-1])
    taken, questions = {folded(question.field) for question in others}, []
    rows = zip(*(table.column(name).tolist() for name in QUESTION_COLUMNS))
    for position, (field, title, listed) in enumerate(rows):
        if not _FIELD_NAME.fullmatch(field):
            problem = Problem(
                "bad_field_name",
                "'{field}' cannot name a field. Use up to 50 letters, digits and _, and start with a letter.",
                field=field,
            )
            raise table.cell_error(header, position, problem)
        if is_reserved(field) or folded(field) in taken:
            problem = Problem("field_taken", "the name '{field}' is in use. Choose another.", field=field)
            raise table.cell_error(header, position, problem)
        taken.add(folded(field))
        keys = filter(None, map(class_key, listed.split(";" if ";" in listed else ",")))
        choices = {key: key for key in keys}
        questions.append(Question(field, title or field, CHOICE if choices else TEXT, choices))
    return questions
