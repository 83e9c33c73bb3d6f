"""What a reference form asks of each unit."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Mapping, Sequence

from ..errors import InputError
from ..tables.matching import CANNOT_INTERPRET
from ..tables.typed_numbers import typed_numbers
from .fields import REFERENCE
from .form_fields import FROM, TO, TO_SETTLE

# The kinds of answer. Forms store these words.
CLASS, NUMBER, YEAR, CHOICE, TEXT = "class", "number", "year", "choice", "text"
YEAR_PATTERN = r"(?<![0-9])(?:19|20)[0-9]{2}"
_DATED = re.compile(r"ref_([0-9]{4})", re.IGNORECASE)


@dataclasses.dataclass(frozen=True)
class Question:
    field: str
    title: str
    kind: str = CLASS
    choices: Mapping[str, str] = dataclasses.field(default_factory=dict)  # names by the key that is stored

    @property
    def value_type(self) -> type:
        return int if self.kind == YEAR else str

    def value(self, key: str | None) -> object:
        """An answer as its field holds it."""
        return self.value_type(key) if key else None


def number_key(number: float) -> str:
    """A number as a form holds it. That is text, since the field also takes "cannot interpret"."""
    return f"{number:.12g}"


def typed_answer(text: str) -> str:
    """The key of a typed number.

    >>> [typed_answer(text) for text in ("12,5", "012.50", "-3", "Cannot interpret", "")]
    ['12.5', '12.5', '-3', 'cannot interpret', '']
    """
    if text.casefold() in ("", CANNOT_INTERPRET):
        return text.casefold()
    if "%" in text:
        raise InputError("per_cent_sign", "Leave out the % sign, and give the number in the map's unit.")
    return number_key(typed_numbers([text], lambda _, problem: InputError.of(problem))[text])


def dated_field(year: int) -> str:
    return f"ref_{year}"


def year_of(field: str) -> int | None:
    """
    >>> year_of("ref_2015"), year_of("reference")
    (2015, None)
    """
    dated = _DATED.fullmatch(field)
    return int(dated[1]) if dated else None


def year_in(text: str) -> int | None:
    """The one year that a name or a date holds.

    >>> [year_in(text) for text in ("ref_2015", "2015-06-30", "lc20150630.tif", "16", "loss_2010_2015")]
    [2015, 2015, 2015, None, None]
    """
    years = set(re.findall(rf"({YEAR_PATTERN})(?:[01][0-9][0-3][0-9])?(?![0-9])", text))
    return int(years.pop()) if len(years) == 1 else None


def is_class_field(field: str) -> bool:
    return field.casefold() in (REFERENCE, FROM, TO) or year_of(field) is not None


def needed(questions: Sequence[Question]) -> list[Question]:
    """Every unit has a class, but only some have a year of change or a driver."""
    return [question for question in questions if question.kind == CLASS] or list(questions[:1])


def open_questions(questions: Sequence[Question], cell: Callable[[str], str]) -> list[Question]:
    """Those that a unit needs before it is done. `cell` gives its text in a field, or "" if it has none."""
    wanted = {question.field for question in needed(questions)}.union(cell(TO_SETTLE).split(","))
    return [question for question in questions if question.field in wanted and not cell(question.field)]


def asks_change(questions: Sequence[Question]) -> bool:
    """Such a form fills `reference` itself, with `change_key`."""
    return {FROM, TO} <= {question.field for question in questions}


def change_key(before: str | None, after: str | None) -> str | None:
    """As change strata name their classes.

    >>> change_key("1", "2"), change_key("1", None), change_key("cannot interpret", "2")
    ('1>2', None, 'cannot interpret')
    """
    if not (before and after):
        return None
    return CANNOT_INTERPRET if CANNOT_INTERPRET in (before, after) else f"{before}>{after}"
