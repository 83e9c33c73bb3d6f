"""Patches of uncertain pixels as columns of whole numbers, so that the order of adding changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# The area of the grid's largest cell, and a probability of 1.
WHOLE = 10**8


class Patches(NamedTuple):
    kind: np.ndarray  # position of the class
    pixels: np.ndarray
    area: np.ndarray
    doubt: np.ndarray  # the sum of area x (1 - probability)
    merit: np.ndarray  # of the pixel that best stands for the patch
    place: np.ndarray  # that pixel's row x width + column

    @classmethod
    def none(cls) -> Patches:
        return cls(*(np.zeros(0, np.int64) for _ in cls._fields))

    @classmethod
    def stacked(cls, parts: Sequence[Patches]) -> Patches:
        return cls(*map(np.concatenate, zip(*parts)))

    @property
    def size(self) -> int:
        return len(self.kind)

    def select(self, chosen: np.ndarray) -> Patches:
        rows = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Patches(*(column.take(rows) for column in self))

    def joined(self, labels: np.ndarray) -> Patches:
        """A patch for each label from 0 up. Of pixels with equal merit, the first stands for it."""
        order = np.argsort(labels, kind="stable")
        parts, lengths = self.select(order), np.bincount(labels)
        starts = np.cumsum(lengths) - lengths
        merit = np.maximum.reduceat(parts.merit, starts)
        best = np.where(parts.merit == np.repeat(merit, lengths), parts.place, np.iinfo(np.int64).max)
        pixels, area, doubt = (
            np.add.reduceat(column, starts) for column in (parts.pixels, parts.area, parts.doubt)
        )
        return Patches(parts.kind[starts], pixels, area, doubt, merit, np.minimum.reduceat(best, starts))


def linked(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """A label from 0 up for each of `count` items, shared by those that a chain of pairs links.

    SciPy's graph search takes as long to set up as this takes, and longer to load than a small job.
    """
    root = np.arange(count)
    while len(first):
        np.minimum.at(root, np.maximum(first, second), np.minimum(first, second))
        while ((further := root.take(root)) != root).any():
            root = further
        first, second = root.take(first), root.take(second)
        apart = np.flatnonzero(first != second)
        first, second = first.take(apart), second.take(apart)
    return (np.cumsum(root == np.arange(count)) - 1).take(root)
