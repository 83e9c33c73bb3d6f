"""A drawn sample, and the fields in which it carries its design."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..messages import Message
from .class_areas import ClassAreas

# Short enough for a Shapefile.
UNIT_ID = "unit_id"
STRATUM = "stratum"
STRATUM_NAME = "st_name"
STRATUM_PIXELS = "st_pixels"
STRATUM_AREA = "st_area_ha"
STRATUM_UNITS = "st_units"
TOTAL_PIXELS = "total_px"
TOTAL_AREA = "total_ha"
INCLUSION = "incl_prob"
DESIGN = "design"
SEED = "seed"
REFERENCE = "reference"


@dataclass(frozen=True)
class Sample:
    """The arrays have an element a unit, in the shuffled order in which to label them."""

    design: str
    seed: int
    strata: ClassAreas
    crs: str
    x: np.ndarray
    y: np.ndarray
    stratum: np.ndarray  # position in `strata.classes`
    inclusion: np.ndarray
    warnings: tuple[Message, ...] = ()

    @property
    def size(self) -> int:
        return len(self.stratum)

    @property
    def in_degrees(self) -> bool:
        """The CRS is WKT."""
        return self.crs.startswith(("GEOGCS", "GEOGCRS"))

    @property
    def units(self) -> dict[str, int]:
        keys = self.strata.classes
        return dict(zip(keys, np.bincount(self.stratum, minlength=len(keys)).tolist()))

    def fields(self) -> dict[str, tuple[type, list[Any]]]:
        """Each field's type and values."""
        strata, size = self.strata, self.size

        def by_stratum(values: Any) -> list[Any]:
            return np.array(list(values), object)[self.stratum].tolist()

        return {
            UNIT_ID: (int, list(range(1, size + 1))),
            STRATUM: (int, by_stratum(map(int, strata.classes))),
            STRATUM_NAME: (str, by_stratum(map(strata.legend.name, strata.classes))),
            STRATUM_PIXELS: (int, by_stratum(strata.pixels.values())),
            STRATUM_AREA: (float, by_stratum(map((strata.area_ha or {}).get, strata.classes))),
            STRATUM_UNITS: (int, by_stratum(self.units.values())),
            TOTAL_PIXELS: (int, [strata.total_pixels] * size),
            TOTAL_AREA: (float, [strata.total_ha] * size),
            INCLUSION: (float, self.inclusion.tolist()),
            DESIGN: (str, [self.design] * size),
            SEED: (int, [self.seed] * size),
            REFERENCE: (str, [None] * size),
        }
