"""How a scene is cut into subpatches, and sums over them for many sizes at once."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np


class Size(NamedTuple):
    """Square patches from the top left, each cut into `parts` a side. A block is a patch of one part."""

    patch: int | None  # None for the whole scene
    parts: int

    def pixels(self, height: int, width: int) -> float:
        """The side of a square as large as the mean subpatch of the first patch."""
        sides = (min(self.patch or side, side) for side in (height, width))
        return math.sqrt(math.prod(max(side / self.parts, 1) for side in sides))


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


class Runs(NamedTuple):
    """The runs that one axis of a block meets. The first and the last may go on beyond the block."""

    starts: np.ndarray  # in the scene
    lengths: np.ndarray
    inside: np.ndarray  # how much of each length lies in the block
    longest: int  # inside the block
    is_cut: bool  # whether any run goes on beyond the block
    members: np.ndarray  # a column for each run: the positions that are added up to give its sum
    padding: np.ndarray | None  # true below the end of the shorter columns, if there are any

    @classmethod
    def between(cls, bounds: np.ndarray, finer: np.ndarray) -> Runs:
        """The runs between `bounds`, each made of neighbouring runs between the `finer` bounds."""
        clipped = bounds.clip(finer[0], finer[-1])
        places = np.searchsorted(finer, clipped)
        members = places[:-1] + np.arange(np.diff(places).max())[:, None]
        lengths, inside, padding = np.diff(bounds), np.diff(clipped), members >= places[1:]
        members[padding] = 0
        is_cut = bool((inside < lengths).any())
        return cls(
            bounds[:-1],
            lengths,
            inside,
            int(inside.max()),
            is_cut,
            members,
            padding if padding.any() else None,
        )


class BlockAxis(NamedTuple):
    shared: Runs  # cut at the edges of every size, so that one pass over the pixels serves all sizes
    by_size: list[Runs]


@lru_cache(maxsize=64)
def block_axis(sizes: tuple[Size, ...], side: int, start: int, length: int) -> BlockAxis:
    """Of a block that covers `length` pixels from `start`. Tiles, and the blocks of a row, share theirs."""
    end, by_size = start + length, []
    for size in sizes:
        every = edges(size, side)
        by_size.append(every[np.searchsorted(every, start, "right") - 1 : np.searchsorted(every, end) + 1])
    shared = np.unique(np.concatenate(by_size).clip(start, end))
    return BlockAxis(
        Runs.between(shared, np.arange(start, end + 1)), [Runs.between(bounds, shared) for bounds in by_size]
    )


def mask_sums(mask: np.ndarray | None, rows: BlockAxis, columns: BlockAxis) -> np.ndarray:
    """The true pixels of a mask in each cell of the shared runs. None stands for all true."""
    if mask is not None:
        return _sums(mask.view(np.uint8), rows.shared, columns.shared, 1)
    dtype = np.min_scalar_type(rows.shared.longest * columns.shared.longest)
    return rows.shared.inside.astype(dtype)[:, None] * columns.shared.inside.astype(dtype)


def subpatch_sums(shared: np.ndarray, rows: BlockAxis, columns: BlockAxis) -> list[np.ndarray]:
    """From a stack of `mask_sums`: for each size, the sums by mask and subpatch, row by row."""
    return [
        _sums(shared, down, across, columns.shared.longest).reshape(len(shared), -1)
        for down, across in zip(rows.by_size, columns.by_size)
    ]


def _sums(values: np.ndarray, rows: Runs, columns: Runs, column_width: int) -> np.ndarray:
    """Gathers the terms, and adds them in the narrowest type that holds their sum."""
    if len(rows.members) > 1:
        if rows.padding is None:
            gathered = values.reshape(*values.shape[:-2], len(rows.starts), -1, values.shape[-1])
        else:
            gathered = values.take(rows.members.T, -2)
            gathered[..., rows.padding.T, :] = 0
        values = np.add.reduce(gathered, -2, np.min_scalar_type(rows.longest * column_width))
    if len(columns.members) > 1:
        gathered = values.take(columns.members, -1)
        if columns.padding is not None:
            gathered *= ~columns.padding
        values = np.add.reduce(gathered, -2, np.min_scalar_type(rows.longest * columns.longest))
    return values
