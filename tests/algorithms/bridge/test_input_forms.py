"""Each form in which people bring a table or a vector layer, with its known result or its message.

test_every_input.py takes the forms through every parameter.
"""

import json
import os

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
)

from support.geodata import box, landscape, point_at, read_layer, write_layer, write_raster
from support.input_files import NAMES, TABLE_FORMS, UNITS, Files, delimited, loaded
from support.problems import codes, mentioning, problems_in, refused, warned

ACCURACY = 0.6 * 3 / 4 + 0.4


@pytest.fixture
def files(tmp_path, provider):
    yield Files(tmp_path)
    QgsProject.instance().clear()


def areas_in(plan):
    return {row["stratum"]: float(row["area_ha"]) for row in read_layer(plan)}


def estimate(run, files, sample, **parameters):
    return run("estimate", SAMPLE=sample, MAP=files.map, DESIGN="stratified", **parameters)


def accuracy(result):
    return result.outputs["OVERALL_ACCURACY"]


@pytest.mark.parametrize("form", TABLE_FORMS)
@pytest.mark.parametrize("parameter", ["LEGEND", "STRATA_TABLE", "PLAN", "SAMPLE", "LABELS"])
def test_every_form_of_a_table_gives_the_clean_result(run, files, parameter, form):
    def given(*rows):
        return {parameter: TABLE_FORMS[form](files, rows)}

    if parameter == "LEGEND":
        result = run("classareas", MAP=files.map, **given(["code", "name"], *enumerate(NAMES, start=1)))
        assert list(result.json["names"].values()) == list(NAMES)
    elif parameter == "STRATA_TABLE":
        strata = given(["stratum", "area_ha"], [NAMES[0], 750.5], [NAMES[1], 249.5])
        plan = files.folder / "plan.csv"
        run("plansample", OUTPUT=plan, **strata)
        assert areas_in(plan) == dict(zip(NAMES, (750.5, 249.5)))
    elif parameter == "PLAN":
        result = run("drawsample", MAP=files.map, **given(["stratum", "units"], [1, 7], [2, 5]))
        assert result.outputs["SIZE"] == 12
    elif parameter == "SAMPLE":
        sample = given(["map", "reference"], *[NAMES[:1] * 2] * 3, NAMES, NAMES[1:] * 2)
        result = run("estimate", DESIGN="simple", **sample)
        assert accuracy(result) == pytest.approx(0.8)
    else:
        other = files.text([["unit_id", "reference"], [1, NAMES[0]], [2, NAMES[0]]], "other.csv")
        labels = given(["unit_id", "reference"], *enumerate(NAMES, start=1))["LABELS"]
        result = run("mergelabels", LABELS=[labels, other])
        assert (result.outputs["COMPARED"], result.outputs["AGREED"]) == (2, 1)


STRATA = [["stratum", "area_ha"], [NAMES[0], 5], [NAMES[1], 6]]
EARTH_ENGINE = [
    ["system:index", "area", "stratum", ".geo"],
    [0, "[3.0E7, 1.0E7]", "[Forest, Open_Water]", ""],
]


@pytest.mark.parametrize(
    ("table", "size_field", "code", "values"),
    [
        (lambda f: f.text(STRATA, encoding="cp1252"), "", "wrong_encoding", {"encoding": "UTF-8"}),
        (lambda f: loaded(f.text(STRATA, encoding="cp1252")), "", "wrong_encoding", {"encoding": "UTF-8"}),
        (lambda f: delimited(f.text(STRATA, encoding="cp1252")), "", "wrong_encoding", {"encoding": "UTF-8"}),
        (
            lambda f: delimited(f.text(STRATA, encoding="cp1252"), "geomType=none&decimalPoint=,"),
            "",
            "garbled_text",
            {"row": 1},
        ),
        (lambda f: delimited(f.text([*STRATA, ["c", 1, 234]])), "", "ragged_row", {"row": 4, "found": 3}),
        (lambda f: f.book(STRATA), "", "missing_columns", {"found": ["a", "b"]}),
        (lambda f: f.text(EARTH_ENGINE), "area", "size_unit_needed", {"column": "area"}),
    ],
)
def test_a_table_in_doubt_gets_its_cause(run, files, table, size_field, code, values):
    with refused(code, **values):
        run("plansample", STRATA_TABLE=table(files), STRATA_SIZE_FIELD=size_field)


