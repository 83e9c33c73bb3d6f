"""Patches of uncertain pixels that share a side and a class, found tile by tile.

A patch is handed on as soon as it is whole. Only those that run on into a tile not yet read are kept.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...geodata.aligned import Aligned
from ...geodata.cell_area import CellAreas
from ...geodata.grid import Window
from ...geodata.probability import ProbabilityScale
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.tiles import BAND_WIDTH, MarginReader, Tiling
from ...progress import Progress
from .depth import depth
from .patch_table import WHOLE, Patches, linked

# A pixel with this many others between it and the patch's edge is as well inside as any.
DEEP_ENOUGH = 16
# A pixel's state is 0 if it is left out, then these. Each class adds its position to the last.
_SURE, _UNCERTAIN = 1, 2
_TILE_PIXELS = 1 << 20
# Labelling takes some 80 bytes for each uncertain pixel, so a tile with more is worked through in pieces.
_UNCERTAIN_AT_ONCE = 1 << 18
# On a raster of speckle, each thread adds some 80 MB of patches that wait to be ranked.
_MOST_THREADS = 2
_POSITION_BITS = 24


@dataclass(frozen=True)
class UncertainPixels:
    """Reads the state of each pixel."""

    raster: Raster  # the map or, without one, the probability
    classes: Recoding | None  # from a map's code to its class's position + 1
    probability: Aligned
    scale: ProbabilityScale
    threshold: float

    def __call__(self, window: Window, files: OpenFiles) -> np.ndarray:
        own, chosen, _ = self.raster.read_chosen(window, files)
        if own is None:
            return np.zeros(
                (window.height, window.width), self.classes.new.dtype if self.classes else np.uint8
            )
        if self.classes:
            values, valid = self.probability.read_valid(window, files)
            kind = self.classes(own)
            valid &= kind > 0
        else:
            values, valid = own, ~self.raster.is_nodata(own)
        # The highest of several probabilities is never 0, but exports write 0 where there is no image.
        zones = self.scale.zones(values, (0, self.threshold), (False, True))
        valid &= zones > 0
        if chosen is not None:
            valid &= chosen
        uncertain = (valid & (zones == 1)).view(np.uint8)
        return np.asarray(valid.view(np.uint8) + (kind * uncertain if self.classes else uncertain))

    def doubt(self, values: np.ndarray) -> np.ndarray:
        """One minus the probability."""
        return 1 - (values.astype(float) * self.scale.factor + self.scale.offset) / self.scale.top


class Found(NamedTuple):
    patches: Patches
    counted: int  # pixels with a probability, uncertain or not


def tiles_for(uncertainty: UncertainPixels) -> Tiling:
    """With classes each pixel can be a patch, and without them every other one."""
    raster, pixels = uncertainty.raster, _TILE_PIXELS // (2 if uncertainty.classes else 1)
    tiling = Tiling.of(raster)
    if raster.is_mosaic:
        return tiling.narrowed(pixels)
    # Nothing is written, so a tile need not hold whole blocks of an output, and can span a file's strips.
    width, block_height = min(raster.window_size[0], BAND_WIDTH), raster.block[1]
    height = min(tiling.height, max(pixels // width // block_height, 1) * block_height)
    return Tiling(raster.grid, width, height).widened(pixels)


def find_patches(
    uncertainty: UncertainPixels, cells: CellAreas, tiling: Tiling, progress: Progress
) -> Iterator[Found]:
    """Gives each patch once, in no useful order."""
    job = _FindInTile(uncertainty, MarginReader(uncertainty, tiling, DEEP_ENOUGH), cells)
    unfinished = _NOTHING_OPEN
    progress = replace(progress, threads=min(progress.threads, _MOST_THREADS))
    for found, parts in scan(job, tiling.windows(), progress):
        finished, unfinished = unfinished.with_(parts)
        yield found._replace(patches=Patches.stacked([found.patches, finished]))


class _Open(NamedTuple):
    """Parts of patches, and the seams through which they run on. The tiles on both sides name a seam
    alike.
    """

    patches: Patches
    seams: np.ndarray
    owners: np.ndarray  # each seam's row in `patches`

    def split(self) -> tuple[Patches, _Open]:
        """Those with no seam left, and the rest."""
        is_open = np.zeros(self.patches.size, bool)
        is_open[self.owners] = True
        rest = _Open(self.patches.select(is_open), self.seams, (np.cumsum(is_open) - 1)[self.owners])
        return self.patches.select(~is_open), rest

    def with_(self, other: _Open) -> tuple[Patches, _Open]:
        if not other.patches.size:
            return other.patches, self
        patches = Patches.stacked([self.patches, other.patches])
        seams = np.concatenate([self.seams, other.seams])
        order = np.argsort(seams, kind="stable")
        seams, owners = seams[order], np.concatenate([self.owners, other.owners + self.patches.size])[order]
        met = np.flatnonzero(seams[1:] == seams[:-1])
        labels = linked(patches.size, owners[met], owners[met + 1])
        unmet = np.ones(len(seams), bool)
        unmet[met] = unmet[met + 1] = False
        return _Open(patches.joined(labels), seams[unmet], labels[owners[unmet]]).split()


_NOTHING_OPEN = _Open(Patches.none(), np.zeros(0, np.int64), np.zeros(0, np.int64))


@dataclass(frozen=True)
class _FindInTile:
    uncertainty: UncertainPixels
    read: MarginReader
    cells: CellAreas

    def __call__(self, tile: Window, files: OpenFiles) -> tuple[Found, _Open]:
        wide = self.read(tile, files)
        counted = int(np.count_nonzero(_inset(wide, DEEP_ENOUGH)))
        finished, unfinished = [Patches.none()], _NOTHING_OPEN
        if uncertain := int(np.count_nonzero(wide > _SURE)):
            values = self.uncertainty.probability.read(tile, files)[0]
            step = -(-tile.width // -(-uncertain // _UNCERTAIN_AT_ONCE))
            for left in range(0, tile.width, step):
                piece = tile._replace(column=tile.column + left, width=min(step, tile.width - left))
                around = wide[:, left : left + piece.width + 2 * DEEP_ENOUGH]
                whole, parts = self._in_piece(piece, around, values[piece.within(tile)])
                joined, unfinished = unfinished.with_(parts)
                finished += [whole, joined]
        return Found(Patches.stacked(finished), counted), unfinished

    def _in_piece(self, tile: Window, wide: np.ndarray, values: np.ndarray) -> tuple[Patches, _Open]:
        state = np.ascontiguousarray(_inset(wide, DEEP_ENOUGH))
        pixels = np.flatnonzero(state > _SURE)
        if not len(pixels):
            return Patches.none(), _NOTHING_OPEN
        runs = _Runs.of(state, pixels)
        width = self.uncertainty.raster.grid.width
        origin = tile.row * width + tile.column

        def place(positions: np.ndarray) -> np.ndarray:
            return np.asarray(origin + positions + positions // tile.width * (width - tile.width))

        doubt = self.uncertainty.doubt(values.take(pixels))
        whole_doubt, counts = _whole(WHOLE * doubt), runs.pixels()
        area = None if self.cells.equal else self._areas(tile, pixels)
        # One number ranks by depth, then by doubt, then by coming first.
        rank = np.multiply(depth(wide, _SURE, DEEP_ENOUGH).take(pixels), 2 * WHOLE, dtype=np.int64)
        rank += whole_doubt
        rank <<= _POSITION_BITS
        rank -= pixels
        best = runs.largest(rank)
        position = -best & (1 << _POSITION_BITS) - 1
        patches = Patches(
            kind=state.take(position).astype(np.int64) - _UNCERTAIN,
            pixels=counts,
            area=counts * WHOLE if area is None else runs.sums(area),
            doubt=runs.sums(whole_doubt if area is None else _whole(area * doubt)),
            merit=best + position >> _POSITION_BITS,
            place=place(position),
        )

        # A seam is named after the pixel below it (even numbers) or to its right (odd).
        near = _inset(wide, DEEP_ENOUGH - 1)
        across, down = np.arange(tile.width), np.arange(tile.height) * tile.width
        seams, owners = [], []
        for edge, beyond, offset in (
            (across, near[0, 1:-1], 0),
            (across + down[-1], near[-1, 1:-1], 2 * width),
            (down, near[1:-1, 0], 1),
            (down + across[-1], near[1:-1, -1], 3),
        ):
            crossing = edge[(beyond > _SURE) & (beyond == state.take(edge))]
            seams.append(2 * place(crossing) + offset)
            owners.append(runs.patch[runs.at[crossing]])
        return _Open(patches, np.concatenate(seams), np.concatenate(owners)).split()

    def _areas(self, tile: Window, pixels: np.ndarray) -> np.ndarray:
        areas = self.cells.of(tile)
        areas = areas.take(pixels // tile.width if areas.shape[1] == 1 else pixels)
        return np.maximum(_whole(areas * (WHOLE / self.cells.largest)), 1)


def _whole(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.rint(values), np.int64)


def _inset(array: np.ndarray, by: int) -> np.ndarray:
    return array[by : array.shape[0] - by, by : array.shape[1] - by]


class _Runs(NamedTuple):
    """The uncertain pixels in stretches along rows, which are far fewer to link and to add up."""

    starts: np.ndarray  # among the uncertain pixels, and then their number
    at: np.ndarray  # each uncertain pixel's run, by position in the piece
    patch: np.ndarray

    @classmethod
    def of(cls, state: np.ndarray, pixels: np.ndarray) -> _Runs:
        flat, width = state.ravel(), state.shape[1]
        begins = np.empty(flat.shape, bool)
        np.not_equal(flat[1:], flat[:-1], out=begins[1:])
        begins[::width] = True
        starts = np.append(np.flatnonzero(begins.take(pixels)), len(pixels))
        at = np.empty(flat.shape, np.int32)
        at[pixels] = np.arange(len(starts) - 1, dtype=np.int32).repeat(np.diff(starts))
        # Two runs that touch do so at the first pixel of one of them.
        touching = begins[:-width] | begins[width:]
        touching &= flat[:-width] == flat[width:]
        touching &= flat[width:] > _SURE
        above = np.flatnonzero(touching)
        pairs = (at.take(positions).astype(np.intp) for positions in (above, above + width))
        return cls(starts, at, linked(len(starts) - 1, *pairs))

    def pixels(self) -> np.ndarray:
        return np.bincount(self.patch, np.diff(self.starts)).astype(np.int64)

    def sums(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.patch, np.add.reduceat(values, self.starts[:-1])).astype(np.int64)

    def largest(self, values: np.ndarray) -> np.ndarray:
        found = np.full(self.patch.max() + 1, np.iinfo(np.int64).min)
        np.maximum.at(found, self.patch, np.maximum.reduceat(values, self.starts[:-1]))
        return found
