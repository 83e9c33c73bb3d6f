"""Random pixels of a counted map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...geodata.counting.census import Census
from ...progress import Progress
from .locate import locate
from .ranks import RankSampler


class Drawn(NamedTuple):
    stratum: np.ndarray  # position in the census's codes
    row: np.ndarray
    column: np.ndarray


NO_UNITS = Drawn(*np.zeros((3, 0), np.int64))


def draw_stratified(
    census: Census, units: Sequence[int], earlier: Drawn, seed: int, progress: Progress
) -> Drawn:
    """The new units that bring each stratum up to its total."""
    taken = np.bincount(earlier.stratum, minlength=len(units)).tolist()
    strata = zip(census.keys, census.pixels.tolist(), census.area.tolist(), units, taken)
    return _draw(census, [RankSampler(*stratum, census.cells, seed) for stratum in strata], earlier, progress)


def draw_simple(census: Census, units: int, earlier: Drawn, seed: int, progress: Progress) -> Drawn:
    pixels, area = int(census.pixels.sum()), float(census.area.sum())
    sampler = RankSampler("all", pixels, area, units, len(earlier.row), census.cells, seed)
    return _draw(census, [sampler], earlier, progress)


def _draw(census: Census, samplers: list[RankSampler], earlier: Drawn, progress: Progress) -> Drawn:
    """The samplers' pixels follow one another in the census's ranking."""
    cells, width = census.cells, census.raster.grid.width
    offsets = np.cumsum([0, *(sampler.pixels for sampler in samplers)], dtype=np.int64)
    rounds = [np.zeros((3, 0), np.int64)]
    while any(sampler.missing for sampler in samplers):
        proposals = [sampler.propose() + offset for sampler, offset in zip(samplers, offsets)]
        ranks = np.concatenate(proposals)
        rows, columns = locate(census, ranks, progress)
        weights = cells.at(rows, columns) / cells.largest
        weights[np.isin(rows * width + columns, earlier.row * width + earlier.column)] = 0
        bounds = np.cumsum([0, *map(len, proposals)])
        taken = np.concatenate(
            [
                start + sampler.accept(weights[start:end])
                for sampler, start, end in zip(samplers, bounds, bounds[1:])
            ]
        )
        rounds.append(np.array([ranks, rows, columns])[:, taken])
    found = np.concatenate(rounds, axis=1)
    ranks, rows, columns = found[:, np.argsort(found[0])]
    return Drawn(np.searchsorted(np.cumsum(census.pixels), ranks, side="right"), rows, columns)
