import csv
from collections import Counter

import numpy as np
import pytest
from osgeo import gdal

from mapassay.resources.demo.noise import smooth_noise
from support.geodata import box, label_from, read_layer, run_sql, write_layer, write_raster
from support.problems import codes, refused

_RANDOM = np.random.default_rng(3)
_FIELD = smooth_noise(_RANDOM, 256, 3, 8)
TRUTH, MAPPED = (
    np.digitize(field, (0.3, 1.4)).astype(np.uint8) + 1
    for field in (_FIELD, _FIELD + 0.25 * smooth_noise(_RANDOM, 256, 1, 3))
)
PIXEL_HA = 0.09


@pytest.fixture
def design(run, tmp_path):
    path = write_raster(tmp_path / "map.tif", MAPPED)

    def designed(**parameters):
        outputs = {"OUTPUT": tmp_path / "sample.gpkg", "OUTPUT_STRATA": tmp_path / "strata.tif"}
        return run("designsample", **{"MAP": path, "SEED": 1, **outputs, **parameters})

    return designed


def units_by_class(found):
    units = Counter()
    for key, stratum in found.json["strata"].items():
        units[stratum["map_class"]] += found.json["units"][key]
    return units


def test_the_sample_is_what_the_plan_and_strata_give_to_draw_sample(run, design, tmp_path):
    plan, again = tmp_path / "plan.csv", tmp_path / "again.gpkg"
    found = design(TARGET_CLASSES="3", SIZE=300, OUTPUT_PLAN=plan, OUTPUT_HTML=tmp_path / "design.html")
    run("drawsample", MAP=tmp_path / "strata.tif", PLAN=plan, DESIGN="spread", SEED=1, OUTPUT=again)
    designed = read_layer(tmp_path / "sample.gpkg")
    assert {row["plan_class"] for row in designed} == {"3"}
    assert read_layer(again) == designed
    with plan.open(encoding="utf-8-sig") as file:
        assert sum(int(row["units"]) for row in csv.DictReader(file)) == found.outputs["SIZE"] == 300
    assert found.warnings == []
    assert found.json["usual_design"]["size"] > 300
    assert found.json["usual_design"]["margin"] > found.json["expected_margin"]


def test_the_labelled_sample_alone_gives_the_area(run, design, tmp_path):
    design(TARGET_CLASSES="3", SIZE=600, OUTPUT_STRATA=None)
    area = run("estimate", SAMPLE=label_from(tmp_path / "sample.gpkg", TRUTH)).json["area_ha"]["3"]
    assert area["lower"] < (TRUTH == 3).sum() * PIXEL_HA < area["upper"]
    assert area["margin"] < 0.2 * area["estimate"]


@pytest.mark.parametrize(("targets", "margin"), [("3", 15), ("2,3", 12), ("1,2,3", 12), ("", 3)])
def test_a_margin_sets_the_size(design, targets, margin):
    found = design(TARGET_CLASSES=targets, MARGIN=margin)
    assert 0.97 * margin < found.outputs["EXPECTED_MARGIN"] <= margin
    assert found.json["target_classes"] == list(filter(None, targets.split(",")))


def test_with_no_target_size_or_margin_every_class_is_served_by_500_units(design):
    found = design()
    assert found.outputs["SIZE"] == 500
    assert min(units_by_class(found).values()) >= 47
    assert found.json["expected_margin"] == found.json["margin_overall_accuracy"]


def test_a_size_too_small_for_the_margin_rules_with_a_warning(design):
    found = design(TARGET_CLASSES="3", SIZE=60, MARGIN=5)
    assert (found.outputs["SIZE"], len(found.json["strata"]) <= 6) == (60, True)
    assert "target_missed" in codes(found.warnings)


