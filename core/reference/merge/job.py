"""The merge, and the columns of its two outputs."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...geodata.lookup import Points
from ...legend import class_key
from ...messages import Problem
from ...progress import SILENT, Progress
from ...report.columns import Columns, key_column
from ...sample import form_fields as form
from ...sample.fields import DESIGN_FIELDS, REFERENCE, UNIT_ID
from ...tables.table import folded
from ..form.pixel import Pixel, pixel_of_sample
from . import collect_earth
from .classes import NO_LABEL, classify, known_classes
from .decisions import Decisions, decide
from .request import MergeRequest
from .result import CONFLICT, DECISION, DECISIONS, READINGS, SAMPLE_LABEL, MergedLabels
from .rows import Rows, list_rows
from .sources import LABELS, SAMPLE, read_sources
from .summary import summarise
from .units import MergedUnits, find_units


def merge_labels(request: MergeRequest, progress: Progress = SILENT) -> Merge:
    warnings: list[Problem] = []
    sources = read_sources(request, warnings)
    progress.report(0.2)
    units = find_units(sources, warnings)
    legend, labels = classify(sources, known_classes(request, progress.part(0.4, 0.6)))
    progress.report(0.6)
    first = sources[0]
    sample_votes = (
        first.role == SAMPLE
        and not (request.sample_is_in_labels or first.is_earlier_merge)
        and bool((labels[: len(first.table)] != NO_LABEL).any())
    )
    rows = list_rows(sources, units, labels, sample_votes)
    decisions = decide(rows, len(units.ids))
    progress.report(0.8)
    return Merge(summarise(rows, decisions, units.ids, legend, warnings), units, rows, decisions)


@dataclass(frozen=True)
class Merge:
    summary: MergedLabels
    units: MergedUnits
    rows: Rows
    decisions: Decisions

    @property
    def conflicts(self) -> np.ndarray:
        return np.flatnonzero(self.decisions.made(CONFLICT))

    def columns(self) -> Columns:
        """To add to the sample's own, replacing any of the same name. Without a sample, all there are."""
        first, keys = self.rows.sources[0], (*self.summary.legend.declared, None)
        has_sample = first.role == SAMPLE
        columns = {} if has_sample else {UNIT_ID: key_column(self.units.ids), **self._design_columns()}
        columns[REFERENCE] = str, [keys[label] for label in self.decisions.label.tolist()]
        columns[DECISION] = str, [DECISIONS[decision] for decision in self.decisions.decision.tolist()]
        columns[READINGS] = int, self.decisions.vote.readings.tolist()
        if has_sample and first.labels.counts():
            columns[SAMPLE_LABEL] = str, [label or None for label in first.labels.tolist()]
        return {**columns, **self._answer_columns()}

    def conflict_columns(self) -> Columns:
        """Nothing of the design, and no names: neither the map nor anyone's standing should sway a ruling."""
        rows, legend, conflicts = self.rows, self.summary.legend, self.conflicts
        earlier = self.decisions.earlier[conflicts]
        competing = np.concatenate([earlier[earlier >= 0], rows.readings])
        competing = competing[self.decisions.made(CONFLICT)[rows.unit[competing]]]
        votes: dict[int, list[str]] = {unit: [] for unit in conflicts.tolist()}
        counts = Counter(zip(rows.unit[competing].tolist(), rows.label[competing].tolist()))
        for (unit, label), count in sorted(counts.items()):
            name = legend.name(legend.declared[label])
            votes[unit].append(name if count == 1 else f"{name} \N{MULTIPLICATION SIGN}{count}")
        texts = [" / ".join(names) for names in votes.values()]
        kind, ids = key_column(self.units.ids)
        return {UNIT_ID: (kind, [ids[unit] for unit in votes]), READINGS: (str, texts)}

    def conflict_points(self) -> Points:
        """With no location where no file gives one."""
        nowhere = np.full(len(self.units.ids), np.nan)
        return (self.units.points or Points(nowhere, nowhere, "")).select(self.conflicts)

    def pixel(self) -> Pixel | None:
        first, points = self.rows.sources[0], self.units.points
        return pixel_of_sample(first.table, points) if first.role == SAMPLE and points else None

    def _answer_columns(self) -> Columns:
        """Those of the row that gave the label. The sample's notes and photos stay if it has none."""
        rows, chosen = self.rows, self.decisions.row
        has_sample = rows.sources[0].role == SAMPLE
        columns: Columns = {}
        for name in form.ANSWER_FIELDS:
            if name == REFERENCE or not any(source.table.find(name) for source in rows.sources):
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
        return np.array([*(None if cell == "" else cell for cell in cells), None], object)


def _filled(cells: np.ndarray) -> np.ndarray:
    return np.array([cell is not None for cell in cells.tolist()], bool)


def _typed(values: list[Any]) -> tuple[type, list[Any]]:
    kinds = set(map(type, values)) - {type(None)}
    if kinds in ({int}, {float}):
        return kinds.pop(), values
    return str, [value if value is None or isinstance(value, str) else class_key(value) for value in values]
