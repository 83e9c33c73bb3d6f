"""Tables as the sheets of one XLSX file. The first sheet says what the others are."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ....core.geodata.bindings import gdal, ogr
from ....core.geodata.gdal_calls import GdalError, checked, required
from ....core.messages import Language, Message, tr
from ....core.report.markup import Text, writable
from ....core.report.run import Run
from ....core.report.workbook import Column, Workbook
from .workbook_layout import lay_out

_COVER = "MapAssay"  # never translated, since a later run knows the file by it
# Excel's rules.
_UNFIT_IN_A_NAME = re.compile(r"[\[\]:*?/\\]")
_LONGEST_NAME, _LONGEST_TEXT = 31, 32_767


def write_workbook(book: Workbook, path: Path, run: Run, language: Language) -> None:
    """A sheet or a column with nothing in it is left out."""
    sheets = {
        _UNFIT_IN_A_NAME.sub(" ", language.text(sheet.title))[:_LONGEST_NAME]: columns
        for sheet in book.sheets
        if (columns := [column for column in sheet.columns if any(map(_is_filled, column[1]))])
    }
    facts = [
        *book.facts,
        *((tr("Sheet"), name) for name in sheets),
        (tr("Date"), run.date),
        *run.versions.items(),
        (tr("Command that repeats it"), run.command),
    ]
    cover: list[Column] = list(zip((run.title or book.title, book.subject), zip(*facts)))
    file = required(ogr.GetDriverByName("XLSX").CreateDataSource, str(path))
    written = {
        name: [_in_words(column, language) for column in columns]
        for name, columns in {_COVER: cover, **sheets}.items()
    }
    for name, listed in written.items():
        checked(_fill, required(file.CreateLayer, name, None, ogr.wkbNone), listed)
    checked(file.FlushCache)
    del file
    # The driver does not report every failure as it closes the file.
    if not is_own_workbook(path):
        raise OSError(0, "incomplete file")
    lay_out(path, list(written.values()))


def is_own_workbook(path: Path) -> bool:
    """Whether MapAssay wrote it, and nobody has added a sheet since."""
    try:
        file = required(gdal.OpenEx, str(path), gdal.OF_VECTOR, ["XLSX"])
        cover, *others = map(file.GetLayer, range(file.GetLayerCount()))
        if cover.GetName() != _COVER:
            return False
        listed = checked(set, (cell for row in cover for cell in row.items().values()))
    except (GdalError, ValueError):
        return False
    return all(sheet.GetName() in listed for sheet in others)


def _is_filled(cell: Any) -> bool:
    return isinstance(cell, (str, Message)) or (cell is not None and math.isfinite(cell))


def _in_words(column: Column, language: Language) -> list[Any]:
    """The heading, and then the cells, with None for an empty one."""
    heading, cells = column

    def words(text: Text) -> str:
        return writable(language.text(text))[:_LONGEST_TEXT]

    convert = words if any(isinstance(cell, (str, Message)) for cell in cells) else float
    return [words(heading), *(convert(cell) if _is_filled(cell) else None for cell in cells)]


def _fill(layer: Any, columns: Sequence[Sequence[Any]]) -> None:
    for heading, *values in columns:
        is_text = any(isinstance(value, str) for value in values)
        layer.CreateField(ogr.FieldDefn(heading, ogr.OFTString if is_text else ogr.OFTReal))
    for cells in zip(*(column[1:] for column in columns)):
        row = ogr.Feature(layer.GetLayerDefn())
        for position, cell in enumerate(cells):
            if cell is not None:
                row.SetField(position, cell)
        layer.CreateFeature(row)
