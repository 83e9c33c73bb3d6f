"""Replacing an array's values by a table, and finding those that are in a list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

_FEW_VALUES = 6


@dataclass(frozen=True)
class Recoding:
    old: np.ndarray  # whole numbers, ascending
    new: np.ndarray
    otherwise: int = 0

    def __call__(self, values: np.ndarray) -> np.ndarray:
        """The result may be read-only."""
        if values.itemsize > 2 or values.dtype.kind == "f":
            return self._of_wide(values)
        limits = np.iinfo(values.dtype)
        possible = (self.old >= limits.min) & (self.old <= limits.max)
        table = np.full(1 << limits.bits, self.otherwise, self.new.dtype)
        table[self.old[possible]] = self.new[possible]
        if values.itemsize == table.itemsize == 1:
            # Unlike indexing, this does not widen the array to 64 bits first.
            return np.frombuffer(values.tobytes().translate(table.tobytes()), table.dtype).reshape(
                values.shape
            )
        return table.take(values)

    def _of_wide(self, values: np.ndarray) -> np.ndarray:
        otherwise = self.new.dtype.type(self.otherwise)
        # Most maps of a wide type hold small codes, and a table is much quicker than a search.
        for kind in (np.uint8, np.uint16):
            if 0 <= self.old[0] <= self.old[-1] <= np.iinfo(kind).max:
                with np.errstate(invalid="ignore"):  # what does not fit then differs from its value
                    narrow = values.astype(kind)
                return np.where(narrow == values, self(narrow), otherwise)
        place = np.minimum(np.searchsorted(self.old, values), len(self.old) - 1)
        return np.where(self.old[place] == values, self.new[place], otherwise)


def among(values: np.ndarray, listed: Iterable[float]) -> np.ndarray:
    """As `np.isin`, but in the array's own precision, and many times as fast."""
    possible = _representable(listed, values.dtype)
    if len(possible) > _FEW_VALUES and values.dtype.kind != "f":
        return Recoding(possible, np.ones(len(possible), bool))(values).copy()
    found = values == possible[0] if len(possible) else np.zeros(values.shape, bool)
    for value in possible[1:]:
        found |= values == value
    return found


def _representable(listed: Iterable[float], kind: np.dtype) -> np.ndarray:
    """Those of the numbers that an array of this type can hold, ascending."""
    if kind.kind == "f":
        return np.array(sorted(value for value in listed if abs(value) <= float(np.finfo(kind).max)), kind)
    lowest, highest = np.iinfo(kind).min, np.iinfo(kind).max
    whole = {int(value) for value in listed if lowest <= value <= highest and value == int(value)}
    return np.array(sorted(whole), kind)
