"""The charts of a report as SVG files.

They are read from the finished page, so both always show the same. Word knows no HTML in SVG and little CSS,
so the labels become SVG text, and each mark gets plain coordinates and its own colours.
"""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element as Node  # nosec B405
from xml.etree.ElementTree import fromstring  # nosec B405

from ...messages import ENGLISH
from ..markup import Attribute, Content, Element, render

_WIDTH, _EDGE, _LINE = 760, 16, 17
_NAMES_WIDTH, _GUTTER, _ROW = 200, 26, 32
_PLOT_LEFT, _PLOT_HEIGHT, _SQUARE = 72, 280, 420
_LETTER = 7.2  # a generous width, since the reader's font is not known
_INK, _SOFT = "#1c2530", "#55616e"
# What report.css says of each class of mark.
_LOOKS: Mapping[str, Mapping[str, Attribute]] = {
    "grid": {"stroke": "#d9dee4", "fill": "none"},
    "zero": {"stroke": "#8b96a1"},
    "bar": {"stroke": "#777777", "stroke_width": 0.8},
    "dot": {"stroke": _INK},
    "whisker": {"stroke": _INK, "stroke_width": 1.3},
    "halo": {"stroke": "#ffffff", "stroke_width": 3.3},
    "pointer": {"fill": _INK, "stroke": "#ffffff", "stroke_width": 0.8},
    "reference": {"stroke": "#0b5a8f", "stroke_width": 1.3, "stroke_dasharray": "5 3"},
    "line": {"fill": "none", "stroke_width": 2},
    "guide": {"stroke": _INK, "fill": "none"},
    "y": {"text_anchor": "end"},
}
_KEPT = ("r", "fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray")
_PLACES = {
    "rect": ("x", "y"),
    "circle": ("cx", "cy"),
    "line": ("x1", "y1", "x2", "y2"),
    "text": ("x", "y"),
}


@dataclass(frozen=True)
class _Box:
    """Each pair is across and down."""

    start: tuple[float, ...]
    size: tuple[float, ...]
    scale: tuple[float, ...] = (1, 1)

    def length(self, text: str, side: int) -> float:
        return float(text[:-1]) * self.size[side] / 100 if "%" in text else float(text) * self.scale[side]

    def place(self, text: str, side: int) -> float:
        return round(self.start[side] + self.length(text, side), 2)


def chart_files(page: str) -> dict[str, str]:
    """By file name, which comes from the section's anchor and so holds none of the user's text."""
    files, counts = {}, Counter[str]()
    document = fromstring(page)  # noqa: S314  # nosec B314
    for section in document.iter("section"):
        for figure in section.iter("figure"):
            if _part(figure, "chart") is not None or _part(figure, "lines") is not None:
                anchor = section.attrib["id"]
                counts[anchor] += 1
                files[f"{anchor}-{counts[anchor]}.svg"] = _file(figure)
    return files


