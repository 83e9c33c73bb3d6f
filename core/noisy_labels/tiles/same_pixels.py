"""Two models' predictions of a tile, read so that both are scored on the same pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ...geodata.grid import Window
from ...geodata.source import OpenFiles
from ..pair import Pair


@dataclass(frozen=True)
class _SharingPair(Pair):
    model: int
    predictions: Callable[[Window, OpenFiles], list[tuple[np.ndarray, np.ndarray]]]
    labels: Callable[[Window, OpenFiles], tuple[np.ndarray, np.ndarray, int]]

    def read_prediction(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        first, second = both = self.predictions(window, files)
        return both[self.model][0], first[1] & second[1]

    def read_label(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray, int]:
        return self.labels(window, files)


def on_same_pixels(pairs: Sequence[Pair]) -> Sequence[Pair]:
    """A pixel that one model lacks is not valid in the other. A tile of one window is read once for both."""
    if len(pairs) == 1:
        return pairs
    predictions = lru_cache(1)(lambda window, files: [pair.read_prediction(window, files) for pair in pairs])
    labels = lru_cache(1)(pairs[0].read_label)
    return [
        _SharingPair(
            pair.prediction,
            pair.label,
            pair.clouds,
            pair.coding,
            pair.seen_values,
            model,
            predictions,
            labels,
        )
        for model, pair in enumerate(pairs)
    ]
