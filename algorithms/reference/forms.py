"""The layers that hold labels. A form uses only what QField and Mergin Maps have too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any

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
from ...core.messages import Message, tr
from ...core.reference.form.job import Form
from ...core.reference.form.pixel import Pixel
from ...core.reference.merge.job import Merge
from ...core.reference.merge.result import READINGS
from ...core.sample import form_fields
from ...core.sample.fields import REFERENCE, UNIT_ID
from ...core.tables.matching import CANNOT_INTERPRET
from ...core.tables.table import folded
from ..bridge import compat
from ..bridge.language import say
from ..bridge.reading.vectors import Features
from ..bridge.writing.layer_writer import LayerData
from ..bridge.writing.styles import by_class
from .form_style import form_renderer

Columns = Mapping[str, "tuple[type | QgsField, Sequence[Any]]"]

CONFIDENCES = {"high": tr("High"), "medium": tr("Medium"), "low": tr("Low")}
_TITLES = {
    REFERENCE: tr("Class"),
    form_fields.SECOND_CHOICE: tr("Second choice"),
    form_fields.CONFIDENCE: tr("Confidence"),
    form_fields.IMAGE_DATE: tr("Image date"),
    form_fields.NOTES: tr("Notes"),
    form_fields.PHOTO: tr("Photo"),
    form_fields.INTERPRETER: tr("Interpreter"),
    form_fields.LABELLED_AT: tr("Labelled at"),
}
_KINDS = {form_fields.IMAGE_DATE: date, form_fields.LABELLED_AT: datetime}
_STAMPS = (form_fields.INTERPRETER, form_fields.LABELLED_AT)
# As QField, Mergin Maps and QGIS know the user.
_USER = "coalesce(@cloud_username, @mergin_username, nullif(@user_full_name, ''), @user_account_name)"
_NO_VALUE = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"  # how a value map spells NULL


def whole_form(form: Form, sample: Features) -> LayerData:
    columns: dict[str, Any] = {UNIT_ID: (type(form.ids[0]), form.ids)}
    columns.update({name: (str, keys) for name, keys in form.labels.items()})
    columns.update(sample.columns(form.rows.tolist(), without=columns))
    return form_layer(columns, form.points, form.classes, pixel=form.pixel)


def blind_copy(form: Form, interpreter: str, units: Any) -> LayerData:
    ids = {UNIT_ID: (type(form.ids[0]), [form.ids[unit] for unit in units])}
    return form_layer(ids, form.points.select(units), form.classes, pixel=form.pixel, interpreter=interpreter)


def merged_layer(merge: Merge, sample: Features | None) -> LayerData:
    columns, legend = merge.columns(), merge.summary.legend
    own = sample.columns(range(len(sample.table)), without=columns) if sample else {}
    if sample and sample.is_polygons:
        return LayerData({**own, **columns}, sample.shapes)
    points = sample.points if sample else merge.units.points
    shown = Legend({"": say(tr("No label"))}, {"": "#ffffff"}, declared=(*legend.declared, "")).over(legend)
    return LayerData({**own, **columns}, points, by_class(REFERENCE, shown) if points else None)


def conflicts_layer(merge: Merge) -> LayerData:
    columns, points = merge.conflict_columns(), merge.conflict_points()
    shown = {READINGS: tr("Readings")}
    return form_layer(columns, points, merge.summary.legend, pixel=merge.pixel(), shown=shown)


def form_layer(
    columns: Columns,
    points: Points,
    classes: Legend,
    *,
    pixel: Pixel | None = None,
    interpreter: str = "",
    shown: Mapping[str, Message] | None = None,
) -> LayerData:
    """The columns, then the answer fields. Of the others, only the id and `shown`, by its title, are seen."""
    titles = {UNIT_ID: tr("Unit"), **(shown or {}), **_TITLES}

    def style(layer: QgsVectorLayer) -> None:
        visible = {name: title for name, title in titles.items() if name in layer.fields().names()}
        _set_widgets(layer, visible, classes)
        _set_stamps(layer, interpreter)
        _set_layout(layer, visible)
        _set_table(layer, visible)
        layer.setDisplayExpression(QgsExpression.quotedColumnRef(UNIT_ID) if UNIT_ID in visible else "$id")
        layer.setRenderer(form_renderer(pixel))
        layer.setCustomProperty(form_fields.FORM_PROPERTY, form_fields.FORM_FORMAT)

    return LayerData(_with_answers(columns, len(points.x)), points, style)


def _with_answers(columns: Columns, rows: int) -> Columns:
    """The answers come last, which is how the label guard tells copied fields from ones added later."""
    answers: dict[str, Any] = {
        name: (_KINDS.get(name, str), [None] * rows) for name in form_fields.ANSWER_FIELDS
    }
    spelling = {folded(name): name for name in answers}
    others: dict[str, Any] = {}
    for header, (kind, values) in columns.items():
        name = spelling.get(folded(header))
        if name is None:
            others[header] = kind, values
        elif name in (REFERENCE, form_fields.SECOND_CHOICE):
            answers[name] = str, [class_key(value) or None for value in values]
        elif name == form_fields.CONFIDENCE and not set(map(class_key, values)) <= {"", *CONFIDENCES}:
            # Perhaps the map's own confidence, which an interpreter must not see.
            others[f"sample_{name}"] = kind, values
        elif any(map(class_key, values)):
            answers[name] = str if name == form_fields.CONFIDENCE else kind, values
    return {**others, **answers}


def _set_widgets(layer: QgsVectorLayer, visible: Mapping[str, Message], classes: Legend) -> None:
    choices, blank = _choices(classes), {"": _NO_VALUE}
    levels = [blank, *({say(title): level} for level, title in CONFIDENCES.items())]
    widgets = {
        REFERENCE: ("ValueMap", {"map": choices}),
        form_fields.SECOND_CHOICE: ("ValueMap", {"map": [blank, *choices]}),
        form_fields.CONFIDENCE: ("ValueMap", {"map": levels}),
        form_fields.IMAGE_DATE: _calendar("yyyy-MM-dd"),
        form_fields.PHOTO: (
            "ExternalResource",
            {"FileWidget": True, "FileWidgetButton": True, "DocumentViewer": 1, "RelativeStorage": 1},
        ),
        form_fields.LABELLED_AT: _calendar("yyyy-MM-dd HH:mm:ss"),
    }
    for index, field in enumerate(layer.fields()):
        name = field.name()
        # The alias goes first: in QGIS 3.22 it erases the widget.
        if name in visible:
            layer.setFieldAlias(index, say(visible[name]))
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
    answers = ", ".join(f'"{name}"' for name in form_fields.ANSWER_FIELDS if name not in _STAMPS)
    who = QgsExpression.quotedString(interpreter) if interpreter else _USER
    for name, value in zip(_STAMPS, (who, "now()")):
        default = QgsDefaultValue(f"if(length(concat({answers})) > 0, {value}, NULL)", True)
        layer.setDefaultValueDefinition(layer.fields().indexOf(name), default)


def _set_layout(layer: QgsVectorLayer, visible: Mapping[str, Message]) -> None:
    config = layer.editFormConfig()
    config.setLayout(compat.DESIGNED_FORM)
    config.clearTabs()
    root = config.invisibleRootContainer()
    for name in visible:
        root.addChildElement(QgsAttributeEditorField(name, layer.fields().indexOf(name), root))
    for index, name in enumerate(layer.fields().names()):
        config.setReadOnly(index, name in _STAMPS or name not in form_fields.ANSWER_FIELDS)
    layer.setEditFormConfig(config)


def _set_table(layer: QgsVectorLayer, visible: Mapping[str, Message]) -> None:
    config = layer.attributeTableConfig()
    config.update(layer.fields())
    columns = config.columns()
    for column in columns:
        column.hidden = column.name not in visible
    config.setColumns(columns)
    layer.setAttributeTableConfig(config)
