"""Maximum probability and the layers that go with it, in one pass over the probabilities."""

from __future__ import annotations

import collections
import math
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...geodata.cell_area import M2_PER_HA, cell_areas
from ...geodata.counting.class_areas import NO_CRS, no_crs
from ...geodata.counting.values import NO_COUNTS, Counts, merged
from ...geodata.raster_writer import RasterWriter
from ...geodata.scan import scan
from ...geodata.thresholds import ZONES
from ...legend import Legend
from ...messages import ENGLISH, Language, Problem, tr
from ...progress import SILENT, Progress
from ..stack.stack import ProbabilityStack, StackSource, nothing_to_read
from ..stack.sums import MOST_ODD_SHARE
from .rasters import CLASS, ENTROPY, MARGIN, MAXIMUM, SECOND, ZONE, RankedTile, RankTile, storage
from .result import (
    HISTOGRAM_BINS,
    PROBABILITY_EXCLUSIONS,
    ConfidenceDetails,
    ConfidenceSummary,
    Doubt,
    Sizes,
    zone_legend,
)

_TITLES = {
    MAXIMUM: tr("Maximum probability"),
    CLASS: tr("Most probable class"),
    SECOND: tr("Second most probable class"),
    MARGIN: tr("Margin"),
    ENTROPY: tr("Entropy"),
    ZONE: tr("Confidence zones"),
}


@dataclass(frozen=True)
class ConfidenceRequest:
    source: StackSource
    paths: Mapping[str, Path]  # of the layers to write
    low: float = 0.5
    high: float = 0.8
    legend: Legend = field(default_factory=Legend)
    detailed: bool = True  # whether the figures of a report are wanted


def max_probability(
    request: ConfidenceRequest, progress: Progress = SILENT, language: Language = ENGLISH
) -> ConfidenceSummary:
    if not 0 <= request.low <= request.high <= 1:
        raise InputError(
            "bad_zone_limits",
            "LOW is {low:g} and HIGH is {high:g}. Give probabilities from 0 to 1, with LOW no higher "
            "than HIGH.",
            low=request.low,
            high=request.high,
        )
    stack = ProbabilityStack.open(request.source, progress.part(0, 0.05))
    legend = request.legend.over(stack.legend).completed(stack.classes)
    layers = {name: storage(name, stack) for name in request.paths}
    grid = stack.raster.grid
    job = RankTile(stack, cell_areas(grid), (request.low, request.high), layers, request.detailed)
    legends = {CLASS: legend, SECOND: legend, ZONE: zone_legend(request.low, request.high, language)}
    totals = _Totals(job)
    with ExitStack() as opened:
        writers = {}
        for name, kind in layers.items():
            writer = RasterWriter(request.paths[name], grid, kind.dtype, kind.nodata, progress.threads)
            writers[name] = opened.enter_context(writer)
            writer.describe(language.text(_TITLES[name]), {})
            if kind.factor != 1:
                writer.tag_scale(kind.factor)
            if name in legends:
                writer.name_classes(legends[name])
        tiles = scan(job, job.tiles(), stack.within_memory(progress.part(0.05, 1)))
        for tile in opened.enter_context(closing(tiles)):
            for name, values in tile.layers.items():
                writers[name].write(tile.window, values)
            totals.add(tile)

    zones, others = totals.sizes("zones", len(ZONES)), totals.others
    _refuse_if_unsound(stack, int(zones.pixels.sum()), others["odd_sums"])
    return ConfidenceSummary(
        name=stack.name,
        legend=legend,
        low=request.low,
        high=request.high,
        bands=len(stack.reader.bands),
        certain=stack.certain,
        scale_from=stack.scale_from,
        basis=job.cells.basis,
        zones=zones,
        ties=others["ties"],
        completed=others["completed"],
        odd_sums=others["odd_sums"],
        excluded={reason: others[reason] for reason in PROBABILITY_EXCLUSIONS if others[reason]},
        details=totals.details() if request.detailed else None,
        notes=stack.notes,
        warnings=(*stack.warnings, *_warnings(request, job, others)),
    )


