"""Finds an error matrix among the cells of a file: the first block of counts, and its labels."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...errors import InputError
from ...limits import MAX_CLASSES
from ...messages import Problem
from ...tables.table import Cells, is_note, is_total, too_many_classes
from ...tables.typed_numbers import readings
from .words import OPPOSITE, is_summary, rows_of_corner, rows_stated, side_named

ZEROS = frozenset(["", "-", "--", "–", "—", "\N{MINUS SIGN}", "."])
_MARGIN = 30  # rows or columns of titles, totals and notes


class Row(NamedTuple):
    number: int
    cells: list[str]  # padded to the widest row
    fields: int  # before padding


@dataclass(frozen=True)
class Layout:
    """With no labels, `header` is None and `start` is 0."""

    above: Sequence[Row]
    header: Row | None
    body: Sequence[Row]
    below: Sequence[Row]
    start: int  # the first column of counts

    def label(self, row: Row) -> str:
        """A total's name may stand further left, in merged cells."""
        *beside, own = ["", *row.cells[: self.start]]
        return own or next(filter(is_summary, beside), "")

    def data(self, row: Row) -> list[str]:
        return row.cells[self.start :]

    def statements(self) -> Iterator[tuple[int, str, str | None]]:
        """The row and text of each title, with the side that it puts in the rows."""
        header = self.header or Row(0, [], 0)
        has_own_title = False
        for row in self.body:
            for text in row.cells[: max(self.start - any(self.data(row)), 0)]:
                if text not in self.data(header) and (side := rows_stated(text) or side_named(text)):
                    has_own_title = True
                    yield row.number, text, side
        for row in (*self.above, *self.below):
            yield from ((row.number, text, rows_stated(text)) for text in row.cells if text)
        for row in self.above if self.header else ():
            yield from ((row.number, text, OPPOSITE.get(side_named(text) or "")) for text in self.data(row))
        for text in header.cells[: self.start]:
            # Where the rows have a title of their own, one word in the corner names the columns.
            if not (has_own_title and side_named(text)):
                yield header.number, text, rows_stated(text) or rows_of_corner(text)


def row_error(name: str, row: int, problem: Problem) -> InputError:
    return InputError(problem.code, "'{table}', row {row}: {problem}", table=name, row=row, problem=problem)


def in_parts(name: str, row: int) -> InputError:
    problem = Problem(
        "matrix_in_parts",
        "the matrix seems to go on here. Join its parts into one block with no empty row, and "
        "delete any other table.",
    )
    return row_error(name, row, problem)


def is_entry(texts: Sequence[str]) -> bool:
    """A header or a row of data. Below a gap, the first one shows whether another table begins."""
    filled = [text for text in texts if text.strip()]
    return len(filled) > 1 and not (is_note(filled[0]) or (is_summary(filled[0]) and is_number(filled[1])))


@lru_cache(maxsize=4096)
def is_number(text: str) -> bool:
    return bool(readings(text))


def _first_block(rows: list[Row], header: Row) -> list[Row]:
    """It ends where an empty row follows counts, unless more counts come next."""
    spacing = min((later.number - row.number for row, later in zip(rows, rows[1:])), default=1)
    has_counts = False
    for length, (row, later) in enumerate(zip(rows, rows[1:]), start=1):
        has_counts = has_counts or any(map(is_number, row.cells[1:]))
        if has_counts and later.number - row.number > spacing:
            fitting = [text for text in later.cells if text and (text in header.cells or not is_word(text))]
            if len(fitting) < 2 or not any(map(is_number, fitting)):
                return rows[:length]
    return rows


