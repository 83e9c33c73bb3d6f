"""ARLA's sweep over a scene that arrives in blocks.

A subpatch that lies inside a block is scored there and forgotten. Only the counts of those that a block's
border cuts are kept, until their last pixel has arrived.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .blocks import Block
from .rules import Rule, Subpatches
from .subpatches import BlockAxis, Runs, Size, block_axis, subpatch_sums

_COUNTS_AT_ONCE = 1 << 21
_MOST_COUNTS_WAITING = 1 << 18


@dataclass(frozen=True)
class Matrices:
    """Confusion matrices in pixels, with the prediction in rows."""

    codes: tuple[int, ...]
    by_setting: np.ndarray  # first pixel by pixel, then by size and sensitivity
    unpredicted: np.ndarray  # labelled pixels with no prediction, by class

    def __add__(self, other: Matrices) -> Matrices:
        if self.codes == other.codes:
            return Matrices(
                self.codes, self.by_setting + other.by_setting, self.unpredicted + other.unpredicted
            )
        codes = tuple(sorted({*self.codes, *other.codes}))
        by_setting, unpredicted = (
            np.zeros((len(self.by_setting), len(codes), len(codes))),
            np.zeros(len(codes)),
        )
        for part in (self, other):
            places = np.searchsorted(codes, part.codes)
            by_setting[:, places[:, None], places] += part.by_setting
            unpredicted[places] += part.unpredicted
        return Matrices(codes, by_setting, unpredicted)


class Pieces(NamedTuple):
    """Subpatches of which only a part has been counted."""

    ids: np.ndarray
    areas: np.ndarray  # pixels of the whole subpatch
    counted: np.ndarray  # pixels so far
    counts: Subpatches

    def select(self, chosen: np.ndarray) -> Pieces:
        return Pieces(self.ids[chosen], self.areas[chosen], self.counted[chosen], self.counts.select(chosen))


class Verdicts(NamedTuple):
    """The classes that some subpatches take at the shown setting."""

    ids: np.ndarray
    codes: np.ndarray  # with a first axis for prediction and label

    def correct(self, drafts: Verdicts) -> None:
        """Puts these verdicts, whose ids rise, in place of drafts that were made from part of a subpatch."""
        if len(self.ids):
            places = np.searchsorted(self.ids, drafts.ids).clip(max=len(self.ids) - 1)
            found = self.ids[places] == drafts.ids
            drafts.codes[:, found] = self.codes[:, places[found]]


class Aggregated(NamedTuple):
    """A block at the shown setting, as a grid of subpatches."""

    drafts: Verdicts
    rows: Runs
    columns: Runs


class BlockCounts(NamedTuple):
    matrices: Matrices  # without the subpatches that the block's border cuts
    pieces: list[Pieces]
    shown: Aggregated | None


@dataclass(frozen=True)
class Sweep:
    """Confusion matrices of a prediction and its label at every size and sensitivity.

    This is Adaptive Resolution Label Aggregation (Randall and Heisenberg, arXiv 2607.11214). Each raster is
    cut into subpatches, all pixels of a subpatch take the class that the rule gives it, and the pixels that
    are valid in both rasters are then compared.

    Here the prediction misses the label by one pixel, but both make the same 2 x 2 block positive:

    >>> from fractions import Fraction
    >>> from mapassay.core.noisy_labels.scoring.blocks import Layer
    >>> from mapassay.core.noisy_labels.scoring.rules import BinaryRule
    >>> prediction = Layer(np.uint8([[1, 0, 0, 0], [0, 0, 0, 0]]), valid=None)
    >>> label = Layer(np.uint8([[0, 1, 0, 0], [0, 0, 0, 0]]), valid=None)
    >>> sweep = Sweep(2, 4, sizes=(Size(patch=2, parts=1),), rule=BinaryRule((Fraction(1, 4),)))
    >>> by_pixel, by_block = sweep.count(Block(0, 0, (0, 1), prediction, label)).matrices.by_setting
    >>> by_pixel.tolist()
    [[6.0, 1.0], [1.0, 0.0]]
    >>> by_block.tolist()
    [[4.0, 0.0], [0.0, 4.0]]
    """

    height: int
    width: int
    sizes: tuple[Size, ...]
    rule: Rule
    shown: tuple[int, int] | None = None  # the positions of the size and sensitivity that are drawn

    def room_for(self, block: Block) -> float:
        """How many such blocks can be counted at once in a bounded amount of memory."""
        rows, columns = self._axes(block)
        cells = sum(
            len(down.starts) * len(across.starts) for down, across in zip(rows.by_size, columns.by_size)
        )
        shared = len(rows.shared.starts) * len(columns.shared.starts)
        counts = (shared + cells) * (1 + 2 * len(block.codes)) + cells * 2 * len(self.rule.sensitivities)
        # Uneven runs of rows are padded to the longest, in bytes, of which four weigh as much as a count.
        padded = rows.shared.members.size * block.label.classes.shape[1]
        return _COUNTS_AT_ONCE / max(counts, padded / 4)

    def strips(self, block: Block) -> Iterator[Block]:
        height = max(int(len(block.label.classes) * self.room_for(block)), 1)
        # A power of two cuts none of the usual blocks.
        return block.strips(2 ** (height.bit_length() - 1))

    def count_scenes(self, scenes: Sequence[Block]) -> list[Matrices]:
        """Of whole scenes with the same codes. For small tiles, this saves a fifth of the time."""
        matrices = self.rule.matrices(self._subpatches(scenes), len(self.sizes) * len(scenes))
        return [_with_pixels(scene, matrices[place :: len(scenes)]) for place, scene in enumerate(scenes)]

    def count(self, block: Block) -> BlockCounts:
        (rows, columns), subpatches = self._axes(block), self._subpatches([block])
        pieces, shown, start = [], None, 0
        for size, (down, across) in enumerate(zip(rows.by_size, columns.by_size)):
            end = start + len(down.starts) * len(across.starts)
            own, start = subpatches.select(slice(start, end)), end
            if down.is_cut or across.is_cut:
                pieces.append(self._set_aside(size, own, down, across))
            if self.shown and size == self.shown[0]:
                ids = self._ids(size, down.starts[:, None], across.starts)
                shown = Aggregated(Verdicts(ids, self.shown_codes(own).reshape(2, *ids.shape)), down, across)
        return BlockCounts(
            _with_pixels(block, self.rule.matrices(subpatches, len(self.sizes))), pieces, shown
        )

    def aggregated(self, block: Block, verdicts: Verdicts, dtype: np.dtype) -> np.ndarray:
        """The shown setting's code for each pixel of the prediction and the label."""
        strips = []
        for drafts, rows, columns in filter(None, (self.count(strip).shown for strip in self.strips(block))):
            verdicts.correct(drafts)
            strips.append(
                drafts.codes.astype(dtype).repeat(columns.inside, axis=2).repeat(rows.inside, axis=1)
            )
        return np.concatenate(strips, axis=1)

    def shown_codes(self, subpatches: Subpatches) -> np.ndarray:
        _, sensitivity = self.shown or (0, 0)
        return np.asarray(np.array(subpatches.codes or (0,))[self.rule.verdicts(subpatches)[sensitivity]])

    def _axes(self, block: Block) -> tuple[BlockAxis, BlockAxis]:
        height, width = block.label.classes.shape
        return block_axis(self.sizes, self.height, block.top, height), block_axis(
            self.sizes, self.width, block.left, width
        )

    def _subpatches(self, blocks: Sequence[Block]) -> Subpatches:
        """Grouped by size, and by block within a size."""
        rows, columns = self._axes(blocks[0])
        sums = subpatch_sums(np.stack([block.sums(rows, columns) for block in blocks], axis=1), rows, columns)
        lengths = [own.shape[1] // len(blocks) for own in sums for _ in blocks]
        groups, counts = (
            np.arange(len(lengths), dtype=np.uint16).repeat(lengths),
            np.concatenate(sums, axis=1),
        )
        return Subpatches(blocks[0].codes, groups, counts[0], counts[1:].reshape(2, -1, len(groups)))

    def _ids(self, size: int, top: np.ndarray, left: np.ndarray) -> np.ndarray:
        """A subpatch is known by its size and its first pixel."""
        return (size * self.height + top.astype(np.int64)) * self.width + left

    def _set_aside(self, size: int, subpatches: Subpatches, rows: Runs, columns: Runs) -> Pieces:
        """Takes the subpatches that the block's border cuts out of the scoring."""
        cut = np.flatnonzero((rows.inside < rows.lengths)[:, None] | (columns.inside < columns.lengths))
        row, column = np.divmod(cut, len(columns.starts))
        pieces = Pieces(
            ids=self._ids(size, rows.starts[row], columns.starts[column]),
            areas=rows.lengths[row] * columns.lengths[column],
            counted=rows.inside[row] * columns.inside[column],
            counts=subpatches.select(cut),
        )
        subpatches.scored[cut] = 0
        return pieces


def _with_pixels(block: Block, by_size: np.ndarray) -> Matrices:
    by_pixel = block.pixel_matrix()
    return Matrices(block.codes, np.concatenate([by_pixel[None, 1:], *by_size]), by_pixel[0])


class Totals:
    """Adds up what the blocks of a scene have counted, in any order."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._matrices: Matrices | None = None
        self._waiting: list[Pieces] = []
        self._arrived = 0
        self._verdicts = [Verdicts(np.zeros(0, np.int64), np.zeros((2, 0), np.int64))]

    def add(self, matrices: Matrices, pieces: Sequence[Pieces]) -> None:
        self._matrices = matrices if self._matrices is None else self._matrices + matrices
        self._waiting += pieces
        self._arrived += sum(own.counts.classes.size for own in pieces)
        if self._arrived > _MOST_COUNTS_WAITING:
            self.matrices()

    def matrices(self) -> Matrices:
        """Of every subpatch that is complete."""
        if self._matrices is None:
            raise ValueError("No block was added.")
        if self._waiting:
            sweep, joined = self._sweep, _joined(self._waiting, self._matrices.codes)
            complete = joined.select(joined.counted == joined.areas)
            self._waiting, self._arrived = [joined.select(joined.counted < joined.areas)], 0
            self._matrices.by_setting[1:] += np.concatenate(
                list(sweep.rule.matrices(complete.counts, len(sweep.sizes)))
            )
            if sweep.shown:
                shown = complete.select(complete.counts.groups == sweep.shown[0])
                self._verdicts.append(Verdicts(shown.ids, sweep.shown_codes(shown.counts)))
        return self._matrices

    def verdicts(self) -> Verdicts:
        """On the complete subpatches of the shown size that were cut."""
        ids, codes = (np.concatenate(parts, axis=-1) for parts in zip(*self._verdicts))
        order = np.argsort(ids)
        return Verdicts(ids[order], codes[:, order])


def _joined(waiting: Sequence[Pieces], codes: tuple[int, ...]) -> Pieces:
    ids = np.unique(np.concatenate([pieces.ids for pieces in waiting]))
    areas, counted, groups, scored = np.zeros((4, len(ids)), np.int64)
    classes = np.zeros((2, len(codes), len(ids)), np.int64)
    for pieces in waiting:
        places, counts = np.searchsorted(ids, pieces.ids), pieces.counts
        areas[places], groups[places] = pieces.areas, counts.groups
        counted[places] += pieces.counted
        scored[places] += counts.scored
        classes[:, np.searchsorted(codes, counts.codes)[:, None], places] += counts.classes
    return Pieces(ids, areas, counted, Subpatches(codes, groups, scored, classes))
