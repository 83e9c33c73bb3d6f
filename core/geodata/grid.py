"""Where a raster's pixels lie, and windows on it. Needs no open file."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

# A wider map is worked through in upright bands, so that the rows kept for margins have a bounded length.
BAND_WIDTH = 16_384


class Window(NamedTuple):
    column: int
    row: int
    width: int
    height: int

    @classmethod
    def holding(cls, columns: np.ndarray, rows: np.ndarray) -> Window:
        left, top = int(columns.min()), int(rows.min())
        return cls(left, top, int(columns.max()) - left + 1, int(rows.max()) - top + 1)

    @classmethod
    def around(cls, windows: Sequence[Window]) -> Window:
        corners, sizes = np.split(np.array(windows), 2, axis=1)
        return cls.holding(*np.concatenate([corners, corners + sizes - 1]).T)

    @property
    def rows(self) -> np.ndarray:
        return np.arange(
            self.row, self.row + self.height, dtype=np.int64
        )  # NumPy 1 on Windows would give 32 bits

    @property
    def columns(self) -> np.ndarray:
        return np.arange(self.column, self.column + self.width, dtype=np.int64)

    @property
    def pixels(self) -> int:
        return self.width * self.height

    def within(self, outer: Window) -> tuple[slice, slice]:
        """The slices that take this window out of an array of the outer one."""
        top, left = self.row - outer.row, self.column - outer.column
        return slice(top, top + self.height), slice(left, left + self.width)

    def overlap(self, other: Window) -> Window:
        left, top = max(self.column, other.column), max(self.row, other.row)
        right = min(self.column + self.width, other.column + other.width)
        bottom = min(self.row + self.height, other.row + other.height)
        return Window(left, top, max(right - left, 0), max(bottom - top, 0))

    def thinned(self, step: int) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
        """For a picture of the grid that shows one row and column in `step`: the slices that take the
        pixels shown out of this window, and their place in the picture.
        """
        spans = (self.row, self.height), (self.column, self.width)
        down, across = (slice(math.ceil(at / step), math.ceil((at + length) / step)) for at, length in spans)
        return np.s_[-self.row % step :: step, -self.column % step :: step], (down, across)


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    transform: tuple[float, ...]  # GDAL's six coefficients
    crs: str  # WKT; empty if unknown

    def to_world(self, column: np.ndarray, row: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pixel (0, 0) runs from 0 to 1 on both axes."""
        x0, x_by_column, x_by_row, y0, y_by_column, y_by_row = self.transform
        return x0 + column * x_by_column + row * x_by_row, y0 + column * y_by_column + row * y_by_row

    def to_pixel(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        x0, x_by_column, x_by_row, y0, y_by_column, y_by_row = self.transform
        east, north = x - x0, y - y0
        if not self.rotated:
            return east / x_by_column, north / y_by_row
        area = x_by_column * y_by_row - x_by_row * y_by_column
        return (east * y_by_row - north * x_by_row) / area, (north * x_by_column - east * y_by_column) / area

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.width, self.height)

    @property
    def rotated(self) -> bool:
        return bool(self.transform[2] or self.transform[4])

    @property
    def aspect(self) -> float:
        """A cell's width over its height, in the CRS's own unit."""
        _, x_by_column, x_by_row, _, y_by_column, y_by_row = self.transform
        return float(np.hypot(x_by_column, y_by_column) / np.hypot(x_by_row, y_by_row))

    @property
    def cell_area(self) -> float:
        """In the square of the CRS's own unit."""
        return abs(self.transform[1] * self.transform[5] - self.transform[2] * self.transform[4])

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        x, y = self.to_world(np.array([0, 0, 1, 1]) * self.width, np.array([0, 1, 0, 1]) * self.height)
        return float(x.min()), float(y.min()), float(x.max()), float(y.max())
