"""The layers that hold labels. A form uses only what QField and Mergin Maps have too."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from qgis.core import (
    QgsAttributeEditorField,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsExpression,
    QgsField,
    QgsPalLayerSettings,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ...core.geodata.lookup import Points
from ...core.legend import NO_VALUE, Legend, class_key
from ...core.messages import Message, tr
from ...core.reference.field_names import READINGS
from ...core.reference.form.job import Form
from ...core.reference.form.pixel import Pixel
from ...core.reference.merge.job import Merge
from ...core.sample import form_fields
from ...core.sample.fields import REFERENCE, UNIT_ID
from ...core.sample.questions import CLASS, NUMBER, Question, asks_change, needed
from ...core.tables.matching import CANNOT_INTERPRET
from ...core.tables.table import folded
from ..bridge import compat
from ..bridge.language import say
from ..bridge.reading.forms import store_questions
from ..bridge.reading.vectors import Features
from ..bridge.writing.layer_writer import LayerData
from ..bridge.writing.styles import by_class
from .form_style import form_renderer

Columns = Mapping[str, "tuple[type | QgsField, Sequence[Any]]"]

CONFIDENCES = {"high": tr("High"), "medium": tr("Medium"), "low": tr("Low")}
_TITLES = {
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
# `change_key` as an expression. Joined with ||, a blank side gives NULL.
_PAIR = f"""nullif("{form_fields.FROM}", '') || '>' || nullif("{form_fields.TO}", '')"""
_CHANGE = f"if(strpos({_PAIR}, '{CANNOT_INTERPRET}') > 0, '{CANNOT_INTERPRET}', {_PAIR})"


def whole_form(form: Form, sample: Features) -> LayerData:
    columns: dict[str, Any] = {UNIT_ID: (type(form.ids[0]), form.ids)}
    columns.update({name: (str, values) for name, values in form.answers.items()})
    columns.update(sample.columns(form.rows.tolist(), without=columns))
    return form_layer(columns, form.points, form.questions, form.classes, pixel=form.pixel)


def blind_copy(form: Form, interpreter: str, units: Any) -> LayerData:
    ids = {UNIT_ID: (type(form.ids[0]), [form.ids[unit] for unit in units])}
    return form_layer(
        ids,
        form.points.select(units),
        form.questions,
        form.classes,
        pixel=form.pixel,
        interpreter=interpreter,
    )


def merged_layer(merge: Merge, sample: Features | None) -> LayerData:
    columns, last = merge.columns(), [each for each in merge.decided if each.is_needed][-1]
    own = sample.columns(range(len(sample.table)), without=columns) if sample else {}
    if sample and sample.is_polygons:
        return LayerData({**own, **columns}, sample.shapes)
    points, legend = sample.points if sample else merge.units.points, last.legend
    shown = Legend({"": say(tr("No label"))}, {"": "#ffffff"}, declared=(*legend.declared, "")).over(legend)
    has_classes = points and last.question.kind != NUMBER
    return LayerData(
        {**own, **columns}, points, by_class(last.question.field, shown) if has_classes else None
    )


def conflicts_layer(merge: Merge) -> LayerData:
    columns, points = merge.conflict_columns(), merge.conflict_points()
    questions = [
        replace(question, title=say(tr("Value") if question.kind == NUMBER else tr("Class")))
        if question.title == REFERENCE
        else question
        for question in merge.conflict_questions()
    ]
    return form_layer(
        columns,
        points,
        questions,
        next(each for each in merge.decided if each.is_needed).legend,
        pixel=merge.pixel(),
        shown={READINGS: tr("Readings")},
    )


def form_layer(
    columns: Columns,
    points: Points,
    questions: Sequence[Question],
    classes: Legend,
    *,
    pixel: Pixel | None = None,
    interpreter: str = "",
    shown: Mapping[str, Message] | None = None,
) -> LayerData:
    """The columns, then the answer fields. Of the others, only the id and `shown`, by its title, are seen."""
    # Qt would take a title such as <b>x</b> for markup, but not with a word joiner after the bracket.
    asked = {question.field: question.title.replace("<", "<\N{WORD JOINER}") for question in questions}
    titles: dict[str, Message | str] = {UNIT_ID: tr("Unit"), **(shown or {}), **asked}
    titles.update(_TITLES)
    if len(needed(questions)) > 1 or questions[0].kind == NUMBER:
        del titles[form_fields.SECOND_CHOICE]  # it is one class, of one date
    editable = [name for name in (*asked, *form_fields.DETAIL_FIELDS) if name not in _STAMPS]

    def style(layer: QgsVectorLayer) -> None:
        visible = {name: title for name, title in titles.items() if name in layer.fields().names()}
        _set_widgets(layer, visible, questions)
        _set_stamps(layer, editable, interpreter)
        _set_layout(layer, visible, editable)
        _set_table(layer, visible)
        if asks_change(questions):
            layer.setDefaultValueDefinition(layer.fields().indexOf(REFERENCE), QgsDefaultValue(_CHANGE, True))
        layer.setDisplayExpression(QgsExpression.quotedColumnRef(UNIT_ID) if UNIT_ID in visible else "$id")
        _set_labels(layer)
        layer.setRenderer(form_renderer(pixel, _is_open(questions, form_fields.TO_SETTLE in columns)))
        layer.setCustomProperty(form_fields.FORM_PROPERTY, form_fields.FORM_FORMAT)
        layer.setCustomProperty(form_fields.COLORS_PROPERTY, json.dumps(dict(classes.colors)))
        store_questions(layer, questions)

    return LayerData(_with_answers(columns, questions, len(points.x)), points, style)


def _is_open(questions: Sequence[Question], of_conflicts: bool) -> str:
    """`open_questions` as an expression."""
    tests = []
    for question in questions:
        blank = (
            f"coalesce(to_string({QgsExpression.quotedColumnRef(question.field)}), '') IN ('', '{NO_VALUE}')"
        )
        if question in needed(questions):
            tests.append(blank)
        elif of_conflicts:
            field = QgsExpression.quotedString(question.field)
            tests.append(f'({blank} AND array_contains(string_to_array("{form_fields.TO_SETTLE}"), {field}))')
    return " OR ".join(tests)


def _with_answers(columns: Columns, questions: Sequence[Question], rows: int) -> Columns:
    """The answers come last, which is how the label guard tells copied fields from ones added later."""
    asked = {question.field: question.value_type for question in questions}
    if asks_change(questions):
        asked[REFERENCE] = str
    kinds = {**asked, **{name: _KINDS.get(name, str) for name in form_fields.DETAIL_FIELDS}}
    answers: dict[str, Any] = {name: (kind, [None] * rows) for name, kind in kinds.items()}
    spelling = {folded(name): name for name in answers}
    others: dict[str, Any] = {}
    for header, (kind, values) in columns.items():
        name = spelling.get(folded(header))
        if name is None:
            # A dated form has no use for the empty `reference` of a drawn sample.
            if header != REFERENCE or any(map(class_key, values)):
                others[header] = kind, values
        elif name in asked or name == form_fields.SECOND_CHOICE:
            answers[name] = kinds[name], values
        elif name == form_fields.CONFIDENCE and not set(map(class_key, values)) <= {"", *CONFIDENCES}:
            # Perhaps the map's own confidence, which an interpreter must not see.
            others[f"sample_{name}"] = kind, values
        elif any(map(class_key, values)):
            answers[name] = str if name == form_fields.CONFIDENCE else kind, values
    return {**others, **answers}


def _set_widgets(
    layer: QgsVectorLayer, visible: Mapping[str, Message | str], questions: Sequence[Question]
) -> None:
    blank = {"": NO_VALUE}
    levels = [blank, *({say(title): level} for level, title in CONFIDENCES.items())]
    widgets: dict[str, tuple[str, dict[str, Any]]] = {
        **{
            each.field: (
                "ValueMap",
                {"map": _choices(each) if each.kind == CLASS else [blank, *_choices(each)]},
            )
            for each in questions
            if each.choices or each.kind == CLASS
        },
        READINGS: ("TextEdit", {"IsMultiline": form_fields.TO_SETTLE in layer.fields().names()}),
        form_fields.SECOND_CHOICE: ("ValueMap", {"map": [blank, *_choices(needed(questions)[0])]}),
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
        kind, config = widgets.get(name, ("TextEdit", {})) if name in visible else ("Hidden", {})
        # A calendar would blank a date that was typed in some other way.
        if kind == "DateTime" and not field.isDateOrTime():
            kind, config = "TextEdit", {}
        layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup(kind, config))


def _choices(question: Question) -> list[dict[str, str]]:
    is_class = question.kind == CLASS
    names = {
        key: name
        for key, name in question.choices.items()
        if not (is_class and key.casefold() == CANNOT_INTERPRET)
    }
    uses = Counter(names.values())
    listed = [{name if uses[name] == 1 else f"{name} ({key})": key} for key, name in names.items()]
    return [*listed, {say(tr("cannot interpret")): CANNOT_INTERPRET}] if is_class else listed


def _calendar(pattern: str) -> tuple[str, dict[str, Any]]:
    return "DateTime", {
        "allow_null": True,
        "calendar_popup": True,
        "display_format": pattern,
        "field_format": pattern,
    }


def _set_stamps(layer: QgsVectorLayer, editable: Sequence[str], interpreter: str) -> None:
    """A unit whose answers are all taken back loses its stamps, and is as new."""
    answers = ", ".join(map(QgsExpression.quotedColumnRef, editable))
    who = QgsExpression.quotedString(interpreter) if interpreter else _USER
    for name, value in zip(_STAMPS, (who, "now()")):
        default = QgsDefaultValue(
            f"if(length(replace(concat({answers}), '{NO_VALUE}', '')) > 0, {value}, NULL)", True
        )
        layer.setDefaultValueDefinition(layer.fields().indexOf(name), default)


def _set_layout(layer: QgsVectorLayer, visible: Mapping[str, Message | str], editable: Sequence[str]) -> None:
    config = layer.editFormConfig()
    config.setLayout(compat.DESIGNED_FORM)
    config.clearTabs()
    root = config.invisibleRootContainer()
    for name in visible:
        root.addChildElement(QgsAttributeEditorField(name, layer.fields().indexOf(name), root))
    for index, name in enumerate(layer.fields().names()):
        config.setReadOnly(index, name not in editable)
    layer.setEditFormConfig(config)


def _set_labels(layer: QgsVectorLayer) -> None:
    """They stay off. Given none, QField would print a field of its own choice: the map's class."""
    settings = QgsPalLayerSettings()
    settings.fieldName = UNIT_ID
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))


def _set_table(layer: QgsVectorLayer, visible: Mapping[str, Message | str]) -> None:
    config = layer.attributeTableConfig()
    config.update(layer.fields())
    columns = config.columns()
    for column in columns:
        column.hidden = column.name not in visible
    config.setColumns(columns)
    layer.setAttributeTableConfig(config)
