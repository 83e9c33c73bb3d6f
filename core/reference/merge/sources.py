"""Each file's ids, labels and interpreters, whatever its columns are called."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geodata.lookup import Points
from ...limits import MAX_LABEL_FILES, MAX_UNITS
from ...messages import Problem, first_few
from ...privacy import has_address
from ...sample import form_fields as form
from ...sample.fields import REFERENCE, UNIT_ID
from ...sample.locations import locate
from ...sample.request import Places
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import Categories, Table, folded, is_missing
from . import collect_earth
from .request import LabelFile, MergeRequest
from .result import DECISION, READINGS

USUAL_COLUMNS = (UNIT_ID, collect_earth.PLOT_ID, REFERENCE)
SAMPLE, LABELS, ADJUDICATION = "SAMPLE", "LABELS", "ADJUDICATED"


@dataclass(frozen=True)
class Source:
    role: str  # the parameter that gave it
    table: Table
    points: Points | None
    id_column: str
    label_column: str
    ids: Categories
    labels: Categories
    flagged: np.ndarray

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def is_earlier_merge(self) -> bool:
        return bool(self.table.find(DECISION) and self.table.find(READINGS))


def read_sources(request: MergeRequest, warnings: list[Problem]) -> list[Source]:
    """The sample first, if there is one, then the labels, then the adjudications."""
    if not request.labels:
        raise InputError("no_label_files", "LABELS is empty. Give at least one layer or table of labels.")
    files = [*request.labels, *request.adjudicated]
    refuse_too_many(len(files), files)
    roles = [LABELS] * len(request.labels) + [ADJUDICATION] * len(request.adjudicated)
    if request.sample:
        files, roles = [request.sample, *files], [SAMPLE, *roles]
    tables = _named_apart([file.table for file in files])
    # Files of several kinds share one ID_FIELD, so it need only be in one. In none, it is misspelt.
    if request.id_field != UNIT_ID and not any(table.find(request.id_field) for table in tables):
        tables[-1].require(request.id_field, parameter="ID_FIELD")
    columns = _label_columns(list(zip(roles, tables)), request.label_field)
    sources = [
        _source(role, table, file.points, request.id_field, column)
        for role, table, file, column in zip(roles, tables, files, columns)
    ]
    warnings += [warning for table in tables for warning in table.warnings]
    warnings += _doubts([source for source in sources if source.role == LABELS])
    return sources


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


def _label_columns(tables: Sequence[tuple[str, Table]], wanted: str) -> list[str]:
    named = [None if role == SAMPLE else _named_column(table, wanted) for role, table in tables]
    is_question = any(name in collect_earth.questions(table) for name, (_, table) in zip(named, tables))
    is_misspelt = wanted != REFERENCE and not any(named)
    columns = []
    for (role, table), found in zip(tables, named):
        name, questions = found, collect_earth.questions(table)
        if role == SAMPLE:
            name = table.find(REFERENCE) or ""
        elif name is None and not is_misspelt:
            only_question = questions[0] if len(questions) == 1 else None
            # A named question must be in every export, or answers to different questions would be compared.
            name = table.find(REFERENCE) or (None if is_question and wanted != REFERENCE else only_question)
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
    if wanted == REFERENCE or table.find(wanted):
        return table.find(wanted)
    holding = [name for name in collect_earth.questions(table) if folded(wanted) in folded(name)]
    return holding[0] if len(holding) == 1 else None


def _source(role: str, table: Table, points: Points | None, id_field: str, label_column: str) -> Source:
    id_column = table.require(id_field, UNIT_ID, collect_earth.PLOT_ID, parameter="ID_FIELD")
    collect_earth.refuse_plots_of_several_points(table, id_column)
    labels = table.column(label_column)
    blank = labels.where(*filter(is_missing, labels.keys))
    flagged = collect_earth.flagged(table) & blank & bool(label_column)
    labels = Categories((*labels.keys, CANNOT_INTERPRET), np.where(flagged, len(labels.keys), labels.index))
    points = locate(table, Places(points), None)
    ids = table.categories(id_column)
    return Source(role, table, points, id_column, label_column, ids, labels.renamed(labels.keys), flagged)


def by_source(rows: np.ndarray, sources: Sequence[Source]) -> list[np.ndarray]:
    """An array with an element for each row of all sources, cut into each one's part."""
    return np.split(rows, np.cumsum([len(source.table) for source in sources])[:-1])


def interpreters(source: Source) -> Categories:
    """A row that names nobody goes to the file's only interpreter, or else to the file itself."""
    named = source.table.column(form.INTERPRETER, *collect_earth.ACCOUNT).caseless()
    names = list(named.counts())
    return named.renamed(key or (names[0] if len(names) == 1 else source.name) for key in named.keys)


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
        if collect_earth.is_export(source.table)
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
