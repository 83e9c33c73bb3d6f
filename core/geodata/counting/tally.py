"""The pixels and area of each value in a window."""

from __future__ import annotations

import numpy as np

from ..cell_area import CellAreas
from ..grid import Window
from .values import Counter, Counts, merged

_WEIGHTED_PIXELS_AT_ONCE = 1 << 19


class AreaCounter(Counter):
    def count_on(
        self,
        cells: CellAreas,
        window: Window,
        array: np.ndarray,
        chosen: np.ndarray | None = None,
        may_reorder: bool = False,
    ) -> Counts:
        """The counts of a window's array, weighted by the areas of its cells unless those are equal."""
        if cells.equal:
            return self.count(array, chosen, None, may_reorder)
        height, parts = max(_WEIGHTED_PIXELS_AT_ONCE // window.width // cells.square, 1) * cells.square, []
        for top in range(0, window.height, height):
            part = window._replace(row=window.row + top, height=min(height, window.height - top))
            own, mask = array[top : top + height], None if chosen is None else chosen[top : top + height]
            weighted = (
                (own, mask, cells.of(part)) if cells.square == 1 else _by_square(cells, part, own, mask)
            )
            parts.append(self.count(*weighted))
        return parts[0] if len(parts) == 1 else merged(parts)


def _by_square(
    cells: CellAreas, window: Window, array: np.ndarray, chosen: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray | None, np.ndarray]:
    """Lays each square of equal cells out as a row, with one weight."""
    side = cells.square
    left, top = window.column - window.column % side, window.row - window.row % side
    width, height = (
        -(-length // side) * side
        for length in (window.column + window.width - left, window.row + window.height - top)
    )
    whole = Window(left, top, width, height)

    def laid_out(values: np.ndarray) -> np.ndarray:
        if whole != window:
            padded = np.zeros((height, width), values.dtype)
            padded[window.within(whole)] = values
            values = padded
        pieces = (
            np.ascontiguousarray(values).view(f"V{side * values.itemsize}").reshape(-1, side, width // side)
        )
        return np.ascontiguousarray(pieces.swapaxes(1, 2)).view(values.dtype).reshape(-1, side * side)

    if chosen is None and whole != window:
        chosen = np.ones(array.shape, bool)
    return (
        laid_out(array),
        None if chosen is None else laid_out(chosen),
        cells.of_squares(whole).reshape(-1, 1),
    )
