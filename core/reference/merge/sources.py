"""Each file's ids, labels and interpreters, whatever its columns are called."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geodata.lookup import Points
from ...legend import Legend
from ...limits import MAX_LABEL_FILES, MAX_UNITS
from ...messages import Problem, first_few
from ...privacy import has_address
from ...sample import form_fields as form
from ...sample.fields import REFERENCE, UNIT_ID
from ...sample.form_fields import DECISION
from ...sample.locations import locate
from ...sample.questions import Question, is_class_field, needed
from ...sample.request import Places
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import Categories, Table, folded, is_missing
from ..changes import changes_by_name, sides
from ..field_names import READINGS
from . import collect_earth
from .columns import ADJUDICATION, LABELS, SAMPLE, File, by_interpreter_column, find_questions
from .request import LabelFile, MergeRequest

USUAL_COLUMNS = (UNIT_ID, collect_earth.PLOT_ID, REFERENCE)


@dataclass(frozen=True)
class Source:
    """One file's answers to one question."""

    role: str  # the parameter that gave it
    table: Table
    points: Points | None
    id_column: str
    ids: Categories
    interpreters: Categories
    label_column: str
    labels: Categories
    flagged: np.ndarray

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def is_earlier_merge(self) -> bool:
        return bool(self.table.find(DECISION) and self.table.find(READINGS))


def read_sources(
    request: MergeRequest, known: Legend, warnings: list[Problem]
) -> list[tuple[Question, list[Source]]]:
    """For each question: the sample first, if there is one, then the labels, then the adjudications."""
    if not request.labels:
        raise InputError("no_label_files", "LABELS is empty. Give at least one layer or table of labels.")
    files = [*request.labels, *request.adjudicated]
    refuse_too_many(len(files), files)
    roles = [LABELS] * len(request.labels) + [ADJUDICATION] * len(request.adjudicated)
    if request.sample:
        files, roles = [request.sample, *files], [SAMPLE, *roles]
    tables = _named_apart([file.table for file in files])
    for role, table in zip(roles, tables):
        # An export's labels are under its questions, and other files' may be under those of a form.
        if (
            role == LABELS
            and not collect_earth.is_export(table)
            and not any(map(is_class_field, table.columns))
        ):
            ids = (request.id_field, UNIT_ID, collect_earth.PLOT_ID)
            labels = (*map(str.strip, re.split("[,;]", request.label_field)), request.label_field, REFERENCE)
            table.refuse_several_missing((ids, "ID_FIELD"), (labels, "LABEL_FIELD"))
    # Files of several kinds share one ID_FIELD, so it need only be in one. In none, it is misspelt.
    if request.id_field != UNIT_ID and not any(table.find(request.id_field) for table in tables):
        tables[-1].require(request.id_field, parameter="ID_FIELD")
    warnings += [warning for table in tables for warning in table.warnings]
    given = [
        File(role, table, file.points, file.questions) for role, table, file in zip(roles, tables, files)
    ]
    given = by_interpreter_column(given, request.label_field)
    questions, headers = find_questions(given, request.label_field, known)
    unanswered = [_source(file, request.id_field) for file in given]
    named_changes, asked = changes_by_name(tables[0]), []
    for question in questions:
        sources = [
            _answering(source, question, columns, question in needed(questions), named_changes)
            for source, columns in zip(unanswered, headers)
        ]
        doubts = _doubts([source for source in sources if source.role == LABELS])
        warnings += [doubt for doubt in doubts if doubt not in warnings]
        asked.append((question, sources))
    return asked


def refuse_too_many(files: int, read_so_far: Sequence[LabelFile]) -> None:
    if files > MAX_LABEL_FILES or sum(len(file.table) for file in read_so_far) > 2 * MAX_UNITS:
        raise InputError(
            "merge_too_large",
            "One merge takes at most {files:,} files with {rows:,} rows in all.",
            files=MAX_LABEL_FILES,
            rows=2 * MAX_UNITS,
        )


