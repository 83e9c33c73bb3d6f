"""Class probabilities as classifiers export them: their classes, their scale and the pixels that count."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.grid import Window
from ...geodata.lookup import Placed, Points
from ...geodata.probability import OVERSHOOT, ProbabilityScale, find_scale
from ...geodata.raster import Raster, existing_band
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...legend import Legend
from ...messages import Message, Problem, first_few
from ...progress import Progress
from .bands import Band, BandReader, StackSource, inspect_bands
from .sums import fitting_top, odd_sums, rounding_loss, sample_pixels, why_no_scale

__all__ = ["ProbabilityStack", "StackSource"]

# The bands in the order of their codes, with the colours that the publisher uses.
_DYNAMIC_WORLD = {
    "water": "#419bdf", "trees": "#397d49", "grass": "#88b053", "flooded_vegetation": "#7a87c6",
    "crops": "#e49635", "shrub_and_scrub": "#dfc35a", "built": "#c4281b", "bare": "#a59b8f",
    "snow_and_ice": "#b39fe1",
}  # fmt: skip
_SAYS_NOTHING = re.compile(r"(lyr|layer|band|b)?[ ._]?[0-9]*", re.IGNORECASE)
_BYTE_FILL = 255


class Slice(NamedTuple):
    window: Window
    values: np.ndarray  # classes by rows by columns, from 0 to `certain`; 0 where a pixel does not count
    valid: np.ndarray | None  # None where all are


@dataclass(frozen=True)
class ProbabilityStack:
    name: str
    reader: BandReader
    legend: Legend
    certain: float  # the value, as read, that stands for probability 1
    scale_from: str  # "parameter", "tag", "sums" or "range"
    sums_checked: bool  # whether the bands are meant to add up to certainty
    notes: tuple[Message, ...]  # how the bands were understood
    warnings: tuple[Problem, ...]

    @classmethod
    def open(cls, source: StackSource, progress: Progress) -> ProbabilityStack:
        raster, every = inspect_bands(source, progress)
        name = ", ".join(one.name for one in source.bands[:3]) if source.separate else raster.source.name
        name += ", \N{HORIZONTAL ELLIPSIS}" if source.separate and len(every) > 3 else ""
        usable = [index for index, band in enumerate(every) if band.name.casefold() != "label"]
        usable = usable or list(range(len(every)))

        def reader_of(indices: Sequence[int]) -> BandReader:
            return BandReader.of(raster, [every[index] for index in indices], len(every))

        def adds_up(indices: Sequence[int]) -> int | None:
            reader = reader_of(indices)
            return fitting_top(sample_pixels(reader, progress), reader.factor or 1)

        if len(usable) > 1 and every[usable[-1]].is_alpha and not adds_up(usable):
            usable.pop()
        used = [existing_band(number, len(every), name) - 1 for number in source.chosen] or usable
        reader = reader_of(used)
        tagged = reader.factor != 1
        top, scale_from = source.top, "parameter" if source.top else "tag" if tagged else "sums"
        if top is None and len(used) == 1:
            band = Aligned.itself(replace(reader.bands[0].raster, footprint=raster.footprint))
            top = int(find_scale(band, band.raster, None, progress, "SCALE", nothing_to_read(name)).top)
            scale_from = "tag" if tagged else "range"
        elif top is None:
            sample = sample_pixels(reader, progress)
            if not sample.size:
                raise nothing_to_read(name)
            top = fitting_top(sample, reader.factor or 1) or (1 if tagged else None)
            top = top or (adds_up(usable) if set(used) < set(usable) else None)
            if top is None:
                raise why_no_scale(sample, [index + 1 for index in used], name)
        certain = ProbabilityScale(1, reader.factor or 1).stored(top, reader.dtype)

        left_out = [] if source.chosen else [index + 1 for index in range(len(every)) if index not in used]
        notes = [
            Problem(
                "label_band_left_out", "Band {band} is a label or alpha band, and was left out.", band=band
            )
            for band in left_out
        ]
        return cls(
            name,
            reader,
            _legend(reader.bands, source),
            int(certain) if certain == int(certain) else certain,
            scale_from,
            scale_from == "sums" and set(used) >= set(usable),
            tuple(notes),
            tuple(_warnings(reader, top if scale_from == "range" else 1)),
        )

    @property
    def raster(self) -> Raster:
        return self.reader.raster

    @property
    def classes(self) -> tuple[str, ...]:
        return self.legend.declared

    def within_memory(self, progress: Progress) -> Progress:
        return replace(progress, threads=self.reader.threads(progress.threads))

    def read(self, window: Window, files: OpenFiles, counts: collections.Counter[str]) -> Iterator[Slice]:
        """The slices of a window that are in the study area. Unusual pixels are added to `counts`."""
        footprint = self.raster.footprint
        for cell in self.reader.cells.touching(window):
            common = cell.overlap(window)
            inside = footprint is None or footprint.inside(common)
            if inside is False:
                counts["outside_mask"] += common.pixels
                continue
            for part, values, missing in self.reader.slices(common, files):
                chosen = inside[part.within(common)] if isinstance(inside, np.ndarray) else None
                yield Slice(part, *self._validated(values, missing, chosen, counts))

    def at(self, points: Points, progress: Progress) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Units by classes from 0 to 1, with NaN where there are none, and those units by reason."""
        placed = Placed.on(self.raster, points, self.reader.cells)
        probabilities = np.full((len(placed.rows), len(self.classes)), np.nan)
        nodata = np.zeros(len(placed.rows), bool)
        for index, found in enumerate(scan(self._at_pixels, placed.tasks, self.within_memory(progress))):
            probabilities[placed.groups[index]], nodata[placed.groups[index]] = found, np.isnan(found[:, 0])
        return probabilities, {**placed.missing, "nodata": nodata}

    def _at_pixels(self, task: tuple[np.ndarray, np.ndarray], files: OpenFiles) -> np.ndarray:
        rows, columns = task
        box = Window.holding(columns, rows)
        place = slice(None), rows - box.row, columns - box.column
        values, missing = self.reader.read(box, files)
        values, valid = self._validated(
            values[place], None if missing is None else missing[place], None, collections.Counter()
        )
        shares = values.astype(float) / self.certain
        if values.dtype == np.float32:
            # By the digits that Float32 holds, so that its 0.8 is not above 0.8.
            shares = shares.astype(np.float32).astype(str).astype(float)
        return (shares if valid is None else np.where(valid, shares, np.nan)).T

    def _validated(
        self,
        values: np.ndarray,
        missing: np.ndarray | None,
        valid: np.ndarray | None,
        counts: collections.Counter[str],
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """The values of every class and the pixels that count, of those that are `valid` by place."""
        bands, certain = len(values), self.certain

        def leave_out(reason: str, pixels: np.ndarray) -> None:
            nonlocal valid
            leaving = pixels if valid is None else pixels & valid
            if number := int(np.count_nonzero(leaving)):
                counts[reason] += number
                valid = ~leaving if valid is None else valid & ~leaving

        if valid is not None:
            counts["outside_mask"] += valid.size - int(np.count_nonzero(valid))
        if missing is not None:
            leave_out("nodata", missing.all(axis=0))
        if bands > 1:
            sums = _sums(values)
            odd = odd_sums(sums, certain, bands)
            if missing is not None:
                # A band can be read as 0 if its nodata value is 0, or if the others leave nothing for it.
                unknown = missing[[band.raster.nodata != 0 for band in self.reader.bands]].any(axis=0)
                short = sums < certain * (1 - OVERSHOOT) - rounding_loss(certain, bands)
                leave_out("incomplete", unknown & short)
                counts["completed"] += _count(missing.any(axis=0), valid)
            if _count(odd, valid):
                first = values[0]
                impossible = (first <= 0) | (first > certain) | (first == _BYTE_FILL)
                leave_out("filled", odd & impossible & (values == first).all(axis=0))
                counts["odd_sums"] += _count(odd, valid)
        if valid is not None:
            values *= valid
        values = self._in_range(values)
        if bands == 1:
            values = values if isinstance(certain, int) else values.astype(np.float32)
            values = values.astype(np.promote_types(values.dtype, np.min_scalar_type(int(certain))))
            rest = values.dtype.type(certain) - values
            values = np.concatenate([values, rest if valid is None else rest * valid])
        return values, valid

    def _in_range(self, values: np.ndarray) -> np.ndarray:
        low, high = 0 if values.dtype.kind == "u" else float(values.min()), float(values.max())
        if low < -OVERSHOOT * self.certain or high > (1 + OVERSHOOT) * self.certain:
            raise InputError(
                "not_a_probability",
                "'{name}' holds the value {value:.6g}, which is not a probability on a scale of 0 to "
                "{certain:g}. If it is a fill value, declare it as nodata; if it is in a label band, leave "
                "that out of BANDS; if the values are logits, apply softmax first. Otherwise check SCALE.",
                name=self.name,
                value=low if low < -OVERSHOOT * self.certain else high,
                certain=self.certain,
            )
        if low < 0 or high > self.certain:
            values[:] = np.clip(values, 0, min(high, self.certain))
        return values


def nothing_to_read(name: str) -> InputError:
    return InputError(
        "no_probabilities",
        "'{name}' has no pixel with probabilities: all are nodata, 0 in every band or outside the mask. "
        "Check its nodata value and MASK.",
        name=name,
    )


def _sums(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind == "f":
        return values.sum(axis=0)
    narrow = values.dtype.kind == "u" and values.itemsize <= 2
    return values.sum(axis=0, dtype=np.uint32 if narrow else np.int64)


def _count(pixels: np.ndarray, valid: np.ndarray | None) -> int:
    return int(np.count_nonzero(pixels if valid is None else pixels & valid))


def _legend(bands: Sequence[Band], source: StackSource) -> Legend:
    names = ["" if _SAYS_NOTHING.fullmatch(band.name) else band.name for band in bands]
    if source.separate and len(set(names) - {""}) < len(names):
        names = [band.raster.source.name for band in bands]
    dynamic_world = sorted(names) == sorted(_DYNAMIC_WORLD)
    count = max(len(bands), 2)
    usual = [list(_DYNAMIC_WORLD).index(name) for name in names] if dynamic_world else range(1, count + 1)
    keys = [str(code) for code in source.codes or usual]
    if len(keys) != count:
        raise InputError(
            "class_count_differs",
            "CLASSES needs {count:,} codes, one for each class in the order of the bands, but has "
            "{given:,}. A single band stands for two classes.",
            count=count,
            given=len(keys),
        )
    colors = {key: _DYNAMIC_WORLD[name] for key, name in zip(keys, names)} if dynamic_world else {}
    return Legend(dict(zip(keys, names)), colors).completed(keys)


def _warnings(reader: BandReader, guessed_top: float) -> Iterator[Problem]:
    if resampled := [band.raster.source.name for band in reader.bands if band.aligned.resampled]:
        yield Problem(
            "layers_resampled",
            "These rasters are on another grid than the first, and were read by nearest neighbour: {names}.",
            names=first_few(resampled),
        )
    if guessed_top > 1:
        yield Problem(
            "scale_from_range",
            "A single band has no sum to show its scale. From its range, {top} was taken to mean 100% "
            "probability. If that is wrong, set SCALE.",
            top=guessed_top,
        )
