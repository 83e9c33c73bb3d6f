import re

from support.forms import assert_is_blind_form
from support.geodata import landscape, run_sql, write_raster


def test_a_headless_run_saves_the_form_and_spares_labels(qgis_app, qgis_process, tmp_path):
    write_raster(tmp_path / "map.tif", landscape()[0])
    assert qgis_process("drawsample", MAP="map.tif", OUTPUT="sample.gpkg").code == 0
    parameters = {
        "SAMPLE": "sample.gpkg",
        "INTERPRETERS": "A,B",
        "OUTPUT": "form.gpkg",
        "OUTPUT_FOLDER": "copies",
    }
    for _ in range(2):
        assert qgis_process("referenceform", **parameters).results["SIZE"] == 500
    for name in ("form.gpkg", "copies/A.gpkg", "copies/B.gpkg"):
        assert_is_blind_form(tmp_path / name)

    run_sql(tmp_path / "copies/B.gpkg", "UPDATE B SET reference = '1' WHERE fid = 1")
    refused = qgis_process("referenceform", **parameters)
    assert refused.code == 1
    assert re.search(r"B\.gpkg'.*\(1\)", refused.stderr)
    assert "Traceback" not in refused.stderr
