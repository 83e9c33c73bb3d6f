"""A result's estimated and mapped areas, in hectares or in shares."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...report.numbers import HECTARES, SHARE, Unit
from ...survey.estimate import Estimate
from ..result import MapAccuracy


@dataclass(frozen=True)
class AreaFigures:
    """Estimated and mapped areas in one unit."""

    estimated: Mapping[str, Estimate]
    mapped: Mapping[str, float] | None
    total: float
    unit: Unit

    @classmethod
    def shares(cls, result: MapAccuracy) -> AreaFigures:
        return cls(result.assessment.area_proportion, result.mapped_share, 1, SHARE)

    @classmethod
    def main(cls, result: MapAccuracy) -> AreaFigures:
        """Hectares where they are known, else shares."""
        hectares = result.assessment.area_ha
        if hectares is None or result.total_ha is None:
            return cls.shares(result)
        return cls(hectares, result.mapped_ha, result.total_ha, HECTARES)
