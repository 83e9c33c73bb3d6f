"""How a raster stores probabilities, and the zones that breaks cut them into."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..probability_zones import starts_a_zone
from ..progress import Progress
from .aligned import Aligned, no_overlap
from .bindings import gdal
from .grid import Window
from .raster import Raster
from .scan import scan
from .source import OpenFiles, RasterSource

SCALES = (1, 100, 255, 10_000)
# Rounding in a classifier, or in a scale tag such as 0.003922, takes values a little past their range.
OVERSHOOT = 1e-3
_TAG_PRECISION = 2e-4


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
        value = float(f"{(probability * self.top - self.offset) / self.factor:.12g}")
        if dtype.kind == "f":
            return float(dtype.type(value))
        few_digits = self.tagged and abs(1 / self.factor - round(1 / self.factor)) > 1e-9
        return (
            round(value)
            if few_digits and abs(value - round(value)) < min(_TAG_PRECISION * abs(value), 0.05)
            else value
        )

    def zones(self, values: np.ndarray, breaks: Sequence[float], starts: Sequence[bool] = ()) -> np.ndarray:
        """From 0 for the lowest. `starts` says of each break whether it belongs to the zone above it."""
        zones = np.zeros(values.shape, np.uint8)
        for limit, belongs_above in zip(breaks, starts or map(starts_a_zone, breaks)):
            stored = self.stored(limit, values.dtype)
            if values.dtype.kind != "f":
                # Compared with a float, the whole array would be converted first.
                stored = math.ceil(stored) if belongs_above else math.floor(stored)
            zones += (values >= stored if belongs_above else values > stored).view(np.uint8)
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


def refuse_a_stack(source: RasterSource) -> None:
    dataset = source.open()
    has_alpha = dataset.GetRasterBand(dataset.RasterCount).GetColorInterpretation() == gdal.GCI_AlphaBand
    if dataset.RasterCount - has_alpha > 1:
        raise InputError(
            "probability_has_bands",
            "'{name}' has several bands. PROBABILITY is one band with the highest probability of each "
            "pixel: make that raster first, or choose the band as PROBABILITY_BAND.",
            name=source.name,
        )


def find_scale(
    probability: Aligned,
    onto: Raster,
    top: int | None,
    progress: Progress,
    parameter: str = "PROBABILITY_SCALE",
    if_empty: InputError | None = None,
) -> ProbabilityScale:
    """`top` is the user's word on the value that stands for certainty, which overrides a scale tag."""
    source = probability.raster.source
    windows = onto.windows(light=probability.raster is onto)
    found = [part for part in scan(_Extremes(probability, onto), windows, progress) if part]
    if not found:
        raise if_empty or no_overlap(probability.raster, onto)
    lowest, (_, highest, highest_but_255) = min(found)[0], np.max(found, axis=0).tolist()
    dataset = source.open()
    band = dataset.GetRasterBand(source.band)
    factor, offset = (1, 0) if top else (band.GetScale() or 1, band.GetOffset() or 0)
    low, high = lowest * factor + offset, highest * factor + offset
    # 255 above values that end at 100 is a fill value, and 0 to 1000 is not 0 to 10000: neither is guessed.
    has_fill = highest == 255 and 0 < highest_but_255 <= 100 and factor == 1
    guesses = [] if has_fill else [scale for scale in SCALES if scale == 1 or high > scale / 10]
    for scale in [top] if top else guesses:
        if -OVERSHOOT <= low / scale <= high / scale <= 1 + OVERSHOOT:
            return ProbabilityScale(scale, factor, offset)
    raise InputError(
        "unknown_scale",
        "The values of '{name}' run from {low:.6g} to {high:.6g}, which does not look like "
        "probabilities on a scale of 0 to {scales}. If one is a fill value, declare it as nodata; "
        "otherwise give the value that means certainty as {parameter}.",
        parameter=parameter,
        name=source.name,
        low=low,
        high=high,
        scales=[top] if top else SCALES,
    )


@dataclass(frozen=True)
class _Extremes:
    """The lowest value, the highest, and the highest other than 255, where the map has a class."""

    probability: Aligned
    onto: Raster

    def __call__(self, window: Window, files: OpenFiles) -> tuple[float, ...]:
        mapped = self.onto.read_chosen(window, files)
        if mapped.values is None:
            return ()
        values, valid = (
            mapped.values,
            ~(self.onto.is_nodata(mapped.values) | self.onto.is_ignored(mapped.values)),
        )
        if self.probability.raster is not self.onto:
            values, has_value = self.probability.read_valid(window, files)
            valid &= has_value
        if mapped.chosen is not None:
            valid &= mapped.chosen
        first = valid.argmax()
        if not valid.flat[first]:
            return ()
        if not valid.all():
            np.copyto(values, values.flat[first], where=~valid)
        highest = float(values.max())
        return (
            float(values.min()),
            highest,
            float(values[values != 255].max(initial=0)) if highest == 255 else highest,
        )
