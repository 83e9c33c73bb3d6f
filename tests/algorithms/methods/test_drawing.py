"""The methods paragraph tells how the strata were built and the sample drawn."""

import json
import re

import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.geodata.strata_origin import METADATA_KEY
from support.dated_map import MAPPED, MAPPED_HISTORY, TRUE_HISTORY, TRUTH
from support.form_fixtures import written
from support.geodata import box, label_from, read_layer, run_sql, write_layer, write_raster
from support.history import label_dates, write_maps
from support.problems import refused

BUFFER = "Buffer strata held the pixels of any other class within 3 px of “Water”."
ONLY_NAMES = "The strata were made by dividing the map's classes"


@pytest.fixture
def buffered(run, inputs, tmp_path):
    run("buildstrata", BUFFER_CLASSES="Water", BUFFER_PIXELS="1,3", OUTPUT=tmp_path / "strata.tif", **inputs)
    return tmp_path / "strata.tif"


@pytest.mark.parametrize(("design", "seeds"), [("stratified", (1, 2, 1)), ("spread", (1, 1, 1))])
def test_a_top_up_may_repeat_the_first_seed(inputs, drawn, methods, design, seeds):
    sample = None
    for size, seed in zip((200, 300, 350), seeds):
        given = {"SIZE": size, "SEED": seed, "DESIGN": design, "MIN_PER_STRATUM": 2}
        sample = drawn(inputs["MAP"], f"s{size}.gpkg", EXTEND=sample, **given)
    text = methods(sample)
    assert "A first draw (n = 200) was topped up with further units (n = 150)" in text
    assert ("two largest draws" in text) == (design == "spread")


def test_the_log_tells_the_seed_that_a_spread_top_up_took(run, inputs, drawn):
    first = drawn(inputs["MAP"], SIZE=200, DESIGN="spread")
    more = run("drawsample", MAP=inputs["MAP"], EXTEND=first, SIZE=300, SEED=1)
    assert more.outputs["SEED"] == 2
    assert any("new units have seed 2" in line for line in more.log)


def test_a_top_up_is_told_without_unit_ids(inputs, drawn, methods):
    first = drawn(inputs["MAP"], SIZE=200, MIN_PER_STRATUM=2)
    more = drawn(inputs["MAP"], "more.gpkg", SIZE=300, MIN_PER_STRATUM=2, SEED=2, EXTEND=first)
    run_sql(more, "ALTER TABLE more DROP COLUMN unit_id")
    assert "A first draw (n = 200) was topped up with further units (n = 100)" in methods(more)


def test_a_translated_design_is_not_told_as_another(inputs, drawn, methods):
    sample = drawn(inputs["MAP"])
    run_sql(sample, "UPDATE sample SET design = 'estratificado'")
    with refused("unknown_stored_design", kind="estratificado"):
        methods(sample)
    run_sql(sample, "UPDATE sample SET design = 'stratified'")
    assert "a stratified random sample" in methods(sample)


def test_a_garbled_pixel_size_stops_no_estimate(inputs, drawn, methods, tmp_path):
    sample, table = drawn(inputs["MAP"]), tmp_path / "sample.csv"
    run_sql(sample, "UPDATE sample SET pixel_m = 30.25")
    gdal.VectorTranslate(str(table), str(sample), layers=["sample"])
    table.write_text(table.read_text().replace(",30.25,", ",30 m,"))
    assert "mean area of 900 m²" in methods(table)


@pytest.mark.parametrize("name", ["copy.shp", "copy.csv"])
def test_the_rules_survive_other_formats(buffered, drawn, methods, tmp_path, name):
    sample = drawn(buffered)
    assert len({row["st_rules"] for row in read_layer(sample)}) == 1
    gdal.VectorTranslate(str(tmp_path / name), str(sample), layers=["sample"])
    assert f"{BUFFER} They were divided into rings at 1 px." in methods(tmp_path / name)


@pytest.mark.parametrize(
    "change", ["NULL", "substr(st_rules, 1, 18)", "replace(st_rules, '1/3', '1/4')", "'x' WHERE unit_id = 7"]
)
def test_damaged_rules_leave_the_names_of_the_strata(buffered, drawn, methods, change):
    sample = drawn(buffered)
    run_sql(sample, f"UPDATE sample SET st_rules = {change}")
    text = methods(sample)
    assert ONLY_NAMES in text
    assert "Buffer strata" not in text


def test_rules_too_long_for_a_shapefile_do_no_harm(run, methods, tmp_path):
    legend = written(tmp_path / "long.csv", f"code,name,group\n1,a,{'A' * 130}\n2,b,{'B' * 130}\n3,c,c\n")
    path, strata = write_raster(tmp_path / "map.tif", MAPPED), tmp_path / "strata.tif"
    run("buildstrata", MAP=path, LEGEND=legend, EDGE_CLASSES="1,2", OUTPUT=strata)
    run("drawsample", MAP=strata, SEED=1, OUTPUT=tmp_path / "sample.shp")
    assert ONLY_NAMES in methods(label_from(tmp_path / "sample.shp", TRUTH), LEGEND=legend)


