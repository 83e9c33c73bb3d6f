"""Years and periods, as users type them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import InputError
from ...sample.questions import YEAR_PATTERN

_PERIOD = re.compile(rf"({YEAR_PATTERN})(?:\s*(?:[-\N{{EN DASH}}\N{{EM DASH}}_:/]|to)\s*({YEAR_PATTERN}))?")


@dataclass(frozen=True, order=True)
class Period:
    first: int
    last: int
    inclusive: bool = False  # events count in both end years. Labels of two dates span the time between

    @property
    def years(self) -> int:
        return self.last - self.first + self.inclusive

    @property
    def name(self) -> str:
        return f"{self.first}-{self.last}"

    def holds(self, other: Period) -> bool:
        return self.first <= other.first and other.last <= self.last


def read_periods(typed: Sequence[str], inclusive: bool) -> list[Period]:
    """In the order of time."""
    periods = set()
    for text in typed:
        found = _PERIOD.fullmatch(text.strip())
        period = found and Period(int(found[1]), int(found[2] or found[1]), inclusive)
        if not period or period.years < 1:
            raise InputError(
                "not_a_period",
                "PERIODS has '{text}', which is not a period. Give the first and the last year of each, "
                "with commas between the periods.",
                text=text,
            )
        periods.add(period)
    return sorted(periods)


def steps(years: Sequence[int]) -> list[Period]:
    return [Period(*pair) for pair in zip(years, years[1:])]
