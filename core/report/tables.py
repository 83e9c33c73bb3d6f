"""Tables whose first columns name the row and whose other columns hold numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, Union

from ..messages import Message, tr
from .blocks import captioned
from .markup import Content, Element, Text
from .numbers import count
from .selection import MOST_TABLE_ROWS, largest

Row = Sequence[Content]


@dataclass(frozen=True)
class ColumnGroup:
    title: Text
    headings: Sequence[Text | Element]


Headings = Sequence[Union[Text, Element, ColumnGroup, None]]


def table(
    headings: Headings, rows: Iterable[Row], total: Row | None = None, text_columns: int = 1
) -> Element:
    """A column whose heading is None is left out, and does not count among the `text_columns`."""
    wanted = [
        part is not None
        for heading in headings
        for part in (heading.headings if isinstance(heading, ColumnGroup) else [heading])
    ]
    body = [_row(list(compress(row, wanted)), text_columns) for row in rows]
    if total:
        body.append(_row(list(compress(total, wanted)), text_columns, "total"))
    head = Element("thead", _heading_rows(headings, text_columns))
    return scrolling(Element("table", head, Element("tbody", body), class_="data"))


def largest_table(
    title: Text,
    headings: Headings,
    sizes: Mapping[Any, float],
    row: Callable[[Any], Row],
    *notes: Content,
    total: Row | None = None,
    text_columns: int = 1,
    limit: int = MOST_TABLE_ROWS,
) -> Element:
    """A row for each key of `sizes`. Of too many only the largest are shown, and a note says so."""
    shown = largest(sizes, limit)
    return captioned(title, table(headings, map(row, shown.keys), total, text_columns), *notes, shown.note)


def facts(pairs: Iterable[tuple[Content, Content]]) -> Element:
    """Names and their values, with no headings."""
    rows = [named_row(name, Element("td", value)) for name, value in pairs]
    return Element("table", Element("tbody", rows), class_="facts")


def named_row(name: Content, cells: Content, style: str | None = None) -> Element:
    return Element("tr", Element("th", name, scope="row"), cells, class_=style)


def scrolling(content: Content) -> Element:
    """In a narrow window a wide table scrolls by itself, and not the page."""
    return Element("div", content, class_="scroll")


def _row(cells: Row, text_columns: int, style: str | None = None) -> Element:
    names = [Element("th", cell, scope="row") for cell in cells[:text_columns]]
    return Element("tr", names, [Element("td", cell) for cell in cells[text_columns:]], class_=style)


def _heading_rows(headings: Headings, text_columns: int) -> list[Element]:
    depth = 2 if any(isinstance(heading, ColumnGroup) for heading in headings) else None
    upper, lower = [], []
    for position, heading in enumerate(heading for heading in headings if heading is not None):
        if isinstance(heading, ColumnGroup):
            title = Element("span", heading.title)
            upper.append(Element("th", title, colspan=len(heading.headings), class_="group"))
            lower += [Element("th", text, scope="col") for text in heading.headings]
        else:
            style = "text" if position < text_columns else None
            upper.append(Element("th", heading, scope="col", rowspan=depth, class_=style))
    return [Element("tr", cells) for cells in (upper, lower) if cells]


def reasons_table(excluded: Mapping[str, int], names: Mapping[str, Message], heading: Message) -> Element:
    rows = [(names.get(reason, reason), count(number)) for reason, number in excluded.items() if number]
    total = [tr("Total"), count(sum(excluded.values()))] if len(rows) > 1 else None
    return table([tr("Reason"), heading], rows, total)


def pixels_left_out(excluded: Mapping[str, int], names: Mapping[str, Message]) -> Element:
    return captioned(tr("Pixels left out"), reasons_table(excluded, names, tr("Pixels")))