def test_a_sheet_that_is_not_there_is_named_by_qgis(run, files):
    with pytest.raises(QgsProcessingException, match="layername=other"):
        run("plansample", STRATA_TABLE=f"{files.book(STRATA)}|layername=other")


def test_earth_engines_lists_are_rows(run, files):
    plan, options = files.folder / "plan.csv", {"STRATA_SIZE_FIELD": "area", "STRATA_SIZE_UNIT": "m2"}
    run("plansample", STRATA_TABLE=files.text(EARTH_ENGINE), OUTPUT=plan, **options)
    assert areas_in(plan) == {"Forest": 3000, "Open_Water": 1000}


def coordinate_rows(*extra):
    places = (point_at(row, column)[7:-1].split() for row, column, _ in UNITS)
    return [["x", "y", "reference"], *([*place, unit[2]] for place, unit in zip(places, UNITS)), *extra]


def as_earth_engine(files):
    rows = read_layer(files.converted(files.points(), "degrees.gpkg", dstSRS="EPSG:4326"))
    cells = [
        [
            row["reference"],
            json.dumps({"geodesic": False, "type": "Point", "coordinates": [row["x"], row["y"]]}),
        ]
        for row in rows
    ]
    return files.text([["reference", ".geo"], *cells, [1, '{"type":"MultiPoint","coordinates":[]}']])


XY = "xField=x&yField=y&crs=EPSG:32618"
SAMPLE_FORMS = {
    "geopackage": (lambda f: f.points(), 0),
    "shapefile": (lambda f: f.converted(f.points(), "sample.shp"), 0),
    "geojson in degrees": (lambda f: f.converted(f.points(), "sample.geojson", dstSRS="EPSG:4326"), 0),
    "z and m": (lambda f: f.points(lambda wkt: wkt.replace("(", "ZM (").replace(")", " 9 1)")), 0),
    "multipoints": (lambda f: f.points(lambda wkt: "MULTI" + wkt), 0),
    "empty geometries": (lambda f: f.points(extra=["POINT EMPTY", None]), 2),
    "delimited": (lambda f: delimited(f.text(coordinate_rows(["", "", 1])), XY), 1),
    "earth engine": (as_earth_engine, 1),
}


@pytest.mark.parametrize("form", SAMPLE_FORMS)
def test_every_form_of_a_sample_gives_the_clean_result(run, files, form):
    make, unplaced = SAMPLE_FORMS[form]
    errors = files.folder / "errors.gpkg"
    result = estimate(run, files, make(files), OUTPUT_ERRORS=errors)
    assert accuracy(result) == pytest.approx(ACCURACY)
    assert (result.outputs["UNITS"], len(read_layer(errors))) == (8, 8 + unplaced)


def test_rows_that_qgis_drops_on_loading_are_counted(run, files):
    result = estimate(run, files, delimited(files.text(coordinate_rows(["12°N", "?", 1])), XY))
    assert warned(result.json["warnings"], "rows_not_loaded")["count"] == 1


@pytest.mark.parametrize(
    ("columns", "asked", "found"),
    [
        (["Is labeled as"], "Is labeled as", True),
        (["reference"], "reference_2020", False),
        (["landcover_2019", "landcover_2020"], "landcover_2020", False),
    ],
)
def test_a_short_name_stands_only_for_the_name_it_was_cut_from(run, files, columns, asked, found):
    labels = dict.fromkeys(columns, tuple(label for *_, label in UNITS))
    sample = files.converted(files.points(**labels), "sample.shp")
    if found:
        assert accuracy(estimate(run, files, sample, REFERENCE_FIELD=asked)) == pytest.approx(ACCURACY)
    else:
        with refused("missing_column", name=asked):
            estimate(run, files, sample, REFERENCE_FIELD=asked)


BOW_TIE = "POLYGON ((500000 4000000,500300 3999700,500300 4000000,500000 3999700,500000 4000000))"


@pytest.mark.parametrize(
    ("shapes", "least", "most"),
    [
        ([box(0, 0, 10, 5), None, "POLYGON EMPTY"], 50, 50),
        ([box(0, 0, 10, 5), box(0, 2, 10, 6)], 60, 60),
        ([box(0, 0, 10, 5).replace(",", " 7,").replace("))", " 7))")], 50, 50),
        ([BOW_TIE], 40, 60),  # 20 pixel centres lie on its edges
    ],
)
def test_masks_with_empty_overlapping_raised_and_invalid_polygons(run, files, shapes, least, most):
    assert (
        least <= run("classareas", MAP=files.map, MASK=files.polygons(*shapes)).json["total_pixels"] <= most
    )


