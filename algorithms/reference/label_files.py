"""Layers and tables of labels, with the questions that their forms ask."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import QgsProviderRegistry
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from ...core.errors import InputError
from ...core.reference.merge.request import LabelFile
from ...core.reference.merge.sources import refuse_too_many
from ...core.sample.form_fields import DETAIL_FIELDS, FORM_PROPERTY
from ...core.sample.questions import Question
from ...core.tables.table import Table
from ..bridge.reading.forms import questions_of, styled_layer
from ..bridge.reading.inputs import Inputs
from ..bridge.reading.loaded_layers import ask
from ..bridge.reading.sources import is_plain_file, loaded_layer, provider_and_address
from ..bridge.reading.vectors import Features


class Origin(NamedTuple):
    """Tells one layer from another, however each was named."""

    place: str
    layer: str = ""  # empty for a file's first
    subset: str = ""


class ReadFile(NamedTuple):
    features: Features
    labels: LabelFile
    origin: Origin


def read_label_file(inputs: Inputs, name: str, expected: Sequence[str]) -> ReadFile:
    features = inputs.features(name, expected)
    origin = ask(origin_of, inputs, name)
    table = _with_dates_as_text(features.table)
    if is_plain_file(origin.place):
        table = replace(table, name=Path(origin.place).name + (f": {origin.layer}" if origin.layer else ""))
    questions = () if features.fields is None else ask(form_questions, inputs, name)
    return ReadFile(features, LabelFile(table, features.points, questions), origin)


def read_label_files(inputs: Inputs, name: str, expected: Sequence[str]) -> list[ReadFile]:
    singles, files = list(inputs.each(name)), list[ReadFile]()
    for single in singles:
        refuse_too_many(len(singles), [file.labels for file in files])
        files.append(read_label_file(single, name, expected))
    return files


def refuse_repeats(files: Sequence[ReadFile]) -> None:
    seen = set()
    for file in files:
        if file.origin in seen:
            raise InputError(
                "file_given_twice",
                "'{name}' is given twice, so it would agree with itself. Give each file once, in LABELS "
                "or in ADJUDICATED.",
                name=file.labels.table.name,
            )
        seen.add(file.origin)


def form_questions(inputs: Inputs, name: str) -> tuple[Question, ...]:
    form = styled_layer(inputs, name)
    return questions_of(form) if form.customProperty(FORM_PROPERTY) else ()


def origin_of(inputs: Inputs, name: str) -> Origin:
    layer = loaded_layer(inputs.value(name), inputs.context)
    provider, address = provider_and_address(inputs.value(name), inputs.context)
    parts = QgsProviderRegistry.instance().decodeUri(provider, address)
    if not is_plain_file(parts.get("path")):
        return Origin(layer.id() if layer is not None and provider == "memory" else address)
    path, table = Path(parts["path"]).resolve(), parts.get("layerName") or ""
    if table:
        listed = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path))
        table = "" if listed and listed[0].name().casefold() == table.casefold() else table
    return Origin(str(path), table, parts.get("subset") or "")


def _with_dates_as_text(table: Table) -> Table:
    def text(value: Any) -> Any:
        is_date = isinstance(value, (QDate, QDateTime))
        return (value.toString(Qt.DateFormat.ISODate) or None) if is_date else value

    answers = filter(None, map(table.find, DETAIL_FIELDS))
    converted = {header: list(map(text, table.columns[header])) for header in answers}
    return replace(table, columns={**table.columns, **converted})
