"""The ranges that a map of a quantity is cut into."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.thresholds import passes
from ...geodata.windows import Tiling
from ...legend import Legend
from ...progress import Progress
from .colors import ramp

USUAL_RANGES = 5
_VALUES_SEEN = 1 << 18
_BINS = 200
_TAIL = 0.001
_SHARE_OF_A_FLOOR = 0.1
_IGNORED = 255


def range_numbers(values: np.ndarray, breaks: Sequence[float]) -> np.ndarray:
    """From 0 for the lowest. A value at a break is in the range below it."""
    numbers = np.zeros(values.shape, np.uint8)
    for limit in breaks:
        numbers += passes(values, "above", limit).view(np.uint8)
    return numbers


def range_names(breaks: Sequence[float]) -> list[str]:
    limits = [f"{limit:.15g}" for limit in breaks]
    between = (f"{low} < x ≤ {high}" for low, high in zip(limits, limits[1:]))
    return [f"x ≤ {limits[0]}", *between, f"x > {limits[-1]}"]


@dataclass(frozen=True)
class QuantityZones:
    """Splits a map's classes. Pixels with no value come after the highest range."""

    quantity: Aligned
    breaks: Sequence[float]

    def __call__(self, window: Window, files: OpenFiles) -> np.ndarray:
        values, valid = self.quantity.read_valid(window, files)
        zones = range_numbers(values, self.breaks)
        zones[~valid] = len(self.breaks) + 1
        return zones


@dataclass(frozen=True)
class RangeMap(Raster):
    """A quantity read as a map whose classes are its ranges, from 1."""

    quantity: Raster
    breaks: Sequence[float]

    @classmethod
    def cut(cls, quantity: Raster, breaks: Sequence[float]) -> RangeMap:
        source = replace(quantity.source, ignore=(_IGNORED,), nodata_ranges=())
        classes = replace(quantity, source=source, dtype=np.dtype(np.uint8), nodata=0, colour_bands=())
        return cls(**vars(classes), quantity=quantity, breaks=breaks)

    @property
    def legend(self) -> Legend:
        keys = tuple(str(number + 1) for number in range(len(self.breaks) + 1))
        return Legend(dict(zip(keys, range_names(self.breaks))), dict(zip(keys, ramp(len(keys)))))

    def read(
        self, window: Window, files: OpenFiles, sparse: bool = False
    ) -> tuple[np.ndarray, np.ndarray | None]:
        values, shown = self.quantity.read(window, files, sparse)
        numbers = (range_numbers(values, self.breaks) + 1) * self.quantity.is_valid(values, shown)
        if self.quantity.source.ignore:
            numbers[self.quantity.is_ignored(values, shown)] = _IGNORED
        return numbers, shown


def some_values(quantity: Aligned, onto: Raster, progress: Progress) -> np.ndarray:
    """At even steps among the pixels that count, whatever the file's blocks."""
    pixels = onto.footprint.pixels if onto.footprint else onto.grid.whole.pixels
    step, windows = math.ceil(math.sqrt(pixels / _VALUES_SEEN)), Tiling.of(onto).windows()
    values = np.concatenate(list(scan(partial(_thinned, quantity, onto, step), windows, progress)))
    quantity.raster.refuse_if_picture(values)
    return values


def _thinned(quantity: Aligned, onto: Raster, step: int, window: Window, files: OpenFiles) -> np.ndarray:
    values, valid = quantity.read_valid(window, files)
    if quantity.raster is not onto:
        valid &= onto.read_valid(window, files)[1]
    shown = window.thinned(step)[0]
    return values[shown][valid[shown]]


def automatic_breaks(values: np.ndarray, ranges: int, name: str) -> tuple[float, ...]:
    """The cumulative root frequency rule (Dalenius and Hodges 1959), with round numbers as breaks.

    A lowest value that is common, such as no trees, gets a range of its own.
    """
    if not len(values) or values.min() == values.max():
        raise InputError(
            "nothing_to_cut",
            "'{name}' shows fewer than two different values, so no breaks can be chosen. Check its band, "
            "its nodata, IGNORE and MASK, or give BREAKS.",
            name=name,
        )
    kind = values.dtype.type if values.dtype.kind == "f" else float
    values = values.astype(float)
    lowest, rest, breaks = values.min(), values, []
    if np.mean(values == lowest) >= _SHARE_OF_A_FLOOR:
        breaks, rest = [float(lowest)], values[values > lowest]
    low, high = np.quantile(rest, [_TAIL, 1 - _TAIL])
    if high > low:
        counts, edges = np.histogram(rest.clip(low, high), _BINS)
        roots, parts = np.cumsum(np.sqrt(counts)), ranges - len(breaks)
        cuts = edges[1:][np.searchsorted(roots, roots[-1] * np.arange(1, parts) / parts)]
        decimals = -math.floor(math.log10((high - low) / _BINS * 4))
        breaks += cuts.round(decimals).tolist()
    # A break with no value on one side of it would only make an empty range.
    above = {int(np.count_nonzero(values > limit)): limit for limit in reversed(breaks)}
    kept = sorted(limit for count, limit in above.items() if 0 < count < len(values)) or [lowest]
    # As short decimals, in the raster's own precision.
    return tuple(float(str(kind(limit))) for limit in kept)
