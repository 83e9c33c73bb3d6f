"""What each stratum is expected to hold, and the sampling variances that follow for any allocation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...survey.estimate import divide

DEFAULT_ERROR = 0.2
# What a count of 0 in a pilot is taken to be. See docs/planning.md.
UNSEEN_UNITS = 0.5
# A class's unseen units stand for at most this share of its area, in the other classes' strata.
_MOST_HIDDEN = 0.5
# A class that is mapped with no commission can still be missed elsewhere.
_LEAST_ERROR = 0.02
# The next five were chosen on generated maps and three real ones: see docs/design.md.
_ERROR_WHERE_SURE = 0.015  # the share that is wrong where the score is 0 or 1
_MOST_MISSED = 0.1  # of a class's mapped area, those errors add at most this share
_TRUST_IN_MAP = 0.5  # the weight of a stratum's own class against its score
_ERROR_WHERE_UNMIXED = 0.05
SPREAD_EFFECT = 0.7  # an area's variance in a spread sample, over that in a plain one


@dataclass(frozen=True)
class Variances:
    """Of the estimates; all but the first are by class. NaN where the estimate is undefined."""

    overall_accuracy: float
    relative_area: np.ndarray
    users_accuracy: np.ndarray
    producers_accuracy: np.ndarray


@dataclass(frozen=True)
class Expectation:
    """Each stratum lies within one map class. Classes are numbered from 0."""

    weight: np.ndarray  # each stratum's share of the area
    map_class: np.ndarray  # of each stratum
    shares: np.ndarray  # of each stratum (row) that really is each class (column)
    area: np.ndarray  # each class's true share of the whole
    area_effect: np.ndarray | float = 1  # by class: what spreading the draw leaves of its area's variance

    @cached_property
    def accuracy(self) -> np.ndarray:
        return self.shares[np.arange(len(self.weight)), self.map_class]

    @property
    def mapped(self) -> np.ndarray:
        return self._by_class(self.weight)

    @cached_property
    def accuracy_terms(self) -> np.ndarray:
        """By stratum: its part of overall accuracy's variance, times its units."""
        return self.weight**2 * self.accuracy * (1 - self.accuracy)

    @cached_property
    def area_terms(self) -> np.ndarray:
        """The same for each class's share of the area."""
        return self.weight[:, None] ** 2 * self.shares * (1 - self.shares)

    def relative_area_terms(self, targets: list[int]) -> np.ndarray:
        return (self.area_effect * self.area_terms)[:, targets] / self.area[targets] ** 2

    def goal_terms(self, targets: list[int]) -> np.ndarray:
        """A column for each estimate that a plan is for: the targets' areas, or else overall accuracy."""
        return self.relative_area_terms(targets) if targets else self.accuracy_terms[:, None]

    def variances(self, per_unit: np.ndarray) -> Variances:
        """The variances of a stratified sample: those of Olofsson et al. (2014).

        `per_unit` is 1 / n for each stratum, less 1 / N with the finite population correction.
        """
        area = per_unit @ self.area_terms
        correct = self._by_class(per_unit * self.accuracy_terms)
        producers = divide(self._by_class(self.weight * self.accuracy), self.weight @ self.shares)
        residual = (1 - producers) ** 2 * correct + producers**2 * np.maximum(area - correct, 0)
        return Variances(
            float(correct.sum()),
            divide(self.area_effect * area, self.area**2),
            divide(correct, self.mapped**2),
            np.where(self.mapped > 0, divide(residual, self.area**2), np.nan),
        )

    def with_share(self, target: int, share: np.ndarray, among_classes: bool = True) -> Expectation:
        """With one class's share of each stratum set. The others make room if it is a class like them."""
        shares = self.shares.copy()
        if among_classes:
            shares[:, target] = 0
            shares *= np.nan_to_num(divide(1 - share, shares.sum(axis=1)))[:, None]
        shares[:, target] = share
        return replace(self, shares=np.minimum(shares, 1), area=self.weight @ shares)

    def with_sum(self, classes: list[int]) -> Expectation:
        """With one more class, which is these together."""
        area, effect = self.area[classes], np.broadcast_to(self.area_effect, len(self.area))
        return replace(
            self,
            shares=np.column_stack([self.shares, np.minimum(self.shares[:, classes].sum(axis=1), 1)]),
            area=np.append(self.area, area.sum()),
            area_effect=np.append(effect, effect[classes[area.argmax()]]),
        )

    def in_map_classes(self) -> Expectation:
        """The same land, for a plain draw whose strata are the map's classes."""
        classes, position = np.unique(self.map_class, return_inverse=True)
        cells = np.zeros((len(classes), self.shares.shape[1]))
        np.add.at(cells, position, self.weight[:, None] * self.shares)
        weight = self.mapped[classes]
        return Expectation(weight, classes, np.minimum(cells / weight[:, None], 1), self.area)

    def _by_class(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.map_class, values, self.shares.shape[1])


