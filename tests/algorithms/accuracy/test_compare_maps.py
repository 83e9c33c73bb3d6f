import re

import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsRasterLayer

from support.problems import codes, failing, having, refused, warned

from ...support.geodata import (
    box,
    landscape,
    read_layer,
    read_raster,
    reference_system,
    row_hectares,
    write_layer,
    write_raster,
)

MAPPED, TRUTH = landscape()
SAMPLING_TALK = re.compile(r"\b(sampl\w*|units|margins?|intervals?|estimat\w*|nan)\b", re.IGNORECASE)


def crossed(mapped, reference, classes=(1, 2, 3)):
    return [[int(((mapped == row) & (reference == column)).sum()) for column in classes] for row in classes]


def legend(path, *rows):
    path.write_text("\n".join(["code,name,group", *rows]), encoding="utf-8")
    return path


def words_of(page):
    """Up to the record of the run, which holds file names."""
    text = page.read_text(encoding="utf-8")
    return re.sub("<[^>]*>", " ", text[text.index("<body") : text.index("References")])


@pytest.fixture
def map_path(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED)


def test_every_output_of_a_census(run, tmp_path):
    mapped, truth = MAPPED.copy(), TRUTH.copy()
    mapped[:10], truth[:, :20], truth[50:60] = 0, 255, 9
    page, matrix, agreement = (tmp_path / name for name in ("report.html", "matrix.gpkg", "agreement.tif"))
    found = run(
        "comparemaps",
        MAP=write_raster(tmp_path / "map.tif", mapped, nodata=0),
        REFERENCE=write_raster(tmp_path / "truth.tif", truth, nodata=255),
        REFERENCE_IGNORE="9",
        OUTPUT_HTML=page,
        OUTPUT_MATRIX=matrix,
        OUTPUT_AGREEMENT=agreement,
    )
    counts = np.array(crossed(mapped, truth))
    assert (found.json["counts"], found.warnings) == (counts.tolist(), [])
    assert found.json["overall_accuracy"] == {
        "estimate": pytest.approx(counts.trace() / counts.sum()),
        **dict.fromkeys(("se", "margin", "lower", "upper")),
    }
    assert found.json["area_ha"]["2"]["estimate"] == pytest.approx(counts[:, 1].sum() * 0.09)
    assert found.json["users_accuracy"]["3"]["estimate"] == pytest.approx(counts[2, 2] / counts[2].sum())
    left_out = {"reference_nodata": 2000, "reference_ignored": 1500, "map_nodata": 1300, "neither": 200}
    assert found.json["excluded"] == left_out
    assert (found.outputs["MAP_ONLY_PIXELS"], found.outputs["REFERENCE_ONLY_PIXELS"]) == (3500, 1300)
    assert [row["pixels"] for row in read_layer(matrix)] == counts.ravel().tolist()
    assert not SAMPLING_TALK.findall(words_of(page))

    in_map, in_truth = mapped > 0, truth < 9
    expected = np.select([mapped == truth, in_map & in_truth, in_map, in_truth], [1, 2, 3, 4])
    assert np.array_equal(read_raster(agreement), expected)
    layer = QgsRasterLayer(str(agreement))
    assert layer.renderer().classes()[1].label == "Map and reference disagree"


def test_degrees_are_weighted_by_true_area(run, tmp_path):
    grid = (10, 0.1, 0, 70, 0, -0.5)
    mapped, truth = landscape((120, 300))
    truth[:40] = 1
    found = run(
        "comparemaps",
        MAP=write_raster(tmp_path / "map.tif", mapped, grid, "EPSG:4326"),
        REFERENCE=write_raster(tmp_path / "truth.tif", truth, grid, "EPSG:4326"),
    ).json
    hectares = np.array([crossed(*rows) for rows in zip(mapped, truth)]).T.dot(row_hectares(grid, 120)).T
    assert found["counts"] == crossed(mapped, truth)
    assert np.allclose(found["matrix_ha"], hectares, rtol=1e-7)
    assert np.allclose(found["matrix"], hectares / hectares.sum(), rtol=1e-7)


@pytest.mark.parametrize(
    ("grid", "zoom", "alignment"),
    [
        ((500_600, 30.00000001, 0, 3_999_700, 0, -30), 1, "shifted"),
        ((500_600, 10, 0, 3_999_700, 0, -10), 3, "resampled"),
    ],
)
def test_the_map_beyond_the_reference_is_counted(run, tmp_path, map_path, grid, zoom, alignment):
    truth = TRUTH[10:60, 20:100]
    reference = write_raster(tmp_path / "truth.tif", truth.repeat(zoom, 0).repeat(zoom, 1), grid)
    found = run("comparemaps", MAP=map_path, REFERENCE=reference).json
    assert found["counts"] == (np.array(crossed(MAPPED[10:60, 20:100], truth)) * zoom**2).tolist()
    assert (found["alignment"], found["excluded"]) == (alignment, {"beyond_reference": 18_000 - 4000})

    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 30, 150)])
    found = run("comparemaps", MAP=map_path, REFERENCE=reference, MASK=mask).json
    assert found["excluded"] == {"outside_mask": 2400 * zoom**2, "beyond_reference": 4500 - 1600}


