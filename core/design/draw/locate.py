"""From "the n-th pixel of a class" to its row and column.

Pixels are ranked lane by lane, and row by row within a lane. Lanes do not depend on how a file is stored,
so neither does a rank.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.counting.census import Census
from ...geodata.counting.values import counts_by_row
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...progress import Progress

_CLASSES_AT_ONCE = 16


class _Search(NamedTuple):
    piece: Window
    codes: np.ndarray
    which: np.ndarray  # each wanted pixel's position in `codes`, ascending
    ranks: np.ndarray  # within its class in the piece


def locate(census: Census, ranks: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns for ranks that run through all classes in turn. Reads only the windows that
    are hit.
    """
    codes = np.concatenate([piece.codes for piece in census.pieces])
    by_class = np.argsort(codes, kind="stable")
    pixels = np.concatenate([piece.pixels for piece in census.pieces])[by_class]
    owner = np.repeat(np.arange(len(census.pieces)), [len(piece.codes) for piece in census.pieces])[by_class]
    ends = np.cumsum(pixels, dtype=np.int64)

    entry = np.searchsorted(ends, ranks, side="right")
    order = np.lexsort((entry, owner[entry]))
    entry = entry[order]
    local, wanted = ranks[order] - (ends - pixels)[entry], codes[by_class[entry]]
    hit, starts = np.unique(owner[entry], return_index=True)
    searches: dict[Window, list[_Search]] = defaultdict(list)
    slots: dict[Window, list[np.ndarray]] = defaultdict(list)
    for index, start, end in zip(hit.tolist(), starts.tolist(), [*starts[1:].tolist(), len(ranks)]):
        piece = census.pieces[index]
        classes, which = np.unique(wanted[start:end], return_inverse=True)
        for first in range(0, len(classes), _CLASSES_AT_ONCE):
            last = first + _CLASSES_AT_ONCE
            some = slice(*which.searchsorted([first, last]))
            search = _Search(piece.window, classes[first:last], which[some] - first, local[start:end][some])
            searches[piece.part_of].append(search)
        slots[piece.part_of].append(order[start:end])

    windows = sorted(searches, key=lambda window: (window.row, window.column))
    tasks = [searches[window] for window in windows]
    found = np.zeros((2, len(ranks)), np.int64)
    for index, places in enumerate(scan(_SearchWindow(census.raster), tasks, progress)):
        found[:, np.concatenate(slots[windows[index]])] = places
    return found[0], found[1]


@dataclass(frozen=True)
class _SearchWindow:
    raster: Raster

    def __call__(self, searches: list[_Search], files: OpenFiles) -> np.ndarray:
        window = Window.around([search.piece for search in searches])
        values, chosen, _ = self.raster.read_chosen(window, files)
        found = []
        for search in searches:
            here = search.piece.within(window)
            piece = np.ascontiguousarray(values[here])  # type: ignore[index]
            found.append(self._places(search, piece, None if chosen is None else chosen[here]))
        return np.concatenate(found, axis=1)

    def _places(self, search: _Search, values: np.ndarray, chosen: np.ndarray | None) -> np.ndarray:
        piece, codes = search.piece, search.codes.astype(values.dtype)
        # A line is a row of the piece, seen by one class.
        counts = counts_by_row(values, codes, chosen).ravel()
        ends = counts.cumsum(dtype=np.int64)
        ranks = search.ranks + (ends - counts)[search.which * piece.height]
        line = ends.searchsorted(ranks, side="right")
        if (line // piece.height != search.which).any():
            raise InputError(
                "map_changed_while_read",
                "The map '{name}' changed while it was read. Run this again.",
                name=self.raster.source.name,
            )
        lines, among_lines = np.unique(line, return_inverse=True)
        which, rows = np.divmod(lines, piece.height)
        match = values[rows] == codes[which, None]
        if chosen is not None:
            match &= chosen[rows]
        # Of the lines that are hit, laid end to end, the wanted pixel is this far from a line's end.
        place = counts[lines].cumsum(dtype=np.int64)[among_lines] - (ends[line] - ranks)
        column = np.flatnonzero(match)[place] % piece.width
        return np.array([line % piece.height + piece.row, column + piece.column])
