"""What an estimation is given. docs/algorithms.md explains the fields, under `estimate`."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ...geodata.vectors.shapes import Shapes
from ...sample.request import SampleRequest
from ...survey.estimate import Confidence
from ...tables.table import Table


@dataclass(frozen=True)
class SubregionSource:
    """Polygons and the column that names them, or else a column of the sample."""

    field: str = ""
    polygons: tuple[Table, Shapes] | None = None


@dataclass(frozen=True)
class EstimateRequest:
    sample: SampleRequest
    confidence: Confidence = dataclasses.field(default_factory=Confidence)
    subregions: SubregionSource = SubregionSource()
    training: Shapes | None = None
    training_distance: float = 0
    bootstrap_replicates: int = 0
    seed: int = 0
