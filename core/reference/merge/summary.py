"""Progress, agreement and the rows set aside, for the report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...legend import Legend, ordered
from ...messages import Message, Problem, first_few
from ...privacy import without_addresses
from ...sample import form_fields as form
from ...sample.fields import STRATUM, STRATUM_NAME
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import Categories
from . import result as names
from .agreement import agreement
from .columns import ADJUDICATION, SAMPLE
from .decisions import Decided, Decisions
from .result import (
    Agreement,
    FileSummary,
    Interpreter,
    InterpreterPair,
    ListedRow,
    MergeCounts,
    MergedLabels,
    MergedQuestion,
)
from .rows import Rows
from .sources import by_source


def summarise(
    questions: Sequence[Decided], decision: np.ndarray, ids: Sequence[str], warnings: Sequence[Problem]
) -> MergedLabels:
    """`decision` is each unit's, over all questions."""
    merged = tuple(_question(each, ids) for each in questions)
    conflict, unlabelled = (
        decision == form.DECISIONS.index(name) for name in (form.CONFLICT, form.UNLABELLED)
    )
    decided = ~(conflict | unlabelled)
    unclear = np.any(
        [each.decisions.label == _uninterpretable(each.legend) for each in questions if each.is_needed],
        axis=0,
    )
    votes = [each.decisions.vote for each in questions]
    compared = np.any([vote.readings > 1 for vote in votes], axis=0)
    alike = np.all([vote.unanimous | (vote.readings == 0) for vote in votes], axis=0)
    counted = decided & ~unclear, decided & unclear, conflict, unlabelled, compared, compared & alike
    total = MergeCounts(len(ids), *(int(units.sum()) for units in counted))
    return MergedLabels(
        subject=questions[0].rows.sources[0].name,
        total=total,
        decisions=_counts(form.DECISIONS, decision),
        conflict_ids=_ids(ids, conflict),
        questions=merged,
        warnings=(*warnings, *_warnings(merged, total), *_one_sided(questions)),
    )


def _one_sided(questions: Sequence[Decided]) -> Iterator[Problem]:
    lone = [
        each.made(form.CONFLICT) & (each.vote.readings == 1) & (each.earlier < 0)
        for each in (question.decisions for question in questions)
    ]
    if count := int(np.any(lone, axis=0).sum()):
        yield Problem(
            "earlier_conflicts",
            "Some units stay in conflict ({count:,}), because the files have only one reading of them, and "
            "it may be one that the earlier merge already saw. Give all the files as LABELS, or give a "
            "ruling as ADJUDICATED.",
            count=count,
        )


def _uninterpretable(legend: Legend) -> int:
    return (*legend.declared, CANNOT_INTERPRET).index(CANNOT_INTERPRET)


def _ids(ids: Sequence[str], units: np.ndarray) -> tuple[str, ...]:
    return tuple(without_addresses(ids[unit]) for unit in np.flatnonzero(units).tolist())


def _question(decided: Decided, ids: Sequence[str]) -> MergedQuestion:
    rows, decisions, legend = decided.rows, decided.decisions, decided.legend
    classes, readings, first = legend.declared, rows.readings, rows.sources[0]
    unit, label = rows.unit[readings], rows.label[readings]
    if decided.tolerance is not None:
        classes, label = (), np.where(decisions.vote.unanimous[unit], 0, label)
    agreed = agreement(unit, label, rows.interpreter.index[readings], len(classes))
    uninterpretable = _uninterpretable(legend)
    (total,) = _unit_counts(decisions, np.zeros(len(ids), np.intp), 1, uninterpretable)
    strata = first.table.column(STRATUM) if first.role == SAMPLE else Categories.of([""] * len(ids))
    by_stratum = dict(
        zip(strata.keys, _unit_counts(decisions, strata.index, len(strata.keys), uninterpretable))
    )
    strata_names = first.table.by_key(strata.tolist(), STRATUM_NAME)
    shown_strata = ordered(strata.keys) if any(strata.keys) else ()
    people = rows.interpreter.keys
    return MergedQuestion(
        question=decided.question,
        legend=legend if classes else Legend(),
        total=total,
        decisions=_counts(form.DECISIONS, decisions.decision),
        class_units=_counts(classes, decisions.label[decisions.label >= 0]),
        strata={key: by_stratum[key] for key in shown_strata},
        strata_names={key: strata_names.get(key) or key for key in shown_strata},
        files=_files(rows),
        interpreters=_interpreters(rows, agreed, uninterpretable),
        interpreter_pairs=tuple(
            InterpreterPair(people[one], people[other], *counts)
            for one, other, *counts in agreed.reader_pairs.tolist()
        ),
        agreement=agreed,
        conflict_ids=_ids(ids, decisions.made(form.CONFLICT)),
        listed=_listed(rows, legend),
        tolerance=decided.tolerance,
    )


def _counts(keys: Sequence[str], positions: np.ndarray) -> dict[str, int]:
    return dict(zip(keys, np.bincount(positions, minlength=len(keys)).tolist()))


def _unit_counts(
    decisions: Decisions, group: np.ndarray, groups: int, uninterpretable: int
) -> list[MergeCounts]:
    label, compared = decisions.label, decisions.vote.readings > 1
    counted = (
        np.ones(len(label), bool),
        (label >= 0) & (label != uninterpretable),
        label == uninterpretable,
        decisions.made(form.CONFLICT),
        decisions.made(form.UNLABELLED),
        compared,
        compared & decisions.vote.unanimous,
    )
    columns = (np.bincount(group[units], minlength=groups).tolist() for units in counted)
    return [MergeCounts(*counts) for counts in zip(*columns)]