def test_changes_and_regions_never_share_a_stratum(design, tmp_path):
    halves = [box(0, 0, 128, 256), box(128, 0, 256, 256)]
    found = design(
        MAP=write_raster(tmp_path / "earlier.tif", np.minimum(MAPPED, 2)),
        LATER_MAP=tmp_path / "map.tif",
        TARGET_CLASSES="2>*",
        REGIONS=write_layer(tmp_path / "regions.gpkg", halves, "EPSG:32618", name=["North", "South"]),
    )
    assert found.json["target_classes"] == ["2>3"]
    assert set(units_by_class(found)) == {"1>1", "2>2", "2>3"}
    strata = gdal.Open(str(tmp_path / "strata.tif")).ReadAsArray()
    assert set(strata[:128].flat).isdisjoint(strata[128:].flat)


def test_evidence_sets_apart_a_patch_that_the_map_missed(design, tmp_path):
    missed = (MAPPED == 3) & (np.arange(256) < 64)
    found = design(
        MAP=write_raster(tmp_path / "poor.tif", np.where(missed, 2, MAPPED).astype(np.uint8)),
        TARGET_CLASSES="3",
        EVIDENCE=[str(write_raster(tmp_path / "chance.tif", np.where(MAPPED == 3, 0.9, 0.01)))],
    )
    strata = gdal.Open(str(tmp_path / "strata.tif")).ReadAsArray()
    chance = np.zeros(256)
    for key, units in found.json["units"].items():
        chance[int(key)] = units / found.json["strata"][key]["pixels"]
    assert chance[strata[missed]].mean() > 1.5 * chance[strata[MAPPED == 1]].mean()


@pytest.mark.parametrize(
    ("parameters", "code", "values"),
    [
        ({"TARGET_CLASSES": "9"}, "unknown_class", {"parameter": "TARGET_CLASSES"}),
        ({"TARGET_CLASSES": "3", "IGNORE": "1,2"}, "only_one_class", {}),
        ({"MARGIN": 0}, "bad_margin", {}),
        ({"SIZE": 2}, "size_too_small", {}),
        ({"TARGET_CLASSES": "3", "MARGIN": 0.01}, "target_unreachable", {}),
    ],
)
def test_a_refusal_leaves_no_file(design, tmp_path, parameters, code, values):
    with refused(code, **values):
        design(**parameters)
    assert [path.name for path in tmp_path.iterdir()] == ["map.tif"]


_OVERSHOOTS = pytest.mark.xfail(reason="the plan allows for unseen errors, and this map has none: 6.7 for 8")


@pytest.mark.parametrize("missed", [0.003, 0.01, pytest.param(0, marks=_OVERSHOOTS)])
def test_a_top_up_from_the_labels_reaches_the_margin_without_waste(run, design, tmp_path, missed):
    truth = np.where(np.random.default_rng(1).random(TRUTH.shape) < missed, 3, TRUTH)
    margins = []
    for seed in range(8):
        first, whole, plan = (tmp_path / f"{seed}{name}" for name in ("a.gpkg", "b.gpkg", ".csv"))
        design(TARGET_CLASSES="3", SIZE=300, SEED=seed, OUTPUT=first)
        goal = {"TARGET": "class_area", "TARGET_CLASSES": "3", "MARGIN": 8}
        planned = run("plansample", PILOT=label_from(first, truth), **goal, OUTPUT=plan)
        assert planned.outputs["MORE_UNITS"] > 0
        assert "few_units" not in codes(planned.warnings)
        run("drawsample", MAP=tmp_path / "strata.tif", PLAN=plan, EXTEND=first, SEED=seed, OUTPUT=whole)
        area = run("estimate", SAMPLE=label_from(whole, truth)).json["area_ha"]["3"]
        margins.append(100 * area["margin"] / area["estimate"])
    assert np.mean(margins) == pytest.approx(8, rel=0.15)


@pytest.fixture
def later(tmp_path):
    """Class 1 loses much to class 2, and one pixel to class 3."""
    classes = np.where((MAPPED == 1) & (np.arange(256) < 60), 2, MAPPED).astype(np.uint8)
    classes[tuple(np.argwhere(classes == 1)[-1])] = 3
    return write_raster(tmp_path / "later.tif", classes)


