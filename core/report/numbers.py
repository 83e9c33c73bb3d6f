"""Numbers as readers see them. Rounding never turns something into nothing, or nearly all into all."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..messages import Message, tr
from ..survey.estimate import Confidence, Estimate
from .area_units import area_unit
from .markup import Text

UNDEFINED = "\N{EN DASH}"
_NOISE_PLACES = 11  # beyond these, a difference from 0 or from a perfect score is floating-point error


def fixed(value: float, places: int = 0, prefix: str = "") -> Message:
    sign = "\N{MINUS SIGN}" if value < 0 else ""
    shown = round(value, places) if places < 0 else value
    return Message(f"{prefix}{sign}{{value:,.{max(places, 0)}f}}", {"value": abs(shown)})


def count(value: float) -> Text:
    """Units or pixels. Fractional labels give counts that are not whole."""
    return fixed(value) if round(value, 6) == round(value) else _FRACTIONAL_COUNT.number(value)


@dataclass(frozen=True)
class Unit:
    """How one kind of quantity is written. Only `amount` and `label` show the unit itself."""

    label: Callable[[Text], Text]
    factor: float = 1
    digits: int = 1  # significant digits that a small value keeps
    fewest_places: int = 0
    most_places: int = 6
    perfect: float | None = None
    to_margin: bool = False  # keep only the digits that two digits of the margin support

    def number(self, value: float | None, places: int | None = None) -> Text:
        if value is None or not math.isfinite(value):
            return UNDEFINED
        if places is None:
            places = self._places(value, self.digits)
        scaled = self._scaled(value)
        rounded, step = round(scaled, places), 10.0**-places
        if scaled and not rounded:
            return fixed(step, places, "<") if scaled > 0 else fixed(-step, places, ">")
        if rounded == self.perfect and scaled < rounded:
            return fixed(rounded - step, places, ">")
        return fixed(scaled, places)

    def amount(self, value: float) -> Text:
        return self.label(self.number(value)) if math.isfinite(value) else UNDEFINED

    def places(self, figure: Estimate) -> int:
        """One precision for a figure's estimate, error and limits."""
        size = figure.estimate or figure.upper
        if self.to_margin and figure.upper > figure.lower:
            places = _places_for(self._scaled((figure.upper - figure.lower) / 2), 2)
            if not figure.lower < 0 < figure.upper:  # or else it may as well be 0
                places = max(places, _places_for(self._scaled(size), 1))
            return min(places, self.most_places)
        return max(self._places(size, self.digits), self._places(figure.margin, max(self.digits - 1, 1)))

    def rounds_to_zero(self, figure: Estimate) -> bool:
        return not round(self._scaled(figure.estimate), self.places(figure))

    def with_margin(self, figure: Estimate) -> Text:
        if not figure.defined:
            return UNDEFINED
        places = self.places(figure)
        # A margin of 0 would claim a certainty that the limits deny.
        if math.isnan(figure.margin) or (not self._scaled(figure.margin) and figure.lower < figure.upper):
            return self.number(figure.estimate, places)
        estimate, margin = self.number(figure.estimate, places), self.number(figure.margin, places)
        return tr("{estimate}\u00a0±\u00a0{margin}", estimate=estimate, margin=margin)

    def limits(self, figure: Estimate) -> Text:
        if not figure.defined or math.isnan(figure.lower):
            return UNDEFINED
        places = self.places(figure)
        lower, upper = self.number(figure.lower, places), self.number(figure.upper, places)
        return tr("{lower} to {upper}", lower=lower, upper=upper)

    def _scaled(self, value: float) -> float:
        return round(value * self.factor, _NOISE_PLACES)

    def _places(self, value: float, digits: int) -> int:
        scaled = self._scaled(value)
        needed = _places_for(scaled, digits)
        if self.perfect is not None and scaled < self.perfect:
            needed = max(needed, _places_for(round(self.perfect - scaled, _NOISE_PLACES), 1))
        return min(max(needed, self.fewest_places), self.most_places)


class _Area(Unit):
    """Takes hectares, and writes them in the report's area unit."""

    def _scaled(self, value: float) -> float:
        return super()._scaled(value / area_unit().hectares)


def _places_for(value: float, digits: int) -> int:
    return digits - 1 - math.floor(math.log10(abs(value))) if value and math.isfinite(value) else 0


def _per_cent(number: Text) -> Text:
    return tr("{number}%", number=number)


def _area(number: Text) -> Text:
    return Message("{number}\u00a0{unit}", {"number": number, "unit": area_unit().symbol})


def _percentage_points(number: Text) -> Text:
    return tr("{number} percentage points", number=number)


def _bare(number: Text) -> Text:
    return number


PERCENT = Unit(_per_cent, factor=100, fewest_places=1, most_places=4, perfect=100)
SHARE = Unit(_per_cent, factor=100, digits=2, fewest_places=2, most_places=8, perfect=100)
WHOLE_PERCENT = Unit(_per_cent, factor=100, most_places=0, perfect=100)
POINTS = Unit(_percentage_points, factor=100, fewest_places=1, most_places=4)
P_VALUE = Unit(_bare, fewest_places=3, most_places=3)
HECTARES = _Area(_area, digits=3, most_places=8)
QUANTITY = Unit(_bare, digits=3, most_places=8)
COEFFICIENT = Unit(_bare, fewest_places=3, perfect=1)
_FRACTIONAL_COUNT = Unit(_bare, fewest_places=1, most_places=2)


def signed_percent(value: float) -> Text:
    amount = PERCENT.amount(value)
    return Message("+{amount}", {"amount": amount}) if round(value, _NOISE_PLACES) > 0 else amount


def confidence_level(confidence: Confidence) -> Text:
    return _per_cent(Message("{level:.10g}", {"level": 100 * confidence.level}))


def coordinate(value: float, in_degrees: bool) -> Text:
    """With no grouping and a plain minus, so that it can be pasted into QGIS."""
    if not math.isfinite(value):
        return UNDEFINED
    return Message("{value:.6f}" if in_degrees else "{value:.1f}", {"value": float(value)})


def square_metres(value: float) -> Text:
    return tr("{area:,.7g}\u00a0m²", area=value) if value < 1e6 else tr("{area:,.0f}\u00a0m²", area=value)
