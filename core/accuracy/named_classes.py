"""The classes that a user names in a parameter, by code or by name."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..legend import Legend, class_key
from ..sample.labels import whole_names
from ..tables.matching import Matcher, with_names


def target_positions(
    names: Sequence[str], legend: Legend, typed_as: Legend, parameter: str = "TARGET_CLASSES"
) -> np.ndarray:
    """Among the classes that `legend` declares. `typed_as` also knows those that groups have merged."""
    matcher, positions = Matcher((*legend.declared, *typed_as.declared), legend.over(typed_as)), set()
    for name in whole_names(names, legend, typed_as):
        key = matcher.match(class_key(name)) or ""
        key = key if key in legend.declared else typed_as.group(key)
        if key not in legend.declared:
            raise InputError(
                "unknown_target_class",
                "{parameter} has '{name}', but the classes are: {classes}.",
                parameter=parameter,
                name=name,
                classes=with_names(legend.declared, legend),
            )
        positions.add(legend.declared.index(key))
    return np.array(sorted(positions), np.intp)
