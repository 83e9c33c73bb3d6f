import csv
import math

import numpy as np
import pytest

from support.answers import expected_of
from support.geodata import label_from, landscape, read_layer, run_sql, write_raster
from support.problems import codes, having, refused, warned

Z = 1.959963984540054


@pytest.fixture
def olofsson(known_answers):
    return known_answers / "olofsson2014_sample_size" / "strata.csv"


@pytest.fixture
def table(tmp_path):
    def write(*lines):
        path = tmp_path / "strata.csv"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture
def pilot(run, tmp_path):
    """A map whose first class is always right, the truth, and 40 labelled units of each class."""
    mapped, truth = landscape(shares=(0.8, 0.15, 0.05), error=0.3)
    truth[mapped == 1] = 1
    map_path, path = write_raster(tmp_path / "map.tif", mapped), tmp_path / "pilot.gpkg"
    run("drawsample", MAP=map_path, SIZE=120, MIN_PER_STRATUM=40, SEED=1, OUTPUT=path)
    return map_path, truth, label_from(path, truth)


def test_cochrans_385_needs_no_map_and_does_not_depend_on_one(run, olofsson, tmp_path):
    alone = run("plansample", TARGET="simple_random", OUTPUT_HTML=tmp_path / "plan.html")
    assert (alone.outputs["SIZE"], alone.warnings, alone.json["expected_area_ha"]) == (385, [], None)
    assert run("plansample", TARGET="simple_random", STRATA_TABLE=olofsson).outputs["SIZE"] == 385
    other = run("plansample", TARGET="simple_random", EXPECTED_ACCURACY="85", MARGIN=3, CONFIDENCE=90)
    assert other.outputs["SIZE"] == math.ceil(1.644854**2 * 0.85 * 0.15 / 0.03**2)


@pytest.mark.parametrize(
    ("case", "allocation", "floor"),
    [*((name, name, 0) for name in ("equal", "proportional", "neyman")), ("rare_75", "proportional", 75)],
)
def test_olofssons_641_and_its_allocations(run, known_answers, olofsson, tmp_path, case, allocation, floor):
    expected = expected_of(known_answers, "olofsson2014_sample_size")["allocations"][case]
    path = tmp_path / "plan.csv"
    asked = {"STRATA_TABLE": olofsson, "ALLOCATION": allocation, "MIN_PER_STRATUM": floor}
    by_target = run("plansample", **asked).json
    assert by_target["formula_size"] == 641
    assert (by_target["size"] == 641) == (case == "neyman")
    assert by_target["se_overall_accuracy"] <= 0.01
    result = run("plansample", TARGET="fixed_size", SIZE=641, OUTPUT=path, **asked)
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert result.outputs["SIZE"] == result.json["size"] == 641
    assert list(rows[0]) == ["stratum", "name", "pixels", "area_ha", "share", "units"]
    assert [int(row["units"]) for row in rows] == expected["largest_remainder"]
    # The known answer divides by n - 1, as for a labelled sample; an expected variance divides by n.
    assert 0.99 < result.json["se_overall_accuracy"] / expected["se_overall_accuracy"] < 1
    if case in ("proportional", "neyman"):
        assert warned(result.warnings, "few_units")["few"] == 30
    else:
        assert "few_units" not in codes(result.warnings)


@pytest.mark.parametrize("target", ["overall_accuracy", "simple_random"])
def test_a_typed_margin_is_met(run, olofsson, target):
    plan = run("plansample", STRATA_TABLE=olofsson, TARGET=target, MARGIN=1.5, EXPECTED_ACCURACY=80).json
    assert 0.0149 < plan["margin_overall_accuracy"] <= 0.015
    assert plan["formula_size"] == math.ceil(Z**2 * 0.8 * 0.2 / 0.015**2)


