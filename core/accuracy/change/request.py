"""What a change estimation is given. docs/change.md explains the fields."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...geodata.source import RasterSource
from ...legend import Legend
from ...sample.regions import SubregionSource
from ...sample.request import SampleRequest
from ...survey.estimate import Confidence


@dataclass(frozen=True)
class ChangeRequest:
    sample: SampleRequest
    date_fields: tuple[str, ...] = ()
    year_field: str = ""
    target_classes: tuple[str, ...] = ()
    periods: tuple[str, ...] = ()  # as typed, such as "2010-2015"
    maps: tuple[RasterSource, ...] = ()
    # Of the labels. The sample's own legend may be that of its strata.
    legend: Legend = field(default_factory=Legend)
    confidence: Confidence = field(default_factory=Confidence)
    subregions: SubregionSource = field(default_factory=SubregionSource)
