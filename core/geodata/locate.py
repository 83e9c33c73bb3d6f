"""From "the n-th pixel of a class" to its row and column.

Pixels are ranked lane by lane, and row by row within a lane. Lanes do not depend on how a file is stored,
so neither does a rank.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..messages import tr
from ..progress import Progress
from ..stats.counting import row_counts
from .census import Census
from .grid import Window
from .raster import Raster
from .scan import scan
from .source import OpenFiles


class _Search(NamedTuple):
    piece: Window
    code: int
    ranks: np.ndarray  # within the piece, ascending


def locate(census: Census, ranks: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns for ranks that run through all classes in turn. Reads only the windows that
    are hit.
    """
    codes = np.concatenate([piece.codes for piece in census.pieces])
    by_class = np.argsort(codes, kind="stable")
    pixels = np.concatenate([piece.pixels for piece in census.pieces])[by_class]
    owner = np.repeat(np.arange(len(census.pieces)), [len(piece.codes) for piece in census.pieces])[by_class]
    ends = np.cumsum(pixels, dtype=np.int64)

    order = np.argsort(ranks)
    entry = np.searchsorted(ends, ranks[order], side="right")
    local = ranks[order] - (ends - pixels)[entry]
    hit, starts = np.unique(entry, return_index=True)
    bounds = [*starts.tolist(), len(ranks)]
    searches: dict[Window, list[_Search]] = defaultdict(list)
    slots: dict[Window, list[np.ndarray]] = defaultdict(list)
    for index, code, start, end in zip(
        owner[hit].tolist(), codes[by_class[hit]].tolist(), bounds, bounds[1:]
    ):
        piece = census.pieces[index].window
        window = census.raster.window_at(piece.column, piece.row)
        searches[window].append(_Search(piece, code, local[start:end]))
        slots[window].append(order[start:end])

    tasks = sorted(searches.items(), key=lambda task: (task[0].row, task[0].column))
    found = np.zeros((2, len(ranks)), np.int64)
    for index, places in enumerate(scan(_SearchWindow(census.raster), tasks, progress)):
        found[:, np.concatenate(slots[tasks[index][0]])] = places
    return found[0], found[1]


@dataclass(frozen=True)
class _SearchWindow:
    raster: Raster

    def __call__(self, task: tuple[Window, list[_Search]], files: OpenFiles) -> np.ndarray:
        window, searches = task
        values, chosen, _ = self.raster.read_chosen(window, files)
        rows, columns = [], []
        for piece, code, ranks in searches:
            here = piece.within(window)
            match = values[here] == code  # type: ignore[index]
            if chosen is not None:
                match &= chosen[here]
            counts = row_counts(match)
            ends = counts.cumsum(dtype=np.int64)
            if ranks[-1] >= ends[-1]:
                raise InputError(
                    tr(
                        "The map '{name}' changed while it was read. Run this again.",
                        name=self.raster.source.name,
                    )
                )
            row = ends.searchsorted(ranks, side="right")
            if len(ranks) < piece.height:
                # Of the rows that are hit, laid end to end, the wanted pixel is this far from a row's end.
                place = counts[row].cumsum(dtype=np.int64) - (ends[row] - ranks)
                column = match[row].ravel().nonzero()[0][place]
            else:
                column = match.ravel().nonzero()[0][ranks]
            rows.append(row + piece.row)
            columns.append(column % piece.width + piece.column)
        return np.array([np.concatenate(rows), np.concatenate(columns)])
