"""The answers that a sample already has, as a new form holds them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...errors import InputError
from ...legend import Legend, is_code
from ...messages import Problem
from ...sample.fields import REFERENCE
from ...sample.form_fields import DECISION, FROM, LABELLED_AT, SECOND_CHOICE, TO, UNLABELLED
from ...sample.questions import CLASS, NUMBER, YEAR, Question, asks_change, change_key, needed
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts
from ...tables.table import Categories, Table, is_missing
from ..changes import changes_by_name, sides


def earlier_answers(
    table: Table, questions: Sequence[Question], classes: Legend, legend: Legend, warnings: list[Problem]
) -> dict[str, list[Any]]:
    """By field, for the fields that the sample has."""
    answers: dict[str, list[Any]] = {}
    for field in (*(question.field for question in needed(questions)), SECOND_CHOICE):
        if header := table.find(field):
            labels = table.categories(header)
            answers[field] = (
                [key or None for key in labels.tolist()]
                if questions[0].kind == NUMBER
                else _as_classes(labels, classes, legend, warnings)
            )
    if asks_change(questions):
        answers.update(_changes(table, answers, classes, legend, warnings))
    was_read = ~(table.column(LABELLED_AT).where("") & table.column(DECISION).where("", UNLABELLED))
    for keys in answers.values():
        was_read |= np.array([key is not None for key in keys])
    for question in questions:
        if question.kind != CLASS and (header := table.find(question.field)):
            answers[question.field] = _own_answers(table, header, question, was_read)
    return answers


def _own_answers(table: Table, header: str, question: Question, was_read: np.ndarray) -> list[Any]:
    """A value at a unit that nobody has read is no answer, and may be the map's."""
    column = table.categories(header)
    column = column.renamed("" if question.kind == YEAR and is_missing(key) else key for key in column.keys)
    are_years = all(is_code(key) and len(key) == 4 for key in column.counts())
    if (~column.where("") & ~was_read).any() or (question.kind == YEAR and not are_years):
        raise InputError(
            "field_in_sample",
            "The form needs the field '{field}' for its answers, but '{name}' has other values in it. "
            "Rename that field.",
            field=header,
            name=table.name,
        )
    return list(map(question.value, column.tolist()))


def _changes(
    table: Table, answers: Mapping[str, list[Any]], classes: Legend, legend: Legend, warnings: list[Problem]
) -> dict[str, list[Any]]:
    """A label such as 1>2 answers both questions. One that is no change on offer stays as it is."""
    labels, matcher = table.column(REFERENCE), Matcher((*classes.declared, CANNOT_INTERPRET), legend)
    pairs, unmatched, named = {}, {}, changes_by_name(table)
    for label, count in labels.counts().items():
        written = named.get(label.casefold()) or sides(label) or ()
        pair = [legend.group(key) for key in map(matcher.match, written) if key]
        if len(pair) == 2:
            pairs[label] = pair
        elif not is_missing(label):
            unmatched[label] = count
    _warn_of(unmatched, warnings)
    blank, rows = [None] * len(table), []
    for label, *own in zip(labels.tolist(), answers.get(FROM, blank), answers.get(TO, blank)):
        before, after = own if any(own) else pairs.get(label, own)
        rows.append((before, after, change_key(before, after) or (label if label in unmatched else None)))
    return dict(zip((FROM, TO, REFERENCE), map(list, zip(*rows))))


def _as_classes(
    labels: Categories, classes: Legend, legend: Legend, warnings: list[Problem]
) -> list[str | None]:
    matched, unmatched = Matcher((*classes.declared, CANNOT_INTERPRET), legend).resolve(labels)
    used = set(matched.counts()) - {CANNOT_INTERPRET, *unmatched}
    doubtful = sorted(key for key in used if legend.group(key) != key)
    if doubtful and used <= set(classes.declared) and doubtful[0] in labels.keys:
        raise InputError(
            "ambiguous_group_code",
            "The label {label} is both a code of the map and, in LEGEND, the code of another group. "
            "Give the groups names instead of codes, or a legend of the groups alone.",
            label=doubtful[0],
        )
    _warn_of(unmatched, warnings)
    return [legend.group(key) or None for key in matched.tolist()]


def _warn_of(unmatched: Mapping[str, int], warnings: list[Problem]) -> None:
    if unmatched:
        warnings.append(
            Problem(
                "labels_not_on_offer",
                "These labels match none of the form's classes, and were kept as they are: {labels}. Correct "
                "them, or add them to LEGEND.",
                labels=with_counts(unmatched),
            )
        )
