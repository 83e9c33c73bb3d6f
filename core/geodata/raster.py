"""An inspected raster band: its grid, its values, and which of its pixels count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np

from ..errors import InputError
from ..limits import MAX_CLASSES
from ..messages import Problem, first_few
from .bindings import gdal, gdal_array
from .gdal_calls import GdalError, required
from .grid import Grid, Window
from .pictures import shows_colours
from .recoding import among
from .remote import is_remote
from .source import OpenFiles, RasterSource
from .spans import Spans, block_of, mosaic_spans, remote_spans
from .vectors.footprint import Footprint
from .windows import Tiling

# No class has such a code. It is a fill value such as -3.4e38, often declared with too few digits to match.
_FILL_MAGNITUDE = 9e18
_MOST_CLASSES_IN_A_COLOUR_BAND = 64
_NO_TAG = (1, 0)


def both(first: np.ndarray | None, second: np.ndarray | None) -> np.ndarray | None:
    """Where two masks hold. None stands for a mask that holds everywhere."""
    return second if first is None else first if second is None else first & second


def _scaled(stored: np.ndarray, tag: tuple[float, float]) -> np.ndarray:
    """The values that QGIS shows. They are rounded, since 30 x 0.1 is not quite 3."""
    if tag == _NO_TAG:
        return stored
    with np.errstate(over="ignore", invalid="ignore"):  # a fill value may become infinite
        return (
            (stored.astype(float) * tag[0] + tag[1]).round(9).astype(np.result_type(stored.dtype, np.float32))
        )


@dataclass(frozen=True)
class Raster:
    source: RasterSource
    grid: Grid
    dtype: np.dtype
    applied_tag: tuple[float, float]  # `read` gives the stored value x factor + offset
    scale_tag: tuple[float, float]  # what is still to be applied to get the values that QGIS shows
    block: tuple[int, int]  # width, height
    is_mosaic: bool
    nodata: float | None
    has_mask_band: bool
    colour_bands: tuple[int, ...]  # if this is one of three that are called red, green and blue
    footprint: Footprint | None

    @classmethod
    def open(cls, source: RasterSource) -> Raster:
        return cls.of(source.open(), source)

    @classmethod
    def of(cls, dataset: gdal.Dataset, source: RasterSource) -> Raster:
        raster = source.inspected(lambda: cls._described(dataset, source))
        return raster if source.mask is None else raster.with_source(source)

    @classmethod
    def _described(cls, dataset: gdal.Dataset, source: RasterSource) -> Raster:
        band = _band(dataset, source)
        block = block_of(band)
        transform = dataset.GetGeoTransform(can_return_null=True)
        crs = (source.crs or dataset.GetProjection()) if transform else ""
        # QGIS draws a raster with no georeferencing below the x axis.
        grid = Grid(band.XSize, band.YSize, tuple(transform or (0, 1, 0, 0, 0, -1)), crs)
        if not grid.cell_area > 0:
            raise source.cannot_open(f"GeoTransform = {grid.transform}")
        flags, tag = band.GetMaskFlags(), (band.GetScale() or 1, band.GetOffset() or 0)
        applied, left = (_NO_TAG, tag) if source.continuous else (tag, _NO_TAG)
        stored_type = np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType))
        nodata = band.GetNoDataValue() if source.use_file_nodata else None
        return cls(
            source,
            grid,
            dtype=_scaled(np.zeros(0, stored_type), applied).dtype,
            applied_tag=applied,
            scale_tag=left,
            block=block,
            is_mosaic=dataset.GetDriver().ShortName == "VRT",
            nodata=None if nodata is None else _scaled(np.array([nodata]), applied).item(),
            has_mask_band=bool(flags & gdal.GMF_PER_DATASET) or not flags,
            colour_bands=_colour_bands(dataset, band) if applied == _NO_TAG else (),
            footprint=None,
        )

    def with_source(self, source: RasterSource) -> Raster:
        """The same band, with another mask or other values to ignore."""
        footprint = None if source.mask is None else _footprint(source, self.grid)
        return replace(self, source=source, footprint=footprint)

    def read(
        self, window: Window, files: OpenFiles, sparse: bool = False
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """The values, and where they are shown: in the study area, and not hidden by a mask or alpha band.

        None means that all are shown. A window outside the study area is not read. `sparse` says that the
        job will not go on to read the windows round this one.
        """
        inside = self.footprint is None or self.footprint.inside(window)
        if inside is False:
            return self.blank((window.height, window.width))
        shown = None if inside is True else inside
        band = files.dataset(self.source).GetRasterBand(self.source.band)
        try:
            values = required(band.ReadAsArray, *window) if sparse else self._in_spans(band, window, files)
            if self.has_mask_band:
                mask = band.GetMaskBand()
                shown = both(shown, required(mask.ReadAsArray, *window) > 0)
                mask.FlushCache()
        except GdalError as error:
            raise self.unreadable(window, error) from error
        return _scaled(values, self.applied_tag), shown

    def _in_spans(self, band: gdal.Band, window: Window, files: OpenFiles) -> np.ndarray:
        def layout() -> Spans | None:
            if self.is_mosaic:
                return mosaic_spans(band, self.block)
            return remote_spans(band) if is_remote(self.source.path) and self.footprint is None else None

        def read(part: Window) -> np.ndarray:
            return cast(np.ndarray, required(band.ReadAsArray, *part))

        key = self.source.path, self.source.open_options, self.source.band
        spans = files.spans.layout(key, layout)
        return read(window) if spans is None else files.spans.read(key, spans, window, read)

    def unreadable(self, window: Window, error: GdalError) -> InputError:
        if is_remote(self.source.path):
            return InputError(
                "server_failed",
                "The server stopped sending '{name}' near row {row:,}. Check the connection and try again, "
                "or download the file. ({cause})",
                name=self.source.name,
                row=window.row + 1,
                cause=str(error),
            )
        return InputError(
            "raster_unreadable",
            "The raster '{name}' cannot be read near row {row:,}. It may be damaged or incomplete: "
            "copy or export it again. ({cause})",
            name=self.source.name,
            row=window.row + 1,
            cause=str(error),
        )

    def read_valid(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray]:
        values, shown = self.read(window, files)
        return values, self.is_valid(values, shown)

    def blank(self, shape: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
        """What `read` gives where nothing is shown."""
        return np.zeros(shape, self.dtype), np.zeros(shape, bool)

    def is_valid(self, values: np.ndarray, shown: np.ndarray | None) -> np.ndarray:
        """Which pixels count: those that are shown, and neither nodata nor ignored."""
        left_out = self.is_nodata(values, shown)
        if self.source.ignore:
            left_out |= among(_scaled(values, self.scale_tag), self.source.ignore)
        return np.logical_not(left_out, out=left_out)

    def is_nodata(self, values: np.ndarray, shown: np.ndarray | None = None) -> np.ndarray:
        missing = among(values, () if self.nodata is None else (self.nodata,))
        if values.dtype.kind == "f":
            missing |= ~(np.abs(values) < _FILL_MAGNITUDE)
        for low, high in self.source.nodata_ranges:
            scaled = _scaled(values, self.scale_tag)
            with np.errstate(over="ignore"):  # an end beyond the range of Float32 becomes infinite
                missing |= ((scaled >= low) & (scaled <= high)) | among(scaled, (low, high))
        if shown is not None:
            missing |= ~shown
        return missing

    def is_ignored(self, values: np.ndarray, shown: np.ndarray | None) -> np.ndarray:
        """A pixel that is also nodata counts as nodata."""
        return among(_scaled(values, self.scale_tag), self.source.ignore) & ~self.is_nodata(values, shown)

    def codes(self, values: np.ndarray) -> np.ndarray:
        """Valid values as class codes."""
        codes = values.astype(np.int64)
        if values.dtype.kind == "f" and (codes != values).any():
            raise InputError(
                "continuous_map",
                "The map '{name}' has values such as {value:.6g}, so it looks continuous or resampled. "
                "Give a map of whole class codes, resampled only by nearest neighbour, or list the "
                "value in IGNORE. To assess a map of a quantity, use Estimate a quantity (estimatequantity).",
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
                "Reclassify it first. To assess a map of a quantity, use Estimate a quantity "
                "(estimatequantity).",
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

    @property
    def is_grey(self) -> bool:
        return bool(self.colour_bands) and all((part == part[0]).all() for part in self._colours())

    def _colours(self) -> Iterator[np.ndarray]:
        """The valid pixels of the colour bands, from windows all over the raster."""
        files, windows = OpenFiles(), Tiling.of(self).windows()
        bands = [self.with_source(replace(self.source, band=band, mask=None)) for band in self.colour_bands]
        for index in np.random.default_rng(0).permutation(len(windows)):
            read = [band.read(windows[index], files, sparse=True) for band in bands]
            files.release_blocks()
            values, shown = np.stack([values for values, _ in read]), read[0][1]
            valid = ~self.is_nodata(values, shown).all(axis=0)
            yield values.reshape(3, -1) if valid.all() else values[:, valid]


def _colour_bands(dataset: gdal.Dataset, band: gdal.Band) -> tuple[int, ...]:
    colours = gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand
    if band.GetColorInterpretation() not in colours or band.DataType != gdal.GDT_Byte:
        return ()
    numbers = range(1, dataset.RasterCount + 1)
    by_colour = {dataset.GetRasterBand(number).GetColorInterpretation(): number for number in numbers}
    return tuple(by_colour[colour] for colour in colours) if by_colour.keys() >= {*colours} else ()


def existing_band(number: int, count: int, name: str) -> int:
    if not 1 <= number <= count:
        raise InputError(
            "no_such_band",
            "The raster '{name}' has no band {band}. Choose one from 1 to {count}.",
            name=name,
            band=number,
            count=count,
        )
    return number


def _band(dataset: gdal.Dataset, source: RasterSource) -> gdal.Band:
    if not dataset.RasterCount:
        raise InputError(
            "several_rasters",
            "'{name}' holds several rasters. Choose one of them: {parts}.",
            name=source.name,
            parts=first_few(name for name, _ in dataset.GetSubDatasets()),
        )
    band = dataset.GetRasterBand(existing_band(source.band, dataset.RasterCount, source.name))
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
