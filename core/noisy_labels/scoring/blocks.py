"""A block of a prediction and its label, and its counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from ...geodata.counting.values import crossed
from .subpatches import BlockAxis, mask_sums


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

    def strips(self, height: int) -> Iterator[Block]:
        for start in range(0, len(self.label.classes), height):
            rows = slice(start, start + height)
            yield Block(
                self.top + start, self.left, self.codes, self.prediction.part(rows), self.label.part(rows)
            )

    def pixel_matrix(self) -> np.ndarray:
        """Pixels by labelled class: a row for those with no prediction, then one per predicted class."""
        prediction, label = self.prediction, self.label
        if len(self.codes) != 2:
            return crossed(prediction.numbered(), label.numbered(), len(self.codes) + 1)[:, 1:]
        # With two classes, counting a few masks is several times as fast.
        labelled = np.ones(label.classes.shape, bool) if label.valid is None else label.valid
        columns = labelled, label.classes.view(bool)
        every, predicted, second = np.array(
            [
                [np.count_nonzero(column if row is None else row & column) for column in columns]
                for row in (None, prediction.valid, prediction.classes.view(bool))
            ]
        )
        matrix = np.array([every - predicted, predicted - second, second])
        matrix[:, 0] -= matrix[:, 1]
        return matrix

    def sums(self, rows: BlockAxis, columns: BlockAxis) -> np.ndarray:
        """The `mask_sums` of the pixels valid in both, of each predicted class and of each labelled one."""
        layers = self.prediction, self.label
        valid = [mask_sums(layer.valid, rows, columns) for layer in layers]
        if self.prediction.valid is None or self.label.valid is None:
            stack = [np.minimum(*valid)]
        else:
            stack = [mask_sums(self.prediction.valid & self.label.valid, rows, columns)]
        for layer, total in zip(layers, valid) if self.codes else ():
            masks = (layer.classes == place for place in range(1, len(self.codes)))
            others = [
                mask_sums(mask, rows, columns)
                for mask in ([layer.classes] if len(self.codes) == 2 else masks)
            ]
            # The first class has the valid pixels that no other has, which saves a pass.
            stack += [reduce(np.subtract, others, total), *others]
        return np.array(stack)
