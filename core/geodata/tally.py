"""Counting the values of an array, by the quickest means for how many there are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# Up to here, comparing the array with each value beats `bincount`, which widens it to 64 bits.
_FEW_VALUES = 20
_WIDEST_HISTOGRAM = 1 << 20


class Counts(NamedTuple):
    values: np.ndarray
    pixels: np.ndarray
    area: np.ndarray  # the sum of the weights, or the pixels again without them

    def select(self, chosen: np.ndarray) -> Counts:
        return Counts(self.values[chosen], self.pixels[chosen], self.area[chosen])


def merged(parts: Sequence[Counts]) -> Counts:
    values, position = np.unique(np.concatenate([part.values for part in parts]), return_inverse=True)
    pixels = np.zeros(len(values), np.int64)
    np.add.at(pixels, position, np.concatenate([part.pixels for part in parts]))
    return Counts(
        values, pixels, np.bincount(position, np.concatenate([part.area for part in parts]), len(values))
    )


def row_counts(mask: np.ndarray) -> np.ndarray:
    narrow = np.uint16 if mask.shape[1] < 1 << 16 else np.uint32
    return np.add.reduce(mask.view(np.uint8), axis=1, dtype=narrow)


class Counter:
    """Remembers the values that it has met, as a guess at the next array's. No result depends on the
    guess.
    """

    def __init__(self) -> None:
        self._expected: np.ndarray | None = None

    def count(
        self, array: np.ndarray, chosen: np.ndarray | None = None, weights: np.ndarray | None = None
    ) -> Counts:
        """`weights` has the array's shape, or is one column with a weight a row."""
        expected = self._expected
        by_row = weights is None or weights.shape[1] == 1
        if expected is not None and len(expected) <= _FEW_VALUES and by_row:
            counts = _by_comparing(array, expected, chosen, weights)
            if counts is not None:
                return counts
        counts = _by_histogram(array, chosen, weights)
        commonest_first = counts.values[np.argsort(-counts.pixels)]
        if expected is not None and len(expected) <= _FEW_VALUES:
            known = np.concatenate([commonest_first, expected])
            commonest_first = known[np.sort(np.unique(known, return_index=True)[1])]
        self._expected = commonest_first
        return counts


def _by_comparing(
    array: np.ndarray, expected: np.ndarray, chosen: np.ndarray | None, weights: np.ndarray | None
) -> Counts | None:
    """None if the array holds a value that was not expected."""
    uncounted = array.size if chosen is None else np.count_nonzero(chosen)
    match = np.empty(array.shape, bool)
    pixels, area = np.zeros(len(expected), np.int64), np.zeros(len(expected))
    for index, value in enumerate(expected):
        if not uncounted:
            break
        if value == value:
            np.equal(array, value, out=match)
        else:
            np.isnan(array, out=match)
        if chosen is not None:
            match &= chosen
        if weights is None:
            pixels[index] = area[index] = np.count_nonzero(match)
        else:
            rows = row_counts(match)
            pixels[index], area[index] = rows.sum(), (rows * weights[:, 0]).sum()
        uncounted -= pixels[index]
    return None if uncounted else Counts(expected, pixels, area).select(pixels > 0)


def _by_histogram(array: np.ndarray, chosen: np.ndarray | None, weights: np.ndarray | None) -> Counts:
    flat = array.ravel() if chosen is None else array[chosen]
    if weights is not None:
        weights = np.broadcast_to(weights, array.shape)
        weights = weights.ravel() if chosen is None else weights[chosen]
    values, bins = _binned(flat)
    if bins.itemsize == 1:
        # Two bytes at a time halves the work.
        paired = len(bins) // 2 * 2
        pairs = np.bincount(bins[:paired].view(np.uint16), minlength=1 << 16).reshape(256, 256)
        pixels = pairs.sum(axis=0) + pairs.sum(axis=1) + np.bincount(bins[paired:], minlength=256)
    else:
        pixels = np.bincount(bins, minlength=len(values))
    area = pixels.astype(float) if weights is None else np.bincount(bins, weights, len(values))
    return Counts(values, pixels, area).select(pixels > 0)


def _binned(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Possible values, and each element's position among them."""
    if flat.itemsize <= 2 and flat.dtype.kind != "f":
        unsigned = np.dtype(f"u{flat.itemsize}")
        return np.arange(1 << 8 * flat.itemsize, dtype=unsigned).view(flat.dtype), flat.view(unsigned)
    # Sorting is slow, so only what is no small whole number (NaN, a fill value, a huge code) is sorted.
    bins = flat.astype(np.intp)
    unusual = (bins != flat) | (bins < 0) | (bins >= _WIDEST_HISTOGRAM)
    others = flat[unusual]
    other_values = np.unique(others[:1] if len(others) and (others == others[0]).all() else others)
    bins[unusual] = 0
    span = int(bins.max(initial=0)) + 1
    bins[unusual] = span + np.searchsorted(other_values, others)
    return np.concatenate([np.arange(span, dtype=flat.dtype), other_values]), bins
