"""The windows in which every job reads a raster, and reading them with a margin."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np

from .grid import BAND_WIDTH, Grid, Window
from .source import OpenFiles

if TYPE_CHECKING:
    from .raster import Raster

# A window of this size stays in the processor's cache.
USUAL_PIXELS = 1 << 19
# For jobs that do so little to a pixel that their threads would mostly queue for the interpreter lock.
LARGE_PIXELS = 1 << 20
_MOST_PIXELS = 1 << 21
_USUAL_HEIGHT = 512


@dataclass(frozen=True)
class Tiling:
    grid: Grid
    width: int
    height: int

    @classmethod
    def of(
        cls,
        raster: Raster,
        *others: Raster,
        pixels: int = USUAL_PIXELS,
        most_pixels: int = _MOST_PIXELS,
        multiple: tuple[int, int] = (1, 1),
    ) -> Tiling:
        """Windows of about `pixels`, made of whole blocks so that each block is decoded once.

        `others` are read along with the raster, pixel for pixel. Width and height are always multiples of
        `multiple`, such as the blocks of an output. Blocks are cut only to stay within `most_pixels`.
        """
        grid, (across, down) = raster.grid, multiple
        widths, heights = zip(*(_block(one, most_pixels) for one in (raster, *others)))
        # A strip is decoded in full, even where it is wider than the grid.
        full_width = _rounded_up(max(grid.width, *widths), across)
        width, height = min(math.lcm(across, *widths), full_width), math.lcm(down, *heights)
        if width * height > most_pixels:
            width = min(_rounded_up(max(widths), across), _rounded_down(most_pixels // down, across))
            height = min(_rounded_up(max(heights), down), _rounded_down(most_pixels // width, down))
        width = min(_rounded_down(pixels // max(height, _USUAL_HEIGHT), width), full_width)
        return cls(grid, width, _rounded_down(min(pixels // width, _USUAL_HEIGHT), height))

    @property
    def across_a_band(self) -> int:
        return max(BAND_WIDTH // self.width, 1)

    def windows(self) -> list[Window]:
        tiles = self.touching(self.grid.whole)
        return sorted(tiles, key=lambda tile: tile.column // self.width // self.across_a_band)

    def touching(self, window: Window) -> list[Window]:
        whole = self.grid.whole
        left, top, width, height = window.overlap(whole)
        return [
            Window(column, row, self.width, self.height).overlap(whole)
            for row in range(top - top % self.height, top + height, self.height)
            for column in range(left - left % self.width, left + width, self.width)
        ]


def _block(raster: Raster, most_pixels: int) -> tuple[int, int]:
    """Large windows cut through few tiles of a VRT's files, wherever those start. Strips need wide ones."""
    if raster.is_mosaic and raster.block[0] <= 1024:
        return (1024, 1024) if most_pixels >= _MOST_PIXELS else (512, 512)
    return raster.block


def _rounded_up(length: int, step: int) -> int:
    return math.ceil(length / step) * step


def _rounded_down(length: int, step: int) -> int:
    """But not to 0."""
    return max(length // step, 1) * step


class MarginReader:
    """Reads a tile with a margin, which is 0 beyond the grid.

    The threads share the last three rows of tiles. Otherwise a margin of one pixel would have each block
    decoded up to nine times. No result depends on what is kept, and a pickled copy starts empty.
    """

    def __init__(self, read: Callable[[Window, OpenFiles], np.ndarray], tiling: Tiling, margin: int) -> None:
        self._read, self._tiling, self.margin = read, tiling, margin
        self._kept: dict[Window, tuple[Lock, list[np.ndarray]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return MarginReader, (self._read, self._tiling, self.margin)

    def __call__(self, tile: Window, files: OpenFiles) -> np.ndarray:
        margin = self.margin
        if not margin:
            return self._read(tile, files)
        wide = Window(
            tile.column - margin, tile.row - margin, tile.width + 2 * margin, tile.height + 2 * margin
        )
        # Last first: that one is new, while another thread may still be reading those before it.
        parts = [(one, self._shared(one, files)) for one in reversed(self._tiling.touching(wide))]
        result = np.zeros((wide.height, wide.width), parts[0][1].dtype)
        for neighbour, values in parts:
            common = neighbour.overlap(wide)
            result[common.within(wide)] = values[common.within(neighbour)]
        return result

    def _shared(self, tile: Window, files: OpenFiles) -> np.ndarray:
        reading, found = self._kept.setdefault(tile, (Lock(), []))
        with reading:
            if not found:
                files.check()
                found.append(self._read(tile, files))
                for oldest in list(self._kept)[: -3 * (self._tiling.across_a_band + 3)]:
                    self._kept.pop(oldest, None)
        return found[0]
