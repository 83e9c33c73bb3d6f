"""A block of a prediction and its label, and its counts by pixel and by subpatch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...geodata.counting.values import crossed
from .subpatches import Mesh, mesh_sums

_PLANE_BYTES_AT_ONCE = 1 << 23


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

    @property
    def held_at_once(self) -> int:
        """For how many such blocks there is room to hold a plane for each class. It may be 0."""
        return _PLANE_BYTES_AT_ONCE // (2 * max(len(self.codes), 2) * self.label.classes.size)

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


class Planes:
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
        self.shape = label.classes.shape
        self._block, self._both, self._binary = (
            replace(block, prediction=prediction, label=label),
            both,
            binary,
        )

    def wanted(self) -> list[np.ndarray | None]:
        """In the order of a subpatch's counts. None stands for all true."""
        return [self._both, None, self._block.prediction.valid, self._block.label.valid, *self._classes()]

    def pixel_counts(self) -> tuple[np.ndarray, np.ndarray]:
        """The matrix, and the labelled pixels of each class that have no prediction."""
        prediction, label, both = self._block.prediction, self._block.label, self._both
        if not self._binary:
            cells = crossed(prediction.numbered(), label.numbered(), len(self._block.codes) + 1)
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


def subpatch_counts(blocks: Sequence[Planes], batches: Sequence[Sequence[Mesh]]) -> Iterator[np.ndarray]:
    """For each batch, the subpatches in a row: mesh by mesh, and block by block within a mesh."""
    wanted = list(zip(*(block.wanted() for block in blocks)))
    all_true = (id(None),) * len(blocks)
    distinct = {key: planes for planes in wanted if (key := tuple(map(id, planes))) != all_true}
    keys = [*distinct, all_true]
    order = [keys.index(tuple(map(id, planes))) for planes in wanted]
    stack = np.empty((len(distinct) * len(blocks), *blocks[0].shape), np.uint8)
    for place, plane in zip(stack, (plane for planes in distinct.values() for plane in planes)):
        place[:] = 1 if plane is None else plane.view(np.uint8)
    every = iter(mesh_sums(stack, [mesh for batch in batches for mesh in batch]))
    for batch in batches:
        kind = np.min_scalar_type(max(mesh.largest for mesh in batch))
        table, start = np.empty((len(keys), len(blocks) * sum(mesh.cells for mesh in batch)), kind), 0
        for mesh, sums in zip(batch, every):
            end = start + len(blocks) * mesh.cells
            table[:-1, start:end] = sums.reshape(len(distinct), end - start)
            table[-1, start:end].reshape(len(blocks), -1)[:] = mesh.areas(kind)
            start = end
        yield table.take(order, axis=0).reshape(-1, 2, start)
