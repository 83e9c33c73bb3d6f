"""A linear axis with round ticks."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from ...messages import tr
from ..area_units import area_unit
from ..markup import Text
from ..numbers import fixed


@dataclass(frozen=True)
class Axis:
    title: Text
    ticks: tuple[float, ...]
    factor: float  # turns a value into the unit of the title
    places: int
    grouped: bool = True  # False for years

    def position(self, value: float) -> float:
        """Per cent of the way along. A value beyond either end stops there."""
        low, high = self.ticks[0], self.ticks[-1]
        return 100 * min(max((value - low) / (high - low), 0), 1)

    def tick_label(self, tick: float) -> Text:
        return fixed(tick * self.factor, self.places) if self.grouped else f"{tick:.0f}"


def round_axis(title: Text, low: float, high: float, factor: float = 1, most_steps: int = 5) -> Axis:
    """An axis that covers `low` to `high` in steps of 1, 2 or 5 times a power of ten."""
    if not high > low:
        high = low + 1 / factor
    rough = (high - low) / most_steps
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * multiple for multiple in (1, 2, 5, 10) if power * multiple >= rough * (1 - 1e-9))
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    places = max(-math.floor(math.log10(step * factor) + 1e-9), 0)
    return Axis(
        title, tuple(index * step for index in range(first, max(last, first + 1) + 1)), factor, places
    )


def hectare_axis(largest: float, least: float = 0) -> Axis:
    unit, reach = area_unit(), max(largest, -least)
    if unit.hectares != 1:
        title = tr("Area ({unit})", unit=unit.symbol)
        axis = round_axis(title, least / unit.hectares, largest / unit.hectares)
        ticks = tuple(tick * unit.hectares for tick in axis.ticks)
        return replace(axis, ticks=ticks, factor=1 / unit.hectares)
    if reach >= 2e6:
        return round_axis(tr("Area (million ha)"), least, largest, 1e-6)
    if reach >= 1e4:
        return round_axis(tr("Area (thousand ha)"), least, largest, 1e-3)
    return round_axis(tr("Area ({unit})", unit=unit.symbol), least, largest)


def share_axis(largest: float) -> Axis:
    return round_axis(tr("Share of the area (%)"), 0, largest, 100)


def year_axis(first: float, last: float) -> Axis:
    """In whole years."""
    axis = round_axis(tr("Year"), first, last, most_steps=max(min(round(last - first), 8), 1))
    return replace(axis, grouped=False)
