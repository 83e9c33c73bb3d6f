"""Change from one class and the year of its event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...errors import InputError
from ...legend import class_key
from ...messages import Problem
from ...progress import Progress
from ...sample.labelled_sample import LabelledSample
from ...sample.questions import year_in
from ...survey.estimate import Confidence
from ...tables.matching import CANNOT_INTERPRET, with_counts
from ...tables.table import Categories, is_missing
from .estimators import estimators
from .periods import Period
from .result import ChangeFigures

NO_YEAR = 0


def event_years(column: Categories, is_event: np.ndarray, field: str, ignore: Sequence[str]) -> np.ndarray:
    """The year of each unit's event, or NO_YEAR."""
    no_answer = {CANNOT_INTERPRET, str(NO_YEAR), *(class_key(word).casefold() for word in ignore)}
    unread = {
        key: count
        for key, count in column.select(is_event).counts().items()
        if not (year_in(key) or is_missing(key) or key.casefold() in no_answer)
    }
    if unread:
        raise InputError(
            "not_years",
            "The column '{column}' holds values that are not years: {values}. Write each year with four "
            "digits. If a value means that the year is unknown, list it in REFERENCE_IGNORE.",
            column=field,
            values=with_counts(unread),
        )
    years = years_of(column) * is_event
    if not years.any():
        raise InputError(
            "no_dated_events",
            "No unit of the target classes has a year in the column '{column}'. Check TARGET_CLASSES and "
            "YEAR_FIELD.",
            column=field,
        )
    return years


def years_of(column: Categories) -> np.ndarray:
    return np.array([year_in(key) or NO_YEAR for key in column.keys])[column.index]


def event_periods(asked: Sequence[Period], seen: Period) -> Sequence[Period]:
    for earlier, later in zip(asked, asked[1:]):
        if earlier.first < earlier.last == later.first:
            raise InputError(
                "shared_year",
                "The periods {earlier} and {later} both hold the events of {year}. With a year of event, a "
                "period includes its first and its last year. Start the later period one year later.",
                earlier=earlier.name,
                later=later.name,
                year=str(later.first),
            )
    return asked or [seen]


def event_warnings(undated: int, periods: Sequence[Period], seen: Period) -> Iterator[Problem]:
    if undated:
        yield Problem(
            "undated_events",
            "Some units of the target classes have no year ({count:,}). Their area is shown, but it is in no "
            "period, so the annual rates are too low. Add their years if you can.",
            count=undated,
        )
    if not all(map(seen.holds, periods)):
        yield Problem(
            "years_without_events",
            "The events in the sample lie in {seen}, but PERIODS reaches further. The other years count as "
            "years with no event. Check that the interpreters looked at them.",
            seen=seen.name,
        )


def estimate_events(
    sample: LabelledSample,
    year: np.ndarray,
    periods: Sequence[Period],
    targets: np.ndarray,
    confidence: Confidence,
    progress: Progress,
) -> dict[str, ChangeFigures]:
    """By the name of the part."""
    label = sample.pairs.reference
    ends = [
        *np.unique(year[year != NO_YEAR]).tolist(),
        *(end for each in periods for end in (each.first, each.last)),
    ]
    years = range(min(ends), max(ends) + 1)
    steps, found = [Period(each, each, inclusive=True) for each in years], {}
    undated = np.isin(label, targets) & (year == NO_YEAR)
    for estimator, units in estimators(sample, confidence):
        progress.check()
        counts = year[units, None] == years
        found[estimator.part.name] = ChangeFigures(
            rates=estimator.rates(steps, periods, counts, counts),
            areas=estimator.areas(label[units], targets),
            undated=estimator.area(undated[units]),
        )
    return found