def find_layout(cells: Cells, identity: Callable[[str], str]) -> Layout:
    """The header is the first row whose labels come again down the side. `identity` tells classes apart."""
    rows = _padded(cells)
    best, best_score = None, (0, 0)
    for position in range(min(len(rows) - 1, _MARGIN)):
        layout, header = _headed_by(position, rows, identity)
        labels = [text for text in layout.data(header) if text and not is_total(text)]
        down = {identity(layout.label(row)) for row in layout.body}
        score = (len(down & set(map(identity, labels))), len(labels))
        is_counts = is_number(header.cells[layout.start - 1]) and not any(map(is_word, labels))
        if score > best_score and best_score[0] < 2 and not is_counts:
            best, best_score = layout, score
    bare = _without_labels(rows)
    if bare is None:
        if best is None:
            raise InputError(
                "no_matrix",
                "'{table}' holds no error matrix. Give the classes along the first row and down the "
                "first column, with commas, semicolons or tabs between the cells.",
                table=cells.name,
            )
        return best
    first, (shared, labelled) = bare.body[0], best_score
    across = sorted(identity(text) for text in first.cells[1:] if text)
    side = sorted(identity(row.cells[0]) for row in bare.body[1:] if row.cells[0])
    if best and best.header and best.header.number == first.number:
        if 2 * shared > labelled or (shared and _extent(first) != len(bare.body)):
            return best
    elif first.cells[0] and (len(set(across)) < max(len(across), 2) or across != side):
        return bare
    problem = Problem(
        "codes_or_counts",
        "this row and the first column could be class codes or counts. Give the matrix labels, with a "
        "word such as 'class' in the corner cell.",
    )
    raise row_error(cells.name, first.number, problem)


def _padded(cells: Cells) -> list[Row]:
    width = max(len(row) for _, row in cells.rows)
    if max(width, len(cells.rows)) > 2 * MAX_CLASSES + _MARGIN:
        raise too_many_classes(cells.name)
    indent = min(next((at for at, text in enumerate(row) if text.strip()), 0) for _, row in cells.rows)
    rows = []
    for number, row in cells.rows:
        texts = [text.strip() for text in row[indent:]]
        rows.append(Row(number, texts + [""] * (width - len(row)), len(texts) if cells.delimiter else width))
    return rows


def is_word(text: str) -> bool:
    return text not in ZEROS and not is_number(text)


def _headed_by(position: int, rows: list[Row], identity: Callable[[str], str]) -> tuple[Layout, Row]:
    header, rest = rows[position], rows[position + 1 :]
    body = _first_block(rest, header)
    numeric = [row for row in body[:_MARGIN] if any(map(is_number, row.cells[1:]))]
    start = 1
    while start + 1 < len(header.cells) and _is_left_of_labels(start - 1, numeric, header):
        start += 1
    names_a_row = identity(header.cells[0]) in {identity(row.cells[0]) for row in body if row.cells[0]}
    if start == 1 and names_a_row and any(_extent(row) == _extent(header) + 1 for row in numeric):
        # R writes no corner cell.
        header = Row(header.number, ["", *header.cells[:-1]], header.fields + 1)
    return Layout(rows[:position], header, body, rest[len(body) :], start), header


def _is_left_of_labels(column: int, rows: Sequence[Row], header: Row) -> bool:
    """Such a column holds an axis title or row numbers."""
    rows = [row for row in rows if not is_summary(row.cells[column])]
    if 2 * sum(is_word(row.cells[column + 1]) for row in rows) > len(rows):
        return True
    filled = [row.cells[column] for row in rows if row.cells[column]]
    is_title = len(filled) < 2 and not set(filled) & set(header.cells[column + 1 :])
    return len(rows) > 1 and (is_title or all(map(side_named, filled)))


def _without_labels(rows: list[Row]) -> Layout | None:
    """Nothing but numbers, apart from a title and a footnote."""
    plain = [at for at, row in enumerate(rows) if not any(map(is_word, row.cells))]
    if not plain or plain[-1] - plain[0] >= len(plain):
        return None
    above, body, below = rows[: plain[0]], rows[plain[0] : plain[-1] + 1], rows[plain[-1] + 1 :]
    has_header = any(sum(map(bool, row.cells)) > 1 for row in above)
    has_labels = any(is_number(text) for row in below for text in row.cells)
    return None if has_header or has_labels else Layout(above, None, body, below, 0)


def _extent(row: Row) -> int:
    return next((index + 1 for index in reversed(range(len(row.cells))) if row.cells[index]), 0)
