import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProject, QgsVectorLayer

from mapassay.core.sample.fields import DESIGN_FIELDS
from support.geodata import (
    cell_of,
    label_from,
    landscape,
    point_at,
    read_layer,
    run_sql,
    write_layer,
    write_raster,
)
from support.problems import mentioning, refused

ADDRESS = re.compile(r"\w@\w+\.\w")
EXPORT = "\ufeffplotid,sampleid,lon,lat,email,flagged,collection_time,pl_stratum,Is it *forest*? "


@pytest.fixture
def text(tmp_path):
    def write(name, *lines, encoding="utf-8"):
        (tmp_path / name).write_text("\n".join(lines), encoding=encoding)
        return tmp_path / name

    return write


@pytest.fixture
def labels(text):
    """A table from a label for each of the units 1, 2, ..., written last unit first."""

    def write(name, cells):
        rows = [f"{unit},{cell}" for unit, cell in enumerate(cells.split(","), start=1)]
        return text(name, "unit_id,reference", *reversed(rows))

    return write


@pytest.fixture
def merge(run, tmp_path):
    def merged(**parameters):
        output = tmp_path / f"merged{len(list(tmp_path.glob('merged*.gpkg')))}.gpkg"
        result = run("mergelabels", OUTPUT=output, **parameters)
        return result, sorted(read_layer(output), key=lambda row: row["unit_id"])

    return merged


@pytest.fixture
def legend(text):
    return text("legend.csv", "code,name", "1,Forest", "2,Água")


def points(path, units, shift=0, **columns):
    places = [point_at(10 * unit + shift, 7 * unit) for unit in units]
    return write_layer(path, places, unit_id=list(units), **columns)


def column(rows, name="reference"):
    return [row[name] for row in rows]


def test_from_the_draw_through_blind_copies_and_adjudication_to_the_estimate(run, tmp_path, text):
    mapped, truth = landscape()
    image, sample = write_raster(tmp_path / "map.tif", mapped), tmp_path / "sample.gpkg"
    legend = text("legend.csv", "code,name", "1,Forest", "2,Crop", "3,Water")
    run("drawsample", MAP=image, SIZE=150, SEED=1, OUTPUT=sample)
    form = {"SAMPLE": sample, "LEGEND": legend, "INTERPRETERS": "A,B", "OVERLAP": 40, "SEED": 2}
    run("referenceform", **form, OUTPUT_FOLDER=tmp_path / "copies")
    copies = [label_from(tmp_path / "copies" / f"{name}.gpkg", truth) for name in "AB"]
    shared = sorted(set.intersection(*({row["unit_id"] for row in read_layer(copy)} for copy in copies)))
    slips = ",".join(map(str, shared[:9]))
    run_sql(copies[1], f"UPDATE B SET reference = reference % 3 + 1 WHERE unit_id IN ({slips})")
    run_sql(copies[0], "UPDATE A SET notes = 'hazy', image_date = '2020-02-03'")

    conflicts, inputs = tmp_path / "conflicts.gpkg", {"SAMPLE": sample, "LABELS": copies}
    first = run("mergelabels", **inputs, OUTPUT_CONFLICTS=conflicts).json
    assert (first["compared"], first["agreed"], first["conflicts"]) == (60, 51, 9)
    assert first["names"] == {"1": "Forest", "2": "Crop", "3": "Water"}
    assert [each["name"] for each in first["interpreters"]] == [copy.name for copy in copies]
    assert sum(stratum["conflicts"] for stratum in first["strata"].values()) == 9
    tied = read_layer(conflicts)
    assert sorted(column(tied, "unit_id")) == shared[:9]
    assert not set(tied[0]) & set(DESIGN_FIELDS)
    assert re.fullmatch("(Forest|Crop) / (Crop|Water)", tied[0]["readings"])
    layer = QgsVectorLayer(str(conflicts))
    assert {"Crop": "2"} in layer.editorWidgetSetup(layer.fields().indexOf("reference")).config()["map"]
    assert layer.attributeAlias(layer.fields().indexOf("readings")) == "Readings"
    del layer

    merged = tmp_path / "merged.gpkg"
    second = run("mergelabels", **inputs, ADJUDICATED=label_from(conflicts, truth), OUTPUT=merged)
    assert (second.json["agreed"], second.json["conflicts"], second.warnings) == (51, 0, [])
    for row, drawn in zip(read_layer(merged), read_layer(sample)):
        assert row.items() >= {**drawn, "reference": str(truth[cell_of(row["x"], row["y"])])}.items()
    assert {(row["notes"], row["image_date"]) for row in read_layer(merged)} == {
        ("hazy", "2020-02-03"),
        (None, None),
    }
    ours, direct = (run("estimate", SAMPLE=path).json for path in (merged, label_from(sample, truth)))
    assert (ours["area_ha"], ours["counts"]) == (direct["area_ha"], direct["counts"])
    for output in ({"OUTPUT": merged}, {"OUTPUT_CONFLICTS": conflicts}):
        with refused("holds_labels", path=str(*output.values())):
            run("mergelabels", **inputs, **output)


