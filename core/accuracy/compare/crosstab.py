"""The pixels and area of every pair of map and reference values, from one reading of each."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...geodata.cell_area import CellAreas, cell_areas
from ...geodata.counting.tally import AreaCounter
from ...geodata.counting.values import Counts
from ...geodata.grid import Grid, Window
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding
from ...geodata.scan import return_freed_memory, scan
from ...geodata.source import OpenFiles
from ...geodata.vectors.footprint import Footprint
from ...limits import MAX_CLASSES
from ...progress import Progress
from .cross_tiles import ordered_by_block, tiles_for
from .result import AGREE, DISAGREE, MAP_ONLY, REFERENCE_ONLY
from .sides import FIRST_CLASS, Entries, RasterSide, Side

_OVERVIEW_SIDE = 640
_CELLS_OF_A_LARGE_MATRIX = 1 << 16
_MOST_SLOTS = FIRST_CLASS + MAX_CLASSES
_MOST_WAITING_PAIRS = 1 << 12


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
    grid, cells = on.grid, cell_areas(on.grid)
    writing = write_agreement is not None
    tiling = tiles_for(on, mapped, reference, writing)
    if not writing and on.footprint is None and cells.equal:
        # A pixel's place then matters only to the overview.
        tiling, mapped, reference = ordered_by_block(tiling, mapped, reference)
    totals = _Totals(mapped, reference, grid, cells)
    job = _CrossWindow(mapped, reference, on.footprint, cells, totals.overview_step, writing)
    windows = [
        window
        for window in tiling.windows()
        if on.footprint is None or on.footprint.inside(window) is not False
    ]
    # GDAL is slow on blocks that the bottom edge cuts, and a slow last window leaves the other threads idle.
    for found, agreement in scan(job, windows[-1:] + windows[:-1], progress):
        totals.add(found)
        if write_agreement is not None and agreement is not None:
            write_agreement(found.window, agreement)
    return totals.finished()


class _Totals:
    """Windows that number their pairs alike are merged together, which takes less time from the threads."""

    def __init__(self, mapped: RasterSide, reference: Side, grid: Grid, cells: CellAreas) -> None:
        self._rows, self._columns, self._grid, self._cells = _Axis(mapped), _Axis(reference), grid, cells
        self.overview_step = step = -(-max(grid.width, grid.height) // _OVERVIEW_SIDE)
        self._overview = np.zeros((-(-grid.height // step), -(-grid.width // step)), np.uint8)
        # Memory is taken only for the parts that are touched.
        self._pixels, self._area = (np.zeros((_MOST_SLOTS,) * 2, kind) for kind in (np.int64, float))
        self._waiting: list[_Crossed] = []

    def add(self, found: _Crossed) -> None:
        if self._waiting and not all(map(operator.is_, found.entries, self._waiting[0].entries)):
            self._merge()
        self._waiting.append(found)
        if len(self._waiting) * len(found.counts.values) > _MOST_WAITING_PAIRS:
            self._merge()

    def finished(self) -> Crosstab:
        if self._waiting:
            self._merge()
        rows, columns, cells = list(self._rows.slots), list(self._columns.slots), self._cells
        if len(rows) * len(columns) > _CELLS_OF_A_LARGE_MATRIX:
            return_freed_memory()  # its figures take much of their own
        used = np.s_[: FIRST_CLASS + len(rows), : FIRST_CLASS + len(columns)]
        pixels = self._pixels[used].copy()
        area = pixels * cells.largest if cells.equal else self._area[used].copy()
        outside = self._grid.width * self._grid.height - int(pixels.sum())
        return Crosstab(rows, columns, pixels, area, cells, outside, self._overview)

    def _merge(self) -> None:
        parts, self._waiting = self._waiting, []
        counts = Counts(*map(np.concatenate, zip(*(part.counts for part in parts))))
        pairs = _Pairs.unpacked(counts, *parts[0].entries)
        # NumPy adds at flat positions several times as fast as at rows and columns.
        at = self._rows.places(pairs.mapped) * _MOST_SLOTS + self._columns.places(pairs.reference)
        np.add.at(self._pixels.reshape(-1), at, pairs.counts.pixels)
        if not self._cells.equal:
            np.add.at(self._area.reshape(-1), at, pairs.counts.area)
        outcome = pairs.outcomes(self._rows.side, self._columns.side)
        for part in parts:
            top, left = (-(-start // self.overview_step) for start in (part.window.row, part.window.column))
            height, width = part.thinned.shape
            self._overview[top : top + height, left : left + width] = outcome(part.thinned) * part.inside


class _Axis:
    """Gives each code one slot for the whole grid, in the order met."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.slots: dict[int, int] = {}

    def places(self, found: _Members) -> np.ndarray:
        table, known = found.entries.slots.copy(), len(self.slots)
        occurs = np.flatnonzero(
            (np.bincount(found.by_pair, minlength=len(table)) > 0) & (table == FIRST_CLASS)
        )
        table[occurs] = [
            self.slots.setdefault(code, FIRST_CLASS + len(self.slots))
            for code in found.entries.codes[occurs].tolist()
        ]
        if len(self.slots) > known:
            self.side.check(np.array(list(self.slots)))
        return table[found.by_pair]


