"""Windows that suit both a map's blocks and an output's, and reading them with a margin."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from .grid import Grid, Window
from .raster import Raster
from .raster_writer import BLOCK
from .source import OpenFiles

_LARGEST_TILE_PIXELS = 1 << 21
# A wider map is worked through in upright bands, so that the rows kept for margins have a bounded length.
BAND_WIDTH = 16_384


@dataclass(frozen=True)
class Tiling:
    grid: Grid
    width: int
    height: int

    @classmethod
    def of(cls, raster: Raster) -> Tiling:
        width, height = (-(-side // BLOCK) * BLOCK for side in raster.window_size)
        width = min(width, _LARGEST_TILE_PIXELS // BLOCK)
        return cls(raster.grid, width, min(height, _LARGEST_TILE_PIXELS // width // BLOCK * BLOCK))

    def widened(self, pixels: int) -> Tiling:
        """Neighbours joined, up to this size."""
        joined = min(pixels // (self.width * self.height), BAND_WIDTH // self.width)
        return replace(self, width=self.width * max(joined, 1))

    def narrowed(self, pixels: int) -> Tiling:
        """Cut down to this size, unless the tiles span the grid, as the strips of a file do."""
        if self.width >= min(self.grid.width, _LARGEST_TILE_PIXELS // BLOCK):
            return self
        return replace(self, width=min(self.width, max(pixels // self.height // BLOCK, 1) * BLOCK))

    @property
    def across_a_band(self) -> int:
        return max(BAND_WIDTH // self.width, 1)

    def windows(self) -> list[Window]:
        tiles = self.touching(Window(0, 0, self.grid.width, self.grid.height))
        return sorted(tiles, key=lambda tile: tile.column // self.width // self.across_a_band)

    def touching(self, window: Window) -> list[Window]:
        whole = Window(0, 0, self.grid.width, self.grid.height)
        left, top, width, height = overlap(window, whole)
        return [
            overlap(Window(column, row, self.width, self.height), whole)
            for row in range(top - top % self.height, top + height, self.height)
            for column in range(left - left % self.width, left + width, self.width)
        ]


def overlap(first: Window, second: Window) -> Window:
    left, top = max(first.column, second.column), max(first.row, second.row)
    right = min(first.column + first.width, second.column + second.width)
    bottom = min(first.row + first.height, second.row + second.height)
    return Window(left, top, max(right - left, 0), max(bottom - top, 0))


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    values: np.ndarray | None = None


class MarginReader:
    """Reads a tile with a margin, which is 0 beyond the grid.

    The threads share the last three rows of tiles. Otherwise a margin of one pixel would have each block
    decoded up to nine times. No result depends on what is kept, and a pickled copy starts empty.
    """

    def __init__(self, read: Callable[[Window, OpenFiles], np.ndarray], tiling: Tiling, margin: int) -> None:
        self._read, self._tiling, self.margin = read, tiling, margin
        self._slots: OrderedDict[Window, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return MarginReader, (self._read, self._tiling, self.margin)

    def __call__(self, tile: Window, files: OpenFiles) -> np.ndarray:
        margin = self.margin
        if not margin:
            return self._read(tile, files)
        wide = Window(
            tile.column - margin, tile.row - margin, tile.width + 2 * margin, tile.height + 2 * margin
        )
        # Tiles that another thread is reading come last, so that this one has work in the meantime.
        neighbours = sorted(self._tiling.touching(wide), key=self._slots.__contains__)
        parts = [(neighbour, self._shared(neighbour, files)) for neighbour in neighbours]
        result = np.zeros((wide.height, wide.width), parts[0][1].dtype)
        for neighbour, values in parts:
            common = overlap(neighbour, wide)
            result[common.within(wide)] = values[common.within(neighbour)]
        return result

    def _shared(self, tile: Window, files: OpenFiles) -> np.ndarray:
        with self._lock:
            slot = self._slots.setdefault(tile, _Slot())
            self._slots.move_to_end(tile)
            if len(self._slots) > 3 * (self._tiling.across_a_band + 3):
                self._slots.popitem(last=False)
        with slot.lock:
            if slot.values is None:
                files.check()
                slot.values = self._read(tile, files)
            return slot.values
