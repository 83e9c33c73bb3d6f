"""A window's pixels in the order of the file's blocks, which GDAL then decodes straight into place.

Putting them in rows adds a sixth to the cost of reading, and counting has no need of it. The array has the
window's shape, but holds its first column of blocks from top to bottom, then the second, and so on.
"""

from __future__ import annotations

import numpy as np

from .bindings import gdal, gdal_array
from .grid import Window

# Smaller blocks cost more in calls than they save.
_FEWEST_PIXELS_IN_A_BLOCK = 1 << 16
_OLDEST_GDAL = 3_07_00_00  # earlier ones call signed bytes unsigned


def suits(dataset: gdal.Dataset, band: gdal.Band) -> bool:
    """Not a file on a server, whose blocks GDAL fetches together only when it is asked for a window, nor one
    with other bands, which GDAL would hold for the whole of a large window.
    """
    width, height = band.GetBlockSize()
    return (
        dataset.GetDriver().ShortName == "GTiff"
        and dataset.RasterCount == 1
        and not dataset.GetDescription().startswith(("/vsi", "http"))
        and width * height >= _FEWEST_PIXELS_IN_A_BLOCK
        and int(gdal.VersionInfo()) >= _OLDEST_GDAL
    )


def read(band: gdal.Band, window: Window) -> np.ndarray | None:
    """The window starts at the corner of a block. Fails as `ReadAsArray` does, by raising or with None."""
    width, height = band.GetBlockSize()
    right, bottom = window.column + window.width, window.row + window.height
    flat, filled = np.empty(window.pixels, gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType)), 0
    spare = np.empty((height, width), flat.dtype)  # for blocks that reach beyond the raster
    for column in range(window.column, right, width):
        for row in range(window.row, bottom, height):
            across, down = min(width, right - column), min(height, bottom - row)
            place = flat[filled : filled + across * down]
            is_whole = len(place) == spare.size
            if band.ReadBlock(column // width, row // height, buf_obj=place if is_whole else spare) is None:
                return None
            if not is_whole:
                place.reshape(down, across)[:] = spare[:down, :across]
            filled += len(place)
    return flat.reshape(window.height, window.width)


def picked(array: np.ndarray, block_width: int, rows: slice, columns: slice) -> np.ndarray:
    """What `array[rows, columns]` would be, were the array in rows."""
    height, width = array.shape
    down, across = np.arange(height)[rows], np.arange(width)[columns]
    left = across - across % block_width
    return array.take(left * height + across - left + down[:, None] * np.minimum(width - left, block_width))