def _file(figure: Node) -> str:
    title, canvas = _words(figure.find("figcaption")), _Canvas()
    canvas.paragraph(title, size=15, font_weight="bold")
    for key in figure.iterfind(".//p[@class='key']"):
        canvas.key(key)
    if (rows := _part(figure, "chart")) is not None:
        canvas.rows(rows)
    else:
        canvas.plot(figure)
    for note in figure.iterfind(".//p[@class='note']"):
        canvas.paragraph(_words(note), fill=_SOFT)
    height = canvas.y + _EDGE
    drawing = Element(
        "svg",
        Element("desc", "MapAssay"),
        Element("title", title),
        Element("rect", width=_WIDTH, height=height, fill="#ffffff"),
        Element("g", canvas.parts, fill=_INK, font_family="Arial, sans-serif", font_size=12),
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=height,
        viewBox=f"0 0 {_WIDTH} {height}",
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{render(drawing, ENGLISH)}\n'


class _Canvas:
    """Is filled from the top down."""

    def __init__(self) -> None:
        self.parts: list[Content] = []
        self.y: float = _EDGE

    def paragraph(self, text: str, size: float = 12, **look: Attribute) -> None:
        lines = _wrapped(text, (_WIDTH - 2 * _EDGE) * 12 / size)
        self._write(lines, _EDGE, self.y, font_size=size, **look)
        self.y += _LINE * len(lines) + 8

    def key(self, key: Node) -> None:
        x: float = _EDGE
        for entry in key:
            width = 50 + _width(words := _words(entry))
            if x > _EDGE and x + width > _WIDTH:
                x, self.y = _EDGE, self.y + _LINE
            self.parts.append(_marks(entry[0], _Box((x, self.y), (28, _LINE))))
            self._write([words], x + 34, self.y, fill=_SOFT)
            x += width
        self.y += _LINE + 8

    def rows(self, table: Node) -> None:
        heads = table.findall("thead/tr/th")
        step = (_WIDTH - _EDGE - _NAMES_WIDTH) / len(heads)
        lefts = [_EDGE + _NAMES_WIDTH + step * panel + _GUTTER for panel in range(len(heads))]
        width = step - 2 * _GUTTER
        titles = [_wrapped(_words(head[0]), step) for head in heads]
        self.y += _LINE * max(map(len, titles))
        for head, title, left in zip(heads, titles, lefts):
            top = self.y - _LINE * len(title)
            self._write(title, left + width / 2, top, text_anchor="middle", font_weight="bold")
            ticks = list(head[1])
            if max(_width(_words(tick)) for tick in ticks) * (len(ticks) - 1) > width:
                ticks = ticks[::2]  # or they would overlap
            self.parts += [_marks(tick, _Box((left, self.y), (width, _LINE))) for tick in ticks]
        self.y += _LINE
        for name, *cells in table.iterfind("tbody/tr"):
            lines = _wrapped(_words(name), _NAMES_WIDTH)
            height = max(_ROW, _LINE * len(lines) + 6)
            self._write(lines, _EDGE, self.y + (height - _LINE * len(lines)) / 2)
            for cell, left in zip(cells, lefts):
                self.parts.append(_marks(cell[0], _Box((left, self.y), (width, height))))
            self.y += height
        self.y += 8

    def plot(self, figure: Node) -> None:
        is_square = _part(figure, "square") is not None
        width, height = (_SQUARE, _SQUARE) if is_square else (_WIDTH - _PLOT_LEFT - _GUTTER, _PLOT_HEIGHT)
        self.paragraph(_words(_part(figure, "y-title")), font_weight="bold")
        for plot in figure.iterfind(".//svg[@role='img']"):
            self.parts.append(_marks(plot, _Box((_PLOT_LEFT, self.y + 4), (width, height))))
        self.y += height + 28
        title = _words(_part(figure, "x-title"))
        self._write([title], _PLOT_LEFT + width / 2, self.y, text_anchor="middle", font_weight="bold")
        self.y += _LINE + 8

    def _write(self, lines: list[str], x: float, top: float, **look: Attribute) -> None:
        for number, line in enumerate(lines):
            self.parts.append(Element("text", line, x=x, y=top + 12.5 + _LINE * number, **look))


def _marks(node: Node, box: _Box) -> Element:
    """A nested drawing becomes a group, and what was relative to it is worked out."""
    look = {name.replace("-", "_"): node.get(name) for name in _KEPT}
    found: dict[str, Attribute] = {**look, **_LOOKS.get(node.get("class", ""), {})}
    for index, name in enumerate(_PLACES.get(node.tag, ())):
        found[name] = box.place(node.get(name, "0"), index % 2) + index % 2 * float(node.get("dy", 0))
    if node.tag == "text":
        found = {"text_anchor": "middle", **found, "fill": _SOFT}
    elif node.tag == "rect":
        found.update(width=box.length(node.attrib["width"], 0), height=box.length(node.attrib["height"], 1))
    elif node.tag == "path":
        found["d"] = " ".join(_steps(node.attrib["d"], box))
    elif node.tag == "svg":
        start = box.place(node.get("x", "0"), 0), box.place(node.get("y", "0"), 1)
        view = [float(extent) for extent in node.get("viewBox", "").split()[2:]] or box.size
        box = _Box(start, box.size, tuple(size / extent for size, extent in zip(box.size, view)))
    inner = [_marks(child, box) for child in node]
    return Element("g" if node.tag == "svg" else node.tag, node.text, inner, **found)


def _steps(outline: str, box: _Box) -> Iterator[str]:
    for command, numbers in re.findall("([MLHVZhv])([^MLHVZhv]*)", outline):
        convert = box.place if command.isupper() else box.length
        sides = (1,) if command in "Vv" else (0, 1)
        yield command + " ".join(f"{convert(*pair):.2f}" for pair in zip(numbers.split(), sides))


def _part(figure: Node, style: str) -> Node | None:
    return figure.find(f".//*[@class='{style}']")


def _words(node: Node | None) -> str:
    return "" if node is None else " ".join(filter(None, map(str.strip, node.itertext())))


def _width(text: str) -> float:
    return _LETTER * sum(1.7 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _wrapped(text: str, width: float) -> list[str]:
    return textwrap.wrap(text, int(width * len(text) / _width(text))) if text else []
