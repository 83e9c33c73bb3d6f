"""The pixels and area of every pair of map and reference values, from one reading of each."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Union

import numpy as np

from ..errors import InputError
from ..limits import MAX_CLASSES
from ..messages import tr
from ..progress import Progress
from ..results.map_comparison import AGREE, DISAGREE, MAP_ONLY, REFERENCE_ONLY
from .aligned import Aligned
from .cell_area import CellAreas, cell_areas
from .footprint import Footprint, Zones
from .grid import Window
from .raster import Raster
from .recoding import Recoding
from .scan import scan
from .source import OpenFiles
from .tally import Counter, Counts, merged
from .tiles import Tiling

# A side's first slots hold the pixels that have no class.
NO_DATA, IGNORED, OVERLAP = 0, 1, 2
FIRST_CLASS = 3

_WIDEST_SPAN = 1020  # of codes that are given a slot each, whether they occur or not
_PIXELS_COUNTED_AT_ONCE = 1 << 19
_WIDE_TILE = (4096, 512)
_OVERVIEW_SIDE = 640


class Slots(NamedTuple):
    by_pixel: np.ndarray  # in a narrow unsigned type
    codes: np.ndarray  # of the slots from FIRST_CLASS on


@dataclass(frozen=True)
class RasterSide:
    aligned: Aligned
    classes: Mapping[int, int]  # code: a number that it shares with the codes it agrees with; else itself

    @property
    def name(self) -> str:
        return self.aligned.raster.source.name

    def read(self, window: Window, files: OpenFiles) -> Slots:
        raster = self.aligned.raster
        values, shown = self.aligned.read(window, files)
        present = ~raster.is_nodata(values)
        if shown is not None:
            present &= shown
        ignored = raster.is_ignored(values) & present if raster.source.ignore else None
        valid = present if ignored is None else present ^ ignored
        if raster.is_picture:
            raster.refuse_if_picture(values[valid])
        slots = self._slots(_whole_numbers(raster, values, valid), valid)
        return slots if ignored is None else slots._replace(by_pixel=slots.by_pixel + ignored.view(np.uint8))

    def _slots(self, values: np.ndarray, valid: np.ndarray) -> Slots:
        """Pixels that are not valid get NO_DATA."""
        keep, first = valid.view(np.uint8), int(valid.argmax())
        if not valid.flat[first]:
            return Slots(np.zeros(values.shape, np.uint8), np.zeros(0, np.int64))
        # Measured from a valid value, so that nodata cannot widen the span. Overflow wraps there and back.
        origin = values.flat[first]
        steps = (values - origin).view(f"i{values.itemsize}")
        steps *= valid.view(np.int8)
        low, high = int(steps.min()), int(steps.max())
        if high - low < _WIDEST_SPAN:
            codes = np.arange(low, high + 1).astype(values.dtype) + origin
            kind = np.min_scalar_type(len(codes) + FIRST_CLASS)
            index = steps.astype(kind)
            index += kind.type(FIRST_CLASS - low)
        else:
            starts = valid.copy()
            starts[:, 1:] &= (values[:, 1:] != values[:, :-1]) | ~valid[:, :-1]
            codes = np.unique(values[starts])
            _refuse_too_many(self.name, len(codes))
            kind = np.min_scalar_type(len(codes) + FIRST_CLASS)
            index = Recoding(codes, np.arange(len(codes), dtype=kind))(values) + kind.type(FIRST_CLASS)
        index *= keep
        return Slots(index, codes.astype(np.int64))


@dataclass(frozen=True)
class PolygonSide:
    name: str
    zones: Zones  # whose values are slots; a label's code is its position
    classes: Mapping[int, int]

    def read(self, window: Window, files: OpenFiles) -> Slots:
        return Slots(self.zones.read(window), np.arange(len(self.classes)))


Side = Union[RasterSide, PolygonSide]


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
    job = _CrossWindow(mapped, reference, on.footprint, cells, step, write_agreement is not None)
    rows, columns = _Axis(mapped.name), _Axis(reference.name)
    # Memory is taken only for the parts that are touched.
    pixels, area = (np.zeros((FIRST_CLASS + MAX_CLASSES,) * 2, kind) for kind in (np.int64, float))
    windows = [
        window
        for window in _tiling(on, mapped.aligned).windows()
        if on.footprint is None or on.footprint.inside(window) is not False
    ]
    for window, found in zip(windows, scan(job, windows, progress)):
        row, column = np.divmod(found.counts.values.astype(np.intp), FIRST_CLASS + len(found.reference_codes))
        at = rows.places(row, found.map_codes), columns.places(column, found.reference_codes)
        pixels[at] += found.counts.pixels
        area[at] += found.counts.area
        top, left = -(-window.row // step), -(-window.column // step)
        overview[top : top + found.overview.shape[0], left : left + found.overview.shape[1]] = found.overview
        if write_agreement is not None and found.agreement is not None:
            write_agreement(window, found.agreement)
    used = np.s_[: FIRST_CLASS + len(rows.slots), : FIRST_CLASS + len(columns.slots)]
    area = pixels[used] * cells.largest if cells.equal else area[used].copy()
    outside = grid.width * grid.height - int(pixels[used].sum())
    return Crosstab(
        list(rows.slots), list(columns.slots), pixels[used].copy(), area, cells, outside, overview
    )


def _tiling(on: Raster, other: Aligned) -> Tiling:
    """Wide tiles where the other raster's blocks lie across ours, so that fewer are decoded twice."""
    tiling = Tiling.of(on)
    corners = (tiling.width, tiling.height), other.offset or (1, 1)
    fits = all(edge % side == 0 for corner in corners for edge, side in zip(corner, other.raster.block))
    if fits or other.reprojected or tiling.width >= min(_WIDE_TILE[0], on.grid.width):
        return tiling
    return replace(tiling, width=_WIDE_TILE[0], height=_WIDE_TILE[1])


