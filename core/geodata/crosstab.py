"""The pixels and area of every pair of map and reference values, from one reading of each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..limits import MAX_CLASSES
from ..progress import Progress
from ..results.map_comparison import AGREE, DISAGREE, MAP_ONLY, REFERENCE_ONLY
from ..stats.counting import Counts
from . import block_order
from .cell_area import CellAreas, cell_areas
from .cross_tiles import in_block_order, tiles_for
from .footprint import Footprint
from .grid import Window
from .raster import Raster
from .recoding import Recoding
from .scan import return_freed_memory, scan
from .sides import FIRST_CLASS, Entries, RasterSide, Side
from .source import OpenFiles
from .tally import AreaCounter

_OVERVIEW_SIDE = 640
_CELLS_OF_A_LARGE_MATRIX = 1 << 16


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
    step = -(-max(grid.width, grid.height) // _OVERVIEW_SIDE)
    overview = np.zeros((-(-grid.height // step), -(-grid.width // step)), np.uint8)
    writing = write_agreement is not None
    tiling = tiles_for(on, mapped, reference, writing)
    if not writing and on.footprint is None and cells.equal:
        # A pixel's place then matters only to the overview.
        tiling, mapped, reference = in_block_order(tiling, mapped, reference)
    job = _CrossWindow(mapped, reference, on.footprint, cells, step, writing)
    rows, columns = _Axis(mapped), _Axis(reference)
    # Memory is taken only for the parts that are touched.
    pixels, area = (np.zeros((FIRST_CLASS + MAX_CLASSES,) * 2, kind) for kind in (np.int64, float))
    windows = [
        window
        for window in tiling.windows()
        if on.footprint is None or on.footprint.inside(window) is not False
    ]
    # The scan comes first, so that it runs to its end and frees its threads' memory.
    for found, window in zip(scan(job, windows, progress), windows):
        # NumPy adds at flat positions several times as fast as at rows and columns.
        at = rows.places(found.mapped) * len(pixels) + columns.places(found.reference)
        np.add.at(pixels.reshape(-1), at, found.counts.pixels)
        if not cells.equal:
            np.add.at(area.reshape(-1), at, found.counts.area)
        top, left = -(-window.row // step), -(-window.column // step)
        overview[top : top + found.overview.shape[0], left : left + found.overview.shape[1]] = found.overview
        if write_agreement is not None and found.agreement is not None:
            write_agreement(window, found.agreement)
    if len(rows.slots) * len(columns.slots) > _CELLS_OF_A_LARGE_MATRIX:
        return_freed_memory()  # its figures take much of their own
    used = np.s_[: FIRST_CLASS + len(rows.slots), : FIRST_CLASS + len(columns.slots)]
    area = pixels[used] * cells.largest if cells.equal else area[used].copy()
    outside = grid.width * grid.height - int(pixels[used].sum())
    return Crosstab(
        list(rows.slots), list(columns.slots), pixels[used].copy(), area, cells, outside, overview
    )


class _Axis:
    """Gives each code one slot for the whole grid, in the order met."""

    def __init__(self, side: Side) -> None:
        self._side = side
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
            self._side.check(np.array(list(self.slots)))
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


class _Crossed(NamedTuple):
    mapped: _Members
    reference: _Members
    counts: Counts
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
    counter: AreaCounter = field(default_factory=AreaCounter)

    def __call__(self, window: Window, files: OpenFiles) -> _Crossed:
        mapped, reference = self.mapped.read(window, files), self.reference.read(window, files)
        width = len(reference.entries.codes)
        # A pair is packed into one byte where it fits, which is counted fastest.
        kind = np.min_scalar_type(max(len(mapped.entries.codes) * width - 1, width))
        pairs = mapped.by_pixel.astype(kind, copy=False)
        pairs *= kind.type(width)
        pairs += reference.by_pixel
        inside = True if self.footprint is None else self.footprint.inside(window)
        chosen = inside if isinstance(inside, np.ndarray) else None

        step = self.overview_step
        spaced = np.s_[-window.row % step :: step, -window.column % step :: step]
        if self.mapped.in_block_order:
            thinned = block_order.picked(pairs, self.mapped.aligned.raster.block[0], *spaced)
        else:
            thinned = pairs[spaced].copy()

        counts = self.counter.count_on(self.cells, window, pairs, chosen, may_reorder=not self.with_agreement)

        rows, columns = np.divmod(counts.values.astype(np.intp), width)
        members = _Members(rows, mapped.entries), _Members(columns, reference.entries)
        ascending = np.argsort(counts.values)
        outcome = Recoding(counts.values[ascending], self._outcomes(*members)[ascending])
        overview, agreement = outcome(thinned), outcome(pairs) if self.with_agreement else None
        if chosen is not None:
            overview, agreement = overview * chosen[spaced], None if agreement is None else agreement * chosen
        return _Crossed(*members, counts, overview, agreement)

    def _outcomes(self, mapped: _Members, reference: _Members) -> np.ndarray:
        (in_map, first), (in_reference, second) = (
            mapped.classes(self.mapped),
            reference.classes(self.reference),
        )
        alone = in_map * MAP_ONLY + in_reference * REFERENCE_ONLY
        return np.where(in_map & in_reference, np.where(first == second, AGREE, DISAGREE), alone).astype(
            np.uint8
        )
