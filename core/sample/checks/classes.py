"""Whether the reference labels are classes, and mean what the map's classes mean."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ...legend import ordered
from ...limits import MAX_CLASSES
from ...messages import Message, Problem
from ...tables.class_codes import unlike_codes, usually_no_answer
from ...tables.matching import with_counts
from ..labels import Labels
from ..map_side import MapSide

_MANY_UNITS = 10


def unlike_labels(labels: Labels, mapped: MapSide, kept: np.ndarray, remedy: Message) -> Problem | None:
    group = labels.legend.group
    sides = [side.renamed(map(group, side.keys)).select(kept) for side in (mapped.classes, labels.classes)]
    classes = ordered(key for side in sides for key in side.counts())
    if len(classes) > MAX_CLASSES:  # the reader refuses these, with a better message
        return None
    counts = np.zeros((len(classes), len(classes)), np.int64)
    np.add.at(counts, tuple(side.positions(classes) for side in sides), 1)
    return unlike_codes(counts, classes, set(classes) - set(labels.new), remedy)


def new_classes(new: Mapping[str, int], mapped: MapSide) -> Problem | None:
    """Where only a column shows the map's classes, a rare one may be missing from it by chance."""
    if not (mapped.sizes or mapped.listed or mapped.legend.declared):
        new = {
            key: units
            for key, units in new.items()
            # With no map, 0 is most often the absence of a class.
            if (usually_no_answer(key) and (mapped.known or key != "0"))
            or (mapped.known and units >= _MANY_UNITS)
        }
    if not new:
        return None
    return Problem(
        "unknown_labels",
        "These labels are not classes of the map or of the legend: {labels}. If one means that there is no "
        "answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it "
        "is a typing mistake, correct it.",
        labels=with_counts(new),
    )