class _Axis:
    """Gives each code one slot for the whole grid, in the order met."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.slots: dict[int, int] = {}

    def places(self, local: np.ndarray, codes: np.ndarray) -> np.ndarray:
        table = np.arange(FIRST_CLASS + len(codes))
        occurs = np.flatnonzero(np.bincount(local)[FIRST_CLASS:])
        table[FIRST_CLASS + occurs] = [
            self.slots.setdefault(code, FIRST_CLASS + len(self.slots)) for code in codes[occurs].tolist()
        ]
        _refuse_too_many(self._name, len(self.slots))
        return table[local]


class _Crossed(NamedTuple):
    map_codes: np.ndarray
    reference_codes: np.ndarray
    counts: Counts  # of map slot * reference slots + reference slot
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
    counter: Counter = field(default_factory=Counter)

    def __call__(self, window: Window, files: OpenFiles) -> _Crossed:
        mapped, reference = self.mapped.read(window, files), self.reference.read(window, files)
        width = FIRST_CLASS + len(reference.codes)
        # A pair is packed into one byte where it fits, which is counted fastest.
        kind = np.min_scalar_type((FIRST_CLASS + len(mapped.codes)) * width - 1)
        pairs = np.multiply(mapped.by_pixel, kind.type(width), dtype=kind)
        pairs += reference.by_pixel
        inside = True if self.footprint is None else self.footprint.inside(window)
        chosen = inside if isinstance(inside, np.ndarray) else None

        sides = [_Classes.of(*side) for side in ((mapped, self.mapped), (reference, self.reference))]
        step = self.overview_step
        spaced = np.s_[-window.row % step :: step, -window.column % step :: step]
        return _Crossed(
            mapped.codes,
            reference.codes,
            self._count(window, pairs, chosen),
            _agreement(sides[0], sides[1], chosen, spaced),
            _agreement(sides[0], sides[1], chosen, np.s_[:, :]) if self.with_agreement else None,
        )

    def _count(self, window: Window, pairs: np.ndarray, chosen: np.ndarray | None) -> Counts:
        height, parts = max(_PIXELS_COUNTED_AT_ONCE // window.width, 1), []
        for top in range(0, window.height, height):
            part = window._replace(row=window.row + top, height=min(height, window.height - top))
            here = part.within(window)
            weights = None if self.cells.equal else self.cells.of(part)
            parts.append(self.counter.count(pairs[here], None if chosen is None else chosen[here], weights))
        return parts[0] if len(parts) == 1 else merged(parts)


class _Classes(NamedTuple):
    by_pixel: np.ndarray
    numbers: np.ndarray  # of the class of each slot from FIRST_CLASS on

    @classmethod
    def of(cls, slots: Slots, side: Side) -> _Classes:
        codes = slots.codes.tolist()
        return cls(slots.by_pixel, np.array(list(map(side.classes.get, codes, codes)), np.int64))


def _agreement(
    mapped: _Classes, reference: _Classes, chosen: np.ndarray | None, part: tuple[slice, slice]
) -> np.ndarray:
    ranks = np.unique(np.concatenate([mapped.numbers, reference.numbers]), return_inverse=True)[1]
    ranks = (ranks + 1).astype(np.min_scalar_type(len(ranks)))
    first, second = (
        Recoding(np.arange(len(own)) + FIRST_CLASS, own)(side.by_pixel[part])
        for side, own in zip((mapped, reference), np.split(ranks, [len(mapped.numbers)]))
    )
    in_map, in_reference = first > 0, second > 0
    both = in_map & in_reference
    result = np.zeros(first.shape, np.uint8)
    for value, where in (
        (AGREE, both & (first == second)),
        (DISAGREE, both & (first != second)),
        (MAP_ONLY, in_map ^ both),
        (REFERENCE_ONLY, in_reference ^ both),
    ):
        result += where.view(np.uint8) * np.uint8(value)
    return result if chosen is None else result * chosen[part]


def _whole_numbers(raster: Raster, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
    if values.dtype.kind != "f":
        return values
    narrow = values.astype(np.int16)
    if ((narrow != values) & valid).any():
        return raster.codes(np.where(valid, values, 0))
    return narrow


def _refuse_too_many(name: str, count: int) -> None:
    if count > MAX_CLASSES:
        raise InputError(
            tr(
                "The map '{name}' has more than {limit:,} different values, so it looks continuous. "
                "Reclassify it first.",
                name=name,
                limit=MAX_CLASSES,
            )
        )
