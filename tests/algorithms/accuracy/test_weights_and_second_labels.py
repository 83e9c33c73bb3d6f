"""Samples that bring their own weights, and labels with a second choice."""

import pytest

from support.answers import assert_known, assert_matches, exactly, expected_of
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
