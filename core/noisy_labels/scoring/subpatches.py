"""How a scene is cut into subpatches, and sums over them for many sizes at once."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

_CACHED = 2048
# Sizes from here up share one pass over the pixels, even where their edges differ.
_COARSE = 24
_MOST_ROWS_IN_A_BYTE = 255
# `reduceat` has a cost for each run, and so suits only long runs along a row, or few numbers.
_SHORT_RUN = 12
_FEW_NUMBERS = 4096


class Size(NamedTuple):
    """Square patches from the top left, each cut into `parts` a side. A block is a patch of one part."""

    patch: int | None  # None for the whole scene
    parts: int

    def pixels(self, height: int, width: int) -> float:
        """The side of a square as large as the mean subpatch of the first patch."""
        sides = (min(self.patch or side, side) for side in (height, width))
        return math.sqrt(math.prod(max(side / self.parts, 1) for side in sides))


@lru_cache(maxsize=64)
def edges(size: Size, side: int) -> np.ndarray:
    """Where each run starts along one axis of the scene, and where the last one ends."""
    patch = min(size.patch or side, side)
    whole = side - side % patch
    starts = (np.arange(0, whole, patch)[:, None] + _starts(patch, size.parts)).ravel()
    return np.concatenate([starts, whole + _starts(side - whole, size.parts), [side]])


def _starts(length: int, parts: int) -> np.ndarray:
    run, longer = divmod(length, parts)
    positions = np.arange(min(parts, length))
    return positions * run + np.minimum(positions, longer)


@dataclass(frozen=True, eq=False)
class Runs:
    """The runs that one axis of a window meets."""

    edges: np.ndarray  # from the window's start
    lengths: np.ndarray  # inside the window
    longest: int
    first: int  # the first run's number in the scene
    cut: np.ndarray | None  # which runs go on beyond the window, if any

    @classmethod
    def between(cls, bounds: np.ndarray, extent: int, first: int = 0) -> Runs:
        inside = bounds.clip(0, extent)
        lengths = np.diff(inside)
        cut = lengths < np.diff(bounds)
        return cls(inside, lengths, int(lengths.max()), first, cut if cut.any() else None)

    @property
    def even(self) -> bool:
        return bool(self.longest * len(self.lengths) == self.edges[-1])

    def holding(self, positions: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.edges, positions, "right") - 1


@lru_cache(maxsize=_CACHED)
def runs(size: Size, side: int, start: int, extent: int) -> Runs:
    every = edges(size, side)
    first, last = int(np.searchsorted(every, start, "right")) - 1, int(np.searchsorted(every, start + extent))
    return Runs.between(every[first : last + 1] - start, extent, first)


class Mesh(NamedTuple):
    rows: Runs
    columns: Runs

    @property
    def largest(self) -> int:
        return self.rows.longest * self.columns.longest

    @property
    def cells(self) -> int:
        return len(self.rows.lengths) * len(self.columns.lengths)

    def areas(self, kind: np.dtype) -> np.ndarray | int:
        if self.rows.even and self.columns.even:
            return self.largest
        return (self.rows.lengths.astype(kind)[:, None] * self.columns.lengths.astype(kind)).ravel()


def mesh_sums(planes: np.ndarray, meshes: Sequence[Mesh]) -> list[np.ndarray]:
    """Sums of planes of 0 and 1 over each mesh."""
    pixels = Mesh(*map(_single_pixels, planes.shape[1:]))
    known = {pixels: planes}
    for mesh, finer, down, across, row_kind, kind in _plan(pixels, tuple(meshes)):
        known[mesh] = across.of_columns(down.of_rows(known[finer], row_kind), kind)
    return [known[mesh] for mesh in meshes]


@lru_cache(maxsize=256)
def _plan(
    pixels: Mesh, meshes: tuple[Mesh, ...]
) -> list[tuple[Mesh, Mesh, _Joining, _Joining, np.dtype, np.dtype]]:
    """Each mesh is summed from the coarsest one that it can be made of."""
    needed = sorted(meshes, key=lambda mesh: -mesh.cells)
    coarse = [mesh for mesh in needed if mesh.largest >= _COARSE**2]
    if coarse and (common := Mesh(*(_common(axis) for axis in zip(*coarse)))).cells > coarse[0].cells:
        needed.insert(needed.index(coarse[0]), common)
    steps = []
    for place, mesh in enumerate(needed):
        for finer in reversed([pixels, *needed[:place]]):
            down, across = _joining(finer.rows, mesh.rows), _joining(finer.columns, mesh.columns)
            if down and across:
                row_kind = np.min_scalar_type(mesh.rows.longest * finer.columns.longest)
                steps.append((mesh, finer, down, across, row_kind, np.min_scalar_type(mesh.largest)))
                break
    return steps


@lru_cache(maxsize=16)
def _single_pixels(extent: int) -> Runs:
    return Runs.between(np.arange(extent + 1), extent)


@lru_cache(maxsize=_CACHED)
def _common(axes: tuple[Runs, ...]) -> Runs:
    bounds = np.unique(np.concatenate([axis.edges for axis in axes]))
    if np.diff(bounds).max() > _MOST_ROWS_IN_A_BYTE:
        bounds = np.union1d(bounds, np.arange(0, bounds[-1], _MOST_ROWS_IN_A_BYTE))
    return Runs.between(bounds, bounds[-1])


@dataclass(frozen=True)
class _Joining:
    """Adds up neighbouring runs into longer ones."""

    starts: np.ndarray
    stretches: list[tuple[slice, slice, int]]  # of equal runs: source, target, and how many make one
    longest: int

    def of_rows(self, values: np.ndarray, kind: np.dtype) -> np.ndarray:
        if values.size < _FEW_NUMBERS * len(self.stretches):
            return np.add.reduceat(values, self.starts, axis=1, dtype=kind)
        planes, _, width = values.shape
        sums = np.empty((planes, len(self.starts), width), kind)
        for source, target, length in self.stretches:
            np.add.reduce(values[:, source].reshape(planes, -1, length, width), 2, kind, out=sums[:, target])
        return sums

    def of_columns(self, values: np.ndarray, kind: np.dtype) -> np.ndarray:
        if self.longest > _SHORT_RUN or values.size < _FEW_NUMBERS * len(self.stretches):
            return np.add.reduceat(values, self.starts, axis=2, dtype=kind)
        sums = np.empty((*values.shape[:2], len(self.starts)), kind)
        for source, target, length in self.stretches:
            part = values[..., source]
            total = part[..., ::length].astype(kind)
            for offset in range(1, length):
                total += part[..., offset::length]
            sums[..., target] = total
        return sums


@lru_cache(maxsize=4 * _CACHED)
def _joining(finer: Runs, coarser: Runs) -> _Joining | None:
    places = np.searchsorted(finer.edges, coarser.edges)
    if (finer.edges[places] != coarser.edges).any():
        return None
    lengths = np.diff(places)
    changes = [0, *(np.flatnonzero(np.diff(lengths)) + 1).tolist(), len(lengths)]
    stretches = [
        (slice(int(places[start]), int(places[end])), slice(start, end), int(lengths[start]))
        for start, end in zip(changes, changes[1:])
    ]
    return _Joining(places[:-1], stretches, int(lengths.max()))
