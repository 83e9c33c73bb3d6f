"""The report judges the margin that the sample was planned for."""

import re

import pytest

from support.dated_map import MAPPED, TRUTH
from support.form_fixtures import written
from support.geodata import label_from, read_layer
from support.problems import refused


def test_a_recoded_class_lends_its_plan_to_no_other(run, inputs, report, methods, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", TARGET_CLASSES="Water", MARGIN=20, SEED=1, OUTPUT=sample, **inputs)
    assert "The planned margin" in report(label_from(sample, TRUTH))
    legend = written(tmp_path / "new.csv", "code,name,group\n1,Forest,3\n2,Open land,2\n3,Water,5\n")
    recoded = {"LEGEND": legend, "REFERENCE_CODES": "map"}
    assert "The planned margin" not in report(sample, **recoded)
    assert "was to be “Water”" in methods(sample, **recoded)


def test_an_interval_of_no_width_meets_no_plan(run, inputs, report, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", MARGIN=5, SEED=1, OUTPUT=sample, **inputs)
    assert "The planned margin" in report(label_from(sample, MAPPED))
    assert "The planned margin" not in report(sample, INTERVAL="normal")


def test_a_plan_hands_its_margin_to_the_sample_and_a_top_up_replaces_it(run, inputs, drawn, report, tmp_path):
    plan = tmp_path / "plan.csv"
    aim = {"TARGET": "class_area", "TARGET_CLASSES": "forest, closed,Open land", "OUTPUT": plan, **inputs}
    run("plansample", MARGIN=20, **aim)
    first = drawn(inputs["MAP"], PLAN=plan)
    assert {row["plan_class"] for row in read_layer(first)} == {"1;2"}
    assert report(first).count("The planned margin of 20.0% was") == 2
    run("plansample", MARGIN=8, **aim)
    more = drawn(inputs["MAP"], "more.gpkg", PLAN=plan, EXTEND=first, SEED=2)
    assert report(more).count("The planned margin of 8.0% was") == 2


@pytest.mark.parametrize(("expected", "verdict"), [("60", "was met"), ("99.5", "was not met")])
def test_a_margin_for_overall_accuracy_is_judged(run, inputs, drawn, report, tmp_path, expected, verdict):
    run("plansample", MARGIN=2, EXPECTED_ACCURACY=expected, OUTPUT=tmp_path / "plan.csv", **inputs)
    page = report(drawn(inputs["MAP"], PLAN=tmp_path / "plan.csv"))
    assert f"2.00 percentage points for overall accuracy {verdict}" in page


def test_a_comma_within_a_name_does_not_end_it(inputs, drawn, report):
    sample = drawn(inputs["MAP"], LEGEND=inputs["LEGEND"])
    leading = (
        report(sample, KEY_CLASSES="3, Forest, closed").split('class="key-figures"')[1].split("</table>")[0]
    )
    assert set(re.findall("<bdi>(.*?)</bdi>", leading)) == {"Forest, closed", "Water"}
    with refused("unknown_target_class", name="Forest"):
        report(sample, KEY_CLASSES="Forest, open")
