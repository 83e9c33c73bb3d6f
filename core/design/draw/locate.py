"""From "the n-th pixel of a class" to its row and column.

Pixels are ranked lane by lane, and row by row within a lane. Lanes do not depend on how a file is stored,
so neither does a rank.
"""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.counting.census import Census
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...progress import Progress


class _Search(NamedTuple):
    piece: Window
    code: int
    ranks: np.ndarray  # within the class in the piece
    positions: np.ndarray  # of these among all the ranks that are wanted


def locate(census: Census, ranks: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns for ranks that run through all classes in turn. Reads only the windows that
    are hit.
    """
    # An entry is one class in one piece.
    codes = np.concatenate([piece.codes for piece in census.pieces])
    by_class = np.argsort(codes, kind="stable")
    pixels = np.concatenate([piece.pixels for piece in census.pieces])[by_class]
    owner = np.repeat(np.arange(len(census.pieces)), [len(piece.codes) for piece in census.pieces])[by_class]
    ends = np.cumsum(pixels, dtype=np.int64)

    order = np.argsort(ranks)
    entries, starts = np.unique(np.searchsorted(ends, ranks[order], side="right"), return_index=True)
    searches: dict[Window, list[_Search]] = defaultdict(list)
    for entry, positions in zip(entries, np.split(order, starts[1:])):
        piece, within = census.pieces[owner[entry]], ranks[positions] - (ends[entry] - pixels[entry])
        searches[piece.part_of].append(_Search(piece.window, codes[by_class[entry]], within, positions))

    found = np.zeros((2, len(ranks)), np.int64)
    tasks = [searches[window] for window in sorted(searches, key=lambda window: (window.row, window.column))]
    for places in scan(partial(_search_window, census.raster), tasks, progress):
        found[:, places[0]] = places[1:]
    return found[0], found[1]


def map_changed(raster: Raster) -> InputError:
    return InputError(
        "map_changed_while_read",
        "The map '{name}' changed while it was read. Run this again.",
        name=raster.source.name,
    )


def _search_window(raster: Raster, searches: list[_Search], files: OpenFiles) -> np.ndarray:
    """The positions, rows and columns of the pixels that are wanted."""
    window = Window.around([search.piece for search in searches])
    values, shown = raster.read(window, files, sparse=True)
    found = []
    for piece, code, ranks, positions in searches:
        match = values[piece.within(window)] == values.dtype.type(code)
        places = np.flatnonzero(match if shown is None else match & shown[piece.within(window)])
        if ranks.max() >= len(places):
            raise map_changed(raster)
        rows, columns = np.divmod(places[ranks], piece.width)
        found.append([positions, piece.row + rows, piece.column + columns])
    return np.concatenate(found, axis=1)
