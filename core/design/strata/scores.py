"""The scores of a window's pixels, for any number of target classes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...geodata.dilation import without_margin
from ...geodata.grid import Window
from ...geodata.recoding import among
from ...geodata.source import OpenFiles
from .evidence import Evidence
from .likelihood import CERTAIN, EDGE_BREAKS, LIKELY_BREAKS, MARGIN, class_score, edge_score


@dataclass(frozen=True)
class Scorer:
    """Its methods take class numbers with a margin of `MARGIN`, and give scores without it."""

    targets: Sequence[int] | None  # None scores how mixed the classes are
    evidence: Sequence[Evidence] = ()

    @property
    def breaks(self) -> Sequence[float]:
        return EDGE_BREAKS if self.targets is None else LIKELY_BREAKS

    @property
    def has_several(self) -> bool:
        return len(self.targets or ()) > 1

    def __call__(self, classes: np.ndarray, window: Window, files: OpenFiles) -> np.ndarray:
        """The one score by which classes are split: in a target class its own, elsewhere the sum of all."""
        if self.targets is None:
            return edge_score(classes)
        own = without_margin(classes, MARGIN)
        total, elsewhere = np.zeros(own.shape, np.uint16), ~among(own, self.targets)
        for target, score in self.by_target(classes, window, files):
            if not self.has_several:
                return score
            total += score * (elsewhere | (own == target))
            np.minimum(total, CERTAIN, out=total)
        return total

    def by_target(
        self, classes: np.ndarray, window: Window, files: OpenFiles
    ) -> Iterator[tuple[int, np.ndarray]]:
        """One at a time, to bound the memory. A target whose scores are all 0 may be left out."""
        valid = classes > 0
        for target in self.targets or ():
            files.check()
            mapped = classes == target
            if any(target in one.readings for one in self.evidence):
                yield target, class_score(mapped, valid, self._layers(target, window, files))
            elif mapped.any():
                yield target, class_score(mapped, valid)

    def _layers(
        self, target: int, window: Window, files: OpenFiles
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        wide = Window(
            window.column - MARGIN, window.row - MARGIN, window.width + 2 * MARGIN, window.height + 2 * MARGIN
        )
        for one in self.evidence:
            if reading := one.readings.get(target):
                values, known = one.layer.read_valid(wide, files)
                yield reading.likelihood(values), known * np.float32(reading.weight)
