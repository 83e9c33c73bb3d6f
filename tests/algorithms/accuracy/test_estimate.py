from functools import partial

import numpy as np
import pytest
from osgeo import osr

from support.geodata import (
    box,
    cell_of,
    label_from,
    landscape,
    point_at,
    read_layer,
    reference_system,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import codes, failing, having, mentioning, refused, warned

MAPPED, TRUTH = landscape()
TOTAL_HA = MAPPED.size * 0.09
LEGEND = "code,name\n1,Forest\n2,Crops\n3,Water\n"


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED, nodata=0)


@pytest.fixture
def sample(run, map_path, tmp_path):
    run("drawsample", MAP=map_path, SIZE=240, SEED=3, OUTPUT=tmp_path / "sample.gpkg")
    return label_from(tmp_path / "sample.gpkg", TRUTH)


@pytest.fixture
def text_file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def total_of(found):
    return sum(figure["estimate"] for figure in found["area_ha"].values())


def foreign_copy(sample, keep=lambda row: True, crs="EPSG:32618", swap=False):
    rows = [row for row in read_layer(sample) if keep(row)]
    to_crs = osr.CoordinateTransformation(reference_system("EPSG:32618"), reference_system(crs))
    points = [to_crs.TransformPoint(row["x"], row["y"])[:2][:: -1 if swap else 1] for row in rows]
    wkt = [f"POINT ({x} {y})" for x, y in points]
    return write_layer(
        sample.with_name("foreign.gpkg"), wkt, crs, reference=[int(row["reference"]) for row in rows]
    )


class TestOwnSample:
    def test_it_needs_nothing_more_and_the_map_changes_nothing(self, run, sample, map_path):
        alone, with_map = (
            run("estimate", SAMPLE=sample).json,
            run("estimate", SAMPLE=sample, MAP=map_path).json,
        )
        rows = read_layer(sample)
        expected = sum(row["st_area_ha"] / row["st_units"] for row in rows if row["reference"] == "3")
        assert alone["area_ha"]["3"]["estimate"] == pytest.approx(expected)
        assert alone["area_ha"] == with_map["area_ha"]
        assert alone["producers_accuracy"] == with_map["producers_accuracy"]
        assert alone["warnings"] == with_map["warnings"] == []

    @pytest.mark.parametrize("suffix", ["shp", "geojson", "csv", "xlsx"])
    def test_its_design_survives_other_formats(self, run, sample, map_path, tmp_path, suffix):
        path = tmp_path / f"copy.{suffix}"
        run("drawsample", MAP=map_path, SIZE=240, SEED=3, OUTPUT=path)
        found = run("estimate", SAMPLE=path, REFERENCE_FIELD="stratum").json
        assert found["area_ha"]["2"]["estimate"] == pytest.approx((MAPPED == 2).sum() * 0.09)

    def test_its_design_rules_over_an_edited_map(self, run, sample, tmp_path):
        edited = MAPPED.copy()
        edited[:10], edited[-10:] = 0, 1
        path = write_raster(tmp_path / "edited.tif", edited, nodata=0)
        found = run("estimate", SAMPLE=sample, MAP=path, ACCEPT="changed_map").json
        assert total_of(found) == pytest.approx(TOTAL_HA)
        assert found["excluded"] == {
            "nodata": sum(cell_of(row["x"], row["y"])[0] < 10 for row in read_layer(sample))
        }
        assert codes(found["warnings"]) == ["units_left_out"]

    def test_unlabelled_and_deleted_units_are_counted(self, run, sample):
        run_sql(sample, "UPDATE sample SET reference = NULL WHERE unit_id <= 5")
        run_sql(sample, "UPDATE sample SET reference = 'Cannot interpret' WHERE unit_id = 6")
        run_sql(sample, "UPDATE sample SET reference = 'cloud' WHERE unit_id IN (7, 8)")
        run_sql(sample, "DELETE FROM sample WHERE unit_id > 230")
        found = run("estimate", SAMPLE=sample, REFERENCE_IGNORE="Cloud").json
        assert found["excluded"] == {
            "unlabelled": 5,
            "cannot_interpret": 1,
            "ignored_label": 2,
            "not_in_layer": 10,
        }
        assert total_of(found) == pytest.approx(TOTAL_HA)

    @pytest.mark.parametrize("change", ["UPDATE sample SET reference = NULL", "DELETE FROM sample"])
    def test_an_empty_stratum_is_named_and_its_remedies_work(self, run, sample, map_path, change):
        run_sql(sample, change + " WHERE stratum = 3")
        run = partial(run, ACCEPT="missing_units,new_classes")
        with refused(
            "empty_strata", strata=[having(name="3", share=pytest.approx(100 * (MAPPED == 3).mean()))]
        ):
            run("estimate", SAMPLE=sample, MAP=map_path)
        with refused("empty_strata"):
            run("estimate", SAMPLE=sample)
        merged = run("estimate", SAMPLE=sample, MAP=map_path, MERGE_STRATA="3+2").json
        assert total_of(merged) == pytest.approx(TOTAL_HA)
        skipped = run("estimate", SAMPLE=sample, MAP=map_path, SKIP_STRATA="3").json
        assert total_of(skipped) == pytest.approx((MAPPED != 3).sum() * 0.09)

    def test_a_simple_one_that_missed_a_class_still_covers_the_whole_map(self, run, tmp_path):
        mapped = MAPPED.copy()
        mapped[0, 0] = 9
        path = write_raster(tmp_path / "rare.tif", mapped)
        run("drawsample", MAP=path, DESIGN="simple", SIZE=50, SEED=1, OUTPUT=tmp_path / "simple.gpkg")
        found = run("estimate", SAMPLE=label_from(tmp_path / "simple.gpkg", TRUTH), MAP=path).json
        assert total_of(found) == pytest.approx(TOTAL_HA)
        assert "9" in found["classes"]
        assert warned(found["warnings"], "not_post_stratified")["strata"] == [having(name="9")]

    @pytest.mark.parametrize(
        ("change", "code", "values"),
        [
            ("unit_id = 1", "check_failed", {"check": "repeated_places", "count": 1}),
            ("st_pixels = 5", "design_field_differs", {"column": "st_pixels"}),
        ],
    )
    def test_damaged_design_fields_are_refused(self, run, sample, change, code, values):
        run_sql(sample, f"UPDATE sample SET {change} WHERE unit_id = 200")
        with refused(code, **values):
            run("estimate", SAMPLE=sample)


