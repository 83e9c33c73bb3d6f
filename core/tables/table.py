"""A table of the user's, with columns found and read as people really fill them in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..limits import MAX_CLASSES, MAX_UNITS
from ..messages import Message, Problem, first_few, tr
from .typed_numbers import typed_numbers

_TOTALS = re.compile(
    r"((grand|gran|row|column|col|map|reference|общий|общая)[ _]?)?"
    r"(totals?|sums?|totais|totaux|totales|suma|soma|somme|summe|gesamt|σ|∑|всего|итого?|сумма)"
    r"( ((de|da|des|par|por|по) )?(area|general|geral|général|units|points|samples|pixels"
    r"|(row|column|fila|columna|linha|coluna|ligne|colonne)s?|строке|столбцу))?( ?\(.*\))?"
    r"|[行列]?[合总總][计計和数]"
)
_NOTE = re.compile(r"[#*]+\s|```|((source|note|nota|fuente|fonte|источник|примечание)s?\s?|注|来源)[:：]")
_FORMULA = re.compile(r"[=@\t\r]|[+-](?![0-9.,]*$)")
_MISSING = frozenset(["", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"])
_SHAPEFILE_NAME_LENGTH = 10


def folded(text: str) -> str:
    """A header without its case, spaces and punctuation, so that "Area (ha)" is `area_ha`."""
    return re.sub(r"[\W_]+", "", text.casefold()) or text.strip()


def is_total(cell: object) -> bool:
    return _TOTALS.fullmatch(class_key(cell).casefold().rstrip(": ")) is not None


def is_note(text: str) -> bool:
    return _NOTE.match(text.strip().casefold()) is not None


def defused(text: str) -> str:
    """Spreadsheets run text that starts like a formula, unless an apostrophe comes first."""
    return "'" + text if _FORMULA.match(text) else text


def undefused(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text, 1) else text


def is_missing(key: str) -> bool:
    return key.casefold() in _MISSING


@dataclass(frozen=True)
class Cells:
    name: str
    rows: list[tuple[int, list[str]]]  # the rows that hold anything, with their numbers
    delimiter: str  # empty for a spreadsheet
    other_sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Categories:
    """A column of keys, as the distinct ones and each row's position among them. Blank is ""."""

    keys: tuple[str, ...]
    index: np.ndarray

    @classmethod
    def of(cls, values: Sequence[Any]) -> Categories:
        positions: dict[str, int] = {}
        by_value = {
            value: positions.setdefault(class_key(value), len(positions)) for value in dict.fromkeys(values)
        }
        return cls(tuple(positions), np.fromiter(map(by_value.__getitem__, values), np.intp, len(values)))

    @classmethod
    def of_codes(cls, codes: np.ndarray, found: np.ndarray) -> Categories:
        distinct, position = np.unique(codes[found], return_inverse=True)
        index = np.full(len(codes), len(distinct))
        index[found] = position
        return cls((*map(str, distinct.tolist()), ""), index)

    @classmethod
    def joined(cls, columns: Sequence[Categories]) -> Categories:
        """The rows of each column in turn."""
        keys = cls.of([key for column in columns for key in column.keys])
        starts = np.cumsum([0, *(len(column.keys) for column in columns)])
        return keys.select(np.concatenate([column.index + start for column, start in zip(columns, starts)]))

    def renamed(self, keys: Iterable[str]) -> Categories:
        """With a new key in place of each; rows whose keys become the same are joined."""
        return Categories.of(list(keys)).select(self.index)

    def caseless(self) -> Categories:
        """Keys that differ only in case are joined under the first spelling."""
        spellings = {key.casefold(): key for key in reversed(self.keys)}
        return self.renamed(spellings[key.casefold()] for key in self.keys)

    def select(self, rows: np.ndarray) -> Categories:
        return Categories(self.keys, self.index[rows])

    def where(self, *keys: str) -> np.ndarray:
        return self.positions(keys) >= 0

    def positions(self, keys: Sequence[str]) -> np.ndarray:
        """Each row's position in another list of keys, or -1."""
        position = {key: index for index, key in enumerate(keys)}
        return np.array([position.get(key, -1) for key in self.keys], np.intp)[self.index]

    def counts(self) -> dict[str, int]:
        """Rows by key, for the keys that occur and are not blank."""
        rows = np.bincount(self.index, minlength=len(self.keys)).tolist()
        return {key: count for key, count in zip(self.keys, rows) if key and count}

    def tolist(self) -> list[str]:
        return [self.keys[position] for position in self.index.tolist()]


