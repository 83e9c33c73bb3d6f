"""The scores of a window's pixels, for any number of target classes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from ...geodata.dilation import without_margin
from ...geodata.grid import Window
from ...geodata.recoding import among
from ...geodata.source import OpenFiles
from .evidence import Evidence
from .likelihood import CERTAIN, EDGE_BREAKS, LIKELY_BREAKS, MARGIN, class_score, edge_score

# With more targets, scores are worked out a second time, to bound the memory.
_MOST_SCORES_KEPT = 8


@dataclass(frozen=True)
class Scorer:
    """Takes class numbers with a margin of `MARGIN`, and gives scores without it."""

    targets: Sequence[int] | None  # None scores how mixed the classes are
    evidence: Sequence[Evidence] = ()

    @property
    def breaks(self) -> Sequence[float]:
        return EDGE_BREAKS if self.targets is None else LIKELY_BREAKS

    @property
    def has_several(self) -> bool:
        return len(self.targets or ()) > 1

    def __call__(
        self, classes: np.ndarray, window: Window, files: OpenFiles
    ) -> tuple[np.ndarray, Iterable[tuple[int, np.ndarray]]]:
        """The one score by which classes are split, and each target's if there are several.

        In a target class the one score is its own, and elsewhere it is the sum of all.
        """
        if self.targets is None:
            return edge_score(classes), ()
        own, scores = without_margin(classes, MARGIN), self._by_target(classes, window, files)
        kept = list(islice(scores, _MOST_SCORES_KEPT))
        if kept and not self.has_several:
            return kept[0][1], ()
        total, elsewhere = np.zeros(own.shape, np.uint16), ~among(own, self.targets)
        for target, score in chain(kept, scores):
            total += score * (elsewhere | (own == target))
            np.minimum(total, CERTAIN, out=total)
        return total, kept if len(kept) < _MOST_SCORES_KEPT else self._by_target(classes, window, files)

    def _by_target(
        self, classes: np.ndarray, window: Window, files: OpenFiles
    ) -> Iterator[tuple[int, np.ndarray]]:
        """A target whose scores are all 0 may be left out."""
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
