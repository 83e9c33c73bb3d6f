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
from ...messages import first_few
from ...privacy import without_addresses
from ...progress import Progress
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts
from ...tables.table import is_missing
from .request import MergeRequest
from .sources import SAMPLE, Source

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


def classify(sources: Sequence[Source], known: Legend) -> tuple[Legend, list[np.ndarray]]:
    """The classes, and for each source its rows' positions among them, or NO_LABEL or NO_CLASS."""
    matcher = Matcher([*known.declared, CANNOT_INTERPRET], known)
    as_written: dict[str, str] = {}

    def key_of(label: str) -> str | None:
        key = matcher.match(label) if label else ""
        if key is None and is_missing(label):
            return ""
        if key is None and not known.declared:
            return as_written.setdefault(label.casefold(), without_addresses(label))
        return key

    keys = [list(map(key_of, source.labels.keys)) for source in sources]
    used = [
        {key for label, key in zip(source.labels.keys, matched) if label in counts}
        for source, matched, counts in zip(sources, keys, (source.labels.counts() for source in sources))
    ]
    _refuse_unreadable(sources, used, known)
    seen = [key for matched in keys for key in matched if key]
    classes = [key for key in ordered([*known.declared, *seen]) if key != CANNOT_INTERPRET]
    if len(classes) > MAX_CLASSES:
        raise InputError(
            "too_many_classes", "There are more than {limit:,} classes. Check LABEL_FIELD.", limit=MAX_CLASSES
        )
    if any(CANNOT_INTERPRET in labels for labels in used):
        classes.append(CANNOT_INTERPRET)
    position: dict[str | None, int] = {key: index for index, key in enumerate(classes)}
    position[None] = NO_CLASS
    grey = Legend(colors={CANNOT_INTERPRET: Legend().color(CANNOT_INTERPRET)})
    return grey.over(known).completed(classes), [
        np.array([position.get(key, NO_LABEL) for key in matched], np.intp)[source.labels.index]
        for source, matched in zip(sources, keys)
    ]


def _refuse_unreadable(sources: Sequence[Source], used: Sequence[set[str | None]], known: Legend) -> None:
    coded, named = None, None
    for source, labels in zip(sources, used):
        answers = labels - {"", CANNOT_INTERPRET}
        if answers == {None} and source.role != SAMPLE:
            classes = (f"{key} {known.names[key]}" if key in known.names else key for key in known.declared)
            raise InputError(
                "no_label_matches",
                "No label of '{name}' matches a class: {labels}. The classes are: {classes}. Check "
                "LABEL_FIELD, or give a LEGEND with these names.",
                name=source.name,
                labels=with_counts(source.labels.counts()),
                classes=first_few(classes, 20),
            )
        kinds = {is_code(key) for key in answers if key}
        coded, named = source if kinds == {True} else coded, source if kinds == {False} else named
    if coded and named and not known.declared:
        raise InputError(
            "codes_and_names",
            "'{coded}' holds class codes and '{named}' holds class names. Give a LEGEND or the MAP, to "
            "say which name is which code.",
            coded=coded.name,
            named=named.name,
        )
