"""Names that look like code stay text in forms, styles, file names, layer names and spreadsheets."""

import csv
import zipfile
from pathlib import Path

import pytest
from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsRasterLayer,
    QgsVectorLayer,
)

from support.forms import assert_is_blind_form, choices
from support.geodata import read_layer, write_raster
from support.jobs import DEGREES, NODATA, SCENE, job, write_scene
from support.problems import refused

CLASSES = ["=1+1", 'O\'Neil "x" <b>&amp; \\', "../[% 1+1 %] $id %1 {0}"]
PEOPLE = ["../../up", "O'Neil\\", "' || 1+1 || '", '"notes"', "=1+1", "$id [% 1 %] <b>", "%1 {0}"]
LAYERS = ["it's", 'a "b"', "100% $HOME {0}", "a <b>&amp;=1", "a;b,c #1?"]
STEMS = [*LAYERS, "=1+1", "$HOME", "<b>", "a %1", "a%20b"]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scene")
    with (folder / "legend.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("code", "name"), *enumerate(CLASSES, start=1)])
    return {**write_scene(folder), "legend": str(folder / "legend.csv")}


def test_interpreters_and_classes_stay_text_in_forms(run, files, tmp_path):
    folder = tmp_path / "a" / "b" / "copies"
    names = {"INTERPRETERS": ",".join(PEOPLE), "LEGEND": files["legend"]}
    run("referenceform", **job("referenceform", files, **names), OUTPUT_FOLDER=folder)
    copies = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.parent for path in copies} == {folder}
    stamps = []
    for path in copies:
        layer = QgsVectorLayer(str(path))
        assert_is_blind_form(layer)
        assert choices(layer)[:-1] == list(zip(CLASSES, "123"))
        feature, context = next(layer.getFeatures()), QgsExpressionContext()
        feature["reference"] = "1"
        context.setFeature(feature)
        stamp = layer.defaultValueDefinition(layer.fields().indexOf("interpreter"))
        stamps.append(QgsExpression(stamp.expression()).evaluate(context))
    assert sorted(stamps) == sorted(PEOPLE)


@pytest.mark.parametrize("algorithm", ["drawsample", "mergelabels", "reviewsites"])
def test_classes_stay_text_in_the_style_of_points(run, files, tmp_path, algorithm):
    run(algorithm, **job(algorithm, files), LEGEND=files["legend"], OUTPUT=tmp_path / "a.gpkg")
    layer = QgsVectorLayer(str(tmp_path / "a.gpkg"))
    assert [category.label() for category in layer.renderer().categories()][:3] == CLASSES


@pytest.mark.parametrize("stem", STEMS)
def test_a_raster_keeps_its_name_and_those_of_its_classes(run, files, tmp_path, stem):
    stack = write_raster(tmp_path / f"{stem} in.tif", SCENE["stack"], DEGREES, "EPSG:4326", NODATA)
    path = tmp_path / stem / f"{stem}.tif"
    result = run("maxprobability", PROBABILITIES=stack, LEGEND=files["legend"], OUTPUT_CLASS=path)
    assert Path(result.outputs["OUTPUT_CLASS"]) == path
    layer = QgsRasterLayer(str(path))
    assert [entry.label for entry in layer.renderer().classes()] == CLASSES
    run("plansample", MAP=path, OUTPUT=tmp_path / "plan.gpkg")
    assert [row["name"] for row in read_layer(tmp_path / "plan.gpkg")] == CLASSES


@pytest.mark.parametrize("stem", LAYERS)
def test_a_form_keeps_its_name_and_its_labels(run, files, tmp_path, stem):
    path = tmp_path / f"{stem}.gpkg"
    for sample in ("points", "sample"):
        result = run("referenceform", **job("referenceform", files, SAMPLE=files[sample], OUTPUT=path))
    assert Path(result.outputs["OUTPUT"]) == path
    assert_is_blind_form(path)
    with refused("holds_labels"):
        run("referenceform", **job("referenceform", files, OUTPUT=path))
    units = len(read_layer(path, stem))
    assert run("mergelabels", LABELS=[path, files["labels"]]).json["agreed"] == units


@pytest.mark.parametrize("table", [*LAYERS, "a/../../up"])
def test_a_layer_in_a_geopackage_keeps_its_name(run, files, tmp_path, table):
    path = tmp_path / "a.gpkg"
    result = run("referenceform", **job("referenceform", files, OUTPUT=f"{path}|layername={table}"))
    assert_is_blind_form(result.outputs["OUTPUT"])
    assert len(read_layer(path, table)) == result.outputs["SIZE"]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
@pytest.mark.parametrize(
    ("algorithm", "output"),
    [("plansample", "OUTPUT"), ("comparemaps", "OUTPUT"), ("comparemaps", "OUTPUT_MATRIX")],
)
def test_a_spreadsheet_has_no_formulas(run, files, tmp_path, algorithm, output, ending):
    path = tmp_path / f"=it's.{ending}"
    run(algorithm, **job(algorithm, files, **{output: path}), LEGEND=files["legend"])
    with zipfile.ZipFile(path) as book:
        content = b"".join(map(book.read, book.namelist()))
    assert b"<f>" not in content
    assert b"table:formula" not in content
    assert set(CLASSES) <= {cell for row in read_layer(path) for cell in row.values()}


@pytest.mark.parametrize("inside", [False, True])
@pytest.mark.parametrize("name", ["=1+1", "(2024) plots", "a %1", "gpkg_a", "sqlite_a", "layer_styles"])
def test_a_name_that_no_layer_can_have_still_gives_a_guarded_form(run, files, tmp_path, name, inside):
    output = f"{tmp_path / 'a.gpkg'}|layername={name}" if inside else tmp_path / f"{name}.gpkg"
    parameters = job("referenceform", files, SAMPLE=files["sample"], OUTPUT=output)
    assert_is_blind_form(run("referenceform", **parameters).outputs["OUTPUT"])
    with refused("holds_labels"):
        run("referenceform", **parameters)
