"""Each pixel's stratum: its class, and its ring, confidence zone, region and level of score.

Classes are numbered from 1, and 0 is a pixel that is left out. A stratum's key is its place in the array of
all combinations, so a pixel's key can be found before it is known which strata occur.
"""

from __future__ import annotations

import collections
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.cell_area import CellAreas
from ...geodata.counting.areas import count_areas
from ...geodata.counting.values import NO_COUNTS, Counts, count, merged
from ...geodata.dilation import dilated, near_another_class, without_margin
from ...geodata.grid import Window
from ...geodata.probability import ProbabilityZones
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding, among
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.vectors.footprint import Footprint
from ...geodata.windows import MarginReader, Tiling
from ...limits import MAX_CLASSES
from ...progress import Progress
from .likelihood import MARGIN, levels
from .quantity import QuantityZones
from .scores import Scorer

# Among the sums of scores by target class, the score by which classes are split.
SPLITTING = 0


@dataclass(frozen=True)
class MapClasses:
    raster: Raster
    numbers: Recoding

    def __call__(self, window: Window, files: OpenFiles) -> np.ndarray:
        values, shown = self.raster.read(window, files)
        return self.numbers(values) if shown is None else self.numbers(values) * shown


@dataclass(frozen=True)
class Changes:
    """The change from the class a to the class b is numbered (a - 1) x `count` + b."""

    earlier: MapClasses
    later: Aligned
    later_numbers: Recoding
    count: int

    def __call__(self, window: Window, files: OpenFiles) -> np.ndarray:
        before = self.earlier(window, files).astype(np.min_scalar_type(self.count**2))
        if not before.any():
            return before
        values, valid = self.later.read_valid(window, files)
        after = self.later_numbers(values)
        return ((before - 1) * self.count + after) * (valid & (before > 0) & (after > 0))


@dataclass(frozen=True)
class Rings:
    """Numbers the buffer's rings from 1 outwards, then the edge's. Other pixels get 0."""

    round_classes: np.ndarray
    into_classes: np.ndarray
    buffer_pixels: Sequence[float]
    edge_classes: np.ndarray
    edge_pixels: Sequence[float]

    @property
    def margin(self) -> int:
        return math.ceil(max((0, *self.buffer_pixels, *self.edge_pixels)))

    @property
    def count(self) -> int:
        return 1 + len(self.buffer_pixels) + len(self.edge_pixels)

    def possible(self, number: int) -> list[int]:
        first_edge = 1 + len(self.buffer_pixels)
        return [
            0,
            *(range(1, first_edge) if number in self.into_classes else ()),
            *(range(first_edge, self.count) if number in self.edge_classes else ()),
        ]

    def __call__(self, classes: np.ndarray, files: OpenFiles) -> np.ndarray:
        margin = self.margin
        own = without_margin(classes, margin)
        rings = np.zeros(own.shape, np.uint8)
        if self.buffer_pixels and (seeds := among(classes, self.round_classes)).any():
            free = among(own, self.into_classes)
            for ring, distance in enumerate(self.buffer_pixels, start=1):
                files.check()
                _claim(rings, ring, free, dilated(seeds, distance, margin))
        if self.edge_pixels:
            free = among(own, self.edge_classes) & (rings == 0)
            for ring, distance in enumerate(self.edge_pixels, start=1 + len(self.buffer_pixels)):
                files.check()
                _claim(rings, ring, free, near_another_class(classes, distance, margin))
        return rings


def _claim(rings: np.ndarray, ring: int, free: np.ndarray, near: np.ndarray) -> None:
    near &= free
    free ^= near
    rings += near.view(np.uint8) * np.uint8(ring)


class Stratum(NamedTuple):
    class_number: int
    ring: int
    zone: int
    region: int  # after the last region comes "in none"
    level: int = 0  # of the score; the lowest, where several were joined


