"""The classes that a form offers."""

from __future__ import annotations

import numpy as np

from ...errors import InputError
from ...geodata.counting.map_classes import class_areas
from ...geodata.source import RasterSource
from ...geodata.strata_origin import read_origin
from ...legend import Legend, ordered
from ...limits import MAX_CLASSES
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample import fields
from ...sample.map_side import MAP_COLUMNS
from ...sample.questions import CLASS, NUMBER
from ...tables.table import Table
from ..changes import changes_among, sides, single_date

_CONTINUOUS = ("continuous_map", "too_many_values")


def classes_on_offer(
    table: Table,
    source: RasterSource | None,
    legend: Legend,
    answer: str,
    warnings: list[Problem],
    progress: Progress,
) -> tuple[Legend, Legend, bool]:
    """The classes of one date, the legend that matches earlier labels, and whether a label is a change.

    There are none if the answer is a number. `answer` is ANSWER.
    """
    no_classes = Legend(), Legend(), False
    origin = read_origin(source) if source and answer != CLASS and not legend.declared else None
    if answer == NUMBER or (origin and origin.quantity):
        return no_classes
    try:
        classes, legend = _listed_classes(table, source, legend, warnings, progress)
    except InputError as error:
        if answer == CLASS or error.message.code not in _CONTINUOUS:
            raise
        return no_classes
    if changes_among(classes.declared):
        single = single_date(classes)
        return single.completed(single.declared), single.over(legend), True
    mapped = changes_among(table.column(*MAP_COLUMNS).keys)
    return classes, legend, any(set(pair) <= set(classes.declared) for pair in mapped.values())


def _listed_classes(
    table: Table, source: RasterSource | None, legend: Legend, warnings: list[Problem], progress: Progress
) -> tuple[Legend, Legend]:
    if legend.declared:
        merged = legend.merged()
        warnings += _not_on_offer(table, legend)
        return merged.completed(merged.declared), legend
    if source is None:
        classes = _classes_in_sample(table)
        warnings += _missing_strata(table)
    elif origin := read_origin(source):
        classes = origin.legend.completed(ordered(origin.map_class.values()))
    else:
        areas = class_areas(source, legend, progress)
        classes = areas.legend
        warnings += areas.warnings
    return classes, classes


def _classes_in_sample(table: Table) -> Legend:
    for codes, names in ((MAP_COLUMNS, fields.MAP_NAME), ((fields.STRATUM,), fields.STRATUM_NAME)):
        keys = table.column(*codes).tolist()
        if 0 < len(distinct := sorted(set(keys) - {""})) <= MAX_CLASSES:
            return Legend(table.by_key(keys, names)).completed(ordered(distinct))
    raise InputError(
        "classes_needed",
        "'{name}' does not say which classes there are. Give MAP or LEGEND.",
        name=table.name,
    )


def _not_on_offer(table: Table, legend: Legend) -> list[Problem]:
    """A map class that nobody can choose would come out with no area and no accuracy."""
    if not table.find(fields.STRATUM_PIXELS):
        return []
    mapped = _classes_in_sample(table)
    offered = set(single_date(legend).declared)
    lacking = [
        name
        for key, name in mapped.names.items()
        if key not in legend.declared and not offered.issuperset(sides(key) or (key,))
    ]
    warning = Problem(
        "not_in_legend",
        "These classes of the sample's map are not in LEGEND, so they cannot be chosen: {names}.",
        names=first_few(lacking),
    )
    return [warning] if lacking else []


def _missing_strata(table: Table) -> list[Problem]:
    stratum, pixels, total = map(table.find, (fields.STRATUM, fields.STRATUM_PIXELS, fields.TOTAL_PIXELS))
    if stratum and pixels and total:
        first = np.unique(table.categories(stratum).index, return_index=True)[1]
        if table.numbers(pixels)[first].sum() >= table.numbers(total)[0]:
            return []
    return [
        Problem(
            "sampled_classes_only",
            "Only the classes that occur in the sample can be chosen. For all of them, give MAP or LEGEND.",
        )
    ]
