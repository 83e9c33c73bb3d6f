"""What a reader needs to repeat a run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Run:
    """All texts are ready to show."""

    inputs: Mapping[str, str] = field(default_factory=dict)  # parameter name: the value used
    versions: Mapping[str, str] = field(default_factory=dict)  # "MapAssay", "QGIS", "GDAL", ...
    command: str = ""
    date: str = ""
    seed: int | None = None
    title: str = ""  # the user's own, in place of the report's usual one
    area_unit: str = "ha"  # for `areas_in`
