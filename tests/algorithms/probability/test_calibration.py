import xml.etree.ElementTree as ET

import numpy as np
import pytest
from osgeo import gdal

from support.geodata import box, cell_of, label_from, point_at, read_layer, run_sql, write_layer, write_raster
from support.problems import codes, having, refused
from support.workbooks import sheets_of

SHAPE = (150, 200)
RANDOM = np.random.default_rng(0)
TRUE_CHANCES = RANDOM.dirichlet([0.9, 0.3, 0.1], SHAPE).transpose(2, 0, 1)
TRUTH = 1 + (RANDOM.random(SHAPE) > TRUE_CHANCES.cumsum(axis=0)[:2]).sum(axis=0)
MAPPED = TRUE_CHANCES.argmax(axis=0) + 1


def sharpened(power):
    return TRUE_CHANCES**power / (TRUE_CHANCES**power).sum(axis=0)


@pytest.fixture
def given(run, tmp_path):
    """Equal numbers of units in classes of very unequal area."""
    drawn_from, sample = write_raster(tmp_path / "map.tif", MAPPED), tmp_path / "sample.gpkg"
    run("drawsample", MAP=drawn_from, SIZE=1500, ALLOCATION="equal", SEED=1, OUTPUT=sample)
    return {
        "SAMPLE": label_from(sample, TRUTH),
        "PROBABILITIES": write_raster(tmp_path / "p.tif", TRUE_CHANCES),
    }


def sampled(path):
    rows = read_layer(path)
    cells = cell_of([row["x"] for row in rows], [row["y"] for row in rows])
    return cells, np.array([1 / row["incl_prob"] for row in rows])


def copied_without_design(given, tmp_path, labels=TRUTH):
    cells = sampled(given["SAMPLE"])[0]
    return write_layer(tmp_path / "plain.gpkg", list(map(point_at, *cells)), reference=labels[cells])


@pytest.mark.parametrize(
    ("power", "verdict"), [(1, "calibrated"), (3, "over_confident"), (0.5, "under_confident")]
)
def test_the_verdict_and_the_weighted_figures(run, tmp_path, given, power, verdict):
    stated, page, table = sharpened(power), tmp_path / "report.html", tmp_path / "bins.gpkg"
    write_raster(given["PROBABILITIES"], stated)
    found = run("calibration", **given, OUTPUT_HTML=page, OUTPUT=table)
    cells, weight = sampled(given["SAMPLE"])
    gap = (stated.max(axis=0) - (MAPPED == TRUTH))[cells]
    squares = ((stated - (np.arange(1, 4)[:, None, None] == TRUTH)) ** 2).sum(axis=0)[cells]
    by_bin = np.bincount((stated.max(axis=0)[cells] * 10).clip(0, 9).astype(int), weight * gap)
    assert found.json["verdict"] == verdict
    assert found.outputs["GAP"] == pytest.approx(np.average(gap, weights=weight))
    assert found.outputs["BRIER_SCORE"] == pytest.approx(np.average(squares, weights=weight))
    assert found.outputs["ECE"] == pytest.approx(np.abs(by_bin).sum() / weight.sum())
    assert found.warnings == []
    assert found.json["verdict_text"].split(".")[0] in page.read_text(encoding="utf-8")
    rows = read_layer(table)
    assert [row["accuracy"] for row in rows] == [one["accuracy"]["estimate"] for one in found.json["bins"]]
    assert (rows[0]["accuracy"], sum(row["units"] for row in rows)) == (None, 1500)


def test_accuracies_are_those_of_estimate(run, given):
    found, estimated = run("calibration", **given).json, run("estimate", SAMPLE=given["SAMPLE"]).json
    assert found["overall_accuracy"] == pytest.approx(estimated["overall_accuracy"])
    for key, figure in estimated["users_accuracy"].items():
        assert found["by_class"][key]["accuracy"] == pytest.approx(figure)


def test_a_sample_from_elsewhere_takes_its_design_from_the_map(run, tmp_path, given):
    own = run("calibration", **given).json
    given["SAMPLE"] = copied_without_design(given, tmp_path)
    assert run("calibration", **given, MAP=tmp_path / "map.tif", DESIGN="stratified").json[
        "gap"
    ] == pytest.approx(own["gap"])
    unweighted = run("calibration", **given, OUTPUT_HTML=tmp_path / "report.html")
    assert (unweighted.json["verdict"], unweighted.json["design"]["kind"]) == (None, "none")
    assert codes(unweighted.warnings) == ["not_weighted"]


def test_training_polygons_get_no_verdict(run, tmp_path, given):
    given["SAMPLE"] = write_layer(tmp_path / "t.gpkg", [box(0, 0, 4, 5), box(9, 9, 12, 12)], reference=[1, 2])
    found = run("calibration", **given).json
    assert (found["verdict"], found["units"]) == (None, 29)


def test_units_with_no_probabilities_are_counted_and_their_area_is_left_out(run, tmp_path, given):
    gone = (MAPPED == 3) | ((MAPPED == 1) & (np.arange(SHAPE[1]) < 120))
    write_raster(given["PROBABILITIES"], np.where(gone, np.nan, TRUE_CHANCES))
    found = run("calibration", **given, OUTPUT_HTML=tmp_path / "report.html")
    cells, weight = sampled(given["SAMPLE"])
    assert found.json["excluded"] == {"no_probability": gone[cells].sum()}
    accuracy = np.average((MAPPED == TRUTH)[cells], weights=weight * ~gone[cells])
    assert found.outputs["OVERALL_ACCURACY"] == pytest.approx(accuracy)
    assert codes(found.warnings) == ["units_without_probabilities"]


