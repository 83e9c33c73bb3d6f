"""The pixels and area of each combination of two rasters' classes and of polygons, in one scan."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from ...progress import Progress
from ..aligned import Aligned
from ..grid import Window
from ..scan import scan
from ..source import OpenFiles
from ..vectors.footprint import Footprint, Zones
from ..vectors.shapes import ranges
from ..windows import Tiling
from .areas import count_areas
from .census import Census
from .values import NO_COUNTS, Counts, merged, numbered, paired


def count_combinations(
    first: Census, second: Census | None, footprints: Sequence[Footprint], progress: Progress
) -> tuple[np.ndarray, ...]:
    """Over the first raster's valid pixels: positions among each census's codes and among the footprints,
    then pixels and area. -1 stands for none, and a pixel in several footprints is in the first.
    """
    other = Aligned.of(second.raster, first.raster) if second else None
    codes = second.codes if second else first.codes[:0]
    shape = len(first.codes), len(codes) + 1, len(footprints) + 1
    job = partial(_count_window, first, other, codes, _zones(footprints, first.raster.grid.width), shape)
    total = NO_COUNTS
    for counts in scan(job, Tiling.of(first.raster).windows(), progress):
        total = merged([total, counts])
    own, others, zone = np.unravel_index(total.values, shape)
    return own, others - 1, zone - 1, total.pixels, total.area


def _zones(footprints: Sequence[Footprint], width: int) -> Zones:
    edges = np.unique(np.concatenate([np.zeros(0, np.int64), *(part.edges for part in footprints)]))
    values = np.zeros(len(edges) + 1, np.min_scalar_type(len(footprints)))
    for number in range(len(footprints), 0, -1):
        passed = np.searchsorted(edges, footprints[number - 1].edges, side="right")
        run, step = ranges(passed[1::2] - passed[::2])
        values[passed[::2][run] + step] = number
    return Zones(width, edges, values)


def _count_window(
    first: Census,
    other: Aligned | None,
    other_codes: np.ndarray,
    zones: Zones,
    shape: tuple[int, int, int],
    window: Window,
    files: OpenFiles,
) -> Counts:
    values, valid = first.raster.read_valid(window, files)
    if not valid.any():
        return NO_COUNTS
    own, numbers = numbered(values, valid)
    others, other_numbers = np.zeros(1), np.zeros_like(numbers)
    if other:
        others, other_numbers = numbered(*other.read_valid(window, files))
    pairs = paired(numbers, other_numbers, len(own), len(others))
    triples = paired(pairs, zones.read(window), len(own) * len(others), shape[2])
    counts = count_areas(first.cells, window, triples, valid)
    one, two, zone = np.unravel_index(counts.values.astype(np.intp), (len(own), len(others), shape[2]))
    counted = (two > 0) & np.isin(others[two], other_codes)
    second = (np.searchsorted(other_codes, others[two]) + 1) * counted
    return counts._replace(
        values=np.ravel_multi_index((np.searchsorted(first.codes, own[one]), second, zone), shape)
    )
