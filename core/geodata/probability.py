"""How a raster stores probabilities, and the zones that breaks cut them into."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..errors import InputError
from ..progress import Progress
from .aligned import Aligned, no_overlap
from .grid import Window
from .raster import Raster
from .scan import scan
from .source import OpenFiles
from .thresholds import passes, starts_a_zone, stored_value
from .windows import Tiling

SCALES = (1, 100, 255, 10_000)
# Rounding in a classifier, or in a scale tag such as 0.003922, takes values a little past their range.
OVERSHOOT = 1e-3
_TAG_PRECISION = 2e-4

Extremes = tuple[float, ...]  # the lowest value, the highest, and the highest other than 255; or nothing


@dataclass(frozen=True)
class ProbabilityScale:
    """A probability is (value x factor + offset) / top."""

    top: int
    factor: float = 1
    offset: float = 0

    @property
    def tagged(self) -> bool:
        return (self.factor, self.offset) != (1, 0)

    def stored(self, probability: float, dtype: np.dtype) -> float:
        """The value that stands for exactly this probability, so that the comparison needs no rounding."""
        # A factor such as 1 / 255 is itself rounded, which shows in the last digits.
        value = float(f"{float(stored_value(probability * self.top, self.factor, self.offset)):.12g}")
        if dtype.kind == "f":
            return float(dtype.type(value))
        few_digits = abs(1 / self.factor - round(1 / self.factor)) > 1e-9
        nearly_whole = abs(value - round(value)) < min(_TAG_PRECISION * abs(value), 0.05)
        return round(value) if few_digits and nearly_whole else value

    def zones(self, values: np.ndarray, breaks: Sequence[float], starts: Sequence[bool] = ()) -> np.ndarray:
        """From 0 for the lowest. `starts` says of each break whether it belongs to the zone above it."""
        zones = np.zeros(values.shape, np.uint8)
        for limit, belongs_above in zip(breaks, starts or map(starts_a_zone, breaks)):
            direction = "at_least" if belongs_above else "above"
            zones += passes(values, direction, self.stored(limit, values.dtype)).view(np.uint8)
        return zones


@dataclass(frozen=True)
class ProbabilityZones:
    """Numbers the zones from the lowest. Pixels with no probability come after the highest."""

    probability: Aligned
    scale: ProbabilityScale
    breaks: Sequence[float]

    def __call__(self, window: Window, files: OpenFiles) -> np.ndarray:
        values, valid = self.probability.read_valid(window, files)
        zones = self.scale.zones(values, self.breaks)
        zones[~valid] = len(self.breaks) + 1
        return zones


def find_scale(
    probability: Aligned,
    onto: Raster,
    top: int | None,
    progress: Progress,
    parameter: str = "PROBABILITY_SCALE",
    if_empty: InputError | None = None,
) -> ProbabilityScale:
    """`top` is the user's word on the value that stands for certainty, which overrides a scale tag."""
    found = [part for part in _scan_extremes(probability, onto, progress) if part]
    if not found:
        raise if_empty or no_overlap(probability.raster, onto)
    return scale_of(probability.raster, found, top, parameter)


def guess_scale(probability: Aligned, onto: Raster, top: int | None, progress: Progress) -> ProbabilityScale:
    """From the first values that fit a scale. The caller reads them all, and checks with `scale_of`."""
    found = []
    # More threads would read ahead for nothing.
    with closing(_scan_extremes(probability, onto, replace(progress, threads=1))) as parts:
        for part in filter(None, parts):
            found.append(part)
            with suppress(InputError):
                return scale_of(probability.raster, [part], top)
    if not found:
        raise no_overlap(probability.raster, onto)
    return scale_of(probability.raster, found, top)


def scale_of(
    raster: Raster, found: Sequence[Extremes], top: int | None, parameter: str = "PROBABILITY_SCALE"
) -> ProbabilityScale:
    lowest, (_, highest, highest_but_255) = min(found)[0], np.max(found, axis=0).tolist()
    factor, offset = (1, 0) if top else raster.scale_tag
    low, high = lowest * factor + offset, highest * factor + offset
    # 255 above values that end at 100 is a fill value, and 0 to 1000 is not 0 to 10000: neither is guessed.
    has_fill = highest == 255 and 0 < highest_but_255 <= 100 and factor == 1
    guesses = [] if has_fill else [scale for scale in SCALES if scale == 1 or high > scale / 10]
    for scale in [top] if top else guesses:
        if -OVERSHOOT <= low / scale <= high / scale <= 1 + OVERSHOOT:
            return ProbabilityScale(scale, factor, offset)
    raise InputError(
        "unknown_scale",
        "The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like probabilities on "
        "a scale of 0 to {scales}. If one is a fill value, declare it as nodata; otherwise give the value "
        "for 100% probability as {parameter}.",
        parameter=parameter,
        name=raster.source.name,
        low=low,
        high=high,
        scales=[top] if top else SCALES,
    )


def _scan_extremes(probability: Aligned, onto: Raster, progress: Progress) -> Generator[Extremes, None, None]:
    return scan(partial(_read_extremes, probability, onto), Tiling.of(onto).windows(), progress)


def _read_extremes(probability: Aligned, onto: Raster, window: Window, files: OpenFiles) -> Extremes:
    """Where the map has a class."""
    values, valid = onto.read_valid(window, files)
    if probability.raster is not onto and valid.any():
        values, has_value = probability.read_valid(window, files)
        valid &= has_value
    return extremes(values, valid)


def extremes(values: np.ndarray, valid: np.ndarray) -> Extremes:
    if not valid.any():
        return ()
    values = values if valid.all() else values[valid]
    low, high = float(values.min()), float(values.max())
    return low, high, float(values[values != 255].max(initial=0)) if high == 255 else high
