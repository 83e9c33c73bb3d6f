"""The reference form: its fields, widgets and layout. It uses only what QField and Mergin Maps have too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsAttributeEditorField,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsExpression,
    QgsField,
    QgsVectorLayer,
)

from ...core.geodata.lookup import Points
from ...core.legend import Legend, class_key
from ...core.messages import tr
from ...core.sample import form_fields as form
from ...core.sample.fields import REFERENCE, UNIT_ID
from ...core.tables.matching import CANNOT_INTERPRET
from ...core.tables.table import folded
from ..bridge import compat
from ..bridge.language import say
from ..bridge.writing.layer_writer import LayerData
from .form_style import form_renderer

if TYPE_CHECKING:
    from ...core.reference.form.job import Pixel

Columns = Mapping[str, "tuple[type | QgsField, Sequence[Any]]"]

CONFIDENCES = {"high": tr("High"), "medium": tr("Medium"), "low": tr("Low")}
_TITLES = {
    UNIT_ID: tr("Unit"),
    REFERENCE: tr("Class"),
    form.SECOND_CHOICE: tr("Second choice"),
    form.CONFIDENCE: tr("Confidence"),
    form.IMAGE_DATE: tr("Image date"),
    form.NOTES: tr("Notes"),
    form.PHOTO: tr("Photo"),
    form.INTERPRETER: tr("Interpreter"),
    form.LABELLED_AT: tr("Labelled at"),
}
_KINDS = {form.IMAGE_DATE: date, form.LABELLED_AT: datetime}
_STAMPS = (form.INTERPRETER, form.LABELLED_AT)
# As QField, Mergin Maps and QGIS know the user.
_USER = "coalesce(@cloud_username, @mergin_username, nullif(@user_full_name, ''), @user_account_name)"
_NO_VALUE = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"  # how a value map spells NULL


def form_layer(
    columns: Columns,
    points: Points,
    classes: Legend,
    *,
    pixel: Pixel | None = None,
    interpreter: str = "",
    shown: Sequence[str] = (),
) -> LayerData:
    """The columns, then the answer fields. Of the others, only the id and `shown` can be seen."""

    def style(layer: QgsVectorLayer) -> None:
        visible = [name for name in (UNIT_ID, *shown, *form.ANSWER_FIELDS) if name in layer.fields().names()]
        _set_widgets(layer, visible, classes)
        _set_stamps(layer, interpreter)
        _set_layout(layer, visible)
        _set_table(layer, visible)
        layer.setDisplayExpression(QgsExpression.quotedColumnRef(UNIT_ID) if UNIT_ID in visible else "$id")
        layer.setRenderer(form_renderer(pixel))
        layer.setCustomProperty(form.FORM_PROPERTY, form.FORM_FORMAT)

    return LayerData(_with_answers(columns, len(points.x)), points, style)


def _with_answers(columns: Columns, rows: int) -> Columns:
    """The answers come last, which is how the label guard tells copied fields from ones added later."""
    answers: dict[str, Any] = {name: (_KINDS.get(name, str), [None] * rows) for name in form.ANSWER_FIELDS}
    spelling = {folded(name): name for name in answers}
    others: dict[str, Any] = {}
    for header, (kind, values) in columns.items():
        name = spelling.get(folded(header))
        if name is None:
            others[header] = kind, values
        elif name in (REFERENCE, form.SECOND_CHOICE):
            answers[name] = str, [class_key(value) or None for value in values]
        elif name == form.CONFIDENCE and not set(map(class_key, values)) <= {"", *CONFIDENCES}:
            # Perhaps the map's own confidence, which an interpreter must not see.
            others[f"sample_{name}"] = kind, values
        elif any(map(class_key, values)):
            answers[name] = str if name == form.CONFIDENCE else kind, values
    return {**others, **answers}


def _set_widgets(layer: QgsVectorLayer, visible: Sequence[str], classes: Legend) -> None:
    choices, blank = _choices(classes), {"": _NO_VALUE}
    levels = [blank, *({say(title): level} for level, title in CONFIDENCES.items())]
    widgets = {
        REFERENCE: ("ValueMap", {"map": choices}),
        form.SECOND_CHOICE: ("ValueMap", {"map": [blank, *choices]}),
        form.CONFIDENCE: ("ValueMap", {"map": levels}),
        form.IMAGE_DATE: _calendar("yyyy-MM-dd"),
        form.PHOTO: (
            "ExternalResource",
            {"FileWidget": True, "FileWidgetButton": True, "DocumentViewer": 1, "RelativeStorage": 1},
        ),
        form.LABELLED_AT: _calendar("yyyy-MM-dd HH:mm:ss"),
    }
    for index, field in enumerate(layer.fields()):
        name = field.name()
        # The alias goes first: in QGIS 3.22 it erases the widget.
        if name in _TITLES:
            layer.setFieldAlias(index, say(_TITLES[name]))
        kind, config = widgets.get(name, ("TextEdit" if name in visible else "Hidden", {}))
        # A calendar would blank a date that was typed in some other way.
        if kind == "DateTime" and not field.isDateOrTime():
            kind, config = "TextEdit", {}
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup(kind, config))


def _choices(classes: Legend) -> list[dict[str, str]]:
    keys = [key for key in classes.declared or classes.names if key.casefold() != CANNOT_INTERPRET]
    names = list(map(classes.name, keys))
    uses = Counter(names)
    titles = [name if uses[name] == 1 else f"{name} ({key})" for name, key in zip(names, keys)]
    return [
        *({title: key} for title, key in zip(titles, keys)),
        {say(tr("cannot interpret")): CANNOT_INTERPRET},
    ]


def _calendar(pattern: str) -> tuple[str, dict[str, Any]]:
    return "DateTime", {
        "allow_null": True,
        "calendar_popup": True,
        "display_format": pattern,
        "field_format": pattern,
    }


def _set_stamps(layer: QgsVectorLayer, interpreter: str) -> None:
    """A unit whose answers are all taken back loses its stamps, and is as new."""
    answers = ", ".join(f'"{name}"' for name in form.ANSWER_FIELDS if name not in _STAMPS)
    who = QgsExpression.quotedString(interpreter) if interpreter else _USER
    for name, value in zip(_STAMPS, (who, "now()")):
        default = QgsDefaultValue(f"if(length(concat({answers})) > 0, {value}, NULL)", True)
        layer.setDefaultValueDefinition(layer.fields().indexOf(name), default)


def _set_layout(layer: QgsVectorLayer, visible: Sequence[str]) -> None:
    config = layer.editFormConfig()
    config.setLayout(compat.DESIGNED_FORM)
    config.clearTabs()
    root = config.invisibleRootContainer()
    for name in visible:
        root.addChildElement(QgsAttributeEditorField(name, layer.fields().indexOf(name), root))
    for index, name in enumerate(layer.fields().names()):
        config.setReadOnly(index, name in _STAMPS or name not in form.ANSWER_FIELDS)
    layer.setEditFormConfig(config)


def _set_table(layer: QgsVectorLayer, visible: Sequence[str]) -> None:
    config = layer.attributeTableConfig()
    config.update(layer.fields())
    columns = config.columns()
    for column in columns:
        column.hidden = column.name not in visible
    config.setColumns(columns)
    layer.setAttributeTableConfig(config)
