"""A mosaic that is read in spans gives GDAL's own answer."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from mapassay.core.geodata.counting.census import take_census
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import OpenFiles, RasterSource
from mapassay.core.geodata.spans import block_of, mosaic_spans, remote_spans
from mapassay.core.geodata.windows import Tiling
from mapassay.core.progress import SILENT
from support.geodata import tiled, write_raster
from support.problems import refused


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
    spans = mosaic_spans(dataset.GetRasterBand(1), block_of(dataset.GetRasterBand(1)))
    assert spans.columns == spans.rows == [0, 1024, 1700, 2724, 3400, 4424, 5100]


def test_windows_follow_the_strips_of_wide_files(tmp_path):
    path = mosaic(tmp_path, 1700, 1700, options=["BLOCKYSIZE=4"])
    raster, files, expected = Raster.open(RasterSource(path)), OpenFiles(), gdal.Open(path).ReadAsArray()
    assert Tiling.of(raster).width == 1700
    for window in Tiling.of(raster).windows():
        assert np.array_equal(raster.read(window, files)[0], expected[window.within(raster.grid.whole)])


def test_a_mosaic_whose_first_file_is_gone_opens_but_cannot_be_read(tmp_path):
    path = mosaic(tmp_path, 300, 300)
    (tmp_path / "0_0.tif").unlink()
    raster = Raster.open(RasterSource(path))
    with refused("raster_unreadable"):
        take_census(raster, SILENT)


def test_no_span_of_a_remote_file_lies_in_two_bands_of_a_scan(tmp_path):
    path = str(write_raster(tmp_path / "wide.tif", np.ones((8, 20_000), np.uint8), options=tiled(512)))
    dataset, tiling = gdal.Open(path), Tiling.of(Raster.open(RasterSource(path)))
    assert remote_spans(dataset.GetRasterBand(1)).columns == [0, tiling.across_a_band * tiling.width, 20_000]