def selected(path):
    layer = loaded(path)
    layer.selectByIds(sorted(layer.allFeatureIds())[:-1])
    return QgsProcessingFeatureSourceDefinition(layer.id(), True)


def edited(path):
    layer = loaded(path)
    layer.startEditing()
    layer.deleteFeature(max(layer.allFeatureIds()))
    return layer


def without_last(path):
    return f"{path}|subset=unit_id < {len(read_layer(path))}"


CUTS = {
    "selection": (selected, "partial_layer"),
    "limit": (
        lambda path: QgsProcessingFeatureSourceDefinition(str(path), False, len(read_layer(path)) - 1),
        "partial_layer",
    ),
    "filter": (lambda path: loaded(without_last(path)), "partial_layer"),
    "filter in the path": (without_last, "partial_layer"),
    "edits": (edited, "unsaved_edits"),
}
READERS = [
    ("estimate", "SAMPLE"),
    ("estimate", "REGIONS"),
    ("plansample", "PILOT"),
    ("referenceform", "SAMPLE"),
    ("mergelabels", "LABELS"),
    ("classareas", "MASK"),
    ("drawsample", "TRAINING"),
    ("buildstrata", "REGIONS"),
    ("comparemaps", "REFERENCE_POLYGONS"),
]


@pytest.mark.parametrize(
    ("algorithm", "parameter", "cut"),
    # QGIS offers no selection or limit for a list of layers.
    [
        (*reader, cut)
        for reader in READERS
        for cut in CUTS
        if "LABELS" not in reader or cut not in ("selection", "limit")
    ],
)
def test_a_layer_that_is_cut_down_is_remarked_once_and_recorded(run, files, algorithm, parameter, cut):
    make, remark = CUTS[cut]
    layer = make(files.points() if parameter in ("SAMPLE", "PILOT", "LABELS") else files.polygons())
    parameters = {"MAP": files.map, parameter: [layer] if parameter == "LABELS" else layer}
    if algorithm == "estimate":
        parameters = {"SAMPLE": files.points(name="whole.gpkg"), "DESIGN": "stratified", **parameters}
    if algorithm == "plansample":
        parameters["TARGET_SE"] = 0.2
    if parameter in ("REGIONS", "REFERENCE_POLYGONS"):
        parameters["REGION_FIELD" if parameter == "REGIONS" else "REFERENCE_FIELD"] = "unit_id"
    result = run(algorithm, **parameters)
    assert codes(result.warnings).count(remark) == 1
    if algorithm != "referenceform":
        assert remark in codes(problems_in(result.json["run"]["inputs"][parameter]))


def test_a_strata_table_that_is_filtered_is_remarked(run, files):
    table = loaded(f"{files.converted(files.text(STRATA), 'strata.gpkg')}|subset=fid = 1")
    assert "partial_layer" in codes(run("plansample", STRATA_TABLE=table).warnings)


def test_regions_need_geometries(run, files):
    with refused({"no_geometries", "layer_cannot_open"}, name="REGIONS"):
        estimate(run, files, files.points(), REGIONS=files.text([["name"], ["north"]]))


def test_points_from_elsewhere_with_no_map_are_asked_for_the_map(run, files):
    with refused("missing_column", name="map", remedy=mentioning(r"\bMAP\b")):
        run("estimate", SAMPLE=files.points())


def zero_a_page_of_features(path):
    content = bytearray(path.read_bytes())
    start = content.index(np.float64(point_at(500, 0)[7:-1].split()[1]).tobytes()) // 4096 * 4096
    content[start : start + 4096] = bytes(4096)
    path.write_bytes(content)


def cut_short(suffix):
    return lambda path: os.truncate(
        path.with_suffix(suffix), path.with_suffix(suffix).stat().st_size * 3 // 4
    )


def mark_the_last_record_deleted(path):
    content = bytearray(path.with_suffix(".dbf").read_bytes())
    header, record = np.frombuffer(content[8:12], "<u2").tolist()
    content[header + 999 * record] = ord("*")
    path.with_suffix(".dbf").write_bytes(content)


