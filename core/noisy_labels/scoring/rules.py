"""ARLA's verdict on a subpatch: the one class that all its pixels take."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Union

import numpy as np

BINARY_CODES = (0, 1)


class Subpatches(NamedTuple):
    """The counts of some subpatches, which lie along the last axis of each array."""

    codes: tuple[int, ...]
    groups: np.ndarray  # numbered from 0; each group, such as a size, gets matrices of its own
    scored: np.ndarray  # pixels that are valid in both rasters
    classes: np.ndarray  # pixels by raster (prediction, label) and class

    def select(self, chosen: np.ndarray | slice) -> Subpatches:
        return Subpatches(self.codes, self.groups[chosen], self.scored[chosen], self.classes[..., chosen])

    def reaching(self, code: int, shares: Sequence[Fraction]) -> np.ndarray:
        """Whether a class has at least each share of the valid pixels, by share, raster and subpatch."""
        valid = self.classes.sum(axis=1, dtype=self.classes.dtype)
        return at_least(self.classes[:, self.codes.index(code)], valid, shares)

    def crossed(self, pair: np.ndarray, levels: int, groups: int) -> np.ndarray:
        """For each group, the scored pixels by the prediction's number (rows) and the label's (columns)."""
        cells = self.groups.astype(np.min_scalar_type(groups * levels**2))
        cells = (cells * levels + pair[0]) * levels + pair[1]
        return np.bincount(cells, self.scored, groups * levels**2).reshape(groups, levels, levels)


def at_least(counts: np.ndarray, totals: np.ndarray, shares: Sequence[Fraction]) -> np.ndarray:
    """Whether count / total >= share, in whole numbers, with a new first axis for the shares.

    No count over its total lies between a share and the nearest fraction whose denominator is at most the
    largest total. So that fraction can stand in for it, which keeps the products small whatever was typed.
    """
    largest = int(totals.max(initial=1))
    nearest = [share.limit_denominator(largest) for share in shares]
    terms = [(near.numerator, near.denominator, int(near < share)) for near, share in zip(nearest, shares)]
    dtype = np.min_scalar_type(largest * max(near.denominator for near in nearest) + 1)
    numerator, denominator, must_exceed = np.array(terms, dtype).T[:, :, None, None]
    needed = totals.astype(dtype, copy=False) * numerator
    needed += must_exceed
    return np.asarray(counts.astype(dtype, copy=False) * denominator >= needed)


@dataclass(frozen=True)
class BinaryRule:
    """A subpatch is positive if the positive share of its valid pixels reaches the sensitivity."""

    sensitivities: tuple[Fraction, ...]  # as shares, rising

    def verdicts(self, subpatches: Subpatches) -> np.ndarray:
        """Positions among the codes, by sensitivity, raster and subpatch."""
        return subpatches.reaching(1, self.sensitivities).view(np.uint8)

    def matrices(self, subpatches: Subpatches, groups: int) -> np.ndarray:
        """By group and sensitivity. All follow from how many sensitivities each raster reaches."""
        levels = len(self.sensitivities) + 1
        reached = subpatches.crossed(self.verdicts(subpatches).sum(axis=0, dtype=np.uint8), levels, groups)
        return np.asarray(self._outcomes @ reached[:, None] @ self._outcomes.swapaxes(1, 2))

    @cached_property
    def _outcomes(self) -> np.ndarray:
        """1 or 0 by sensitivity, class and number of sensitivities reached."""
        negative = np.tri(len(self.sensitivities), len(self.sensitivities) + 1)
        return np.stack([negative, 1 - negative], axis=1)


@dataclass(frozen=True)
class MulticlassRule:
    """A subpatch takes the first priority class that reaches its threshold, or else its commonest class."""

    sensitivities: tuple[Fraction, ...]
    priority: tuple[tuple[int, Fraction | None], ...] = ()  # a class, and its own threshold if it has one

    def verdicts(self, subpatches: Subpatches) -> np.ndarray:
        """Positions among the codes, by sensitivity, raster and subpatch."""
        codes, classes = subpatches.codes, subpatches.classes
        commonest, most = np.zeros((2, len(subpatches.scored)), np.uint8), 0
        for position in range(len(codes)):
            np.maximum(commonest, (classes[:, position] > most) * np.uint8(position), out=commonest)
            most = np.maximum(most, classes[:, position])
        verdicts = np.repeat(commonest[None], len(self.sensitivities), axis=0)
        for code, own in reversed(self.priority):
            if code in codes:
                reached = subpatches.reaching(code, (own,) if own else self.sensitivities)
                np.copyto(verdicts, codes.index(code), where=reached)
        return verdicts

    def matrices(self, subpatches: Subpatches, groups: int) -> np.ndarray:
        """By group and sensitivity."""
        verdicts, classes = self.verdicts(subpatches), len(subpatches.codes)
        if not classes:
            return np.zeros((groups, len(verdicts), 0, 0))
        return np.stack([subpatches.crossed(pair, classes, groups) for pair in verdicts], axis=1)


Rule = Union[BinaryRule, MulticlassRule]
