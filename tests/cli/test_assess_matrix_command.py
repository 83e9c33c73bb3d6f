import pytest


def test_the_command_needs_rows(qgis_process, known_answers):
    parameters = {"MATRIX": known_answers / "web_landcover_small/matrix.csv", "OUTPUT": "classes.csv"}
    refused = qgis_process("assessmatrix", **parameters)
    assert refused.code != 0
    assert "ROWS" in refused.stderr
    assert "Traceback" not in refused.stderr
    finished = qgis_process("assessmatrix", ROWS="reference", **parameters)
    assert finished.results["OVERALL_ACCURACY"] == pytest.approx(436 / 476)
