"""Random pixels of a counted map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from ..stats.selection import Selection
from .census import Census
from .locate import locate


class Drawn(NamedTuple):
    stratum: np.ndarray  # position in the census's codes
    row: np.ndarray
    column: np.ndarray


def draw_stratified(census: Census, units: Sequence[int], seed: int, progress: Progress) -> Drawn:
    pools = zip(census.keys, census.pixels.tolist(), census.area.tolist(), units)
    return _draw(census, list(pools), seed, progress)


def draw_simple(census: Census, units: int, seed: int, progress: Progress) -> Drawn:
    return _draw(census, [("all", int(census.pixels.sum()), float(census.area.sum()), units)], seed, progress)


def _draw(census: Census, pools: list[tuple[str, int, float, int]], seed: int, progress: Progress) -> Drawn:
    """A pool is a name, pixels, area and units. The pools follow one another in the census's ranking."""
    cells = census.cells
    selections = [
        Selection(pixels, units, 1 if cells.equal else min(area / pixels / cells.largest, 1), seed, name)
        for name, pixels, area, units in pools
    ]
    offsets = np.cumsum([0, *(pixels for _, pixels, _, _ in pools)])
    rounds = [np.zeros((3, 0), np.int64)]
    while any(selection.missing for selection in selections):
        proposals = [selection.propose() + offset for selection, offset in zip(selections, offsets)]
        ranks = np.concatenate(proposals)
        rows, columns = locate(census, ranks, progress)
        weights = cells.at(rows, columns) / cells.largest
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
