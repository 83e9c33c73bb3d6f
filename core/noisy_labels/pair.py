"""A prediction, its label and a cloud mask, read as classes on the label's grid."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import InputError
from ..geodata.aligned import Aligned
from ..geodata.grid import Grid, Window
from ..geodata.raster import Raster
from ..geodata.recoding import among
from ..geodata.source import OpenFiles, RasterSource
from ..geodata.tiles import Tiling
from ..limits import MAX_ARLA_CLASSES
from .scoring.blocks import Block, Layer
from .scoring.rules import BINARY_CODES
from .values import Cutoff, SeenValues, ValuesError, valid_pixels

_NOT_GEOREFERENCED = ((0, 1, 0, 0, 0, -1), (0, 1, 0, 0, 0, 1))
# Larger than the usual window, as ARLA has many small steps for each one.
_WINDOW_PIXELS = 1 << 20


@dataclass(frozen=True)
class Coding:
    binary: bool = True
    positive: tuple[int, ...] = (1,)
    label_positive: tuple[int, ...] = (1,)
    cutoff: Cutoff | None = None
    cloud_values: tuple[int, ...] = ()  # by default all but 0


def is_georeferenced(grid: Grid) -> bool:
    return grid.transform not in _NOT_GEOREFERENCED


def on_grid_of(label: Raster, source: RasterSource) -> Aligned:
    """A plain picture has no place of its own, so it matches the other raster pixel by pixel or not
    at all.
    """
    raster = Raster.open(source)
    own, grid = raster.grid, label.grid
    same_size = (own.width, own.height) == (grid.width, grid.height)
    placed = is_georeferenced(own) and is_georeferenced(grid)
    if same_size and (not placed or own == grid):
        return Aligned(raster, grid, False, (0, 0))
    if placed:
        return Aligned.of(raster, label)
    raise InputError(
        "sizes_differ",
        "'{name}' has {width} × {height} pixels and '{label}' has {label_width} × {label_height}. "
        "Without georeferencing in both, they must have the same size.",
        name=source.name,
        width=own.width,
        height=own.height,
        label=label.source.name,
        label_width=grid.width,
        label_height=grid.height,
    )


def refuse_too_many(codes: tuple[int, ...]) -> None:
    if len(codes) > MAX_ARLA_CLASSES:
        raise ValuesError(
            "too_many_classes",
            "The rasters have more than {most} classes. Check that both hold class codes, or merge "
            "classes first.",
            most=MAX_ARLA_CLASSES,
        )


@dataclass(frozen=True)
class Pair:
    prediction: Aligned
    label: Raster
    clouds: Aligned | None
    coding: Coding
    censuses: tuple[SeenValues, SeenValues]  # in binary mode they see only the values that are not positive

    @classmethod
    def open(
        cls, prediction: RasterSource, label: RasterSource, clouds: RasterSource | None, coding: Coding
    ) -> Pair:
        base = Raster.open(label)
        aligned = on_grid_of(base, prediction)
        mask = on_grid_of(base, clouds) if clouds else None
        coded = base, mask.raster if mask else None, None if coding.cutoff else aligned.raster
        for raster in filter(None, coded):
            if raster.is_picture:
                raise ValuesError.of(raster.picture_refusal)
        return cls(aligned, base, mask, coding, (SeenValues(aligned.raster, True), SeenValues(base, False)))

    @cached_property
    def tiling(self) -> Tiling:
        return Tiling.of(self.label).widened(_WINDOW_PIXELS)

    @property
    def sweep_windows(self) -> list[Window]:
        """A binary sweep of bytes that need no resampling holds so little that it can take twice as many."""
        sides = (Aligned.itself(self.label), self.prediction, *filter(None, [self.clouds]))
        slight = self.coding.binary and all(side.raster.pixel_bytes == 1 and side.offset for side in sides)
        return (self.tiling.widened(2 * _WINDOW_PIXELS) if slight else self.tiling).windows()

    def read(self, window: Window, files: OpenFiles) -> tuple[Block, int]:
        """With the number of labelled pixels that the cloud mask hides."""
        values, valid, clouded = self._label(window, files)
        sides = self._prediction(window, files), (values, valid)
        if self.coding.binary:
            codes: tuple[int, ...] = BINARY_CODES
            layers = [self._binary_prediction(*sides[0], files), self._binary_label(values, valid)]
            self._take_census(sides, layers)
        else:
            found = [
                census.codes(values, np.ones(values.shape, bool) if valid is None else valid.copy())
                for census, (values, valid) in zip(self.censuses, sides)
            ]
            codes = tuple(sorted({*found[0], *found[1]}))
            refuse_too_many(codes)
            layers = [_indexed(*side, codes) for side in sides]
        return Block(window.row, window.column, codes, *layers), clouded

    def numbered_label(self, codes: tuple[int, ...], window: Window, files: OpenFiles) -> np.ndarray:
        values, valid, _ = self._label(window, files)
        return (
            self._binary_label(values, valid) if self.coding.binary else _indexed(values, valid, codes)
        ).numbered()

    def numbered_prediction(self, codes: tuple[int, ...], window: Window, files: OpenFiles) -> np.ndarray:
        side = self._prediction(window, files)
        return (
            self._binary_prediction(*side, files) if self.coding.binary else _indexed(*side, codes)
        ).numbered()

    def _prediction(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray | None]:
        values, shown = self.prediction.read(window, files)
        return values, valid_pixels(self.prediction.raster, values, shown)

    def _label(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray | None, int]:
        values, shown = self.label.read(window, files)
        valid = valid_pixels(self.label, values, shown)
        if self.clouds is None:
            return values, valid, 0
        marks, shown = self.clouds.read(window, files)
        if self.coding.cloud_values:
            hidden, known = among(marks, self.coding.cloud_values), shown
        else:
            hidden, known = marks != 0, valid_pixels(self.clouds.raster, marks, shown)
        hidden = _where_valid(_where_valid(hidden, known), valid)
        return values, ~hidden if valid is None else valid ^ hidden, int(np.count_nonzero(hidden))

    def _binary_prediction(self, values: np.ndarray, valid: np.ndarray | None, files: OpenFiles) -> Layer:
        if self.coding.cutoff is None:
            positive = among(values, self.coding.positive)
        else:
            source = self.prediction.raster.source
            band = files.dataset(source).GetRasterBand(source.band)
            positive = self.coding.cutoff.positive(values, band.GetScale() or 1, band.GetOffset() or 0)
        return Layer(_where_valid(positive, valid).view(np.uint8), valid)

    def _binary_label(self, values: np.ndarray, valid: np.ndarray | None) -> Layer:
        return Layer(_where_valid(among(values, self.coding.label_positive), valid).view(np.uint8), valid)

    def _take_census(
        self, sides: tuple[tuple[np.ndarray, np.ndarray | None], ...], layers: list[Layer]
    ) -> None:
        positives = self.coding.positive, self.coding.label_positive
        for census, (values, valid), layer, codes in zip(self.censuses, sides, layers, positives):
            if not (census.is_prediction and self.coding.cutoff) and not census.has_nothing_new(
                values, codes
            ):
                positive = layer.classes.view(bool)
                census.codes(values, ~positive if valid is None else valid ^ positive)


def _where_valid(mask: np.ndarray, valid: np.ndarray | None) -> np.ndarray:
    if valid is not None:
        mask &= valid
    return mask


def _indexed(values: np.ndarray, valid: np.ndarray | None, codes: tuple[int, ...]) -> Layer:
    classes = np.zeros(values.shape, np.uint8)
    for position, code in enumerate(codes[1:], start=1):
        classes += (values == code).view(np.uint8) * np.uint8(position)
    if valid is not None:
        classes *= valid.view(np.uint8)
    return Layer(classes, valid)
