"""What a reference form keeps in its style: that it is a form, and the questions that it asks."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    QgsMapLayer,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ....core.legend import NO_VALUE, Legend
from ....core.sample.fields import REFERENCE, STRATUM, UNIT_ID
from ....core.sample.form_fields import (
    COLORS_PROPERTY,
    CONFIDENCE,
    FORM_PROPERTY,
    INTERPRETER,
    LABELLED_AT,
    NOTES,
    QUESTIONS_PROPERTY,
    SECOND_CHOICE,
)
from ....core.sample.questions import CHOICE, CLASS, TEXT, Question
from ....core.tables.matching import CANNOT_INTERPRET
from .escaped_paths import openable
from .inputs import Inputs
from .sources import loaded_layer


class FormStyle(NamedTuple):
    classes: dict[str, str]
    is_blind_copy: bool


def read_form_style(inputs: Inputs, name: str) -> FormStyle | None:
    layer = loaded_layer(inputs.value(name), inputs.context)
    if layer is not None and LABELLED_AT not in layer.fields().names():
        return None
    form = styled_layer(inputs, name)
    return FormStyle(classes_on_offer(form), is_blind_copy(form)) if is_form(form) else None


def is_form(layer: QgsMapLayer) -> bool:
    return (
        isinstance(layer, QgsVectorLayer)
        and layer.isValid()
        and bool(layer.customProperty(FORM_PROPERTY))
        and {UNIT_ID, INTERPRETER, LABELLED_AT} <= set(layer.fields().names())
        and bool(questions_of(layer))
    )


def file_of(layer: QgsVectorLayer) -> Path:
    return Path(layer.source().split("|")[0])


def table_of(layer: QgsVectorLayer) -> str:
    """The layer's name in its file. It may be empty for the file's first layer."""
    registry = QgsProviderRegistry.instance()
    parts = registry.decodeUri("ogr", layer.source())
    if parts.get("layerName") or not parts.get("layerId"):
        return parts.get("layerName") or ""
    listed = registry.providerMetadata("ogr").querySublayers(parts["path"])
    return next((each.name() for each in listed if each.layerNumber() == parts["layerId"]), "")


def is_temporary(layer: QgsVectorLayer) -> bool:
    return layer.providerType() == "memory" or file_of(layer).is_relative_to(QgsProcessingUtils.tempFolder())


def name_of(layer: QgsVectorLayer) -> str:
    """The layers of a team's copies may all have one name, but their files do not."""
    return layer.name() if is_temporary(layer) else file_of(layer).stem


def store_questions(form: QgsVectorLayer, questions: Sequence[Question]) -> None:
    stored = [{"field": each.field, "title": each.title, "kind": each.kind} for each in questions]
    form.setCustomProperty(QUESTIONS_PROPERTY, json.dumps(stored))


def questions_of(form: QgsVectorLayer) -> tuple[Question, ...]:
    """Those whose fields are still there, in the form's order."""
    fields, stored = form.fields(), form.customProperty(QUESTIONS_PROPERTY)
    only = {"field": REFERENCE, "title": form.attributeDisplayName(fields.indexOf(REFERENCE)), "kind": CLASS}
    return tuple(
        Question(each["field"], each["title"], each["kind"], _value_map(form, each["field"]))
        for each in (json.loads(stored) if stored else [only])
        if each["field"] in fields.names()
    )


def details_of(form: QgsVectorLayer) -> tuple[Question, ...]:
    """What every form asks besides its questions, as far as a key can answer it."""
    fields = form.fields()
    return tuple(
        Question(field, form.attributeDisplayName(fields.indexOf(field)), kind, _value_map(form, field))
        for field, kind in ((SECOND_CHOICE, CHOICE), (CONFIDENCE, CHOICE), (NOTES, TEXT))
        if field in fields.names() and form.editorWidgetSetup(fields.indexOf(field)).type() != "Hidden"
    )


def class_colors(form: QgsVectorLayer) -> dict[str, str]:
    stored = Legend(colors=json.loads(form.customProperty(COLORS_PROPERTY) or "{}"))
    return dict(stored.completed(key for key in classes_on_offer(form) if key != CANNOT_INTERPRET).colors)


def holds_design(layer: QgsMapLayer) -> bool:
    return isinstance(layer, QgsVectorLayer) and {UNIT_ID, STRATUM} <= set(layer.fields().names())


def _value_map(form: QgsVectorLayer, field: str) -> dict[str, str]:
    listed = form.editorWidgetSetup(form.fields().indexOf(field)).config().get("map") or []
    return {str(key): name for entry in listed for name, key in entry.items() if key != NO_VALUE}


def classes_on_offer(form: QgsVectorLayer) -> dict[str, str]:
    """Names by class key, in the form's order."""
    asked = (question for question in questions_of(form) if question.kind == CLASS)
    return {key: name for question in asked for key, name in question.choices.items()}


def styled_layer(inputs: Inputs, name: str) -> QgsVectorLayer:
    """Processing opens files without their style, which is where the form is."""
    layer = loaded_layer(inputs.value(name), inputs.context)
    if layer is not None and (layer.customProperty(FORM_PROPERTY) or layer.providerType() != "ogr"):
        return layer
    options = QgsVectorLayer.LayerOptions(True)
    options.skipCrsValidation = True
    address = openable(str(inputs.value(name))) if layer is None else layer.source()
    return QgsVectorLayer(address, "", "ogr", options)


def is_blind_copy(form: QgsVectorLayer) -> bool:
    """A blind copy signs each answer with its interpreter's name, and a whole form with the user's."""
    stamp = form.defaultValueDefinition(form.fields().indexOf(INTERPRETER)).expression()
    return bool(stamp) and "@user_account_name" not in stamp
