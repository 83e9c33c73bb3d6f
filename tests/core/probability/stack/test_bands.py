from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.geodata.grid import Window
from mapassay.core.geodata.source import OpenFiles, RasterSource
from mapassay.core.probability.stack.bands import BandReader, StackSource, inspect_bands
from mapassay.core.progress import SILENT
from support.geodata import write_raster

OPEN_FILES = Path("/proc/self/fd")


@pytest.mark.skipif(not OPEN_FILES.exists(), reason="counts open files as Linux shows them")
def test_a_mosaic_is_read_whole_without_keeping_its_files_open(tmp_path):
    stack = np.random.default_rng(0).random((6, 4, 30 * 512), np.float32)
    parts = [
        str(write_raster(tmp_path / f"{index}.tif", part, transform=(512 * index, 1, 0, 0, 0, -1)))
        for index, part in enumerate(np.split(stack, 30, axis=2))
    ]
    mosaic = str(tmp_path / "mosaic.vrt")
    gdal.BuildVRT(mosaic, parts)
    source = StackSource(tuple(RasterSource(mosaic, band) for band in range(1, 7)))
    reader, files, read = BandReader.of(*inspect_bands(source, SILENT), 6), OpenFiles(), []
    for cell in reader.cells.touching(Window(0, 0, stack.shape[2], 4)):
        read.append(reader.read(cell, files)[0])
        assert sum(str(link.resolve()) in parts for link in OPEN_FILES.iterdir()) <= 2
    assert np.array_equal(np.concatenate(read, axis=2), stack)
