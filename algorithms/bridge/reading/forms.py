"""What a reference form keeps in its style: that it is a form, and the classes that it offers."""

from __future__ import annotations

from typing import NamedTuple

from qgis.core import (
    QgsMapLayer,
    QgsVectorLayer,
)

from ....core.sample.fields import REFERENCE, UNIT_ID
from ....core.sample.form_fields import FORM_PROPERTY, INTERPRETER, LABELLED_AT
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
        and {UNIT_ID, REFERENCE, INTERPRETER, LABELLED_AT} <= set(layer.fields().names())
    )


def classes_on_offer(form: QgsVectorLayer) -> dict[str, str]:
    """Names by class key, in the form's order."""
    listed = form.editorWidgetSetup(form.fields().indexOf(REFERENCE)).config().get("map") or []
    return {str(key): name for entry in listed for name, key in entry.items()}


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