def default_accuracy(weight: np.ndarray, map_class: np.ndarray) -> np.ndarray:
    """A class that covers most of the map is taken to be wrong on no more area than the others together."""
    mapped = np.bincount(map_class, weight)[map_class]
    rest = 1 - mapped
    return 1 - DEFAULT_ERROR * np.where(rest > 1e-12, np.minimum(rest / mapped, 1), 1)


def from_accuracies(
    weight: np.ndarray, map_class: np.ndarray, accuracy: np.ndarray, classes: int
) -> Expectation:
    """A stratum's errors go to the other classes in proportion to the area that each has wrong itself.

    >>> from_accuracies(np.array([0.1, 0.9]), np.arange(2), np.array([0.8, 0.9]), 2).area.round(2).tolist()
    [0.17, 0.83]
    """
    strata = np.arange(len(weight))
    wrong = np.bincount(map_class, weight * np.maximum(1 - accuracy, _LEAST_ERROR), classes)
    shares = np.tile(wrong, (len(weight), 1))
    shares[strata, map_class] = 0
    shares *= np.nan_to_num(divide(1 - accuracy, shares.sum(axis=1)))[:, None]
    shares[strata, map_class] = accuracy
    return Expectation(weight, map_class, np.minimum(shares, 1), weight @ shares)


def from_scores(
    weight: np.ndarray, map_class: np.ndarray, scores: Mapping[int, np.ndarray], classes: int
) -> Expectation:
    """The map and a class's mean score give its share of a stratum. The other classes fill the rest.

    Even a sure score leaves room for errors, but not for so many that they would swamp a rare class:

    >>> rare = from_scores(np.array([0.99, 0.01]), np.arange(2), {1: np.array([0, 1])}, 2)
    >>> rare.shares[:, 1].round(3).tolist()
    [0.001, 0.985]
    """
    plain = from_accuracies(weight, map_class, default_accuracy(weight, map_class), classes)
    scored, others = list(scores), np.setdiff1d(np.arange(classes), list(scores))
    mapped = plain.mapped[scored]
    missed, wrong = np.minimum(_ERROR_WHERE_SURE, _MOST_MISSED * np.array([mapped, 1 - mapped]))
    shares, own = plain.shares.copy(), map_class[:, None] == scored
    likely = _TRUST_IN_MAP * own + (1 - _TRUST_IN_MAP) * np.column_stack(list(scores.values()))
    shares[:, scored] = missed + (1 - wrong - missed) * likely
    rest = np.maximum(1 - shares[:, scored].sum(axis=1), 0)
    shares[:, others] *= np.nan_to_num(divide(rest, shares[:, others].sum(axis=1)))[:, None]
    shares /= shares.sum(axis=1, keepdims=True)
    return Expectation(weight, map_class, shares, weight @ shares)


def from_mixing(weight: np.ndarray, map_class: np.ndarray, mixing: np.ndarray, classes: int) -> Expectation:
    """A pixel is wrong about as often as the neighbours round it differ, up to half of the time."""
    return from_accuracies(weight, map_class, np.maximum(1 - _ERROR_WHERE_UNMIXED - mixing, 0.5), classes)


def unseen_by_class(map_class: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The strata of one map class share its unseen half unit. One each would add up to many errors."""
    strata = np.arange(len(map_class))
    clean = counts == 0
    clean[strata, map_class] = counts[strata, map_class] == counts.sum(axis=1)
    sharing = np.zeros((counts.shape[1], counts.shape[1]))
    np.add.at(sharing, map_class, clean)
    return UNSEEN_UNITS / np.maximum(sharing[map_class], 1)


def from_pilot(
    weight: np.ndarray, map_class: np.ndarray, counts: np.ndarray, unseen: np.ndarray | float = UNSEEN_UNITS
) -> Expectation:
    """The shares that a pilot saw. `counts` has a row a stratum and a column a reference class.

    Each class is smoothed against all the rest, so that no share is 0 or 1 and no stratum is starved.
    Areas are not smoothed: that would inflate a rare class, and make its margin look easy to meet.
    """
    units = counts.sum(axis=1, keepdims=True)
    seen = weight @ np.nan_to_num(divide(counts, units))
    mapped = np.bincount(map_class, weight, counts.shape[1])
    area = np.where(seen > 0, seen, mapped)
    hidden = _MOST_HIDDEN * np.maximum(area, mapped) / np.maximum(1 - mapped, 1e-12)
    own = map_class[:, None] == np.arange(counts.shape[1])
    fewest = np.where(own, unseen, np.minimum(unseen, np.maximum(units, 1) * hidden))
    present, absent = np.maximum(counts, fewest), np.maximum(units - counts, unseen)
    return Expectation(weight, map_class, present / (present + absent), area)