def test_votes(merge, labels):
    unclear = "Cannot Interpret"
    files = [
        labels("a.csv", f"1,1,1,1,,1,{unclear},1"),
        labels("b.csv", f"01,2,2,,,{unclear},{unclear},1"),
        labels("c.csv", "1.0,2,3,NA,,,2,1"),
    ]
    result, rows = merge(LABELS=files, ADJUDICATED=labels("d.csv", ",,,,,,,3"))
    assert [(row["reference"], row["decision"], row["readings"]) for row in rows] == [
        ("1", "agreed", 3),
        ("2", "majority", 3),
        (None, "conflict", 3),
        ("1", "single", 1),
        (None, "unlabelled", 0),
        (None, "conflict", 2),
        ("cannot interpret", "majority", 3),
        ("3", "adjudicated", 3),
    ]
    assert [result.outputs[name] for name in ("COMPARED", "AGREED", "CONFLICTS")] == [6, 2, 2]


def test_conflicts_without_coordinates_can_be_passed_back(merge, labels, tmp_path):
    files, conflicts = [labels("a.csv", "1,1"), labels("b.csv", "1,2")], tmp_path / "conflicts.gpkg"
    merge(LABELS=files, OUTPUT_CONFLICTS=conflicts)
    run_sql(conflicts, "UPDATE conflicts SET reference = '2'")
    _, rows = merge(LABELS=files, ADJUDICATED=conflicts, OUTPUT_CONFLICTS=tmp_path / "none.gpkg")
    assert (column(rows), read_layer(tmp_path / "none.gpkg")) == (["1", "2"], [])


def test_every_row_is_accounted_for(merge, text, labels, legend, tmp_path):
    sample = points(tmp_path / "sample.gpkg", [1, 2, 3, 4], stratum=[1, 1, 2, 2])
    messy = text("a.csv", "unit_id,reference", "1,", "1,forest ", "1,2", "1,2", "9,1", ",1", "2,Frost")
    result, rows = merge(SAMPLE=sample, LABELS=[messy, labels("b.csv", "1,ÁGUA")], LEGEND=legend)
    assert column(rows) == ["1", "2", None, None]
    fates = {"rows": 7, "used": 1, "blank": 1, "repeated": 2, "unknown_id": 2, "invalid_label": 1}
    assert result.json["files"][0].items() >= fates.items()
    listed = {name: [tuple(row.values())[1:] for row in rows] for name, rows in result.json["listed"].items()}
    assert listed["repeated"] == [(4, "1", "2", "1"), (5, "1", "2", "1")]
    assert listed["unknown_id"] == [(6, "9", "1", ""), (7, "", "1", "")]
    assert listed["invalid_label"] == [(8, "2", "Frost", "")]
    assert [stratum["unlabelled"] for stratum in result.json["strata"].values()] == [0, 2]


def test_files_of_different_kinds(merge, text, labels, legend, tmp_path):
    book = tmp_path / "book.xlsx"
    gdal.VectorTranslate(str(book), str(labels("sheet.csv", "Forest,1")), format="XLSX")
    layer = QgsVectorLayer(str(points(tmp_path / "layer.gpkg", [2, 1], reference=[2, 1])), "loaded")
    QgsProject.instance().addMapLayer(layer)
    titled = text("titled.csv", "Labels", "Unit ID;Reference;x1", "1;1;", "2;Água;", encoding="cp1252")
    legend.write_text(legend.read_text("utf-8"), "cp1252")
    result, rows = merge(LABELS=[book, layer.id(), titled], LEGEND=legend, ENCODING="*:cp1252")
    QgsProject.instance().removeMapLayer(layer)
    assert (column(rows), column(rows, "readings"), result.warnings) == (["1", "2"], [3, 3], [])
    assert cell_of(rows[1]["x"], rows[1]["y"]) == (20, 14)


def test_the_map_says_which_codes_are_classes(merge, labels, tmp_path):
    image = write_raster(tmp_path / "map.tif", np.array([[1, 2]], np.uint8))
    result, rows = merge(LABELS=labels("a.csv", "1,22"), MAP=image)
    assert (column(rows), column(result.json["listed"]["invalid_label"], "label")) == (["1", None], ["22"])


