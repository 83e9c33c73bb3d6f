"""Years and periods, as users type them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import InputError

_YEAR = r"(?<![0-9])(?:19|20)[0-9]{2}"
_PERIOD = re.compile(rf"({_YEAR})(?:\s*(?:[-\N{{EN DASH}}\N{{EM DASH}}_:/]|to)\s*({_YEAR}))?")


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


def year_in(text: str) -> int | None:
    """The one year that a name or a date holds.

    >>> [year_in(text) for text in ("ref_2015", "2015-06-30", "lc20150630.tif", "16", "loss_2010_2015")]
    [2015, 2015, 2015, None, None]
    """
    years = set(re.findall(rf"({_YEAR})(?:[01][0-9][0-3][0-9])?(?![0-9])", text))
    return int(years.pop()) if len(years) == 1 else None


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
