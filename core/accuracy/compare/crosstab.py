"""The pixels and area of every pair of map and reference values, from one reading of each."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...geodata.cell_area import CellAreas, cell_areas
from ...geodata.counting.areas import count_areas
from ...geodata.counting.values import Counts, paired
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.raster_writer import BLOCK
from ...geodata.recoding import Recoding
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...geodata.vectors.footprint import Footprint
from ...geodata.windows import LARGE_PIXELS, USUAL_PIXELS, Tiling
from ...limits import MAX_CLASSES
from ...progress import Progress
from .result import AGREE, DISAGREE, MAP_ONLY, REFERENCE_ONLY
from .sides import FIRST_CLASS, Numbered, RasterSide, Side

_OVERVIEW_SIDE = 640
_MOST_SLOTS = FIRST_CLASS + MAX_CLASSES
_MOST_PIXELS = 3 << 20


@dataclass(frozen=True)
class Crosstab:
    """Rows are the map's slots and columns the reference's."""

    map_codes: list[int]
    reference_codes: list[int]
    pixels: np.ndarray
    area: np.ndarray  # square metres; with no CRS, pixels
    cells: CellAreas
    outside_mask: int
    overview: np.ndarray


def cross_tabulate(
    mapped: RasterSide,
    reference: Side,
    on: Raster,
    progress: Progress,
    write_agreement: Callable[[Window, np.ndarray], None] | None = None,
) -> Crosstab:
    """`on` gives the grid and the study area."""
    grid, cells, writing = on.grid, cell_areas(on.grid), write_agreement is not None
    step = math.ceil(max(grid.width, grid.height) / _OVERVIEW_SIDE)
    overview = np.zeros((math.ceil(grid.height / step), math.ceil(grid.width / step)), np.uint8)
    # Memory is taken only for the parts that are touched.
    pixels, area = (np.zeros((_MOST_SLOTS, _MOST_SLOTS), kind) for kind in (np.int64, float))
    rows: dict[int, int] = {}
    columns: dict[int, int] = {}
    windows = [
        window
        for window in _tiling(on, mapped, writing).windows()
        if on.footprint is None or on.footprint.inside(window) is not False
    ]
    job = _CrossWindow(mapped, reference, on.footprint, cells, step, writing)
    for found in scan(job, windows, progress):
        at = found.mapped.slots_in(rows, mapped) * _MOST_SLOTS + found.reference.slots_in(columns, reference)
        # NumPy adds at flat positions several times as fast as at rows and columns.
        np.add.at(pixels.reshape(-1), at, found.counts.pixels)
        np.add.at(area.reshape(-1), at, found.counts.area)
        overview[found.window.thinned(step)[1]] = found.overview
        if write_agreement is not None and found.agreement is not None:
            write_agreement(found.window, found.agreement)
    used = np.s_[: FIRST_CLASS + len(rows), : FIRST_CLASS + len(columns)]
    pixels, area = pixels[used].copy(), area[used] * (cells.largest if cells.equal else 1)
    outside_mask = grid.whole.pixels - int(pixels.sum())
    return Crosstab(list(rows), list(columns), pixels, area, cells, outside_mask, overview)


def _tiling(on: Raster, mapped: RasterSide, writing: bool) -> Tiling:
    other, multiple = mapped.aligned, BLOCK if writing else (1, 1)
    # Reprojection holds several numbers for each pixel.
    pixels = USUAL_PIXELS if other.reprojected else LARGE_PIXELS
    others = [] if other.resampled else [other.raster]
    return Tiling.of(on, *others, pixels=pixels, most_pixels=_MOST_PIXELS, multiple=multiple)


class _Axis(NamedTuple):
    """One side's part in each pair that occurs in a window."""

    numbers: np.ndarray  # by pair
    slots: np.ndarray  # by number
    codes: dict[int, int]  # by number, for the classes that occur

    @classmethod
    def of(cls, side: Side, read: Numbered, numbers: np.ndarray) -> _Axis:
        met = np.flatnonzero(
            (np.bincount(numbers, minlength=len(read.slots)) > 0) & (read.slots == FIRST_CLASS)
        )
        return cls(numbers, read.slots, dict(zip(met.tolist(), side.codes(read.values[met]).tolist())))

    @property
    def has_class(self) -> np.ndarray:
        return np.asarray(self.slots[self.numbers] == FIRST_CLASS)

    def translated(self, new: Callable[[int], int]) -> np.ndarray:
        """A number for each pair, made from its code. Where it has no class, that is its slot."""
        table = self.slots.astype(np.int64)
        table[list(self.codes)] = list(map(new, self.codes.values()))
        return table[self.numbers]

    def slots_in(self, known: dict[int, int], side: Side) -> np.ndarray:
        """The slots for the whole grid, by code. Codes that are new are added to `known`."""
        if not known.keys() >= set(self.codes.values()):
            side.codes(np.array(list({*known, *self.codes.values()})))  # refuses too many
        return self.translated(lambda code: known.setdefault(code, FIRST_CLASS + len(known)))

    def classes(self, side: Side) -> np.ndarray:
        return self.translated(lambda code: side.classes.get(code, code))


class _Crossed(NamedTuple):
    window: Window
    counts: Counts  # by pair
    mapped: _Axis
    reference: _Axis
    overview: np.ndarray
    agreement: np.ndarray | None


@dataclass(frozen=True)
class _CrossWindow:
    mapped: RasterSide
    reference: Side
    footprint: Footprint | None
    cells: CellAreas
    overview_step: int
    with_agreement: bool

    def __call__(self, window: Window, files: OpenFiles) -> _Crossed:
        covered = self.footprint is None or self.footprint.inside(window)
        inside = covered if isinstance(covered, np.ndarray) else None
        first, second = self.mapped.read(window, files), self.reference.read(window, files)
        pairs = paired(first.numbers, second.numbers, len(first.slots), len(second.slots))
        counts = count_areas(self.cells, window, pairs, inside)
        rows, columns = np.divmod(counts.values.astype(np.intp), len(second.slots))
        mapped, reference = _Axis.of(self.mapped, first, rows), _Axis.of(self.reference, second, columns)

        in_map, in_reference = mapped.has_class, reference.has_class
        same = mapped.classes(self.mapped) == reference.classes(self.reference)
        alone = in_map * MAP_ONLY + in_reference * REFERENCE_ONLY
        outcomes = np.where(in_map & in_reference, np.where(same, AGREE, DISAGREE), alone)
        outcome_of = Recoding(counts.values, outcomes.astype(np.uint8))

        def drawn(part: tuple[slice, ...]) -> np.ndarray:
            return outcome_of(pairs[part]) if inside is None else outcome_of(pairs[part]) * inside[part]

        overview = drawn(window.thinned(self.overview_step)[0])
        return _Crossed(
            window, counts, mapped, reference, overview, drawn(()) if self.with_agreement else None
        )
