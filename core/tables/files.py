"""Delimited text and spreadsheets, read as cells. OGR alone would take a title for the header."""

from __future__ import annotations

import codecs
import collections
import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path, PureWindowsPath

from ..errors import InputError
from ..geodata.bindings import gdal
from ..geodata.gdal_calls import GdalError, required
from ..limits import MAX_UNITS
from ..messages import first_few
from .table import Cells, Table, folded, is_note, is_total, too_many_rows, undefused

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SPREADSHEET_SUFFIXES = (".xlsx", ".ods")
_OLDER_SUFFIXES = (".xls", ".dbf")
_ROWS_SEARCHED_FOR_HEADER = 30
_MOST_ROWS = MAX_UNITS + _ROWS_SEARCHED_FOR_HEADER
_SHEET_OPTIONS = {
    "OGR_XLSX_HEADERS": "DISABLE",
    "OGR_XLS_HEADERS": "DISABLE",
    "OGR_XLS_FIELD_TYPES": "STRING",
    "OGR_ODS_HEADERS": "DISABLE",
    "OGR_XLSX_FIELD_TYPES": "STRING",
    "OGR_ODS_FIELD_TYPES": "STRING",
}


def read_cells(path: str | Path, encoding: str = "", sheet: str | int = 0, spaces: bool = False) -> Cells:
    path = Path(path)
    if path.suffix.lower() in (*SPREADSHEET_SUFFIXES, *_OLDER_SUFFIXES):
        return _sheet_cells(path, sheet)
    encoding = _encoding_of(path.name, encoding)
    try:
        return text_cells(path.read_text(encoding or "utf-8").removeprefix("\ufeff"), path.name, spaces)
    except (UnicodeError, LookupError) as error:
        if _is_binary(path):
            raise InputError(
                "not_text",
                "'{name}' is not a text file. If it is a ZIP archive, unpack it. Otherwise open it in its "
                "own program, and save the table as CSV UTF-8 or XLSX.",
                name=path.name,
            ) from error
        raise InputError(
            "wrong_encoding",
            "'{name}' is not {encoding} text. Save it as CSV UTF-8, or say in ENCODING what it is, as "
            "in {name}:cp1252. Others are cp1251, gbk and utf-16.",
            name=path.name,
            encoding=encoding or "UTF-8",
        ) from error
    except OSError as error:
        raise _unreadable(path.name, error.strerror or "") from error


def _is_binary(path: Path) -> bool:
    """No encoding helps then. Text has no long run of zero bytes, not even in UTF-16."""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(4096)
        return start.startswith((b"PK\x03\x04", b"%PDF")) or bytes(4) in start
    return False


def refuse_bare_encoding(setting: str, paths: Iterable[str]) -> None:
    """Another encoding reads UTF-8 files too, without an error and with their names garbled."""
    names = sorted(Path(path).name for path in paths if Path(path).suffix.lower() in TEXT_SUFFIXES)
    if len(names) > 1 and ":" not in setting and folded(setting) != "utf8":
        raise InputError(
            "encoding_needs_files",
            "This run reads several text files: {names}. Which of them are {encoding}? Name each in "
            "ENCODING, as in {first}:{encoding}, or write *:{encoding} for all.",
            names=first_few(names),
            first=names[0],
            encoding=setting,
        )


def _encoding_of(name: str, setting: str) -> str:
    """`setting` lists encodings by file, and one for the others: "*:cp1252, ru_*:cp1251, a.csv:utf-8"."""
    # A file's name may have a comma too, but is no encoding.
    first = re.match(r"\s*([\w-]+)\s*[,;]", setting)
    usual, rest = (first[1], setting[first.end() :]) if first and _is_encoding(first[1]) else ("", setting)
    while entry := re.match(r"(.+?):\s*([\w-]+)(?:[\s,;]+|$)", rest):
        files, rest = PureWindowsPath(entry[1].strip()).name, rest[entry.end() :]
        if files == "*":
            usual = entry[2]
        elif files == name or fnmatch(name.casefold(), files.casefold()):
            return entry[2]
    return usual or rest.strip()


def _is_encoding(name: str) -> bool:
    try:
        return bool(codecs.lookup(name))
    except LookupError:
        return False