class _Members(NamedTuple):
    """One side's part in each pair that occurs."""

    by_pair: np.ndarray
    entries: Entries

    def classes(self, side: Side) -> tuple[np.ndarray, np.ndarray]:
        """Whether it has a class, and that class's number."""
        codes = self.entries.codes
        if side.classes:
            listed = codes.tolist()
            codes = np.array(list(map(side.classes.get, listed, listed)), np.int64)
        return (self.entries.slots == FIRST_CLASS)[self.by_pair], codes[self.by_pair]


class _Pairs(NamedTuple):
    counts: Counts  # ascending
    mapped: _Members
    reference: _Members

    @classmethod
    def unpacked(cls, counts: Counts, mapped: Entries, reference: Entries) -> _Pairs:
        # They mostly come in order, which the stable sort is quick to see.
        counts = counts.select(np.argsort(counts.values, kind="stable"))
        rows, columns = np.divmod(counts.values.astype(np.intp), len(reference.codes))
        return cls(counts, _Members(rows, mapped), _Members(columns, reference))

    def outcomes(self, mapped: Side, reference: Side) -> Recoding:
        """From each pair to its value in the agreement raster."""
        in_map, first = self.mapped.classes(mapped)
        in_reference, second = self.reference.classes(reference)
        alone = in_map * MAP_ONLY + in_reference * REFERENCE_ONLY
        outcomes = np.where(in_map & in_reference, np.where(first == second, AGREE, DISAGREE), alone)
        return Recoding(self.counts.values, outcomes.astype(np.uint8))


class _Crossed(NamedTuple):
    window: Window
    entries: tuple[Entries, Entries]  # of the map and of the reference
    counts: Counts  # of pairs of entries, packed into one number
    thinned: np.ndarray  # the pairs that the overview shows
    inside: np.ndarray | bool  # whether those lie in the study area


@dataclass(frozen=True)
class _CrossWindow:
    mapped: RasterSide
    reference: Side
    footprint: Footprint | None
    cells: CellAreas
    overview_step: int
    with_agreement: bool
    counter: AreaCounter = field(default_factory=AreaCounter)

    def __call__(self, window: Window, files: OpenFiles) -> tuple[_Crossed, np.ndarray | None]:
        """With the window of the agreement raster, if that is wanted."""
        inside = True if self.footprint is None else self.footprint.inside(window)
        chosen = inside if isinstance(inside, np.ndarray) else None
        mapped, reference = (side.read(window, files, chosen) for side in (self.mapped, self.reference))
        width = len(reference.entries.codes)
        # A pair is packed into one byte where it fits, which is counted fastest.
        kind = np.min_scalar_type(max(len(mapped.entries.codes) * width - 1, width))
        pairs = mapped.by_pixel.astype(kind, copy=False)
        pairs *= kind.type(width)
        pairs += reference.by_pixel

        step = self.overview_step
        spaced = np.s_[-window.row % step :: step, -window.column % step :: step]
        thinned = self.mapped.picked(pairs, *spaced)
        counts = self.counter.count_on(self.cells, window, pairs, chosen, may_reorder=not self.with_agreement)

        entries = mapped.entries, reference.entries
        found = _Crossed(window, entries, counts, thinned, True if chosen is None else chosen[spaced].copy())
        if not self.with_agreement:
            return found, None
        agreement = _Pairs.unpacked(counts, *entries).outcomes(self.mapped, self.reference)(pairs)
        return found, agreement if chosen is None else agreement * chosen
