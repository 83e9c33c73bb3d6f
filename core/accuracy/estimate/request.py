"""What an estimation is given. docs/algorithms.md explains the fields, under `estimate`."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass

from ...geodata.vectors.shapes import Shapes
from ...sample.regions import SubregionSource
from ...sample.request import SampleRequest
from ...survey.estimate import Confidence


@dataclass(frozen=True)
class EstimateRequest:
    sample: SampleRequest
    confidence: Confidence = dataclasses.field(default_factory=Confidence)
    subregions: SubregionSource = dataclasses.field(default_factory=SubregionSource)
    training: Shapes | None = None
    training_distance: float = 0
    bootstrap_replicates: int = 0
    seed: int = 0
    key_classes: tuple[str, ...] = ()