def _files(rows: Rows) -> tuple[FileSummary, ...]:
    parts = (by_source(column, rows.sources) for column in (rows.fate, rows.votes))
    return tuple(
        FileSummary(
            source.name,
            source.role == ADJUDICATION,
            without_addresses(source.id_column),
            without_addresses(source.label_column),
            len(fates),
            _counts(names.FATES, fates),
        )
        for source, fates, votes in zip(rows.sources, *parts)
        if source.role != SAMPLE or votes.any()
    )


def _interpreters(rows: Rows, agreed: Agreement, uninterpretable: int) -> tuple[Interpreter, ...]:
    who, people = rows.interpreter.index, len(rows.interpreter.keys)
    used = rows.votes & rows.having(names.USED)
    # Nobody was asked to label the sample itself, so its blanks are no one's backlog.
    blank = rows.votes & rows.having(names.BLANK) & ~rows.of_role(SAMPLE)
    counts = [
        np.bincount(who[mask], minlength=people)
        for mask in (used, used & (rows.label == uninterpretable), blank)
    ]
    one, other, *pair_counts = agreed.reader_pairs.T
    counts += [
        np.bincount(one, pairs, people) + np.bincount(other, pairs * (one != other), people)
        for pairs in pair_counts
    ]
    active = np.flatnonzero(used | blank)
    persons, first = np.unique(who[active], return_index=True)
    return tuple(
        Interpreter(
            rows.interpreter.keys[person], *_place(rows, row), *(int(each[person]) for each in counts)
        )
        for person, row in zip(persons.tolist(), active[first].tolist())
    )


def _place(rows: Rows, row: int) -> tuple[str, int]:
    source = rows.sources[rows.source[row]]
    return source.name, source.table.row_number(rows.position[row])


def _listed(rows: Rows, legend: Legend) -> dict[str, tuple[ListedRow, ...]]:
    def entry(row: int) -> ListedRow:
        source, position = rows.sources[rows.source[row]], rows.position[row]
        unit, label = (column.keys[column.index[position]] for column in (source.ids, source.labels))
        if rows.label[row] >= 0:
            label = legend.declared[rows.label[row]]
        counted = legend.declared[rows.label[rows.instead[row]]] if rows.instead[row] >= 0 else ""
        return ListedRow(*_place(rows, row), without_addresses(unit), without_addresses(label), counted)

    masks = {fate: rows.having(fate) for fate in names.FATES if fate not in (names.USED, names.BLANK)}
    masks[names.FLAGGED] = np.concatenate([source.flagged for source in rows.sources])
    # A sample that is in LABELS too is listed from there.
    listable = rows.votes | ~rows.of_role(SAMPLE) | rows.sources[0].is_earlier_merge
    return {name: tuple(map(entry, np.flatnonzero(mask & listable).tolist())) for name, mask in masks.items()}


def _warnings(questions: Sequence[MergedQuestion], total: MergeCounts) -> list[Problem]:
    def rows(fate: str) -> list[ListedRow]:
        """A row counts once, for however many questions it is listed."""
        return list({(row.file, row.row): row for each in questions for row in each.listed[fate]}.values())

    def few(texts: Sequence[str]) -> list[Message]:
        return first_few((f"'{text}'" for text in dict.fromkeys(texts)), 5)

    unknown, misplaced = ([row.unit for row in rows(fate)] for fate in (names.UNKNOWN_ID, names.MISPLACED))
    invalid = [row.label for row in rows(names.INVALID)]
    repeats = rows(names.REPEATED)
    differing = {
        (row.file, row.row)
        for each in questions
        for row in each.listed[names.REPEATED]
        if row.label != row.counted
    }
    with_self = max(
        sum(pair.pairs for pair in each.interpreter_pairs if pair.first == pair.second) for each in questions
    )
    warnings = [
        Problem(
            "unknown_ids",
            "Rows set aside because no unit has their id: {count:,} ({ids}).",
            count=len(unknown),
            ids=few(unknown),
        ),
        Problem(
            "far_rows",
            "Rows set aside because their point lies far from the unit: {count:,} ({ids}). Move the points "
            "back and check their labels.",
            count=len(misplaced),
            ids=few(misplaced),
        ),
        Problem(
            "unmatched_rows",
            "Rows set aside because their label matches no class: {count:,} ({labels}). Correct them, or add "
            "them to LEGEND.",
            count=len(invalid),
            labels=few(invalid),
        ),
        Problem(
            "repeated_readings",
            "Rows that repeat a reading: {count:,}, of which {differing:,} with another label. Only the "
            "first of each counts.",
            count=len(repeats),
            differing=len(differing),
        ),
        Problem(
            "conflicts",
            "Units left unlabelled by a conflict: {count:,}. Label OUTPUT_CONFLICTS and merge again with it "
            "as ADJUDICATED. They are the hard cases, so leaving them out biases the estimates.",
            count=total.conflicts,
        ),
        Problem("unlabelled_units", "Units that nobody has labelled: {count:,}.", count=total.unlabelled),
        Problem(
            "same_interpreter",
            "Pairs of readings by one and the same interpreter, in different files: {count:,}. They count, "
            "but may overstate the agreement between people.",
            count=with_self,
        ),
    ]
    return [warning for warning in warnings if warning.values["count"]]