class _Totals:
    def __init__(self, job: RankTile) -> None:
        self._job = job
        self.others: collections.Counter[str] = collections.Counter()
        self._counts: dict[str, Counts] = collections.defaultdict(lambda: NO_COUNTS)
        self._confidence = 0.0
        grid, step = job.stack.raster.grid, job.picture_step
        self._pictures = np.empty((2, math.ceil(grid.height / step), math.ceil(grid.width / step)), np.int16)
        self._pictures[0], self._pictures[1] = len(ZONES), len(job.stack.classes)

    def add(self, tile: RankedTile) -> None:
        self.others.update(tile.others)
        self._confidence += tile.confidence
        for name, parts in tile.counts.items():
            self._counts[name] = merged([self._counts[name], *parts])
        for window, picture in tile.pictures:
            _, (rows, columns) = window.thinned(self._job.picture_step)
            self._pictures[:, rows, columns] = picture

    def sizes(self, name: str, *shape: int) -> Sizes:
        counts = self._total(name)
        sizes = Sizes(np.zeros(shape, np.int64), np.zeros(shape))
        sizes.pixels.flat[counts.values], sizes.area.flat[counts.values] = counts.pixels, counts.area
        return sizes

    def details(self) -> ConfidenceDetails:
        stack, pairs = self._job.stack, self._total("pairs")
        keys = stack.classes
        doubts = (
            Doubt((keys[pair // len(keys)], keys[pair % len(keys)]), pixels, area)
            for pair, pixels, area in zip(*(column.tolist() for column in pairs))
        )
        return ConfidenceDetails(
            by_class=self.sizes("classes", len(keys), len(ZONES)),
            histogram=self.sizes("histogram", HISTOGRAM_BINS),
            doubts=tuple(sorted(doubts, key=lambda doubt: -doubt.area)),
            mean_confidence=self._confidence / stack.certain / float(self._counts["zones"].area.sum()),
            zone_picture=self._pictures[0],
            class_picture=self._pictures[1],
        )

    def _total(self, name: str) -> Counts:
        counts, cells = self._counts[name], self._job.cells
        if cells.basis.method == NO_CRS:
            return counts
        return counts._replace(area=counts.area * (cells.largest if cells.equal else 1) / M2_PER_HA)


def _refuse_if_unsound(stack: ProbabilityStack, pixels: int, odd_sums: int) -> None:
    """The scale came from a sample, and the whole raster has now been seen."""
    if not pixels:
        raise nothing_to_read(stack.name)
    if stack.sums_checked and odd_sums > MOST_ODD_SHARE * pixels:
        raise InputError(
            "sums_differ",
            "The bands of '{name}' add up to {certain:g} in some places, but not at {share:.0%} of the "
            "pixels. It may be a mosaic of different scales, or include a label band. If the "
            "probabilities need not add up, set SCALE.",
            name=stack.name,
            certain=stack.certain,
            share=odd_sums / pixels,
        )


def _warnings(request: ConfidenceRequest, job: RankTile, others: Mapping[str, int]) -> Iterator[Problem]:
    if job.cells.basis.method == NO_CRS:
        yield no_crs(job.stack.name)
    if others["incomplete"]:
        yield Problem(
            "incomplete_pixels",
            "Pixels left out because a band has no data there and might have changed the result: "
            "{count:,}. Check that the nodata value is not also a probability, as 255 is on a scale of "
            "0 to 255.",
            count=others["incomplete"],
        )
    if others["odd_sums"]:
        yield Problem(
            "odd_sums",
            "Pixels whose probabilities do not add up to 1: {count:,}. Their values were used as they "
            "are, with no rescaling.",
            count=others["odd_sums"],
        )
    if any(request.legend.group(key) != key for key in job.stack.classes):
        yield Problem(
            "groups_not_applied",
            "The groups of LEGEND were not applied: each band stays a class of its own.",
        )
