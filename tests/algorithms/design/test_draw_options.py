import numpy as np
import pytest

from support.geodata import (
    box,
    cell_of,
    label_from,
    landscape,
    point_at,
    read_layer,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import refused, warned

MAPPED, TRUTH = landscape()


@pytest.fixture
def draw(run, tmp_path):
    path = write_raster(tmp_path / "map.tif", MAPPED)

    def draw_to(name, **parameters):
        found = run("drawsample", **{"MAP": path, "SEED": 1, "OUTPUT": tmp_path / name, **parameters})
        return tmp_path / name, found

    return draw_to


@pytest.fixture
def plan(tmp_path):
    def write(rows):
        (tmp_path / "plan.csv").write_text("stratum,units\n" + rows)
        return tmp_path / "plan.csv"

    return write


def test_a_plan_sets_each_strata_units_up_to_its_pixels(draw, plan):
    _, found = draw("sample.gpkg", PLAN=plan("3,99999\n1,7\n2,20\n8,0\n"))
    assert found.json["units"] == {"1": 7, "2": 20, "3": (MAPPED == 3).sum()}
    assert warned(found.warnings, "plan_capped")["strata"] == ["3"]


@pytest.mark.parametrize(
    ("rows", "code", "values"),
    [
        ("1,5\n2,5\n3,5\n4,5\n", "unknown_stratum", {"name": "4"}),
        ("1,5\n2,5\n", "strata_not_in_plan", {"strata": ["3"]}),
        ("1,5\n2,5\n3,2.5\n", "whole_units_needed", {"row": 4}),
        ("1,5\n2,5\n3,9e9\n", "too_many_units", {"limit": 2_000_000}),
    ],
)
def test_a_plan_that_does_not_fit_the_map_is_refused(draw, plan, rows, code, values):
    with refused(code, **values):
        draw("sample.gpkg", PLAN=plan(rows))


class TestExtend:
    @pytest.fixture
    def pilot(self, draw):
        path, _ = draw("pilot.gpkg", SIZE=90, MIN_PER_STRATUM=30)
        run_sql(path, "ALTER TABLE pilot ADD COLUMN notes TEXT")
        run_sql(path, "UPDATE pilot SET notes = 'seen'")
        return label_from(path, TRUTH)

    def test_earlier_units_stay_and_the_design_is_updated(self, run, draw, pilot):
        path, found = draw("more.gpkg", EXTEND=pilot, SIZE=300, SEED=2)
        before, after = read_layer(pilot), read_layer(path)
        kept = ("unit_id", "stratum", "reference", "notes", "seed", "x", "y")
        assert [[row[name] for name in kept] for row in after[:90]] == [
            [row[name] for name in kept] for row in before
        ]
        assert [row["unit_id"] for row in after] == list(range(1, 301))
        assert {(row["reference"], row["notes"], row["seed"]) for row in after[90:]} == {(None, None, 2)}
        assert len({(row["x"], row["y"]) for row in after}) == 300
        for row in after:
            assert row["incl_prob"] == found.json["units"][str(row["stratum"])] / row["st_pixels"]
        estimated = run("estimate", SAMPLE=label_from(path, TRUTH))
        assert (estimated.outputs["UNITS"], estimated.warnings) == (300, [])

    def test_a_plan_never_removes_units(self, draw, pilot, plan):
        _, found = draw("more.gpkg", EXTEND=pilot, PLAN=plan("1,100\n2,10\n3,30\n"))
        assert found.json["new_units"] == {"1": 70, "2": 0, "3": 0}

    @pytest.mark.parametrize(
        ("parameters", "code", "values"),
        [
            ({"SIZE": 50}, "size_not_above_earlier", {"earlier": 90}),
            ({}, "size_not_above_earlier", {"earlier": 90}),
            ({"SIZE": 200, "IGNORE": "3"}, "strata_changed", {}),
        ],
    )
    def test_what_would_break_the_design_is_refused(self, draw, pilot, parameters, code, values):
        with refused(code, **values):
            draw("more.gpkg", EXTEND=pilot, **parameters)

    def test_a_sample_that_lost_units_is_refused(self, draw, pilot):
        run_sql(pilot, "DELETE FROM pilot WHERE unit_id = 5")
        with refused("units_missing"):
            draw("more.gpkg", EXTEND=pilot, SIZE=200)


def test_the_area_near_training_data_is_left_out_and_reported_to_the_end(run, draw, tmp_path):
    training = write_layer(tmp_path / "training.gpkg", [box(0, 0, 20, 150)])
    path, found = draw("sample.gpkg", TRAINING=training, TRAINING_DISTANCE=300)
    rows = read_layer(path)
    assert min(cell_of(row["x"], row["y"])[0] for row in rows) == 30
    assert found.json["excluded"] == {"near_training": 30 * 150}
    report = tmp_path / "report.html"
    estimated = run("estimate", SAMPLE=label_from(path, TRUTH), MAP=tmp_path / "map.tif", OUTPUT_HTML=report)
    assert estimated.json["total_ha"] == pytest.approx(90 * 150 * 0.09)
    (warning,) = estimated.warnings
    assert warned([warning], "uncovered_area") == pytest.approx({"area": 405, "share": 25})
    assert report.read_text(encoding="utf-8").count(warning) == 2


def test_a_spread_sample_keeps_clear_of_training_data_and_is_topped_up_and_estimated(run, draw, tmp_path):
    training = write_layer(tmp_path / "training.gpkg", [box(0, 0, 20, 150)])
    pilot, _ = draw("pilot.gpkg", DESIGN="spread", SIZE=200, TRAINING=training)
    path, found = draw("sample.gpkg", EXTEND=pilot, SIZE=500, TRAINING=training)
    rows = read_layer(path)
    places = [row["curve_pos"] for row in rows]
    assert (found.json["design"], len(set(places))) == ("spread", 500)
    assert places[:200] == [row["curve_pos"] for row in read_layer(pilot)]
    assert min(cell_of(row["x"], row["y"])[0] for row in rows) == 20
    estimated = run("estimate", SAMPLE=label_from(path, TRUTH), MAP=tmp_path / "map.tif")
    assert estimated.json["total_ha"] == pytest.approx(100 * 150 * 0.09)


def test_training_points_take_out_their_pixels_and_all_within_the_distance(draw, tmp_path):
    training = write_layer(tmp_path / "training.gpkg", [point_at(50, 50)])
    within = (np.hypot(*(np.indices((21, 21)) - 10)) <= 5).sum()
    assert draw("a.gpkg", TRAINING=training)[1].json["excluded"] == {"near_training": 1}
    assert draw("b.gpkg", TRAINING=training, TRAINING_DISTANCE=150)[1].json["excluded"] == {
        "near_training": within
    }
