"""Patches of uncertain pixels that share a side and a class, found tile by tile.

A patch is handed on as soon as it is whole. Only those that run on into a tile not yet read are kept.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from ...geodata.aligned import Aligned
from ...geodata.cell_area import CellAreas
from ...geodata.dilation import without_margin
from ...geodata.grid import Window
from ...geodata.probability import Extremes, ProbabilityScale, extremes
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.windows import MarginReader, Tiling
from ...progress import Progress
from .patch_table import WHOLE, Patches

# A pixel with this many others between it and the patch's edge is as well inside as any.
DEEP_ENOUGH = 16
# A pixel's state is 0 if it is left out, then these. Each class adds its position to the last.
_SURE, _UNCERTAIN = 1, 2
_TILE_PIXELS = 1 << 20
# Linking takes over 100 bytes for each uncertain pixel, so a tile is worked through in pieces.
_PIECE_PIXELS = 1 << 18
# On a raster of speckle, each thread adds some 80 MB of patches that wait to be ranked.
_MOST_THREADS = 2
_PLACE_BITS = 31


class _Probabilities(NamedTuple):
    values: np.ndarray
    extremes: Extremes


@dataclass(frozen=True)
class PixelStates:
    """Reads the state of each pixel, and the probabilities behind it."""

    raster: Raster  # the map or, without one, the probability
    classes: Recoding | None  # from a map's code to its class's position + 1
    probability: Aligned
    scale: ProbabilityScale
    threshold: float

    def __call__(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, _Probabilities]:
        values, valid = self.raster.read_valid(window, files)
        if self.classes:
            kind = self.classes(values)
            if valid.any():
                values, has_value = self.probability.read_valid(window, files)
                valid &= has_value
        found = _Probabilities(values, extremes(values, valid))
        # The highest of several probabilities is never 0, but exports write 0 where there is no image.
        zones = self.scale.zones(values, (0, self.threshold), (False, True))
        valid &= zones > 0
        uncertain = (valid & (zones == 1)).view(np.uint8)
        return valid.view(np.uint8) + (kind * uncertain if self.classes else uncertain), found

    def doubt(self, values: np.ndarray) -> np.ndarray:
        """One minus the probability."""
        return 1 - (values.astype(float) * self.scale.factor + self.scale.offset) / self.scale.top


class Found(NamedTuple):
    patches: Patches
    counted: int  # pixels with a probability, uncertain or not
    extremes: Extremes


@dataclass(frozen=True)
class _ReadAhead:
    """A tile is first read as the margin of the row above. Its probabilities wait here for its own turn."""

    states: PixelStates
    most_tiles: int
    waiting: dict[Window, _Probabilities] = field(default_factory=dict)

    def __call__(self, tile: Window, files: OpenFiles) -> np.ndarray:
        state, self.waiting[tile] = self.states(tile, files)
        for oldest in list(self.waiting)[: -self.most_tiles]:
            self.waiting.pop(oldest, None)
        return state

    def probabilities(self, tile: Window, files: OpenFiles) -> _Probabilities:
        return self.waiting.pop(tile, None) or self.states(tile, files)[1]


def tiles_for(states: PixelStates) -> Tiling:
    """With classes each pixel can be a patch, and without them every other one."""
    raster, pixels = states.raster, _TILE_PIXELS // (2 if states.classes else 1)
    return Tiling.of(raster, pixels=pixels, multiple=(1, DEEP_ENOUGH))


def find_patches(
    states: PixelStates, cells: CellAreas, tiling: Tiling, progress: Progress
) -> Iterator[Found]:
    """Gives each patch once, in no useful order."""
    ahead = _ReadAhead(states, tiling.across_a_band + 3 * _MOST_THREADS)
    job = _FindInTile(states, ahead, MarginReader(ahead, tiling, DEEP_ENOUGH), cells)
    progress = replace(progress, threads=min(progress.threads, _MOST_THREADS))
    waiting: list[_Unfinished] = []
    for counted, limits, whole, parts in scan(job, tiling.windows(), progress):
        if parts:
            finished, unfinished = _joined([*waiting, *parts])
            whole.append(finished)
            waiting = [unfinished]
        yield Found(Patches.stacked([Patches.none(), *whole]), counted, limits)


class _Unfinished(NamedTuple):
    """Parts of patches, and the seams through which they run on.

    A seam lies between two pixels. Its number is twice the place of the pixel below it, or one more than
    twice the place of the pixel to its right.
    """

    patches: Patches
    seams: np.ndarray
    owners: np.ndarray  # each seam's row in `patches`


def _split(patches: Patches, seams: np.ndarray, owners: np.ndarray) -> tuple[Patches, _Unfinished]:
    """The patches that own no seam, and the rest."""
    runs_on = np.zeros(patches.size, bool)
    runs_on[owners] = True
    return patches.select(~runs_on), _Unfinished(
        patches.select(runs_on), seams, np.cumsum(runs_on)[owners] - 1
    )


def _joined(parts: Sequence[_Unfinished]) -> tuple[Patches, _Unfinished]:
    """Joins the parts that meet at a seam."""
    firsts = np.cumsum([0, *(part.patches.size for part in parts)])
    seams = np.concatenate([part.seams for part in parts])
    owners = np.concatenate([part.owners + first for part, first in zip(parts, firsts)])
    order = np.argsort(seams, kind="stable")
    seams, owners = seams[order], owners[order]
    met = np.flatnonzero(seams[1:] == seams[:-1])
    patches, labels = Patches.stacked([part.patches for part in parts]).linked(owners[met], owners[met + 1])
    unmet = np.ones(len(seams), bool)
    unmet[met] = unmet[met + 1] = False
    return _split(patches, seams[unmet], labels[owners[unmet]])


@dataclass(frozen=True)
class _FindInTile:
    states: PixelStates
    ahead: _ReadAhead
    read: MarginReader
    cells: CellAreas

    def __call__(
        self, tile: Window, files: OpenFiles
    ) -> tuple[int, Extremes, list[Patches], list[_Unfinished]]:
        """The pixels with a probability, their extremes, the whole patches, and the parts of the others."""
        wide, found = self.read(tile, files), []
        values, limits = self.ahead.probabilities(tile, files)
        if wide.max() > _SURE:
            step = math.ceil(_PIECE_PIXELS / tile.height)
            for left in range(0, tile.width, step):
                piece = tile._replace(column=tile.column + left, width=min(step, tile.width - left))
                around = wide[:, left : left + piece.width + 2 * DEEP_ENOUGH]
                if without_margin(around, DEEP_ENOUGH).max() > _SURE:
                    found.append(self._in_piece(piece, around, values[piece.within(tile)]))
        counted = int(np.count_nonzero(without_margin(wide, DEEP_ENOUGH)))
        return counted, limits, [whole for whole, _ in found], [parts for _, parts in found]

    def _in_piece(self, piece: Window, wide: np.ndarray, values: np.ndarray) -> tuple[Patches, _Unfinished]:
        """Pixels are merged into runs along the rows, which are far fewer to link, and runs into patches."""
        state, width = without_margin(wide, DEEP_ENOUGH).ravel(), piece.width
        uncertain = state > _SURE
        positions = np.flatnonzero(uncertain)
        begins = np.append(True, state[1:] != state[:-1])
        begins[::width] = True
        starts = np.flatnonzero(begins.take(positions))
        runs = self._runs(piece, wide, state, values, positions, starts)
        heads = positions.take(starts)

        def run_at(position: np.ndarray) -> np.ndarray:
            return np.searchsorted(heads, position, "right") - 1

        def in_grid(position: np.ndarray) -> np.ndarray:
            row, column = np.divmod(position, width, dtype=np.int64)
            return np.asarray((piece.row + row) * grid_width + piece.column + column)

        # Two runs that touch do so at the first pixel of one of them.
        touching = (state[:-width] == state[width:]) & uncertain[width:] & (begins[:-width] | begins[width:])
        above = np.flatnonzero(touching)
        patches, labels = runs.linked(run_at(above), run_at(above + width))

        grid_width = self.states.raster.grid.width
        framed = without_margin(wide, DEEP_ENOUGH - 1)
        top, left = np.arange(width), np.arange(piece.height) * width
        seams, owners = [], []
        for edge, beyond, offset in (
            (top, framed[0, 1:-1], 0),
            (top + left[-1], framed[-1, 1:-1], 2 * grid_width),
            (left, framed[1:-1, 0], 1),
            (left + top[-1], framed[1:-1, -1], 3),
        ):
            crossing = edge[(beyond > _SURE) & (beyond == state.take(edge))]
            seams.append(2 * in_grid(crossing) + offset)
            owners.append(labels[run_at(crossing)])
        patches = patches._replace(place=in_grid(patches.place))
        return _split(patches, np.concatenate(seams), np.concatenate(owners))

    def _runs(
        self,
        piece: Window,
        wide: np.ndarray,
        state: np.ndarray,
        values: np.ndarray,
        positions: np.ndarray,
        starts: np.ndarray,
    ) -> Patches:
        """The uncertain pixels from each start to the next as a patch, placed within the piece."""
        pixels, doubt = np.diff(starts, append=len(positions)), self.states.doubt(values.take(positions))
        area, per_cell = WHOLE * pixels, _rounded(WHOLE * doubt)
        weighted = per_cell
        if not self.cells.equal:
            areas = np.broadcast_to(self.cells.of(piece), values.shape).take(positions)
            areas = np.maximum(_rounded(areas * (WHOLE / self.cells.largest)), 1)
            area, weighted = np.add.reduceat(areas, starts), _rounded(areas * doubt)
        # Depth comes first, since no pixel's doubt reaches twice WHOLE. The earlier place settles a tie.
        merit = depth(wide, DEEP_ENOUGH).take(positions).astype(np.int64) * (2 * WHOLE) + per_cell
        best = np.minimum.reduceat(positions - (merit << _PLACE_BITS), starts)
        class_index = state.take(positions.take(starts)).astype(np.int64) - _UNCERTAIN
        merit, place = np.divmod(best, 1 << _PLACE_BITS)
        return Patches(class_index, pixels, area, np.add.reduceat(weighted, starts), -merit, place)


def _rounded(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.rint(values), np.int64)


def depth(state: np.ndarray, most: int) -> np.ndarray:
    """How many erosions of its patch, up to `most`, each pixel survives, for all but a margin of `most`.

    Eroding by a square and by a cross in turn comes close to a circle.
    """
    width, flat = state.shape[1], state.ravel()  # with the rows end to end, only the margin goes wrong
    level = (flat[:-2] == flat[1:-1]) & (flat[2:] == flat[1:-1])
    middle = flat[width + 1 : -width - 1]
    left = level[width:-width] & level[: -2 * width] & level[2 * width :] & (middle > _SURE)
    left &= (flat[1 : -2 * width - 1] == middle) & (flat[2 * width + 1 : -1] == middle)
    depths = np.zeros(flat.shape, np.uint8)
    for erosion in range(1, most + 1):
        depths[erosion * (width + 1) :][: len(left)] += left.view(np.uint8)
        if erosion == most or not left.any():
            break
        level = left[:-2] & left[1:-1] & left[2:]
        beside = left[1:-1] if erosion % 2 else level
        left = level[width:-width] & beside[: -2 * width] & beside[2 * width :]
    return without_margin(depths.reshape(state.shape), most)
