"""Reads a reference form's answers, and writes each new one straight to its file."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from qgis.core import QgsFeature, QgsFeatureRequest, QgsVectorLayer

from ..algorithms.bridge import compat
from ..algorithms.bridge.reading.forms import details_of, file_of, questions_of
from ..core.errors import InputError, OutputError
from ..core.geodata.bindings import gdal
from ..core.geodata.gdal_calls import GdalError, required
from ..core.legend import class_key
from ..core.reference.form.answering import Answering, Cells, still_open
from ..core.reference.form.labelling_queue import LabellingQueue
from ..core.sample.fields import UNIT_ID
from ..core.sample.form_fields import INTERPRETER, LABELLED_AT
from ..core.sample.questions import TEXT, Question

_STAMPS = (INTERPRETER, LABELLED_AT)
_LONGEST_WAIT_MS = 200  # for a reader to finish


@dataclass(frozen=True)
class _Change:
    unit: int
    visit: Answering  # as it stood before
    before: dict[str, object]
    after: Cells


class FormAnswers:
    """One form's queue, visit to the current unit, and undo history. Units go by their feature ids."""

    def __init__(self, layer: QgsVectorLayer) -> None:
        self.layer = layer
        self._source = layer.source()
        self._changes: list[_Change] = []
        self.queue = LabellingQueue(*self._read())
        self.visit: Answering | None = None
        self.finished: Answering | None = None  # the visit that the last key ended
        self.review_test: Callable[[Cells], bool] | None = None
        self._arrive()

    @property
    def has_same_source(self) -> bool:
        """In another file, the same feature ids would be other units."""
        return bool(self.layer.source() == self._source)

    @property
    def can_undo(self) -> bool:
        return bool(self._changes)

    def refresh(self) -> None:
        units, labelled, _ = self._read()
        self.queue.update(units, labelled)
        self._changes = [change for change in self._changes if change.unit in units]
        now = self.questions, None if self.queue.current is None else self._cells[self.queue.current]
        if self.visit is None or (self.visit.questions, self.visit.cells) != now:
            self._arrive()

    def unit_id(self, unit: int) -> str:
        return self._cells[unit][UNIT_ID]

    def move(self, step: Callable[[LabellingQueue], None]) -> None:
        step(self.queue)
        self._arrive()

    def go_to_id(self, unit_id: str) -> None:
        unit = next((unit for unit in self._cells if self.unit_id(unit) == class_key(unit_id)), None)
        if unit is None:
            raise InputError("no_such_unit", "This form has no unit {unit}.", unit=unit_id)
        self.go_to(unit)

    def go_to(self, unit: int) -> None:
        if unit in self._cells:
            self.move(lambda queue: queue.go_to(unit))

    def review(self, test: Callable[[Cells], bool] | None) -> None:
        self.review_test = test
        units = None if test is None else [unit for unit, cells in self._cells.items() if test(cells)]
        self.move(lambda queue: queue.review(units))

    def ask(self, question: Question) -> None:
        self.take(lambda visit: visit.ask(question))

    def answer(self, key: str) -> None:
        self.take(lambda visit: visit.answer(key))

    def keep(self, typed: str) -> None:
        """Saves an answer and stays on its question."""
        self.take(lambda visit: replace(visit.answer(typed), asked=visit.asked))

    def take(self, step: Callable[[Answering], Answering]) -> None:
        """Saves what the step changes, and moves on if it ends the visit."""
        unit, visit = self.queue.current, self.visit
        if unit is None or visit is None:
            return
        stepped = step(visit)
        answers = {field: text for field, text in stepped.cells.items() if text != visit.cells.get(field)}
        if answers:
            self._save(unit, visit, answers)
        self.visit = stepped
        if stepped.asked is None:
            self.finished = stepped
            self.move(LabellingQueue.answered)

    def undo(self) -> None:
        change = self._changes[-1]
        cells = self._cells_of(self._editable(change.unit))
        if any(cells.get(field) != text for field, text in change.after.items()):
            self._changes.pop()
            raise OutputError(
                "changed_outside_panel",
                "Unit {unit} has been changed outside this window since, so its label was kept.",
                unit=cells[UNIT_ID],
            )
        self._write(change.unit, change.before)
        self._changes.pop()
        self.queue.undone(change.unit, self._is_done(change.unit))
        self.visit = change.visit

    def _save(self, unit: int, visit: Answering, answers: Cells) -> None:
        feature = self._editable(unit)
        before = {name: feature[name] for name in (*answers, *_STAMPS)}
        typed = {question.field: question.value for question in self.questions}
        for field, text in answers.items():
            feature[field] = typed[field](text) if field in typed else text or None
        for name in _STAMPS:
            feature[name] = self.layer.defaultValue(self.layer.fields().indexOf(name), feature)
        self._write(unit, {name: feature[name] for name in before})
        self._changes.append(
            _Change(unit, visit, before, {name: self._cells[unit][name] for name in answers})
        )
        self.queue.mark(unit, self._is_done(unit))

    def _arrive(self) -> None:
        unit = self.queue.current
        self.visit = None if unit is None else Answering.start(self.questions, self._cells[unit])

    def _is_done(self, unit: int) -> bool:
        return not still_open(self.questions, self._cells[unit])

    def _cells_of(self, unit: QgsFeature) -> Cells:
        """Free text stays as it was typed."""
        values = zip(unit.fields().names(), compat.without_nulls(unit.attributes()))
        return {
            name: str(value or "") if name in self._free_text else class_key(value)
            for name, value in values
            if name not in _STAMPS
        }

    def _read(self) -> tuple[list[int], list[int], int | None]:
        """The saved units in their shuffled order, those that are labelled, and the one labelled last."""
        self.questions, self.details = questions_of(self.layer), details_of(self.layer)
        self._free_text = {each.field for each in (*self.questions, *self.details) if each.kind == TEXT}
        units = sorted(self.layer.dataProvider().getFeatures(QgsFeatureRequest()), key=QgsFeature.id)
        self._cells: dict[int, Cells] = {unit.id(): self._cells_of(unit) for unit in units}
        labelled = [unit for unit in units if self._is_done(unit.id())]
        # Of those labelled in the same second, the later in order came last.
        latest = max(
            (unit for unit in reversed(labelled) if unit[LABELLED_AT]),
            key=lambda unit: unit[LABELLED_AT],
            default=None,
        )
        ids = [unit.id() for unit in units]
        return ids, [unit.id() for unit in labelled], None if latest is None else latest.id()

    def _feature(self, unit: int) -> QgsFeature:
        feature = self.layer.getFeature(unit)
        if feature.isValid():
            return feature
        # QGIS keeps connections for reading, which stop working when a writer starts SQLite's side file.
        self.layer.dataProvider().reloadData()
        return self.layer.getFeature(unit)

    def _editable(self, unit: int) -> QgsFeature:
        if self.layer.isModified() or self.layer.dataProvider().transaction():
            raise OutputError(
                "form_being_edited",
                "Not saved: the layer is being edited. Save or discard those edits, then try again.",
            )
        feature = self._feature(unit)
        if not feature.isValid():
            raise OutputError(
                "unit_unreadable",
                "Not saved: the unit cannot be read from the file. Remove the layer and add it again.",
            )
        return feature

    def _write(self, unit: int, values: dict[str, object]) -> None:
        """Bypasses the edit buffer, which would stamp an undone answer anew and keep a failed one."""
        provider = self.layer.dataProvider()
        by_index = {provider.fieldNameIndex(name): value for name, value in values.items()}
        written = False
        if not self.layer.readOnly() and provider.enterUpdateMode():
            written = provider.changeAttributeValues({unit: by_index})
            provider.leaveUpdateMode()
        # Some versions report success after a write that the file refused.
        saved, answers = self._feature(unit), [name for name in values if name not in _STAMPS]
        found = compat.without_nulls([saved[name] for name in answers]) if saved.isValid() else None
        if not written or found != compat.without_nulls([values[name] for name in answers]):
            raise OutputError(
                "form_locked",
                "Not saved: the form is read-only, or another program has locked it. Make it writable "
                "or close that program, then try again.",
            )
        _empty_journal(file_of(self.layer))
        self._cells[unit] = self._cells_of(saved)
        self.layer.dataChanged.emit()
        self.layer.triggerRepaint()


def _empty_journal(form: Path) -> None:
    """While anything else has the form open, a new label stays in a side file, which a copy would lack."""
    if Path(f"{form}-wal").exists():
        with suppress(GdalError):  # the label is saved either way
            file = required(gdal.OpenEx, str(form), gdal.OF_VECTOR | gdal.OF_UPDATE)
            for pragma in (f"busy_timeout = {_LONGEST_WAIT_MS}", "wal_checkpoint(FULL)"):
                file.ReleaseResultSet(required(file.ExecuteSQL, f"PRAGMA {pragma}"))