def _named_apart(tables: Sequence[Table]) -> list[Table]:
    uses = Counter(table.name for table in tables)

    def distinct(name: str, number: int) -> str:
        if has_address(name) or not name:
            return f"file {number}"
        return name if uses[name] == 1 else f"{name} ({number})"

    return [replace(table, name=distinct(table.name, number)) for number, table in enumerate(tables, start=1)]


def _source(file: File, id_field: str) -> Source:
    table = file.table
    id_column = table.require(id_field, UNIT_ID, collect_earth.PLOT_ID, parameter="ID_FIELD")
    collect_earth.refuse_plots_of_several_points(table, id_column)
    points, ids = locate(table, Places(file.points), None), table.categories(id_column)
    blank, flagged = table.column(), collect_earth.flagged(table)
    return Source(file.role, table, points, id_column, ids, _interpreters(file), "", blank, flagged)


def _answering(
    source: Source,
    question: Question,
    headers: Mapping[str, str],
    is_needed: bool,
    named_changes: Mapping[str, tuple[str, str]],
) -> Source:
    table, header = source.table, headers.get(question.field, "")
    labels = table.column(header)
    if question.field in (form.FROM, form.TO) and REFERENCE in headers:
        side, whole = int(question.field == form.TO), table.column(headers[REFERENCE])
        pairs = (named_changes.get(key.casefold()) or sides(key) for key in whole.keys)
        # A label that is no change must not pass for a class of one date.
        parts = [
            pair[side] if pair else "" if is_missing(key) else f"{key}>?"
            for key, pair in zip(whole.keys, pairs)
        ]
        labels = _replaced(labels, labels.where(""), whole.renamed(parts))
        header = header or headers[REFERENCE]
    if source.role == ADJUDICATION and table.find(form.PREFILLED):
        # An answer that the merge filled in is no ruling, unless somebody changed it.
        stored = table.column(form.PREFILLED)
        filled = stored.renamed(json.loads(key or "{}").get(question.field, "") for key in stored.keys)
        labels = _replaced(labels, filled.positions(labels.keys) == labels.index, table.column())
    flagged = source.flagged & labels.where(*filter(is_missing, labels.keys)) & bool(header and is_needed)
    labels = _replaced(labels, flagged, table.column().renamed([CANNOT_INTERPRET]))
    return replace(source, label_column=header, labels=labels, flagged=flagged)


def _replaced(column: Categories, rows: np.ndarray, other: Categories) -> Categories:
    return Categories.joined([column, other]).select(np.arange(len(rows)) + rows * len(rows))


def by_source(rows: np.ndarray, sources: Sequence[Source]) -> list[np.ndarray]:
    """An array with an element for each row of all sources, cut into each one's part."""
    return np.split(rows, np.cumsum([len(source.table) for source in sources])[:-1])


def _interpreters(file: File) -> Categories:
    """A row that names nobody goes to the file's only interpreter, or else to the file itself."""
    if file.reader:
        return file.table.column().renamed([file.reader])
    named = file.table.column(form.INTERPRETER, *collect_earth.ACCOUNT, "operator").caseless()
    names = list(named.counts())
    return named.renamed(key or (names[0] if len(names) == 1 else file.table.name) for key in named.keys)


def _doubts(sources: Sequence[Source]) -> list[Problem]:
    doubts = [
        Problem(
            "earlier_merge",
            "'{name}' is the output of an earlier merge, and has one vote. If the files that went into it "
            "are given too, their labels count twice: give it as SAMPLE instead.",
            name=source.name,
        )
        for source in sources
        if source.is_earlier_merge
    ]
    asked = {
        folded(source.label_column): f"'{source.label_column}'"
        for source in sources
        if source.label_column and collect_earth.is_export(source.table)
    }
    if len(asked) > 1:
        doubts.append(
            Problem(
                "questions_differ",
                "The exports word their question differently: {questions}. Check that it is the same one.",
                questions=first_few(asked.values()),
            )
        )
    return doubts
