from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsExpression, QgsFeatureRequest, QgsVectorLayer

from mapassay.algorithms.bridge.reading.forms import classes_on_offer, is_form, questions_of
from mapassay.labelling.form_answers import FormAnswers
from support import form_fixtures
from support.form_fixtures import MAPPED, written
from support.geodata import read_layer, run_sql, write_raster
from support.problems import refused

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make
CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture
def questions(tmp_path):
    rows = 'field,title,choices\ndriver,<b>Why</b>?,"Fire, It\'s mining, None"\nremark,,\n'
    return written(tmp_path / "questions.csv", rows)


def still_open(path):
    layer = QgsVectorLayer(str(path))
    rule = layer.renderer().rootRule().children()[0].filterExpression()
    drawn = len(list(layer.getFeatures(QgsFeatureRequest(QgsExpression(rule)))))
    queue = FormAnswers(layer).queue
    assert queue.total - queue.done == drawn
    return drawn


def answer_changes(answers, *units):
    for keys in units:
        answers.take(lambda visit: visit.announce_change())
        for key in keys:
            answers.answer(key)


def test_a_copy_knows_its_questions_and_is_done_with_its_classes(make, sample, questions, tmp_path):
    make(sample, DATES="2020, 2015", QUESTIONS=questions, INTERPRETERS="A")
    copy = tmp_path / "copies/A.gpkg"
    layer = QgsVectorLayer(str(copy))
    assert is_form(layer)
    assert list(classes_on_offer(layer)) == ["1", "2", "3", "cannot interpret"]
    assert [(each.field, each.title, each.kind) for each in questions_of(layer)] == [
        ("ref_2015", "Class in 2015", "class"),
        ("ref_2020", "Class in 2020", "class"),
        ("driver", "<b>Why</b>?", "choice"),
        ("remark", "remark", "text"),
    ]
    assert list(questions_of(layer)[2].choices) == ["Fire", "It's mining", "None"]
    answers = FormAnswers(layer)
    answer_changes(answers, ("1", "2"), ("3",))
    assert still_open(copy) == 199
    answers.undo()
    answers.undo()
    answers.answer("3")
    assert [(row["ref_2015"], row["ref_2020"]) for row in read_layer(copy)[:2]] == [("1", "3"), (None, None)]


@pytest.mark.parametrize("field", ["ref_2015", "ref_2020", "driver", "remark"])
def test_any_answer_keeps_a_form_from_being_replaced(make, sample, questions, field):
    make(sample, DATES="2015,2020", QUESTIONS=questions)
    form = make(sample, DATES="2015,2020", QUESTIONS=questions)
    run_sql(form, f"UPDATE form SET {field} = '1' WHERE unit_id = 3")
    with refused("holds_labels", count=1):
        make(sample)


def test_questions_are_merged_and_adjudicated_one_by_one(run, make, sample, questions, tmp_path):
    form = make(sample, EVENT_YEARS="2015-2024", QUESTIONS=questions, INTERPRETERS="A,B", OVERLAP=100)
    copies = [tmp_path / f"copies/{name}.gpkg" for name in "AB"]
    for copy in copies:
        run_sql(copy, f"UPDATE {copy.stem} SET reference = '1'")
        run_sql(
            copy,
            f"UPDATE {copy.stem} SET year = 2016, driver = 'None', remark = '{copy.stem}' WHERE unit_id < 4",
        )
    run_sql(copies[1], "UPDATE B SET year = 2017 WHERE unit_id = 1")
    run_sql(copies[1], "UPDATE B SET reference = '2' WHERE unit_id = 2")
    conflicts, merged, inputs = (
        tmp_path / "conflicts.gpkg",
        tmp_path / "merged.gpkg",
        {"SAMPLE": form, "LABELS": copies},
    )
    first = run(
        "mergelabels", **inputs, OUTPUT_CONFLICTS=conflicts, OUTPUT_HTML=tmp_path / "report.html"
    ).json
    assert (first["compared"], first["agreed"], first["conflicts"], first["alpha"]) == (200, 198, 2, None)
    assert {field: (each["compared"], each["agreed"]) for field, each in first["questions"].items()} == {
        "reference": (200, 199),
        "year": (3, 2),
        "driver": (3, 3),
    }
    assert "<b>Why" not in (tmp_path / "report.html").read_text("utf-8")
    assert [(row["reference"], row["year"], "driver" in row) for row in read_layer(conflicts)] == [
        ("1", None, False),
        (None, 2016, False),
    ]
    assert still_open(conflicts) == 2
    answers = FormAnswers(QgsVectorLayer(str(conflicts)))
    answers.answer("2018")
    answers.answer("3")
    assert still_open(conflicts) == 0
    assert run("mergelabels", **inputs, ADJUDICATED=conflicts, OUTPUT=merged).warnings == []
    shown = ("reference", "year", "driver", "remark", "decision", "decision_reference", "decision_year")
    assert [tuple(row[name] for name in shown) for row in read_layer(merged)[:4]] == [
        ("1", 2018, "None", "A / B", "adjudicated", "agreed", "adjudicated"),
        ("3", 2016, "None", "A / B", "adjudicated", "adjudicated", "agreed"),
        ("1", 2016, "None", "A / B", "agreed", "agreed", "agreed"),
        ("1", None, None, None, "agreed", "agreed", "unlabelled"),
    ]