def test_an_export_joins_the_sample_across_coordinate_systems(run, merge, text, legend, tmp_path):
    sample = points(tmp_path / "sample.gpkg", [1, 2, 3], stratum=[1, 1, 2])
    gdal.VectorTranslate(str(tmp_path / "degrees.gpkg"), str(sample), dstSRS="EPSG:4326")
    answers = ["false,,1,Forest", "true,,1,", "false,,2,"]
    lines = [
        f"{row['unit_id']},{row['unit_id']},{row['x']:.5f},{row['y']:.5f},one@example.org,{answer}"
        for row, answer in zip(read_layer(tmp_path / "degrees.gpkg"), answers)
    ]
    export = text("one@example.org.csv", EXPORT, *lines)
    result, rows = merge(SAMPLE=sample, LABELS=export, LEGEND=legend, OUTPUT_HTML=tmp_path / "report.html")
    assert column(rows) == ["1", "cannot interpret", None]
    assert column(result.json["interpreters"], "name") == ["interpreter 1"]
    assert not ADDRESS.search(f"{result.json}{result.log}{result.warnings}{rows}")
    assert not ADDRESS.search((tmp_path / "report.html").read_text("utf-8"))
    assert column(merge(LABELS=export)[1], "pl_stratum") == ["1", "1", "2"]
    assert not ADDRESS.search(str(merge(LABELS=export, LABEL_FIELD="email")[0].json))
    with refused("no_label_matches") as error:
        run("mergelabels", LABELS=export, LABEL_FIELD="email", LEGEND=legend)
    assert not ADDRESS.search(str(error.value))


def test_labels_in_the_sample_vote_once_and_are_never_lost(merge, labels, legend, tmp_path):
    sample = points(tmp_path / "sample.gpkg", [1, 2, 3, 4], reference=["1", "1", "Forest", "scrub"])
    other = labels("a.csv", "1,2,,")
    for files in ([other], [other, sample]):
        result, rows = merge(SAMPLE=sample, LABELS=files, LEGEND=legend)
        assert column(rows, "decision") == ["agreed", "conflict", "single", "unlabelled"]
        assert column(rows, "sample_ref") == ["1", "1", "Forest", "scrub"]
        assert (result.json["compared"], len(result.json["listed"]["invalid_label"])) == (2, 1)


def test_an_earlier_merge_as_the_sample_adds_no_vote(merge, labels, tmp_path):
    sample = points(tmp_path / "sample.gpkg", [1, 2, 3, 4])
    first, _ = merge(SAMPLE=sample, LABELS=labels("a.csv", "1,1,1,1"), ADJUDICATED=labels("d.csv", ",,,2"))
    result, rows = merge(SAMPLE=first.outputs["OUTPUT"], LABELS=labels("b.csv", "1,2,,1"))
    assert column(rows, "decision") == ["single", "conflict", "kept", "adjudicated"]
    assert (column(rows), result.json["compared"]) == (["1", None, "1", "2"], 0)


def test_a_copy_of_a_file_adds_no_vote(merge, text, tmp_path):
    original = text("a.csv", "unit_id,reference,interpreter,labelled_at", "1,1,A,2024-01-01T10:00:01")
    result, rows = merge(LABELS=[original, Path(shutil.copy(original, tmp_path / "a (1).csv"))])
    assert (column(rows, "readings"), len(result.json["listed"]["repeated"])) == ([1], 1)


def test_a_point_moved_by_accident_is_set_aside(merge, tmp_path):
    units = list(range(1, 21))
    places = [point_at(10 * unit + 50 * (unit == 5), 7 * unit) for unit in units]
    copy = write_layer(tmp_path / "a.gpkg", places, unit_id=units, reference=[1] * 20)
    result, rows = merge(SAMPLE=points(tmp_path / "sample.gpkg", units), LABELS=copy)
    assert (rows[4]["reference"], column(result.json["listed"]["misplaced"], "unit")) == (None, ["5"])


def test_a_table_from_another_draw_is_refused_without_coordinates(run, text):
    def table(name, seed, strata):
        rows = (f"{unit},{seed},{stratum},1" for unit, stratum in enumerate(strata, start=1))
        return text(name, "unit_id,seed,stratum,reference", *rows)

    sample = table("sample.csv", 7, "1122")
    assert run("mergelabels", SAMPLE=sample, LABELS=table("own.csv", 7, "1122")).json["compared"] == 4
    with refused("other_draw", name="seed.csv", differing=4):
        run("mergelabels", SAMPLE=sample, LABELS=table("seed.csv", 8, "1122"))
    with refused("other_draw", name="strata.csv", differing=2):
        run("mergelabels", LABELS=[sample, table("strata.csv", 7, "1212")])


