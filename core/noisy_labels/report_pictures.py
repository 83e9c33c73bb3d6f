"""Thumbnails of labels, predictions and errors, and the key to their colours."""

from __future__ import annotations

from collections.abc import Sequence

from ..legend import Legend
from ..messages import tr
from ..report.blocks import note
from ..report.charts.thumbnail import thumbnail
from ..report.labels import key_entries, swatch
from ..report.markup import Content, Element, Text
from .result import NO_PREDICTION, ArlaResult, Picture

_NOT_VALID_COLOR = "#ffffff"


def picture_row(result: ArlaResult, pictures: Sequence[Picture], width: int) -> Element:
    """The label with one model's prediction and errors, or with the errors of two models."""
    classes = [_NOT_VALID_COLOR, *map(result.legend.color, result.legend.declared)]
    # An agreement picture holds codes, and with several classes not all are used.
    errors = [
        _NOT_VALID_COLOR,
        *(result.agreement_legend.color(str(code + 1)) for code in range(NO_PREDICTION)),
    ]
    first, *others = pictures
    panels = [(tr("Label"), first.label, classes)]
    if others:
        titles = tr("Errors of the first model"), tr("Errors of the second model")
        panels += [(title, picture.agreement, errors) for title, picture in zip(titles, pictures)]
    else:
        panels += [(tr("Prediction"), first.prediction, classes), (tr("Errors"), first.agreement, errors)]
    cells = [
        Element("div", note(title), thumbnail(values, colors, title, width))
        for title, values, colors in panels
    ]
    return Element("div", cells, style="display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:.8rem")


def picture_keys(result: ArlaResult) -> Content:
    return [
        _key(tr("Label and prediction:"), result.legend, tr("Not valid")),
        _key(tr("Errors:"), result.agreement_legend, tr("No label")),
    ]


def _key(title: Text, legend: Legend, blank: Text) -> Element:
    entries = [*key_entries(legend), Element("span", swatch(_NOT_VALID_COLOR), blank)]
    return Element("p", Element("span", title), entries, class_="key")
