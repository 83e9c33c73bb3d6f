"""Counting the values of an array, by the quickest means for how many there are."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from timeit import repeat
from typing import NamedTuple

import numpy as np

# Up to here, comparing the array with each value beats `bincount`, which widens it to 64 bits.
_FEW_VALUES = 20
_FEW_VALUES_BESIDE_SORTING = 4
_FEW_VALUES_BESIDE_PACKING = 6
_WIDEST_SPAN_OF_HALF_A_BYTE = 16
# Widened to 64 bits, this many stay in the processor's cache.
_BINNED_AT_ONCE = 1 << 18
# Where this share of bytes equals the next, sorting them by fours beats `bincount`.
_PATCHY = 2 / 3
_PROBED_NEIGHBOURS = 1000
_STRETCH = 64  # of a sorted array, most stretches this long hold one value
_WIDEST_HISTOGRAM = 1 << 20
_EVERY_OTHER_BYTE = np.uint64(0x00FF_00FF_00FF_00FF)
_ONE_IN_EACH_PAIR = np.uint64(0x0001_0001_0001_0001)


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
    return _totalled(_row_sums(mask))


def counts_by_row(array: np.ndarray, values: np.ndarray, chosen: np.ndarray | None) -> np.ndarray:
    """Values by rows."""
    return _totalled(np.array([_row_sums(match) for match in _matches(array, values, chosen)]))


def _matches(array: np.ndarray, values: np.ndarray, chosen: np.ndarray | None) -> Iterator[np.ndarray]:
    """Where the array holds each value in turn. Each mask overwrites the last."""
    match = np.empty(array.shape, bool)
    for value in values:
        if value == value:
            np.equal(array, value, out=match)
        else:
            np.isnan(array, out=match)
        if chosen is not None:
            match &= chosen
        yield match


def _row_sums(mask: np.ndarray) -> np.ndarray:
    """Where it can, this adds eight columns at a time, each in its own byte of a 64-bit number."""
    if mask.flags.c_contiguous and not mask.shape[1] % 8 and mask.shape[1] < 8 * 256:
        return np.add.reduce(mask.view(np.uint64), axis=1)
    narrow = np.uint16 if mask.shape[1] < 1 << 16 else np.uint32
    return np.add.reduce(mask.view(np.uint8), axis=1, dtype=narrow)


def _totalled(sums: np.ndarray) -> np.ndarray:
    if sums.dtype != np.uint64:
        return sums
    # Add the bytes: pairs, and then the four pairs.
    pairs = (sums & _EVERY_OTHER_BYTE) + ((sums >> np.uint64(8)) & _EVERY_OTHER_BYTE)
    return (pairs * _ONE_IN_EACH_PAIR >> np.uint64(48)).view(np.int64)


@cache
def sorts_quickly(itemsize: int) -> bool:
    """NumPy 2 sorts with vector instructions where the processor has them, and then beats `bincount`.

    Two bytes need more of the processor than four. Without, it is ten times as slow, so a short race tells.
    """
    values = (np.arange(1 << 15) * 40_503 % 65_521 % 97).astype(f"u{itemsize}")
    sorting, counting = (
        min(repeat(partial(way, values), number=1, repeat=3)) for way in (np.sort, np.bincount)
    )
    return sorting < 4 * counting


class Counter:
    """Remembers the values met, as a guess at the next array's. No result depends on the guess."""

    def __init__(self) -> None:
        self._expected: np.ndarray | None = None

    def count(
        self,
        array: np.ndarray,
        chosen: np.ndarray | None = None,
        weights: np.ndarray | None = None,
        may_reorder: bool = False,
    ) -> Counts:
        """`weights` has the array's shape, or is one column with a weight a row."""
        expected = self._expected
        word = _sorted_at_once(array) if weights is None else 0
        packing = weights is None and not word and expected is not None and _packs(expected)
        few = _FEW_VALUES_BESIDE_SORTING * array.itemsize if word else _FEW_VALUES
        few = _FEW_VALUES_BESIDE_PACKING if packing else few
        if expected is not None and len(expected) <= few and (weights is None or weights.shape[1] == 1):
            counts = _by_comparing(array, expected, chosen, weights)
            if counts is not None:
                return counts
        if word and chosen is None:
            counts = _by_sorting(array.ravel() if may_reorder else array.flatten(), word)
        elif word or packing or (weights is None and array.itemsize <= 2):
            counts = _of_some(partial(_by_sorting, word=word) if word else _by_histogram, array, chosen)
        elif weights is not None and weights.shape[1] == array.itemsize == 1 and array.shape[1] >= 256:
            counts = _by_row(array, chosen, weights[:, 0])
        else:
            counts = _by_runs(
                np.atleast_2d(array), chosen if chosen is None else np.atleast_2d(chosen), weights
            )
        if len(counts.values) > few:
            self._expected = counts.values
            return counts
        commonest_first = counts.values[np.argsort(-counts.pixels)]
        if expected is not None and len(expected) <= few:
            known = np.concatenate([commonest_first, expected])
            commonest_first = known[np.sort(np.unique(known, return_index=True)[1])]
        self._expected = commonest_first
        return counts


