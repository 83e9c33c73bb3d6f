"""Estimates for parts of the population."""

from __future__ import annotations

from dataclasses import dataclass

from ..assessment import Assessment

# The key of the units that are in no subregion. With them, the subregions add up to the whole.
ELSEWHERE = "(none)"
FEW_UNITS = 30  # below this, a subregion's figures are rough


@dataclass(frozen=True)
class Subregion:
    name: str
    assessment: Assessment | None  # None where no labelled unit fell in it
    rows: tuple[int, ...] = ()  # its polygons, where a layer gave them

    @property
    def units(self) -> int:
        return self.assessment.units if self.assessment else 0

    @property
    def area_ha(self) -> float | None:
        """As estimated from the sample."""
        areas = self.assessment and self.assessment.area_ha
        return sum(figure.estimate for figure in areas.values()) if areas else None
