"""Patches of uncertain pixels as columns of whole numbers, so that the order of adding changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...scipy_parts import scipy_part

# The area of the grid's largest cell, and a probability of 1.
WHOLE = 10**8


class Patches(NamedTuple):
    class_index: np.ndarray
    pixels: np.ndarray
    area: np.ndarray
    doubt: np.ndarray  # the sum of area x (1 - probability)
    merit: np.ndarray  # of the site, which is the deepest pixel and, among those, the least certain
    place: np.ndarray  # the site's row x width + column

    @classmethod
    def none(cls) -> Patches:
        return cls(*(np.zeros(0, np.int64) for _ in cls._fields))

    @classmethod
    def stacked(cls, parts: Sequence[Patches]) -> Patches:
        return cls(*map(np.concatenate, zip(*parts)))

    @property
    def size(self) -> int:
        return len(self.class_index)

    def select(self, chosen: np.ndarray) -> Patches:
        rows = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Patches(*(column.take(rows) for column in self))

    def merged(self, starts: np.ndarray) -> Patches:
        """A patch for the rows from each start to the next. Of equal sites, the first is kept."""
        merit = np.maximum.reduceat(self.merit, starts)
        is_best = self.merit == merit.repeat(np.diff(starts, append=self.size))
        place = np.minimum.reduceat(np.where(is_best, self.place, np.iinfo(np.int64).max), starts)
        pixels, area, doubt = (
            np.add.reduceat(column, starts) for column in (self.pixels, self.area, self.doubt)
        )
        return Patches(self.class_index[starts], pixels, area, doubt, merit, place)

    def linked(self, first: np.ndarray, second: np.ndarray) -> tuple[Patches, np.ndarray]:
        """Merges the rows that a chain of pairs links, and gives each row's position among the merged."""
        pairs = scipy_part("sparse").csr_matrix(
            (np.ones(len(first)), (first, second)), (self.size, self.size)
        )
        labels = scipy_part("sparse.csgraph").connected_components(pairs, directed=False)[1]
        lengths = np.bincount(labels)
        return self.select(np.argsort(labels, kind="stable")).merged(np.cumsum(lengths) - lengths), labels
