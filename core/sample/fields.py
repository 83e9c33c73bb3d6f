"""The fields in which a sample of ours carries its design."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote

from ..messages import Problem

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
MAP_CLASS = "map_class"
MAP_NAME = "map_name"
STRATUM_UNCOVERED = "st_excl_px"
UNCOVERED_SHARE = "excl_share"
UNCOVERED_AREA = "excl_ha"
DRAWN_X, DRAWN_Y = "drawn_x", "drawn_y"
CURVE_POSITION = "curve_pos"  # of a spread sample: from 0 to 1 along a curve through the whole map
TARGETS = "plan_class"  # the classes that it was planned for, with semicolons between them
PLANNED_ERROR = "plan_rse"  # the standard error sought, as a share of a target's area
PLANNED_ACCURACY_ERROR = "plan_oa_se"  # the standard error sought for overall accuracy
STRATA_RULES = "st_rules"  # how the strata were built, packed. It is the same for every unit
PIXEL_SIDE = "pixel_m"
# Every field that the draw fills in. Most of them would tell an interpreter what the map says.
DESIGN_FIELDS = (
    STRATUM, STRATUM_NAME, STRATUM_PIXELS, STRATUM_AREA, STRATUM_UNITS, TOTAL_PIXELS, TOTAL_AREA, INCLUSION,
    DESIGN, SEED, MAP_CLASS, MAP_NAME, STRATUM_UNCOVERED, UNCOVERED_SHARE, UNCOVERED_AREA, DRAWN_X, DRAWN_Y,
    CURVE_POSITION, TARGETS, PLANNED_ERROR, PLANNED_ACCURACY_ERROR, STRATA_RULES, PIXEL_SIDE,
)  # fmt: skip

SYSTEMATIC = "systematic"
SPREAD = "spread"
_SHAPEFILE_TEXT = 254


def packed(parts: Mapping[str, Iterable[object]]) -> str:
    """Named lists as one text, or none if a Shapefile could not hold it. Its checksum shows any edit.

    >>> text = packed({"edge": [1, 3], "into": ["Open land"], "regions": []})
    >>> text.split()[:-1], unpacked(text)["into"], unpacked(text.replace("1/3", "1/4"))
    (['edge=1/3', 'into=Open%20land'], ('Open land',), {})
    """
    lists = {name: "/".join(quote(str(item), safe=">*") for item in items) for name, items in parts.items()}
    text = " ".join(f"{name}={items}" for name, items in lists.items() if items)
    whole = f"{text} check={checksum(text)}"
    return whole if text and len(whole) <= _SHAPEFILE_TEXT else ""


def unpacked(cell: str) -> dict[str, tuple[str, ...]]:
    text, _, stated = cell.partition(" check=")
    if stated != checksum(text):
        return {}
    parts = (part.partition("=") for part in text.split())
    return {name: tuple(map(unquote, items.split("/"))) for name, _, items in parts}


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


@dataclass(frozen=True)
class Uncovered:
    """The part of the map that was left out of the population for lying near training data."""

    share: float
    area_ha: float | None
    pixels: Mapping[str, int]  # by stratum

    @property
    def sentence(self) -> Problem:
        if self.area_ha is None:
            return Problem(
                "uncovered_area",
                "Pixels in or near training data ({share:.3g}% of the map) were left out of the sample. The "
                "estimates do not cover them.",
                share=100 * self.share,
            )
        return Problem(
            "uncovered_area",
            "Pixels in or near training data ({area:,.2f} ha, {share:.3g}% of the map) were left out of the "
            "sample. The estimates do not cover them.",
            area=self.area_ha,
            share=100 * self.share,
        )
