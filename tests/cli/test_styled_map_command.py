from support.raster_forms import styled_pair


def test_the_style_beside_a_map_names_its_classes(qgis_app, qgis_process, tmp_path):
    finished = qgis_process("comparemaps", OUTPUT="areas.csv", **styled_pair(tmp_path))
    assert finished.results["OVERALL_ACCURACY"] == 0.75, finished.stderr
