"""The layers and counts that come from ranking a probability stack, tile by tile."""

from __future__ import annotations

import collections
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.cell_area import CellAreas
from ...geodata.counting.areas import count_areas
from ...geodata.counting.values import Counts, paired
from ...geodata.grid import Window
from ...geodata.probability import ProbabilityScale
from ...geodata.raster_writer import BLOCK, code_type
from ...geodata.source import OpenFiles
from ...geodata.thresholds import ZONES
from ...geodata.windows import Tiling
from ..stack.stack import ProbabilityStack, Slice
from .ranking import Ranking, entropy, histogram_bins
from .result import HISTOGRAM_BINS

MAXIMUM, CLASS, SECOND, MARGIN, ENTROPY, ZONE = "maximum", "class", "second", "margin", "entropy", "zones"
# Several finished tiles wait for the writer.
_TILE_BYTES = 8 << 20
_PICTURE_SIDE = 400


class Storage(NamedTuple):
    dtype: np.dtype
    nodata: int
    factor: float = 1


def storage(layer: str, stack: ProbabilityStack) -> Storage:
    if layer == ZONE:
        return Storage(np.dtype(np.uint8), 0)
    if layer in (CLASS, SECOND):
        codes = [int(key) for key in stack.classes]
        spare = max(max(codes) + 1, 255) if 0 in codes else 0
        dtype = code_type(min(*codes, spare), max(*codes, spare))
        if dtype is None:
            raise InputError(
                "codes_too_large",
                "The codes in CLASSES are too large for a raster. Give at most nine digits.",
            )
        return Storage(dtype, spare)
    whole = stack.reader.dtype.kind != "f" and isinstance(stack.certain, int) and 1 < stack.certain < 65535
    if layer == ENTROPY or not whole:
        return Storage(np.dtype(np.float32), -1)
    # Whole numbers stay exact, and take half the time and room.
    dtype = np.min_scalar_type(int(stack.certain) + 1)
    return Storage(dtype, int(np.iinfo(dtype).max), 1 / stack.certain)


@dataclass
class RankedTile:
    window: Window
    layers: dict[str, np.ndarray]
    others: collections.Counter[str] = field(default_factory=collections.Counter)
    counts: dict[str, list[Counts]] = field(default_factory=dict)
    confidence: float = 0  # the sum of stored maximum times weight
    pictures: list[tuple[Window, np.ndarray]] = field(default_factory=list)  # each of zones, then classes


@dataclass(frozen=True)
class RankTile:
    stack: ProbabilityStack
    cells: CellAreas
    limits: tuple[float, float]
    layers: Mapping[str, Storage]
    detailed: bool

    def tiles(self) -> list[Window]:
        """Whole blocks of the outputs and, as far as memory allows, of the input."""
        most_pixels = _TILE_BYTES // max(sum(kind.dtype.itemsize for kind in self.layers.values()), 4)
        cells = self.stack.reader.cells
        pixels = min(cells.width * cells.height, most_pixels)
        return Tiling.of(self.stack.raster, pixels=pixels, most_pixels=most_pixels, multiple=BLOCK).windows()

    @cached_property
    def picture_step(self) -> int:
        grid = self.stack.raster.grid
        return math.ceil(max(grid.width, grid.height) / _PICTURE_SIDE)

    def __call__(self, window: Window, files: OpenFiles) -> RankedTile:
        shape = window.height, window.width
        tile = RankedTile(
            window, {name: np.full(shape, kind.nodata, kind.dtype) for name, kind in self.layers.items()}
        )
        scale = ProbabilityScale(1, 1 / self.stack.certain)
        for part in self.stack.read(window, files, tile.others):
            if part.valid is not None and not part.valid.any():
                continue
            ranking = Ranking(part.values)
            zones = scale.zones(ranking.first, self.limits, (True, False))
            for name, layer in tile.layers.items():
                np.copyto(
                    layer[part.window.within(window)],
                    self._layer(name, part, ranking, zones),
                    "unsafe",
                    True if part.valid is None else part.valid,
                )
            self._count(tile, part, ranking, zones)
        return tile

    def _layer(self, name: str, part: Slice, ranking: Ranking, zones: np.ndarray) -> np.ndarray:
        if name == ZONE:
            return zones + 1
        if name == ENTROPY:
            return entropy(part.values, self.stack.certain)
        if name in (CLASS, SECOND):
            return self._coded(
                ranking.winner if name == CLASS else ranking.runner_up, self.layers[name].dtype
            )
        values = ranking.first if name == MAXIMUM else ranking.margin
        return values if self.layers[name].factor != 1 else values / self.stack.certain

    def _coded(self, positions: np.ndarray, dtype: np.dtype) -> np.ndarray:
        codes = np.array([int(key) for key in self.stack.classes], dtype)
        if (np.diff(codes.astype(np.int64)) == 1).all():
            return positions.astype(dtype, copy=False) + codes[0]
        return codes.take(positions)

    def _count(self, tile: RankedTile, part: Slice, ranking: Ranking, zones: np.ndarray) -> None:
        valid, classes = part.valid, len(part.values)

        def count(name: str, keys: np.ndarray, chosen: np.ndarray | None = valid) -> None:
            tile.counts.setdefault(name, []).append(count_areas(self.cells, part.window, keys, chosen))

        tile.others["ties"] += int(np.count_nonzero(ranking.tied if valid is None else ranking.tied & valid))
        count("zones", zones)
        if not self.detailed:
            return
        count("classes", paired(ranking.winner, zones, classes, len(ZONES)))
        count("histogram", histogram_bins(ranking.first, self.stack.certain, HISTOGRAM_BINS))
        doubtful = zones < len(ZONES) - 1
        pair = np.minimum(ranking.winner, ranking.runner_up), np.maximum(ranking.winner, ranking.runner_up)
        count("pairs", paired(*pair, classes, classes), doubtful if valid is None else doubtful & valid)
        weights = None if self.cells.equal else self.cells.of(part.window)
        tile.confidence += float(
            (ranking.first if weights is None else ranking.first * weights).sum(dtype=float)
        )

        thinned, _ = part.window.thinned(self.picture_step)
        picture = np.stack([zones[thinned], ranking.winner[thinned]]).astype(np.int16)
        if valid is not None:
            picture[:, ~valid[thinned]] = [[len(ZONES)], [classes]]
        tile.pictures.append((part.window, picture))
