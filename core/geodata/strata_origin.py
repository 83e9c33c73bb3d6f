"""The map class that each built stratum lies within, kept in the strata raster's metadata."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..legend import Legend
from .source import RasterSource

METADATA_KEY = "MAPASSAY_STRATA"


@dataclass(frozen=True)
class StrataOrigin:
    map_class: Mapping[str, str]  # by stratum. With two dates, the class is the change
    legend: Legend  # of those classes
    # By stratum, then by target class, if classes were split by a score. With no target, the key is "*".
    mean_score: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    # The name of the raster, if the strata are ranges of a quantity. Their labels are then numbers.
    quantity: str = ""
    rules: str = ""  # how the strata were built, as a sample carries it

    def metadata(self) -> dict[str, str]:
        parts: dict[str, Mapping[str, object]] = {
            "map_class": self.map_class,
            "names": self.legend.names,
            "colors": self.legend.colors,
            "mean_score": self.mean_score,
        }
        stored = {name: dict(part) for name, part in parts.items()}
        return {
            METADATA_KEY: json.dumps({"format": 1, **stored, "quantity": self.quantity, "rules": self.rules})
        }


def read_origin(source: RasterSource) -> StrataOrigin | None:
    text = source.open().GetMetadataItem(METADATA_KEY)
    if not text:
        return None
    stored = json.loads(text)
    return StrataOrigin(
        stored["map_class"],
        Legend(stored["names"], stored["colors"]),
        stored.get("mean_score", {}),
        stored.get("quantity", ""),
        stored.get("rules", ""),
    )
