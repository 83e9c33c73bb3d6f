"""The bands of a probability raster, and reading them together in bounded memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.aligned import Aligned
from ...geodata.bindings import gdal
from ...geodata.grid import Window
from ...geodata.raster import Raster
from ...geodata.source import OpenFiles, RasterSource
from ...geodata.windows import Tiling
from ...limits import MAX_CLASSES
from ...progress import Progress

# A slice of this size stays in the processor's cache while it is ranked.
_SLICE_PIXELS = 1 << 17
_SLICE_BYTES = 6 << 20
_LARGEST_CELL_BYTES = 64 << 20
_BYTES_FOR_ALL_THREADS = 200 << 20
# GDAL holds a block as it is in the file, decoded, and split into bands. We hold it once more.
_COPIES_OF_A_BLOCK = 4
_WORKING_BYTES_PER_THREAD = 40 << 20


@dataclass(frozen=True)
class StackSource:
    bands: tuple[RasterSource, ...]  # every band of one raster, or one raster per class
    separate: bool = False
    chosen: tuple[int, ...] = ()  # band numbers; by default all that hold probabilities
    codes: tuple[int, ...] = ()
    top: float | None = None  # the user's word on the value that means certainty


class Band(NamedTuple):
    aligned: Aligned
    name: str
    tag: tuple[float, float]  # factor and offset
    is_alpha: bool
    masked_by_alpha: bool

    @property
    def raster(self) -> Raster:
        return self.aligned.raster


def inspect_bands(source: StackSource, progress: Progress) -> tuple[Raster, list[Band]]:
    """The raster that gives the grid and the study area, and every band on that grid."""
    if len(source.bands) > MAX_CLASSES:
        raise InputError(
            "too_many_bands",
            "There are more than {limit:,} bands. Give a band for each class.",
            limit=MAX_CLASSES,
        )
    first = Raster.open(source.bands[0])
    files, bands = OpenFiles(), []
    for one in source.bands:
        progress.check()
        dataset = files.dataset(one)
        band = dataset.GetRasterBand(one.band)
        masked_by_alpha = bool(band.GetMaskFlags() & gdal.GMF_ALPHA)
        if source.separate and dataset.RasterCount - masked_by_alpha > 1:
            raise InputError(
                "layer_has_bands",
                "'{name}' has several bands. LAYERS takes rasters of one band: give this one as "
                "PROBABILITIES.",
                name=one.name,
            )
        aligned = (
            Aligned.open(one, first)
            if source.separate
            else Aligned.itself(Raster.open(replace(one, mask=None)))
        )
        bands.append(
            Band(
                aligned,
                band.GetDescription().strip(),
                (1, 0) if source.top else aligned.raster.scale_tag,
                band.GetColorInterpretation() == gdal.GCI_AlphaBand,
                masked_by_alpha,
            )
        )
    return first, bands


@dataclass(frozen=True)
class BandReader:
    raster: Raster
    bands: tuple[Band, ...]
    bands_in_files: int

    @classmethod
    def of(cls, raster: Raster, bands: Sequence[Band], bands_in_files: int) -> BandReader:
        """GDAL calls the last of four Byte bands alpha. If it is a class, it must not hide the others."""

        def unmasked(band: Band) -> Band:
            return band._replace(aligned=Aligned.itself(replace(band.raster, has_mask_band=False)))

        if any(band.is_alpha for band in bands):
            bands = [unmasked(band) if band.masked_by_alpha else band for band in bands]
        return cls(raster, tuple(bands), bands_in_files)

    @cached_property
    def factor(self) -> float | None:
        """The scale tag that all bands share. None if the tags have to be applied while reading."""
        factor = self.bands[0].tag[0]
        return factor if factor > 0 and all(band.tag == (factor, 0) for band in self.bands) else None

    @cached_property
    def dtype(self) -> np.dtype:
        kinds = {band.raster.dtype for band in self.bands}
        # Widened, a Float32 0.8 would lie above 0.8.
        if self.factor is None or np.dtype(np.float32) in kinds:
            return np.dtype(np.float32)
        return np.result_type(*kinds)

    @cached_property
    def cells(self) -> Tiling:
        """Groups of whole blocks, each decoded once and then released."""
        most_pixels = _LARGEST_CELL_BYTES // self._pixel_bytes
        return Tiling.of(self.raster, pixels=self._slice_pixels, most_pixels=most_pixels)

    def threads(self, wanted: int) -> int:
        block = Window(0, 0, self.cells.width, self.cells.height).overlap(self.raster.grid.whole).pixels
        fitting = _BYTES_FOR_ALL_THREADS // (
            _COPIES_OF_A_BLOCK * block * self._pixel_bytes + _WORKING_BYTES_PER_THREAD
        )
        return max(min(wanted, fitting), 1)

    def slices(
        self, part: Window, files: OpenFiles
    ) -> Iterator[tuple[Window, np.ndarray, np.ndarray | None]]:
        """As `read`, in runs of rows."""
        values, missing = self.read(part, files)
        step = max(self._slice_pixels // part.width, 1)
        for top in range(0, part.height, step):
            window = part._replace(row=part.row + top, height=min(step, part.height - top))
            rows = slice(None), slice(top, top + step)
            # A copy, or the caller's last slice would keep this cell in memory beside the next.
            yield (
                window,
                values[rows].copy() if part.height > 2 * step else values[rows],
                None if missing is None else missing[rows],
            )

    def read(self, window: Window, files: OpenFiles) -> tuple[np.ndarray, np.ndarray | None]:
        """Bands by rows by columns, with 0 for nodata, and where that is if there is any."""
        files.check()
        values = np.empty((len(self.bands), window.height, window.width), self.dtype)
        missing = None
        for index, band in enumerate(self.bands):
            stored, shown = band.aligned.read(window, files)
            with np.errstate(over="ignore"):  # a fill value such as -1.8e308 does not fit Float32
                values[index] = stored if self.factor else stored * np.float64(band.tag[0]) + band.tag[1]
            empty = band.raster.is_nodata(stored, shown)
            if empty.any():
                missing = np.zeros(values.shape, bool) if missing is None else missing
                missing[index] = empty
                np.copyto(values[index], 0, where=empty)
        # At once: small arrays made while the blocks are held would keep their memory from being reused.
        files.release_blocks()
        if self.raster.is_mosaic:
            # The more bytes a pixel has, the larger the buffers that a VRT keeps for each file.
            files.reopen_now_and_then(window.pixels / self.raster.grid.whole.pixels, times=self._pixel_bytes)
        return values, missing

    @property
    def _pixel_bytes(self) -> int:
        return self.bands_in_files * max(band.raster.dtype.itemsize for band in self.bands)

    @property
    def _slice_pixels(self) -> int:
        return min(_SLICE_PIXELS, _SLICE_BYTES // self._pixel_bytes)
