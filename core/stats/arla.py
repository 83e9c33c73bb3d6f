"""ARLA's sweep over a scene that arrives in blocks.

A subpatch that lies inside a block is scored there and forgotten. Only the counts of those that a block's
border cuts are kept, until their last pixel has arrived.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .arla_rules import ALL_PIXELS, FIRST_CLASS, SCORED, BinaryRule, Rule
from .arla_subpatches import Mesh, Size, edges, mesh_sums, runs

_PLANE_BYTES_AT_ONCE = 1 << 23
_NUMBERS_WAITING = 1 << 18
_SMALL_MESH = 2048


class Layer(NamedTuple):
    classes: np.ndarray  # bytes: positions in the block's codes; 0 where not valid
    valid: np.ndarray | None  # None where all are

    def part(self, where: object) -> Layer:
        return Layer(self.classes[where], None if self.valid is None else self.valid[where])  # type: ignore[call-overload]

    def numbered(self) -> np.ndarray:
        """Classes from 1, and 0 where not valid."""
        return self.classes + (np.uint8(1) if self.valid is None else self.valid)


@dataclass(frozen=True)
class Block:
    top: int
    left: int
    codes: tuple[int, ...]  # rising
    prediction: Layer
    label: Layer

    def strips(self) -> Iterator[Block]:
        """Small enough to hold a plane for each class."""
        height, width = self.label.classes.shape
        step = (
            height if len(self.codes) <= 2 else max(_PLANE_BYTES_AT_ONCE // (2 * len(self.codes) * width), 1)
        )
        for start in range(0, height, step):
            rows = slice(start, start + step)
            yield Block(
                self.top + start, self.left, self.codes, self.prediction.part(rows), self.label.part(rows)
            )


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

    def count(self, block: Block) -> Counted:
        meshes = {position: self.mesh(block, position) for position in range(len(self.sizes))}
        planes = _Planes(block, isinstance(self.rule, BinaryRule))
        pixel, unpredicted = planes.pixel_counts()
        matrices = np.empty((1 + len(self.sizes) * len(self.rule.sensitivities), *pixel.shape))
        matrices[:] = pixel
        # Subpatches of one pixel have the pixels' own matrix.
        meshes = {
            position: mesh
            for position, mesh in meshes.items()
            if mesh.largest > 1 or _is_cut(mesh) or (self.shown and position == self.shown[0])
        }
        pieces, shown = {}, None
        batches = _batches(meshes)
        by_size = matrices[1:].reshape(len(self.sizes), len(self.rule.sensitivities), *pixel.shape)
        for batch, counts in zip(batches, planes.counts([list(batch.values()) for batch in batches])):
            lengths, start = [mesh.cells for mesh in batch.values()], 0
            for (position, mesh), length in zip(batch.items(), lengths):
                own, start = counts[..., start : start + length], start + length
                if _is_cut(mesh):
                    cut = _cut_places(mesh)
                    numbers = self.numbers(position, mesh, *np.divmod(cut, len(mesh.columns.lengths)))
                    pieces[position] = Pieces(numbers, own[..., cut], block.codes)
                    own[SCORED][cut] = 0
                if self.shown and position == self.shown[0]:
                    shown = own
            largest = max(mesh.largest for mesh in batch.values())
            by_size[list(batch)] = self.rule.matrices(counts, block.codes, largest, lengths)
        return Counted(Tally(block.codes, matrices, unpredicted), pieces, shown)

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
        (counts,) = _Planes(block, isinstance(self.rule, BinaryRule)).counts([[mesh]])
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


class _Planes:
    """What is to be summed over subpatches. A mask that is all true, or repeats another, is not summed."""

    def __init__(self, block: Block, binary: bool) -> None:
        prediction, label = block.prediction, block.label
        both = label.valid if prediction.valid is None else prediction.valid
        if prediction.valid is not None and label.valid is not None:
            both = prediction.valid & label.valid
            scored = np.count_nonzero(both)
            prediction, label = (
                layer._replace(valid=both) if np.count_nonzero(valid) == scored else layer
                for layer, valid in ((prediction, prediction.valid), (label, label.valid))
            )
        self._block, self._both, self._binary = (
            replace(block, prediction=prediction, label=label),
            both,
            binary,
        )

    def counts(self, batches: Sequence[Sequence[Mesh]]) -> Iterator[np.ndarray]:
        """For each batch, the subpatches of its meshes in a row."""
        wanted = [self._both, None, self._block.prediction.valid, self._block.label.valid, *self._classes()]
        distinct = {id(plane): plane.view(np.uint8) for plane in wanted if plane is not None}
        keys = [*distinct, id(None)]
        order = [keys.index(id(plane)) for plane in wanted]
        every = iter(
            mesh_sums(np.array(list(distinct.values())), [mesh for batch in batches for mesh in batch])
        )
        for batch in batches:
            kind = np.min_scalar_type(max(mesh.largest for mesh in batch))
            table, start = np.empty((len(keys), sum(mesh.cells for mesh in batch)), kind), 0
            for mesh, sums in zip(batch, every):
                own, start = table[:, start : start + mesh.cells], start + mesh.cells
                own[:-1], own[-1] = sums.reshape(len(sums), -1), mesh.areas(kind)
            yield table.take(order, axis=0).reshape(-1, 2, start)

    def pixel_counts(self) -> tuple[np.ndarray, np.ndarray]:
        """The matrix, and the labelled pixels of each class that have no prediction."""
        prediction, label, both = self._block.prediction, self._block.label, self._both
        if not self._binary:
            side = len(self._block.codes) + 1
            pairs = (
                prediction.numbered().astype(np.min_scalar_type(side**2)) * np.uint8(side) + label.numbered()
            )
            cells = np.bincount(pairs.ravel(), minlength=side**2).reshape(side, side)
            return cells[1:, 1:], cells[0, 1:]

        def count(mask: np.ndarray | None) -> int:
            return label.classes.size if mask is None else int(np.count_nonzero(mask))

        def scored(layer: Layer) -> int:
            return count(layer.classes if layer.valid is both else layer.classes.view(bool) & both)

        hits, total = count(prediction.classes & label.classes), count(both)
        predicted, labelled = scored(prediction), scored(label)
        matrix = [[total - predicted - labelled + hits, labelled - hits], [predicted - hits, hits]]
        if label.valid is both:
            return np.array(matrix), np.zeros(2)
        missed = count(label.classes) - labelled
        return np.array(matrix), np.array([count(label.valid) - total - missed, missed])

    def _classes(self) -> list[np.ndarray]:
        layers = self._block.prediction, self._block.label
        if self._binary:
            return [layer.classes for layer in layers]
        numbered = [layer.numbered() for layer in layers]
        return [classes == number + 1 for number in range(len(self._block.codes)) for classes in numbered]
