"""Samples that bring their own weights, and labels with a second choice."""

import numpy as np
import pytest

from support.answers import assert_known, assert_matches, exactly, expected_of
from support.geodata import point_at, write_layer, write_raster
from support.problems import codes, failing, refused


@pytest.mark.parametrize(
    ("case", "more"), [("weights_only", {}), ("two_stage", {"CLUSTER_FIELD": "cluster"})]
)
def test_weights(run, known_answers, tmp_path, case, more):
    sample = known_answers / case / "sample.csv"
    result = run(
        "estimate", SAMPLE=sample, WEIGHT_FIELD="weight", OUTPUT_HTML=tmp_path / "report.html", **more
    )
    expected = expected_of(known_answers, case)
    assert_matches(result.json, expected, expected["classes"])
    assert_known(result.json["total_area_ha"], expected["total_area_ha"])
    assert result.warnings == []


@pytest.mark.parametrize("design", [{}, {"DESIGN": "simple"}, {"STRATA_TABLE": "strata.csv"}])
def test_a_column_of_weights_is_not_passed_over(run, known_answers, design):
    folder = known_answers / "two_stage"
    design = {name: folder / value if name == "STRATA_TABLE" else value for name, value in design.items()}
    with failing("other_strata", "unused_weights"):
        run("estimate", SAMPLE=folder / "sample.csv", **design)


def test_labelled_units_carry_the_weight_of_unlabelled_ones(run, tmp_path):
    rows = "stratum,weight,map,reference\na,10,1,1\na,30,1,2\na,60,1,\nb,5,2,2\nb,5,2,2\n"
    (sample := tmp_path / "sample.csv").write_text(rows)
    assert run("estimate", SAMPLE=sample, WEIGHT_FIELD="weight").json["area_ha"]["1"]["estimate"] == exactly(
        25
    )
    sample.write_text(rows.replace("a,60", "a,"))
    with refused("weight_needed"):
        run("estimate", SAMPLE=sample, WEIGHT_FIELD="weight")


def test_second_labels(run, known_answers, tmp_path):
    folder, expected = known_answers / "alternate", expected_of(known_answers, "alternate")
    design = {"STRATA_TABLE": folder / "strata.csv", "OUTPUT_HTML": tmp_path / "report.html"}
    result = run("estimate", SAMPLE=folder / "sample.csv", **design)
    assert_known(result.json, {**expected["primary"], "either": expected["either"]})
    assert result.warnings == []
    (tmp_path / "slip.csv").write_text((folder / "sample.csv").read_text().replace(",\n", ",forrest\n", 1))
    assert codes(run("estimate", SAMPLE=tmp_path / "slip.csv", **design).warnings) == [
        "unknown_second_labels"
    ]


@pytest.mark.parametrize("column", ["dry_weight", "weight_kg", "pond_depth", "ponderosa", "weighted_ndvi"])
def test_measurements_are_not_taken_for_weights(run, tmp_path, column):
    (sample := tmp_path / "sample.csv").write_text(f"{column},map,reference\n3,1,1\n9,2,2\n4,2,1\n")
    assert run("estimate", SAMPLE=sample, DESIGN="simple").json["overall_accuracy"]["estimate"] == exactly(
        2 / 3
    )


def test_a_mapped_weight_is_not_taken_for_weights(run, tmp_path):
    (sample := tmp_path / "sample.csv").write_text("weight_map,reference\n3,2\n5,4.5\n4,2.5\n")
    found = run("estimatequantity", SAMPLE=sample, MAP_FIELD="weight_map", DESIGN="simple").json
    assert found["mean_error"]["estimate"] == exactly(1)


def test_weights_that_are_not_hectares_are_pointed_out(run, tmp_path):
    classes, weights = np.uint8([[1, 1, 2, 2]]), np.array([0.06, 0.12, 0.09, 0.09])
    points = [point_at(0, column) for column in range(4)]
    columns = {"reference": classes[0], "mapped": classes[0], "ha": weights, "m2": weights * 1e4}
    sample, path = (
        write_layer(tmp_path / "sample.gpkg", points, **columns),
        write_raster(tmp_path / "map.tif", classes),
    )
    for name, more, doubted in (("ha", {"MAP": path}, False), ("m2", {"MAP": path}, True), ("ha", {}, True)):
        warnings = run("estimate", SAMPLE=sample, WEIGHT_FIELD=name, **more).warnings
        assert ("weights_not_hectares" in codes(warnings)) == doubted
    with refused("fpc_with_weights"):
        run("estimate", SAMPLE=sample, WEIGHT_FIELD="ha", FPC=True)
