"""Other rasters that say how likely a class is, each trusted as far as it agrees with the map.

A layer can be read as amounts, where more means likelier, or as the map's codes. For each target class, the
reading that correlates better with the map is taken.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...geodata.aligned import Aligned
from ...geodata.grid import Window
from ...geodata.recoding import among
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.windows import Tiling
from ...progress import Progress
from .likelihood import FULL_EVIDENCE_WEIGHT, LEAST_CORRELATION

_PIXELS_COMPARED = 1 << 18


@dataclass(frozen=True)
class Reading:
    """What a layer's values say of one target class."""

    low: float = 0
    high: float = 1
    codes: tuple[int, ...] = ()  # if there are any, the layer is a map of classes
    weight: float = 0  # the map's is 1

    def likelihood(self, values: np.ndarray) -> np.ndarray:
        if self.codes:
            return among(values, self.codes).astype(np.float32)
        # Unlike `clip`, these leave no NaN.
        within = np.fmin(np.fmax(values, np.float32(self.low)), np.float32(self.high)).astype(np.float32)
        return (within - np.float32(self.low)) / np.float32(self.high - self.low)


@dataclass(frozen=True)
class Evidence:
    layer: Aligned
    readings: Mapping[int, Reading]  # by target class; only those that have a weight


def weigh_evidence(
    layers: Sequence[Aligned],
    classes: Callable[[Window, OpenFiles], np.ndarray],
    targets: Mapping[int, tuple[int, ...]],
    tiling: Tiling,
    pixels: int,
    progress: Progress,
) -> list[Evidence]:
    """`targets` has the map's codes for each class number, and `pixels` is how many the map has."""
    if not layers:
        return []
    job = partial(_thinned, layers, classes, math.ceil(math.sqrt(pixels / _PIXELS_COMPARED)))
    rows, columns, numbers, *found = map(np.concatenate, zip(*scan(job, tiling.windows(), progress)))
    order, weighed = np.lexsort((columns, rows)), []
    for layer, values in zip(layers, found):
        known = order[~np.isnan(values[order])]
        readings = {
            target: best_reading(values[known], numbers[known] == target, codes)
            for target, codes in targets.items()
        }
        weighed.append(Evidence(layer, {target: one for target, one in readings.items() if one.weight}))
    return weighed


def best_reading(values: np.ndarray, mapped: np.ndarray, codes: tuple[int, ...]) -> Reading:
    if not mapped.any() or values.min() == values.max():
        return Reading()
    options = [Reading(codes=codes)] if codes else []
    options.append(Reading(float(values.min()), float(values.max())))
    correlations = [_correlation(option.likelihood(values), mapped) for option in options]
    best = max(correlations)
    weight = round(FULL_EVIDENCE_WEIGHT * best**2, 2) if best >= LEAST_CORRELATION else 0
    return replace(options[correlations.index(best)], weight=weight)


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    varies = first.min() != first.max() and second.min() != second.max()
    return float(np.corrcoef(first, second)[0, 1]) if varies else 0


def _thinned(
    layers: Sequence[Aligned],
    classes: Callable[[Window, OpenFiles], np.ndarray],
    step: int,
    window: Window,
    files: OpenFiles,
) -> list[np.ndarray]:
    """Rows, columns and classes of the map's pixels at even steps, then each layer's values or NaN."""
    shown = window.thinned(step)[0]
    numbers = classes(window, files)[shown]
    kept = np.nonzero(numbers)
    found = [window.rows[shown[0]][kept[0]], window.columns[shown[1]][kept[1]], numbers[kept]]
    for layer in layers:
        values, valid = layer.read_valid(window, files) if numbers.any() else layer.raster.blank((0, 0))
        found.append(np.where(valid[shown][kept], values[shown][kept], np.nan).astype(np.float32))
    return found
