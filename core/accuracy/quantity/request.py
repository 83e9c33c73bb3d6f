"""What the estimation of a quantity is given. docs/quantities.md explains the fields."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...sample.request import SampleRequest
from ...survey.estimate import Confidence

COMMON, SEPARATE = "common", "separate"


@dataclass(frozen=True)
class QuantityRequest:
    sample: SampleRequest  # its labels and its maps are numbers
    slopes: str = COMMON
    confidence: Confidence = field(default_factory=Confidence)
