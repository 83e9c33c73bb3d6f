"""A prediction scored against a noisy label, for one scene or for many tiles."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..checks import Checked
from ..legend import Legend
from ..messages import Message, Problem
from .scoring.scores import by_group, class_scores, defined_mean, margins, ratio, scores

PIXEL, ARLA, BUFFER, SOFT = "pixel", "arla", "buffer", "soft"
SUBPATCHES, BLOCK_PIXELS = "subpatches", "block_pixels"
TILES, EVENTS = "tiles", "events"
# The codes of an agreement raster. With several classes, a wrong pixel is a FALSE_POSITIVE and a right one a
# TRUE_NEGATIVE.
TRUE_NEGATIVE, FALSE_POSITIVE, FALSE_NEGATIVE, TRUE_POSITIVE, NO_PREDICTION = 1, 2, 3, 4, 5
SCORES = ("precision", "recall", "f1", "iou", "accuracy", "mcc")
CLASS_SCORES = SCORES[:4]
OVER, UNDER, BALANCED = "over", "under", "balanced"
BALANCE_TOLERANCE = 0.05
F1 = SCORES.index("f1")
_MOST_CLASSES_DESCRIBED = 3
_ROUNDING_ERROR = 1e-12


@dataclass(frozen=True)
class SweepSetting:
    method: str
    size: int | None = None  # subpatches a side, or a block's pixels
    sensitivity: float | None = None  # per cent
    pixels: float | None = None  # a subpatch's side, the buffer's width or the blur's sigma


class Picture(NamedTuple):
    """Thinned rasters. Classes are numbered from 1, and 0 is not valid."""

    label: np.ndarray
    prediction: np.ndarray
    agreement: np.ndarray


@dataclass(frozen=True)
class PixelCounts:
    total: int
    scored: int
    unpredicted: tuple[int, ...]  # labelled, but with no prediction; by class
    clouded: int

    @property
    def no_prediction(self) -> int:
        return sum(self.unpredicted)

    @property
    def no_label(self) -> int:
        return self.total - self.scored - self.no_prediction - self.clouded


def _tendency(predicted: float, labelled: float) -> str | None:
    if not predicted + labelled:
        return None
    if abs(predicted - labelled) <= BALANCE_TOLERANCE * labelled:
        return BALANCED
    return OVER if predicted > labelled else UNDER


@dataclass(frozen=True)
class Trend:
    """Whether a class is over- or under-predicted, and the settings at which that changes."""

    key: str
    excess: float  # predicted over labelled pixels, less 1
    tendency: str
    changes: tuple[tuple[SweepSetting, str], ...]  # from fine to coarse


@dataclass(frozen=True)
class ArlaResult:
    subject: str
    binary: bool
    legend: Legend  # declares the classes, in the order of the matrices
    agreement_legend: Legend
    priority: tuple[str, ...]
    uses_sensitivity: bool
    size_kind: str
    patch_pixels: int | None
    pixel_metres: float | None
    settings: tuple[SweepSetting, ...]  # pixels first, then the sweep, then the baselines
    matrices: np.ndarray  # by setting; the prediction is in rows
    shown: int  # the setting that is drawn
    coverage: PixelCounts
    warnings: tuple[Problem, ...]
    checked: Checked
    pictures: tuple[Picture, Picture] | None = None  # before and after

    @cached_property
    def margins(self) -> np.ndarray:
        return margins(self.matrices)

    @cached_property
    def scores(self) -> np.ndarray:
        return scores(self.margins, self.binary)

    @cached_property
    def class_scores(self) -> np.ndarray:
        return class_scores(self.margins)

    @cached_property
    def sweep(self) -> list[int]:
        """The rows of ARLA's settings, from fine to coarse."""
        rows = [row for row, setting in enumerate(self.settings) if setting.method == ARLA]
        return sorted(rows, key=lambda row: self.settings[row].pixels or 0)

    def row_of(self, method: str) -> int | None:
        return next((row for row, setting in enumerate(self.settings) if setting.method == method), None)

    @property
    def ranges(self) -> np.ndarray:
        """The lowest and the highest of each score over the sweep."""
        values = self.scores[self.sweep]
        return np.stack([np.fmin.reduce(values), np.fmax.reduce(values)])

    def metres(self, setting: SweepSetting) -> float | None:
        if self.pixel_metres is None or setting.pixels is None:
            return None
        return setting.pixels * self.pixel_metres

    def share_left_out(self, row: int) -> float:
        return 1 - float(self.matrices[row].sum()) / self.coverage.scored

    @cached_property
    def trends(self) -> list[Trend]:
        """Of the positive class, the priority classes, or else those whose area is furthest off."""
        keys, (_, predicted, labelled) = self.legend.declared, self.margins[0]
        furthest = np.argsort(-np.abs(predicted - labelled), kind="stable")[:_MOST_CLASSES_DESCRIBED].tolist()
        places = [1] if self.binary else [keys.index(key) for key in self.priority if key in keys] or furthest
        trends = []
        for place in places:
            start = _tendency(predicted[place], labelled[place])
            changes, last = [], dict.fromkeys((setting.sensitivity for setting in self.settings), start)
            for row in self.sweep:
                setting, now = self.settings[row], _tendency(*self.margins[row, 1:, place])
                if now is not None and now != last[setting.sensitivity]:
                    changes.append((setting, now))
                    last[setting.sensitivity] = now
            if start is not None:
                excess = predicted[place] / labelled[place] - 1 if labelled[place] else math.inf
                trends.append(Trend(keys[place], excess, start, tuple(changes)))
        return trends


