"""What the sources of QField and Collect Earth Online say that they do with our files."""

from pathlib import Path

import pytest
from qgis.core import QgsVectorLayer

from support import form_fixtures
from support.form_fixtures import TRUTH, written
from support.geodata import label_from, read_layer, run_sql
from support.problems import codes, problems_in, refused

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make
BLANK_OF_QFIELD = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"


def test_a_form_leaves_qfield_no_room_to_print_the_class(make, sample):
    layer = QgsVectorLayer(make(sample))
    assert layer.labeling().settings().fieldName == "unit_id"
    assert not layer.labelsEnabled()


def test_a_choice_that_qfield_blanked_is_no_answer(run, make, sample, tmp_path):
    form = label_from(Path(make(sample)), TRUTH)
    run_sql(form, f"UPDATE form SET confidence = '{BLANK_OF_QFIELD}'")
    run_sql(form, f"UPDATE form SET reference = '{BLANK_OF_QFIELD}' WHERE unit_id = 1")
    run("mergelabels", SAMPLE=sample, LABELS=[form], OUTPUT=tmp_path / "merged.gpkg")
    merged = read_layer(tmp_path / "merged.gpkg")
    assert [row["unit_id"] for row in merged if not row["reference"]] == [1]
    assert BLANK_OF_QFIELD not in str(merged)


@pytest.mark.parametrize("count", [5000, 5001])
def test_too_many_plots_for_one_project_get_a_warning(make, tmp_path, legend, count):
    rows = "".join(f"{unit},{unit / 1000},4\n" for unit in range(1, count + 1))
    make(
        written(tmp_path / "a.csv", "unit_id,lon,lat\n" + rows), LEGEND=legend, OUTPUT_CEO=tmp_path / "b.csv"
    )
    assert ("too_many_plots" in codes(problems_in("\n".join(make.warnings)))) == (count > 5000)


def test_an_id_of_over_32_bits_is_refused_until_its_field_is_renamed(make, tmp_path, legend):
    rows, plots = f",lon,lat\n1,3,4\n{2**31},5,6\n", tmp_path / "plots.csv"
    with refused("plots_need_whole_ids"):
        make(written(tmp_path / "a.csv", "unit_id" + rows), LEGEND=legend, OUTPUT_CEO=plots)
    make(written(tmp_path / "a.csv", "survey_number" + rows), LEGEND=legend, OUTPUT_CEO=plots)
    assert sorted(line.split(",")[2] for line in plots.read_text().splitlines()[1:]) == ["1", "2"]


@pytest.mark.parametrize("comment", ["hazy\nsee 2019", "\nhazy", "hazy\n", "a\n\nb\n3"])
def test_a_line_break_in_a_comment_loses_no_label(run, tmp_path, comment):
    export = written(
        tmp_path / "export.csv",
        "plotid,lon,lat,email,flagged,confidence_comment,Land cover, Guest Interpreters\n"
        f"1,3,4,a@example.org,false,{comment},Forest,\n2,5,6,a@example.org,false,,Water,\n",
    )
    run("mergelabels", LABELS=[export], OUTPUT=tmp_path / "merged.gpkg")
    merged = read_layer(tmp_path / "merged.gpkg")
    assert [(row["unit_id"], row["reference"]) for row in merged] == [(1, "Forest"), (2, "Water")]
