"""How the values of a prediction or a label become classes."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..errors import InputError
from ..geodata.raster import Raster
from ..geodata.thresholds import passes, stored_value
from ..limits import MAX_ARLA_CLASSES


class ValuesError(InputError):
    """The raster can be read, but the parameters do not fit what it holds."""


@dataclass(frozen=True)
class Cutoff:
    """A threshold in the values that QGIS shows, which are those stored times a scale, plus an offset."""

    threshold: float
    direction: str

    def positive(self, values: np.ndarray, scale: float, offset: float) -> np.ndarray:
        return passes(values, self.direction, stored_value(self.threshold, scale, offset), scale)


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
