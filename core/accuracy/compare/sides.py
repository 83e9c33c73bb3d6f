"""One side of a comparison, a raster or polygons, read as small whole numbers that are quick to pair."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Union

import numpy as np

from ...geodata import block_order
from ...geodata.aligned import Aligned
from ...geodata.counting.values import as_bytes
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.recoding import Recoding
from ...geodata.source import OpenFiles
from ...geodata.vectors.footprint import Zones

# A side's first slots hold the pixels that have no class.
NO_DATA, IGNORED, OVERLAP = 0, 1, 2
FIRST_CLASS = 3

# Codes within this span get an entry each, whether they occur or not.
_WIDEST_SPAN = 1020


class Entries(NamedTuple):
    slots: np.ndarray  # why an entry has no class, or else FIRST_CLASS
    codes: np.ndarray

    @classmethod
    def after_those_without_class(cls, codes: np.ndarray) -> Entries:
        slots = np.minimum(np.arange(FIRST_CLASS + len(codes)), FIRST_CLASS)
        return cls(slots, np.concatenate([np.zeros(FIRST_CLASS, np.int64), codes.astype(np.int64)]))


class Indexed(NamedTuple):
    by_pixel: np.ndarray  # positions in `entries`, in a narrow unsigned type; the caller may overwrite it
    entries: Entries


@dataclass(frozen=True)
class RasterSide:
    aligned: Aligned
    classes: Mapping[int, int]  # code: a number that it shares with the codes it agrees with; else itself
    in_block_order: bool = False
    # By first value and length. Windows that get the very same entries can be merged together.
    _judged: dict[tuple[float, int], Entries] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.aligned.raster.source.name

    @property
    def pixel_bytes(self) -> int:
        return self.aligned.raster.pixel_bytes

    def check(self, codes: np.ndarray) -> None:
        self.aligned.raster.refuse_unless_classes(codes)

    def read(self, window: Window, files: OpenFiles, chosen: np.ndarray | None) -> Indexed:
        """Pixels that are not chosen get any entry, and their values are never refused."""
        if self.in_block_order:
            values, shown = self.aligned.raster.read(window, files, in_block_order=True)
        else:
            values, shown = self.aligned.read(window, files)
        indexed = self._by_value(values) if shown is None or shown.all() else None
        if chosen is not None and indexed is None:
            shown = chosen if shown is None else shown & chosen
        return indexed or self._by_pixel(values, shown)

    def picked(self, array: np.ndarray, rows: slice, columns: slice) -> np.ndarray:
        """A copy of some rows and columns, of an array that is laid out as this side is read."""
        if self.in_block_order:
            return block_order.picked(array, self.aligned.raster.block[0], rows, columns)
        return array[rows, columns].copy()

    def _by_value(self, values: np.ndarray) -> Indexed | None:
        """Where all values lie close together, nodata included, each is judged once and not once a pixel."""
        whole = _as_int16(values) if values.dtype.kind == "f" else values
        close = None if whole is None else as_bytes(whole)
        if close is None:
            return None
        possible, by_pixel = close[0].astype(values.dtype), close[1]
        span = possible[0].item(), len(possible)
        if span not in self._judged:
            raster = self.aligned.raster
            slots = np.where(raster.is_ignored(possible), IGNORED, FIRST_CLASS)
            slots[raster.is_nodata(possible)] = NO_DATA
            self._judged[span] = Entries(slots, possible.astype(np.int64))
        return Indexed(by_pixel, self._judged[span])

    def _by_pixel(self, values: np.ndarray, shown: np.ndarray | None) -> Indexed:
        raster = self.aligned.raster
        present = ~raster.is_nodata(values)
        if shown is not None:
            present &= shown
        ignored = raster.is_ignored(values) & present if raster.source.ignore else None
        valid = present if ignored is None else present ^ ignored
        by_pixel, codes = self._numbered(_whole_numbers(raster, values, valid), valid)
        if ignored is not None:
            by_pixel += ignored.view(np.uint8)
        return Indexed(by_pixel, Entries.after_those_without_class(codes))

    def _numbered(self, values: np.ndarray, valid: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each valid pixel's place among the codes, from FIRST_CLASS on. The others get NO_DATA."""
        keep, first = valid.view(np.uint8), int(valid.argmax())
        if not valid.flat[first]:
            return np.zeros(values.shape, np.uint8), np.zeros(0, np.int64)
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
            self.check(codes)
            kind = np.min_scalar_type(len(codes) + FIRST_CLASS)
            index = Recoding(codes, np.arange(len(codes), dtype=kind))(values) + kind.type(FIRST_CLASS)
        index *= keep
        return index, codes


@dataclass(frozen=True)
class PolygonSide:
    name: str
    zones: Zones  # whose values are slots; a label's code is its position
    classes: Mapping[int, int]

    @property
    def pixel_bytes(self) -> int:
        return self.zones.values.itemsize

    def check(self, codes: np.ndarray) -> None:
        """The labels were checked when the polygons were read."""

    def read(self, window: Window, files: OpenFiles, chosen: np.ndarray | None) -> Indexed:
        entries = Entries.after_those_without_class(np.arange(len(self.classes)))
        return Indexed(self.zones.read(window), entries)


Side = Union[RasterSide, PolygonSide]


def _as_int16(values: np.ndarray) -> np.ndarray | None:
    narrow = values.astype(np.int16)
    return narrow if (narrow == values).all() else None


def _whole_numbers(raster: Raster, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
    if values.dtype.kind != "f":
        return values
    narrow = values.astype(np.int16)
    if ((narrow != values) & valid).any():
        return raster.codes(np.where(valid, values, 0))
    return narrow
