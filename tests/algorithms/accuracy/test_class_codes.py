"""Codes that differ between two sides, are no class, or are fill, in every algorithm that meets them."""

from pathlib import Path

import numpy as np
import pytest

from support.geodata import write_raster
from support.problems import codes, failing, having, warned

CASES = Path(__file__).parents[2] / "cases"
M = [[41, 4, 2], [6, 33, 5], [1, 3, 25]]
WATER = (np.indices((40, 40))[0] % 4 == 1).astype(np.uint8)


@pytest.fixture(params=["comparemaps", "arla", "arlatiles"])
def crossed(request, run, tmp_path):
    def cross(mapped, reference, **more):
        paths = [tmp_path / name / "a.tif" for name in ("maps", "labels")]
        for path, values in zip(paths, (mapped, reference)):
            path.parent.mkdir(exist_ok=True)
            write_raster(path, values)
        inputs = {
            "comparemaps": {"MAP": paths[0], "REFERENCE": paths[1]},
            "arla": {"PREDICTION": paths[0], "LABEL": paths[1], "MODE": "multiclass"},
            "arlatiles": {"PREDICTIONS": paths[0].parent, "LABELS": paths[1].parent, "MODE": "multiclass"},
        }
        return run(request.param, **inputs[request.param], **more)

    return cross


def test_0_and_255_against_0_and_1(crossed, tmp_path):
    with failing("unlike_codes", "codes_differ", map_only=["255"], reference_only=["1"]):
        crossed(WATER * 255, WATER)
    page = tmp_path / "report.html"
    overruled = crossed(WATER * 255, WATER, ACCEPT="unlike_codes", OUTPUT_HTML=page)
    assert (overruled.json["accepted"], overruled.json["checks_passed"]) == (
        ["unlike_codes"],
        ["new_classes"],
    )
    assert codes(overruled.warnings)[0] == "check_overruled"
    assert "zero_border" not in codes(overruled.warnings)
    assert page.read_text(encoding="utf-8").count("<code>unlike_codes</code>") == 2


def test_a_reference_code_for_not_done_is_refused_and_a_new_class_is_not(crossed):
    reference = WATER.copy()
    reference[:, :4] = 99
    with failing("new_classes", codes=["99"], share=pytest.approx(10)):
        crossed(WATER, reference)
    reference[:, :4] = 2
    assert crossed(WATER, reference).json["checks_passed"] == ["new_classes", "unlike_codes"]


def test_a_binary_prediction_that_is_the_wrong_way_round(run, tmp_path):
    paths = write_raster(tmp_path / "a.tif", 1 - WATER), write_raster(tmp_path / "b.tif", WATER)
    with failing("unlike_codes", "codes_swapped"):
        run("arla", PREDICTION=paths[0], LABEL=paths[1])


def test_slips_in_the_labels_of_a_matrix(run, tmp_path):
    path = tmp_path / "matrix.csv"
    path.write_text(",Forest,Crop\nForrest,18,1\nCrop,2,19\n", encoding="utf-8")
    with failing("unlike_codes", map_only=["Forrest"], reference_only=["Forest"]):
        run("assessmatrix", MATRIX=path, ROWS="map")
    assert run("assessmatrix", MATRIX=path, ROWS="map", ACCEPT="unlike_codes").json["accepted"] == [
        "unlike_codes"
    ]
    path.write_text("class,1,2,-1\n1,18,1,9\n2,2,19,7\n", encoding="utf-8")
    with failing("new_classes", codes=["-1"]):
        run("assessmatrix", MATRIX=path, ROWS="map")


@pytest.mark.parametrize("rows", ["map", "reference"])
def test_pairs_with_counts_and_our_own_matrix_read_back(run, tmp_path, rows):
    own = tmp_path / "own.csv"
    found = run(
        "assessmatrix", MATRIX=CASES / "pairs-with-counts/pairs.csv", ROWS=rows, OUTPUT_MATRIX=own
    ).json
    assert (found["classes"], found["counts"]) == (["crop", "forest", "water"], M)
    assert found["kappa"]["estimate"] == pytest.approx(0.733503, abs=1e-6)
    assert run("assessmatrix", MATRIX=own, ROWS=rows).json["counts"] == M


@pytest.mark.parametrize("name", ["classareas", "plansample", "drawsample", "buildstrata"])
def test_zeros_in_the_corners_look_like_fill(run, name):
    more = {"drawsample": {"SIZE": 300}, "buildstrata": {"EDGE_CLASSES": "1"}}.get(name, {})
    warnings = run(name, MAP=CASES / "zero-in-corners/map.tif", **more).warnings
    assert warned(warnings, "zero_border")["share"] == pytest.approx(18.4)


def test_fill_is_named_on_either_side_of_a_comparison_and_a_lake_of_zeros_is_not(run):
    disc, truth = (CASES / "zero-in-corners" / name for name in ("disc.tif", "truth.tif"))
    for mapped, reference, parameter in ((disc, truth, "IGNORE"), (truth, disc, "REFERENCE_IGNORE")):
        warnings = run("comparemaps", MAP=mapped, REFERENCE=reference).warnings
        assert warned(warnings, "zero_border")["parameter"] == parameter
    assert "zero_border" not in codes(run("comparemaps", MAP=disc, REFERENCE=truth, IGNORE="0").warnings)


def test_a_code_that_the_legend_lacks_is_named(run):
    folder = CASES / "code-not-in-legend"
    warnings = run("classareas", MAP=folder / "map.tif", LEGEND=folder / "legend.csv").warnings
    assert warned(warnings, "codes_not_in_legend")["codes"] == [having(code="0", count=80)]
