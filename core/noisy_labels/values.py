"""How the values of a prediction or a label become classes."""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from ..errors import InputError
from ..geodata.raster import Raster
from ..geodata.recoding import held
from ..limits import MAX_ARLA_CLASSES

DIRECTIONS = {"at_least": operator.ge, "above": operator.gt, "below": operator.lt, "at_most": operator.le}


class ValuesError(InputError):
    """The raster can be read, but the parameters do not fit what it holds."""


def valid_pixels(raster: Raster, values: np.ndarray, shown: np.ndarray | None) -> np.ndarray | None:
    """None where all are valid. Whole numbers take one comparison for each value left out."""
    source = raster.source
    masks = [] if shown is None else [shown]
    if values.dtype.kind == "f" or source.nodata_ranges:
        masks.append(~(raster.is_nodata(values) | raster.is_ignored(values)))
    else:
        left_out = source.ignore if raster.nodata is None else (raster.nodata, *source.ignore)
        masks += [values != value for value in held(values.dtype, left_out)]
    if not masks:
        return None
    for mask in masks[1:]:
        masks[0] = masks[0] & mask
    return None if masks[0].all() else masks[0]


@dataclass(frozen=True)
class Cutoff:
    """A threshold in the values that QGIS shows, which are those stored times a scale, plus an offset."""

    threshold: float
    direction: str

    def positive(self, values: np.ndarray, scale: float, offset: float) -> np.ndarray:
        typed, factor, shift = (Fraction(f"{number:.15g}") for number in (self.threshold, scale, offset))
        stored, compare = (typed - shift) / factor, DIRECTIONS[self.direction]
        if values.dtype.kind == "f":
            # In the raster's own precision, so that a stored 0.7 is at a threshold of 0.7.
            limit = values.dtype.type(float(stored))
        else:
            rounds_up = (compare in (operator.ge, operator.lt)) == (factor > 0)
            limit = math.ceil(stored) if rounds_up else math.floor(stored)
        return np.asarray(compare(values, limit) if factor > 0 else compare(limit, values))


@dataclass(frozen=True)
class SeenValues:
    """The class codes that a raster has shown so far."""

    raster: Raster
    is_prediction: bool
    seen: set[int] = field(default_factory=set)

    def codes(self, values: np.ndarray, remaining: np.ndarray) -> list[int]:
        """Those of the chosen pixels. `remaining` is used up."""
        found: list[int] = []
        place = remaining.argmax()
        while remaining.flat[place]:
            value = values.flat[place]
            if value != int(value) or len(found) == MAX_ARLA_CLASSES:
                raise self._continuous(float(value))
            found.append(int(value))
            remaining &= values != value
            place = remaining.argmax()
        self.seen.update(found)
        return found

    def has_nothing_new(self, values: np.ndarray, known: tuple[float, ...]) -> bool:
        """A quick test for a map of several classes: every number in its range is accounted for."""
        if values.dtype.kind == "f" or len(self.seen) < 2:
            return False
        accounted = {*self.seen.copy(), *known, *self.raster.source.ignore, self.raster.nodata}
        return all(value in accounted for value in range(int(values.min()), int(values.max()) + 1))

    def _continuous(self, value: float) -> ValuesError:
        name = self.raster.source.name
        if self.is_prediction:
            return ValuesError(
                "continuous_prediction",
                "The prediction '{name}' looks continuous: it has fractions or more than {most} values, "
                "such as {value:.6g}. In binary mode, set THRESHOLD, such as 0.5 for probabilities. "
                "Otherwise give a raster of class codes.",
                name=name,
                most=MAX_ARLA_CLASSES,
                value=value,
            )
        return ValuesError(
            "continuous_label",
            "The label '{name}' looks continuous: it has fractions or more than {most} values, such as "
            "{value:.6g}. Give a raster of class codes, or list the value in LABEL_IGNORE.",
            name=name,
            most=MAX_ARLA_CLASSES,
            value=value,
        )
