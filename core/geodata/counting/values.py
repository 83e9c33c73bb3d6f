"""Counting the values of an array."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# Up to here, it is quickest to compare the array with each value.
_FEW_VALUES = 16
_WIDEST_SPAN = 1 << 20


class Counts(NamedTuple):
    values: np.ndarray  # ascending
    pixels: np.ndarray
    area: np.ndarray  # the sum of the weights, or the pixels again without them


NO_COUNTS = Counts(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))


def merged(parts: Sequence[Counts]) -> Counts:
    values, pixels, area = map(np.concatenate, zip(*parts))
    values, position = np.unique(values, return_inverse=True)
    return Counts(values, np.bincount(position, pixels).astype(np.int64), np.bincount(position, area))


def numbered(array: np.ndarray, chosen: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Ascending values, among them all that occur, and each element's position among those.

    If some are `chosen`, the position 0 is kept for the others, and its value means nothing.
    """
    if chosen is not None:
        # This sets the others to 0, even NaN, so that a fill value does not widen the span.
        array = (array.view(f"u{array.itemsize}") * chosen.view(np.uint8)).view(array.dtype)
    low, high, is_float = array.min(initial=0).item(), array.max(initial=0).item(), array.dtype.kind == "f"
    if -_WIDEST_SPAN < low <= high < _WIDEST_SPAN and not (is_float and (np.rint(array) != array).any()):
        values, shift = np.arange(low, high + 1).astype(array.dtype), -int(low)
        positions = array.astype(np.int32) if is_float else array
    else:
        values, shift = np.unique(array), 0
        positions = np.searchsorted(values, array)
    if chosen is not None:
        values, shift = np.append(values[:1], values), shift + 1
    # A negative position wraps round in the narrow type, and the shift brings it back.
    kind = np.min_scalar_type(len(values) - 1)
    numbers = positions.view(kind) if positions.itemsize == kind.itemsize else positions.astype(kind)
    if shift:
        numbers = numbers + kind.type(shift)
    if chosen is not None:
        numbers *= chosen.view(np.uint8)
    return values, numbers


def count(array: np.ndarray, chosen: np.ndarray | None = None, weights: np.ndarray | None = None) -> Counts:
    """Of rows by columns. `weights` has the array's shape, or is one column with a weight for each row."""
    values, numbers = numbered(array, chosen)
    if len(values) <= _FEW_VALUES and (weights is None or weights.shape[1] == 1):
        pixels, area = _by_comparing(numbers, len(values), weights)
    elif numbers.itemsize == 1 and weights is None and chosen is None:
        pixels = area = _by_sorting(numbers.ravel(), len(values))
    else:
        pixels, area = _by_runs(numbers, len(values), weights)
    if chosen is not None:
        pixels[0] = 0
    found = np.flatnonzero(pixels)
    return Counts(values[found], pixels[found].astype(np.int64), area[found].astype(float))


def paired(major: np.ndarray, minor: np.ndarray, majors: int, minors: int) -> np.ndarray:
    """Two numbers, below `majors` and `minors`, as major x `minors` + minor in the narrowest type."""
    kind = np.min_scalar_type(max(majors * minors - 1, minors))
    pairs = major.astype(kind, copy=False) * kind.type(minors)
    pairs += minor
    return pairs


def crossed(rows: np.ndarray, columns: np.ndarray, side: int) -> np.ndarray:
    """How often each pair of numbers below `side` occurs, as a square matrix."""
    counts = count(paired(rows, columns, side, side).reshape(1, -1))
    cells = np.zeros(side**2, np.int64)
    cells[counts.values] = counts.pixels
    return cells.reshape(side, side)


def _by_comparing(
    numbers: np.ndarray, length: int, weights: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray]:
    height, width = numbers.shape
    if weights is None:
        pixels = np.array([np.count_nonzero(numbers == number) for number in range(length)])
        return pixels, pixels
    # Eight columns are added at a time, each in its own byte of a 64-bit word. A byte holds a sum of 255.
    match = np.zeros((height, math.ceil(width / 8)), np.uint64)
    starts, sums = np.arange(0, match.shape[1], 255), []
    for number in range(length):
        np.equal(numbers, number, out=match.view(bool)[:, :width])
        sums.append(np.add.reduceat(match, starts, axis=1))
    by_row = np.array(sums).view(np.uint8).sum(axis=2)
    return by_row.sum(axis=1), (by_row * weights[:, 0]).sum(axis=1)


def _by_sorting(numbers: np.ndarray, length: int) -> np.ndarray:
    """Four bytes are sorted as one word. A patchy map has few different words, which are then taken apart."""
    whole = len(numbers) // 4 * 4
    words, times = np.unique(numbers[:whole].view(np.uint32), return_counts=True)
    rest = np.bincount(numbers[whole:], minlength=length)
    return rest + np.bincount(words.view(np.uint8), times.repeat(4), length)


def _by_runs(numbers: np.ndarray, length: int, weights: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Maps are patchy, so the slow steps are taken once for each run of equal values along a row."""
    begins = np.ones(numbers.shape, bool)
    np.not_equal(numbers[:, 1:], numbers[:, :-1], out=begins[:, 1:])
    starts = np.flatnonzero(begins)
    bins, lengths = numbers.take(starts).astype(np.intp), np.diff(starts, append=numbers.size)
    pixels = np.bincount(bins, lengths, length)
    if weights is None:
        return pixels, pixels
    if weights.shape[1] == 1:
        return pixels, np.bincount(bins, lengths * weights.take(starts // numbers.shape[1]), length)
    return pixels, np.bincount(bins, np.add.reduceat(weights.ravel(), starts), length)
