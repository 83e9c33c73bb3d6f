import csv
from collections import Counter

import numpy as np
import pytest
from osgeo import gdal

from mapassay.resources.demo.noise import smooth_noise
from support.geodata import box, label_from, read_layer, write_layer, write_raster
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
    assert read_layer(again) == read_layer(tmp_path / "sample.gpkg")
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
        ({"MARGIN": 0}, "bad_margin", {}),
        ({"SIZE": 2}, "size_too_small", {}),
        ({"TARGET_CLASSES": "3", "MARGIN": 0.01}, "target_unreachable", {}),
    ],
)
def test_a_refusal_leaves_no_file(design, tmp_path, parameters, code, values):
    with refused(code, **values):
        design(**parameters)
    assert [path.name for path in tmp_path.iterdir()] == ["map.tif"]


def test_a_top_up_from_the_labels_reaches_the_margin_without_waste(run, design, tmp_path):
    margins = []
    for seed in range(8):
        first, whole, plan = (tmp_path / f"{seed}{name}" for name in ("a.gpkg", "b.gpkg", ".csv"))
        design(TARGET_CLASSES="3", SIZE=300, SEED=seed, OUTPUT=first)
        goal = {"TARGET": "class_area", "TARGET_CLASSES": "3", "MARGIN": 8}
        planned = run("plansample", PILOT=label_from(first, TRUTH), **goal, OUTPUT=plan)
        assert planned.outputs["MORE_UNITS"] > 0
        assert "few_units" not in codes(planned.warnings)
        run("drawsample", MAP=tmp_path / "strata.tif", PLAN=plan, EXTEND=first, SEED=seed, OUTPUT=whole)
        area = run("estimate", SAMPLE=label_from(whole, TRUTH)).json["area_ha"]["3"]
        margins.append(100 * area["margin"] / area["estimate"])
    assert np.mean(margins) == pytest.approx(8, rel=0.15)
