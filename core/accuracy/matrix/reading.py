"""An error matrix as people type or export it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...errors import InputError
from ...legend import class_key
from ...limits import MAX_CLASSES
from ...messages import Problem, first_few, tr
from ...tables.table import Cells, cell_error, is_note, is_total, too_many_classes
from ...tables.typed_numbers import typed_numbers
from .layout import ZEROS, LayoutFinder, is_summary, row_error
from .pairs import pairs_as_matrix
from .totals import last_row_fits, mismatches, mostly
from .words import MAP, OPPOSITE, is_measure, side_named

_LARGEST_CELL = 1e15
_ALSO_CLASSES = ("pa", "ua")  # pasture and urban area, if on both axes
_USUAL_DECIMAL_MARK = {",": ".", ";": ",", "": "."}  # by delimiter


@dataclass(frozen=True)
class ErrorMatrix:
    """Rows are the map, however the file had it."""

    name: str
    mapped: tuple[str, ...]
    reference: tuple[str, ...]
    values: np.ndarray
    is_counts: bool  # not shares, per cent or areas
    unused: tuple[str, ...]  # the labels of totals and accuracies
    warnings: tuple[Problem, ...]
    from_pairs: bool = False


@dataclass(frozen=True)
class _Line:
    """A row or a column."""

    index: int
    label: str
    row: int  # where its label stands


def read_matrix(cells: Cells, rows: str, match: Callable[[str], str | None] = str) -> ErrorMatrix:
    """`rows` is MAP or REFERENCE. `match` gives the class key of a label, if it knows one."""
    if turned := pairs_as_matrix(cells):
        return replace(_Reader(turned, match).read(MAP), from_pairs=True)
    return _Reader(cells, match).read(rows)


class _Reader:
    def __init__(self, cells: Cells, match: Callable[[str], str | None]) -> None:
        self._name, self._delimiter = cells.name, cells.delimiter
        self._key = cache(lambda label: (match(class_key(label)) if label else "") or class_key(label))
        finder = LayoutFinder(cells, self._identity)
        self._layout, self._is_number = finder.find(), finder.is_number
        self._texts = [self._layout.data(row) for row in self._layout.body]
        self._warnings: list[Problem] = []
        self._unused: list[str] = []

    def read(self, side: str) -> ErrorMatrix:
        rows, columns = self._lines()
        shared = self._identities(rows) & self._identities(columns)
        if not shared:
            self._refuse_pairs()
        self._check_titles(side)
        rows, total_rows = self._without_summaries(self._without_notes(rows, columns, shared), shared)
        columns, total_columns = self._without_summaries(columns, shared)
        columns = [column for column in columns if not self._holds_remarks(column, rows, shared)]
        if self._layout.header is not None:
            self._check_labels(rows, columns)
        if max(len(rows), len(columns)) > MAX_CLASSES + 1:
            raise too_many_classes(self._name)
        values = self._values(rows, columns)
        has_row, has_column = self._unnamed_totals(rows, columns, values, shared)
        if has_row and not total_rows:
            total_rows, rows = rows[-1:], rows[:-1]
        if has_column and not total_columns:
            total_columns, columns = columns[-1:], columns[:-1]
        values = values[: len(rows), : len(columns)]
        rows, columns = self._named(rows, columns)
        is_counts = not (values % 1).any() and not any("%" in text for text in self._distinct(rows, columns))
        if not is_counts:
            self._check_shares(rows, columns, values, shared)
        self._check_totals(rows, columns, values, total_rows, total_columns, is_counts)
        if not values.any():
            raise InputError(
                "empty_matrix", "Every cell of '{table}' is 0 or empty. Fill in the counts.", table=self._name
            )
        spelling = {self._identity(line.label): self._key(line.label) for line in (*columns, *rows)}
        down, across = (
            tuple(spelling[self._identity(line.label)] for line in axis) for axis in (rows, columns)
        )
        oriented = (down, across, values) if side == MAP else (across, down, values.T)
        unused = tuple(dict.fromkeys(self._unused))
        return ErrorMatrix(self._name, *oriented, is_counts, unused, tuple(self._warnings))

    def _identity(self, label: str) -> str:
        return self._key(label).casefold()

    def _identities(self, lines: Sequence[_Line]) -> set[str]:
        return {self._identity(line.label) for line in lines if line.label}

    def _text(self, row: _Line, column: _Line) -> str:
        return self._texts[row.index][column.index]

    def _distinct(self, rows: Sequence[_Line], columns: Sequence[_Line]) -> list[str]:
        texts = dict.fromkeys(self._text(row, column) for row in rows for column in columns)
        return [text for text in texts if text not in ZEROS]

    def _cell_error(self, row: _Line, column: _Line, problem: Problem) -> InputError:
        return cell_error(self._name, row.row, column.label or self._field(column), problem)

    def _field(self, column: _Line) -> int:
        return self._layout.label_column + column.index + 2

    def _refuse_pairs(self) -> None:
        header = self._layout.header
        if header is not None and set(OPPOSITE) <= set(map(side_named, header.cells)):
            problem = Problem(
                "list_of_pairs",
                "this is a list with a map and a reference column, not a matrix. For a row a unit, use "
                "Estimate accuracy and area. Otherwise list each pair once, with a column called count.",
            )
            raise row_error(self._name, header.number, problem)

    def _check_titles(self, side: str) -> None:
        for row, text, stated in self._layout.statements():
            if stated != side:
                problem = Problem(
                    "rows_contradicted",
                    "'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round "
                    "would swap user's and producer's accuracy. Correct ROWS or that cell.",
                    text=text,
                    stated=tr("map") if stated == MAP else tr("reference"),
                    given=side,
                )
                raise row_error(self._name, row, problem)

    def _lines(self) -> tuple[list[_Line], list[_Line]]:
        layout = self._layout
        rows = [_Line(index, layout.label(row), row.number) for index, row in enumerate(layout.body)]
        top = layout.header or layout.body[0]
        columns = []
        for index, texts in enumerate(zip(*self._texts)):
            # A total's name may stand a row higher, in merged cells.
            higher = [layout.data(row)[index] for row in layout.above[-1:]]
            label = layout.data(top)[index] or "".join(filter(is_summary, higher)) if layout.header else ""
            if label or any(texts):
                columns.append(_Line(index, label, top.number))
        return rows, columns

    def _without_notes(self, rows: list[_Line], columns: list[_Line], shared: set[str]) -> list[_Line]:
        if self._layout.header is None:
            return rows
        last = max((row.index for row in rows if self._identity(row.label) in shared), default=len(rows))
        kept = []
        for row in rows:
            filled = [text for text in self._texts[row.index] if text]
            numbers = sum(map(self._is_number, filled))
            if self._identity(row.label) in shared or is_summary(row.label):
                kept.append(row)
            elif not filled or (row.index > last and not numbers):
                continue
            elif row.index > last and (is_note(row.label) or any(map(is_summary, filled))):
                self._unused.append(row.label or filled[0])
            elif row.index > last and len(filled) == 1 < len(columns) and self._stands_apart(row):
                self._warn_of_unused(row.label or filled[0])
            else:
                kept.append(row)
        return kept

    def _stands_apart(self, row: _Line) -> bool:
        """After an empty row, where the matrix itself has none."""
        first, before = self._layout.body[0], self._layout.body[row.index - 1]
        return row.row - before.number > 1 and before.number - first.number == row.index - 1

    def _without_summaries(self, lines: list[_Line], shared: set[str]) -> tuple[list[_Line], list[_Line]]:
        """The lines of classes, and those of totals."""
        classes: list[_Line] = []
        totals: list[_Line] = []
        both = [line for line in lines if self._identity(line.label) in shared]
        last = max((line.index for line in both if not is_summary(line.label)), default=-1)
        for line in lines:
            is_class = self._identity(line.label) in shared and (
                line.index < last or (line.label.casefold() in _ALSO_CLASSES and not totals)
            )
            if is_total(line.label) or (is_measure(line.label) and not is_class):
                self._unused.append(line.label)
                if is_total(line.label):
                    totals.append(line)
            elif totals and line.index > last:
                self._warn_of_unused(line.label)
            else:
                classes.append(line)
        return classes, totals[-1:]

    def _holds_remarks(self, column: _Line, rows: list[_Line], shared: set[str]) -> bool:
        if not column.label or self._identity(column.label) in shared:
            return False
        texts = self._distinct(rows, [column])
        if not texts or not all(text[0].isalpha() for text in texts):
            return False
        self._unused.append(column.label)
        return True

    def _warn_of_unused(self, label: str) -> None:
        if label:
            self._warnings.append(
                Problem(
                    "outside_matrix",
                    "'{label}' stands outside the matrix in '{table}', and was not used. If it is a class, "
                    "move it next to the others.",
                    label=label,
                    table=self._name,
                )
            )

    def _check_labels(self, rows: list[_Line], columns: list[_Line]) -> None:
        if not self._identities(rows) & self._identities(columns):
            raise InputError(
                "no_common_class",
                "The rows and columns of '{table}' have no class in common. The rows are: {rows}. The "
                "columns are: {columns}. Label both alike, or give a LEGEND that links codes and names.",
                table=self._name,
                rows=first_few(row.label for row in rows),
                columns=first_few(column.label for column in columns),
            )
        for lines in (rows, columns):
            seen: dict[str, _Line] = {}
            for line in lines:
                if line.label and seen.setdefault(self._identity(line.label), line) is not line:
                    problem = Problem(
                        "class_twice",
                        "the class '{label}' comes twice on one axis. Keep one matrix in the file, with each "
                        "class once.",
                        label=line.label,
                    )
                    raise row_error(self._name, line.row, problem)

    def _values(self, rows: list[_Line], columns: list[_Line]) -> np.ndarray:
        def error(text: str, problem: Problem) -> InputError:
            places = ((row, column) for row in rows for column in columns)
            row, column = next(at for at in places if self._text(*at) == text)
            return self._cell_error(row, column, problem)

        named = [column for column in columns if column.label] or columns
        for row in rows:
            if any(self._texts[row.index]) and self._layout.body[row.index].fields < self._field(named[-1]):
                problem = Problem(
                    "short_row",
                    "it has too few cells, so their classes are in doubt. Write 0 in the empty ones.",
                )
                raise row_error(self._name, row.row, problem)
        texts = self._distinct(rows, columns)
        # Beside plain whole numbers 1,234 is a count, but in doubt where such a file has decimal commas.
        plain = any(text.isdigit() and text.strip("0") for text in texts)
        decimal = _USUAL_DECIMAL_MARK.get(self._delimiter)
        whole = plain and not (decimal and any(decimal in text for text in texts))
        numbers = typed_numbers(
            texts, error, whole, self._delimiter == ";" or (plain and bool(self._delimiter))
        )
        in_per_cent = any("%" in text for text in texts)
        for text, number in numbers.items():
            if number < 0:
                problem = Problem(
                    "negative_cell", "'{text}' is negative. A cell must be 0 or more.", text=text
                )
                raise error(text, problem)
            if number > _LARGEST_CELL:
                problem = Problem(
                    "cell_too_large", "'{text}' is too large for a count or an area.", text=text
                )
                raise error(text, problem)
            if number and in_per_cent and "%" not in text:
                problem = Problem(
                    "mixed_per_cent",
                    "'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and "
                    "columns that are not classes.",
                    text=text,
                )
                raise error(text, problem)
        table = [[numbers.get(self._text(row, column), 0) for column in columns] for row in rows]
        return np.array(table, float).reshape(len(rows), len(columns))

    def _unnamed_totals(
        self, rows: list[_Line], columns: list[_Line], values: np.ndarray, shared: set[str]
    ) -> tuple[bool, bool]:
        """Whether the last row and the last column are totals, going by their numbers."""
        if not values.size:
            return False, False
        in_row, in_column = last_row_fits(values), last_row_fits(values.T)
        bare = self._layout.header is None
        if self._identity(rows[-1].label) == self._identity(columns[-1].label) and not (
            bare and len(rows) != len(columns)
        ):
            found = (mostly(in_row[:-1] + in_column[:-1]) or mostly(in_row + in_column),) * 2
        else:
            found = (
                self._identity(rows[-1].label) not in shared and mostly(in_row),
                self._identity(columns[-1].label) not in shared and mostly(in_column),
            )
        for is_sum, line in zip(found, (rows[-1], columns[-1])):
            if is_sum and line.label:
                self._unused.append(line.label)
        if bare and any(found):
            self._warnings.append(
                Problem(
                    "unlabelled_totals",
                    "The last row or column of '{table}' adds up the others, so it was read as totals.",
                    table=self._name,
                )
            )
        return found[0], found[1]

    def _named(self, rows: list[_Line], columns: list[_Line]) -> tuple[list[_Line], list[_Line]]:
        """Every class needs a label, unless none has one."""
        if self._layout.header is not None:
            for row in rows:
                if not row.label:
                    problem = Problem(
                        "row_without_class", "it has numbers but no class. Label the row or delete it."
                    )
                    raise row_error(self._name, row.row, problem)
            for column in columns:
                if not column.label:
                    row = next((row for row in rows if self._text(row, column)), rows[0])
                    problem = Problem(
                        "column_without_class",
                        "this number has no class above it. Label the column, or put quotes round numbers "
                        "that hold the separator.",
                    )
                    raise self._cell_error(row, column, problem)
            return rows, columns
        gaps = len(rows) > 1 and columns and columns[-1].index >= len(columns)
        if len(rows) != len(columns) or len(rows) < 2 or (gaps and rows[-1].row - rows[0].row >= len(rows)):
            raise InputError(
                "unlabelled_not_square",
                "'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: "
                "{columns:,}). Name the classes along the first row and down the first column.",
                table=self._name,
                rows=len(rows),
                columns=len(columns),
            )
        self._warnings.append(
            Problem(
                "classes_numbered",
                "'{table}' has no labels, so its classes were numbered 1 to {count}, in the same order on "
                "both axes.",
                table=self._name,
                count=len(rows),
            )
        )
        rows, columns = (
            [_Line(line.index, str(number), line.row) for number, line in enumerate(axis, start=1)]
            for axis in (rows, columns)
        )
        return rows, columns

    def _check_shares(
        self, rows: list[_Line], columns: list[_Line], values: np.ndarray, shared: set[str]
    ) -> None:
        sure = shared - set(_ALSO_CLASSES)
        down, across = ([self._identity(line.label) in sure for line in axis] for axis in (rows, columns))
        core = values[np.ix_(down, across)]
        if core.any() and not (core % 1).any() and (values % 1).any():
            row, column = np.argwhere(values % 1)[0]
            problem = Problem(
                "odd_fraction",
                "this is no whole count, but the other classes have only those. Delete rows and columns "
                "that are not classes.",
            )
            raise self._cell_error(rows[row], columns[column], problem)
        for sums in (values.sum(axis=0), values.sum(axis=1)):
            used = sums[sums > 0]
            if len(used) > 1 and any(np.allclose(used, whole, rtol=0.021) for whole in (1, 100)):
                raise InputError(
                    "normalised_matrix",
                    "Each row or each column of '{table}' adds up to 100%, so the sizes of the classes "
                    "are lost and most accuracies would be wrong. Give counts, or shares of the whole.",
                    table=self._name,
                )

    def _check_totals(
        self,
        rows: list[_Line],
        columns: list[_Line],
        values: np.ndarray,
        total_rows: list[_Line],
        total_columns: list[_Line],
        is_counts: bool,
    ) -> None:
        totals = []
        for total in total_columns:
            for row, cells in zip(rows, values):
                totals.append((tr("row '{label}'", label=row.label), self._text(row, total), cells))
        for total in total_rows:
            for column, cells in zip(columns, values.T):
                totals.append((tr("column '{label}'", label=column.label), self._text(total, column), cells))
            totals += [(tr("the whole matrix"), self._text(total, last), values) for last in total_columns]
        if wrong := mismatches(totals, [] if is_counts or not totals else self._distinct(rows, columns)):
            self._warnings.append(
                Problem(
                    "totals_differ",
                    "These totals in '{table}' do not match their cells: {totals}. The cells were used. "
                    "Check them for a slip.",
                    table=self._name,
                    totals=first_few(wrong),
                )
            )
