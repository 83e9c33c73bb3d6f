import itertools
import sys

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsPointXY,
    QgsVectorLayer,
)
from scipy import ndimage

from support.geodata import (
    box,
    cell_of,
    label_from,
    read_layer,
    row_hectares,
    tiled,
    write_layer,
    write_raster,
)
from support.problems import codes, refused, warned


@pytest.fixture
def scene(tmp_path):
    """Patches of 400 pixels at 0.5, 100 at 0.2 and 144 at 0.55 in class 1, and of 9 at 0.4 in class 2."""
    probability, classes = np.full((60, 80), 0.9, np.float32), np.ones((60, 80), np.uint8)
    probability[2:22, 2:22], probability[30:40, 2:12], probability[44:56, 30:42] = 0.5, 0.2, 0.55
    probability[10:13, 70:73], classes[:, 60:] = 0.4, 2
    return {
        "PROBABILITY": write_raster(tmp_path / "maximum.tif", probability),
        "MAP": write_raster(tmp_path / "map.tif", classes),
    }


def column(result, name):
    return [site[name] for site in result.json["sites"]]


def test_sites_are_ranked_by_area_times_doubt(run, scene, tmp_path):
    result = run(
        "reviewsites", **scene, COUNT=4, OUTPUT=tmp_path / "sites.gpkg", OUTPUT_HTML=tmp_path / "r.html"
    )
    rows = read_layer(tmp_path / "sites.gpkg")
    assert [
        (row["rank"], row["unit_id"], row["map_class"], row["design"], row["reference"]) for row in rows
    ] == [(rank, rank, key, "none", None) for rank, key in enumerate("1112", 1)]
    assert [row["area_ha"] for row in rows] == [36, 9, 12.96, 0.81]
    assert [row["mean_conf"] for row in rows] == [0.5, 0.2, 0.55, 0.4]
    assert [row["doubt_ha"] for row in rows] == pytest.approx([18, 7.2, 5.832, 0.486])
    assert cell_of(rows[3]["x"], rows[3]["y"]) == (11, 71)
    assert (result.warnings, result.outputs["UNCERTAIN_AREA_HA"]) == ([], 58.77)
    assert "not a probability sample" in (tmp_path / "r.html").read_text(encoding="utf-8")
    layer = QgsVectorLayer(str(tmp_path / "sites.gpkg"))
    assert (layer.renderer().classAttribute(), layer.labeling().settings().fieldName) == ("map_class", "rank")


def test_classes_take_turns(run, scene):
    assert column(run("reviewsites", **scene, COUNT=3, SPREAD=True), "pixels") == [400, 9, 100]


def test_a_shortfall_is_said_with_its_causes(run, scene):
    result = run("reviewsites", **scene, MIN_AREA_HA=9, SPACING=900)
    assert column(result, "pixels") == [400, 144]
    assert codes(result.warnings) == ["few_sites"]
    assert warned(result.warnings, "few_sites") == {
        "found": 2,
        "count": 50,
        "patches": 4,
        "small": 1,
        "near": 1,
    }


def test_no_uncertain_pixel_gives_an_empty_layer_and_a_warning(run, scene, tmp_path):
    outputs = {"OUTPUT": tmp_path / "sites.gpkg", "OUTPUT_HTML": tmp_path / "r.html"}
    result = run("reviewsites", **scene, THRESHOLD=0.2, SPACING=100, **outputs)
    assert read_layer(outputs["OUTPUT"]) == []
    assert warned(result.warnings, "no_sites") == {"threshold": 0.2}


@pytest.mark.parametrize(("top", "kind"), [(1, "f4"), (1, "f8"), (100, "u1"), (255, "u1"), (10_000, "u2")])
def test_two_classes_work_by_default_and_the_threshold_is_exact(run, tmp_path, top, kind):
    values = np.array([[0, 0.52, 1, 0.6, 1]]) * top
    path = write_raster(tmp_path / "p.tif", (values if top == 1 else values.round()).astype(kind))
    result = run("reviewsites", PROBABILITY=path, OUTPUT_HTML=tmp_path / "r.html")
    assert column(result, "mean_conf") == pytest.approx([0.52], abs=0.002)
    assert result.json["excluded"] == {"no_probability": 1}


