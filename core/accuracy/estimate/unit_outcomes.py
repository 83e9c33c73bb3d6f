"""How each unit of a sample came out, so that its errors can be visited."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

RIGHT = "right"
WRONG = "wrong"
LEFT_OUT = "left_out"


@dataclass(frozen=True)
class UnitOutcomes:
    """The arrays have an element a unit, used or not. A fractional label counts as its largest class."""

    row: np.ndarray  # position in the sample's table
    ids: Sequence[object]  # of each row of that table: its id, or else its number
    x: np.ndarray  # NaN where unknown
    y: np.ndarray
    crs: str
    in_degrees: bool
    mapped: np.ndarray  # position in the assessment's classes; -1 for a unit that was left out
    reference: np.ndarray
    reason: Sequence[str]  # key of UNIT_EXCLUSIONS, or ""
    near_training: np.ndarray | None = None

    @property
    def used(self) -> np.ndarray:
        return self.mapped >= 0

    @property
    def wrong(self) -> np.ndarray:
        return self.mapped != self.reference

    @property
    def located(self) -> np.ndarray:
        return np.isfinite(self.x + self.y)

    @property
    def units_near_training(self) -> int | None:
        """Of those used."""
        return None if self.near_training is None else int((self.near_training & self.used).sum())

    def id_of(self, unit: int) -> str:
        value = self.ids[self.row[unit]]
        return "" if value is None else str(value).removesuffix(".0")

    def examples(self, mapped: int, reference: int, limit: int = 3) -> list[int]:
        """The first units with this confusion. A sample is in random order, so they are typical of it."""
        units = np.flatnonzero((self.mapped == mapped) & (self.reference == reference))
        return list(units[np.sort(np.unique(self.row[units], return_index=True)[1])][:limit].tolist())
