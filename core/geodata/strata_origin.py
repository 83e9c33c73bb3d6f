"""The map class that each built stratum lies within, kept in the strata raster's metadata."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass

from ..legend import Legend
from .source import RasterSource

METADATA_KEY = "MAPASSAY_STRATA"


@dataclass(frozen=True)
class StrataOrigin:
    map_class: Mapping[str, str]  # by stratum. With two dates, the class is the change
    legend: Legend  # of those classes

    def metadata(self) -> dict[str, str]:
        parts = {"map_class": self.map_class, "names": self.legend.names, "colors": self.legend.colors}
        return {METADATA_KEY: json.dumps({"format": 1, **{name: dict(part) for name, part in parts.items()}})}


def read_origin(source: RasterSource) -> StrataOrigin | None:
    text = source.open().GetMetadataItem(METADATA_KEY)
    if not text:
        return None
    stored = json.loads(text)
    return StrataOrigin(stored["map_class"], Legend(stored["names"], stored["colors"]))
