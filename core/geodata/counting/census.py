"""The exact count and area of each class of a map."""

from __future__ import annotations

import collections
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...progress import Progress
from ..cell_area import CellAreas, cell_areas
from ..grid import Window
from ..raster import LANE_WIDTH, Raster
from ..scan import scan
from ..source import OpenFiles
from .tally import AreaCounter
from .values import Counts, merged

_ENTRIES_BEFORE_MERGING = 20_000
_PIECE_HEIGHT = 512
_SIDES = ("top", "left", "bottom", "right")
_BORDER_SHARE_OF_A_BACKGROUND = 0.75


class Piece(NamedTuple):
    """A part of a window, with its classes."""

    window: Window
    part_of: Window
    codes: np.ndarray
    pixels: np.ndarray


@dataclass(frozen=True)
class Census:
    raster: Raster
    cells: CellAreas
    codes: np.ndarray  # ascending
    pixels: np.ndarray
    area: np.ndarray  # square metres; with no CRS, pixels
    excluded: dict[str, int]
    zeros_fill_border: bool
    pieces: tuple[Piece, ...]  # lane by lane from the left, top to bottom in each; only if asked for

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(map(str, self.codes.tolist()))


def take_census(
    raster: Raster, progress: Progress, keep_pieces: bool = False, may_be_empty: bool = False
) -> Census:
    cells = cell_areas(raster.grid)
    totals = [Counts(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))]
    pieces: list[Piece] = []
    others: collections.Counter[str] = collections.Counter()
    entries = 0
    windows = raster.windows(light=True)
    for index, found in enumerate(scan(_CountWindow(raster, cells, keep_pieces), windows, progress)):
        others.update(found.others)
        for window, counts in found.parts:
            totals.append(counts)
            entries += len(counts.values) + 1
            if keep_pieces:
                pieces.append(Piece(window, windows[index], counts.values, counts.pixels.astype(np.int32)))
        if entries > _ENTRIES_BEFORE_MERGING:
            totals, entries = [merged(totals)], 0
            raster.refuse_unless_classes(totals[0].values)
    total = merged(totals)
    raster.refuse_unless_classes(total.values)
    if not len(total.values) and not may_be_empty:
        raise InputError(
            "no_pixels",
            "The map '{name}' has no pixel left to count: all are nodata, ignored or outside the mask. "
            "Check its nodata value, IGNORE and MASK.",
            name=raster.source.name,
        )
    # The last digits of a sum depend on the file's blocks, and must not reach an allocation.
    area = total.pixels * cells.largest if cells.equal else np.array([float(f"{a:.12g}") for a in total.area])
    sides = [(others.pop(f"zeros {side}", 0), others.pop(side, 0)) for side in _SIDES]
    zeros, border = map(sum, zip(*sides))
    zeros_fill = zeros >= _BORDER_SHARE_OF_A_BACKGROUND * border > 0 or sum(0 < a == b for a, b in sides) >= 2
    excluded = {reason: count for reason, count in sorted(others.items()) if count}
    pieces.sort(key=lambda piece: piece.window)
    return Census(raster, cells, total.values, total.pixels, area, excluded, zeros_fill, tuple(pieces))


class _WindowCounts(NamedTuple):
    parts: list[tuple[Window, Counts]]
    others: collections.Counter[str]


@dataclass(frozen=True)
class _CountWindow:
    raster: Raster
    cells: CellAreas
    by_lane: bool
    counter: AreaCounter = field(default_factory=AreaCounter)

    def __call__(self, window: Window, files: OpenFiles) -> _WindowCounts:
        others: collections.Counter[str] = collections.Counter()
        pixels = self.raster.read_chosen(window, files)
        others.update(pixels.excluded)
        if pixels.values is None:
            return _WindowCounts([], others)
        for side, edge in self._border(window, pixels.values):
            others.update({side: edge.size, f"zeros {side}": edge.size - int(np.count_nonzero(edge))})

        parts = []
        for part in _pieces(window) if self.by_lane else [window]:
            here = part.within(window)
            chosen = None if pixels.chosen is None else pixels.chosen[here]
            values = np.ascontiguousarray(pixels.values[here])
            counts = self.counter.count_on(self.cells, part, values, chosen, may_reorder=True)
            # Deciding by value here costs nothing, where masking the pixels would cost a pass for each rule.
            nodata = self.raster.is_nodata(counts.values)
            ignored = self.raster.is_ignored(counts.values) & ~nodata
            others["nodata"] += int(counts.pixels[nodata].sum())
            others["ignored"] += int(counts.pixels[ignored].sum())
            counts = counts.select(~(nodata | ignored))
            parts.append((part, counts._replace(values=self.raster.codes(counts.values))))
        return _WindowCounts(parts, others)

    def _border(self, window: Window, values: np.ndarray) -> list[tuple[str, np.ndarray]]:
        grid = self.raster.grid
        sides = (
            (window.row == 0, values[0]),
            (window.column == 0, values[:, 0]),
            (window.row + window.height == grid.height, values[-1]),
            (window.column + window.width == grid.width, values[:, -1]),
        )
        return [(name, edge) for name, (on_border, edge) in zip(_SIDES, sides) if on_border]


def _pieces(window: Window) -> list[Window]:
    """Each lies in one lane, and is small enough to stay in the processor's cache."""
    right, bottom = window.column + window.width, window.row + window.height
    height = _PIECE_HEIGHT * max(LANE_WIDTH // window.width, 1)
    return [
        Window(column, row, min(LANE_WIDTH, right - column), min(height, bottom - row))
        for row in range(window.row, bottom, height)
        for column in range(window.column, right, LANE_WIDTH)
    ]