def test_mask_ignore_and_legend_groups(run, scene, tmp_path):
    mask = write_layer(tmp_path / "mask.gpkg", [box(0, 0, 12, 80)])
    result = run("reviewsites", **scene, MASK=mask, IGNORE="2")
    assert column(result, "pixels") == [200]
    assert result.json["excluded"] == {"ignored": 240, "outside_mask": 3840}
    alone = run("reviewsites", PROBABILITY=scene["PROBABILITY"], MASK=mask)
    assert (column(alone, "pixels"), alone.json["excluded"]) == ([200, 6], {"outside_mask": 3840})
    (legend := tmp_path / "legend.csv").write_text("code,name,group\n1,Oak,Forest\n2,Pine,Forest\n")
    grouped = run("reviewsites", **scene, LEGEND=legend, THRESHOLD=95)
    assert (column(grouped, "pixels"), column(grouped, "map_class")) == ([4800], ["Forest"])


def test_hectares_are_true_in_degrees(run, tmp_path):
    transform = (10, 0.01, 0, 65, 0, -0.01)
    path = write_raster(tmp_path / "p.tif", np.full((50, 4), 0.5), transform, "EPSG:4326")
    expected = 4 * row_hectares(transform, 50).sum()
    assert column(run("reviewsites", PROBABILITY=path), "area_ha") == pytest.approx([expected], rel=1e-7)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (179.98, 0.001, 0, 70, 0, -0.0004)),
        ("EPSG:3857", (0, 100, 0, 10_000_000, 0, -100)),
        ("EPSG:2263", (1_000_000, 130, 0, 200_000, 0, -130)),
        ("EPSG:3031", (-800, 40, 0, 800, 0, -40)),
    ],
)
def test_spacing_is_in_true_metres(run, tmp_path, crs, transform):
    values = np.full((40, 40), 0.9)
    values[::2, ::2] = np.random.default_rng(0).uniform(0.3, 0.5, (20, 20))
    path = write_raster(tmp_path / "p.tif", values, transform, crs)
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(QgsCoordinateReferenceSystem(crs), QgsCoordinateTransformContext())
    ruler.setEllipsoid("WGS84")
    every, spaced = (
        [QgsPointXY(site["x"], site["y"]) for site in run("reviewsites", **parameters).json["sites"]]
        for parameters in ({"PROBABILITY": path, "COUNT": 400, "SPACING": metres} for metres in (0, 300))
    )
    assert min(itertools.starmap(ruler.measureLine, itertools.combinations(spaced, 2))) >= 300
    assert max(min(ruler.measureLine(point, site) for site in spaced) for point in every) < 300


def test_the_file_layout_changes_nothing(run, tmp_path):
    values = np.random.default_rng(1).integers(30, 85, (700, 2100)).astype(np.uint8)
    first, second = (
        run(
            "reviewsites", PROBABILITY=write_raster(tmp_path / name, values, options=options), SPACING=2000
        ).json
        for name, options in (("strips.tif", ()), ("tiles.tif", tiled(256)))
    )
    assert (first["sites"], first["uncertain"]) == (second["sites"], second["uncertain"])
    assert first["uncertain"]["patches"] == ndimage.label(values < 60)[1]


def test_a_real_classifier(run, real, tmp_path):
    stack = gdal.Open(str(next((real / "sits_probs").glob("SENTINEL*.tif"))))
    values, place = stack.ReadAsArray(), (stack.GetGeoTransform(), stack.GetProjection())
    highest, classes = values.max(axis=0), values.argmax(axis=0) + 1
    result = run(
        "reviewsites",
        PROBABILITY=write_raster(tmp_path / "p.tif", highest, *place),
        MAP=write_raster(tmp_path / "map.tif", classes, *place),
    )
    doubts = []
    for code in range(1, 7):
        labels = ndimage.label((highest < 6000) & (classes == code))[0]
        doubts += np.bincount(labels.ravel(), 1 - highest.ravel() / 10_000)[1:].tolist()
    hectares = result.json["area_basis"]["cell_m2"] / 10_000
    assert column(result, "doubt_ha") == pytest.approx(np.sort(doubts)[::-1][:50] * hectares)


