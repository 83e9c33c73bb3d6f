import pytest
from osgeo import gdal

from mapassay.core.geodata.gdal_calls import GdalError, checked


def test_only_gdals_own_runtime_errors_are_taken_for_its_failures(tmp_path):
    def bug():
        raise RuntimeError

    with pytest.raises(RuntimeError):
        checked(bug)
    before = gdal.GetUseExceptions()
    gdal.UseExceptions()
    try:
        with pytest.raises(GdalError):
            checked(lambda: gdal.Open(str(tmp_path / "missing.tif")))
    finally:
        (gdal.UseExceptions if before else gdal.DontUseExceptions)()