def test_all_loss_of_a_class_is_one_target_which_a_tiny_change_does_not_rule(design, later, tmp_path):
    legend = tmp_path / "legend.csv"
    legend.write_text("code,name\n1,Forest\n2,Crops\n3,Water\n")
    given = {"LATER_MAP": later, "LEGEND": legend, "MARGIN": 10, "OUTPUT_HTML": tmp_path / "design.html"}
    main, loss = (design(TARGET_CLASSES=target, **given) for target in ("Forest>Crops", "forest > *"))
    assert loss.json["target_classes"] == ["1>*"]
    assert loss.outputs["SIZE"] == pytest.approx(main.outputs["SIZE"], rel=0.05)
    assert "Forest → *" in given["OUTPUT_HTML"].read_text(encoding="utf-8")


def test_a_target_that_the_map_lacks_is_not_dropped_in_silence(design, later):
    with refused("unknown_class", name="3>1"):
        design(LATER_MAP=later, TARGET_CLASSES="1>2,3>1")


@pytest.mark.parametrize("fields", [("ref_2020", "ref_2024"), ("ref_from", "ref_to")])
def test_labels_at_two_dates_are_a_pilot_for_the_loss(run, design, later, tmp_path, fields):
    sample, (first, last) = tmp_path / "sample.gpkg", fields
    design(LATER_MAP=later, TARGET_CLASSES="1>*")
    goal = {"PILOT": sample, "TARGET": "class_area", "TARGET_CLASSES": "1>*", "MARGIN": 3}
    run_sql(sample, "UPDATE sample SET reference = iif(unit_id % 40, map_class, '1>2')")
    expected = run("plansample", **goal).json
    for statement in (
        f"ALTER TABLE sample ADD COLUMN {first} TEXT",
        f"ALTER TABLE sample ADD COLUMN {last} TEXT",
        f"UPDATE sample SET {first} = substr(reference, 1, 1), {last} = substr(reference, 3)",
        "ALTER TABLE sample DROP COLUMN reference",
    ):
        run_sql(sample, statement)
    found = run("plansample", **goal, OUTPUT_HTML=tmp_path / "plan.html").json
    assert (found["units"], found["target_classes"]) == (expected["units"], ["1>*"])
    shares = found["expected_share"]
    assert shares["1>*"] == pytest.approx(shares["1>2"] + shares["1>3"])
    plan = run("plansample", **goal, OUTPUT=tmp_path / "plan.csv").outputs
    more = run("drawsample", MAP=tmp_path / "strata.tif", PLAN=plan["OUTPUT"], EXTEND=sample).outputs
    assert more["SIZE"] == plan["SIZE"] > 500


def test_a_wide_margin_gets_no_more_strata_than_its_few_units_can_serve(design):
    found = design(TARGET_CLASSES="3", MARGIN=40)
    assert found.outputs["SIZE"] >= 8 * len(found.json["strata"])
    assert found.json["expected_margin"] <= 0.4


def test_the_usual_design_takes_no_more_units_than_there_are_pixels(design, tmp_path):
    found = design(MAP=write_raster(tmp_path / "tiny.tif", MAPPED[:80:10, :80:10]))
    assert found.json["usual_design"]["size"] == found.outputs["SIZE"] == 64


def test_a_small_budget_is_given_only_advice_that_can_be_followed_here(design):
    found = design(TARGET_CLASSES="3", SIZE=20, MARGIN=5)
    assert codes(found.warnings) == ["floor_lowered", "target_missed", "thin_stratum"]
    assert not [text for text in found.warnings if "fixed_size" in text or "Build strata" in text]


def test_a_star_makes_every_class_a_target(design, tmp_path):
    listed = design(TARGET_CLASSES="1,2,3", MARGIN=10).outputs
    every = design(TARGET_CLASSES="*", MARGIN=10, OUTPUT_HTML=tmp_path / "design.html").outputs
    assert {row["plan_class"] for row in read_layer(tmp_path / "sample.gpkg")} == {"1;2;3"}
    assert every["EXPECTED_MARGIN"] <= 10
    assert every["SIZE"] == pytest.approx(listed["SIZE"], rel=0.5)