class Skipped(NamedTuple):
    file: str
    reason: str  # a key that is never translated
    explanation: Message


class ScoreLimits(NamedTuple):
    """Each by lower or upper limit, setting and score."""

    pooled: np.ndarray
    tile_mean: np.ndarray


@dataclass(frozen=True)
class TileBootstrap:
    unit: str
    units: int
    level: float
    replicates: int
    limits: ScoreLimits


@dataclass(frozen=True)
class Comparison:
    """A second model on the same tiles and pixels. Differences are second minus first."""

    second: TilesResult
    pooled: np.ndarray  # by setting and score
    tile_mean: np.ndarray
    limits: ScoreLimits | None

    @cached_property
    def signs(self) -> np.ndarray:
        """By setting and score: 1 where the pooled interval is above 0, -1 where it is below, else 0."""
        lower, upper = self.limits.pooled if self.limits else np.zeros((2, *self.pooled.shape))
        return (lower > _ROUNDING_ERROR).astype(int) - (upper < -_ROUNDING_ERROR)


@dataclass(frozen=True)
class TilesResult:
    pooled: ArlaResult
    names: tuple[str, ...]
    files: tuple[tuple[str, str], ...]  # prediction and label
    margins: np.ndarray  # by tile and setting
    no_prediction: tuple[int, ...]
    events: tuple[str, ...]  # empty if the tiles are not grouped
    event_of: np.ndarray
    skipped: tuple[Skipped, ...]
    scores: np.ndarray  # by tile and setting
    bootstrap: TileBootstrap | None = None
    comparison: Comparison | None = None
    pictures: tuple[list[Picture], ...] = ()  # of the worst tiles, by model

    @cached_property
    def tile_mean(self) -> np.ndarray:
        return defined_mean(self.scores, 0)

    @cached_property
    def undefined_tiles(self) -> np.ndarray:
        return np.isnan(self.scores).sum(axis=0)

    @cached_property
    def event_scores(self) -> np.ndarray:
        """Pooled over each event's tiles."""
        return scores(by_group(self.margins, self.event_of), self.pooled.binary)

    @cached_property
    def event_tile_means(self) -> np.ndarray:
        sums = (
            by_group(values, self.event_of)
            for values in (np.nan_to_num(self.scores), np.isfinite(self.scores) * 1.0)
        )
        return ratio(*sums)

    @property
    def event_tiles(self) -> list[int]:
        return list(np.bincount(self.event_of).tolist())

    def event(self, tile: int) -> str | None:
        return self.events[self.event_of[tile]] if self.events else None

    @cached_property
    def scored_pixels(self) -> np.ndarray:
        return self.margins[:, 0, 1].sum(axis=-1)

    @cached_property
    def wrong_pixels(self) -> np.ndarray:
        """By tile and setting."""
        return (self.margins[:, :, 1] - self.margins[:, :, 0]).sum(axis=-1)

    def worst(self, count: int = 10) -> list[int]:
        """By wrong pixels at the shown setting. F1 would put first the tiles with one stray pixel."""
        wrong = self.wrong_pixels[:, self.pooled.shown]
        order = np.lexsort((-self.wrong_pixels[:, 0], -wrong))[:count]
        return [tile for tile in order.tolist() if wrong[tile] or self.wrong_pixels[tile, 0]]
