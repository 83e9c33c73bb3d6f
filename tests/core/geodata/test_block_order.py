import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.errors import InputError
from mapassay.core.geodata import block_order
from mapassay.core.geodata.grid import Window
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import OpenFiles, RasterSource

from ...support.geodata import tiled, write_raster

pytestmark = pytest.mark.skipif(int(gdal.VersionInfo()) < 3_07_00_00, reason="this GDAL is read in rows")
SHAPE = (600, 900)
WHOLE = Window(0, 0, 900, 600)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, tiled(256)) for kind in ("u1", "i1", "u2", "i2", "i4", "u8", "f4", "f8")),
        ("u1", [*tiled(256), "NBITS=2"]),
        ("f4", [*tiled(256), "NBITS=16"]),
        ("u1", [*tiled(256), "SPARSE_OK=YES"]),
        ("i2", [*tiled(256), "PREDICTOR=2", "ENDIANNESS=BIG"]),
        ("u1", ["BLOCKYSIZE=128", "COMPRESS=LZW"]),
    ],
)
def test_each_pixel_is_found_where_a_plain_reading_has_it(tmp_path, kind, options):
    values = np.random.default_rng(1).integers(4, size=SHAPE).astype(kind)
    values[256:512, 256:512] = 3
    path = write_raster(tmp_path / "map.tif", values, nodata=3, options=options)
    raster, files = Raster.open(RasterSource(str(path))), OpenFiles()
    assert raster.suits_block_order
    corner = (256, 256) if raster.block[0] == 256 else (0, 128)
    for window in (WHOLE, Window(*corner, 900 - corner[0], 256)):
        found, _ = raster.read(window, files, in_block_order=True)
        assert found.dtype == raster.read(window, files)[0].dtype
        in_rows = block_order.picked(found, raster.block[0], slice(None), slice(None))
        assert np.array_equal(in_rows, values[window.within(WHOLE)])


@pytest.mark.parametrize(("bands", "mask"), [(1, np.ones(SHAPE, bool)), (2, None)])
def test_a_file_with_a_mask_band_or_other_bands_is_read_in_rows(tmp_path, bands, mask):
    path = write_raster(
        tmp_path / "map.tif", np.ones((bands, *SHAPE), np.uint8), options=tiled(256), mask=mask
    )
    assert not Raster.open(RasterSource(str(path))).suits_block_order


@pytest.mark.parametrize("exceptions", [False, True])
def test_a_damaged_block_is_an_error(tmp_path, exceptions):
    values = np.random.default_rng(1).integers(9, size=SHAPE).astype(np.uint8)
    path = write_raster(tmp_path / "map.tif", values, options=tiled(256))
    raster = Raster.open(RasterSource(str(path)))
    dataset = raster.source.open()
    start = int(dataset.GetRasterBand(1).GetMetadataItem("BLOCK_OFFSET_1_0", "TIFF"))
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(100))
    with gdal.ExceptionMgr(useExceptions=exceptions), pytest.raises(InputError, match="damaged"):
        raster.read(WHOLE, OpenFiles(), in_block_order=True)
