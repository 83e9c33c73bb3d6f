import numpy as np
import pytest
from qgis.core import QgsVectorLayer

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
from support.problems import having, refused, warned

MAPPED, TRUTH = landscape()


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def sample(run, map_path, tmp_path):
    run("drawsample", MAP=map_path, SIZE=300, SEED=3, OUTPUT=tmp_path / "sample.gpkg")
    return label_from(tmp_path / "sample.gpkg", TRUTH)


def cells_of(rows):
    return cell_of([row["x"] for row in rows], [row["y"] for row in rows])


def test_the_errors_layer_keeps_the_sample_and_shows_each_outcome(run, sample, tmp_path):
    run_sql(sample, "UPDATE sample SET reference = NULL WHERE unit_id = 1")
    path = run("estimate", SAMPLE=sample, OUTPUT_ERRORS=tmp_path / "errors.gpkg").outputs["OUTPUT_ERRORS"]
    first, *rows = read_layer(path)
    cells = cells_of(rows)
    assert (first["unit_id"], first["result"], first["left_out"]) == (1, "left_out", "unlabelled")
    assert [(int(row["map_class"]), int(row["ref_class"])) for row in rows] == list(
        zip(MAPPED[cells], TRUTH[cells])
    )
    assert [row["result"] == "wrong" for row in rows] == (MAPPED != TRUTH)[cells].tolist()
    layer = QgsVectorLayer(path)
    assert [category.label() for category in layer.renderer().categories()] == ["Wrong", "Right", "Left out"]


def test_subregions_from_polygons_equal_those_from_a_field(run, sample, tmp_path):
    shapes = [box(0, 0, 60, 70), box(0, 70, 60, 150), box(60, 0, 120, 100), box(500, 0, 510, 10)]
    regions = write_layer(tmp_path / "regions.gpkg", shapes, district=["North", "north", "South", "Far"])
    outputs = {"OUTPUT_REGIONS": tmp_path / "scored.gpkg", "OUTPUT_DOMAINS": tmp_path / "domains.csv"}
    by_polygon = run("estimate", SAMPLE=sample, REGIONS=regions, REGION_FIELD="district", **outputs).json[
        "domains"
    ]
    rows = read_layer(sample)
    row, column = cells_of(rows)
    names = np.select([row < 60, column < 100], ["North", "South"], "")
    lines = [f"{unit['stratum']},{unit['reference']},{name}" for unit, name in zip(rows, names)]
    (tmp_path / "table.csv").write_text("\n".join(["map,reference,part", *lines]))
    strata = run("classareas", MAP=tmp_path / "map.tif").outputs["OUTPUT"]
    by_field = run("estimate", SAMPLE=tmp_path / "table.csv", STRATA_TABLE=strata, DOMAIN_FIELD="part").json[
        "domains"
    ]
    assert by_polygon["Far"] is None
    for name, domain in by_field.items():
        assert by_polygon[name]["area_proportion"] == domain["area_proportion"]
    scored = {unit["subregion"]: unit for unit in read_layer(tmp_path / "scored.gpkg")}
    assert list(scored) == ["Far", "North", "South"]
    assert scored["North"]["ha_2"] == by_polygon["North"]["area_ha"]["2"]["estimate"]
    assert (scored["Far"]["units"], scored["Far"]["accuracy"]) == (0, None)
    assert len(read_layer(tmp_path / "domains.csv")) == 9


def test_a_second_map_as_a_raster(run, sample, map_path, tmp_path):
    found = run(
        "estimate", SAMPLE=sample, MAP=map_path, SECOND_MAP=write_raster(tmp_path / "truth.tif", TRUTH)
    )
    assert found.json["second_map"]["overall_accuracy"]["estimate"] == 1
    assert found.outputs["DIFFERENCE"] == pytest.approx(1 - found.outputs["OVERALL_ACCURACY"])
    same = run("estimate", SAMPLE=sample, MAP=map_path, SECOND_MAP=map_path).json["difference"]
    assert same["lower"] < same["estimate"] == 0 < same["upper"]


def test_units_in_or_near_training_data_are_flagged_and_kept(run, sample, tmp_path):
    training = write_layer(tmp_path / "training.gpkg", [box(0, 0, 40, 150)])
    outputs = {"OUTPUT_ERRORS": tmp_path / "errors.gpkg"}
    found = run("estimate", SAMPLE=sample, TRAINING=training, TRAINING_DISTANCE=300, **outputs)
    rows = read_layer(tmp_path / "errors.gpkg")
    near = cells_of(rows)[0] < 50
    assert [row["training"] for row in rows] == near.tolist()
    assert warned(found.warnings, "near_training") == {"count": near.sum(), "total": 300, "distance": 300}
    assert found.outputs["UNITS"] == 300


def test_a_training_point_anywhere_in_a_units_pixel_flags_it(run, sample, map_path, tmp_path):
    row, column = cells_of(read_layer(sample)[:1])
    training = write_layer(tmp_path / "training.gpkg", [point_at(row[0] + 0.3, column[0] - 0.2)])
    warnings = run("estimate", SAMPLE=sample, MAP=map_path, TRAINING=training).warnings
    assert warned(warnings, "near_training") == having(count=1, total=300)


@pytest.mark.parametrize(("a", "b"), [(("0.25", "1"), ("0.75", "")), (("25", "100"), ("75", "0"))])
def test_fractions_and_per_cent(run, tmp_path, a, b):
    path = tmp_path / "sample.csv"
    path.write_text(f"map,Cover:a,Cover:b\na,{a[0]},{b[0]}\nb,{a[1]},{b[1]}\nb,,\n")
    found = run("estimate", SAMPLE=path, FRACTION_FIELDS="Cover:a,Cover:b").json
    assert (found["counts"], found["excluded"]) == ([[0.25, 0.75], [1, 0]], {"unlabelled": 1})


@pytest.mark.parametrize(
    ("parameters", "code", "values"),
    [
        ({"FRACTION_FIELDS": "a,b"}, "shares_do_not_add_up", {"row": 3, "total": pytest.approx(0.7)}),
        ({"REFERENCE_FIELD": "a"}, "shares_need_target", {"column": "a"}),
    ],
)
def test_shares_that_make_no_sense_are_refused(run, tmp_path, parameters, code, values):
    (tmp_path / "sample.csv").write_text("map,a,b\na,0.5,0.5\nb,0.2,0.5\n")
    with refused(code, **values):
        run("estimate", SAMPLE=tmp_path / "sample.csv", **parameters)
