"""A mosaic that is read in spans gives GDAL's own answer."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import OpenFiles, RasterSource
from mapassay.core.geodata.spans import mosaic_spans
from mapassay.core.geodata.windows import Tiling
from support.geodata import tiled, write_raster


def mosaic(folder, step, side, cell=30, options=()):
    random, files = np.random.default_rng(side), []
    for row, column in [(0, 0), (0, 1), (1, 0), (2, 1), (1, 2)]:
        transform = (500_000 + 30 * step * column, cell, 0, 4_000_000 - 30 * step * row, 0, -cell)
        values = random.integers(0, 5, (side, side), np.uint8)
        files.append(
            str(write_raster(folder / f"{row}_{column}.tif", values, transform, nodata=0, options=options))
        )
    gdal.BuildVRT(str(folder / "all.vrt"), files, xRes=30, yRes=30)
    return str(folder / "all.vrt")


@settings(max_examples=12, deadline=None, derandomize=True)
@given(
    st.integers(300, 900), st.integers(-80, 80), st.sampled_from([30, 60]), st.sampled_from([(), tiled(256)])
)
def test_gaps_overlaps_and_other_cell_sizes(tmp_path_factory, step, overlap, cell, options):
    path = mosaic(tmp_path_factory.mktemp("mosaic"), step, (step + overlap) * 30 // cell, cell, options)
    raster, files, expected = Raster.open(RasterSource(path)), OpenFiles(), gdal.Open(path).ReadAsArray()
    for window in Tiling.of(raster).windows():
        assert np.array_equal(raster.read(window, files)[0], expected[window.within(raster.grid.whole)])


def test_no_span_cuts_a_block(tmp_path):
    dataset = gdal.Open(mosaic(tmp_path, 1700, 1700, options=tiled(256)))
    spans = mosaic_spans(dataset.GetRasterBand(1))
    assert spans.columns == spans.rows == [0, 1024, 1700, 2724, 3400, 4424, 5100]