def text_cells(text: str, name: str, spaces: bool = False) -> Cells:
    """With `spaces`, text that has no other separator is split at spaces, as R and NumPy write it."""

    def rows(delimiter: str) -> Iterable[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(
            map(str.strip, lines) if delimiter == " " else lines, delimiter=delimiter, skipinitialspace=True
        )

    def evenly_split_rows(delimiter: str) -> int:
        widths = collections.Counter(len(row) for row in islice(rows(delimiter), 200) if len(row) > 1)
        return max(widths.values(), default=0)

    try:
        # The comma comes last, since decimal commas split rows evenly too.
        delimiter = max("\t;|,", key=evenly_split_rows)
        if spaces and evenly_split_rows(delimiter) < 2 <= evenly_split_rows(" "):
            delimiter = " "
        # Counted first, as keeping that many rows takes a gigabyte.
        if (
            text.count("\n") > MAX_UNITS
            and sum(bool("".join(row).strip()) for row in rows(delimiter)) > _MOST_ROWS
        ):
            raise too_many_rows(name)
        read = (list(map(undefused, row)) for row in rows(delimiter)) if "'" in text else rows(delimiter)
        return Cells(name, _filled(read, name), delimiter)
    except csv.Error as error:
        raise _unreadable(name, str(error)) from error


def read_table(
    path: str | Path, expected: Iterable[str] = (), encoding: str = "", sheet: str | int = 0
) -> Table:
    return as_table(read_cells(path, encoding, sheet), expected)


def as_table(cells: Cells, expected: Iterable[str] = ()) -> Table:
    """`expected` names columns that may occur, which tells the header from a title above it."""
    wanted = {folded(name) for name in expected if name}
    top = [[cell for cell in row if cell.strip()] for _, row in cells.rows[:_ROWS_SEARCHED_FOR_HEADER]]
    widest = max(map(len, top))
    start = max(
        range(len(top)),
        key=lambda index: (2 * len(top[index]) > widest, len(wanted & set(map(folded, top[index])))),
    )
    headers = [cell.strip() for cell in cells.rows[start][1]]
    body = cells.rows[start + 1 :]
    while body and len(headers) > 1 and is_note(body[-1][1][0]) and not "".join(body[-1][1][1:]).strip():
        body.pop()
    if body and is_total(next(cell for cell in body[-1][1] if cell.strip())):
        body = body[:-1]
    width = len(headers)
    for number, row in body:
        if len(row) > width and any(cell.strip() for cell in row[width:]):
            raise InputError(
                "ragged_row",
                "'{table}', row {row}: it has {found} fields but the header has {width}. Put quotes "
                "round any text or number that holds the separator.",
                table=cells.name,
                row=number,
                found=len(row),
                width=width,
            )
        row.extend([""] * (width - len(row)))
    if len(body) == 1:
        body = [(body[0][0], row) for row in _unpacked(body[0][1])]
    columns: dict[str, tuple[str, ...]] = {}
    repeats = collections.Counter(headers)
    for header, column in zip(headers, zip(*(row for _, row in body)) if body else [()] * width):
        # A repeated header is kept under another spelling, so that asking for it is seen to be ambiguous.
        if header:
            columns[header if repeats[header] == 1 else f"{header} " + "_" * len(columns)] = column
    numbers = [number for number, _ in body]
    return Table(cells.name, columns, numbers, cells.delimiter == ";", other_sheets=cells.other_sheets)


def _unpacked(row: list[str]) -> list[list[str]]:
    """Earth Engine exports a table as one row whose cells are lists, such as "[Forest, Water]"."""
    lists = {cell: cell[1:-1].split(", ") for cell in row if cell.startswith("[") and cell.endswith("]")}
    lengths = set(map(len, lists.values()))
    if len(lists) < 2 or len(lengths) > 1:
        return [row]
    return [[lists[cell][item] if cell in lists else cell for cell in row] for item in range(max(lengths))]


def _filled(rows: Iterable[list[str]], name: str) -> list[tuple[int, list[str]]]:
    numbered = ((number, row) for number, row in enumerate(rows, start=1) if "".join(row).strip())
    filled = list(islice(numbered, _MOST_ROWS + 1))
    if len(filled) > _MOST_ROWS:
        raise too_many_rows(name)
    if not filled:
        raise InputError(
            "empty_table", "'{name}' is empty. Check that it is the right file and sheet.", name=name
        )
    return filled


def _sheet_cells(path: Path, sheet: str | int) -> Cells:
    earlier = {option: gdal.GetThreadLocalConfigOption(option, None) for option in _SHEET_OPTIONS}
    try:
        for option, value in _SHEET_OPTIONS.items():
            gdal.SetThreadLocalConfigOption(option, value)
        book = required(gdal.OpenEx, str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
        layer = required(book.GetLayer, sheet)
        rows = [[row.GetFieldAsString(index) for index in range(row.GetFieldCount())] for row in layer]
        if path.suffix.lower() == ".dbf":  # whose header is no row
            rows.insert(0, [field.GetName() for field in layer.schema])
        sheets = [book.GetLayer(index).GetName() for index in range(book.GetLayerCount())]
        others = tuple(name for name in sheets if name != layer.GetName())
        return Cells(path.name, _filled(rows, path.name), "", others)
    except GdalError as error:
        raise _unreadable(path.name, str(error)) from error
    finally:
        for option, value in earlier.items():
            gdal.SetThreadLocalConfigOption(option, value)


def _unreadable(name: str, cause: str) -> InputError:
    return InputError(
        "table_unreadable",
        "The table '{name}' cannot be read. Check the path, or save it again. ({cause})",
        name=name,
        cause=cause,
    )
