"""A prediction, its label and a cloud mask, read as classes on the label's grid."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import InputError
from ..geodata.aligned import Aligned
from ..geodata.grid import Grid, Window
from ..geodata.raster import Raster
from ..geodata.raster_writer import BLOCK
from ..geodata.recoding import among
from ..geodata.source import OpenFiles, RasterSource
from ..geodata.windows import LARGE_PIXELS, Tiling
from ..limits import MAX_ARLA_CLASSES
from .scoring.blocks import Block, Layer
from .scoring.rules import BINARY_CODES
from .values import Cutoff, SeenValues, ValuesError

_NOT_GEOREFERENCED = ((0, 1, 0, 0, 0, -1), (0, 1, 0, 0, 0, 1))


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
    seen_values: tuple[
        SeenValues, SeenValues
    ]  # in binary mode they see only the values that are not positive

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
        return Tiling.of(self.label, pixels=LARGE_PIXELS, multiple=BLOCK)

    def read(self, window: Window, files: OpenFiles) -> tuple[Block, int]:
        """With the number of labelled pixels that the cloud mask hides."""
        values, valid, clouded = self.read_label(window, files)
        sides = self.read_prediction(window, files), (values, valid)
        if self.coding.binary:
            codes: tuple[int, ...] = BINARY_CODES
            layers = [self._binary_prediction(*sides[0]), self._binary_label(values, valid)]
            for seen, (values, valid), layer in zip(self.seen_values, sides, layers):
                if not (seen.is_prediction and self.coding.cutoff):
                    seen.codes(values, valid ^ layer.classes.view(bool))
        else:
            found = [
                seen.codes(values, valid.copy()) for seen, (values, valid) in zip(self.seen_values, sides)
            ]
            codes = tuple(sorted({*found[0], *found[1]}))
            refuse_too_many(codes)
            layers = [_indexed(*side, codes) for side in sides]
        return Block(window.row, window.column, codes, *layers), clouded

    def numbered_label(self, codes: tuple[int, ...], window: Window, files: OpenFiles) -> np.ndarray:
        side = self.read_label(window, files)[:2]
        return (self._binary_label(*side) if self.coding.binary else _indexed(*side, codes)).numbered()

    def numbered_prediction(self, codes: tuple[int, ...], window: Window, files: OpenFiles) -> np.ndarray:
        side = self.read_prediction(window, files)
        return (self._binary_prediction(*side) if self.coding.binary else _indexed(*side, codes)).numbered()

    def read_prediction(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        return self.prediction.read_valid(window, files)

    def read_label(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray, int]:
        values, valid = self.label.read_valid(window, files)
        if self.clouds is None:
            return values, valid, 0
        marks, shown = self.clouds.read(window, files)
        if not self.coding.cloud_values:
            hidden = valid & (marks != 0) & self.clouds.raster.is_valid(marks, shown)
        else:
            # A value that the user lists means cloud, even if it is the mask's nodata.
            hidden = among(marks, self.coding.cloud_values) & (valid if shown is None else valid & shown)
        return values, valid ^ hidden, int(np.count_nonzero(hidden))

    def _binary_prediction(self, values: np.ndarray, valid: np.ndarray) -> Layer:
        cutoff, tag = self.coding.cutoff, self.prediction.raster.scale_tag
        positive = cutoff.positive(values, *tag) if cutoff else among(values, self.coding.positive)
        return _layer(positive.view(np.uint8), valid)

    def _binary_label(self, values: np.ndarray, valid: np.ndarray) -> Layer:
        return _layer(among(values, self.coding.label_positive).view(np.uint8), valid)


def _indexed(values: np.ndarray, valid: np.ndarray, codes: tuple[int, ...]) -> Layer:
    classes = np.zeros(values.shape, np.uint8)
    for position, code in enumerate(codes[1:], start=1):
        classes += (values == code).view(np.uint8) * np.uint8(position)
    return _layer(classes, valid)


def _layer(classes: np.ndarray, valid: np.ndarray) -> Layer:
    return Layer(classes, None) if valid.all() else Layer(classes * valid.view(np.uint8), valid)
