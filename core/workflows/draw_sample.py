"""A probability sample of a map's pixels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import DesignError
from ..geodata.census import Census, take_census
from ..geodata.draw import Drawn, draw_simple, draw_stratified
from ..geodata.raster import Raster
from ..geodata.source import RasterSource
from ..legend import Legend
from ..limits import MAX_UNITS
from ..messages import Message, first_few, tr
from ..progress import SILENT, Progress
from ..results.estimation import SIMPLE, STRATIFIED
from ..results.sample import Sample
from ..stats.allocation import NEYMAN, PROPORTIONAL, allocate, allocation_weights, fitting_floor
from ..stats.randomness import Stream
from ..strata import Strata
from .class_areas import areas_of, strata_of

DEFAULT_SIZE = 500


@dataclass(frozen=True)
class DrawRequest:
    seed: int
    design: str = STRATIFIED
    size: int | None = None  # by default DEFAULT_SIZE, or more if the floors need it
    allocation: str = PROPORTIONAL
    min_per_stratum: int = 50
    expected_accuracy: tuple[float, ...] = ()  # user's accuracies, one a stratum, for Neyman allocation


def draw_sample(
    source: RasterSource, request: DrawRequest, legend: Legend | None = None, progress: Progress = SILENT
) -> Sample:
    """The strata are the map's values. A legend only names them: its groups merge classes, not strata."""
    if (request.size or 0) > MAX_UNITS:
        raise DesignError(tr("SIZE is above the limit of {limit:,} units.", limit=MAX_UNITS))
    census = take_census(Raster.open(source), progress.part(0, 0.5), keep_pieces=True)
    strata = strata_of(census, legend)
    areas = areas_of(census, strata, strata.legend.completed(strata.keys))
    warnings = list(areas.warnings)
    size = _size(census, request, warnings)
    if request.design == SIMPLE:
        drawn = draw_simple(census, size, request.seed, progress.part(0.5, 1))
    else:
        units = _allocated(census, strata, size, request, warnings)
        drawn = draw_stratified(census, units.tolist(), request.seed, progress.part(0.5, 1))

    order = Stream(request.seed, "order").permutation(size)
    drawn = Drawn(*(values[order] for values in drawn))
    x, y = census.raster.grid.to_world(drawn.column + 0.5, drawn.row + 0.5)
    inclusion = _inclusion(census, drawn, request.design)
    return Sample(
        request.design,
        request.seed,
        areas,
        census.raster.grid.crs,
        x,
        y,
        drawn.stratum,
        inclusion,
        tuple(warnings),
    )


def _size(census: Census, request: DrawRequest, warnings: list[Message]) -> int:
    pixels = int(census.pixels.sum())
    if request.size is None:
        floors = (
            int(np.minimum(census.pixels, request.min_per_stratum).sum())
            if request.design == STRATIFIED
            else 0
        )
        return min(max(DEFAULT_SIZE, floors), pixels, MAX_UNITS)
    if request.size > pixels:
        warnings.append(
            tr(
                "SIZE is {size:,}, but the map has only {pixels:,} pixels. The sample is capped: it holds "
                "them all.",
                size=request.size,
                pixels=pixels,
            )
        )
    return min(request.size, pixels)


def _allocated(
    census: Census, strata: Strata, size: int, request: DrawRequest, warnings: list[Message]
) -> np.ndarray:
    count = len(strata.keys)
    if size < count:
        raise DesignError(
            tr(
                "SIZE is {size:,}, but each of the {count:,} strata needs a unit. Raise SIZE, leave values "
                "out with IGNORE, or set DESIGN to simple.",
                size=size,
                count=count,
            )
        )
    floor = fitting_floor(size, max(request.min_per_stratum, 1), census.pixels)
    if floor < request.min_per_stratum:
        warnings.append(
            tr(
                "A floor of {asked:,} units a stratum does not fit in a sample of {size:,}, so it was "
                "lowered to {floor:,}. Raise SIZE to keep it.",
                asked=request.min_per_stratum,
                size=size,
                floor=floor,
            )
        )
    weights = allocation_weights(request.allocation, strata.shares, _deviations(request, count, warnings))
    units = allocate(size, weights, np.minimum(census.pixels, floor), census.pixels)
    lone = [
        strata.legend.name(key)
        for key, n, pixels in zip(strata.keys, units, census.pixels)
        if n == 1 < pixels
    ]
    if lone:
        warnings.append(
            tr(
                "These strata have one unit each, too few to show their variance: {strata}. Raise "
                "MIN_PER_STRATUM or SIZE.",
                strata=first_few(lone),
            )
        )
    return units


def _deviations(request: DrawRequest, count: int, warnings: list[Message]) -> np.ndarray:
    accuracy = np.array(request.expected_accuracy)
    if request.allocation == NEYMAN and len(accuracy) < 2:
        warnings.append(
            tr(
                "With no expected accuracy for each stratum, Neyman allocation is the same as proportional. "
                "Give one a stratum in EXPECTED_ACCURACY."
            )
        )
    if request.allocation != NEYMAN or len(accuracy) < 2:
        return np.ones(count)
    if len(accuracy) != count:
        raise DesignError(
            tr(
                "EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, "
                "in the order of their codes.",
                given=len(accuracy),
                count=count,
            )
        )
    return np.sqrt(accuracy * (1 - accuracy))


def _inclusion(census: Census, drawn: Drawn, design: str) -> np.ndarray:
    """On a grid of unequal cells this is the usual first-order value, units x cell area / total area."""
    pool = np.zeros_like(drawn.stratum) if design == SIMPLE else drawn.stratum
    pixels, area = (
        sizes.sum(keepdims=True) if design == SIMPLE else sizes for sizes in (census.pixels, census.area)
    )
    units = np.bincount(pool)[pool]
    if census.cells.equal:
        return units / pixels[pool]
    chance = np.minimum(units * census.cells.at(drawn.row, drawn.column) / area[pool], 1)
    return np.where(units == pixels[pool], 1.0, chance)