def test_a_fixed_size_is_held_against_a_typed_margin(run, olofsson):
    needed = run("plansample", STRATA_TABLE=olofsson, MARGIN=2).outputs["SIZE"]
    short = run("plansample", STRATA_TABLE=olofsson, TARGET="fixed_size", SIZE=300, MARGIN=2)
    assert warned(short.warnings, "target_missed")["remedy"] == having(size=needed)


def test_by_default_the_size_is_the_smallest_that_meets_the_target(run, olofsson):
    plan = run("plansample", STRATA_TABLE=olofsson).json
    size = plan["size"]
    assert plan["formula_size"] == 641 < size
    errors = [
        run("plansample", STRATA_TABLE=olofsson, TARGET="fixed_size", SIZE=units).json["se_overall_accuracy"]
        for units in (size, size - 1)
    ]
    assert errors[0] <= 0.01 < errors[1]


@pytest.mark.parametrize("named", [{}, {"TARGET_CLASSES": "Loss"}])
def test_a_class_area_from_expected_shares_follows_the_formula(run, table, named):
    strata = table("stratum,name,area_ha,expected_share", "1,loss,20,70", "2,buffer,80,5", "3,rest,900,0.1")
    weight, share = np.array([0.02, 0.08, 0.9]), np.array([0.7, 0.05, 0.001])
    formula = (weight @ np.sqrt(share * (1 - share)) / (0.15 * (weight @ share) / 1.644854)) ** 2
    result = run("plansample", STRATA_TABLE=strata, TARGET="class_area", MARGIN=15, CONFIDENCE=90, **named)
    assert result.json["allocation"] == "neyman"
    assert formula <= result.json["size"] < formula + 2


def test_strata_finer_than_classes_are_planned_by_class(run, table):
    strata = table("stratum,pixels,map_class", "1,800000,1", "2,100000,1", "3,100000,2")
    plan = run(
        "plansample",
        STRATA_TABLE=strata,
        TARGET="class_area",
        TARGET_CLASSES=2,
        MARGIN=10,
        EXPECTED_ACCURACY="99,80,75",
    ).json
    units, weight = np.array(list(plan["units"].values())), np.array([0.8, 0.1, 0.1])
    share = np.array([0.01, 0.2, 0.75])
    parts = weight**2 * share * (1 - share) / units
    assert plan["classes"] == ["1", "2"]
    assert plan["relative_margin_area"]["2"] == pytest.approx(Z * parts.sum() ** 0.5 / (weight @ share))
    assert plan["margin_users_accuracy"]["1"] == pytest.approx(Z * parts[:2].sum() ** 0.5 / 0.9)


def test_legend_groups_merge_classes_but_not_strata(run, tmp_path, table):
    path = write_raster(tmp_path / "map.tif", landscape()[0])
    legend = table("code,name,group", "1,Oak,Forest", "2,Pine,Forest", "3,Water,")
    plan = run("plansample", MAP=path, LEGEND=legend, TARGET="class_area", TARGET_CLASSES="forest").json
    assert (list(plan["units"]), plan["target_classes"]) == (["1", "2", "3"], ["Forest"])


def test_a_pilot_is_topped_up_and_a_stratum_with_no_error_is_not_starved(run, pilot, tmp_path):
    map_path, _, path = pilot
    output = tmp_path / "plan.gpkg"
    asked = {"PILOT": path, "TARGET": "class_area", "TARGET_CLASSES": 3, "MARGIN": 12, "MIN_PER_STRATUM": 0}
    plan = run("plansample", OUTPUT=output, OUTPUT_HTML=tmp_path / "plan.html", **asked).json
    assert plan["pilot"]["errors"]["1"] == 0
    assert plan["more_units"]["1"] > 100
    assert [row["units"] - row["more_units"] for row in read_layer(output)] == [40, 40, 40]
    assert run("plansample", MAP=map_path, **asked).json["units"] == plan["units"]