def test_refusals(run, text, labels, tmp_path):
    sample = points(tmp_path / "sample.gpkg", [1, 2])
    copy = points(tmp_path / "copy.gpkg", [1, 2], reference=[1, 2])
    foreign = points(tmp_path / "foreign.gpkg", [1, 2], shift=9, reference=[1, 2])
    codes = labels("codes.csv", "1,2")
    plot = text("plot.csv", EXPORT, "1,1,0,0,,false,,1,Yes", "1,2,0,0,,false,,1,No")
    cases = [
        ("other_sample", {}, {"SAMPLE": sample, "LABELS": foreign}),
        ("other_sample", {}, {"LABELS": [copy, foreign]}),
        ("other_sample", {}, {"LABELS": copy, "ADJUDICATED": foreign}),
        ("file_given_twice", {}, {"LABELS": [codes, tmp_path / ".." / tmp_path.name / "codes.csv"]}),
        ("file_given_twice", {}, {"LABELS": [copy, f"{copy}|layername=copy"]}),
        ("file_given_twice", {}, {"LABELS": copy, "ADJUDICATED": copy}),
        (
            "no_id_matches",
            {"name": "far.csv"},
            {"SAMPLE": sample, "LABELS": text("far.csv", "unit_id,reference", "7,1")},
        ),
        (
            "codes_and_names",
            {"coded": "codes.csv", "named": "names.csv"},
            {"LABELS": [codes, labels("names.csv", "Forest,Water")]},
        ),
        ("missing_column", {"name": "clas"}, {"LABELS": codes, "LABEL_FIELD": "clas"}),
        ("missing_column", {"name": "plot"}, {"LABELS": codes, "ID_FIELD": "plot"}),
        ("several_points_per_plot", {"plot": "1"}, {"LABELS": plot}),
        ("repeated_key", {"key": "1"}, {"SAMPLE": points(tmp_path / "twice.gpkg", [1, 1]), "LABELS": codes}),
        ("no_ids", {}, {"LABELS": text("empty.csv", "unit_id,reference")}),
        ("layer_cannot_open", {"name": "LABELS"}, {"LABELS": [codes, tmp_path / "missing.gpkg"]}),
        (
            "output_collision",
            {"name": "OUTPUT_CONFLICTS"},
            {"LABELS": [codes, copy], "OUTPUT_CONFLICTS": copy},
        ),
    ]
    for code, values, parameters in cases:
        with refused(code, **values):
            run("mergelabels", **parameters, OUTPUT=tmp_path / "out.gpkg")
        assert not (tmp_path / "out.gpkg").exists()


def exports(real, country):
    return sorted((real / "ceo_cropland").glob(f"ceo-{country}*"))


@pytest.mark.parametrize(
    ("country", "units", "agreed", "readings", "flagged"),
    [("Kenya", 544, 487, [544, 544], 2), ("Sudan", 1196, 1035, [1197, 1207], 1)],
)
def test_cropland_exports_agree_as_published(
    merge, real, tmp_path, country, units, agreed, readings, flagged
):
    result, rows = merge(LABELS=exports(real, country), OUTPUT_HTML=tmp_path / "report.html")
    figures = result.json
    assert (figures["compared"], figures["agreed"], figures["conflicts"]) == (units, agreed, units - agreed)
    assert (len(rows), sum(row["reference"] is not None for row in rows)) == (units, agreed)
    # In the exports for Sudan, 1 and 11 plots were read by a second user.
    assert column(figures["files"], "used") == readings
    assert len(figures["listed"]["flagged"]) == flagged
    assert not ADDRESS.search(f"{figures}{result.log}{(tmp_path / 'report.html').read_text('utf-8')}")


def test_an_export_with_two_questions_is_merged_whole_or_by_one(merge, real):
    files = exports(real, "Tigray")
    with refused(
        "question_needed", questions=[mentioning(r"in 2020\?"), mentioning(r"^'Do you see .* in 2021\?")]
    ):
        merge(LABELS=files, LABEL_FIELD="cropland")
    both = merge(LABELS=files)[0].json["questions"]
    assert {field: each["class_units"]["Crop"] for field, each in both.items()} == {
        "ref_2020": 34,
        "ref_2021": 48,
    }
    whole = merge(LABELS=files, LABEL_FIELD="Do you see *active* cropland at this point in 2020? ")[0].json
    part = merge(LABELS=files, LABEL_FIELD="2021")[0].json
    assert (whole["agreed"], whole["class_units"]) == (199, {"Non-crop": 165, "Crop": 34})
    assert (part["agreed"], part["class_units"]) == (199, {"Non-crop": 151, "Crop": 48})


def test_exports_of_two_countries_are_not_one_sample(merge, real):
    with refused("other_sample"):
        merge(LABELS=[exports(real, "Kenya")[0], exports(real, "Sudan")[0]])
