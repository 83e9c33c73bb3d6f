"""ARLA's sweep over a scene that arrives in blocks.

A subpatch that lies inside a block is scored there and forgotten. Only the counts of those that a block's
border cuts are kept, until their last pixel has arrived.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .blocks import Block, Planes, subpatch_counts
from .rules import ALL_PIXELS, FIRST_CLASS, SCORED, BinaryRule, Rule
from .subpatches import Mesh, Size, edges, runs

_NUMBERS_WAITING = 1 << 18
_SMALL_MESH = 2048


class Pieces(NamedTuple):
    """Subpatches that a block holds only part of."""

    numbers: np.ndarray  # in the scene, row by row
    counts: np.ndarray
    codes: tuple[int, ...]


class Verdicts(NamedTuple):
    numbers: np.ndarray  # rising
    codes: np.ndarray  # of the prediction and the label

    def correct(self, numbers: np.ndarray, codes: np.ndarray) -> None:
        """Puts these verdicts in place of those that were made from part of a subpatch."""
        if len(self.numbers):
            places = np.searchsorted(self.numbers, numbers).clip(max=len(self.numbers) - 1)
            found = self.numbers[places] == numbers
            codes[:, found] = self.codes[:, places[found]]


@dataclass(frozen=True)
class Tally:
    """Matrices have the prediction in rows. The first is of pixels; then by size and sensitivity."""

    codes: tuple[int, ...]
    matrices: np.ndarray
    unpredicted: np.ndarray  # labelled pixels with no prediction, by class

    def widened(self, codes: tuple[int, ...]) -> Tally:
        if codes == self.codes:
            return self
        places = np.searchsorted(codes, self.codes)
        matrices, unpredicted = np.zeros((len(self.matrices), len(codes), len(codes))), np.zeros(len(codes))
        matrices[:, places[:, None], places], unpredicted[places] = self.matrices, self.unpredicted
        return Tally(codes, matrices, unpredicted)

    def __add__(self, other: Tally) -> Tally:
        codes = united(self.codes, other.codes)
        first, second = self.widened(codes), other.widened(codes)
        return Tally(codes, first.matrices + second.matrices, first.unpredicted + second.unpredicted)


def united(*codes: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set().union(*codes)))


class Counted(NamedTuple):
    tally: Tally
    pieces: dict[int, Pieces]  # by the position of the size
    shown: np.ndarray | None  # the counts of the shown size


@dataclass(frozen=True)
class Sweep:
    height: int
    width: int
    sizes: tuple[Size, ...]
    rule: Rule
    shown: tuple[int, int] | None = None  # the positions of the size and sensitivity that are drawn

    def count(self, blocks: Sequence[Block]) -> list[Counted]:
        """The blocks have the same place, shape and codes, each in a scene of its own.

        Small tiles are counted together, as the steps would otherwise cost more than the pixels.
        """
        codes = blocks[0].codes
        meshes = {position: self.mesh(blocks[0], position) for position in range(len(self.sizes))}
        planes = [Planes(block, isinstance(self.rule, BinaryRule)) for block in blocks]
        pixel, unpredicted = zip(*(own.pixel_counts() for own in planes))
        by_size = (len(self.rule.sensitivities), len(codes), len(codes))
        matrices = np.empty((len(blocks), 1 + len(self.sizes) * by_size[0], *by_size[1:]))
        matrices[:] = np.array(pixel)[:, None]
        # Subpatches of one pixel have the pixels' own matrix.
        meshes = {
            position: mesh
            for position, mesh in meshes.items()
            if mesh.largest > 1 or _is_cut(mesh) or (self.shown and position == self.shown[0])
        }
        pieces: list[dict[int, Pieces]] = [{} for _ in blocks]
        shown: list[np.ndarray | None] = [None] * len(blocks)
        batches = _batches(meshes)
        for batch, counts in zip(batches, subpatch_counts(planes, [list(own.values()) for own in batches])):
            lengths, start = [mesh.cells for mesh in batch.values() for _ in blocks], 0
            for position, mesh in batch.items():
                for block in range(len(blocks)):
                    own, start = counts[..., start : start + mesh.cells], start + mesh.cells
                    if _is_cut(mesh):
                        pieces[block][position] = self._set_aside(position, mesh, own, codes)
                    if self.shown and position == self.shown[0]:
                        shown[block] = own
            largest = max(mesh.largest for mesh in batch.values())
            found = self.rule.matrices(counts, codes, largest, lengths)
            for position, own in zip(batch, found.reshape(len(batch), len(blocks), *by_size)):
                matrices[:, self.rows_of(position)] = own
        tallies = (Tally(codes, *own) for own in zip(matrices, unpredicted))
        return list(map(Counted, tallies, pieces, shown))

    def _set_aside(self, position: int, mesh: Mesh, counts: np.ndarray, codes: tuple[int, ...]) -> Pieces:
        """Takes the subpatches that the block's border cuts out of the scoring."""
        cut = _cut_places(mesh)
        numbers = self.numbers(position, mesh, *np.divmod(cut, len(mesh.columns.lengths)))
        pieces = Pieces(numbers, counts[..., cut], codes)
        counts[SCORED][cut] = 0
        return pieces

    def shown_at(
        self, block: Block, counts: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The subpatches at some rows and columns of a block, and their codes as far as the block knows."""
        size, sensitivity = self.shown or (0, 0)
        mesh = self.mesh(block, size)
        down, across = mesh.rows.holding(rows)[:, None], mesh.columns.holding(columns)
        verdicts = self.rule.verdicts(counts, block.codes, mesh.largest)[sensitivity]
        chosen = verdicts.take(down * len(mesh.columns.lengths) + across, axis=1)
        return self.numbers(size, mesh, down, across), np.array(block.codes or (0,))[chosen]

    def painted(self, block: Block, settled: Verdicts, kind: np.dtype) -> np.ndarray:
        """The shown setting's codes for each pixel of the prediction and the label."""
        size, _ = self.shown or (0, 0)
        mesh = self.mesh(block, size)
        (counts,) = subpatch_counts([Planes(block, isinstance(self.rule, BinaryRule))], [[mesh]])
        numbers, codes = self.shown_at(block, counts, mesh.rows.edges[:-1], mesh.columns.edges[:-1])
        if _is_cut(mesh):
            settled.correct(numbers, codes)
        return codes.astype(kind).repeat(mesh.columns.lengths, axis=2).repeat(mesh.rows.lengths, axis=1)

    def mesh(self, block: Block, position: int) -> Mesh:
        size, (height, width) = self.sizes[position], block.label.classes.shape
        return Mesh(runs(size, self.height, block.top, height), runs(size, self.width, block.left, width))

    def numbers(self, position: int, mesh: Mesh, down: np.ndarray, across: np.ndarray) -> np.ndarray:
        in_a_row = len(edges(self.sizes[position], self.width)) - 1
        return (down + mesh.rows.first) * in_a_row + (across + mesh.columns.first)

    def areas(self, position: int, numbers: np.ndarray) -> np.ndarray:
        heights, widths = (np.diff(edges(self.sizes[position], side)) for side in (self.height, self.width))
        return heights[numbers // len(widths)] * widths[numbers % len(widths)]

    def rows_of(self, position: int) -> slice:
        count = len(self.rule.sensitivities)
        return slice(1 + position * count, 1 + (position + 1) * count)


class Totals:
    """Adds up what the blocks of a scene have counted, in any order."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._tally: Tally | None = None
        self._waiting: dict[int, list[Pieces]] = {}
        self._arrived = 0
        self._verdicts = [Verdicts(np.zeros(0, np.int64), np.zeros((2, 0), np.int64))]

    def add(self, counted: Counted) -> None:
        self._tally = counted.tally if self._tally is None else self._tally + counted.tally
        for position, pieces in counted.pieces.items():
            self._waiting.setdefault(position, []).append(pieces)
            self._arrived += pieces.counts.size
        if self._arrived > _NUMBERS_WAITING:
            self.tally()

    def tally(self) -> Tally:
        """Of every subpatch that is complete."""
        if self._tally is None:
            raise ValueError("No block was added.")
        codes, sweep = self._tally.codes, self._sweep
        for position, waiting in self._waiting.items():
            numbers, counts = _joined(waiting, codes)
            areas = sweep.areas(position, numbers)
            done, largest = counts[ALL_PIXELS] == areas, int(areas.max(initial=1))
            (matrices,) = sweep.rule.matrices(counts[..., done], codes, largest, [int(done.sum())])
            self._tally.matrices[sweep.rows_of(position)] += matrices
            if sweep.shown and position == sweep.shown[0]:
                verdicts = sweep.rule.verdicts(counts[..., done], codes, largest)[sweep.shown[1]]
                self._verdicts.append(Verdicts(numbers[done], np.array(codes or (0,))[verdicts]))
            waiting[:] = [Pieces(numbers[~done], counts[..., ~done], codes)]
        self._arrived = 0
        return self._tally

    def settled(self) -> Verdicts:
        """The shown setting's verdicts on the subpatches that were cut."""
        numbers, codes = (np.concatenate(parts, axis=-1) for parts in zip(*self._verdicts))
        order = np.argsort(numbers)
        return Verdicts(numbers[order], codes[:, order])


def _joined(waiting: Sequence[Pieces], codes: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    numbers, places = np.unique(np.concatenate([pieces.numbers for pieces in waiting]), return_inverse=True)
    counts = np.concatenate([_widened(pieces, codes) for pieces in waiting], axis=-1)
    sums = [np.bincount(places, row, len(numbers)) for pair in counts for row in pair]
    return numbers, np.array(sums, np.int64).reshape(len(counts), 2, len(numbers))


def _widened(pieces: Pieces, codes: tuple[int, ...]) -> np.ndarray:
    if pieces.codes == codes:
        return pieces.counts
    counts = np.zeros((FIRST_CLASS + len(codes), *pieces.counts.shape[1:]), pieces.counts.dtype)
    counts[[*range(FIRST_CLASS), *(FIRST_CLASS + np.searchsorted(codes, pieces.codes))]] = pieces.counts
    return counts


def _batches(meshes: dict[int, Mesh]) -> list[dict[int, Mesh]]:
    """Small meshes are judged together, to save steps, and large ones alone, to keep their numbers narrow."""
    small = {position: mesh for position, mesh in meshes.items() if mesh.cells <= _SMALL_MESH}
    alone = [{position: mesh} for position, mesh in meshes.items() if position not in small]
    return [*alone, small] if small else alone


def _is_cut(mesh: Mesh) -> bool:
    return mesh.rows.cut is not None or mesh.columns.cut is not None


def _cut_places(mesh: Mesh) -> np.ndarray:
    cut = np.zeros((len(mesh.rows.lengths), len(mesh.columns.lengths)), bool)
    if mesh.rows.cut is not None:
        cut[mesh.rows.cut] = True
    if mesh.columns.cut is not None:
        cut[:, mesh.columns.cut] = True
    return np.flatnonzero(cut)
