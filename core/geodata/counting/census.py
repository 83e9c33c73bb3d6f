"""The exact count and area of each class of a map."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...progress import Progress
from ..cell_area import CellAreas, cell_areas
from ..grid import Window
from ..lookup import Cells, Lookup, Placed, Points, cells_in
from ..raster import Raster
from ..scan import scan
from ..source import OpenFiles
from ..windows import LARGE_PIXELS, Tiling
from .areas import count_areas
from .values import NO_COUNTS, Counts, merged

# A draw ranks pixels in upright lanes of this width, whatever the file's blocks.
_LANE_WIDTH = 1024
_MOST_PIXELS = 1 << 23
SQUARE_SIDE = 512
_OVERVIEW_PIXELS = 1 << 18


class Piece(NamedTuple):
    """A part of a window, with its classes."""

    window: Window
    part_of: Window
    codes: np.ndarray
    pixels: np.ndarray
    area: np.ndarray | None  # only where cells are unequal


class Overview(NamedTuple):
    """Valid pixels at even steps all over the map, which show where each class lies."""

    rows: np.ndarray
    columns: np.ndarray
    codes: np.ndarray


@dataclass(frozen=True)
class Census:
    raster: Raster
    cells: CellAreas
    codes: np.ndarray  # ascending
    pixels: np.ndarray
    area: np.ndarray  # square metres; with no CRS, pixels
    excluded: dict[str, int]
    pieces: tuple[Piece, ...]  # lane by lane from the left, top to bottom in each; only if asked for
    overview: Overview | None = None  # only if asked for
    lookup: Lookup | None = None  # of the points that were given

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(map(str, self.codes.tolist()))


def take_census(
    raster: Raster,
    progress: Progress,
    keep_pieces: bool = False,
    may_be_empty: bool = False,
    keep_overview: bool = False,
    in_squares: bool = False,
    points: Points | None = None,
) -> Census:
    """`in_squares` makes the pieces whole squares, for a spread draw, whatever the file's blocks.

    `points` are looked up in the same reading.
    """
    grid, cells = raster.grid, cell_areas(raster.grid)
    multiple = (SQUARE_SIDE, SQUARE_SIDE) if in_squares else (_LANE_WIDTH, 1)
    tiling = Tiling.of(raster, pixels=LARGE_PIXELS, most_pixels=_MOST_PIXELS, multiple=multiple)
    placed = None if points is None else Placed.on(raster, points, tiling)
    wanted = {
        tiling.touching(Window(int(task[1][0]), int(task[0][0]), 1, 1))[0]: task
        for task in (placed.tasks if placed else ())
    }
    windows, at_points = tiling.windows(), {}
    lanes = Tiling(grid, multiple[0], SQUARE_SIDE) if keep_pieces else None
    total, pieces, ignored = NO_COUNTS, [], 0
    inside = raster.footprint.pixels if raster.footprint else grid.whole.pixels
    step = math.ceil(math.sqrt(inside / _OVERVIEW_PIXELS)) if keep_overview else 0
    overviews = []
    counted = scan(
        partial(_count_window, raster, cells, lanes, step),
        [(window, wanted.get(window)) for window in windows],
        progress,
    )
    for (parts, found, thinned, cells_found), window in zip(counted, windows):
        if cells_found is not None:
            at_points[window] = cells_found
        overviews += thinned
        ignored += found
        total = merged([total, *(counts for _, counts in parts)])
        raster.refuse_unless_classes(total.values)
        pieces += [_piece(part, window, counts, cells) for part, counts in parts if keep_pieces]
    if not len(total.values) and not may_be_empty:
        raise InputError(
            "no_pixels",
            "The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. "
            "Check its nodata value, IGNORE and MASK.",
            name=raster.source.name,
        )
    # The last digits of a sum depend on the file's blocks, and must not reach an allocation.
    area = total.pixels * cells.largest if cells.equal else np.array([float(f"{a:.12g}") for a in total.area])
    left_out = {
        "ignored": ignored,
        "nodata": inside - ignored - int(total.pixels.sum()),
        "outside_mask": grid.whole.pixels - inside,
    }
    excluded = {reason: count for reason, count in left_out.items() if count}
    pieces.sort(key=lambda piece: piece.window)
    overview = Overview(*map(np.concatenate, zip(*overviews))) if overviews else None
    lookup = placed.looked_up(map(at_points.__getitem__, wanted)) if placed else None
    return Census(raster, cells, total.values, total.pixels, area, excluded, tuple(pieces), overview, lookup)


def _piece(part: Window, window: Window, counts: Counts, cells: CellAreas) -> Piece:
    """With copies: a worker's small arrays lie between GDAL's blocks, and would keep those from reuse."""
    area = None if cells.equal else counts.area.copy()
    return Piece(part, window, counts.values.copy(), counts.pixels.astype(np.int32), area)


def _count_window(
    raster: Raster,
    cells: CellAreas,
    lanes: Tiling | None,
    overview_step: int,
    task: tuple[Window, tuple[np.ndarray, np.ndarray] | None],
    files: OpenFiles,
) -> tuple[list[tuple[Window, Counts]], int, list[Overview], Cells | None]:
    """With the number of ignored pixels, and the classes at the task's points."""
    window, points = task
    values, shown = raster.read(window, files)
    at_points = None if points is None else cells_in(raster, window, values, shown, points)
    if shown is not None and not shown.any():
        return [], 0, [], at_points
    ignored = int(np.count_nonzero(raster.is_ignored(values, shown))) if raster.source.ignore else 0
    valid, parts = raster.is_valid(values, shown), []
    for part in map(window.overlap, lanes.touching(window)) if lanes else [window]:
        counts = count_areas(cells, part, values[part.within(window)], valid[part.within(window)])
        parts.append((part, counts._replace(values=raster.codes(counts.values))))
    thinned = [_thinned(raster, window, values, valid, overview_step)] if overview_step else []
    return parts, ignored, thinned, at_points


def _thinned(raster: Raster, window: Window, values: np.ndarray, valid: np.ndarray, step: int) -> Overview:
    shown = window.thinned(step)[0]
    rows, columns = np.nonzero(valid[shown])
    codes = raster.codes(values[shown][rows, columns])
    return Overview(window.rows[shown[0]][rows], window.columns[shown[1]][columns], codes)
