"""Random pixels of a counted map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...geodata.counting.census import Census
from ...progress import Progress
from .locate import locate
from .ranks import Selection


class Drawn(NamedTuple):
    stratum: np.ndarray  # position in the census's codes
    row: np.ndarray
    column: np.ndarray


NO_UNITS = Drawn(*np.zeros((3, 0), np.int64))


class _Pool(NamedTuple):
    name: str
    pixels: int
    area: float
    units: int  # with the earlier ones
    earlier: int


def draw_stratified(
    census: Census, units: Sequence[int], earlier: Drawn, seed: int, progress: Progress
) -> Drawn:
    """The new units that bring each stratum up to its total."""
    taken = np.bincount(earlier.stratum, minlength=len(units)).tolist()
    pools = map(_Pool, census.keys, census.pixels.tolist(), census.area.tolist(), units, taken)
    return _draw(census, list(pools), earlier, seed, progress)


def draw_simple(census: Census, units: int, earlier: Drawn, seed: int, progress: Progress) -> Drawn:
    pool = _Pool("all", int(census.pixels.sum()), float(census.area.sum()), units, len(earlier.row))
    return _draw(census, [pool], earlier, seed, progress)


def _draw(census: Census, pools: list[_Pool], earlier: Drawn, seed: int, progress: Progress) -> Drawn:
    """The pools follow one another in the census's ranking."""
    cells, width = census.cells, census.raster.grid.width
    selections = [
        Selection(
            pixels, units - old, old, 1 if cells.equal else min(area / pixels / cells.largest, 1), seed, name
        )
        for name, pixels, area, units, old in pools
    ]
    offsets = np.cumsum([0, *(pool.pixels for pool in pools)])
    rounds = [np.zeros((3, 0), np.int64)]
    while any(selection.missing for selection in selections):
        proposals = [selection.propose() + offset for selection, offset in zip(selections, offsets)]
        ranks = np.concatenate(proposals)
        rows, columns = locate(census, ranks, progress)
        weights = cells.at(rows, columns) / cells.largest
        weights[np.isin(rows * width + columns, earlier.row * width + earlier.column)] = 0
        bounds = np.cumsum([0, *map(len, proposals)])
        taken = np.concatenate(
            [
                start + selection.accept(weights[start:end])
                for selection, start, end in zip(selections, bounds, bounds[1:])
            ]
        )
        rounds.append(np.array([ranks, rows, columns])[:, taken])
    found = np.concatenate(rounds, axis=1)
    ranks, rows, columns = found[:, np.argsort(found[0])]
    return Drawn(np.searchsorted(np.cumsum(census.pixels), ranks, side="right"), rows, columns)
