"""The steps of a change estimation, in order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np

from ...errors import InputError
from ...limits import MAX_TRANSITIONS
from ...messages import Problem, first_few, tr
from ...progress import SILENT, Progress
from ...sample.cautions import cautions
from ...sample.form_fields import EVENT_YEAR
from ...sample.labelled_sample import LabelledSample
from ...sample.subregions import thin_warnings
from ...survey.estimate import Confidence, Estimate
from ...tables.matching import with_names
from ..named_classes import target_positions
from ..planned_margins import PlannedArea, planned_among
from .estimators import estimators
from .events import NO_YEAR, estimate_events, event_periods, event_warnings, event_years, years_of
from .histories import estimate_histories
from .maps import assess_maps, legend_with, map_warnings, mapped_periods, read_maps
from .periods import Period, read_periods, steps
from .reading import date_columns, read_change_sample
from .request import ChangeRequest
from .result import ChangeEstimation, ChangeFigures


def estimate_change(request: ChangeRequest, progress: Progress = SILENT) -> ChangeEstimation:
    """Areas, transitions and annual rates from one sample that is labelled over time."""
    columns = date_columns(request)
    years, asked = list(columns), read_periods(request.periods, inclusive=not columns)
    maps = read_maps(request, years, progress.part(0, 0.2))
    legend = legend_with(maps, request.legend)
    sample = read_change_sample(request, list(columns.values()), legend, progress.part(0.2, 0.4))
    targets = target_positions(request.target_classes, sample.legend, legend)
    warnings, undated = [*sample.warnings, *cautions(sample.summary)], 0
    total_ha, confidence = cast(float, sample.total_ha), request.confidence
    gaps = dict(zip(years, (cast(np.ndarray, sample.answers) < 0).sum(axis=1).tolist()))
    if columns:
        compared = list(
            dict.fromkeys([*steps(years), Period(years[0], years[-1]), *asked, *mapped_periods(maps)])
        )
        _refuse_too_many(len(compared), sample)
        periods = asked or steps(years)
        found = estimate_histories(
            sample, years, compared, periods, targets, confidence, progress.part(0.4, 0.7)
        )
        warnings += [*_gap_warnings(gaps), *map_warnings(maps, sample)]
    else:
        field = request.year_field or EVENT_YEAR
        column = sample.units.categories(field, "YEAR_FIELD").select(sample.units.kept)
        targets = targets if len(targets) else _only_dated_class(sample, years_of(column))
        is_event = np.isin(sample.pairs.reference, targets)
        year = event_years(column, is_event, field, request.sample.labels.ignore)
        seen = Period(int(year[year != NO_YEAR].min()), int(year.max()), inclusive=True)
        undated = int((is_event & (year == NO_YEAR)).sum())
        _refuse_too_many(seen.years, sample, cells=1)
        found = estimate_events(sample, year, event_periods(asked, seen), targets, confidence, progress)
        warnings += event_warnings(undated, asked, seen)
    mapped_dates, mapped_changes = assess_maps(
        maps, sample, years, targets, request, warnings, progress.part(0.7, 1)
    )
    whole, names = found[""], sample.regions.names if sample.regions else ()
    warnings += thin_warnings(name for name in names if name not in found)
    areas = whole.areas or whole.dates[years[0]]
    return ChangeEstimation(
        subject=request.sample.table.name,
        legend=sample.legend,
        targets=tuple(sample.classes[position] for position in targets),
        whole=whole,
        subregions={name: found.get(name, ChangeFigures()) for name in names},
        subregion_areas_known=all(part.area_ha is not None for part in sample.subregions()),
        gaps=gaps,
        undated_units=undated,
        planned=_planned(sample, confidence),
        mapped_dates=mapped_dates,
        mapped_changes=mapped_changes,
        total_ha=sum(area.estimate for area in areas.by_class.values())
        if sample.units.outside.any()
        else total_ha,
        design=sample.summary,
        confidence=confidence,
        warnings=tuple(warnings),
        checked=sample.checked,
    )


def _planned(sample: LabelledSample, confidence: Confidence) -> tuple[PlannedArea, ...]:
    classes, answers = sample.classes, cast(np.ndarray, sample.answers)
    if len(answers):
        first, last = answers[0], answers[-1]
        label = np.where((first >= 0) & (last >= 0), first * len(classes) + last, -1)
        classes = tuple(f"{before}>{after}" for before in classes for after in classes)
    else:
        label = sample.pairs.reference

    def area(keys: tuple[str, ...]) -> Estimate:
        whole, units = next(estimators(sample, confidence, label >= 0))
        return whole.area(np.isin(classes, keys)[label[units]])

    return tuple(planned_among(classes, area, sample.summary.history.aim, confidence))


def _only_dated_class(sample: LabelledSample, year: np.ndarray) -> np.ndarray:
    dated = np.unique(sample.pairs.reference[year != NO_YEAR])
    if len(dated) > 1:
        raise InputError(
            "several_event_classes",
            "Units of several classes have a year: {classes}. Name those to count in TARGET_CLASSES.",
            classes=with_names([sample.classes[position] for position in dated], sample.legend),
        )
    return dated


def _refuse_too_many(periods: int, sample: LabelledSample, cells: int | None = None) -> None:
    parts = 1 + len(sample.regions.names if sample.regions else ())
    if (figures := periods * parts * (cells or len(sample.classes) ** 2)) > MAX_TRANSITIONS:
        raise InputError(
            "too_many_transitions",
            "These dates, classes and subregions would give {count:,} areas of change, and the limit is "
            "{limit:,}. Use fewer dates or subregions, or group the classes in LEGEND.",
            count=figures,
            limit=MAX_TRANSITIONS,
        )


def _gap_warnings(gaps: Mapping[int, int]) -> Sequence[Problem]:
    dates = [
        tr("{reason} ({count:,})", reason=str(year), count=count) for year, count in gaps.items() if count
    ]
    warning = Problem(
        "gaps_at_dates",
        "Some units have no label at these dates: {dates}. They are left out only of the figures that need "
        "those dates, which assume that they are like the other units of their stratum.",
        dates=first_few(dates),
    )
    return [warning] if dates else []
