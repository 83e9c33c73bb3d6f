"""Whether every reference label is a class."""

from __future__ import annotations

from collections.abc import Mapping

from ...messages import Problem
from ...tables.matching import with_counts
from ..map_side import MapSide

_NOT_DONE = {"99", "255", "999", "9999", "99999", "65535"}
_MANY_UNITS = 10


def new_classes(new: Mapping[str, int], mapped: MapSide) -> Problem | None:
    """Where only a column shows the map's classes, a rare one may be missing from it by chance."""
    if not (mapped.sizes or mapped.listed or mapped.legend.declared):
        new = {
            key: units
            for key, units in new.items()
            if key in _NOT_DONE
            or key.startswith("-")
            or (mapped.known and (key == "0" or units >= _MANY_UNITS))
        }
    if not new:
        return None
    return Problem(
        "unknown_labels",
        "These labels are not classes of the map or of the legend: {labels}. If one means that there is no "
        "answer, list it in REFERENCE_IGNORE. If it is a class that the map lacks, add it to LEGEND. If it "
        "is a slip, correct it.",
        labels=with_counts(new),
    )
