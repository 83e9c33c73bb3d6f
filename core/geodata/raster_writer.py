"""Tiled, compressed GeoTIFFs, written window by window."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from ..legend import Legend
from ..progress import MOST_THREADS
from .bindings import gdal, gdal_array
from .crs import spatial_reference
from .gdal_calls import GdalError, checked, required
from .grid import Grid, Window

# Windows should cover whole blocks. A block that is written twice takes its room in the file twice.
BLOCK = (256, 256)
_CODE_TYPES = (np.uint8, np.uint16, np.int16, np.uint32, np.int32)


def code_type(lowest: int, highest: int) -> np.dtype | None:
    """The smallest type for these codes that every version of QGIS reads, if there is one."""
    fitting = (kind for kind in _CODE_TYPES if np.iinfo(kind).min <= lowest and highest <= np.iinfo(kind).max)
    return next(map(np.dtype, fitting), None)


class RasterWriter:
    """Use it in a `with` block, from one thread. Failures are `OSError`s, as for any other file."""

    def __init__(self, path: Path, grid: Grid, dtype: np.dtype, nodata: float, threads: int = 1) -> None:
        layout = ["TILED=YES", f"BLOCKXSIZE={BLOCK[0]}", f"BLOCKYSIZE={BLOCK[1]}", "BIGTIFF=IF_SAFER"]
        # Higher levels take several times as long, for files that are little smaller.
        options = [*layout, "COMPRESS=DEFLATE", "ZLEVEL=1", f"NUM_THREADS={min(threads, MOST_THREADS)}"]
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(dtype))
        with _failing_as_a_file():
            create = gdal.GetDriverByName("GTiff").Create
            self._dataset = required(create, str(path), grid.width, grid.height, 1, kind, options)
            checked(self._dataset.SetGeoTransform, grid.transform)
            if grid.crs:
                checked(self._dataset.SetSpatialRef, spatial_reference(grid.crs))
            checked(self._band.SetNoDataValue, nodata)

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        with suppress(GdalError) if failure else _failing_as_a_file():
            try:
                checked(self._dataset.FlushCache)
            finally:
                checked(self._close)

    def _close(self) -> None:
        """At once: left to the garbage collector, a failed file would raise its errors in some later job."""
        dataset, self._dataset = self._dataset, None
        # Before GDAL 3.8, a dataset is closed only by dropping it.
        if hasattr(dataset, "Close"):
            dataset.Close()

    def write(self, window: Window, values: np.ndarray) -> None:
        with _failing_as_a_file():
            checked(self._band.WriteArray, values, window.column, window.row)
            checked(self._band.FlushCache)

    def describe(self, title: str, metadata: Mapping[str, str]) -> None:
        self._band.SetDescription(title)
        for key, text in metadata.items():
            self._dataset.SetMetadataItem(key, text)

    def tag_scale(self, factor: float) -> None:
        """Programs then read each stored whole number times this factor."""
        self._band.SetScale(factor)
        self._band.SetOffset(0)

    def name_classes(self, legend: Legend) -> None:
        """As an attribute table. A colour table would give a legend of 256 entries or more."""
        table = gdal.RasterAttributeTable()
        table.CreateColumn("Value", gdal.GFT_Real, gdal.GFU_MinMax)
        table.CreateColumn("Name", gdal.GFT_String, gdal.GFU_Name)
        for title, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
            table.CreateColumn(title, gdal.GFT_Integer, usage)
        for row, key in enumerate(legend.declared):
            table.SetValueAsDouble(row, 0, int(key))
            table.SetValueAsString(row, 1, legend.name(key))
            for column, channel in enumerate(bytes.fromhex(legend.color(key)[1:]), start=2):
                table.SetValueAsInt(row, column, channel)
        with _failing_as_a_file():
            checked(self._band.SetDefaultRAT, table)

    @property
    def _band(self) -> gdal.Band:
        return self._dataset.GetRasterBand(1)


@contextmanager
def _failing_as_a_file() -> Iterator[None]:
    try:
        yield
    except GdalError as error:
        raise OSError(str(error)) from error