class TestLabels:
    def test_codes_and_names_in_any_spelling_are_one_class(self, run, sample, text_file):
        clean = run("estimate", SAMPLE=sample).json
        for remainder, spelling in enumerate(["Forest", "forest ", "FOREST", "1.0", "01"]):
            run_sql(
                sample,
                f"UPDATE sample SET reference = '{spelling}' WHERE reference = '1' AND fid % 6 = {remainder}",
            )
        assert (
            run("estimate", SAMPLE=sample, LEGEND=text_file("legend.csv", LEGEND)).json["counts"]
            == clean["counts"]
        )

    def test_a_slip_is_named_with_its_count(self, run, sample, text_file):
        run_sql(sample, "UPDATE sample SET reference = 'Forrest' WHERE unit_id < 3")
        with refused(
            "unmatched_labels",
            labels=[having(label="Forrest", count=2)],
            classes=mentioning("1 Forest"),
        ):
            run("estimate", SAMPLE=sample, LEGEND=text_file("legend.csv", LEGEND))

    def test_classes_are_the_union_of_map_legend_and_reference(self, run, sample, text_file):
        run_sql(sample, "UPDATE sample SET reference = '8' WHERE unit_id = 1")
        legend = text_file("legend.csv", LEGEND + "5,Ice\n")
        found = run("estimate", SAMPLE=sample, LEGEND=legend, ACCEPT="new_classes").json
        assert found["classes"] == ["1", "2", "3", "5", "8"]
        assert found["users_accuracy"]["8"]["estimate"] is None
        assert found["producers_accuracy"]["8"]["estimate"] == 0
        assert found["accepted"] == ["new_classes"]

    def test_groups_merge_classes_but_not_strata(self, run, sample, text_file):
        apart = run("estimate", SAMPLE=sample).json
        legend = text_file("legend.csv", "code,name,group\n1,Forest,\n2,Crops,Other\n3,Water,Other\n")
        merged = run("estimate", SAMPLE=sample, LEGEND=legend).json
        assert merged["classes"] == ["1", "Other"]
        assert merged["area_ha"]["1"] == pytest.approx(apart["area_ha"]["1"])
        assert merged["area_ha"]["Other"]["estimate"] == pytest.approx(
            TOTAL_HA - apart["area_ha"]["1"]["estimate"]
        )


