"""Whether a sample of ours is still as it was drawn."""

from __future__ import annotations

import numpy as np

from ...geodata.cell_area import M2_PER_HA
from ...geodata.crs import is_geographic
from ...geodata.lookup import Points
from ...messages import Problem, first_few
from ...tables.table import Table
from .. import fields
from ..stored_design import StoredDesign

_METRES_PER_DEGREE = 111_320
MOVED_PIXELS = 0.75  # farther than from a pixel's centre to its corner
_OTHER_CRS_PIXELS = 1_000


def missing_units(table: Table, stored: StoredDesign) -> Problem | None:
    """The ids follow a shuffled order, so the first of them are a random sample too."""
    ids = np.unique(_ids(table))
    present = stored.stratum.counts()
    missing = sum(max(drawn - present[key], 0) for key, drawn in stored.drawn.items())
    if np.isfinite(ids).all():
        missing = int(ids.max()) - len(ids)
    if missing <= 0:
        return None
    return Problem(
        "rows_removed",
        "At least {count:,} of the units that were drawn are not in '{table}', and they are not just the "
        "last ones. Units that are deleted or filtered out by choice bias every figure. Give the whole "
        "sample, and leave the label empty where there is none. To limit the area, give MASK.",
        count=missing,
        table=table.name,
    )


def extra_rows(table: Table, stored: StoredDesign) -> Problem | None:
    ids = _ids(table)
    ids, present = ids[np.isfinite(ids)], stored.stratum.counts()
    beyond_drawn = sum(max(present[key] - drawn, 0) for key, drawn in stored.drawn.items())
    extra = max(beyond_drawn, len(ids) - len(np.unique(ids)))
    if not extra:
        return None
    return Problem(
        "rows_added",
        "'{table}' has rows that repeat a unit or were not drawn: {count:,}. Keep one row for each unit. If "
        "several people labelled the same units, use Merge labels first.",
        table=table.name,
        count=extra,
    )


def distances_moved(table: Table, points: Points | None, stored: StoredDesign, crs: str) -> np.ndarray | None:
    """In pixels, by row. None if the places of the draw are unknown, or are in another CRS than `crs`
    and the points' own.
    """
    headers = [table.find(fields.DRAWN_X), table.find(fields.DRAWN_Y)]
    if points is None or None in headers:
        return None
    x, y = (table.numbers(str(header)) for header in headers)
    area, pixels = stored.strata.total_ha, stored.strata.pixels
    metres = 1 if area is None or pixels is None else np.sqrt(area * M2_PER_HA / pixels.sum())
    for now in (points.to(crs), points):
        degrees = is_geographic(now.crs)
        east = (now.x - x + 180) % 360 - 180 if degrees else now.x - x
        distances = np.hypot(east, now.y - y) * (_METRES_PER_DEGREE if degrees else 1) / metres
        if 2 * (distances < _OTHER_CRS_PIXELS).sum() > np.isfinite(x).sum():
            return distances
    return None


def moved_units(table: Table, distances: np.ndarray) -> Problem | None:
    rows = np.flatnonzero(distances > MOVED_PIXELS)
    if not len(rows):
        return None
    return Problem(
        "points_moved",
        "Points that are no longer where they were drawn: {count:,} (rows {rows}). A moved point is not a "
        "random one. Put each back at its drawn_x and drawn_y, and label that place.",
        count=len(rows),
        rows=first_few(map(table.row_number, rows.tolist())),
    )


def _ids(table: Table) -> np.ndarray:
    header = table.find(fields.UNIT_ID)
    return table.numbers(header, whole=True) if header else np.full(len(table), np.nan)
