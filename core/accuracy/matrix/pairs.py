"""An error matrix that is written as a list, with a row for each pair of classes."""

from __future__ import annotations

from dataclasses import replace

from ...limits import MAX_CLASSES
from ...tables.table import Cells, too_many_classes
from .words import MAP, REFERENCE, is_count, side_named


def pairs_as_matrix(cells: Cells) -> Cells | None:
    """The map is in the rows. None unless a map, a reference and a count column give each pair once."""
    (top, header), *body = cells.rows
    roles = [side_named(text) or ("count" if is_count(text) else "") for text in header]
    wanted = [roles.index(role) for role in (MAP, REFERENCE, "count") if roles.count(role) == 1]
    if len(wanted) < 3 or any(len(row) <= max(wanted) for _, row in body):
        return None
    mapped, reference, count = wanted
    counts = {(row[mapped], row[reference]): row[count] for _, row in body}
    if not body or len(counts) < len(body):
        return None
    down, across = {row[mapped]: number for number, row in body}, dict.fromkeys(key for _, key in counts)
    if max(len(down), len(across)) > MAX_CLASSES:
        raise too_many_classes(cells.name)
    rows = [(at, [own, *(counts.get((own, other), "0") for other in across)]) for own, at in down.items()]
    return replace(cells, rows=[(top, ["map/reference", *across]), *rows])
