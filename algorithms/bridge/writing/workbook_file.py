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
    cover = list(zip((run.title or book.title, book.subject), zip(*facts)))
    file = required(ogr.GetDriverByName("XLSX").CreateDataSource, str(path))
    for name, listed in {_COVER: cover, **sheets}.items():
        checked(_fill, required(file.CreateLayer, name, None, ogr.wkbNone), listed, language)
    checked(file.FlushCache)
    del file
    # The driver does not report every failure as it closes the file.
    if not is_own_workbook(path):
        raise OSError(0, "incomplete file")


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


def _fill(layer: Any, columns: Sequence[Column], language: Language) -> None:
    def words(text: Text) -> str:
        return writable(language.text(text))[:_LONGEST_TEXT]

    are_texts = [any(isinstance(cell, (str, Message)) for cell in cells) for _, cells in columns]
    for (heading, _), is_text in zip(columns, are_texts):
        layer.CreateField(ogr.FieldDefn(words(heading), ogr.OFTString if is_text else ogr.OFTReal))
    for cells in zip(*(cells for _, cells in columns)):
        row = ogr.Feature(layer.GetLayerDefn())
        for position, (cell, is_text) in enumerate(zip(cells, are_texts)):
            if _is_filled(cell):
                row.SetField(position, words(cell) if is_text else float(cell))
        layer.CreateFeature(row)
