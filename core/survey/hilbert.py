"""The Hilbert curve, which orders places so that neighbours in the order are neighbours on the ground."""

from __future__ import annotations

import numpy as np


def hilbert_index(column: np.ndarray, row: np.ndarray, levels: int) -> np.ndarray:
    """Each cell's place along the curve (Hilbert 1891) through a square of 2 ** `levels` cells a side.

    >>> rows, columns = np.indices((4, 4))
    >>> print(hilbert_index(columns, rows, 2))
    [[ 0  1 14 15]
     [ 3  2 13 12]
     [ 4  7  8 11]
     [ 5  6  9 10]]
    """
    x, y = column.astype(np.int64), row.astype(np.int64)
    index = np.zeros(x.shape, np.int64)
    for level in reversed(range(levels)):
        right, below = (x >> level) & 1, (y >> level) & 1
        index = 4 * index + ((3 * right) ^ below)
        # The curve runs through the upper quadrants transposed, and through the right one backwards too.
        backwards = -(right & (1 - below))
        x, y = x ^ backwards, y ^ backwards
        x, y = np.where(below, x, y), np.where(below, y, x)
    return index
