"""Files and seeds as users have stored them. Every release must give their results, so these never change."""

import json

import pytest
from qgis.core import QgsVectorLayer

from support.answers import exactly
from support.forms import assert_is_blind_form, choices
from support.geodata import label_from, read_layer, read_raster

GRID = (400_000, 30, 0, 5_000_000, 0, -30)  # of the rasters in tests/released
# Row and column on map.tif, in the order of the unit ids.
CELLS_OF_SEED_7 = {
    "stratified": [
        (217, 87), (130, 202), (227, 23), (163, 206), (178, 107), (69, 2), (178, 258), (0, 17), (142, 275),
    ],
    "simple": [
        (95, 53), (82, 292), (123, 101), (224, 156), (85, 279), (77, 159), (124, 21), (28, 151), (155, 43),
    ],
    "systematic": [
        (152, 283), (62, 194), (152, 105), (152, 194), (62, 105), (62, 283), (62, 16), (152, 16),
    ],
}  # fmt: skip
SAMPLE_OF_FORMAT_1 = """\
unit_id,stratum,st_name,st_pixels,st_area_ha,st_units,total_px,total_ha,incl_prob,design,seed,reference,x,y
1,1,Forest,900,81,2,1000,90,0.00222,stratified,7,1,500015,3999985
2,2,Water,100,9,2,1000,90,0.02,stratified,7,Water,500045,3999985
3,2,Water,100,9,2,1000,90,0.02,stratified,7,1,500075,3999985
4,1,Forest,900,81,2,1000,90,0.00222,stratified,7,1,500105,3999985
"""


def test_a_labelled_sample_of_format_1(run, tmp_path):
    (tmp_path / "sample.csv").write_text(SAMPLE_OF_FORMAT_1)
    found = run("estimate", SAMPLE=tmp_path / "sample.csv").json
    assert {key: round(area["estimate"], 9) for key, area in found["area_ha"].items()} == {
        "1": 85.5,
        "2": 4.5,
    }
    assert (found["names"], found["design"]["sample_seed"]) == ({"1": "Forest", "2": "Water"}, 7)
    assert found["warnings"] == []


def assert_holds(found, stored, where="result"):
    """Every stored key and value. Later releases may add keys."""
    if isinstance(stored, dict):
        assert stored.keys() <= found.keys(), where
        for key, value in stored.items():
            assert_holds(found[key], value, f"{where}.{key}")
    elif isinstance(stored, list):
        assert len(found) == len(stored), where
        for index, value in enumerate(stored):
            assert_holds(found[index], value, f"{where}[{index}]")
    else:
        assert found == (exactly(stored) if isinstance(stored, float) else stored), where


def stored_estimate(released):
    return json.loads((released / "estimate.json").read_text(encoding="utf-8"))


def centres(cells):
    return [(GRID[0] + (column + 0.5) * GRID[1], GRID[3] + (row + 0.5) * GRID[5]) for row, column in cells]


def places(rows):
    return [(row["x"], row["y"]) for row in rows]


@pytest.mark.parametrize("name", ["form.gpkg", "merged.gpkg", "sample.gpkg"])
def test_each_stored_sample_gives_the_stored_estimate(run, released, name):
    if name == "sample.gpkg":
        label_from(released / name, read_raster(released / "truth.tif"), GRID)
    found = run("estimate", SAMPLE=released / name, MAP=released / "map.tif", LEGEND=released / "legend.csv")
    assert_holds(found.json, stored_estimate(released))


def test_a_stored_sample_needs_no_map(run, released):
    found, stored = run("estimate", SAMPLE=released / "merged.gpkg").json, stored_estimate(released)
    for key in ("names", "counts", "overall_accuracy", "producers_accuracy", "area_ha", "warnings"):
        assert_holds(found[key], stored[key], key)


