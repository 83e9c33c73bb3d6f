import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.geodata.aligned import Aligned
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.scan import scan
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.windows import Tiling
from mapassay.core.progress import SILENT
from support.geodata import UTM_30M, tiled, write_raster

WORLD = (-180, 1.003, 0, 90, 0, -0.997)


def read_aligned(source, target):
    onto = Raster.open(RasterSource(str(target)))
    aligned = Aligned.open(RasterSource(str(source)), onto)
    result = np.zeros((onto.grid.height, onto.grid.width), np.uint8)
    windows = Tiling.of(onto).windows()
    for window, (values, valid) in zip(windows, scan(aligned.read_valid, windows, SILENT)):
        result[np.ix_(window.rows, window.columns)] = values * valid
    return aligned, result


@pytest.mark.parametrize(
    ("grid", "shape", "target_grid"),
    [
        (((500_101, 47, 0, 3_999_903, 0, -47), "EPSG:32618"), (90, 600), ()),
        (((499_001, 25, 3.1, 4_000_503, 3.1, -25), "EPSG:32618"), (300, 900), ()),
        (((500_000.35, 2.1, 0, 4_000_000.35, 0, -2.1), "EPSG:32618"), (2200, 2300), ()),
        (((-74.99, 0.0003, 0, 36.14, 0, -0.0003), "EPSG:4326"), (200, 1200), ()),
        ((WORLD, "EPSG:4326"), (180, 358), ((-3e6, 5500, 0, 2e6, 0, -25_000), "EPSG:3413")),
    ],
    ids=["coarser", "rotated", "much finer", "degrees", "round the pole"],
)
def test_it_equals_an_exact_warp(tmp_path, grid, shape, target_grid):
    values = np.random.default_rng(0).integers(0, 200, shape).astype(np.uint8)
    source = write_raster(tmp_path / "source.tif", values, *grid, nodata=0)
    target = write_raster(
        tmp_path / "target.tif", np.zeros((160, 1100), np.uint8), *target_grid, options=tiled(128)
    )
    aligned, result = read_aligned(source, target)
    warped = gdal.Translate("", str(target), format="MEM")
    gdal.Warp(warped, str(source), options="-et 0 -r near -wo SAMPLE_GRID=YES -wo SOURCE_EXTRA=400")
    assert aligned.resampled
    assert result.any()
    assert np.array_equal(result, warped.ReadAsArray())


def test_grids_that_differ_by_rounding_are_the_same(tmp_path):
    values = np.arange(1, 201, dtype=np.uint8).reshape(10, 20)
    source = write_raster(
        tmp_path / "source.tif", values, (500_000.0001, 29.9999999, 0, 3_999_999.9999, 0, -30)
    )
    aligned, result = read_aligned(source, write_raster(tmp_path / "target.tif", values, UTM_30M))
    assert not aligned.resampled
    assert np.array_equal(result, values)
