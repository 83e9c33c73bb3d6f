"""Combinations of parameters that could pass for right and give wrong areas."""

import numpy as np
import pytest

from support.geodata import (
    box,
    label_from,
    landscape,
    point_at,
    read_layer,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import codes, failing, having, refused, warned

MAPPED, TRUTH = landscape()
ZONES = np.indices(MAPPED.shape)[0] // 40 + 1
DEGREES = (20, 0.25, 0, 70, 0, -0.4)


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


@pytest.fixture
def labelled(run, tmp_path):
    def draw(strata, size=300, **raster):
        path = write_raster(tmp_path / "strata.tif", strata, **raster)
        run("drawsample", MAP=path, SIZE=size, SEED=1, OUTPUT=tmp_path / "sample.gpkg")
        return label_from(tmp_path / "sample.gpkg", TRUTH, *[raster["transform"]] if raster else [])

    return draw


def areas(found):
    return {key: figure["estimate"] for key, figure in found.json["area_ha"].items()}


def true_areas(inside):
    return pytest.approx({str(code): (TRUTH[inside] == code).sum() * 0.09 for code in (1, 2, 3)})


def as_table(sample, *columns):
    lines = [
        ",".join(str(row[name]) for name in ("x", "y", "reference", *columns)) for row in read_layer(sample)
    ]
    sample.with_name("table.csv").write_text("\n".join([",".join(("x", "y", "reference", *columns)), *lines]))
    return sample.with_name("table.csv")


@pytest.mark.parametrize("strata", [MAPPED, ZONES])
@pytest.mark.parametrize("with_map", [True, False])
def test_a_mask_after_the_draw_limits_the_area(run, labelled, map_path, tmp_path, strata, with_map):
    """Every pixel is in the sample, so the estimates must be the truth."""
    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 120, 60)])
    found = run(
        "estimate", SAMPLE=labelled(strata, MAPPED.size), MASK=mask, **({"MAP": map_path} if with_map else {})
    )
    assert areas(found) == true_areas(np.s_[:, :60])
    assert found.json["total_ha"] == pytest.approx(120 * 60 * 0.09)
    assert found.json["excluded"] == {"outside_mask": 120 * 90}


@pytest.mark.parametrize(("strata", "with_map"), [(MAPPED, True), (MAPPED, False), (ZONES, True)])
def test_an_ignored_class_takes_its_area_with_it(run, labelled, map_path, strata, with_map):
    found = run(
        "estimate", SAMPLE=labelled(strata, MAPPED.size), IGNORE=3, **({"MAP": map_path} if with_map else {})
    )
    assert areas(found) == true_areas(MAPPED != 3)


def test_unlabelled_units_do_not_shrink_a_masked_area(run, labelled, map_path, tmp_path):
    sample = labelled(ZONES, MAPPED.size)
    run_sql(sample, "UPDATE sample SET reference = NULL WHERE unit_id % 2")
    found = run(
        "estimate",
        SAMPLE=sample,
        MAP=map_path,
        MASK=write_layer(tmp_path / "mask.gpkg", [box(0, 0, 120, 60)]),
    )
    assert found.json["total_ha"] == pytest.approx(120 * 60 * 0.09, rel=1e-3)


def test_cell_areas_count_once_however_the_strata_are_given(run, labelled, tmp_path):
    sample, path = labelled(MAPPED, transform=DEGREES, crs="EPSG:4326"), tmp_path / "strata.tif"
    own = areas(run("estimate", SAMPLE=sample))
    assert areas(run("estimate", SAMPLE=sample, STRATA=path, DESIGN="stratified")) == pytest.approx(own)
    foreign = {"SAMPLE": as_table(sample), "MAP": path, "DESIGN": "stratified"}
    assert areas(run("estimate", **foreign, DRAWN_BY_AREA=True)) == pytest.approx(own)
    table = run("classareas", MAP=path).outputs["OUTPUT"]
    assert areas(run("estimate", **foreign, STRATA_TABLE=table)) == pytest.approx(
        areas(run("estimate", **foreign))
    )


def test_strata_are_not_taken_for_classes_because_their_codes_coincide(run, labelled, map_path, tmp_path):
    sample = labelled(ZONES)
    zones = run("classareas", MAP=tmp_path / "strata.tif").outputs["OUTPUT"]
    with refused("strata_unlike_map"):
        run("estimate", SAMPLE=as_table(sample), MAP=map_path, STRATA_TABLE=zones)
    given = {"SAMPLE": as_table(sample, "st_name"), "MAP": map_path, "STRATUM_FIELD": "st_name"}
    with refused("design_needed"):
        run("estimate", **given)
    with failing("other_strata", column="st_name"):
        run("estimate", DESIGN="stratified", **given)