def test_unlabelled_units_are_counted(run, given):
    run_sql(given["SAMPLE"], "UPDATE sample SET reference = NULL WHERE unit_id <= 20")
    run_sql(given["SAMPLE"], "UPDATE sample SET reference = 'Cloud' WHERE unit_id BETWEEN 21 AND 25")
    found = run("calibration", **given, REFERENCE_IGNORE="cloud").json
    assert (found["excluded"], found["units"]) == ({"unlabelled": 20, "ignored_label": 5}, 1475)


def test_labels_that_match_no_band_name_the_remedy(run, tmp_path, given):
    given.update(SAMPLE=copied_without_design(given, tmp_path, TRUTH - 1), DESIGN="simple")
    zeros = sum(row["reference"] == 0 for row in read_layer(given["SAMPLE"]))
    with refused("labels_without_band", labels=[having(label="0", count=zeros)]):
        run("calibration", **given)
    assert run("calibration", **given, CLASSES="0,1,2").json["verdict"] == "calibrated"


def test_bands_in_another_order_are_noticed(run, given):
    expected = run("calibration", **given).outputs["GAP"]
    write_raster(given["PROBABILITIES"], TRUE_CHANCES[::-1])
    assert codes(run("calibration", **given).warnings) == ["likeliest_unlike_map"]
    assert run("calibration", **given, CLASSES="3,2,1").outputs["GAP"] == pytest.approx(expected)


def test_labels_can_be_the_names_of_the_bands(run, tmp_path, given):
    expected, names = run("calibration", **given).outputs["GAP"], ["Forest", "Crops", "Grass"]
    dataset = gdal.Open(str(given["PROBABILITIES"]), gdal.GA_Update)
    for band, name in enumerate(names, start=1):
        dataset.GetRasterBand(band).SetDescription(name)
    del dataset
    label_from(given["SAMPLE"], np.array(names)[TRUTH - 1])
    for options in ({}, {"MAP": tmp_path / "map.tif"}):
        found = run("calibration", **given, **options)
        assert found.outputs["GAP"] == pytest.approx(expected)
        assert list(found.json["names"].values()) == names


def test_a_legend_gives_names_groups_and_classes_with_no_band(run, tmp_path, given):
    legend = tmp_path / "legend.csv"
    legend.write_text("code,name,group\n1,Forest,Forest\n2,Crops,Open\n3,Grass,Open\n4,Water,Water\n")
    labels = np.where(np.arange(SHAPE[1]) < 5, 4, TRUTH)
    label_from(given["SAMPLE"], np.array(["", "forest", "Crops", "GRASS", "water"])[labels])
    found = run("calibration", **given, LEGEND=legend)
    cells, weight = sampled(given["SAMPLE"])
    forest = TRUE_CHANCES[0]
    right = np.where(forest >= 0.5, labels == 1, np.isin(labels, (2, 3)))
    gap = np.average((np.maximum(forest, 1 - forest) - right)[cells], weights=weight)
    assert found.outputs["GAP"] == pytest.approx(gap)
    assert found.json["by_class"]["Water"]["units"] == 0


@pytest.mark.parametrize(("kind", "top"), [(np.float32, 1), (np.uint8, 100), (np.uint16, 10_000)])
def test_values_exactly_at_the_zones_limits_are_between(run, tmp_path, kind, top):
    first = np.array([[49, 50, 80, 81, 100]])
    stack = np.stack([first, (100 - first) // 2, 100 - first - (100 - first) // 2]) * top / 100
    found = run(
        "calibration",
        SAMPLE=write_layer(
            tmp_path / "s.gpkg", [point_at(0, column) for column in range(5)], reference=[1] * 5
        ),
        PROBABILITIES=write_raster(tmp_path / "p.tif", stack.astype(kind)),
        DESIGN="simple",
        OUTPUT_HTML=tmp_path / "report.html",
    ).json
    assert [zone["units"] for zone in found["zones"].values()] == [1, 2, 2]
    assert [one["units"] for one in found["bins"]] == [0, 0, 0, 0, 1, 1, 0, 1, 1, 1]
    assert [(row["threshold"], row["units"]) for row in found["kept"]] == [
        (0.45, 5),
        (0.5, 4),
        (0.8, 3),
        (1, 1),
    ]


def test_bad_input_is_refused_with_its_cause(run, tmp_path, given):
    with refused("bad_zone_limits"):
        run("calibration", **given, LOW=0.9)
    table = tmp_path / "table.csv"
    table.write_text("map,reference\n1,1\n2,1\n")
    with refused("no_locations", parameter="PROBABILITIES"):
        run("calibration", **{**given, "SAMPLE": table})
    write_raster(given["PROBABILITIES"], TRUE_CHANCES, (0, 30, 0, 9000, 0, -30))
    with refused("units_off_map", table="sample"):
        run("calibration", **given)


def test_the_workbook_and_the_charts_hold_the_figures(run, tmp_path, given):
    book, charts = tmp_path / "book.xlsx", tmp_path / "charts"
    found = run("calibration", **given, OUTPUT_WORKBOOK=book, OUTPUT_FIGURES=charts).json
    sheets = sheets_of(book)
    assert sheets["Findings"]["Brier score"] == pytest.approx([found["brier_score"]["estimate"]])
    lowest = [100 * one["accuracy"]["lower"] for one in found["by_class"].values()]
    assert sheets["Class"]["Lower limit: Accuracy (%)"] == pytest.approx(lowest)
    assert sheets["Reliability"]["Units"] == [one["units"] for one in found["bins"]]
    assert {path.name for path in charts.iterdir()} == {"reliability-1.svg", "kept-1.svg"}
    for line in ET.parse(charts / "reliability-1.svg").iterfind(".//{*}path[@stroke]"):  # noqa: S314
        assert "-" not in line.get("d")
        assert line.get("fill") == "none" or "L" not in line.get("d")
