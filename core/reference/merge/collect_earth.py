"""The layout of Collect Earth Online's exports."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...tables.table import Cells, Table, folded

PLOT_ID = "plotid"
COLLECTION_TIME = "collection_time"
ACCOUNT = ("email", "user_id")
_SAMPLE_ID = "sampleid"
_FLAGGED = "flagged"
_UPLOADED = ("pl_", "smpl_")
_BOOKKEEPING = {
    folded(name)
    for name in (
        PLOT_ID, _SAMPLE_ID, _FLAGGED, COLLECTION_TIME, *ACCOUNT, "fid", "lon", "lat", "center_lon",
        "center_lat", "size_m", "shape", "analyses", "sample_points", "flagged_reason", "confidence",
        "confidence_comment", "analysis_duration", "imagery_title", "imagery_attributions", "sample_geom",
        "plot_geom", "extra_plot_info", "extra_sample_info", "plot_internal_id", "sample_internal_id",
        "used_kml", "used_geodash", "common_securewatch_date", "total_securewatch_dates",
        "guest_interpreters",
    )
}  # fmt: skip


def is_export(table: Table) -> bool:
    return bool(table.find(PLOT_ID) and table.find(_FLAGGED, *ACCOUNT))


def with_whole_rows(cells: Cells) -> Cells:
    """An export does not quote a line break in a comment, which cuts the row in two. Other tables pass."""
    header = cells.rows[0][1]
    if not {PLOT_ID, _FLAGGED} <= set(header):
        return cells
    rows = cells.rows[:1]
    for number, row in cells.rows[1:]:
        start, before = rows[-1]
        if len(rows) > 1 and len(before) + len(row) - 1 <= len(header):
            rows[-1] = start, [*before[:-1], f"{before[-1]}\n{row[0]}", *row[1:]]
        else:
            rows.append((number, row))
    return replace(cells, rows=rows)


def is_uploaded(header: str) -> bool:
    """A column of the plot file, which the export hands back."""
    return header.casefold().startswith(_UPLOADED)


def questions(table: Table) -> list[str]:
    if not is_export(table):
        return []
    return [name for name in table.columns if folded(name) not in _BOOKKEEPING and not is_uploaded(name)]


def flagged(table: Table) -> np.ndarray:
    flags = table.column(_FLAGGED if is_export(table) else "")
    return flags.renamed(key.casefold() for key in flags.keys).where("true", "1")


def refuse_plots_of_several_points(table: Table, id_column: str) -> None:
    """Their rows would pass for repeats, and one point would answer for the plot."""
    point_column = table.find(_SAMPLE_ID) if folded(id_column) == PLOT_ID else None
    if point_column is None:
        return
    point_of: dict[object, object] = {}
    for plot, point in zip(table.columns[id_column], table.columns[point_column]):
        if plot not in ("", None) and point_of.setdefault(plot, point) != point:
            raise InputError(
                "several_points_per_plot",
                "Plot {plot} of '{table}' has several sample points, but a unit has one label. Set "
                "ID_FIELD to a column that names each point, such as sampleid, or reduce each plot to "
                "one row.",
                plot=str(plot),
                table=table.name,
            )