def test_sizes_in_the_wrong_unit_are_caught(run, labelled, map_path, tmp_path):
    table = tmp_path / "sepal.csv"
    table.write_text(
        "map_code,map_area\n" + "".join(f"{code},{(code == MAPPED).sum()}\n" for code in (1, 2, 3))
    )
    given = {
        "MAP": map_path,
        "STRATA_TABLE": table,
        "STRATA_ID_FIELD": "map_code",
        "STRATA_SIZE_FIELD": "map_area",
    }
    sample = as_table(labelled(MAPPED))
    with refused("size_unit_needed"):
        run("estimate", SAMPLE=sample, **given)
    with refused("strata_total_unlike_map", table=MAPPED.size, map=pytest.approx(MAPPED.size * 0.09)):
        run("estimate", SAMPLE=sample, STRATA_SIZE_UNIT="ha", **given)
    found = run("estimate", SAMPLE=sample, STRATA_SIZE_UNIT="pixels", **given)
    assert found.json["total_ha"] == pytest.approx(MAPPED.size * 0.09)


def test_a_stratified_sample_is_never_analysed_as_a_simple_one(run, labelled):
    with refused("stratified_as_simple"):
        run("estimate", SAMPLE=labelled(MAPPED), DESIGN="simple")


def test_labels_that_may_be_map_codes_or_group_codes(run, labelled, tmp_path):
    sample, legend = labelled(MAPPED), tmp_path / "legend.csv"
    legend.write_text("code,name,group\n1,Oak,1\n2,Pine,1\n3,Water,2\n")
    expected = areas(run("estimate", SAMPLE=sample, LEGEND=legend))
    run_sql(sample, "UPDATE sample SET reference = CASE reference WHEN '3' THEN '2' ELSE '1' END")
    with refused("ambiguous_group_code", label="2"):
        run("estimate", SAMPLE=sample, LEGEND=legend)
    assert areas(run("estimate", SAMPLE=sample, LEGEND=legend, REFERENCE_CODES="groups")) == expected


def test_a_multipoint_is_a_unit_only_if_it_is_one_point(run, map_path, tmp_path):
    one, other = (point_at(*cell)[6:] for cell in ((0, 0), (9, 9)))
    single = write_layer(tmp_path / "single.gpkg", [f"MULTIPOINT ({one})"], reference=[int(MAPPED[0, 0])])
    assert run("estimate", SAMPLE=single, MAP=map_path, DESIGN="none").outputs["OVERALL_ACCURACY"] == 1
    with refused("multipoint_unit", row=1):
        run(
            "estimate",
            SAMPLE=write_layer(tmp_path / "two.gpkg", [f"MULTIPOINT ({one}, {other})"], reference=[1]),
            MAP=map_path,
        )


def test_western_longitudes_on_a_map_that_runs_to_360(run, tmp_path):
    path = write_raster(
        tmp_path / "globe.tif", np.array([[1, 2]]), transform=(0, 180, 0, 10, 0, -20), crs="EPSG:4326"
    )
    (tmp_path / "sample.csv").write_text("lon,lat,reference\n-160,0,2\n20,0,1\n")
    assert run("estimate", SAMPLE=tmp_path / "sample.csv", MAP=path, DESIGN="stratified").json["counts"] == [
        [1, 0],
        [0, 1],
    ]


def test_unlabelled_units_that_cluster_in_a_stratum_are_pointed_out(run, labelled):
    sample = labelled(MAPPED)
    run_sql(sample, "UPDATE sample SET reference = NULL WHERE unit_id % 4 = 0")
    assert codes(run("estimate", SAMPLE=sample).warnings) == ["units_left_out"]
    run_sql(sample, "UPDATE sample SET reference = NULL WHERE stratum = 3 AND unit_id % 4 != 1")
    gaps = sum(row["stratum"] == 3 and row["reference"] is None for row in read_layer(sample))
    warnings = run("estimate", SAMPLE=sample).warnings
    assert warned(warnings, "clustered_gaps")["strata"] == [having(name="3", gaps=gaps, units=50)]


def test_a_table_of_one_row_is_the_whole_population_only_if_it_names_no_class(run, tmp_path):
    sample, table = tmp_path / "sample.csv", tmp_path / "strata.csv"
    sample.write_text("map,reference\na,a\na,a\na,b\nb,b\n")
    table.write_text("stratum,area_ha\ncountry,100\n")
    assert areas(run("estimate", SAMPLE=sample, STRATA_TABLE=table)) == {"a": 50, "b": 50}
    table.write_text("stratum,area_ha\na,100\n")
    with refused("strata_without_size", unknown=[having(label="b", count=1)]):
        run("estimate", SAMPLE=sample, STRATA_TABLE=table)
