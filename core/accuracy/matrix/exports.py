"""Error matrices that tools write in a form of their own, each turned into a labelled block of counts."""

from __future__ import annotations

import re
from dataclasses import replace
from math import inf

from ...limits import MAX_CLASSES
from ...messages import Problem
from ...tables.table import Cells, is_total, too_many_classes
from .layout import in_parts, is_entry, is_word, row_error
from .words import MAP, REFERENCE, is_count, side_named


def from_otb(cells: Cells) -> Cells | None:
    """Orfeo ToolBox lists the labels of the rows and of the columns in two comments above the counts."""
    if len(cells.rows) < 3 or not cells.rows[0][1][0].startswith("#Reference labels (rows):"):
        return None
    (top, down), (_, across), *body = cells.rows
    down, across = ([first.partition(":")[2], *others] for first, *others in (down, across))
    if len(body) < len(down):
        problem = Problem("rows_missing", "some of these classes have no row. Export the matrix again.")
        raise row_error(cells.name, top, problem)
    rows = [(at, [label, *counts]) for label, (at, counts) in zip(down + [""] * len(body), body)]
    return replace(cells, rows=[(top, ["Reference labels (rows)", *across]), *rows])


def from_grass(cells: Cells) -> Cells | None:
    """r.kappa spells MAP2 down the side of the codes, and indents its totals."""
    if not any(row[0].strip() == "cat#" for _, row in cells.rows):
        return None
    rows = [(at, [re.sub(r"^\s*[MAP2] +", "", text) for text in row if text]) for at, row in cells.rows]
    return replace(cells, rows=rows)


def from_earth_engine(cells: Cells) -> Cells | None:
    """One cell holds a list of rows, with no labels."""
    arrays = [(at, text) for at, row in cells.rows for text in row if text.startswith("[[")]
    rows = [(at, row.split(",")) for at, text in arrays for row in re.findall(r"\[([^][]+)\]", text)]
    return replace(cells, rows=rows) if rows and len(arrays) == 1 else None


def from_pairs(cells: Cells) -> Cells | None:
    """The map is in the rows. None unless a map, a reference and a count column give each pair once."""
    top, header = cells.rows[0]
    rest = [(at, row) for at, row in cells.rows if row != header]
    roles = [side_named(text) or ("count" if is_count(text) else "") for text in header]
    wanted = [roles.index(role) for role in (MAP, REFERENCE, "count") if roles.count(role) == 1]
    if len(wanted) < 3:
        return None
    lines = {at: [(row + [""] * len(header))[column] for column in wanted] for at, row in rest}
    fitting = [at for at, row in rest if row[max(wanted) :] and not any(row[len(header) :])]
    pairs = {at for at in fitting if not is_word(lines[at][2])}
    # The list ends at an empty row, unless a pair comes next.
    end = next((at for last, at in zip([top, *lines], lines) if at > last + 1 and at not in pairs), inf)
    if (following := next((at for at, row in rest if at >= end and is_entry(row)), 0)) in pairs:
        raise in_parts(cells.name, following)
    body = {at: line for at, line in lines.items() if at < end and line[2] and not any(map(is_total, line))}
    counts = {(own, other): count for own, other, count in body.values() if own and other}
    if not body or len(counts) < len(body):
        return None
    down, across = {line[0]: at for at, line in body.items()}, dict.fromkeys(other for _, other in counts)
    if max(len(down), len(across)) > MAX_CLASSES:
        raise too_many_classes(cells.name)
    rows = [(at, [own, *(counts.get((own, other), "0") for other in across)]) for own, at in down.items()]
    return replace(cells, rows=[(top, ["map/reference", *across]), *rows])
