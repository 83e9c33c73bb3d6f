"""No output replaces labels."""

import sqlite3
from contextlib import closing

import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
)

from support import form_fixtures
from support.form_fixtures import TRUTH, everything_in, written
from support.forms import ANSWERS
from support.geodata import (
    label_from,
    read_layer,
    run_sql,
)
from support.problems import codes, mentioning, problems_in, refused

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make


@pytest.mark.parametrize("field", ANSWERS)
@pytest.mark.parametrize(("file", "table"), [("form.gpkg", "form"), ("copies/B.gpkg", "B")])
def test_any_answer_stops_a_run_and_no_file_changes(
    run, make, sample, map_path, tmp_path, field, file, table
):
    parameters = {"INTERPRETERS": "A,B", "OUTPUT_CEO": tmp_path / "new" / "plots.csv"}
    make(sample, INTERPRETERS="A,B")
    value = "2020-01-02T03:04:05Z" if field == "labelled_at" else "2020-01-02"
    run_sql(tmp_path / file, f"UPDATE {table} SET {field} = '{value}' WHERE fid = 2")
    before = everything_in(tmp_path)
    with refused("holds_labels", count=1):
        make(sample, **parameters)
    with refused("holds_labels", count=1):
        run("drawsample", MAP=map_path, OUTPUT=tmp_path / file)
    assert everything_in(tmp_path) == before


def test_a_fresh_form_can_be_replaced_until_a_field_added_to_it_is_filled(make, sample):
    run_sql(sample, "ALTER TABLE sample ADD COLUMN region TEXT")
    run_sql(sample, "UPDATE sample SET region = 'north'")
    make(sample)
    form = make(sample)
    run_sql(form, "ALTER TABLE form ADD COLUMN driver TEXT")
    run_sql(form, "UPDATE form SET driver = 'fire' WHERE fid < 3")
    with refused("holds_labels", count=2):
        make(sample)


def test_the_errors_layer_of_a_form_holds_only_copies(run, make, sample, tmp_path):
    form = label_from(make(sample), TRUTH)
    for _ in range(2):
        run("estimate", SAMPLE=form, OUTPUT_ERRORS=tmp_path / "errors.gpkg")
    make(tmp_path / "errors.gpkg", OUTPUT=tmp_path / "second_look.gpkg")
    with refused("holds_labels", count=200):
        make(sample, OUTPUT=tmp_path / "second_look.gpkg")


def test_a_copy_is_safe_under_another_name_or_case(make, sample, tmp_path):
    make(sample, INTERPRETERS="Team")
    folder = tmp_path / "copies"
    run_sql(folder / "Team.gpkg", "UPDATE Team SET reference = '1'")
    for name, code, values in (
        ("team", "holds_labels", {"count": 200}),
        ("Other", "holds_other_layer", {"layer": "Team"}),
    ):
        next(folder.iterdir()).rename(folder / f"{name}.gpkg")
        with refused(code, **values):
            make(sample, INTERPRETERS=name)


def test_a_label_saved_during_the_run_is_safe(provider, make, sample, tmp_path):
    form = make(sample, INTERPRETERS="A")
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda _: run_sql(form, "UPDATE form SET notes = 'cloud' WHERE fid = 1"))
    parameters = {
        "SAMPLE": str(sample),
        "INTERPRETERS": "A",
        "OUTPUT": form,
        "OUTPUT_FOLDER": str(tmp_path / "copies"),
    }
    assert (
        not provider.algorithm("referenceform").create().run(parameters, QgsProcessingContext(), feedback)[1]
    )
    assert "holds_labels" in codes(problems_in(feedback.textLog()))
    assert read_layer(form)[0]["notes"] == "cloud"


def test_a_locked_form_is_not_taken_for_an_empty_one(make, sample):
    form = label_from(make(sample), TRUTH)
    with closing(sqlite3.connect(form)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        with refused("cannot_write", cause=mentioning("locked")):
            make(sample)
    assert all(row["reference"] for row in read_layer(form))


def test_the_plot_file_never_replaces_an_export(make, sample, tmp_path):
    export = written(
        tmp_path / "plots.csv",
        "plotid,lon,lat,email,collection_time,Crop?\n1,3,4,a@example.org,2024-01-02,yes\n",
    )
    with refused("holds_labels", count=1):
        make(sample, OUTPUT_CEO=export)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("labels.csv", "unit_id,reference,notes\n1,2,ok\n2,1,cloud, maybe\n3,1,\n"),
        ("labels.geojson", '{"type": "FeatureCollection", "features": [{"properties": {"reference": 2'),
    ],
)
def test_a_file_that_cannot_be_read_is_not_replaced(run, map_path, tmp_path, name, text):
    labels = written(tmp_path / name, text)
    with refused("may_hold_labels"):
        run("drawsample", MAP=map_path, SIZE=10, OUTPUT=labels)
    assert (tmp_path / name).read_text(encoding="utf-8") == text


def test_an_empty_file_is_replaced(run, map_path, tmp_path):
    run("drawsample", MAP=map_path, SIZE=10, OUTPUT=written(tmp_path / "sample.csv", ""))
    assert len(read_layer(tmp_path / "sample.csv")) == 10


LABELLED_TABLE = "plot,reference,left out\n1,2,\n2,1,cloud\n"
LABELLED_GEOJSON = (
    '{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"reference": 2}, '
    '"geometry": {"type": "Point", "coordinates": [1, 2]}}]}'
)


@pytest.mark.parametrize("text", [LABELLED_TABLE, LABELLED_GEOJSON], ids=["table", "geojson"])
@pytest.mark.parametrize(
    ("output", "name"),
    [
        ("OUTPUT_TABLE", "a.csv"),
        ("OUTPUT_JSON", "a.json"),
        ("OUTPUT_JSON", "a.geojson"),
        ("OUTPUT_HTML", "a.html"),
        ("OUTPUT", "a.tif"),
    ],
)
def test_no_kind_of_output_replaces_labels(run, map_path, tmp_path, text, output, name):
    written(tmp_path / name, text)
    before = everything_in(tmp_path)
    with refused({"holds_labels", "may_hold_labels"}):
        run("buildstrata", MAP=map_path, EDGE_CLASSES="1", **{output: tmp_path / name})
    assert everything_in(tmp_path) == before


def test_a_side_file_does_not_replace_labels(run, map_path, tmp_path):
    gdal.VectorTranslate(str(tmp_path / "a.shp"), LABELLED_GEOJSON)
    (tmp_path / "a.shp").unlink()
    before = everything_in(tmp_path)
    with refused("holds_labels", path=str(tmp_path / "a.dbf")):
        run("drawsample", MAP=map_path, SIZE=10, OUTPUT=tmp_path / "a.shp")
    assert everything_in(tmp_path) == before


@pytest.mark.parametrize("ending", ["csv", "shp", "geojson", "xlsx", "gpkg"])
def test_a_run_replaces_its_own_earlier_outputs(run, sample, tmp_path, ending):
    outputs = {name: tmp_path / f"{name}.{ending}" for name in ("OUTPUT", "OUTPUT_MATRIX", "OUTPUT_ERRORS")}
    outputs.update(OUTPUT_HTML=tmp_path / "a.html", OUTPUT_JSON=tmp_path / "a.json")
    label_from(sample, TRUTH)
    first, second = (run("estimate", SAMPLE=sample, **outputs).outputs for _ in range(2))
    assert first == second
