import numpy as np

from mapassay.tests.support.geodata import read_raster, write_raster


def test_bands_and_layers_are_given_as_lists(qgis_process, tmp_path):
    values = np.array([[[90, 30]], [[7, 7]], [[10, 70]]], np.uint8)
    write_raster(tmp_path / "probs.tif", values)
    write_raster(tmp_path / "a.tif", values[0])
    write_raster(tmp_path / "b.tif", values[2])
    for given in (
        {"PROBABILITIES": "probs.tif", "BANDS": "1,3", "SCALE": 100},
        {"LAYERS": ["a.tif", "b.tif"]},
    ):
        finished = qgis_process(
            "maxprobability", **given, CLASSES="4,9", OUTPUT="max.tif", OUTPUT_CLASS="map.tif"
        )
        assert finished.code == 0, finished.stderr
        assert finished.results["CONFIDENT_SHARE"] == 0.5
        assert read_raster(tmp_path / "map.tif").tolist() == [[4, 9]]