@dataclass(frozen=True)
class Table:
    """Cells are text, numbers or None."""

    name: str
    columns: Mapping[str, Sequence[Any]]
    row_numbers: Sequence[int] | None = None  # as the user sees them, if not 1, 2, ...
    # Semicolons are what spreadsheets write where the comma is the decimal mark, so "1.234" is in doubt.
    may_group_with_points: bool = False
    warnings: tuple[Problem, ...] = ()
    other_sheets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def row_number(self, position: int) -> int:
        return int(position) + 1 if self.row_numbers is None else self.row_numbers[position]

    def find(self, *names: str) -> str | None:
        """The header of the first of these columns that exists."""
        for name in names:
            if name in self.columns:
                return name
            matches = [header for header in self.columns if folded(header) == folded(name)]
            if len(matches) > 1:
                raise InputError(
                    "repeated_column",
                    "'{table}' has several columns called '{name}'. Rename all but one.",
                    table=self.name,
                    name=name,
                )
            if header := matches[0] if matches else self._shortened(name):
                return header
        return None

    def _shortened(self, name: str) -> str | None:
        """As a Shapefile cuts it, unless a numbered twin shows that two names were cut to the same."""
        short = name[:_SHAPEFILE_NAME_LENGTH].strip().casefold()
        headers = {header.strip().casefold(): header for header in self.columns}
        return None if f"{short[:-2]}_1" in headers.keys() - {short} else headers.get(short)

    def without_filler(self) -> Table:
        """Less the empty rows and the totals row that a layer keeps from the spreadsheet it was made of."""
        columns = [cells for header, cells in self.columns.items() if header != "fid"]
        first = [next(filter(None, map(class_key, row)), "") for row in zip(*columns)]
        rows = [row for row, cell in enumerate(first) if cell]
        if rows and is_total(first[rows[-1]]):
            rows.pop()
        return replace(
            self,
            columns={header: [cells[row] for row in rows] for header, cells in self.columns.items()},
            row_numbers=list(map(self.row_number, rows)),
        )

    def require(self, *names: str, parameter: str = "", remedy: Message | None = None) -> str:
        header = self.find(*names)
        if header is not None:
            return header
        usual = (
            tr("Choose one as {parameter}.", parameter=parameter) if parameter else tr("Add or rename one.")
        )
        raise InputError(
            "missing_column",
            "'{table}' has no column '{name}'. Its columns are: {found}. {remedy}",
            table=self.name,
            name=names[0],
            found=first_few(self.columns, 40),
            remedy=with_other_sheets(remedy or usual, self.other_sheets),
        )

    def refuse_several_missing(self, *wanted: tuple[Sequence[str], str]) -> None:
        """Each column is given by its names and its parameter, if any. `require` explains a single one."""
        missing = [(names[0], parameter) for names, parameter in wanted if names[0] and not self.find(*names)]
        if len(missing) > 1:
            parameters = list(dict.fromkeys(parameter for _, parameter in missing if parameter))
            remedy = tr("Choose them as {parameters}.", parameters=parameters)
            raise InputError(
                "missing_columns",
                "'{table}' lacks these columns: {names}. Its columns are: {found}. {remedy}",
                table=self.name,
                names=[name for name, _ in missing],
                found=first_few(self.columns, 40),
                remedy=with_other_sheets(
                    remedy if parameters else tr("Add or rename them."), self.other_sheets
                ),
            )

    def categories(self, header: str) -> Categories:
        categories = Categories.of(self.columns[header])
        for index, key in enumerate(categories.keys):
            # QGIS puts this mark for bytes that it cannot decode, so different names may have become one.
            if "\N{REPLACEMENT CHARACTER}" in key:
                problem = Problem(
                    "garbled_text",
                    "'{text}' has letters that could not be read. Set the encoding in the layer's "
                    "properties, or save the file as UTF-8.",
                    text=key,
                )
                raise self.cell_error(header, int(np.argmax(categories.index == index)), problem)
        return categories

    def column(self, *names: str) -> Categories:
        """The first of these columns that exists, or else a blank one."""
        header = self.find(*filter(None, names))
        return self.categories(header) if header else Categories(("",), np.zeros(len(self), np.intp))

    def by_key(self, keys: Iterable[str], *names: str) -> dict[str, str]:
        """The filled cells of such a column, by the key of their row."""
        return {key: text for key, text in zip(keys, self.column(*names).tolist()) if text}

    def unique_keys(self, header: str) -> tuple[str, ...]:
        """A column that names each row once."""
        seen: dict[str, int] = {}
        keys = self.categories(header).tolist()
        for position, key in enumerate(keys):
            if not key:
                problem = Problem("empty_cell", "the cell is empty. Fill it in or delete the row.")
                raise self.cell_error(header, position, problem)
            first = seen.setdefault(key.casefold(), position)
            if first != position:
                problem = Problem(
                    "repeated_key",
                    "'{key}' is also in row {row}. Keep one of the two.",
                    key=key,
                    row=self.row_number(first),
                )
                raise self.cell_error(header, position, problem)
        return tuple(keys)

    def numbers(self, header: str, whole: bool = False) -> np.ndarray:
        """NaN where blank. The column as a whole decides which mark is the decimal one."""
        cells = self.columns[header]
        if set(map(type, cells)) <= {int, float, type(None)}:
            return np.array(cells, float)
        texts = [str(cell) for cell in dict.fromkeys(cells) if not isinstance(cell, (int, float, type(None)))]
        parsed = typed_numbers(
            [text for text in texts if not is_missing(text.strip())],
            lambda text, problem: self.cell_error(header, list(map(str, cells)).index(text), problem),
            whole,
            self.may_group_with_points,
        )
        return np.array(
            [cell if isinstance(cell, (int, float)) else parsed.get(str(cell)) for cell in cells], float
        )

    def sizes(self, header: str, whole: bool = False) -> np.ndarray:
        """A column in which every row needs a number of 0 or more."""
        numbers = self.numbers(header, whole)
        invalid = np.flatnonzero(~((numbers >= 0) & (numbers < 1e30)))
        if len(invalid):
            raise self.cell_error(
                header, invalid[0], Problem("size_needed", "a number of 0 or more is needed here.")
            )
        return numbers

    def cell_error(self, header: str, position: int, problem: Problem) -> InputError:
        return cell_error(self.name, self.row_number(position), header, problem)


def with_other_sheets(text: Message, sheets: Sequence[str]) -> Message:
    if not sheets:
        return text
    return tr(
        "{text} Only one sheet of the workbook was read. If the table is in another ({sheets}), move that "
        "sheet to the front.",
        text=text,
        sheets=first_few(sheets),
    )


def cell_error(table: str, row: int, column: str | int, problem: Problem) -> InputError:
    return InputError(
        problem.code,
        "'{table}', row {row}, column '{column}': {problem}",
        table=table,
        row=row,
        column=column,
        problem=problem,
    )


def too_many_rows(name: str) -> InputError:
    return InputError(
        "too_many_rows",
        "'{name}' has more than {limit:,} rows, which is the limit.",
        name=name,
        limit=MAX_UNITS,
    )


def too_many_classes(name: str) -> InputError:
    return InputError(
        "too_many_classes",
        "'{table}' lists more than {limit:,} classes, which is the limit.",
        table=name,
        limit=MAX_CLASSES,
    )
