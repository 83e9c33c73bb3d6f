"""Finding the date of an image in a name or in metadata."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta

_YEAR = r"(?<!\d)(?P<year>(?:19|20)\d\d)"
_TIME = r"(?:[T ]?\d\d:?\d\d:?\d\d(?:\.\d+)?Z?)?"
# The most exact comes first.
_SPELLINGS = [
    re.compile(_YEAR + rest + r"(?!\d)")
    for rest in (
        r"(?P<gap>[-_./]?)(?P<month>\d\d)(?P=gap)(?P<day>\d\d)" + _TIME,
        r"(?P<day_of_year>\d{3})",
        r"[-_./](?P<month>\d\d)",
        "",
    )
]
# Not TIFFTAG_DATETIME and the like, which say when the file was made.
_DATE_KEY = re.compile(r"acqui|sensing|beginningdate|start_?(date|time)|^(date|time|datetime|year)$", re.I)
_TIME_UNITS = re.compile(r"(days|hours|minutes|seconds) since (\d+)-(\d+)-(\d+)")


def date_in(text: str) -> str:
    """ISO text of a day, a month or a year. Empty if there is none, or only several years."""
    for spelling in _SPELLINGS:
        found = [iso for match in spelling.finditer(text) if (iso := _iso(match.groupdict()))]
        if found:
            return "" if len(found[0]) == len("2000") and len(set(found)) > 1 else found[0]
    return ""


def without_date(text: str) -> str:
    """What follows the date, or else what comes before it: B4 for both LC08_20200105_B4 and B4_20200105."""
    for spelling in _SPELLINGS:
        if dates := [match for match in spelling.finditer(text) if _iso(match.groupdict())]:
            return text[dates[-1].end() :].strip(" _-.()") or text[: dates[0].start()].strip(" _-.()")
    return text.strip()


def date_in_metadata(items: Mapping[str, str]) -> str:
    dates = (date_in(value) for key, value in sorted(items.items()) if _DATE_KEY.search(key))
    return max(dates, key=len, default="")


def netcdf_date(band: Mapping[str, str], file: Mapping[str, str]) -> str:
    """A band's time is a number, in units such as 'days since 1970-01-01'."""
    units = _TIME_UNITS.match(file.get("time#units", ""))
    if units and file.get("time#calendar", "standard").endswith(("standard", "gregorian")):
        with suppress(KeyError, ValueError, OverflowError):
            start = datetime(int(units[2]), int(units[3]), int(units[4]))
            return (start + timedelta(**{units[1]: float(band["NETCDF_DIM_time"])})).date().isoformat()
    return ""


def _iso(parts: Mapping[str, str]) -> str:
    try:
        day = date(int(parts["year"]), int(parts.get("month", 1)), int(parts.get("day", 1)))
    except ValueError:
        return ""
    if "day_of_year" in parts:
        later = day + timedelta(int(parts["day_of_year"]) - 1)
        return later.isoformat() if later.year == day.year else ""
    return day.isoformat()[: 10 if "day" in parts else 7 if "month" in parts else 4]