def test_a_strata_raster_without_rules_still_serves(buffered, drawn, methods):
    raster = gdal.Open(str(buffered), gdal.GA_Update)
    origin = json.loads(raster.GetMetadataItem(METADATA_KEY))
    del origin["rules"]
    raster.SetMetadataItem(METADATA_KEY, json.dumps(origin))
    del raster
    assert ONLY_NAMES in methods(drawn(buffered))


def test_edges_confidence_and_regions_are_told(run, inputs, drawn, methods, tmp_path):
    chances = np.random.default_rng(1).uniform(0.4, 1, MAPPED.shape).astype(np.float32)
    rules = {
        "EDGE_CLASSES": "Forest, closed",
        "PROBABILITY": write_raster(tmp_path / "p.tif", chances),
        "REGIONS": write_layer(tmp_path / "regions.gpkg", [box(0, 0, 200, 400), box(200, 0, 400, 400)]),
    }
    built = run("buildstrata", OUTPUT=tmp_path / "strata.tif", **rules, **inputs)
    text = methods(drawn(tmp_path / "strata.tif", SIZE=500, MIN_PER_STRATUM=10), MERGE_STRATA="1+2")
    assert " ".join(built.json["steps"][:3]) in text
    for words in ("“Forest, closed” within 1 px", "0.5 and 0.8", "region (2 in all)", "which left 23"):
        assert words in text


def test_evidence_is_told_if_it_was_used(run, inputs, methods, tmp_path):
    layers = [write_raster(tmp_path / "water.tif", (TRUTH == 3).astype(np.float32))]
    run("designsample", TARGET_CLASSES="3", EVIDENCE=layers, SEED=1, OUTPUT=tmp_path / "s.gpkg", **inputs)
    text = methods(label_from(tmp_path / "s.gpkg", TRUTH))
    assert "other layers (1 in all)" in text
    assert "variance of a random sample" not in text


def test_change_strata_are_told(run, inputs, methods, tmp_path):
    earlier, later = write_maps(tmp_path, MAPPED_HISTORY)
    sample, form = tmp_path / "sample.gpkg", tmp_path / "form.gpkg"
    maps = {"MAP": earlier, "LATER_MAP": later, "LEGEND": inputs["LEGEND"]}
    run("designsample", TARGET_CLASSES="Forest, closed>*", SEED=1, OUTPUT=sample, **maps)
    run("referenceform", SAMPLE=sample, DATES="2010,2015,2020", OUTPUT=form)
    label_dates(form, TRUE_HISTORY)
    text = methods(form, "estimatechange", TARGET_CLASSES="Forest, closed")
    assert "the maps of two dates" in text
    assert "to be “Forest, closed → any class”" in text


def test_calibration_tells_the_design_too(buffered, drawn, methods, tmp_path):
    chances = np.stack([np.where(code == MAPPED, 0.8, 0.1) for code in (1, 2, 3)]).astype(np.float32)
    path = write_raster(tmp_path / "chances.tif", chances)
    assert BUFFER in methods(drawn(buffered), "calibration", PROBABILITIES=path, CLASSES="1,2,3")


def test_ranges_of_a_quantity_are_told(run, methods, tmp_path):
    random = np.random.default_rng(1)
    height = random.gamma(3, 5, MAPPED.shape).astype(np.float32)
    path, sample = write_raster(tmp_path / "height.tif", height), tmp_path / "sample.gpkg"
    breaks = run("buildstrata", QUANTITY=path, OUTPUT=tmp_path / "strata.tif").json["breaks"]
    run("drawsample", MAP=tmp_path / "strata.tif", SEED=1, OUTPUT=sample)
    label_from(sample, height * random.uniform(0.8, 1.2, height.shape))
    text = methods(sample, "estimatequantity", MAP=path)
    assert f"and {breaks[-1]:g}. These breaks follow" in text
    assert "codes mistaken for quantities" in text


def test_oblong_pixels_are_given_by_their_area(run, methods, tmp_path):
    transform = (500_000, 20, 0, 4_000_000, 0, -45)
    path = write_raster(tmp_path / "oblong.tif", MAPPED, transform)
    run("drawsample", MAP=path, DESIGN="simple", SEED=1, OUTPUT=tmp_path / "sample.gpkg")
    text = methods(label_from(tmp_path / "sample.gpkg", TRUTH, transform))
    assert "mean area of 900 m²" in text
    assert "30 m" not in text


def test_a_table_from_elsewhere_has_no_history(methods, tmp_path):
    rows = [f"{mapped},{mapped if unit % 7 else 3 - mapped}" for mapped in (1, 2) for unit in range(60)]
    sample = written(tmp_path / "sample.csv", "\n".join(["map,reference", *rows]))
    text = methods(sample, STRATA_TABLE=written(tmp_path / "strata.csv", "stratum,area_ha\n1,9000\n2,1000"))
    assert not re.search("pixel|interpreter|draw|could not be used", text)


def test_built_strata_that_split_no_class_are_the_map_classes(run, inputs, methods, tmp_path):
    sample = tmp_path / "sample.gpkg"
    run("designsample", SIZE=15, SEED=1, OUTPUT=sample, **inputs)
    assert len({row["stratum"] for row in read_layer(sample)}) == 3
    assert "with the map classes as strata" in methods(label_from(sample, TRUTH), **inputs)
