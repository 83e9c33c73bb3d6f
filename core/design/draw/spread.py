"""A spread sample: a unit from each of the equal parts into which a Hilbert curve cuts a stratum."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...geodata.cell_area import CellAreas
from ...geodata.counting.census import SQUARE_SIDE, Census
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...progress import Progress
from ...survey.randomness import Stream
from .curve import curve_positions, pixel_sizes, pixels_at, reached, turns
from .locate import map_changed
from .random_pixels import Drawn


class _Search(NamedTuple):
    """For the new units of one stratum in one square."""

    square: Window
    turn: tuple[bool, bool]
    stratum: int
    code: int
    free_pixels: int
    taken: tuple[np.ndarray, np.ndarray]  # rows and columns in the square
    sizes: np.ndarray  # of the stratum's free pixels that come before each unit in the square


def draw_spread(census: Census, units: Sequence[int], earlier: Drawn, seed: int, progress: Progress) -> Drawn:
    """The new units that bring each stratum up to its total. The census must be in squares."""
    drawn = earlier
    # A second round is needed only where a cell is larger than a part, and was hit twice.
    while windows := _searches(census, units, drawn, seed):
        found = scan(partial(_search_window, census.raster, census.cells), windows, progress)
        # Lists, because a worker's small arrays would keep the memory round them from being reused.
        new = np.unique([unit for part in found for unit in part.T.tolist()], axis=0).T
        drawn = Drawn(*np.concatenate([drawn, new], axis=1))
    return Drawn(*(values[len(earlier.row) :] for values in drawn))


def spaced_points(length: float, count: int, stream: Stream) -> np.ndarray:
    """A uniform point in each of `count` equal parts of a length, at least 1 apart if the parts allow it.

    No pixel is longer than 1, so none is hit twice, and its chance is exactly its share of a part. A point
    that would differ too much from the last in its place within the part takes the same place instead.
    That rule is symmetric, so it keeps every place equally likely (Metropolis et al. 1953).
    """
    places, widest_step = stream.uniform(count).tolist(), 1 - count / length
    for part in range(1, count):
        if abs(places[part] - places[part - 1]) > widest_step:
            places[part] = places[part - 1]
    return (np.arange(count) + places) * (length / count)


def _searches(census: Census, units: Sequence[int], taken: Drawn, seed: int) -> list[list[_Search]]:
    """Grouped by the window to read."""
    had = np.bincount(taken.stratum, minlength=len(units))
    wanting = np.flatnonzero(had < units).tolist()
    if not wanting:
        return []
    grid, cells, pieces = census.raster.grid, census.cells, census.pieces
    lefts, tops = np.array([piece.window[:2] for piece in pieces]).T
    along, turn = curve_positions(grid, tops, lefts), turns(grid, tops, lefts)
    taken_in = curve_positions(grid, *(line - line % SQUARE_SIDE for line in (taken.row, taken.column)))
    taken_sizes = pixel_sizes(cells, taken.row, taken.column)

    # An entry is one stratum in one square.
    owner = np.repeat(np.arange(len(pieces)), [len(piece.codes) for piece in pieces])
    codes = np.concatenate([piece.codes for piece in pieces])
    pixels = np.concatenate([piece.pixels for piece in pieces])
    sizes = pixels if cells.equal else np.concatenate([piece.area for piece in pieces]) / cells.largest
    by_stratum = np.split(np.lexsort((along[owner], codes)), np.unique(codes, return_counts=True)[1].cumsum())

    searches: dict[Window, list[_Search]] = defaultdict(list)
    for stratum in wanting:
        entries, old = by_stratum[stratum], np.flatnonzero(taken.stratum == stratum)
        old_entry = along[owner[entries]].searchsorted(taken_in[old])
        free_pixels = pixels[entries] - np.bincount(old_entry, minlength=len(entries))
        free = (sizes[entries] - np.bincount(old_entry, taken_sizes[old], len(entries))) * (free_pixels > 0)
        code = int(census.codes[stratum])
        stream = Stream(seed, f"spread {code} after {len(old)}")
        hit, within = reached(free, spaced_points(float(free.sum()), units[stratum] - len(old), stream))
        hit, starts = np.unique(hit, return_index=True)
        for entry, wanted in zip(hit, np.split(within, starts[1:])):
            number, here = owner[entries[entry]], old[old_entry == entry]
            piece, used = pieces[number], (taken.row[here] % SQUARE_SIDE, taken.column[here] % SQUARE_SIDE)
            searches[piece.part_of].append(
                _Search(piece.window, turn[number], stratum, code, free_pixels[entry], used, wanted)
            )
    return [searches[window] for window in sorted(searches, key=lambda window: (window.row, window.column))]


def _search_window(raster: Raster, cells: CellAreas, searches: list[_Search], files: OpenFiles) -> np.ndarray:
    """The strata, rows and columns of the units."""
    window = Window.around([search.square for search in searches])
    values, shown = raster.read(window, files, sparse=True)
    found = []
    for square, turn, stratum, code, free_pixels, taken, sizes in searches:
        match = np.zeros((SQUARE_SIDE, SQUARE_SIDE), bool)
        on_map = match[: square.height, : square.width]
        np.equal(values[square.within(window)], values.dtype.type(code), out=on_map)
        if shown is not None:
            on_map &= shown[square.within(window)]
        match[taken] = False
        if np.count_nonzero(match) != free_pixels:
            raise map_changed(raster)
        rows, columns = pixels_at(sizes, match, square, turn, cells)
        found.append([np.full(len(rows), stratum), square.row + rows, square.column + columns])
    return np.concatenate(found, axis=1)
