import json

import numpy as np
import pytest
from osgeo import ogr

from support.geodata import UTM_30M, write_raster


def test_from_a_map_of_heights_to_the_report(qgis_process, tmp_path):
    random = np.random.default_rng(0)
    truth = random.gamma(2, 6, (200, 200)) * (random.random((200, 200)) < 0.7)
    mapped = np.float32(np.maximum(0.8 * truth + random.normal(0, 2, truth.shape), 0))
    mapped[:20, :50] = np.nan
    write_raster(tmp_path / "height.tif", mapped)

    def run(name, **parameters):
        finished = qgis_process(name, **parameters)
        assert finished.code == 0, finished.stderr
        return finished.results

    assert run("buildstrata", QUANTITY="height.tif", OUTPUT="strata.tif")["STRATA_COUNT"] == 5
    run("drawsample", MAP="strata.tif", SIZE=400, SEED=1, OUTPUT="sample.gpkg")
    file = ogr.Open(str(tmp_path / "sample.gpkg"), 1)
    layer = file.GetLayer(0)
    layer.CreateField(ogr.FieldDefn("height", ogr.OFTReal))
    layer.StartTransaction()
    for unit in list(layer):
        x, y = unit.GetGeometryRef().GetPoint_2D()
        unit["height"] = float(truth[int((UTM_30M[3] - y) // 30), int((x - UTM_30M[0]) // 30)])
        layer.SetFeature(unit)
    layer.CommitTransaction()
    file = layer = None
    outputs = {"OUTPUT_JSON": "figures.json", "OUTPUT_HTML": "report.html"}
    run("estimatequantity", SAMPLE="sample.gpkg", REFERENCE_FIELD="height", MAP="height.tif", **outputs)

    found, valid = json.loads((tmp_path / "figures.json").read_text()), np.isfinite(mapped)
    error = (mapped - truth)[valid]
    assert found["regression"]["map_mean"] == pytest.approx(mapped[valid].mean(), rel=1e-4)
    for figure, true in (
        (found["regression"]["mean"], truth[valid].mean()),
        (found["regression"]["total"], truth[valid].sum() * 0.09),
        (found["mean_error"], error.mean()),
        (found["rmse"], np.sqrt(np.mean(error**2))),
    ):
        assert abs(figure["estimate"] - true) < 3 * figure["se"] < 0.4 * abs(true)
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
