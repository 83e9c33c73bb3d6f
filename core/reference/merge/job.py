"""The merge, and the columns of its two outputs."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...geodata.lookup import Points
from ...legend import NO_VALUE, Legend, class_key, ordered
from ...messages import Problem
from ...progress import SILENT, Progress
from ...report.columns import Columns, key_column
from ...sample import form_fields as form
from ...sample.fields import DESIGN_FIELDS, REFERENCE, UNIT_ID
from ...sample.form_fields import ADJUDICATED, CONFLICT, DECISION, DECISIONS, MAJORITY
from ...sample.history import round_text
from ...sample.questions import NUMBER, TEXT, Question, asks_change, change_key, needed
from ...sample.summary import Round
from ...tables.table import Categories, folded
from ..field_names import READINGS, decision_field, sample_field
from ..form.pixel import Pixel, pixel_of_sample
from . import collect_earth
from .classes import NO_LABEL, classify, known_classes
from .columns import LABELS, SAMPLE
from .decisions import Decided, decide, unit_decisions
from .disputes import UNKNOWN, tied_votes
from .numbers import read_numbers, usual_tolerance
from .request import MergeRequest
from .result import MergedLabels
from .rows import Rows, list_rows
from .sources import Source, read_sources
from .summary import summarise
from .units import MergedUnits, find_units

_BETWEEN = " / "


def merge_labels(request: MergeRequest, progress: Progress = SILENT) -> Merge:
    warnings: list[Problem] = []
    known = Legend() if request.has_numbers else known_classes(request, progress.part(0, 0.2))
    asked = read_sources(request, known, warnings)
    units = find_units(asked[0][1], warnings)
    required = needed([question for question, _ in asked])
    decided, texts = [], {}
    for done, (question, sources) in enumerate(asked):
        progress.report(0.4 + 0.4 * done / len(asked))
        if question.kind == TEXT and question not in required:
            texts[question.field] = _joined_texts(sources, units)
            continue
        is_number = request.has_numbers and question.field == REFERENCE
        legend, labels = read_numbers(sources) if is_number else classify(sources, question, known)
        first = sources[0]
        sample_votes = (
            first.role == SAMPLE
            and not (request.sample_is_in_labels or first.is_earlier_merge)
            and bool((labels[: len(first.table)] != NO_LABEL).any())
        )
        rows = list_rows(sources, units, labels, sample_votes)
        tolerance, is_needed = None, question in required
        if is_number:
            tolerance = usual_tolerance(rows, legend) if request.tolerance is None else request.tolerance
        merged = replace(question, kind=NUMBER) if is_number else question
        decisions, legend = decide(rows, question.field, legend, len(units.ids), tolerance)
        decided.append(Decided(merged, is_needed, legend, rows, decisions, tolerance))
    decision = unit_decisions(decided)
    return Merge(summarise(decided, decision, units.ids, warnings), units, decided, decision, texts)


def _joined_texts(sources: Sequence[Source], units: MergedUnits) -> list[str | None]:
    """Free text has no votes. Each unit keeps all its different texts."""
    texts: list[dict[str, None]] = [{} for _ in units.ids]
    answers = Categories.joined([source.labels for source in sources])
    for row in np.flatnonzero((units.of_row >= 0) & ~units.misplaced & ~answers.where("")).tolist():
        texts[units.of_row[row]].update(dict.fromkeys(answers.keys[answers.index[row]].split(_BETWEEN)))
    return [_BETWEEN.join(parts) or None for parts in texts]


@dataclass(frozen=True)
class Merge:
    summary: MergedLabels
    units: MergedUnits
    decided: Sequence[Decided]
    decision: np.ndarray  # each unit's, over all questions
    texts: Mapping[str, list[str | None]]  # by field, for the questions of free text

    @property
    def rows(self) -> Rows:
        """The files and rows are the same for every question."""
        return self.decided[0].rows

    @property
    def conflicts(self) -> np.ndarray:
        return np.flatnonzero(self.decision == DECISIONS.index(CONFLICT))

    @property
    def _only_reference(self) -> bool:
        return [each.question.field for each in self.decided] == [REFERENCE]

    def columns(self) -> Columns:
        """To add to the sample's own, replacing any of the same name. Without a sample, all there are."""
        has_sample = self.rows.sources[0].role == SAMPLE
        columns = {} if has_sample else {UNIT_ID: key_column(self.units.ids), **self._design_columns()}
        for each in self.decided:
            columns[each.question.field] = each.question.value_type, list(map(each.question.value, each.keys))
        if asks_change([each.question for each in self.decided]):
            columns[REFERENCE] = str, list(map(change_key, columns[form.FROM][1], columns[form.TO][1]))
        columns.update({field: (str, texts) for field, texts in self.texts.items()})
        columns[DECISION] = _decision_column(self.decision)
        readings = np.max([each.decisions.vote.readings for each in self.decided], axis=0)
        columns[READINGS] = int, readings.tolist()
        columns[form.READ_STATS] = str, self._read_stats(readings)
        columns[form.TIED_VOTES] = str, self._tied_votes()
        for each in self.decided:
            field, own = each.question.field, each.rows.sources[0].labels
            if not self._only_reference:
                columns[decision_field(field)] = _decision_column(each.decisions.decision)
            if has_sample and own.counts():
                columns[sample_field(field)] = str, [label or None for label in own.tolist()]
        return {**columns, **self._answer_columns()}

    def _tied_votes(self) -> list[str | None]:
        disputes = {each.question.field: each.decisions.disputes for each in self.decided}
        texts: list[str | None] = [None] * len(self.decision)
        if self.rows.sources[0].role == SAMPLE:
            texts = [text or None for text in self.rows.sources[0].table.column(form.TIED_VOTES).tolist()]
        for unit in {*self.conflicts.tolist(), *(unit for unit, text in enumerate(texts) if text)}:
            readings = {field: found.get(unit, ()) for field, found in disputes.items()}
            texts[unit] = tied_votes(texts[unit] or "", readings) or None
        return texts

    def _read_stats(self, readings: np.ndarray) -> list[str | None]:
        """For the methods of an estimate. Units that only an earlier merge saw keep that one's figures."""
        is_read, earlier = readings > 0, np.full(len(readings), None)
        if self.rows.sources[0].role == SAMPLE:
            earlier = self._cells(form.READ_STATS)[: len(readings)]
        again = is_read & _filled(earlier)
        if again.any() and self.rows.may_be_old and self._lacks_readings_of(again, readings):
            # Nobody has counted the old readings together with the new ones.
            revisited = set(earlier[again])
            is_read |= [text in revisited for text in earlier]
            stats = round_text(Round(int(is_read.sum()), readers=0))
        else:
            stats = round_text(self._round(int(is_read.sum())))
        return [stats if read else own and str(own) for read, own in zip(is_read.tolist(), earlier)]

    def _round(self, units: int) -> Round:
        summary, questions = self.summary, self.summary.questions
        alphas = [one.agreement.alpha for one, each in zip(questions, self.decided) if each.is_needed]
        return Round(
            units,
            readers=len({who.name for one in questions for who in one.interpreters if who.labelled}),
            compared=summary.total.compared,
            agreed=summary.total.agreed,
            majority=summary.decisions[MAJORITY],
            alphas=tuple(alpha for alpha in alphas if not np.isnan(alpha)),
            tolerance=next((one.tolerance for one in questions if one.tolerance is not None), None),
        )

    def _lacks_readings_of(self, units: np.ndarray, readings: np.ndarray) -> bool:
        """Whether the sample tells of readings or readers of these units that are not given."""
        sample = self.rows.sources[0].table
        counts, decision = sample.column(READINGS), sample.column(DECISION)
        before = np.array([int(key) if key.isdecimal() else 0 for key in counts.keys])[counts.index]
        before = np.maximum(before, 2 * decision.where(CONFLICT))
        given = self.rows.interpreter.select(~self.rows.of_role(SAMPLE)).counts()
        named = self._cells(form.INTERPRETER)[: len(units)][units & ~decision.where(ADJUDICATED)]
        missing = {str(name).casefold() for name in named if name} - set(map(str.casefold, given))
        return bool(missing or (readings < before)[units].any())

    def _to_settle(self) -> list[Decided]:
        """The questions in conflict, with the needed ones, against which they are judged."""
        return [each for each in self.decided if each.is_needed or each.decisions.made(CONFLICT).any()]

    def conflict_questions(self) -> list[Question]:
        return [replace(each.question, choices=each.legend.names) for each in self._to_settle()]

    def conflict_columns(self) -> Columns:
        """Nothing of the design, and no names: neither the map nor anyone's standing should sway a ruling."""
        units, (kind, ids) = self.conflicts.tolist(), key_column(self.units.ids)
        columns: Columns = {UNIT_ID: (kind, [ids[unit] for unit in units])}
        asked = [(each.question, _competing(each), each.keys) for each in self._to_settle()]
        if self._only_reference:
            return {**columns, READINGS: (str, [asked[0][1][unit] for unit in units])}
        readings, fields, filled = [], [], []
        for unit in units:
            disputed = [(question, votes[unit]) for question, votes, _ in asked if unit in votes]
            readings.append("\n".join(f"{question.title}: {votes}" for question, votes in disputed))
            fields.append(",".join(question.field for question, _ in disputed))
            filled.append(
                json.dumps({question.field: keys[unit] for question, _, keys in asked if keys[unit]})
            )
        columns.update(
            {READINGS: (str, readings), form.TO_SETTLE: (str, fields), form.PREFILLED: (str, filled)}
        )
        for question, _, keys in asked:
            columns[question.field] = question.value_type, [question.value(keys[unit]) for unit in units]
        return columns

    def conflict_points(self) -> Points:
        """With no location where no file gives one."""
        nowhere = np.full(len(self.units.ids), np.nan)
        return (self.units.points or Points(nowhere, nowhere, "")).select(self.conflicts)

    def pixel(self) -> Pixel | None:
        first, points = self.rows.sources[0], self.units.points
        return pixel_of_sample(first.table, points) if first.role == SAMPLE and points else None

    def _answer_columns(self) -> Columns:
        """Those of the row that gave the label. The sample's notes and photos stay if it has none."""
        rows, chosen = self.rows, np.full(len(self.units.ids), -1)
        for each in self.decided:
            chosen = np.where((chosen < 0) | each.decisions.made(ADJUDICATED), each.decisions.row, chosen)
        has_sample = rows.sources[0].role == SAMPLE
        columns: Columns = {}
        for name in form.DETAIL_FIELDS:
            if not any(source.table.find(name) for source in rows.sources):
                continue
            cells = self._cells(name)
            values = cells[chosen]
            if name == form.INTERPRETER:
                values = np.array([*rows.interpreter.tolist(), None], object)[chosen]
            if has_sample:
                own = (chosen < 0) | (~_filled(values) & (name in (form.NOTES, form.PHOTO)))
                values = np.where(own, cells[: len(chosen)], values)
            columns[name] = str, [None if value is None else str(value) for value in values.tolist()]
        return columns

    def _design_columns(self) -> Columns:
        """What the label files know of the design, so that `estimate` can use it."""
        rows, design = self.rows, set(map(folded, DESIGN_FIELDS))
        headers = {
            folded(header): header
            for source in rows.sources
            for header in source.table.columns
            if source.role == LABELS and (folded(header) in design or collect_earth.is_uploaded(header))
        }
        columns: Columns = {}
        for header in headers.values():
            cells = self._cells(header)
            first = rows.first_by_unit(_filled(cells[:-1]) & rows.of_role(LABELS), len(self.units.ids))
            columns[header] = _typed(cells[first].tolist())
        return columns

    def _cells(self, name: str) -> np.ndarray:
        """A column across all rows, None where blank, and a last None for row -1."""
        cells: list[Any] = []
        for source in self.rows.sources:
            header = source.table.find(name)
            cells += source.table.columns[header] if header else [None] * len(source.table)
        return np.array([*(None if cell in ("", NO_VALUE) else cell for cell in cells), None], object)


def _decision_column(decisions: np.ndarray) -> tuple[type, list[Any]]:
    return str, [DECISIONS[decision] for decision in decisions.tolist()]


def _competing(decided: Decided) -> dict[int, str]:
    """The answers and their votes, for each unit in conflict."""
    texts = {}
    for unit, readings in decided.decisions.disputes.items():
        votes = Counter(reading.answer for reading in readings)
        names = [
            decided.legend.name(key) + (f" \N{MULTIPLICATION SIGN}{votes[key]}" if votes[key] > 1 else "")
            for key in ordered(votes)
        ]
        # A file from an older release does not hold the readings of its conflicts.
        texts[unit] = _BETWEEN.join(names if names[1:] else [*names, UNKNOWN])
    return texts


def _filled(cells: np.ndarray) -> np.ndarray:
    return np.array([cell is not None for cell in cells.tolist()], bool)


def _typed(values: list[Any]) -> tuple[type, list[Any]]:
    kinds = set(map(type, values)) - {type(None)}
    if kinds in ({int}, {float}):
        return kinds.pop(), values
    return str, [value if value is None or isinstance(value, str) else class_key(value) for value in values]