class TestPointsFromElsewhere:
    @pytest.fixture
    def run(self, run):
        return partial(run, DESIGN="stratified")

    def test_they_are_reprojected(self, run, sample, map_path):
        found = run("estimate", SAMPLE=foreign_copy(sample, crs="EPSG:4326"), MAP=map_path).json
        assert found["area_ha"] == run("estimate", SAMPLE=sample).json["area_ha"]

    def test_a_swap_of_latitude_and_longitude_is_named(self, run, sample, map_path):
        with refused("swapped_coordinates"):
            run("estimate", SAMPLE=foreign_copy(sample, crs="EPSG:4326", swap=True), MAP=map_path)

    def test_a_class_with_no_unit_is_never_dropped(self, run, sample, map_path):
        with refused("empty_strata", strata=[having(name="3")]):
            run("estimate", SAMPLE=foreign_copy(sample, lambda row: row["stratum"] != 3), MAP=map_path)

    def test_points_off_the_map_or_the_mask_are_counted(self, run, tmp_path):
        path = write_raster(tmp_path / "ones.tif", np.ones((10, 10), np.uint8))
        wkt = [point_at(1, 1), point_at(2, 2), point_at(3, 3), point_at(8, 8), point_at(-1, 0), None]
        mask = write_layer(tmp_path / "mask.gpkg", [box(-2, 0, 5, 5)])
        points = write_layer(tmp_path / "points.gpkg", wkt, reference=[1] * 6)
        found = run("estimate", SAMPLE=points, MAP=path, MASK=mask).json
        assert found["excluded"] == {"no_location": 1, "off_map": 1, "outside_mask": 1}
        assert total_of(found) == pytest.approx(25 * 0.09)

    def test_strata_from_a_raster_that_is_not_the_map(self, run, sample, map_path, tmp_path):
        other = write_raster(tmp_path / "other.tif", landscape(seed=5)[0])
        found = run("estimate", SAMPLE=foreign_copy(sample), MAP=other, STRATA=map_path).json
        own = run("estimate", SAMPLE=sample, MAP=other).json
        assert (found["area_ha"], found["matrix"]) == (own["area_ha"], own["matrix"])

    def test_a_stratum_column_that_is_not_the_maps_classes_is_not_passed_over(self, run, map_path, text_file):
        rows = "".join(f"{500_015 + 30 * column},3999985,{column % 2},1\n" for column in range(100))
        with failing("other_strata", column="stratum"):
            run("estimate", SAMPLE=text_file("sample.csv", "x,y,stratum,reference\n" + rows), MAP=map_path)

    def test_training_polygons_give_descriptive_figures_only(self, run, map_path, tmp_path):
        polygons = write_layer(
            tmp_path / "training.gpkg", [box(0, 0, 4, 5), box(10, 10, 12, 13)], reference=[1, 2]
        )
        found = run("estimate", SAMPLE=polygons, MAP=map_path, DESIGN="auto").json
        agreeing = (MAPPED[:4, :5] == 1).sum() + (MAPPED[10:12, 10:13] == 2).sum()
        assert found["overall_accuracy"]["estimate"] == pytest.approx(agreeing / 26)
        assert found["area_ha"] is None
        assert warned(found["warnings"], "polygon_reference") == {"polygons": 2, "pixels": 26}


def test_a_table_with_no_design_gives_no_areas(run, text_file):
    found = run("estimate", SAMPLE=text_file("sample.csv", "map,reference\na,a\na,b\nB,b\nb,b\n")).json
    assert (found["counts"], found["area_ha"]) == ([[1, 1], [0, 2]], None)