@pytest.mark.parametrize("through_form", [False, True])
def test_labelled_sites_give_no_areas(run, scene, tmp_path, through_form):
    run("reviewsites", **scene, OUTPUT=(sites := tmp_path / "sites.gpkg"))
    if through_form:
        run("referenceform", SAMPLE=sites, MAP=scene["MAP"], OUTPUT=(sites := tmp_path / "form.gpkg"))
    label_from(sites, np.ones((60, 80), int))
    for parameters in ({}, {"MAP": scene["MAP"]}):
        figures = run("estimate", SAMPLE=sites, **parameters).json
        assert (figures["design"]["kind"], figures["area_ha"]) == ("none", None)
        assert figures["overall_accuracy"]["estimate"] == 0.75
    with refused("holds_labels", count=4):
        run("reviewsites", **scene, OUTPUT=sites)


def test_blind_copies_hide_what_the_classifier_said(run, scene, tmp_path):
    run("reviewsites", **scene, OUTPUT=(sites := tmp_path / "sites.gpkg"))
    outputs = {"OUTPUT": tmp_path / "form.gpkg", "OUTPUT_FOLDER": tmp_path / "copies"}
    run("referenceform", SAMPLE=sites, INTERPRETERS="a", **outputs)
    assert not {"map_class", "map_name", "mean_conf"} & set(read_layer(tmp_path / "copies" / "a.gpkg")[0])


def test_the_probability_of_one_class_is_noticed(run, scene, tmp_path):
    path = write_raster(tmp_path / "water.tif", np.tile(np.repeat([0.03, 0.97], [60, 20]), (60, 1)))
    assert "low_probabilities" in codes(run("reviewsites", PROBABILITY=path, MAP=scene["MAP"]).warnings)


def test_no_crs_gives_pixels_only(run, tmp_path):
    path = write_raster(tmp_path / "p.tif", np.full((3, 3), 0.5), None, None)
    result = run("reviewsites", PROBABILITY=path, OUTPUT_HTML=tmp_path / "r.html")
    assert (column(result, "pixels"), column(result, "area_ha")) == ([9], [None])
    with refused("spacing_needs_crs"):
        run("reviewsites", PROBABILITY=path, SPACING=10)


@pytest.mark.parametrize(
    ("values", "parameters", "code", "details"),
    [
        (np.full((2, 3, 3), 0.5), {}, "band_needed", {}),
        (np.full((3, 3), -4.0), {}, "unknown_scale", {"low": -4}),
        (np.full((3, 3), np.nan), {}, "no_probabilities", {}),
        (np.zeros((3, 3)), {}, "no_probabilities", {}),
        (np.full((3, 3), 0.5), {"THRESHOLD": 0}, "bad_threshold", {}),
        (np.full((3, 3), 0.5), {"THRESHOLD": 150}, "bad_threshold", {}),
        (np.full((3, 3), 0.5), {"SPREAD": True}, "needs_map", {"name": "SPREAD"}),
        (np.full((3, 3), 0.5), {"IGNORE": "0"}, "needs_map", {"name": "IGNORE"}),
    ],
)
def test_bad_input_is_refused(run, tmp_path, values, parameters, code, details):
    path = write_raster(tmp_path / "p.tif", values)
    with refused(code, **details):
        run("reviewsites", PROBABILITY=path, OUTPUT=tmp_path / "sites.gpkg", **parameters)
    assert not (tmp_path / "sites.gpkg").exists()


def test_missing_scipy_is_named(run, scene, monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.spatial", None)
    with refused("scipy_missing"):
        run("reviewsites", **scene, SPACING=100)


def dim_then_bright(folder, last):
    """The first windows hold only values that would fit a scale of 0 to 100."""
    values = np.full((2600, 300), 90, np.int16)
    values[-1, -1] = last
    return write_raster(folder / "p.tif", values, options=tiled(256))


def test_the_scale_comes_from_the_whole_raster(run, tmp_path):
    result = run("reviewsites", PROBABILITY=dim_then_bright(tmp_path, 250))
    assert column(result, "pixels") == [2600 * 300 - 1]
    assert column(result, "mean_conf") == [pytest.approx(90 / 255)]


def test_a_late_value_that_fits_no_scale_is_refused(run, tmp_path):
    with refused("unknown_scale", low=-9, high=90):
        run("reviewsites", PROBABILITY=dim_then_bright(tmp_path, -9))
