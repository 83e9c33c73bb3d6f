"""One side of a comparison, a raster or polygons, read as small whole numbers that are quick to pair."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Union

import numpy as np

from ...geodata.aligned import Aligned
from ...geodata.counting.values import numbered
from ...geodata.grid import Window
from ...geodata.source import OpenFiles
from ...geodata.vectors.footprint import Zones

# A side's first slots hold the pixels that have no class.
NO_DATA, IGNORED, OVERLAP = 0, 1, 2
FIRST_CLASS = 3


class Numbered(NamedTuple):
    """A window of one side."""

    numbers: np.ndarray  # by pixel
    slots: np.ndarray  # by number: why it has no class, or else FIRST_CLASS
    values: np.ndarray  # by number


@dataclass(frozen=True)
class RasterSide:
    aligned: Aligned
    classes: Mapping[int, int]  # code: a number that it shares with the codes it agrees with; else itself

    @property
    def name(self) -> str:
        return self.aligned.raster.source.name

    def codes(self, values: np.ndarray) -> np.ndarray:
        """For the different values that were met. Refuses those of a raster that is no map."""
        codes = self.aligned.raster.codes(values)
        self.aligned.raster.refuse_unless_classes(codes)
        return codes

    def read(self, window: Window, files: OpenFiles) -> Numbered:
        """Validity is judged once for each value, which is much quicker than for each pixel."""
        raster, (values, shown) = self.aligned.raster, self.aligned.read(window, files)
        if values.itemsize == 1:
            # With a sign, the usual nodata of 255 lies next to 0, so that there are few numbers.
            possible, numbers = numbered(values.view(np.int8), shown)
        else:
            shown = ~raster.is_nodata(values, shown)
            possible, numbers = numbered(values, shown)
        possible = possible.view(values.dtype)
        seen = None if shown is None else np.arange(len(possible)) > 0
        reasons = [raster.is_nodata(possible, seen), raster.is_ignored(possible, seen)]
        return Numbered(numbers, np.select(reasons, [NO_DATA, IGNORED], FIRST_CLASS), possible)


@dataclass(frozen=True)
class PolygonSide:
    name: str
    zones: Zones  # whose values are slots; a label's code is its position
    classes: Mapping[int, int]

    def codes(self, values: np.ndarray) -> np.ndarray:
        return values

    def read(self, window: Window, files: OpenFiles) -> Numbered:
        slots = np.arange(FIRST_CLASS + len(self.classes))
        return Numbered(self.zones.read(window), np.minimum(slots, FIRST_CLASS), slots - FIRST_CLASS)


Side = Union[RasterSide, PolygonSide]
