"""Reads a reference form's answers, and writes each new one straight to its file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from qgis.core import QgsFeature, QgsFeatureRequest, QgsProcessingUtils, QgsVectorLayer

from ...core.errors import OutputError
from ...core.legend import class_key
from ...core.reference.form.labelling_queue import LabellingQueue
from ...core.sample.fields import REFERENCE, UNIT_ID
from ...core.sample.form_fields import INTERPRETER, LABELLED_AT, TO_SETTLE
from ...core.sample.questions import Question, asks_change, needed, open_questions
from ..bridge import compat
from ..bridge.reading.forms import questions_of


def text_of(unit: QgsFeature, field: str) -> str:
    return class_key(*compat.without_nulls([unit[field]])) if unit.fields().indexOf(field) >= 0 else ""


@dataclass(frozen=True)
class _Change:
    unit: int
    asked: Sequence[Question]  # the one that was answered, then those left for this unit
    label: str
    before: dict[str, object]


class FormAnswers:
    """One form's queue and undo history. Units go by their feature ids."""

    def __init__(self, layer: QgsVectorLayer) -> None:
        self.layer = layer
        self._source = layer.source()
        self._changes: list[_Change] = []
        self._left: tuple[int | None, Sequence[Question]] = None, ()
        self.queue = LabellingQueue(*self._read())

    @property
    def asked(self) -> Sequence[Question]:
        """What is left to ask of the current unit. One that is done is asked again from the start."""
        unit, left = self._left
        if left and unit == self.queue.current:
            return left
        questions = questions_of(self.layer)
        feature = QgsFeature() if self.queue.current is None else self.layer.getFeature(self.queue.current)
        return open_questions(questions, partial(text_of, feature)) or needed(questions)

    @property
    def classes(self) -> dict[str, str]:
        return {key: name for question in self.asked[:1] for key, name in question.choices.items()}

    @property
    def is_temporary(self) -> bool:
        return self.layer.providerType() == "memory" or Path(self.layer.source()).is_relative_to(
            QgsProcessingUtils.tempFolder()
        )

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

    def answer(self, label: str) -> None:
        if self.queue.current is None:
            return
        unit = self._editable(self.queue.current)
        asked, fields = self.asked, self.layer.fields()
        field, derived = asked[0].field, [INTERPRETER, LABELLED_AT]
        if asks_change(questions_of(self.layer)):
            derived.append(REFERENCE)
        before = {name: unit[name] for name in (field, *derived)}
        unit[field] = asked[0].value(label)
        values = {name: self.layer.defaultValue(fields.indexOf(name), unit) for name in derived}
        self._write(unit.id(), field, {field: unit[field], **values})
        self._changes.append(_Change(unit.id(), asked, label, before))
        self._left = unit.id(), asked[1:]
        if len(asked) == 1:
            self.queue.answered()

    def undo(self) -> None:
        change = self._changes[-1]
        unit, field = self._editable(change.unit), change.asked[0].field
        if text_of(unit, field) != class_key(change.label):
            self._changes.pop()
            raise OutputError(
                "changed_outside_panel",
                "Unit {unit} has been changed outside the panel since, so its label was kept.",
                unit=text_of(unit, UNIT_ID),
            )
        self._write(change.unit, field, change.before)
        self._changes.pop()
        self._left = change.unit, change.asked
        cell = partial(text_of, self.layer.getFeature(change.unit))
        self.queue.undone(change.unit, not open_questions(questions_of(self.layer), cell))

    def _read(self) -> tuple[list[int], list[int], int | None]:
        """The saved units in their shuffled order, those that are labelled, and the one labelled last."""
        provider, questions = self.layer.dataProvider(), questions_of(self.layer)
        names = [UNIT_ID, LABELLED_AT, TO_SETTLE, *(question.field for question in questions)]
        request = QgsFeatureRequest().setSubsetOfAttributes(names, provider.fields())
        units = sorted(provider.getFeatures(request), key=QgsFeature.id)
        labelled = [unit for unit in units if not open_questions(questions, partial(text_of, unit))]
        # Of those labelled in the same second, the later in order came last.
        latest = max(
            (unit for unit in reversed(labelled) if unit[LABELLED_AT]),
            key=lambda unit: unit[LABELLED_AT],
            default=None,
        )
        ids = [unit.id() for unit in units]
        return ids, [unit.id() for unit in labelled], None if latest is None else latest.id()

    def _editable(self, unit: int) -> QgsFeature:
        if self.layer.isModified() or self.layer.dataProvider().transaction():
            raise OutputError(
                "form_being_edited",
                "Not saved: the layer is being edited. Save or discard those edits, then try again.",
            )
        feature = self.layer.getFeature(unit)
        if not feature.isValid():
            raise OutputError(
                "unit_unreadable",
                "Not saved: the unit cannot be read from the file. Remove the layer and add it again.",
            )
        return feature

    def _write(self, unit: int, field: str, values: dict[str, object]) -> None:
        """Bypasses the edit buffer, which would stamp an undone answer anew and keep a failed one."""
        provider = self.layer.dataProvider()
        by_index = {provider.fieldNameIndex(name): value for name, value in values.items()}
        written = False
        if not self.layer.readOnly() and provider.enterUpdateMode():
            written = provider.changeAttributeValues({unit: by_index})
            provider.leaveUpdateMode()
        # Some versions report success after a write that the file refused.
        saved = self.layer.getFeature(unit)
        if not (written and saved.isValid() and saved[field] == values[field]):
            raise OutputError(
                "form_locked",
                "Not saved: the form is read-only, or another program has locked it. Make it writable "
                "or close that program, then try again.",
            )
        self.layer.dataChanged.emit()
        self.layer.triggerRepaint()