@pytest.mark.parametrize("name", ["form.gpkg", "A.gpkg", "B.gpkg"])
def test_a_stored_form_opens_as_a_form(qgis_app, released, name):
    layer = QgsVectorLayer(str(released / name))
    assert_is_blind_form(layer)
    assert choices(layer)[:-1] == [("Forest", "1"), ("Fields", "2"), ("Loss", "3")]


def test_the_stored_copies_merge_to_the_stored_labels(run, released, tmp_path):
    copies, merged = [released / "A.gpkg", released / "B.gpkg"], tmp_path / "merged.gpkg"
    found = run("mergelabels", SAMPLE=released / "sample.gpkg", LABELS=copies, OUTPUT=merged)
    assert_holds(read_layer(merged), read_layer(released / "merged.gpkg"))
    assert (found.json["compared"], found.json["agreed"], found.warnings) == (24, 24, [])


def test_the_stored_pilot_gives_the_stored_plan(run, released, tmp_path):
    plan = tmp_path / "plan.csv"
    run(
        "plansample",
        PILOT=released / "merged.gpkg",
        TARGET="fixed_size",
        TARGET_CLASSES="3",
        SIZE=200,
        MIN_PER_STRATUM=20,
        OUTPUT=plan,
    )
    assert_holds(read_layer(plan), read_layer(released / "plan.csv"))


def test_the_stored_plan_tops_up_the_stored_pilot(run, released, tmp_path):
    pilot, sample = released / "merged.gpkg", tmp_path / "sample.gpkg"
    stored = {"MAP": released / "strata.tif", "PLAN": released / "plan.csv", "EXTEND": pilot}
    drawn = run("drawsample", **stored, SEED=1, OUTPUT=sample)
    assert (drawn.json["new_units"], drawn.warnings) == ({"1": 13, "2": 64, "3": 3, "4": 0}, [])
    # Only the number of units in a stratum, and so their chance of being drawn, may change.
    earlier = [
        {name: row[name] for name in row.keys() - {"st_units", "incl_prob"}} for row in read_layer(pilot)
    ]
    assert_holds(read_layer(sample)[:120], earlier)

    truth = read_raster(released / "truth.tif")
    rows = read_layer(label_from(sample, truth, GRID))
    assert len(set(places(rows))) == 200
    units = {1: 59, 2: 98, 3: 23, 4: 20}
    loss = sum(row["st_area_ha"] / units[row["stratum"]] for row in rows if row["reference"] == "3")
    found = run("estimate", SAMPLE=sample, MAP=released / "map.tif").json
    assert (found["area_ha"]["3"]["estimate"], found["warnings"]) == (exactly(loss), [])


def test_the_stored_seed_gives_the_stored_sample(run, released, tmp_path):
    stored, again = read_layer(released / "sample.gpkg"), tmp_path / "sample.gpkg"
    settings = {"SIZE": len(stored), "MIN_PER_STRATUM": 20, "SEED": stored[0]["seed"]}
    run("drawsample", MAP=released / "strata.tif", **settings, OUTPUT=again)
    assert_holds(read_layer(again), stored)
    assert places(read_layer(again)) == places(stored)


@pytest.mark.parametrize("design", CELLS_OF_SEED_7)
def test_a_seed_gives_the_points_that_it_always_gave(run, released, tmp_path, design):
    sample = tmp_path / "sample.gpkg"
    run(
        "drawsample",
        MAP=released / "map.tif",
        DESIGN=design,
        SIZE=9,
        MIN_PER_STRATUM=2,
        SEED=7,
        OUTPUT=sample,
    )
    assert places(read_layer(sample)) == centres(CELLS_OF_SEED_7[design])


def test_a_seed_gives_the_top_up_that_it_always_gave(run, released, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run(
        "drawsample",
        MAP=released / "strata.tif",
        EXTEND=released / "sample.gpkg",
        SIZE=126,
        SEED=7,
        OUTPUT=sample,
    )
    cells = [(128, 95), (187, 91), (118, 10), (136, 145), (83, 109), (165, 236)]
    assert places(read_layer(sample)[120:]) == centres(cells)
