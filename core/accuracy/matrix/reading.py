"""An error matrix as people type or export it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...legend import class_key
from ...messages import Message, Problem, first_few, tr
from ...tables.table import Cells, cell_error, is_note, is_total
from ...tables.typed_numbers import readings, typed_numbers
from .exports import from_earth_engine, from_grass, from_otb, from_pairs
from .layout import ZEROS, find_layout, in_parts, is_entry, is_number, row_error
from .totals import ends_in_totals, mismatches
from .words import MAP, OPPOSITE, is_count, is_summary, side_named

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
    unused: tuple[Message | str, ...]  # the labels of totals and accuracies
    warnings: tuple[Problem, ...]
    from_pairs: bool = False


class _Line(NamedTuple):
    """A row or a column."""

    at: int
    label: str
    row: int  # where its label stands
    texts: Sequence[str]


def read_matrix(cells: Cells, rows: str, match: Callable[[str], str | None] = str) -> ErrorMatrix:
    """`rows` is MAP or REFERENCE. `match` gives the class key of a label, if it knows one."""
    if pairs := from_pairs(cells):
        matrix, end = _Reader(pairs, match).read(MAP), max(number for number, _ in pairs.rows)
        after = [(at, row) for at, row in cells.rows if at > end and not any(map(is_total, row))]
        warnings = (*matrix.warnings, *(_outside(cells.name, *row) for row in after[:1]))
        return replace(matrix, from_pairs=True, warnings=warnings)
    array = from_earth_engine(cells)
    return _Reader(array or from_otb(cells) or from_grass(cells) or cells, match).read(rows, bool(array))


def _outside(name: str, row: int, texts: Sequence[str]) -> Problem:
    return Problem(
        "outside_matrix",
        "Only the first block of counts in '{table}' was read. '{label}' (row {row}) and what follows it "
        "were not used. If a class is among them, move it next to the others.",
        table=name,
        label=next(filter(None, texts)),
        row=row,
    )


class _Reader:
    def __init__(self, cells: Cells, match: Callable[[str], str | None]) -> None:
        def key(label: str) -> str:
            code = re.sub(r"^C_(?=[0-9]+$)", "", label)  # as ArcGIS writes class codes
            return label and (match(label) or match(code) or code)

        self._name, self._delimiter = cells.name, cells.delimiter
        self._key = cache(lambda label: key(class_key(label)))
        self._layout = layout = find_layout(cells, self._identity)
        self._rows = [
            _Line(at, layout.label(row), row.number, layout.data(row)) for at, row in enumerate(layout.body)
        ]
        self._columns = []
        top = layout.header or layout.body[0]
        for at, texts in enumerate(zip(*(row.texts for row in self._rows))):
            # A total's name may stand a row higher, in merged cells.
            higher = "".join(filter(is_summary, (layout.data(row)[at] for row in layout.above[-1:])))
            label = layout.data(top)[at] or higher if layout.header else ""
            if label or any(texts):
                self._columns.append(_Line(at, label, top.number, texts))
        self._shared = self._identities(self._rows) & self._identities(self._columns)
        self._warnings: list[Problem] = []

    def read(self, side: str, from_zero: bool = False) -> ErrorMatrix:
        self._check_titles(side)
        lines = [line for line in self._rows + self._columns if line.label or any(line.texts)]
        self._rows, total_rows = self._classes_and_totals(self._rows)
        self._columns, total_columns = self._classes_and_totals(self._columns)
        if self._layout.header:
            self._check_labels()
        values = self._values()
        if values.size and not from_zero:
            self._move_unnamed_totals(values, total_rows, total_columns)
        values = values[: len(self._rows), : len(self._columns)]
        others = dict.fromkeys(line.label for line in lines if line not in self._rows + self._columns)
        if not values.any():
            raise InputError(
                "empty_matrix", "Every cell of '{table}' is 0 or empty. Fill in the counts.", table=self._name
            )
        if not self._layout.header:
            values = self._number_classes(values, from_zero)
        self._check_all_labelled()
        is_counts = not (values % 1).any() and not any("%" in text for text in self._distinct())
        if not is_counts:
            self._check_shares(values)
        self._check_totals(values, total_rows, total_columns)
        self._check_below(is_counts)
        axes = self._rows, self._columns
        spelling = {self._identity(line.label): self._key(line.label) for line in self._columns + self._rows}
        down, across = (tuple(spelling[self._identity(line.label)] for line in axis) for axis in axes)
        oriented = (down, across, values) if side == MAP else (across, down, values.T)
        unused = tuple(label or tr("cells with no label") for label in others)
        return ErrorMatrix(self._name, *oriented, is_counts, unused, tuple(self._warnings))

    def _identity(self, label: str) -> str:
        return self._key(label).casefold()

    def _identities(self, lines: Sequence[_Line]) -> set[str]:
        return {self._identity(line.label) for line in lines if line.label}

    def _distinct(self) -> list[str]:
        texts = dict.fromkeys(row.texts[column.at] for row in self._rows for column in self._columns)
        return [text for text in texts if text not in ZEROS]

    def _cell_error(self, row: _Line, column: _Line, problem: Problem) -> InputError:
        return cell_error(self._name, row.row, column.label or self._layout.start + column.at + 1, problem)

    def _check_titles(self, side: str) -> None:
        for top in filter(None, (*self._layout.above, self._layout.header)):
            names_both = set(OPPOSITE) <= set(map(side_named, top.cells))
            if names_both and (not self._shared or any(map(is_count, top.cells))):
                problem = Problem(
                    "list_of_pairs",
                    "this is a list with a map and a reference column, not a matrix. For one row per unit, "
                    "use Estimate accuracy and area. Otherwise give a header with map, reference and count, "
                    "then each pair of classes once, and delete all other rows.",
                )
                raise row_error(self._name, top.number, problem)
        titles = {stated: (row, text) for row, text, stated in self._layout.statements()}
        # Titles that contradict each other leave it to ROWS.
        if OPPOSITE[side] in titles and side not in titles:
            row, text = titles[OPPOSITE[side]]
            problem = Problem(
                "rows_contradicted",
                "'{text}' says that the rows are the {stated}, but ROWS is {given}. The wrong way round "
                "would swap user's and producer's accuracy. Correct ROWS or that cell.",
                text=text,
                stated=tr("reference") if side == MAP else tr("map"),
                given=side,
            )
            raise row_error(self._name, row, problem)

    def _classes_and_totals(self, lines: list[_Line]) -> tuple[list[_Line], list[_Line]]:
        """Accuracies, notes and remarks are neither."""
        classes: list[_Line] = []
        totals: list[_Line] = []
        both = {line.at for line in lines if self._identity(line.label) in self._shared}
        last = max((line.at for line in lines if line.at in both and not is_summary(line.label)), default=-1)
        for line in lines:
            may_be_class = line.at <= last or (line.label.casefold() in _ALSO_CLASSES and not totals)
            if is_total(line.label):
                totals = [line]
            elif line.at in both and may_be_class:
                classes.append(line)
            elif is_summary(line.label) or _is_remark(line, line.at > last):
                continue
            elif not totals or line.at <= last:
                classes.append(line)
            elif line.label:
                self._warnings.append(_outside(self._name, line.row, [line.label]))
        return classes, totals

    def _check_below(self, is_counts: bool) -> None:
        layout, down, across = self._layout, self._identities(self._rows), self._identities(self._columns)
        for row in layout.below:
            if down != across and self._identity(layout.label(row)) in down | across:
                raise in_parts(self._name, row.number)
        for row in [row for row in layout.below if is_entry(row.cells)][:1]:
            texts = [text for column in self._columns if (text := layout.data(row)[column.at]) not in ZEROS]
            fits = all(any(not is_counts or number % 1 == 0 for number in readings(text)) for text in texts)
            is_header = across <= set(map(self._identity, texts))
            if texts and fits and not is_header and self._identity(layout.label(row)) not in down:
                raise in_parts(self._name, row.number)
        others = [row.cells for row in layout.below if not is_note(layout.label(row))]
        if any(any(map(is_number, cells)) and not any(map(is_summary, cells)) for cells in others):
            self._warnings.append(_outside(self._name, layout.below[0].number, layout.below[0].cells))

    def _check_labels(self) -> None:
        rows, columns = self._rows, self._columns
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

    def _values(self) -> np.ndarray:
        def error(text: str, problem: Problem) -> InputError:
            places = ((row, column) for row in rows for column in columns if row.texts[column.at] == text)
            return self._cell_error(*next(places), problem)

        rows, columns, texts = self._rows, self._columns, self._distinct()
        last = max((column.at for column in columns if column.label or not self._layout.header), default=0)
        for row in rows:
            if any(row.texts) and self._layout.body[row.at].fields <= self._layout.start + last:
                problem = Problem(
                    "short_row",
                    "it has too few cells, so it is not clear which classes they belong to. Write 0 in the "
                    "empty ones.",
                )
                raise row_error(self._name, row.row, problem)
        # Beside plain whole numbers 1,234 is a count, but in doubt where such a file has decimal commas.
        plain = any(text.isdigit() and text.strip("0") for text in texts)
        decimal = _USUAL_DECIMAL_MARK.get(self._delimiter)
        whole = plain and not (decimal and any(decimal in text for text in texts))
        may_group_with_points = self._delimiter == ";" or (plain and bool(self._delimiter))
        numbers = typed_numbers(texts, error, whole, may_group_with_points)
        in_per_cent = any("%" in text for text in texts)
        for text, number in numbers.items():
            if not 0 <= number <= _LARGEST_CELL:
                problem = Problem("cell_out_of_range", "'{text}' cannot be a count or an area.", text=text)
                raise error(text, problem)
            if number and in_per_cent and "%" not in text:
                problem = Problem(
                    "mixed_per_cent",
                    "'{text}' has no per cent sign, but other cells have. Use one unit, and delete rows and "
                    "columns that are not classes.",
                    text=text,
                )
                raise error(text, problem)
        table = [[numbers.get(row.texts[column.at], 0) for column in columns] for row in rows]
        return np.array(table, float).reshape(len(rows), len(columns))

    def _move_unnamed_totals(self, values: np.ndarray, below: list[_Line], beside: list[_Line]) -> None:
        """The last row and the last column may be totals, going by their numbers."""
        row, column = (self._identity(lines[-1].label) for lines in (self._rows, self._columns))
        has_row = row not in self._shared and ends_in_totals(values)
        has_column = column not in self._shared and ends_in_totals(values.T)
        if row == column and (self._layout.header or len(self._rows) == len(self._columns)):
            without_corner = ends_in_totals(values[:, :-1], values[:-1].T)
            has_row = has_column = without_corner or ends_in_totals(values, values.T)
        for found, lines, totals in (has_row, self._rows, below), (has_column, self._columns, beside):
            if found and not totals:
                totals.append(lines.pop())

    def _check_all_labelled(self) -> None:
        cells = [pair for pair in product(self._rows, self._columns) if not (pair[0].label and pair[1].label)]
        if cells:
            problem = Problem(
                "number_without_class",
                "this number has no class in its row or above it. Label the row and the column, or put "
                "quotes round numbers that hold the separator.",
            )
            raise self._cell_error(*max(cells, key=lambda pair: bool(pair[0].texts[pair[1].at])), problem)

    def _number_classes(self, values: np.ndarray, from_zero: bool) -> np.ndarray:
        """Earth Engine counts from 0, and gives each code that is not in use an empty row and column."""
        rows, columns = self._rows, self._columns
        gaps = columns[-1].at >= len(columns) and rows[-1].row - rows[0].row >= len(rows)
        if len(rows) != len(columns) or len(rows) < 2 or gaps:
            raise InputError(
                "unlabelled_not_square",
                "'{table}' has no labels, and its numbers do not fill a square (rows: {rows:,}; columns: "
                "{columns:,}). Name the classes along the first row and down the first column.",
                table=self._name,
                rows=len(rows),
                columns=len(columns),
            )
        in_use = values.any(axis=0) | values.any(axis=1)
        first = int(in_use[0] and not from_zero)
        problem = Problem(
            "classes_numbered",
            "'{table}' has no labels, so its classes were numbered {first} to {last}, in the same order on "
            "both axes.",
            table=self._name,
            first=first,
            last=first + len(rows) - 1,
        )
        self._warnings.append(problem)
        kept = np.flatnonzero(in_use | bool(first))
        for lines in (rows, columns):
            lines[:] = [lines[at]._replace(label=str(first + at)) for at in kept]
        return values[np.ix_(kept, kept)]

    def _check_shares(self, values: np.ndarray) -> None:
        for sums in (values.sum(axis=0), values.sum(axis=1)):
            used = sums[sums > 0]
            if len(used) > 1 and any(np.allclose(used, whole, rtol=0.021) for whole in (1, 100)):
                raise InputError(
                    "normalised_matrix",
                    "Each row or each column of '{table}' adds up to 100%, so the sizes of the classes "
                    "are lost and most accuracies would be wrong. Give counts, or shares of the whole.",
                    table=self._name,
                )

    def _check_totals(self, values: np.ndarray, below: list[_Line], beside: list[_Line]) -> None:
        totals = []
        for total in beside:
            for row, cells in zip(self._rows, values):
                totals.append((tr("row '{label}'", label=row.label), total.texts[row.at], cells))
        for total in below:
            for column, cells in zip(self._columns, values.T):
                totals.append((tr("column '{label}'", label=column.label), total.texts[column.at], cells))
            totals += [(tr("the whole matrix"), total.texts[last.at], values) for last in beside]
        if wrong := list(mismatches(totals, self._distinct() if (values % 1).any() else [])):
            problem = Problem(
                "totals_differ",
                "These totals in '{table}' do not match their cells: {totals}. The cells were used. Check "
                "them for a typing mistake.",
                table=self._name,
                totals=first_few(wrong),
            )
            self._warnings.append(problem)


def _is_remark(line: _Line, is_last: bool) -> bool:
    """A line of words or, after the classes, a footnote such as "Source: survey, 2021"."""
    filled = [text for text in line.texts if text not in ZEROS]
    is_footnote = is_last and (is_note(line.label) or any(map(is_summary, filled[:1])))
    return is_footnote or all(text[0].isalpha() for text in filled)