@pytest.mark.parametrize(
    ("name", "damage", "code", "values"),
    [
        ("a.shp", cut_short(".shp"), "damaged_layer", {}),
        ("a.shp", cut_short(".dbf"), "damaged_layer", {}),
        ("a.shp", cut_short(".shx"), "layer_cannot_open", {}),
        ("a.shp", mark_the_last_record_deleted, "features_unreadable", {"count": 1000, "rows": 999}),
        ("a.fgb", cut_short(".fgb"), "damaged_layer", {}),
        ("a.gpkg", cut_short(".gpkg"), "layer_cannot_open", {}),
        ("a.gpkg", zero_a_page_of_features, "damaged_layer", {}),
    ],
)
def test_a_damaged_layer_loses_no_unit_unseen(run, files, name, damage, code, values):
    whole = write_layer(
        files.folder / "whole.gpkg", [point_at(row, 0) for row in range(1000)], reference=[1] * 1000
    )
    sample = files.converted(whole, name)
    damage(sample)
    with refused(code, **values):
        estimate(run, files, sample)


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp"])
def test_a_loaded_layer_whose_file_was_drawn_again_is_not_taken_for_damaged(run, files, name):
    mapped, path = write_raster(files.folder / "map.tif", landscape()[0]), files.folder / name
    run("drawsample", MAP=mapped, SIZE=200, OUTPUT=path)
    layer = loaded(str(path))
    assert layer.featureCount() == 200
    run("drawsample", MAP=mapped, SIZE=160, OUTPUT=path)
    assert run("estimate", SAMPLE=layer, MAP=mapped, REFERENCE_FIELD="stratum").outputs["UNITS"] == 160


def test_a_loaded_layer_that_lost_a_record_is_refused(run, files):
    points = [point_at(row, 0) for row in range(1000)]
    path = files.folder / "a.shp"
    gdal.VectorTranslate(str(path), str(write_layer(files.folder / "a.gpkg", points, reference=[1] * 1000)))
    mark_the_last_record_deleted(path)
    with refused("features_unreadable", count=1000, rows=999):
        estimate(run, files, loaded(str(path)))


@pytest.mark.parametrize(
    ("legend_encoding", "setting", "readable"),
    [
        ("utf-8", "sample, 1.csv:cp1252", True),
        ("utf-8-sig", "SAMPLE*: cp1252", True),
        ("cp1252", "*:cp1252", True),
        ("utf-8", "*:cp1252, legend.csv:utf-8", True),
        ("utf-16", "legend.csv:utf-16, sample, 1.csv:cp1252", True),
        ("utf-8-sig", "cp1252, legend.csv:utf-8", True),
        ("utf-8", "legend.csv:utf-8; cp1252", True),
        ("utf-8", "/data/sample, 1.csv:cp1252", True),
        ("utf-8", "C:\\data\\sample, 1.csv:cp1252", True),
        ("utf-8", "", False),
        ("utf-8", "smaple.csv:cp1252", False),
    ],
)
def test_files_in_different_encodings_give_no_garbled_names(run, files, legend_encoding, setting, readable):
    given = {
        "SAMPLE": files.text(
            [["map", "reference"], [1, NAMES[0]], [2, NAMES[1]]], "sample, 1.csv", encoding="cp1252"
        ),
        "LEGEND": files.text(
            [["code", "name"], *enumerate(NAMES, 1)], "legend.csv", encoding=legend_encoding
        ),
    }
    if not readable:
        with refused("wrong_encoding", name="sample, 1.csv", encoding="UTF-8"):
            run("estimate", ENCODING=setting, **given)
    else:
        result = run("estimate", ENCODING=setting, **given)
        assert (tuple(result.json["names"].values()), accuracy(result)) == (NAMES, 1)


def test_a_bare_encoding_is_refused_with_several_text_files(run, files):
    sample = files.text([["map", "reference"], [1, 1], [2, 2]], "sample.csv", encoding="cp1252")
    legend = files.text([["code", "name"], *enumerate(NAMES, 1)], "legend.csv")
    with refused("encoding_needs_files", names=["legend.csv", "sample.csv"]):
        run("estimate", SAMPLE=sample, LEGEND=legend, ENCODING="cp1252")
    with refused("encoding_needs_files"):
        run("assessmatrix", MATRIX=sample, ROWS="map", LEGEND=legend, ENCODING="cp1252")
