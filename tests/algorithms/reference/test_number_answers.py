"""Forms that ask for a number, and their merge."""

from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsVectorLayer

from mapassay.algorithms.bridge.reading.forms import questions_of
from mapassay.labelling.form_answers import FormAnswers
from support import form_fixtures
from support.form_fixtures import MAPPED, written
from support.geodata import read_layer, write_raster
from support.problems import refused, warned

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make


@pytest.fixture
def heights(tmp_path):
    values = np.random.default_rng(1).uniform(0, 40, MAPPED.shape)
    return write_raster(tmp_path / "heights.tif", values.astype(np.float32))


@pytest.fixture
def merge(run, tmp_path):
    def merge_readings(*units, **parameters):
        """Each unit is its readings, one for each interpreter."""
        files = []
        for reader, answers in enumerate(zip(*units)):
            rows = "".join(f'{unit},"{answer}"\n' for unit, answer in enumerate(answers, start=1))
            files.append(str(written(tmp_path / f"{reader}.csv", f"unit_id,reference\n{rows}")))
        done = run("mergelabels", LABELS=files, OUTPUT=tmp_path / "merged.gpkg", **parameters)
        return done, [(row["reference"], row["decision"]) for row in read_layer(tmp_path / "merged.gpkg")]

    return merge_readings


def kind_of(path):
    return questions_of(QgsVectorLayer(str(path)))[0].kind


def answer_all(path, number):
    layer = QgsVectorLayer(str(path))
    answers = FormAnswers(layer)
    while answers.visit:
        answers.answer(str(number(int(answers.visit.cells["unit_id"]))))


def test_the_map_or_the_user_chooses_the_kind_of_answer(make, sample, map_path, heights, legend):
    assert kind_of(make(sample, MAP=heights)) == "number"
    assert kind_of(make(sample, MAP=heights, LEGEND=legend)) == "class"
    assert kind_of(make(sample, MAP=map_path, ANSWER="number")) == "number"
    with refused("continuous_map"):
        make(sample, MAP=heights, ANSWER="class")
    with refused("number_with_years"):
        make(sample, MAP=heights, DATES="2015,2020")


def test_from_strata_of_a_quantity_to_its_estimate(run, make, heights, tmp_path):
    strata, sample, merged, conflicts = (
        tmp_path / name for name in ("strata.tif", "sample.gpkg", "merged.gpkg", "conflicts.gpkg")
    )
    run("buildstrata", QUANTITY=heights, OUTPUT=strata)
    run("drawsample", MAP=strata, SIZE=30, MIN_PER_STRATUM=3, SEED=1, OUTPUT=sample)
    form = make(sample, MAP=strata, INTERPRETERS="A,B", OVERLAP=100)
    copies = [str(tmp_path / f"copies/{name}.gpkg") for name in "AB"]
    answer_all(copies[0], lambda unit: unit)
    answer_all(copies[1], lambda unit: 9999 if unit == 7 else f"{unit},5")
    given = {"SAMPLE": form, "LABELS": copies, "MAP": heights}
    first = run("mergelabels", OUTPUT_CONFLICTS=conflicts, OUTPUT_HTML=tmp_path / "merge.html", **given)
    assert (first.json["agreed"], first.json["conflict_ids"], first.json["alpha"]) == (29, ["7"], None)
    assert f"no more than {first.json['tolerance']:g}," in Path(tmp_path / "merge.html").read_text("utf-8")
    assert (kind_of(conflicts), read_layer(conflicts)[0]["readings"]) == ("number", "7 / 9999")
    answer_all(conflicts, lambda unit: 7.25)
    run("mergelabels", ADJUDICATED=[str(conflicts)], OUTPUT=merged, **given)
    assert all(float(row["reference"]) == row["unit_id"] + 0.25 for row in read_layer(merged))
    assert run("estimatequantity", SAMPLE=merged, MAP=heights).json
    again = make(merged, MAP=strata, OUTPUT=tmp_path / "again.gpkg")
    assert all(float(row["reference"]) == row["unit_id"] + 0.25 for row in read_layer(again))


def test_close_numbers_give_their_mean_and_no_majority_wins(merge):
    unclear = "cannot interpret"
    units = (10, "12,5", 15), (10, 10, 80), (10, unclear, ""), (unclear, unclear, ""), ("tall", "", 3.5)
    done, merged = merge(*units, TOLERANCE=5)
    conflict = None, "conflict"
    assert merged == [("12.5", "agreed"), conflict, conflict, (unclear, "agreed"), ("3.5", "single")]
    assert warned(done.warnings, "unmatched_rows")["count"] == 1


def test_the_usual_tolerance_is_a_fifth_of_the_quartile_range(merge, make, sample):
    units = [(cover, "") for cover in range(101)] + [(0, 0)] * 50 + [(40, 50), (40, 51)]
    done, merged = merge(*units, SAMPLE=make(sample, ANSWER="number"))
    assert (done.json["tolerance"], merged[151:153]) == (10, [("45", "agreed"), (None, "conflict")])


def test_a_merge_before_any_answer_has_no_labels(merge):
    assert merge(("", ""), TOLERANCE=0)[1] == [(None, "unlabelled")]