def crossed(rows: np.ndarray, columns: np.ndarray, side: int) -> np.ndarray:
    """How often each pair of numbers below `side` occurs, as a square matrix."""
    kind = np.min_scalar_type(side**2 - 1)
    pairs = np.multiply(rows, kind.type(side), dtype=kind)
    pairs += columns
    counts, cells = Counter().count(pairs, may_reorder=True), np.zeros(side**2, np.int64)
    cells[counts.values] = counts.pixels
    return cells.reshape(side, side)


def _of_some(count: Callable[[np.ndarray], Counts], array: np.ndarray, chosen: np.ndarray | None) -> Counts:
    """Turning the other pixels to 0 is much quicker than taking them out."""
    if chosen is None:
        return count(array.ravel())
    counts = count((array.view(f"u{array.itemsize}") * chosen.view(np.uint8)).view(array.dtype).ravel())
    pixels = counts.pixels - (counts.values == 0) * (chosen.size - np.count_nonzero(chosen))
    return Counts(counts.values, pixels, pixels.astype(float)).select(pixels > 0)


def _sorted_at_once(array: np.ndarray) -> int:
    """How many bytes to sort as one number, or 0 where sorting is not the quickest."""
    word = max(array.itemsize, 2)
    if word <= 4 and sorts_quickly(word):
        return word
    return 4 if array.itemsize == 1 and sorts_quickly(4) and _is_patchy(array) else 0


def _is_patchy(array: np.ndarray) -> bool:
    step = array.size // _PROBED_NEIGHBOURS | 1
    alike = array.flat[:-1:step] == array.flat[1::step]
    return bool(np.count_nonzero(alike) > _PATCHY * len(alike))


def _by_sorting(flat: np.ndarray, word: int) -> Counts:
    """Bytes are sorted `word` at a time, as one number."""
    if flat.itemsize > 1:
        values, pixels = _sorted_counts(flat)
        return Counts(values, pixels, pixels.astype(float))
    whole = len(flat) // word * word
    words, times = _sorted_counts(flat[:whole].view(f"u{word}"))
    pixels = np.bincount(flat[whole:].view(np.uint8), minlength=256).astype(float)
    pixels += np.bincount(words.view(np.uint8), times.astype(float).repeat(word), 256)
    met = np.flatnonzero(pixels)
    return Counts(met.astype(np.uint8).view(flat.dtype), pixels[met].astype(np.int64), pixels[met])