def test_classes_join_by_name_and_never_by_position(run, tmp_path, map_path):
    reference = write_raster(tmp_path / "truth.tif", np.array([0, 3, 1, 7], np.uint8)[TRUTH])
    with failing("unlike_codes"):
        run("comparemaps", MAP=map_path, REFERENCE=reference)
    names = legend(tmp_path / "map.csv", "1,Forest,", "2,Crop,", "3,Water,")
    for rows in (("3,forest,", "1,Crop,", "7,Lake,Water"), ("3,a,1", "1,b,2", "7,c,3")):
        agreement = tmp_path / "agreement.tif"
        found = run(
            "comparemaps",
            MAP=map_path,
            REFERENCE=reference,
            LEGEND=names,
            REFERENCE_LEGEND=legend(tmp_path / "truth.csv", *rows),
            OUTPUT_AGREEMENT=agreement,
        )
        assert (found.json["counts"], found.warnings) == (crossed(MAPPED, TRUTH), [])
        assert np.array_equal(read_raster(agreement) == 1, MAPPED == TRUTH)


def test_an_equal_code_does_not_join_classes_once_the_legends_differ(run, tmp_path, map_path):
    found = run(
        "comparemaps",
        MAP=map_path,
        REFERENCE=write_raster(tmp_path / "truth.tif", TRUTH),
        LEGEND=legend(tmp_path / "map.csv", "1,Forest,", "2,Crop,", "3,Water,"),
        REFERENCE_LEGEND=legend(tmp_path / "truth.csv", "2,Forest,", "3,Town,"),
        ACCEPT="unlike_codes",
    )
    assert found.json["reference_classes"] == {"1": "1 (reference)", "2": "1", "3": "Town"}


def test_polygons(run, tmp_path, map_path):
    shapes = [
        (0, 0, 20, 20),
        (10, 10, 30, 30),
        (25, 25, 40, 40),
        (50, 0, 60, 9),
        (70, 0, 80, 9),
        (-9, 0, -1, 9),
    ]
    labels = ["Forest", "1", "crop", "Cloud", None, "Crop"]
    polygons = write_layer(tmp_path / "plots.gpkg", [box(*shape) for shape in shapes], cover=labels)
    page = tmp_path / "report.html"
    asked = {"MAP": map_path, "REFERENCE_POLYGONS": polygons, "REFERENCE_FIELD": "cover"}
    with refused("names_need_legend"):
        run("comparemaps", **asked)
    asked["LEGEND"] = legend(tmp_path / "map.csv", "1,Forest,", "2,Crop,", "3,Water,")
    with refused("unmatched_labels", labels=[having(label="Cloud", count=1)]):
        run("comparemaps", **asked)

    found = run("comparemaps", **asked, REFERENCE_IGNORE="cloud", OUTPUT_HTML=page)
    truth = np.zeros(MAPPED.shape, int)
    truth[:20, :20] = truth[10:30, 10:30] = 1
    truth[25:40, 25:40] = 2
    truth[25:30, 25:30] = 0
    assert (found.json["counts"], found.json["polygons"]) == (crossed(MAPPED, truth), 3)
    outside = (truth == 0).sum() - 115
    left_out = {"outside_polygons": outside, "reference_ignored": 90, "overlapping_polygons": 25}
    assert found.json["excluded"] == left_out
    counts = {"unlabelled_polygons": 1, "polygons_without_pixels": 1, "overlapping_polygons": 25}
    assert {code: warned(found.warnings, code)["count"] for code in counts} == counts
    assert "polygons (3)" in words_of(page)


def test_bad_input_is_refused_and_writes_nothing(run, tmp_path, map_path):
    far = (900_000, 30, 0, 4_000_000, 0, -30)
    agreement = tmp_path / "agreement.tif"
    of_map = having(west=500_000, east=504_500)
    cases = [
        ({}, "one_reference_needed", {}),
        (
            {"REFERENCE": write_raster(tmp_path / "far.tif", TRUTH, far)},
            "no_overlap",
            {"first": having(west=900_000, east=904_500), "second": of_map},
        ),
        ({"REFERENCE": write_raster(tmp_path / "void.tif", TRUTH * 0, nodata=0)}, "no_overlap", {}),
        ({"REFERENCE": write_raster(tmp_path / "soft.tif", TRUTH / 2)}, "continuous_map", {}),
        (
            {"REFERENCE": write_raster(tmp_path / "ids.tif", np.arange(18_000).reshape(120, -1))},
            "too_many_values",
            {"limit": 2500},
        ),
        ({"REFERENCE": map_path, "REFERENCE_IGNORE": "haze"}, "unknown_ignored_label", {"word": "haze"}),
        ({"REFERENCE": map_path, "REFERENCE_BAND": 2}, "no_such_band", {"band": 2}),
        (
            {"REFERENCE_POLYGONS": write_layer(tmp_path / "far.gpkg", [box(0, 0, 9, 9, far)], reference=[1])},
            "polygons_miss_map",
            {"first": of_map, "second": having(west=900_000, east=900_270)},
        ),
    ]
    for parameters, code, values in cases:
        with refused(code, **values):
            run("comparemaps", MAP=map_path, OUTPUT_AGREEMENT=agreement, **parameters)
        assert not agreement.exists()


