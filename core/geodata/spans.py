"""Rasters that are best read in spans of their own, and not in a job's windows.

A window cuts through the blocks of a mosaic's files, which would then be decoded twice, and it asks a
server for only a few blocks at a time. So the threads of a scan read whole spans once, and share them.
GDAL still does the reading, so overlapping, resampled and warped sources give its answer.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable
from html import unescape
from threading import Lock
from typing import NamedTuple

import numpy as np

from .bindings import gdal, gdal_array
from .gdal_calls import GdalError, checked, required
from .grid import BAND_WIDTH, Window

_SPAN_SIDE = 1024
_REMOTE_SPAN_BYTES = 8 << 20
_MOST_BYTES_KEPT = 64 << 20
_RECTANGLE = re.compile(r'<DstRect xOff="(.+?)" yOff="(.+?)" xSize="(.+?)" ySize="(.+?)"')
_FILE = re.compile("<File>(.+?)</File>")


class Spans(NamedTuple):
    """The edges between them, from 0 to the raster's width and height."""

    columns: list[int]
    rows: list[int]

    def touching(self, window: Window) -> list[Window]:
        def between(edges: list[int], start: int, length: int) -> list[tuple[int, int]]:
            near = edges[bisect_right(edges, start) - 1 : bisect_left(edges, start + length) + 1]
            return list(zip(near, near[1:]))

        return [
            Window(left, top, right - left, bottom - top)
            for top, bottom in between(self.rows, window.row, window.height)
            for left, right in between(self.columns, window.column, window.width)
        ]


def _places(band: gdal.Band) -> list[list[int]]:
    """The column, row, width and height of each of a VRT's files."""
    sources = "".join((band.GetMetadata("vrt_sources") or {}).values())
    return [[round(float(number)) for number in found] for found in _RECTANGLE.findall(sources)]


def block_of(band: gdal.Band) -> tuple[int, int]:
    """Its width and height. In a VRT, the first file's blocks stand for those of all."""
    for column, row, _, _ in _places(band)[:1]:
        try:
            pixel = f"Pixel_{max(column, 0)}_{max(row, 0)}"
            file = _FILE.search(checked(band.GetMetadataItem, pixel, "LocationInfo") or "")
            dataset = required(gdal.Open, unescape(file[1]) if file else "")
            return tuple(dataset.GetRasterBand(1).GetBlockSize())
        except GdalError:
            gdal.ErrorReset()  # reading the file will say so, if the job needs it
    return tuple(band.GetBlockSize())


def mosaic_spans(band: gdal.Band, block: tuple[int, int]) -> Spans | None:
    """Whole blocks of a VRT's files. None unless those lie in rows and columns."""
    places, (across, down) = _places(band), block
    lefts, tops = ({place[axis] for place in places} for axis in (0, 1))
    if not 0 < len(lefts) * len(tops) <= 4 * len(places):
        return None
    width = _in_blocks(_SPAN_SIDE, across)
    height = _in_blocks(_SPAN_SIDE**2 // width, down)
    return Spans(_edges(lefts, band.XSize, width), _edges(tops, band.YSize, height))


def remote_spans(band: gdal.Band) -> Spans:
    """Rows of blocks, which follow each other in the file and so come in one request."""
    across, down = band.GetBlockSize()
    pixels = _REMOTE_SPAN_BYTES // np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType)).itemsize
    width = min(_in_blocks(min(BAND_WIDTH, pixels // down), across), band.XSize)
    # A wider map is scanned in upright bands, and a span that reached into the next would be fetched twice.
    columns = [*range(0, band.XSize, width), band.XSize]
    return Spans(columns, _edges([], band.YSize, _in_blocks(pixels // width, down)))


def _in_blocks(length: int, block: int) -> int:
    return max(length // block, 1) * block


def _edges(starts: Iterable[int], length: int, step: int) -> list[int]:
    """Every `step` from each start. A piece under half a step long joins its neighbour."""
    bounds, edges = sorted({0, length, *(start for start in starts if 0 < start < length)}), [0]
    for start, end in zip(bounds, bounds[1:]):
        for edge in (*range(start + step, end - step // 2, step), end):
            if edge - edges[-1] >= step // 2 or edge == length:
                edges.append(edge)
    return edges


class SharedSpans:
    """The spans that a scan has read most recently. No result depends on what is kept."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._layouts: dict[Hashable, Spans | None] = {}
        self._kept: dict[Hashable, tuple[Lock, list[np.ndarray]]] = {}

    def layout(self, raster: Hashable, find: Callable[[], Spans | None]) -> Spans | None:
        with self._lock:
            if raster not in self._layouts:
                self._layouts[raster] = find()
            return self._layouts[raster]

    def read(
        self, raster: Hashable, spans: Spans, window: Window, read: Callable[[Window], np.ndarray]
    ) -> np.ndarray:
        values = np.empty(0)
        # One at a time: the strips of a wide file under a window can be many times its size.
        for span in spans.touching(window):
            found = self._span((raster, span), span, read)
            if not values.size:
                values = np.empty((window.height, window.width), found.dtype)
            common = span.overlap(window)
            values[common.within(window)] = found[common.within(span)]
        return values

    def _span(self, key: Hashable, span: Window, read: Callable[[Window], np.ndarray]) -> np.ndarray:
        with self._lock:
            reading, found = self._kept[key] = self._kept.pop(key, (Lock(), []))
            while sum(array.nbytes for _, kept in self._kept.values() for array in kept) > _MOST_BYTES_KEPT:
                del self._kept[next(iter(self._kept))]
        with reading:
            if not found:
                found.append(read(span))
        return found[0]
