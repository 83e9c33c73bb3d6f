"""A raster as the user sees it: the file, with what the layer and the parameters add to it."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

from ..errors import InputError, cancelled
from .bindings import gdal
from .gdal_calls import GdalError, checked, required
from .remote import addresses, retrying
from .spans import SharedSpans
from .vectors.shapes import Shapes

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class RasterSource:
    path: str
    band: int = 1
    ignore: tuple[float, ...] = ()
    mask: Shapes | None = None
    title: str = ""
    crs: str = ""  # overrides the file's
    open_options: tuple[str, ...] = ()
    use_file_nodata: bool = True
    nodata_ranges: tuple[
        tuple[float, float], ...
    ] = ()  # inclusive; like `ignore`, in the values that QGIS shows
    continuous: bool = False  # read as stored, so that thresholds are exact; classes get their scale tag

    @property
    def name(self) -> str:
        return self.title or Path(self.path).stem

    def open(self) -> gdal.Dataset:
        flags, causes = gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR, []
        for address in addresses(self.path):
            try:
                with retrying():
                    return required(gdal.OpenEx, address, flags, open_options=list(self.open_options))
            except GdalError as error:
                causes.append(str(error))
        raise self._other_kind() or self.cannot_open(causes[-1])

    def _other_kind(self) -> InputError | None:
        if not os.path.isfile(self.path):  # noqa: PTH113 - Path.is_file raises on long text
            return None
        if self.path.lower().endswith(".zip"):
            return InputError(
                "raster_in_zip",
                "'{name}' is a ZIP archive. Unpack it, and give the raster that it holds.",
                name=self.name,
            )
        with suppress(GdalError):
            layers = required(gdal.OpenEx, self.path, gdal.OF_VECTOR)
            if layers.GetLayerCount():
                return InputError(
                    "vector_as_raster",
                    "'{name}' is a vector layer or a table, but a raster is needed. For a map of polygons, "
                    "run Rasterize (vector to raster) with a field of class codes, and give the result.",
                    name=self.name,
                )
        return None

    def inspected(self, inspect: Callable[[], Answer]) -> Answer:
        """A damaged file can open, and fail only when it is asked for its georeferencing."""
        try:
            return cast(Answer, checked(inspect))
        except GdalError as error:
            raise InputError(
                "damaged_raster",
                "The raster '{name}' is damaged or incomplete. Copy or export it again. ({cause})",
                name=self.name,
                cause=str(error),
            ) from error

    def cannot_open(self, cause: str) -> InputError:
        return InputError(
            "raster_cannot_open",
            "The raster '{name}' cannot be opened. Check the path, or export it as a GeoTIFF. ({cause})",
            name=self.name,
            cause=cause,
        )


def files_behind(address: str) -> set[str]:
    """A raster's own files and, for a VRT, those of its sources at any depth."""
    found: set[str] = set()
    waiting = [address]
    while waiting:
        with suppress(InputError):  # its reader will say so
            new = set(RasterSource(waiting.pop()).open().GetFileList() or ()) - found
            found |= new
            waiting += [file for file in new if file.lower().endswith(".vrt")]
    return found


class OpenFiles:
    """One worker's datasets. A GDAL dataset must not be shared between threads."""

    def __init__(self, spans: SharedSpans | None = None) -> None:
        self.spans = spans or SharedSpans()
        self._datasets: dict[tuple[str, tuple[str, ...]], gdal.Dataset] = {}
        self._share_read = 0.0
        self.abandoned = False

    def dataset(self, source: RasterSource) -> gdal.Dataset:
        key = (source.path, source.open_options)
        if key not in self._datasets:
            self._datasets[key] = source.open()
        return self._datasets[key]

    def check(self) -> None:
        """A job that can take long calls this between its steps, to end soon after its scan does."""
        if self.abandoned:
            raise cancelled()

    def release_blocks(self) -> None:
        """GDAL's block cache belongs to all of QGIS, and we never read a block twice."""
        for dataset in self._datasets.values():
            dataset.FlushCache()

    def reopen_now_and_then(self, share_read: float, times: int) -> None:
        """So many times in a whole raster. A VRT keeps the files it has met open until it is closed."""
        self._share_read += share_read
        if self._share_read * times >= 1:
            self.close()

    def close(self) -> None:
        self._datasets.clear()
        self._share_read = 0.0
