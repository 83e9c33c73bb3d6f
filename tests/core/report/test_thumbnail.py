from base64 import b64decode

import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.report.charts.thumbnail import thumbnail


@pytest.mark.parametrize("columns", [1, 7, 8])
@pytest.mark.parametrize("count", [3, 16, 17])
def test_gdal_reads_the_same_classes_and_colours(tmp_path, count, columns):
    classes = np.arange(20 * columns).reshape(20, columns) % count
    picture = thumbnail(classes, ["#ff0000", "#0000ff", *["no colour"] * (count - 2)])
    path = tmp_path / "picture.png"
    path.write_bytes(b64decode(picture.attributes["src"].removeprefix("data:image/png;base64,")))
    dataset = gdal.Open(str(path))
    palette = dataset.GetRasterBand(1).GetColorTable()
    assert (dataset.ReadAsArray() == classes).all()
    assert [palette.GetColorEntry(index)[:3] for index in range(3)] == [(255, 0, 0), (0, 0, 255), (119,) * 3]