def _sorted_counts(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    flat.sort()
    # NaN sorts last, and differs from itself.
    known = flat[: np.searchsorted(flat, flat.dtype.type(np.nan)) + 1] if flat.dtype.kind == "f" else flat
    bounds = np.concatenate([[0], _changes(known) + 1, [len(flat)]])[: len(flat) + 1]
    return flat[bounds[:-1]], bounds[1:] - bounds[:-1]


def _changes(ordered: np.ndarray) -> np.ndarray:
    """Where an element differs from the next. A stretch that ends as it began holds no such place."""
    marks = ordered[::_STRETCH]
    uneven, rest = np.flatnonzero(marks[1:] != marks[:-1]), max(len(marks) - 1, 0) * _STRETCH
    kept = np.concatenate([ordered[:rest].reshape(-1, _STRETCH)[uneven].ravel(), ordered[rest:]])
    stretch, within = np.divmod(np.flatnonzero(kept[1:] != kept[:-1]), _STRETCH)
    return np.append(uneven * _STRETCH, rest)[stretch] + within


def _by_comparing(
    array: np.ndarray, expected: np.ndarray, chosen: np.ndarray | None, weights: np.ndarray | None
) -> Counts | None:
    """None if the array holds a value that was not expected."""
    wanted = array.size if chosen is None else np.count_nonzero(chosen)
    pixels = np.zeros(len(expected), np.int64)
    if weights is not None and len(expected):
        rows = counts_by_row(array, expected, chosen)
        pixels, area = rows.sum(axis=1, dtype=np.int64), (rows * weights[:, 0]).sum(axis=1)
    else:
        for index, match in enumerate(_matches(array, expected, chosen)):
            pixels[index] = np.count_nonzero(match)
            if pixels.sum() == wanted:
                break
        area = pixels.astype(float)
    return Counts(expected, pixels, area).select(pixels > 0) if pixels.sum() == wanted else None


def as_bytes(array: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Possible values and each element's position among them, if all are whole numbers close together."""
    if array.dtype.kind == "f" or not array.size:
        return None
    low, high = 0, int(array.view(f"u{array.itemsize}").max())
    if high >= _WIDEST_SPAN_OF_HALF_A_BYTE:
        # With a sign, the usual nodata of 255 or 65535 lies next to 0.
        signed = array.view(f"i{array.itemsize}")
        low = int(signed.min())
        high = int(signed.max()) if low < 0 else high
    if high - low >= 256:
        return None
    bins = array.view(np.uint8) if array.itemsize == 1 else array.astype(np.uint8)
    return (low + np.arange(high - low + 1)).astype(array.dtype), bins - np.uint8(low % 256) if low else bins


def _packs(values: np.ndarray) -> bool:
    close = as_bytes(values)
    return close is not None and len(close[0]) <= _WIDEST_SPAN_OF_HALF_A_BYTE


def _by_histogram(flat: np.ndarray) -> Counts:
    close = as_bytes(flat)
    values, bins = close or _binned(flat)
    pixels = _byte_histogram(bins, len(values)) if close else _histogram(bins, len(values))
    found = np.flatnonzero(pixels > 0)
    return Counts(values[found], pixels[found], pixels[found].astype(float))


def _byte_histogram(bins: np.ndarray, span: int) -> np.ndarray:
    """Of numbers below `span`. Each number that `bincount` sees is made to stand for several of them."""
    half = len(bins) // 2
    if 1 < span <= _WIDEST_SPAN_OF_HALF_A_BYTE:
        packed = bins[:half] * np.uint8(span)
        packed += bins[half : 2 * half]
        pairs = _byte_histogram(packed, span * span).reshape(span, span)
    else:
        pairs = _histogram(bins[: 2 * half].view(np.uint16), 256 * span).reshape(span, 256)[:, :span]
    return np.asarray(pairs.sum(axis=0) + pairs.sum(axis=1) + np.bincount(bins[2 * half :], minlength=span))


def _histogram(bins: np.ndarray, length: int) -> np.ndarray:
    counts, step = np.zeros(length, np.int64), max(_BINNED_AT_ONCE, 16 * length)
    for start in range(0, len(bins), step):
        counts += np.bincount(bins[start : start + step], minlength=length)
    return counts


def _by_row(array: np.ndarray, chosen: np.ndarray | None, weights: np.ndarray) -> Counts:
    """One histogram of bytes for each row, so that a weight is applied once a row and not once a pixel."""
    values, bins = _binned(array)
    bins = bins + np.arange(0, 256 * len(array), 256, dtype=np.min_scalar_type(256 * len(array)))[:, None]
    rows = np.bincount(bins.ravel() if chosen is None else bins[chosen], minlength=256 * len(array))
    pixels = rows.reshape(-1, 256).sum(axis=0)
    found = np.flatnonzero(pixels)
    return Counts(
        values[found], pixels[found], (rows.reshape(-1, 256)[:, found] * weights[:, None]).sum(axis=0)
    )


def _by_runs(array: np.ndarray, chosen: np.ndarray | None, weights: np.ndarray | None) -> Counts:
    """Maps are patchy, so the slow steps are taken once for each run of equal values along a row."""
    begins = np.ones(array.shape, bool)
    np.not_equal(array[:, 1:], array[:, :-1], out=begins[:, 1:])
    if chosen is not None:
        begins[:, 1:] |= chosen[:, 1:] != chosen[:, :-1]
    starts = np.flatnonzero(begins)
    lengths = np.diff(starts, append=array.size).astype(float)
    if weights is None:
        areas = lengths
    elif weights.shape[1] == 1:
        areas = lengths * np.repeat(weights[:, 0], row_counts(begins))
    else:
        areas = np.add.reduceat(weights.ravel(), starts)
    if chosen is not None:
        kept = chosen.take(starts)
        starts, lengths, areas = starts[kept], lengths[kept], areas[kept]
    heads = array.take(starts)
    own_bins = heads.dtype.kind == "u" and heads.max(initial=0) < _WIDEST_HISTOGRAM
    values, bins = (None, heads.astype(np.intp)) if own_bins else _binned(heads)
    pixels = np.bincount(bins, lengths)
    found = np.flatnonzero(pixels > 0)
    area = pixels if weights is None else np.bincount(bins, areas)
    met = found.astype(array.dtype) if values is None else values[found]
    return Counts(met, pixels[found].astype(np.int64), area[found].astype(float))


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
