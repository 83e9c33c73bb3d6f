"""What a comparison is given."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ...legend import Legend
from ...tables.table import Table


@dataclass(frozen=True)
class LabelledPolygons:
    table: Table
    shapes: Shapes
    field: str


@dataclass(frozen=True)
class ComparisonRequest:
    map: RasterSource  # its mask is the study area
    reference: RasterSource | LabelledPolygons
    legend: Legend = field(default_factory=Legend)
    reference_legend: Legend = field(default_factory=Legend)
    reference_ignore: tuple[str, ...] = ()  # codes, names or groups
    accept: tuple[str, ...] = ()
