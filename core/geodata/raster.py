"""An inspected raster band: its grid, its windows, and which of its pixels count."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..limits import MAX_CLASSES
from ..messages import Problem, first_few
from . import block_order
from .bindings import gdal
from .gdal_calls import GdalError, required
from .grid import Grid, Window
from .pictures import shows_colours
from .recoding import among
from .source import OpenFiles, RasterSource
from .vectors.footprint import Footprint

# Windows start at multiples of this many columns, whatever the file's blocks.
LANE_WIDTH = 1024
# A window of this size stays in the processor's cache.
_WINDOW_PIXELS = 1 << 19
_LIGHT_WINDOW_BYTES = 1 << 21
_LARGEST_WINDOW_PIXELS = 1 << 23
# A VRT's blocks say nothing of its files'. Larger windows cut through fewer of those, and decode fewer twice.
_MOSAIC_BLOCK = (2048, 1024)
# No class has such a code. It is a fill value such as -3.4e38, often declared with too few digits to match.
_FILL_MAGNITUDE = 9e18
_MOST_CLASSES_IN_A_COLOUR_BAND = 64


class Pixels(NamedTuple):
    values: np.ndarray | None  # None where no pixel is chosen
    chosen: np.ndarray | None  # None where all are
    excluded: dict[str, int]


@dataclass(frozen=True)
class Raster:
    source: RasterSource
    grid: Grid
    pixel_bytes: int
    block: tuple[int, int]  # width, height
    is_mosaic: bool
    suits_block_order: bool
    nodata: float | None
    has_mask_band: bool
    colour_bands: tuple[int, ...]  # if this is one of three that are called red, green and blue
    footprint: Footprint | None

    @classmethod
    def open(cls, source: RasterSource) -> Raster:
        dataset = source.open()
        raster = source.inspected(lambda: cls._described(dataset, source))
        return raster if source.mask is None else raster.with_source(source)

    @classmethod
    def _described(cls, dataset: gdal.Dataset, source: RasterSource) -> Raster:
        band = _band(dataset, source)
        transform = dataset.GetGeoTransform(can_return_null=True)
        crs = (source.crs or dataset.GetProjection()) if transform else ""
        # QGIS draws a raster with no georeferencing below the x axis.
        grid = Grid(band.XSize, band.YSize, tuple(transform or (0, 1, 0, 0, 0, -1)), crs)
        if not grid.cell_area > 0:
            raise source.cannot_open(f"GeoTransform = {grid.transform}")
        flags, is_mosaic = band.GetMaskFlags(), dataset.GetDriver().ShortName == "VRT"
        has_mask_band = bool(flags & gdal.GMF_PER_DATASET) or not flags
        return cls(
            source,
            grid,
            pixel_bytes=gdal.GetDataTypeSize(band.DataType) // 8,
            block=_MOSAIC_BLOCK if is_mosaic else tuple(band.GetBlockSize()),
            is_mosaic=is_mosaic,
            suits_block_order=not has_mask_band and block_order.suits(dataset, band),
            nodata=band.GetNoDataValue() if source.use_file_nodata else None,
            has_mask_band=has_mask_band,
            colour_bands=_colour_bands(dataset, band),
            footprint=None,
        )

    def with_source(self, source: RasterSource) -> Raster:
        """The same band, with another mask or other values to ignore."""
        footprint = None if source.mask is None else _footprint(source, self.grid)
        return replace(self, source=source, footprint=footprint)

    @cached_property
    def window_size(self) -> tuple[int, int]:
        """Width and height, in whole blocks unless those are too large to hold."""
        block_width, block_height = self.block
        width = min(math.lcm(block_width, LANE_WIDTH), self.grid.width)
        if width * block_height > _LARGEST_WINDOW_PIXELS:
            width = min(-(-block_width // LANE_WIDTH) * LANE_WIDTH, self.grid.width)
        height = max(round(_WINDOW_PIXELS / width / block_height), 1) * block_height
        return width, min(height, max(_LARGEST_WINDOW_PIXELS // width, 1))

    def windows(self, light: bool = False) -> list[Window]:
        """For a `light` job neighbours are joined, or threads would mostly queue for the interpreter lock."""
        (width, height), grid = self.window_size, self.grid
        joined = max(_LIGHT_WINDOW_BYTES // (width * height * self.pixel_bytes), 1) if light else 1
        width, height = (width * joined, height) if width < grid.width else (width, height * joined)
        return [
            Window(column, row, min(width, grid.width - column), min(height, grid.height - row))
            for row in range(0, grid.height, height)
            for column in range(0, grid.width, width)
        ]

    def read(
        self, window: Window, files: OpenFiles, in_block_order: bool = False
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """The values and, if the file has a mask or alpha band, where they are shown."""
        band = files.dataset(self.source).GetRasterBand(self.source.band)
        try:
            values = (
                required(block_order.read, band, window)
                if in_block_order
                else required(band.ReadAsArray, *window)
            )
            if not self.has_mask_band:
                return values, None
            mask = band.GetMaskBand()
            shown = required(mask.ReadAsArray, *window) > 0
            mask.FlushCache()
        except GdalError as error:
            raise InputError(
                "raster_unreadable",
                "The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: "
                "copy or export it again. ({cause})",
                name=self.source.name,
                row=window.row + 1,
                cause=str(error),
            ) from error
        return values, shown

    def read_chosen(self, window: Window, files: OpenFiles) -> Pixels:
        """Read a window unless it lies outside the mask, and choose pixels by place but not yet by value."""
        inside = self.footprint is None or self.footprint.inside(window)
        if inside is False:
            return Pixels(None, None, {"outside_mask": window.pixels})
        values, chosen = self.read(window, files)
        excluded, remaining = {}, window.pixels
        if isinstance(inside, np.ndarray):
            remaining = int(np.count_nonzero(inside))
            excluded["outside_mask"] = window.pixels - remaining
            chosen = inside if chosen is None else inside & chosen
        if self.has_mask_band and chosen is not None:
            excluded["nodata"] = remaining - int(np.count_nonzero(chosen))
        return Pixels(values, chosen, excluded)

    def is_nodata(self, values: np.ndarray) -> np.ndarray:
        missing = among(values, () if self.nodata is None else (self.nodata,))
        if values.dtype.kind == "f":
            missing |= ~(np.abs(values) < _FILL_MAGNITUDE)
        for low, high in self.source.nodata_ranges:
            missing |= ((values >= low) & (values <= high)) | among(values, (low, high))
        return missing

    def is_ignored(self, values: np.ndarray) -> np.ndarray:
        return among(values, self.source.ignore)

    def codes(self, values: np.ndarray) -> np.ndarray:
        """Valid values as class codes."""
        codes = values.astype(np.int64)
        if values.dtype.kind == "f" and (codes != values).any():
            raise InputError(
                "continuous_map",
                "The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. "
                "Give a map of whole class codes, resampled only by nearest neighbour, or list the "
                "value in IGNORE.",
                name=self.source.name,
                value=float(values[codes != values][0]),
            )
        self.refuse_if_picture(codes)
        return codes

    def refuse_unless_classes(self, codes: np.ndarray) -> None:
        """`codes` are the different ones met so far."""
        self.refuse_if_picture(codes)
        if len(codes) > MAX_CLASSES:
            raise InputError(
                "too_many_values",
                "The map '{name}' has more than {limit:,} different values, so it looks continuous. "
                "Reclassify it first.",
                name=self.source.name,
                limit=MAX_CLASSES,
            )

    def refuse_if_picture(self, values: np.ndarray) -> None:
        if self.colour_bands and (self.is_picture or len(np.unique(values)) > _MOST_CLASSES_IN_A_COLOUR_BAND):
            raise InputError.of(self.picture_refusal)

    @property
    def picture_refusal(self) -> Problem:
        return Problem(
            "colour_picture",
            "'{name}' looks like a colour picture, not a map of classes. Give the raster of class codes "
            "behind it; when exporting from QGIS, choose raw data and not a rendered image. If band {band} "
            "does hold class codes, save it alone with Rearrange bands or gdal_translate -b {band}.",
            name=self.source.name,
            band=self.source.band,
        )

    @cached_property
    def is_picture(self) -> bool:
        return bool(self.colour_bands) and shows_colours(self._colours(), self.is_nodata)

    def _colours(self) -> Iterator[np.ndarray]:
        """The valid pixels of the colour bands, from windows all over the raster."""
        files, windows = OpenFiles(), self.windows()
        bands = [replace(self, source=replace(self.source, band=band)) for band in self.colour_bands]
        for index in np.random.default_rng(0).permutation(len(windows)):
            read = [band.read(windows[index], files) for band in bands]
            files.release_blocks()
            values, shown = np.stack([values for values, _ in read]), read[0][1]
            valid = ~self.is_nodata(values).all(axis=0)
            valid &= shown is None or shown
            yield values.reshape(3, -1) if valid.all() else values[:, valid]


def _colour_bands(dataset: gdal.Dataset, band: gdal.Band) -> tuple[int, ...]:
    colours = gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand
    if band.GetColorInterpretation() not in colours or band.DataType != gdal.GDT_Byte:
        return ()
    numbers = range(1, dataset.RasterCount + 1)
    by_colour = {dataset.GetRasterBand(number).GetColorInterpretation(): number for number in numbers}
    return tuple(by_colour[colour] for colour in colours) if by_colour.keys() >= {*colours} else ()


def _band(dataset: gdal.Dataset, source: RasterSource) -> gdal.Band:
    if not dataset.RasterCount:
        raise InputError(
            "several_rasters",
            "'{name}' holds several rasters. Choose one of them: {parts}.",
            name=source.name,
            parts=first_few(name for name, _ in dataset.GetSubDatasets()),
        )
    if not 1 <= source.band <= dataset.RasterCount:
        raise InputError(
            "no_such_band",
            "The raster '{name}' has no band {band}. Choose one from 1 to {count}.",
            name=source.name,
            band=source.band,
            count=dataset.RasterCount,
        )
    band = dataset.GetRasterBand(source.band)
    if gdal.DataTypeIsComplex(band.DataType):
        raise InputError(
            "complex_numbers",
            "The raster '{name}' holds complex numbers. Give a map of classes.",
            name=source.name,
        )
    return band


def _footprint(source: RasterSource, grid: Grid) -> Footprint:
    footprint = Footprint.of(source.mask, grid)  # type: ignore[arg-type]
    if not footprint.pixels:
        raise InputError(
            "mask_misses_map",
            "The mask covers no pixel centre of '{name}'. Check that it has polygons, that they overlap "
            "the map, and the CRS of both.",
            name=source.name,
        )
    return footprint