def test_a_pilot_that_is_enough_keeps_all_its_units_labelled_or_not(run, pilot):
    run_sql(pilot[2], "UPDATE pilot SET reference = NULL WHERE unit_id <= 10")
    result = run("plansample", PILOT=pilot[2], TARGET_SE=0.1, MIN_PER_STRATUM=0)
    assert (result.outputs["SIZE"], result.outputs["MORE_UNITS"]) == (120, 0)
    assert warned(result.warnings, "pilot_units_left_out")["reasons"] == [having(count=10)]
    with refused("size_too_small", size=100, fewest=120):
        run("plansample", PILOT=pilot[2], TARGET="fixed_size", SIZE=100)


def test_units_that_can_never_be_labelled_are_made_up_for(run, pilot):
    plans = []
    for label in ("NULL", "'cloud'"):
        run_sql(pilot[2], f"UPDATE pilot SET reference = {label} WHERE stratum = 1 AND unit_id <= 60")
        plans.append(run("plansample", PILOT=pilot[2], REFERENCE_IGNORE="cloud", TARGET_SE=0.008).json)
    lost = 40 - plans[1]["pilot"]["labelled"]["1"]
    assert plans[1]["size"] - plans[0]["size"] == pytest.approx(lost, abs=1)


def test_a_pilot_from_elsewhere_takes_its_strata_from_a_table(run, known_answers):
    folder = known_answers / "olofsson2014"
    plan = run(
        "plansample", PILOT=folder / "sample.csv", STRATA_TABLE=folder / "strata.csv", TARGET_SE=0.005
    ).json
    assert list(plan["pilot"]["errors"].values()) == [9, 20, 12, 12]
    assert plan["se_overall_accuracy"] <= 0.005


def test_a_thin_large_stratum_is_said_to_swamp_a_rare_class(run, table):
    strata = table("stratum,pixels,expected_users_accuracy", "stable,998000,0.9995", "loss,2000,0.75")
    result = run("plansample", STRATA_TABLE=strata, TARGET="fixed_size", SIZE=300, ALLOCATION="equal")
    assert warned(result.warnings, "thin_stratum") == {
        "stratum": "stable",
        "name": "loss",
        "jump": pytest.approx(333, abs=0.5),
    }


def test_caps_and_changes_are_stated(run, table):
    strata = table("stratum,pixels", "1,300", "2,8", "3,0")
    capped = run("plansample", STRATA_TABLE=strata, TARGET="fixed_size", SIZE=1000, TARGET_SE=0.03)
    assert capped.json["units"] == {"1": 300, "2": 8}
    assert warned(capped.warnings, "plan_exceeds_pixels") == {"size": 1000, "pixels": 308}
    assert warned(capped.warnings, "strata_without_area") == {"strata": ["3"]}
    assert warned(capped.warnings, "parameter_unused")["name"] == "TARGET_SE"
    assert "accuracy_assumed" in codes(capped.warnings)
    lowered = run("plansample", STRATA_TABLE=strata, TARGET="fixed_size", SIZE=40)
    assert (lowered.json["size"], warned(lowered.warnings, "floor_lowered")["floor"]) == (40, 32)
    assert (
        run("plansample", STRATA_TABLE=strata, TARGET="class_area", MARGIN=0.1, FPC=True).json["size"] == 308
    )
    assert run("plansample", STRATA_TABLE=strata, EXPECTED_ACCURACY=100).json["units"] == {"1": 50, "2": 8}