def test_one_class_and_no_crs(run, tmp_path):
    plain = write_raster(tmp_path / "plain.tif", np.ones((3, 4), np.uint8), None, None)
    found = run("comparemaps", MAP=plain, REFERENCE=plain, OUTPUT_HTML=tmp_path / "report.html")
    assert (found.json["counts"], found.json["area_ha"]) == ([[12]], None)
    assert codes(found.warnings) == ["no_crs"]


def test_a_matrix_of_hectares_is_not_called_a_sample(run, tmp_path):
    matrix, page, cells = (tmp_path / name for name in ("matrix.csv", "report.html", "cells.gpkg"))
    matrix.write_text(",a,b\na,10.5,2.25\nb,1.5,30.75\n", encoding="utf-8")
    run("assessmatrix", MATRIX=matrix, ROWS="map", OUTPUT_HTML=page, OUTPUT_MATRIX=cells)
    assert not re.findall(r"\b(?:sample|units?)\b", words_of(page))
    assert [row["amount"] for row in read_layer(cells)] == pytest.approx([10.5, 2.25, 1.5, 30.75])


def test_two_releases_of_a_flood_label(run, real):
    hand, checked = (real / "sen1floods11" / f"Spain_7370579_{name}.tif" for name in ("LabelHand", "QC"))
    warnings = run("comparemaps", MAP=hand, REFERENCE=checked).warnings
    assert warned(warnings, "look_like_nodata")["values"] == ["-1"]
    found = run("comparemaps", MAP=hand, REFERENCE=checked, IGNORE="-1", REFERENCE_IGNORE="-1").json
    assert (found["counts"], found["alignment"]) == ([[190_330, 1_120], [1_856, 68_179]], "same_grid")
    assert found["excluded"] == {"reference_ignored": 560, "neither": 99}


def test_the_published_counts_of_gval(run, real, tmp_path):
    folder = real / "gval_flood"
    found = run(
        "comparemaps",
        MAP=folder / "candidate_map_two_class_categorical.tif",
        REFERENCE=folder / "benchmark_map_two_class_categorical.tif",
        REFERENCE_LEGEND=legend(tmp_path / "benchmark.csv", "0,Dry,1", "2,Flooded,2"),
    ).json
    assert np.allclose(found["counts"], [[10_345_720, 639_227], [512_277, 2_473_405]], rtol=1e-3, atol=0)
    assert found["iou"]["2"]["estimate"] == pytest.approx(0.682336, rel=1e-3)


def test_two_products_of_rondonia_agree_with_an_exact_warp(run, real, tmp_path):
    (sits,), (prodes,) = ((real / "sits_rondonia").glob(f"{name}*.tif") for name in ("SENTINEL", "PRODES"))
    years = (11, 16, 17, 27, 29, 33)
    found = run(
        "comparemaps",
        MAP=sits,
        REFERENCE=prodes,
        LEGEND=legend(
            tmp_path / "sits.csv", "1,Fire,Cleared", "2,Soil,Cleared", "3,Veg,Cleared", "4,Forest,"
        ),
        REFERENCE_LEGEND=legend(
            tmp_path / "prodes.csv", "1,Forest,", "32,Clouds,", *(f"{code},d{code},Cleared" for code in years)
        ),
        REFERENCE_IGNORE="Clouds",
    )
    onto = gdal.Open(str(prodes))
    warped = gdal.GetDriverByName("MEM").CreateCopy("", onto)
    warped.GetRasterBand(1).Fill(255)
    gdal.Warp(warped, str(sits), errorThreshold=0)
    mapped, truth = warped.ReadAsArray(), onto.ReadAsArray()
    expected = crossed((mapped == 4) + 2 * (mapped < 4), (truth == 1) + 2 * np.isin(truth, years), (1, 2))
    assert (found.json["classes"], found.json["counts"], found.warnings) == (["4", "Cleared"], expected, [])


@pytest.mark.parametrize("west", [-180, -74.98])
def test_the_edge_of_a_vast_reference_in_another_crs(run, tmp_path, map_path, west):
    # One of its pixel centres lies on the map.
    grid = (west, 2 * (-74.97 - west) / (1 if west > -75 else 3), 0, 36.13 + 0.5, 0, -1)
    reference = write_raster(tmp_path / "truth.tif", np.ones((90, 4), np.uint8), grid, "EPSG:4326")
    rows, columns = np.indices(MAPPED.shape).reshape(2, -1) + 0.5
    to_degrees = osr.CoordinateTransformation(*map(reference_system, ("EPSG:32618", "EPSG:4326")))
    centres = np.column_stack([500_000 + 30 * columns, 4_000_000 - 30 * rows]).tolist()
    beyond = (np.array(to_degrees.TransformPoints(centres))[:, 0] < west).sum()
    found = run("comparemaps", MAP=map_path, REFERENCE=reference).json
    assert (found["units"] > 0, found["excluded"].get("beyond_reference", 0)) == (True, beyond)
