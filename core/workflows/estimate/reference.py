"""The reference labels, matched to the map's classes."""

from __future__ import annotations

from collections.abc import Sequence

from ...errors import InputError
from ...labels import CANNOT_INTERPRET, Matcher, with_counts
from ...legend import Legend, class_key, is_code
from ...messages import first_few, tr
from ...table import Categories
from .request import EstimateRequest
from .units import Units


def read_labels(
    request: EstimateRequest, units: Units, map_keys: Sequence[str], legend: Legend
) -> Categories:
    """Each unit's class, after groups. Units without one are left out."""
    matcher = Matcher(map_keys, legend)
    labels, unmatched = matcher.resolve(units.categories(request.reference_field, "REFERENCE_FIELD"))
    ignored = {(matcher.match(key) or key).casefold() for key in map(class_key, request.reference_ignore)}
    units.leave_out("unlabelled", labels.where(""))
    units.leave_out(
        "cannot_interpret", labels.where(*(key for key in unmatched if key.casefold() == CANNOT_INTERPRET))
    )
    units.leave_out("ignored_label", labels.where(*(key for key in labels.keys if key.casefold() in ignored)))
    used = labels.select(units.kept).counts()
    check_new_classes(
        {key: count for key, count in used.items() if key in unmatched}, len(used), map_keys, legend, units
    )
    return labels.renamed(map(legend.group, labels.keys))


def check_new_classes(
    new: dict[str, int], labels: int, map_keys: Sequence[str], legend: Legend, units: Units
) -> None:
    """A label that matches nothing is a class that the map lacks only if it looks like the map's own."""
    if not new:
        return
    coded = all(map(is_code, map_keys))
    if len(new) == labels or any(is_code(key) != coded or (legend.declared and not coded) for key in new):
        classes = (
            tr("{code} {name}", code=key, name=legend.names[key]) if key in legend.names else key
            for key in map_keys
        )
        raise InputError(
            tr(
                "These labels match no class: {labels}. The map's classes are: {classes}. Correct the "
                "labels, add them to LEGEND, or list them in REFERENCE_IGNORE.",
                labels=with_counts(new),
                classes=first_few(classes, 20),
            )
        )
    units.warnings.append(
        tr(
            "These labels match no class of the map, and are treated as classes that it lacks: {labels}. If "
            "one is a slip, correct it; if it means no answer, list it in REFERENCE_IGNORE.",
            labels=with_counts(new),
        )
    )
