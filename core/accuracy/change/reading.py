"""Which columns hold the change, and what their labels mean."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from ...errors import DesignError, InputError
from ...geodata.counting.class_areas import no_crs
from ...geodata.raster import Raster
from ...legend import Legend, is_code
from ...limits import MAX_DATES
from ...messages import first_few
from ...progress import Progress
from ...sample.form_fields import EVENT_YEAR, FROM, TO
from ...sample.fractions import has_fractions
from ...sample.labelled_sample import LabelledSample
from ...sample.map_side import MapSide
from ...sample.questions import year_in, year_of
from ...sample.reading import read_sample
from ...sample.units import Screening
from ...tables.matching import refuse_unmatched
from ...tables.table import Categories
from .periods import read_periods
from .request import ChangeRequest


def date_columns(request: ChangeRequest) -> dict[int, str]:
    """The column of each year, in the order of time. There are none for dated events."""
    table = request.sample.table
    if request.date_fields and request.year_field:
        raise InputError(
            "dates_and_events",
            "Give DATE_FIELDS for a class at each date, or YEAR_FIELD for the year of an event, but not "
            "both.",
        )
    table.refuse_several_missing(*(((name,), "DATE_FIELDS") for name in request.date_fields))
    fields = [table.require(name, parameter="DATE_FIELDS") for name in request.date_fields]
    fields = list(dict.fromkeys(fields)) or [name for name in table.columns if year_of(name)]
    if request.year_field or (not request.date_fields and len(fields) < 2 and table.find(EVENT_YEAR)):
        return {}
    fields = fields or [name for name in map(table.find, (FROM, TO)) if name]
    if not 2 <= len(fields) <= MAX_DATES:
        raise InputError(
            "no_dates",
            "Change needs the columns of 2 to {limit} dates, but {count} were found in '{table}'. Choose "
            "them in DATE_FIELDS. If each unit has one class and the year of its event, choose YEAR_FIELD "
            "instead.",
            limit=MAX_DATES,
            count=len(fields),
            table=table.name,
        )
    periods = read_periods(request.periods, inclusive=False)
    ends = sorted({end for period in periods for end in (period.first, period.last)})
    named = [year for year in map(year_in, fields) if year]
    years = named or ends
    if not len(years) == len(set(years)) == len(fields):
        raise InputError(
            "undated_columns",
            "The names of these columns do not give each its own year: {columns}. Rename them, as in "
            "ref_2015. If no name has a year, you can list the periods between the columns in PERIODS.",
            columns=first_few(fields),
        )
    if unknown := sorted(set(ends) - set(years)):
        raise InputError(
            "period_between_dates",
            "PERIODS has the year {year}, but the labels are for {years}. Each period must start and end at "
            "one of those, as in {example}.",
            year=str(unknown[0]),
            years=first_few(map(str, sorted(years)), 30),
            example="{}-{}".format(*sorted(years)),
        )
    return dict(sorted(zip(years, fields)))


@dataclass(frozen=True)
class _Unassessed:
    """The map that the sample was drawn from is not assessed, since its classes may be changes."""

    legend: Legend
    of_events: bool  # events are classes of that map, so it can name them
    grid: None = None

    def classify(self, units: Screening, mapped: MapSide, progress: Progress) -> MapSide:
        legend = self.legend.over(Legend(mapped.legend.names)) if self.of_events else self.legend
        return MapSide(Categories(("",), np.zeros(len(units), np.intp)), legend, None, None, known=False)


def read_change_sample(
    request: ChangeRequest, fields: Sequence[str], legend: Legend, progress: Progress
) -> LabelledSample:
    labels = request.sample.labels
    if fields:
        labels = replace(labels, field=fields[0], more_fields=tuple(fields[1:]))
    for name in (labels.field, *labels.more_fields):
        if has_fractions(request.sample.table.column(name)):
            raise InputError(
                "change_needs_classes",
                "The column '{column}' holds shares, but change needs classes.",
                column=name,
            )
    classifier = _Unassessed(legend, of_events=not fields)
    sample = read_sample(replace(request.sample, labels=labels), progress, classifier, request.subregions)
    answers = cast(np.ndarray, sample.answers)
    _refuse_stray_names(answers, sample, legend)
    if sample.total_ha is None:
        raster = request.sample.design.strata_map or request.sample.map.raster
        if raster and not Raster.open(raster).grid.crs:
            raise InputError.of(no_crs(raster.name))
        raise DesignError(
            "change_needs_hectares",
            "Change is estimated in hectares, which needs a probability sample and the area of its strata. "
            "Give STRATA_TABLE with areas, or with pixels and STRATA_PIXEL_SIZE, or give the strata raster.",
        )
    if empty := [name for name, row in zip(fields, answers) if (row < 0).all()]:
        raise InputError(
            "unlabelled_dates",
            "These columns have no labels: {columns}. Label them, or choose the others in DATE_FIELDS.",
            columns=first_few(empty),
        )
    return sample


def _refuse_stray_names(answers: np.ndarray, sample: LabelledSample, legend: Legend) -> None:
    """A code at one date and a name at the next would count as a change."""
    known = {*legend.names, *legend.declared, *legend.groups.values()}
    counts = dict(zip(sample.classes, np.bincount(answers[answers >= 0]).tolist()))
    stray = {key: count for key, count in counts.items() if count and not (key in known or is_code(key))}
    refuse_unmatched(stray, len(sample.classes), list(filter(is_code, sample.classes)), Legend(legend.names))
