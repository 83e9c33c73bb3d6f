"""The questions to merge, and the column of each file that answers them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...errors import InputError
from ...geodata.lookup import Points
from ...legend import Legend
from ...messages import first_few
from ...privacy import without_addresses
from ...sample.fields import REFERENCE
from ...sample.form_fields import DETAIL_FIELDS, FROM, TO
from ...sample.questions import (
    CHOICE,
    CLASS,
    TEXT,
    Question,
    asks_change,
    dated_field,
    is_class_field,
    year_in,
)
from ...tables.matching import Matcher
from ...tables.table import Table, folded
from ..changes import single_date
from ..field_names import decision_field, is_reserved
from . import collect_earth

SAMPLE, LABELS, ADJUDICATION = "SAMPLE", "LABELS", "ADJUDICATED"
_LONGEST_FIELD = 40
# An export does not say which questions are free text. One with more different answers than this is.
_MOST_CHOICES = 100


class File(NamedTuple):
    role: str  # the parameter that gave it
    table: Table
    points: Points | None
    questions: Sequence[Question]
    reader: str = ""  # the one column to read, where each interpreter has their own


def by_interpreter_column(files: Sequence[File], label_field: str) -> list[File]:
    """If LABEL_FIELD lists columns, each counts as a file. A question may have commas of its own."""
    names = list(dict.fromkeys(filter(None, map(str.strip, re.split("[,;]", label_field)))))
    tables = [file.table for file in files if file.role == LABELS]
    whole = folded(label_field)
    if len(names) < 2 or any(whole in folded(header) for table in tables for header in table.columns):
        return list(files)
    if missing := [name for name in names if not any(table.find(name) for table in tables)]:
        tables[-1].refuse_several_missing(*(((name,), "LABEL_FIELD") for name in missing))
        tables[-1].require(*missing, parameter="LABEL_FIELD")
    split = []
    for file in files:
        headers = dict.fromkeys(filter(None, map(file.table.find, names)) if file.role == LABELS else ())
        split += [
            file._replace(
                table=replace(file.table, name=f"{file.table.name}: {without_addresses(header)}"),
                reader=header,
            )
            for header in headers
        ] or [file]
    return split


def find_questions(
    files: Sequence[File], label_field: str, known: Legend
) -> tuple[list[Question], Sequence[Mapping[str, str]]]:
    """The questions, and each file's headers by field. A change may be answered whole, in `reference`."""
    stated, only = _stated(files), [Question(REFERENCE, REFERENCE)]
    is_change = asks_change(list(stated.values()))
    if label_field != REFERENCE:
        headers = [{REFERENCE: header} for header in _named_columns(files, label_field)]
        return [stated[FROM], stated[TO]] if is_change and label_field not in stated else only, headers
    exports = [_export_questions(file, stated, files[0], known) for file in files]
    found: dict[str, Question] = {}
    for file, export in zip(files, exports):
        if file.role == LABELS:
            for question in export.values() or _table_questions(file, stated):
                found.setdefault(question.field, question)
    if {FROM, TO} <= found.keys() or (REFERENCE in found and is_change):
        found = {FROM: Question(FROM, FROM), TO: Question(TO, TO), **found}
        found.pop(REFERENCE, None)
    questions = [question for field, question in stated.items() if field in found]
    questions += [question for field, question in found.items() if field not in stated]
    questions = questions or only
    fields = [question.field for question in questions] + [REFERENCE] * asks_change(questions)
    return questions, [_headers(file, export, fields) for file, export in zip(files, exports)]


def _stated(files: Sequence[File]) -> dict[str, Question]:
    """By the forms. A choice that any of them offers is valid."""
    stated: dict[str, Question] = {}
    for question in (question for file in files if file.role != ADJUDICATION for question in file.questions):
        first = stated.setdefault(question.field, question)
        stated[question.field] = replace(first, choices={**first.choices, **question.choices})
    return stated


def _table_questions(file: File, stated: Mapping[str, Question]) -> Sequence[Question]:
    if file.questions:
        return file.questions
    table = file.table
    fields = [header.casefold() for header in table.columns if is_class_field(header)]
    fields = list(dict.fromkeys(filter(table.find, [*stated, *fields, REFERENCE])))
    # A drawn sample comes with an empty `reference`.
    if any(map(is_class_field, set(fields) - {REFERENCE})) and not table.column(REFERENCE).counts():
        fields = [field for field in fields if field != REFERENCE]
    return [Question(field, field) for field in fields]