def test_only_unlabelled_units_are_dealt_and_the_rest_keep_their_labels(run, make, sample, tmp_path):
    first = make(sample, DATES="2015,2020", OUTPUT=tmp_path / "first.gpkg")
    run_sql(first, "UPDATE first SET ref_2015 = '1', ref_2020 = '2' WHERE unit_id <= 150")
    form, copy = make(first, DATES="2015,2020", INTERPRETERS="A"), tmp_path / "copies/A.gpkg"
    assert [row["unit_id"] for row in read_layer(copy)] == list(range(151, 201))
    run_sql(copy, "UPDATE A SET ref_2015 = '3', ref_2020 = '3'")
    merged = run("mergelabels", SAMPLE=form, LABELS=copy, OUTPUT=tmp_path / "merged.gpkg").outputs["OUTPUT"]
    assert [row["ref_2020"] for row in read_layer(merged)] == ["2"] * 150 + ["3"] * 50
    with refused("nothing_to_deal"):
        make(merged, DATES="2015,2020", INTERPRETERS="B", OUTPUT=tmp_path / "again.gpkg")


def test_change_strata_ask_from_and_to_and_the_estimate_takes_any_pair(run, make, map_path, legend, tmp_path):
    later = write_raster(tmp_path / "later.tif", np.where(MAPPED == 3, 2, MAPPED).astype(MAPPED.dtype))
    strata, drawn, merged = tmp_path / "strata.tif", tmp_path / "drawn.gpkg", tmp_path / "merged.gpkg"
    run("buildstrata", MAP=map_path, LATER_MAP=later, LEGEND=legend, OUTPUT=strata)
    run("drawsample", MAP=strata, SIZE=90, MIN_PER_STRATUM=20, SEED=1, OUTPUT=drawn)
    run_sql(drawn, "UPDATE drawn SET reference = map_class WHERE unit_id > 2")
    form, copy = make(drawn, INTERPRETERS="A"), tmp_path / "copies/A.gpkg"
    layer = QgsVectorLayer(form)
    assert list(classes_on_offer(layer).values())[:-1] == ["Water", "It's <b>", "Forêt"]
    assert still_open(form) == 2
    answers = FormAnswers(QgsVectorLayer(str(copy)))
    answer_changes(answers, ("1", "3"), ("2", "cannot interpret"))
    assert [row["reference"] for row in read_layer(copy)] == ["1>3", "cannot interpret"]
    run("mergelabels", SAMPLE=drawn, LABELS=copy, OUTPUT=merged)
    layer.startEditing()
    for unit, field, key in (
        (1, "from", "1"),
        (1, "to", "3"),
        (2, "from", "2"),
        (2, "to", "cannot interpret"),
    ):
        layer.changeAttributeValue(unit, layer.fields().indexOf(f"ref_{field}"), key)
    assert layer.commitChanges()
    direct, through_merge = (run("estimate", SAMPLE=path).json for path in (form, merged))
    assert direct["area_ha"] == through_merge["area_ha"]
    assert direct["area_ha"]["1>3"]["estimate"] > 0
    assert (
        direct["names"]
        == through_merge["names"]
        == {
            "1>1": "Water (stable)",
            "2>2": "It's <b> (stable)",
            "3>2": "Forêt → It's <b>",
            "1>3": "Water → Forêt",
        }
    )


