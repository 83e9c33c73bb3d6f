"""Column widths, bold headings and number formats, which GDAL cannot write. No value is changed."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

Cells = Sequence[Any]  # a column, with its heading first

_NARROWEST, _WIDEST = 16, 80  # in letters
_WIDE = re.compile("[\u2e80-\uffef]")
_SMALL = 0.1  # two decimals would leave less than two digits of it
_LINE, _MOST_LINES = 13, 30  # the first in points
_PLAIN, _TWO_DECIMALS, _TEXT_HEADING, _NUMBER_HEADING = range(4)  # positions in cellXfs
_STYLES = """<?xml version="1.0" encoding="UTF-8"?>
<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts>
<font><sz val="10"/><name val="Arial"/></font>
<font><b/><sz val="10"/><name val="Arial"/></font>
</fonts>
<fills><fill><patternFill patternType="none"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf/></cellStyleXfs>
<cellXfs>
<xf numFmtId="0" fontId="0" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="4" fontId="0" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top"/></xf>
<xf numFmtId="0" fontId="1" applyAlignment="1"><alignment wrapText="1"/></xf>
<xf numFmtId="0" fontId="1" applyAlignment="1"><alignment horizontal="right" wrapText="1"/></xf>
</cellXfs>
</styleSheet>"""


def lay_out(path: Path, sheets: Sequence[Sequence[Cells]]) -> None:
    with ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    parts["xl/styles.xml"] = _STYLES
    for number, columns in enumerate(sheets, start=1):
        name = f"xl/worksheets/sheet{number}.xml"
        parts[name] = _laid_out(parts[name], columns)
    with ZipFile(path, "w", ZIP_DEFLATED) as book:
        for name, text in parts.items():
            book.writestr(name, text)


def _laid_out(sheet: str, columns: Sequence[Cells]) -> str:
    widths = list(map(_width, columns))
    styles = dict(zip(re.findall(r'<c r="([A-Z]+)1"', sheet), map(_styles, columns)))

    def row(start: re.Match[str]) -> str:
        """LibreOffice does not make a row taller for the text that wraps in it."""
        lines = max(_lines(column[int(start[1]) - 1], width) for column, width in zip(columns, widths))
        return (
            f'{start[0]} ht="{_LINE * min(lines, _MOST_LINES)}" customHeight="1"' if lines > 1 else start[0]
        )

    def cell(start: re.Match[str]) -> str:
        heading, body = styles[start[1]]
        return f'{start[0]} s="{heading if start[2] == "1" else body}"'

    listed = "".join(
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(widths, start=1)
    )
    sheet = re.sub("<cols>.*</cols>", f"<cols>{listed}</cols>", sheet, flags=re.DOTALL)
    return re.sub(r'<c r="([A-Z]+)(\d+)"', cell, re.sub(r'<row r="(\d+)"', row, sheet))


def _letters(cell: Any) -> int:
    """A Chinese character is as wide as two letters."""
    return len(cell) + len(_WIDE.findall(cell)) if isinstance(cell, str) else 0


def _width(column: Cells) -> int:
    return min(max([_NARROWEST, *(_letters(cell) + 2 for cell in column[1:])]), _WIDEST)


def _lines(cell: Any, width: int) -> int:
    """Words are kept whole, so they fill only part of a line."""
    return 1 if _letters(cell) < width else math.ceil(_letters(cell) / (0.75 * width))


def _styles(column: Cells) -> tuple[int, int]:
    """Of the heading, and of the cells below it."""
    numbers = [abs(cell) for cell in column if isinstance(cell, float)]
    is_rounded = min((number for number in numbers if number % 1), default=0) >= _SMALL
    return _NUMBER_HEADING if numbers else _TEXT_HEADING, _TWO_DECIMALS if is_rounded else _PLAIN
