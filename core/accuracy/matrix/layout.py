"""Where the labels and the numbers of an error matrix stand among the cells of a file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...errors import InputError
from ...legend import class_key
from ...limits import MAX_CLASSES
from ...messages import Problem
from ...tables.table import Cells, is_total, too_many_classes
from ...tables.typed_numbers import readings
from .words import OPPOSITE, is_measure, rows_of_corner, rows_stated, side_named

ZEROS = frozenset(["", "-", "--", "–", "—", "\N{MINUS SIGN}", "."])
_MARGIN = 30  # rows or columns of titles, totals and notes


class Row(NamedTuple):
    number: int
    cells: list[str]  # padded to the widest row
    fields: int  # before padding


@dataclass(frozen=True)
class Layout:
    """With no labels, `header` is None and `label_column` is -1."""

    above: Sequence[Row]
    header: Row | None
    body: Sequence[Row]
    label_column: int

    def label(self, row: Row) -> str:
        """A total's name may stand further left, in merged cells."""
        *beside, own = ["", *row.cells[: self.label_column + 1]]
        return own or next((text for text in beside if is_summary(text)), "")

    def data(self, row: Row) -> list[str]:
        return row.cells[self.label_column + 1 :]

    def statements(self) -> Iterator[tuple[int, str, str]]:
        """Row number, text, and the side that it puts in the rows, for each text that tells."""
        start = self.label_column + 1
        beside = list(self._titles_beside())
        yield from beside
        for row in self.above:
            for column, text in enumerate(row.cells):
                side = rows_stated(text)
                if not side and self.header and any(self.data(row)) and (named := side_named(text)):
                    side = named if column < start else OPPOSITE[named]
                if side:
                    yield row.number, text, side
        if self.header:
            for text in self.header.cells[:start]:
                # Where the rows have a title of their own, one word in the corner may name the columns.
                if side := rows_stated(text) or (
                    None if beside and side_named(text) else rows_of_corner(text)
                ):
                    yield self.header.number, text, side

    def _titles_beside(self) -> Iterator[tuple[int, str, str]]:
        labels = set(self.data(self.header)) if self.header else set()
        for row in self.body:
            stop = self.label_column if any(self.data(row)) else self.label_column + 1
            for text in row.cells[: max(stop, 0)]:
                if text not in labels and (side := rows_stated(text) or side_named(text)):
                    yield row.number, text, side


def is_summary(label: str) -> bool:
    return is_total(label) or is_measure(label)


def row_error(name: str, row: int, problem: Problem) -> InputError:
    return InputError(problem.code, "'{table}', row {row}: {problem}", table=name, row=row, problem=problem)


class LayoutFinder:
    def __init__(self, cells: Cells, identity: Callable[[str], str]) -> None:
        """`identity` gives the same text for labels of the same class."""
        self._name, self._identity = cells.name, identity
        self.is_number = cache(lambda text: bool(readings(text)))
        width = max(len(row) for _, row in cells.rows)
        if max(width, len(cells.rows)) > 2 * MAX_CLASSES + _MARGIN:
            raise too_many_classes(cells.name)
        indent = min(next(index for index, text in enumerate(row) if text.strip()) for _, row in cells.rows)
        self._rows = [
            Row(
                number,
                [text.strip() for text in row[indent:]] + [""] * (width - len(row)),
                (len(row) if cells.delimiter else width) - indent,
            )
            for number, row in cells.rows
        ]

    def find(self) -> Layout:
        best, best_score = None, (0, 0)
        for position in range(min(len(self._rows) - 1, _MARGIN)):
            layout, header = self._with_header(position)
            labels = [text for text in layout.data(header) if text and not is_total(text)]
            below = {self._identity(layout.label(row)) for row in layout.body}
            score = (len(below & set(map(self._identity, labels))), len(labels))
            corner = header.cells[layout.label_column]
            if not any(self._is_text(text) and not is_measure(text) for text in labels):
                # Numbers are codes only where they cannot be a row of counts.
                named = not corner or rows_of_corner(corner)
                if self.is_number(corner) or (
                    2 * best_score[1] > max(len(labels), 2) and not (named and score[0])
                ):
                    continue
            if score > best_score:
                best, best_score = layout, score
        bare = self._without_labels()
        if bare is not None:
            return self._bare_or_coded(bare, best, best_score)
        if best is None:
            raise InputError(
                "no_matrix",
                "'{table}' holds no error matrix. Give the classes along the first row and down the "
                "first column, with commas, semicolons or tabs between the cells.",
                table=self._name,
            )
        return best

    def _is_text(self, text: str) -> bool:
        return text not in ZEROS and not self.is_number(text)

    def _with_header(self, position: int) -> tuple[Layout, Row]:
        header, body = self._rows[position], self._rows[position + 1 :]
        numeric = [row for row in body[:_MARGIN] if any(map(self.is_number, row.cells[1:]))]
        column = 0
        while column + 2 < len(header.cells) and self._is_left_of_labels(column, numeric):
            column += 1
        names_a_row = self._identity(header.cells[0]) in {self._identity(row.cells[0]) for row in body}
        short = any(_extent(row) == _extent(header) + 1 for row in numeric)
        if not column and header.cells[0] and short and names_a_row:
            # R writes no corner cell.
            header = Row(header.number, ["", *header.cells[:-1]], header.fields + 1)
        return Layout(self._rows[:position], header, body, column), header

    def _is_left_of_labels(self, column: int, rows: Sequence[Row]) -> bool:
        """Such a column holds an axis title or row numbers."""
        rows = [row for row in rows if not is_summary(row.cells[column])]
        if 2 * sum(self._is_text(row.cells[column + 1]) for row in rows) > len(rows):
            return True
        filled = [row.cells[column] for row in rows if row.cells[column]]
        return len(rows) > 1 and (len(filled) < 2 or all(map(side_named, filled)))

    def _without_labels(self) -> Layout | None:
        """Nothing but numbers, apart from a title and a footnote."""
        worded = [any(map(self._is_text, row.cells)) for row in self._rows]
        if all(worded):
            return None
        start, stop = worded.index(False), len(worded) - worded[::-1].index(False)
        if any(worded[start:stop]) or any(sum(map(bool, row.cells)) > 1 for row in self._rows[:start]):
            return None
        if any(any(map(self.is_number, row.cells)) for row in self._rows[stop:]):
            return None
        return Layout([*self._rows[:start], *self._rows[stop:]], None, self._rows[start:stop], -1)

    def _bare_or_coded(self, bare: Layout, coded: Layout | None, score: tuple[int, int]) -> Layout:
        first = bare.body[0]
        across = [class_key(text) for text in first.cells[1:] if text]
        down = [class_key(row.cells[0]) for row in bare.body[1:] if row.cells[0]]
        if coded is not None and coded.header is not None and coded.header.number == first.number:
            if 2 * score[0] > score[1] or (score[0] and _extent(first) != len(bare.body)):
                return coded
        elif first.cells[0] and (len(set(across)) < max(len(across), 2) or sorted(across) != sorted(down)):
            return bare
        problem = Problem(
            "codes_or_counts",
            "this row and the first column could be class codes or counts. Give the matrix labels, with a "
            "word such as 'class' in the corner cell.",
        )
        raise row_error(self._name, first.number, problem)


def _extent(row: Row) -> int:
    return next((index + 1 for index in reversed(range(len(row.cells))) if row.cells[index]), 0)
