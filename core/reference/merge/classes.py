"""The classes that labels may name, and each file's labels as classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...geodata.counting.census import take_census
from ...geodata.raster import Raster
from ...geodata.raster_legend import stored_legend
from ...geodata.strata_origin import read_origin
from ...legend import Legend, is_code, ordered
from ...limits import MAX_CLASSES
from ...privacy import without_addresses
from ...progress import Progress
from ...sample.fields import REFERENCE
from ...sample.questions import CLASS, YEAR, Question
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts, with_names
from ...tables.table import Categories
from ..changes import single_date
from .columns import SAMPLE
from .request import MergeRequest
from .sources import Source, by_source

NO_LABEL, NO_CLASS = -1, -2


def known_classes(request: MergeRequest, progress: Progress) -> Legend:
    """From the legend, the forms and the map. It declares nothing if none of them is there."""
    legend, offered = request.legend, Legend()
    for file in filter(None, (request.sample, *request.labels)):
        declared = ordered([*offered.declared, *file.classes.declared])
        offered = replace(offered.over(file.classes), declared=declared)
    if request.map is not None and (origin := read_origin(request.map)):
        legend = legend.over(replace(origin.legend, declared=ordered(origin.map_class.values())))
    elif request.map is not None:
        keys = () if legend.declared else take_census(Raster.open(request.map), progress).keys
        legend = legend.over(replace(stored_legend(request.map), declared=tuple(keys)))
    if offered.declared and legend.groups:
        # A form made with groups offers the groups, whose codes may be those of other classes of the map.
        return offered.over(legend.merged())
    names = {key: name for key, name in offered.names.items() if name != key}
    return replace(
        legend.over(replace(offered, names=names)), declared=ordered([*legend.declared, *offered.declared])
    )


def classify(sources: Sequence[Source], question: Question, known: Legend) -> tuple[Legend, np.ndarray]:
    """The classes, and for the rows of all sources their position among them, or NO_LABEL or NO_CLASS."""
    if question.kind != CLASS:
        known = Legend(question.choices, declared=tuple(question.choices))
    elif question.field != REFERENCE:
        known = single_date(known)
    matcher = Matcher([*known.declared, CANNOT_INTERPRET], known)
    labels, unmatched = matcher.resolve(Categories.joined([source.labels for source in sources]))
    if not known.declared:
        # With no classes to go by, every label is one.
        labels, unmatched = labels.renamed(map(without_addresses, labels.keys)), {}
    if question.kind == CLASS:
        _refuse_unreadable(sources, labels, set(unmatched), known)
    elif question.kind == YEAR:
        unmatched |= {key: count for key, count in labels.counts().items() if not is_code(key)}
    seen = [key for key in labels.keys if key and key not in unmatched]
    classes = [key for key in ordered([*known.declared, *seen]) if key != CANNOT_INTERPRET]
    if len(classes) > MAX_CLASSES:
        raise InputError(
            "too_many_classes", "There are more than {limit:,} classes. Check LABEL_FIELD.", limit=MAX_CLASSES
        )
    if CANNOT_INTERPRET in labels.counts().keys() - unmatched.keys():
        classes.append(CANNOT_INTERPRET)
    position = np.where(labels.where(*unmatched), NO_CLASS, labels.positions(classes))
    grey = Legend(colors={CANNOT_INTERPRET: Legend().color(CANNOT_INTERPRET)})
    return grey.over(known).completed(classes), position


def _refuse_unreadable(
    sources: Sequence[Source], labels: Categories, unmatched: set[str], known: Legend
) -> None:
    coded, named = None, None
    for source, index in zip(sources, by_source(labels.index, sources)):
        answers = set(Categories(labels.keys, index).counts()) - {CANNOT_INTERPRET}
        if answers and answers <= unmatched and source.role != SAMPLE:
            raise InputError(
                "no_label_matches",
                "No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check "
                "LABEL_FIELD, or give a LEGEND with these names.",
                name=source.name,
                labels=with_counts(source.labels.counts()),
                classes=with_names(known.declared, known),
            )
        kinds = set(map(is_code, answers))
        coded, named = source if kinds == {True} else coded, source if kinds == {False} else named
    if coded and named and not known.declared:
        raise InputError(
            "codes_and_names",
            "'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to "
            "say which name is which code.",
            coded=coded.name,
            named=named.name,
        )
