"""A square matrix as a shaded table, with totals and both axes named."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...legend import Legend
from ...messages import tr
from ..blocks import captioned
from ..labels import class_label
from ..markup import Content, Element, Text
from ..numbers import WHOLE_PERCENT
from ..tables import named_row, scrolling

_SHADES = 5
_MOST_WITH_LEVEL_HEADINGS = 6
_MOST_AT_FULL_SIZE = 12
_MOST_ON_UPRIGHT_PAGE = 20
_AGREEMENT = tr("Agreement (framed)"), tr("Error")  # what the diagonal and the other cells mean


class HeatMap:
    """Draws matrices over `classes`, showing only the rows and columns of `shown`. Totals count them all."""

    def __init__(
        self,
        classes: Sequence[str],
        shown: Sequence[str],
        legend: Legend,
        row_axis: Text,
        column_axis: Text,
        shades: tuple[Text, Text] = _AGREEMENT,
    ) -> None:
        position = {key: index for index, key in enumerate(classes)}
        self._indexes = [position[key] for key in shown]
        self._labels = [class_label(legend, key) for key in shown]
        self._row_axis, self._column_axis, self._shades = row_axis, column_axis, shades

    def figure(
        self, title: Text, matrix: np.ndarray, write: Callable[[float], Text], *notes: Content
    ) -> Element:
        head = _head(self._row_axis, self._column_axis, self._labels, with_total=True)
        table = Element("table", head, self._body(matrix, write), class_="matrix")
        return captioned(
            title, [_key(self._shades), scrolling(table)], *notes, style=_style(len(self._indexes))
        )

    def _body(self, matrix: np.ndarray, write: Callable[[float], Text]) -> Element:
        cells = matrix[np.ix_(self._indexes, self._indexes)]
        most_agreement = float(cells.diagonal().max())
        most_error = float((cells - np.diag(cells.diagonal())).max())
        row_totals = matrix.sum(axis=1)[self._indexes].tolist()
        rows = []
        for row, values in enumerate(cells.tolist()):
            shaded = [
                _cell(value, write, "agree a", most_agreement)
                if column == row
                else _cell(value, write, "e", most_error)
                for column, value in enumerate(values)
            ]
            total = Element("td", write(row_totals[row]), class_="total")
            rows.append(named_row(self._labels[row], [shaded, total]))
        totals = [*matrix.sum(axis=0)[self._indexes].tolist(), float(matrix.sum())]
        sums = [Element("td", write(value)) for value in totals]
        return Element("tbody", rows, named_row(tr("Total"), sums, "total"))


def share_grid(
    title: Text,
    rows: tuple[Text, Sequence[Content]],
    columns: tuple[Text, Sequence[Content]],
    shares: np.ndarray,
    *notes: Content,
) -> Element:
    """Shares from 0 to 1 as shaded per cent. `rows` and `columns` are an axis title and its labels."""
    (row_axis, row_labels), (column_axis, column_labels) = rows, columns
    head = _head(row_axis, column_axis, column_labels)
    body = [
        named_row(label, [_cell(value, WHOLE_PERCENT.number, "a", 1) for value in values])
        for label, values in zip(row_labels, shares.round(12).tolist())
    ]
    table = Element("table", head, Element("tbody", body), class_="matrix")
    return captioned(title, scrolling(table), *notes, style=_style(len(column_labels)))


def _head(row_axis: Text, column_axis: Text, labels: Sequence[Content], with_total: bool = False) -> Element:
    upper = [Element("td"), Element("th", column_axis, colspan=len(labels), class_="axis")]
    lower = [
        Element("th", row_axis, class_="axis corner"),
        *(Element("th", label, scope="col") for label in labels),
    ]
    if with_total:
        upper.append(Element("td"))
        lower.append(Element("th", tr("Total"), scope="col", class_="total"))
    return Element("thead", Element("tr", upper), Element("tr", lower))


def _style(columns: int) -> str:
    limits = {"turned": _MOST_WITH_LEVEL_HEADINGS, "dense": _MOST_AT_FULL_SIZE, "wide": _MOST_ON_UPRIGHT_PAGE}
    return " ".join(["whole", *(name for name, limit in limits.items() if columns > limit)])


def _cell(value: float, write: Callable[[float], Text], ramp: str, largest: float) -> Element:
    # The square root keeps small cells visible beside a dominant one.
    shade = math.ceil(_SHADES * math.sqrt(value / largest)) if value > 0 else 0
    return Element("td", write(value) if value else None, class_=f"{ramp}{shade}")


def _key(shades: tuple[Text, Text]) -> Element:
    ramps = [
        Element(
            "span", [Element("i", class_=f"shade {prefix}{step + 1}") for step in range(_SHADES)], meaning
        )
        for prefix, meaning in zip("ae", shades)
    ]
    scales = Element("span", tr("Darker is more, on a scale for each. An empty cell is 0."))
    return Element("p", ramps, scales, class_="key")