@pytest.mark.parametrize(
    ("parameters", "code", "values"),
    [
        ({"STRATA_TABLE": None}, "no_strata", {}),
        ({"TARGET": "fixed_size"}, "size_needed_for_target", {}),
        ({"TARGET": "fixed_size", "SIZE": 3}, "size_too_small", {"fewest": 4}),
        (
            {"TARGET": "fixed_size", "SIZE": 3_000_000},
            "plan_too_large",
            {"size": 3_000_000, "limit": 2_000_000},
        ),
        ({"MARGIN": 3, "TARGET_SE": 0.02}, "two_targets", {}),
        ({"MARGIN": 10, "TARGET_CLASSES": "1"}, "margin_unclear", {}),
        ({"TARGET_SE": 0}, "bad_target_se", {}),
        ({"TARGET_SE": 1e-5}, "plan_too_large", {"limit": 2_000_000}),
        ({"TARGET": "class_area", "MARGIN": 0}, "bad_margin", {}),
        ({"TARGET": "class_area", "MARGIN": 0.01}, "target_unreachable", {}),
        ({"TARGET": "class_area", "TARGET_CLASSES": "lake"}, "unknown_class", {"name": "lake"}),
        ({"EXPECTED_ACCURACY": "70,80"}, "expected_accuracy_count", {"given": 2, "count": 4}),
    ],
)
def test_impossible_requests_are_refused(run, olofsson, tmp_path, parameters, code, values):
    with refused(code, **values):
        run("plansample", **{"STRATA_TABLE": olofsson, "OUTPUT": tmp_path / "plan.csv", **parameters})
    assert not (tmp_path / "plan.csv").exists()


def test_a_gap_in_an_expected_column_is_refused_by_row(run, table):
    with refused("share_needed", row=3, column="expected_users_accuracy"):
        run("plansample", STRATA_TABLE=table("stratum,pixels,expected_users_accuracy", "1,90,0.9", "2,10,"))


def test_two_thousand_strata_give_a_short_page_with_names_as_text(run, table, tmp_path):
    rows = (f"{code},<b>{code},{10**7 + 9973 * code}" for code in range(2000))
    page = tmp_path / "plan.html"
    plan = run(
        "plansample",
        STRATA_TABLE=table("stratum,name,pixels", *rows),
        TARGET="class_area",
        MARGIN=20,
        OUTPUT_HTML=page,
    ).json
    assert max(plan["relative_margin_area"].values()) <= 0.2 + 1e-9
    assert "<b>" not in page.read_text(encoding="utf-8")
    assert page.stat().st_size < 300_000


def test_edge_strata_a_pilot_and_a_top_up_reach_the_margin(run, tmp_path):
    rows, columns = np.indices((300, 300))
    distance = np.hypot(rows % 60 - 30, columns % 60 - 30)
    truth = np.where(distance + np.random.default_rng(0).normal(0, 3, distance.shape) < 15, 2, 1)
    map_path = write_raster(tmp_path / "map.tif", np.where(distance < 13, 2, 1).astype(np.uint8))
    strata, pilot, plan_path, sample = (
        tmp_path / name for name in ("s.tif", "p.gpkg", "plan.csv", "all.gpkg")
    )
    run("buildstrata", MAP=map_path, BUFFER_CLASSES="2", BUFFER_PIXELS="3,8", EDGE_CLASSES="2", OUTPUT=strata)
    run("drawsample", MAP=strata, SIZE=200, MIN_PER_STRATUM=30, SEED=1, OUTPUT=pilot)
    asked = {"TARGET": "class_area", "TARGET_CLASSES": 2, "MARGIN": 6}
    assert run("plansample", MAP=strata, **asked).json["classes"] == ["1", "2"]
    plan = run("plansample", PILOT=label_from(pilot, truth), OUTPUT=plan_path, **asked)
    with_map = run("plansample", PILOT=pilot, MAP=strata, **asked)
    assert (with_map.json["units"], with_map.warnings) == (plan.json["units"], plan.warnings)
    drawn = run("drawsample", MAP=strata, PLAN=plan_path, EXTEND=pilot, SEED=2, OUTPUT=sample)
    assert drawn.json["units"] == plan.json["units"]
    area = run("estimate", SAMPLE=label_from(sample, truth)).json["area_proportion"]["2"]
    assert area["margin"] / area["estimate"] < 0.066
    assert area["lower"] < np.mean(truth == 2) < area["upper"]