@pytest.mark.parametrize(
    ("parameters", "fields", "code"),
    [
        ({"DATES": "2015,15"}, "", "bad_dates"),
        ({"DATES": "2015,2015"}, "", "bad_dates"),
        ({"EVENT_YEARS": "2024-2015"}, "", "bad_event_years"),
        ({"DATES": "2015", "EVENT_YEARS": "2015-2016"}, "", "dates_and_event_years"),
        ({"EVENT_YEARS": "2015-2016"}, "Year", "field_taken"),
        ({}, "stratum", "field_taken"),
        ({}, "ref2020", "field_taken"),
        ({}, "why WHY", "field_taken"),
        ({}, "a'b", "bad_field_name"),
        ({}, "slope", "field_in_sample"),
    ],
)
def test_bad_questions_are_refused(make, tmp_path, parameters, fields, code):
    plots = written(tmp_path / "plots.csv", "unit_id,stratum,lon,lat,slope\n1,1,3,4,9\n")
    rows = "".join(f"{field},Title,\n" for field in fields.split())
    own = {"QUESTIONS": written(tmp_path / "own.csv", "field,title,choices\n" + rows)} if fields else {}
    with refused(code):
        make(plots, **parameters, **own)


def test_choices_under_another_heading_are_not_passed_over(make, sample, tmp_path):
    with refused("missing_column"):
        make(
            sample, QUESTIONS=written(tmp_path / "own.csv", 'field,title,options\ndriver,Why?,"Fire, Axe"\n')
        )


@pytest.mark.parametrize(
    ("file", "parameters", "expected"),
    [
        ("ceo-two-readers/export.csv", {}, (4, 2, 2)),
        (
            "interpreters-in-one-file/collected.csv",
            {"ID_FIELD": "id", "LABEL_FIELD": "land_use"},
            (20, 16, 4),
        ),
        (
            "interpreters-in-one-file/wide.csv",
            {"ID_FIELD": "point", "LABEL_FIELD": "reader_a,reader_b"},
            (20, 16, 4),
        ),
    ],
)
def test_several_interpreters_in_one_file(run, file, parameters, expected):
    found = run("mergelabels", LABELS=CASES / file, **parameters).json
    assert (found["compared"], found["agreed"], found["conflicts"], len(found["interpreters"])) == (
        *expected,
        2,
    )


def test_the_questions_of_an_export_get_field_names(run, legend, tmp_path):
    export = written(
        tmp_path / "export.csv",
        "plotid,lon,lat,email,flagged,Cover in 2015,Cover in 2020?,Driver in 2020,Stratum\n"
        "1,3,4,a@example.org,false,Water,Burnt,Fire,x\n1,3,4,b@example.org,false,Water,Burnt,Axe,x\n"
        "2,3,5,a@example.org,true,,,,\n",
    )
    merged, conflicts = tmp_path / "merged.gpkg", tmp_path / "conflicts.gpkg"
    run("mergelabels", LABELS=export, LEGEND=legend, OUTPUT_CONFLICTS=conflicts)
    run_sql(conflicts, "UPDATE conflicts SET driver_in_2020 = 'Axe'")
    found = run("mergelabels", LABELS=export, LEGEND=legend, ADJUDICATED=conflicts, OUTPUT=merged).json
    assert list(found["questions"]) == ["ref_2015", "ref_2020", "driver_in_2020", "stratum_4"]
    assert [[row[field] for field in found["questions"]] for row in read_layer(merged)] == [
        ["1", "10", "Axe", "x"],
        ["cannot interpret", "cannot interpret", None, None],
    ]
