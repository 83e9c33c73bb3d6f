import json
import shlex
import subprocess

import pytest

from support.geodata import landscape, read_layer, write_raster


def test_tinigua_from_the_map_and_the_sample(qgis_process, real, tmp_path):
    folder = real / "tinigua"
    inputs = {
        "MAP": next(folder.glob("*.tif")),
        "SAMPLE": folder / "stratified_labelled.gpkg",
        "DESIGN": "stratified",
    }
    finished = qgis_process("estimate", **inputs, OUTPUT_JSON="figures.json")
    assert finished.code == 0, finished.stderr
    area = json.loads((tmp_path / "figures.json").read_text())["area_ha"]["2"]
    assert round(finished.results["OVERALL_ACCURACY"], 5) == 0.91445
    assert (round(area["estimate"], 2), round(area["se"], 2)) == (5829.38, 712.02)


def test_the_recorded_command_repeats_a_run_that_had_no_seed(qgis_process, tmp_path):
    path = write_raster(tmp_path / "it's a map; $HOME.tif", landscape()[0])
    assert (
        qgis_process("drawsample", MAP=path, SIZE=160, OUTPUT="sample.gpkg", OUTPUT_JSON="design.json").code
        == 0
    )
    first = read_layer(tmp_path / "sample.gpkg")
    (tmp_path / "sample.gpkg").unlink()
    command = json.loads((tmp_path / "design.json").read_text())["run"]["command"]
    subprocess.run(shlex.split(command), cwd=tmp_path, check=True, capture_output=True)
    assert read_layer(tmp_path / "sample.gpkg") == first


@pytest.mark.parametrize("content", ["stratum,label\n1,1\n", "\x00\x01"])
def test_bad_input_gives_a_message_and_no_traceback_or_file(qgis_process, tmp_path, content):
    (tmp_path / "sample.csv").write_text(content)
    finished = qgis_process("estimate", SAMPLE="sample.csv", OUTPUT_HTML="report.html")
    assert finished.code == 1
    assert "'sample.csv'" in finished.stderr
    assert "Traceback" not in finished.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["sample.csv"]
