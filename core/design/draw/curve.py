"""A map's pixels in the order of a Hilbert curve, and finding the pixel at a given size along it.

The curve finishes each aligned square before it leaves it. So a search narrows from the census's squares
to patches of 8 x 8 pixels, and only then to pixels.
"""

from __future__ import annotations

from functools import cache

import numpy as np

from ...geodata.cell_area import CellAreas
from ...geodata.counting.census import SQUARE_SIDE
from ...geodata.grid import Grid, Window
from ...survey.hilbert import hilbert_index

_PATCH = 8  # so that a row of a patch is one 64-bit word
_PATCHES = SQUARE_SIDE // _PATCH
_SUM_OF_BYTES = np.uint64(0x0101010101010101)


def curve_positions(grid: Grid, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """From 0 to 1."""
    levels = (max(grid.width, grid.height, SQUARE_SIDE) - 1).bit_length()
    return (hilbert_index(columns, rows, levels) + 0.5) / 4**levels


def turns(grid: Grid, tops: np.ndarray, lefts: np.ndarray) -> list[tuple[bool, bool]]:
    """For each square, whether the curve runs through it half turned, and whether transposed."""
    last = SQUARE_SIDE - 1
    top_left, top_right, bottom_left, bottom_right = (
        curve_positions(grid, tops + down, lefts + across) for down in (0, last) for across in (0, last)
    )
    turned = bottom_right < top_left
    return list(zip(turned.tolist(), ((top_right < bottom_left) ^ turned).tolist()))


def pixels_at(
    sizes: np.ndarray, match: np.ndarray, square: Window, turn: tuple[bool, bool], cells: CellAreas
) -> tuple[np.ndarray, np.ndarray]:
    """Rows and columns in a whole square, where its matching pixels add up to each of `sizes`."""
    patches, pixels = _path(*turn)
    found, rest = reached(_patch_sizes(match, square, cells).take(patches), sizes)
    rows, columns = np.divmod(pixels[found], SQUARE_SIDE)
    along = match[rows, columns] * pixel_sizes(cells, square.row + rows, square.column + columns)
    ends = along.cumsum(axis=1)
    # Rounding must not carry a search past the last pixel.
    chosen = np.argmax((ends > rest[:, None]) | (ends == ends[:, -1:]), axis=1)
    return np.divmod(pixels[found, chosen], SQUARE_SIDE)


def pixel_sizes(cells: CellAreas, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """As shares of the largest cell's area."""
    return np.ones(rows.shape) if cells.equal else cells.at(rows, columns) / cells.largest


def reached(sizes: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the running total of `sizes` passes each wanted one, and how far into that element."""
    ends = np.cumsum(sizes)
    found = np.minimum(ends.searchsorted(wanted, side="right"), ends.searchsorted(ends[-1]))
    return found, np.maximum(wanted - (ends[found] - sizes[found]), 0)


def _patch_sizes(match: np.ndarray, square: Window, cells: CellAreas) -> np.ndarray:
    words, whole = match.view(np.uint64), square._replace(width=SQUARE_SIDE, height=SQUARE_SIDE)
    if cells.equal:
        return _bytes_added(words.reshape(_PATCHES, _PATCH, -1).sum(axis=1))
    if len(cells.columns) == 1 or cells.square >= _PATCH:
        by_row = _bytes_added(words) * cells.crossing(whole.rows, whole.columns[::_PATCH])
    else:
        by_row = (match * cells.of(whole)).reshape(SQUARE_SIDE, -1, _PATCH).sum(axis=2)
    return by_row.reshape(_PATCHES, _PATCH, -1).sum(axis=1) / cells.largest


def _bytes_added(words: np.ndarray) -> np.ndarray:
    return (words * _SUM_OF_BYTES >> np.uint64(56)).astype(float)


@cache
def _path(turned: bool, transposed: bool) -> tuple[np.ndarray, np.ndarray]:
    """A square's patches along the curve, and a row of pixels for each, as flat indices."""
    index = _plain_square().T if transposed else _plain_square()
    pixels = np.empty((_PATCHES**2, _PATCH**2), np.int32)
    np.put(pixels, index[::-1, ::-1] if turned else index, np.arange(index.size))
    rows, columns = np.divmod(pixels[:, 0], SQUARE_SIDE)
    return rows // _PATCH * _PATCHES + columns // _PATCH, pixels


@cache
def _plain_square() -> np.ndarray:
    rows, columns = np.indices((SQUARE_SIDE, SQUARE_SIDE))
    return hilbert_index(columns, rows, SQUARE_SIDE.bit_length() - 1).astype(np.int32)
