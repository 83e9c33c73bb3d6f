"""A raster of a quantity: its values at points, and its exact mean."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from ..progress import Progress
from .aligned import Aligned
from .cell_area import CellAreas, cell_areas
from .grid import Window
from .raster import Raster
from .scan import scan
from .source import OpenFiles
from .windows import Tiling

_FILL_SIZES = (999, 9999, 99999, 32767, 32768, 65535)


class Sums(NamedTuple):
    """Over valid pixels. With no CRS, each has the area 1."""

    pixels: float
    area_m2: float
    value_times_area: float

    @property
    def mean(self) -> float:
        return self.value_times_area / self.area_m2 if self.area_m2 else float("nan")


def fill_value(values: np.ndarray) -> float | None:
    """A code such as -9999, which lies far from all other values."""
    is_fill = np.isin(np.abs(values), _FILL_SIZES) | np.isin(values, (-1, -99, 255)) | (np.abs(values) > 1e30)
    others = values[~is_fill]
    if not len(others):
        return None
    low, high = others.min(), others.max()
    odd = values[is_fill & ((values > 2 * high - low) | (values < (0 if low >= 0 else 2 * low - high)))]
    return float(odd[0]) if len(odd) else None


class Scanned(NamedTuple):
    sums: dict[str, Sums]  # by stratum. With no strata, the one key is ""
    extremes: tuple[float, ...]  # the lowest and the highest value that was added, if any was


def added(parts: Iterable[Sums]) -> Sums:
    return Sums(*np.sum([(0, 0, 0), *parts], axis=0).tolist())


def sum_by_stratum(raster: Raster, strata: Aligned | None, progress: Progress) -> Scanned:
    extremes: tuple[float, ...] = ()
    totals: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(3))
    job = partial(_sum_window, raster, strata, cell_areas(raster.grid))
    for keys, sums, ends in scan(job, Tiling.of(raster).windows(), progress):
        extremes = _ends(np.array([*extremes, *ends]))
        for key, row in zip(keys, sums):
            totals[key] += row
    return Scanned({key: Sums(*row.tolist()) for key, row in totals.items()}, extremes)


def _ends(values: np.ndarray) -> tuple[float, ...]:
    return (float(values.min()), float(values.max())) if len(values) else ()


def _sum_window(
    raster: Raster, strata: Aligned | None, cells: CellAreas, window: Window, files: OpenFiles
) -> tuple[list[str], np.ndarray, tuple[float, ...]]:
    values, valid = raster.read_valid(window, files)
    area = cells.of(window)
    if strata is None:
        # Where a row's cells are alike, it is added up before it is weighted.
        parts = (
            part.sum(axis=1, keepdims=True, dtype=float) if area.shape[1] == 1 else part
            for part in (valid, np.where(valid, values, 0))
        )
        pixels, amounts = parts
        return (
            [""],
            np.array([[pixels.sum(), (pixels * area).sum(), (amounts * area).sum()]]),
            _ends(values[valid]),
        )
    codes, in_strata = strata.read_valid(window, files)
    valid &= in_strata
    found, stratum = np.unique(codes[valid], return_inverse=True)
    area = np.broadcast_to(area, valid.shape)[valid]
    sums = [np.bincount(stratum, weights, len(found)) for weights in (None, area, area * values[valid])]
    return list(map(str, strata.raster.codes(found).tolist())), np.column_stack(sums), _ends(values[valid])
