"""The pixels and area of each value in a window."""

from __future__ import annotations

import numpy as np

from ..cell_area import CellAreas
from ..grid import Window
from ..windows import USUAL_PIXELS
from .values import Counts, count, merged


def count_areas(
    cells: CellAreas, window: Window, array: np.ndarray, chosen: np.ndarray | None = None
) -> Counts:
    """The counts of a window's array, weighted by the areas of its cells unless those are equal."""
    if cells.equal:
        return count(array, chosen)
    # Weights take much memory, so a large window is counted in runs of rows.
    height, parts = max(USUAL_PIXELS // window.width // cells.square, 1) * cells.square, []
    for top in range(0, window.height, height):
        part = window._replace(row=window.row + top, height=min(height, window.height - top))
        own, mask = array[top : top + height], None if chosen is None else chosen[top : top + height]
        parts.append(
            count(own, mask, cells.of(part)) if cells.square == 1 else _by_square(cells, part, own, mask)
        )
    return merged(parts)


def _by_square(cells: CellAreas, window: Window, array: np.ndarray, chosen: np.ndarray | None) -> Counts:
    """Lays each square of equal cells out as a row, with one weight."""
    side = cells.square
    top, left = window.row % side, window.column % side
    padding = (top, -(top + window.height) % side), (left, -(left + window.width) % side)

    def laid_out(values: np.ndarray) -> np.ndarray:
        padded = np.pad(values, padding)
        return padded.reshape(len(padded) // side, side, -1, side).swapaxes(1, 2).reshape(-1, side * side)

    chosen = np.ones(array.shape, bool) if chosen is None else chosen
    return count(laid_out(array), laid_out(chosen), cells.of_squares(window).reshape(-1, 1))