@dataclass(frozen=True)
class Stratifier:
    tiling: Tiling
    classes: MarginReader
    class_count: int
    rings: Rings
    zones: ProbabilityZones | QuantityZones | None
    regions: Sequence[Footprint]
    scorer: Scorer | None

    @property
    def shape(self) -> tuple[int, int, int, int, int]:
        zones = 1 if self.zones is None else len(self.zones.breaks) + 2
        score_levels = 1 if self.scorer is None else len(self.scorer.breaks) + 1
        return self.class_count + 1, self.rings.count, zones, len(self.regions) + 1, score_levels

    def key(self, stratum: Stratum) -> int:
        return int(np.ravel_multi_index(stratum, self.shape))

    def stratum(self, key: int) -> Stratum:
        return Stratum(*map(int, np.unravel_index(key, self.shape)))

    def keys(
        self, window: Window, files: OpenFiles
    ) -> tuple[np.ndarray, int, Iterable[tuple[int, np.ndarray]]]:
        """The keys, 0 where a pixel is left out, how many of the others lie in several regions, and the
        scores by target class.
        """
        classes, margin = self.classes(window, files), self.classes.margin
        own = without_margin(classes, margin)
        _, rings, zones, regions, score_levels = self.shape
        keys, shared = own.astype(np.min_scalar_type(math.prod(self.shape))), 0
        if not keys.any():
            return keys, shared, ()
        if rings > 1:
            keys *= rings
            keys += self.rings(without_margin(classes, margin - self.rings.margin), files)
        if self.zones is not None:
            keys *= zones
            keys += self.zones(window, files) * (own > 0)
        if self.regions:
            region, in_several = self._region(window, files)
            keys *= regions
            keys += region * (own > 0)
            shared = int(np.count_nonzero(own[in_several]))
        if self.scorer is None:
            return keys, shared, ()
        score, by_target = self.scorer(without_margin(classes, margin - MARGIN), window, files)
        keys *= score_levels
        keys += levels(score, self.scorer.breaks) * (own > 0)
        return keys, shared, chain([(SPLITTING, score)], by_target)

    def _region(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        """Where regions overlap, the first one."""
        none = len(self.regions)
        region = np.full((window.height, window.width), none, np.min_scalar_type(none))
        in_several = np.zeros(region.shape, bool)
        for number in reversed(range(none)):
            files.check()
            inside = self.regions[number].inside(window)
            if inside is not False:
                in_several |= inside & (region != none)
                np.copyto(region, number, casting="unsafe", where=inside)
        return region, in_several


class StrataCounts(NamedTuple):
    counts: Counts  # by key; areas are square metres or, where all cells are equal, pixels
    in_several_regions: int
    scores: Mapping[int, Counts]  # by target class; their areas are the sums of the scores


@dataclass(frozen=True)
class StratifyWindow:
    stratifier: Stratifier
    cells: CellAreas | None  # if counts are wanted
    codes: Recoding | None = None  # from keys to the output's values, if those are wanted

    def __call__(self, window: Window, files: OpenFiles) -> tuple[Window, StrataCounts, np.ndarray | None]:
        keys, shared, scores = self.stratifier.keys(window, files)
        found = StrataCounts(NO_COUNTS, shared, {})
        if self.cells is not None:
            counts = count_areas(self.cells, window, keys, keys > 0)
            counts = counts._replace(values=counts.values.astype(np.int64))
            sums = {target: count(keys, keys > 0, score) for target, score in scores}
            found = StrataCounts(counts, shared, sums)
        return window, found, None if self.codes is None else self.codes(keys)


def count_strata(
    job: StratifyWindow, progress: Progress, write: Callable[[Window, np.ndarray], None] | None = None
) -> StrataCounts:
    total, shared = NO_COUNTS, 0
    scores: dict[int, Counts] = {}
    with closing(scan(job, job.stratifier.tiling.windows(), progress)) as results:
        for window, found, codes in results:
            total, shared = merged([total, found.counts]), shared + found.in_several_regions
            for target, sums in found.scores.items():
                scores[target] = merged([scores.get(target, NO_COUNTS), sums])
            if len(np.unique(total.values // job.stratifier.shape[-1])) > MAX_CLASSES:
                raise too_many_strata()
            if write is not None and codes is not None:
                write(window, codes)
    return StrataCounts(total, shared, scores)


def too_many_strata() -> InputError:
    return InputError(
        "too_many_strata",
        "These options give more than {limit:,} strata, and each would need sample units of its own. "
        "Use fewer regions, breaks or distances, or merge classes with the group column of LEGEND.",
        limit=MAX_CLASSES,
    )


def later_classes(later: Aligned, onto: Raster, progress: Progress) -> collections.Counter[int]:
    """The pixels of each class of the later map, on the map's grid and inside its study area."""
    pixels: collections.Counter[int] = collections.Counter()
    with closing(
        scan(partial(_count_later, later, onto.footprint), Tiling.of(onto).windows(), progress)
    ) as results:
        for found in results:
            pixels.update(found)
            if len(pixels) > MAX_CLASSES:
                raise too_many_strata()
    return pixels


def _count_later(
    later: Aligned, footprint: Footprint | None, window: Window, files: OpenFiles
) -> dict[int, int]:
    inside = footprint is None or footprint.inside(window)
    if inside is False:
        return {}
    values, valid = later.read_valid(window, files)
    counts = count(values, valid & inside)
    return dict(zip(later.raster.codes(counts.values).tolist(), counts.pixels.tolist()))
