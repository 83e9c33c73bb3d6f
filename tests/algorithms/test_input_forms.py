"""Each form in which people bring a table or a vector layer, with its result or its message."""

import csv
import json
import shlex

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from mapassay.algorithms.bridge.provenance import windows_word
from support.geodata import box, point_at, read_layer, write_layer, write_raster

NAMES = ("Forêt", "Água")
HOSTILE = "=<img src=x>'\"&{0}%1;--"
UNITS = [(0, 0, 1), (1, 1, 1), (2, 2, 1), (3, 3, 2), (6, 0, 2), (7, 1, 2), (8, 2, 2), (9, 3, 2)]
ACCURACY = 0.6 * 3 / 4 + 0.4


class Files:
    """Writes inputs under a folder with accents, Cyrillic and Chinese in its name."""

    def __init__(self, folder):
        self.folder = folder / "forêt лес 森林"
        self.folder.mkdir()
        self.map = write_raster(self.folder / "map.tif", np.repeat([1, 2], [60, 40]).reshape(10, 10))

    def text(self, rows, name="table.csv", separator=",", encoding="utf-8"):
        with (self.folder / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
        return self.folder / name

    def untidy(self, rows, title=True, **options):
        above = [["Données 2020"], []] if title else []
        header = [f"{name.upper()} " for name in rows[0]]
        blank = [""] * len(header)
        return self.text([*above, header, rows[1], blank, *rows[2:], ["Total", *blank[1:]]], **options)

    def book(self, rows, suffix="xlsx"):
        path = self.folder / f"book.{suffix}"
        book = ogr.GetDriverByName(suffix.upper()).CreateDataSource(str(path))
        for name, cells in (("notes", [["a", "b"], ["c", "d"]]), ("données", rows)):
            sheet = book.CreateLayer(name)
            for header in cells[0]:
                sheet.CreateField(ogr.FieldDefn(header))
            for row in cells[1:]:
                feature = ogr.Feature(sheet.GetLayerDefn())
                for index, cell in enumerate(row):
                    feature.SetField(index, str(cell))
                sheet.CreateFeature(feature)
        return path

    def converted(self, source, name, **options):
        gdal.VectorTranslate(str(self.folder / name), str(source), **options)
        return self.folder / name

    def western_dbf(self, rows):
        path = self.converted(self.text(rows), "table.dbf", layerCreationOptions=["ENCODING=UTF-8"])
        for name in NAMES:
            path.write_bytes(path.read_bytes().replace(name.encode(), f"{name} ".encode("cp1252")))
        path.with_suffix(".cpg").write_text("CP1252")
        return path

    def points(self, shape=str, extra=(), name="sample.gpkg", **columns):
        places = [*(shape(point_at(row, column)) for row, column, _ in UNITS), *extra]
        columns = columns or {"reference": [label for *_, label in UNITS] + [1] * len(extra)}
        return write_layer(self.folder / name, places, unit_id=range(1, len(places) + 1), **columns)

    def polygons(self, *shapes):
        shapes = shapes or (box(0, 0, 10, 5), box(0, 5, 10, 10))
        return write_layer(self.folder / "areas.gpkg", shapes, unit_id=range(1, len(shapes) + 1))


@pytest.fixture
def files(tmp_path, provider):
    yield Files(tmp_path)
    QgsProject.instance().clear()


def loaded(address, provider="ogr", encoding=None):
    layer = QgsVectorLayer(str(address), "layer", provider)
    assert layer.isValid()
    if encoding:
        layer.setProviderEncoding(encoding)
    return QgsProject.instance().addMapLayer(layer)


def delimited(path, options="geomType=none"):
    return loaded(f"{path.as_uri()}?type=csv&{options}", "delimitedtext")


def areas_in(plan):
    return {row["stratum"]: float(row["area_ha"]) for row in read_layer(plan)}


def estimate(run, files, sample, **parameters):
    return run("estimate", SAMPLE=sample, MAP=files.map, DESIGN="stratified", **parameters)


def accuracy(result):
    return result.outputs["OVERALL_ACCURACY"]


TABLE_FORMS = {
    "plain": lambda f, rows: f.text(rows),
    "untidy": lambda f, rows: f.untidy(rows, separator=";", encoding="utf-8-sig"),
    "ogr": lambda f, rows: loaded(f.text(rows)),
    "ogr, title": lambda f, rows: loaded(f.untidy(rows)),
    "ogr, own encoding": lambda f, rows: loaded(f.text(rows, encoding="cp1252"), encoding="windows-1252"),
    "delimited": lambda f, rows: delimited(f.text(rows)),
    "delimited, title": lambda f, rows: delimited(f.untidy(rows)),
    "delimited, skipped title": lambda f, rows: delimited(f.untidy(rows), "geomType=none&skipLines=2"),
    "delimited, own encoding": lambda f, rows: delimited(
        f.text(rows, encoding="cp1252"), "geomType=none&encoding=windows-1252"
    ),
    "named sheet": lambda f, rows: f"{f.book(rows)}|layername=données",
    "loaded sheet": lambda f, rows: loaded(f"{f.book(rows, 'ods')}|layername=données"),
    "numbered sheet": lambda f, rows: loaded(f"{f.book(rows)}|layerid=1"),
    "geopackage with totals": lambda f, rows: f.converted(f.untidy(rows, title=False), "table.gpkg"),
    "dbf": lambda f, rows: f.western_dbf(rows),
}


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
    ("table", "size_field", "cause"),
    [
        (lambda f: f.text(STRATA, encoding="cp1252"), "", "not UTF-8 text.*ENCODING"),
        (lambda f: loaded(f.text(STRATA, encoding="cp1252")), "", "not UTF-8 text"),
        (lambda f: delimited(f.text(STRATA, encoding="cp1252")), "", "not UTF-8 text"),
        (
            lambda f: delimited(f.text(STRATA, encoding="cp1252"), "geomType=none&decimalPoint=,"),
            "",
            "row 1.*could not be read",
        ),
        (lambda f: delimited(f.text([*STRATA, ["c", 1, 234]])), "", "row 4: it has 3 fields"),
        (lambda f: f.book(STRATA), "", "columns are: a, b"),
        (lambda f: f"{f.book(STRATA)}|layername=other", "", "Could not load.*layername=other"),
        (lambda f: f.text(EARTH_ENGINE), "area", "looks as if it is in m2"),
        (lambda f: f.text([["stratum", "size"], [1, 9e10]]), "size", "looks as if it is in m2"),
        (lambda f: f.text([["stratum", "map_area"], [1, 0.002], [2, 0.37]]), "map_area", "is in deg²"),
    ],
)
def test_a_table_in_doubt_gets_its_cause(run, files, table, size_field, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        run("plansample", STRATA_TABLE=table(files), STRATA_SIZE_FIELD=size_field)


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
    assert any("were not used: 1" in warning for warning in result.json["warnings"])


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
        with pytest.raises(QgsProcessingException, match=f"no column '{asked}'"):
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
    "selection": (selected, "selected or filtered"),
    "limit": (
        lambda path: QgsProcessingFeatureSourceDefinition(str(path), False, len(read_layer(path)) - 1),
        "selected or filtered",
    ),
    "filter": (lambda path: loaded(without_last(path)), "selected or filtered"),
    "filter in the path": (without_last, "selected or filtered"),
    "edits": (edited, "unsaved edits"),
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
    assert sum(remark in warning for warning in result.warnings) == 1
    assert algorithm == "referenceform" or remark in result.json["run"]["inputs"][parameter]


def test_a_strata_table_that_is_filtered_is_remarked(run, files):
    table = loaded(f"{files.converted(files.text(STRATA), 'strata.gpkg')}|subset=fid = 1")
    assert any(
        "selected or filtered" in warning for warning in run("plansample", STRATA_TABLE=table).warnings
    )


def test_regions_need_geometries(run, files):
    with pytest.raises(QgsProcessingException, match=r"REGIONS (has no geometries|cannot be opened)"):
        estimate(run, files, files.points(), REGIONS=files.text([["name"], ["north"]]))


def test_a_pilot_with_an_unlabelled_stratum_is_given_a_remedy_that_planning_has(run, files):
    drawn = files.folder / "drawn.gpkg"
    run("drawsample", MAP=files.map, SIZE=10, OUTPUT=drawn)
    ogr.Open(str(drawn), 1).ExecuteSQL("UPDATE drawn SET reference = '1' WHERE stratum = 1")
    with pytest.raises(QgsProcessingException, match=r"no labelled unit.*PILOT") as error:
        run("plansample", PILOT=drawn)
    assert "_STRATA" not in str(error.value)


def test_text_fits_a_shapefile_or_is_refused_and_is_whole_elsewhere(run, files, capfd):
    def draw(name, output):
        legend = files.text([["code", "name"], [1, name], [2, name + "2"]])
        run("drawsample", MAP=files.map, SIZE=4, LEGEND=legend, OUTPUT=files.folder / output)
        return {cell for row in read_layer(files.folder / output) for cell in row.values()}

    assert "лес" * 42 in draw("лес" * 42, "fits.shp")
    assert "truncated to 254" not in "".join(capfd.readouterr())
    assert "лес" * 100 in draw("лес" * 100, "long.gpkg")
    with pytest.raises(QgsProcessingException, match="too long"):
        draw("лес" * 100, "long.shp")
    assert not list(files.folder.glob("long.[sd]*"))


@pytest.mark.parametrize(
    "algorithm",
    [
        "classareas",
        "plansample",
        "drawsample",
        "buildstrata",
        "estimate",
        "comparemaps",
        "mergelabels",
        "assessmatrix",
    ],
)
def test_names_stay_text_in_pages_tables_and_the_command(run, provider, files, algorithm):
    legend = files.text([["code", "name"], [1, HOSTILE], [2, "</svg><script>"]], "a&b 'c' $(d).csv")
    sample = files.points(
        reference=[unit[2] for unit in UNITS], interpreter=[HOSTILE] * 8, **{"=cell": [1] * 8}
    )
    matrix = files.text([["map\\reference", 1, 2], [1, 5, 1], [2, 1, 5]], "matrix.csv")
    parameters = {
        "buildstrata": {"EDGE_CLASSES": "1"},
        "estimate": {"SAMPLE": sample, "DESIGN": "stratified", "DOMAIN_FIELD": "interpreter"},
        "comparemaps": {"REFERENCE": files.map},
        "mergelabels": {"LABELS": [sample, files.text([["unit_id", "reference"], [1, 2]], "b.csv")]},
        "assessmatrix": {"MATRIX": matrix, "ROWS": "map"},
    }.get(algorithm, {})
    for output in provider.algorithm(algorithm).destinationParameterDefinitions():
        if output.type() == "sink" or output.defaultFileExtension() in ("html", "csv"):
            suffix = "html" if output.defaultFileExtension() == "html" else "csv"
            parameters[output.name()] = files.folder / f"{output.name()}.{suffix}"
    result = run(algorithm, MAP=files.map, LEGEND=legend, **parameters)
    (html,) = (path.read_text(encoding="utf-8") for path in files.folder.glob("*.html"))
    assert "&lt;img" in html
    assert "<img src=x" not in html
    assert "<script" not in html
    for path in files.folder.glob("OUTPUT*.csv"):
        cells = [
            cell for row in csv.reader(path.read_text(encoding="utf-8-sig").splitlines()) for cell in row
        ]
        assert not [cell for cell in cells if cell.startswith("=")], path.name
    assert f"LEGEND={legend}" in shlex.split(result.json["run"]["command"])


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("MAP=map.tif", "MAP=map.tif"),
        ("SAMPLE=a.gpkg|layername=b", '"SAMPLE=a.gpkg|layername=b"'),
        ("MAP=a b&c.tif", '"MAP=a b&c.tif"'),
        ("FOLDER=R&D\\", '"FOLDER=R&D\\\\"'),
    ],
)
def test_the_command_is_quoted_for_the_windows_shell(word, quoted):
    assert windows_word(word) == quoted
