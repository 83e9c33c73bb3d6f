"""ARLA's verdict on a subpatch, from its counts.

Counts have the shape (quantity, 2, subpatch). The first quantity is the pixels valid in both rasters and
all pixels. The others are for the prediction and the label: valid pixels, then those of each counted class.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Union

import numpy as np

SCORED, ALL_PIXELS = (0, 0), (0, 1)
VALID, FIRST_CLASS = 1, 2
BINARY_CODES = (0, 1)
_COMPARISONS_AT_ONCE = 1 << 17


class Thresholds:
    """Compares counts with shares of a total, in integers."""

    def __init__(self, shares: tuple[Fraction, ...]) -> None:
        self._shares = shares
        self._terms: dict[int, np.ndarray] = {}

    def reached(self, counts: np.ndarray, totals: np.ndarray, largest: int) -> np.ndarray:
        """With a first axis for the shares. No total is above `largest`."""
        if largest not in self._terms:
            self._terms[largest] = self._small_terms(largest)
        numerator, denominator, strict = self._terms[largest]
        needed = totals.astype(numerator.dtype) * numerator
        needed += strict
        return np.asarray(counts.astype(numerator.dtype) * denominator >= needed)

    def _small_terms(self, largest: int) -> np.ndarray:
        """No count over its total lies between a share and the nearest fraction with such a denominator.

        So that fraction can stand in for it, which keeps the products narrow whatever digits were typed.
        """
        nearest = [share.limit_denominator(largest) for share in self._shares]
        terms = [
            (near.numerator, near.denominator, int(near < share))
            for near, share in zip(nearest, self._shares)
        ]
        kind = np.min_scalar_type(largest * max(near.denominator for near in nearest) + 1)
        return np.array(terms, kind).T[:, :, None, None]


@dataclass(frozen=True)
class BinaryRule:
    """Only the positive class is counted."""

    sensitivities: tuple[Fraction, ...]  # as shares, rising

    def verdicts(self, counts: np.ndarray, codes: tuple[int, ...], largest: int) -> np.ndarray:
        """Positions in `codes`, by sensitivity, raster and subpatch."""
        return self._thresholds.reached(counts[FIRST_CLASS], counts[VALID], largest).view(np.uint8)

    def matrices(
        self, counts: np.ndarray, codes: tuple[int, ...], largest: int, lengths: list[int]
    ) -> np.ndarray:
        """For each stretch of subpatches, a matrix a sensitivity.

        All come from one count of how many sensitivities each side reaches.
        """
        levels = len(self.sensitivities) + 1
        pairs = np.zeros((len(lengths), 1, levels, levels))
        for part, stretches in _in_parts(counts, lengths, levels):
            reached = np.add.reduce(self.verdicts(part, codes, largest), 0, np.uint8)
            pairs[:, 0] += _crossed(reached, part[SCORED], levels, stretches, len(lengths))
        return self._sides @ pairs @ self._sides.swapaxes(1, 2)

    @cached_property
    def _thresholds(self) -> Thresholds:
        return Thresholds(self.sensitivities)

    @cached_property
    def _sides(self) -> np.ndarray:
        negative = np.tri(len(self.sensitivities), len(self.sensitivities) + 1)
        return np.stack([negative, 1 - negative], axis=1)


@dataclass(frozen=True)
class MulticlassRule:
    sensitivities: tuple[Fraction, ...]
    priority: tuple[tuple[int, Fraction | None], ...] = ()  # a class, and its own threshold if it has one

    def verdicts(self, counts: np.ndarray, codes: tuple[int, ...], largest: int) -> np.ndarray:
        classes = counts[FIRST_CLASS:]
        commonest, most = np.zeros(classes.shape[1:], np.uint8), classes[0] if codes else 0
        for position in range(1, len(codes)):
            np.maximum(commonest, (classes[position] > most) * np.uint8(position), out=commonest)
            most = np.maximum(most, classes[position])
        verdicts = np.repeat(commonest[None], len(self.sensitivities) if self.priority else 1, axis=0)
        for code, thresholds in reversed(self._thresholds):
            if code in codes:
                position = codes.index(code)
                np.copyto(
                    verdicts, position, where=thresholds.reached(classes[position], counts[VALID], largest)
                )
        return np.broadcast_to(verdicts, (len(self.sensitivities), *commonest.shape))

    def matrices(
        self, counts: np.ndarray, codes: tuple[int, ...], largest: int, lengths: list[int]
    ) -> np.ndarray:
        cells = np.zeros((len(self.sensitivities), len(lengths), len(codes), len(codes)))
        for part, stretches in _in_parts(counts, lengths, len(self.sensitivities)) if codes else ():
            verdicts = self.verdicts(part, codes, largest)[: None if self.priority else 1]
            cells += [_crossed(pair, part[SCORED], len(codes), stretches, len(lengths)) for pair in verdicts]
        return cells.swapaxes(0, 1)

    @cached_property
    def _thresholds(self) -> list[tuple[int, Thresholds]]:
        return [(code, Thresholds((own,) if own else self.sensitivities)) for code, own in self.priority]


Rule = Union[BinaryRule, MulticlassRule]


def _in_parts(
    counts: np.ndarray, lengths: list[int], comparisons: int
) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
    """Parts that stay in the processor's cache, with each subpatch's stretch if there are several."""
    step = _COMPARISONS_AT_ONCE // comparisons
    stretches = np.arange(len(lengths)).repeat(lengths) if len(lengths) > 1 else None
    for start in range(0, counts.shape[-1], step):
        yield (
            counts[..., start : start + step],
            None if stretches is None else stretches[start : start + step],
        )


def _crossed(
    pair: np.ndarray, weights: np.ndarray, levels: int, stretches: np.ndarray | None, count: int
) -> np.ndarray:
    cells = pair[0].astype(np.uint16) * np.uint16(levels) + pair[1]
    if stretches is not None:
        cells = cells + stretches * levels**2
    return np.bincount(cells, weights, count * levels**2).reshape(count, levels, levels)
