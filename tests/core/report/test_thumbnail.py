from base64 import b64decode

import numpy as np
from osgeo import gdal

from mapassay.core.report.charts.thumbnail import thumbnail


def test_gdal_reads_the_same_classes_and_colours(tmp_path):
    classes = np.arange(35, dtype=np.uint8).reshape(5, 7) % 3
    picture = thumbnail(classes, ["#ff0000", "#0000ff", "no colour"])
    path = tmp_path / "picture.png"
    path.write_bytes(b64decode(picture.attributes["src"].removeprefix("data:image/png;base64,")))
    dataset = gdal.Open(str(path))
    palette = dataset.GetRasterBand(1).GetColorTable()
    assert (dataset.ReadAsArray() == classes).all()
    assert [palette.GetColorEntry(index)[:3] for index in range(3)] == [(255, 0, 0), (0, 0, 255), (119,) * 3]