def _headers(file: File, export: Mapping[str, Question], fields: Sequence[str]) -> Mapping[str, str]:
    headers = {question.field: header for header, question in export.items() if question.field in fields}
    headers = headers or {field: header for field in fields if (header := file.table.find(field))}
    if not headers and file.role != SAMPLE:
        file.table.require(fields[0], parameter="LABEL_FIELD")
    return headers


def _export_questions(
    file: File, stated: Mapping[str, Question], first: File, known: Legend
) -> dict[str, Question]:
    """By header, if the file is an export of Collect Earth Online."""
    table, details = file.table, set(map(folded, DETAIL_FIELDS))
    asked = collect_earth.questions(table)
    headers = [header for header in asked if folded(header) not in details] or asked
    if not headers or file.role == SAMPLE or file.questions or table.find(REFERENCE):
        return {}
    by_words = {folded(words): each for each in stated.values() for words in (each.title, each.field)}
    matcher = Matcher(known.declared, single_date(known).over(known))
    classed = [
        header
        for header in headers
        if not known.declared or any(map(matcher.match, table.categories(header).counts()))
    ]
    dated = _dated_fields(classed)
    questions: dict[str, Question] = {}
    for header in headers:
        title, taken = without_addresses(header.strip()), [each.field for each in questions.values()]
        own = by_words.get(folded(header)) or stated.get(dated.get(header, ""))
        if own is not None and own.field not in taken:
            questions[header] = own
        elif len(headers) == 1 or (classed == [header] and header not in dated):
            questions[header] = Question(REFERENCE, title)
        elif header in dated and dated[header] not in taken:
            questions[header] = Question(dated[header], title)
        else:
            kind = TEXT if len(table.categories(header).counts()) > _MOST_CHOICES else CHOICE
            kind = CLASS if known.declared and header in classed else kind
            questions[header] = Question(_field_name(title, taken, first), title, kind)
    return questions


def _dated_fields(headers: Sequence[str]) -> dict[str, str]:
    """For the headers that name one year, which no other names alone."""
    years = {header: year for header in headers if (year := year_in(header))}
    uses = Counter(years.values())
    return {header: dated_field(year) for header, year in years.items() if uses[year] == 1}


def _field_name(title: str, taken: Sequence[str], first: File) -> str:
    """The question's words. It replaces a field of the sample only if an earlier merge wrote that."""

    def is_free(name: str) -> bool:
        sample = first.table
        in_sample = first.role == SAMPLE and sample.find(name) and not sample.find(decision_field(name))
        return not (in_sample or is_reserved(name) or folded(name) in map(folded, taken))

    words = "_".join(re.findall(r"[^\W_]+", title.casefold()))
    stem = (words if words[:1].isalpha() else f"answer_{words}")[:_LONGEST_FIELD].strip("_")
    number = len(taken) + 1
    return next(filter(is_free, (stem, f"{stem}_{number}")), f"answer_{number}")


def _named_columns(files: Sequence[File], wanted: str) -> list[str]:
    named = [
        None if file.role == SAMPLE else file.reader or _named_column(file.table, wanted) for file in files
    ]
    is_question = any(name in collect_earth.questions(file.table) for name, file in zip(named, files))
    columns = []
    for file, found in zip(files, named):
        table = file.table
        name, questions = found, collect_earth.questions(table)
        if file.role == SAMPLE:
            name = table.find(REFERENCE) or ""
        elif name is None and any(named):
            # A named question must be in every export, or answers to different questions would be compared.
            name = table.find(REFERENCE) or (
                questions[0] if len(questions) == 1 and not is_question else None
            )
        if name is None and questions:
            raise InputError(
                "question_needed",
                "Set LABEL_FIELD to the question to merge, or to words that only it has. '{table}' has "
                "these: {questions}.",
                table=table.name,
                questions=first_few((f"'{question}'" for question in questions), 40),
            )
        columns.append(table.require(wanted, parameter="LABEL_FIELD") if name is None else name)
    return columns


def _named_column(table: Table, wanted: str) -> str | None:
    holding = [name for name in collect_earth.questions(table) if folded(wanted) in folded(name)]
    return table.find(wanted) or (holding[0] if len(holding) == 1 else None)
