import collections
import csv
from itertools import permutations

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingContext
from qgis.gui import QgsGui, QgsProcessingGui

from mapassay.core.tables.files import read_table
from support.answers import BY_CLASS, assert_matches, exactly, expected_of
from support.problems import codes, having, refused, warned

MATRIX = ",1,2,3\n1,40,3,1\n2,7,30,2\n3,0,5,20\n"


@pytest.fixture
def write(tmp_path):
    def write_file(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write_file


def matrix_of_sample(path):
    rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
    counts = collections.Counter((row["map"], row["reference"]) for row in rows)
    classes = sorted({key for pair in counts for key in pair})
    lines = [["", *classes], *([row, *(str(counts[row, key]) for key in classes)] for row in classes)]
    return "\n".join(map(",".join, lines))


def assert_same_figures(found, expected):
    assert found["classes"] == expected["classes"]
    for name in ("overall_accuracy", "kappa"):
        assert found[name] == exactly(expected[name])
    for name in BY_CLASS:
        for key, figure in (expected.get(name) or {}).items():
            assert found[name][key] == exactly(figure), (name, key)
    for name in ("counts", "matrix", "matrix_se"):
        assert np.array(found[name]) == exactly(np.array(expected[name]))


@pytest.mark.parametrize("case", ["web_crops_5class", "web_landcover_large", "web_landcover_small"])
def test_published_matrices(run, known_answers, case):
    expected = expected_of(known_answers, case)
    found = run("assessmatrix", MATRIX=known_answers / case / "matrix.csv", ROWS=expected["rows"])
    assert_matches(found.json, expected["no_fpc"], expected["classes"])
    assert (found.outputs["UNITS"], found.warnings, found.json.get("area_ha")) == (expected["n"], [], None)
    assert "describe the sample" in found.log[0]


def test_exchange_and_shift(run, known_answers):
    expected = expected_of(known_answers, "pontius_exchange_shift")["disagreement_counts"]
    found = run("assessmatrix", MATRIX=known_answers / "pontius_exchange_shift/matrix.csv", ROWS="map").json
    for shares, counts in [
        (found["disagreement"]["overall"], expected["overall"]),
        *((found["disagreement"]["by_class"][key], parts) for key, parts in expected["by_class"].items()),
    ]:
        assert {name: 10 * share for name, share in shares.items()} == exactly(counts)


@pytest.mark.parametrize("options", [{}, {"FPC": True}, {"INTERVAL": "normal", "CONFIDENCE": 90}])
@pytest.mark.parametrize("case", ["olofsson2014", "olofsson2013_example1"])
def test_with_strata_it_equals_the_estimate_from_the_units(run, known_answers, write, case, options):
    sample = known_answers / case / "sample.csv"
    options = {**options, "STRATA_TABLE": known_answers / case / "strata.csv"}
    found = run("assessmatrix", MATRIX=write("m.csv", matrix_of_sample(sample)), ROWS="map", **options).json
    assert_same_figures(found, run("estimate", SAMPLE=sample, MAP_FIELD="map", **options).json)
    if case == "olofsson2014" and len(options) == 1:
        loss = found["area_ha"][found["classes"][0]]
        assert (loss["lower"], loss["upper"]) == pytest.approx((15_244.14, 30_470.49), abs=0.005)


def test_groups_merge_classes_while_the_strata_stay(run, write):
    options = {
        "STRATA_TABLE": write("s.csv", "stratum,area_ha\n1,900\n2,80\n3,20\n"),
        "LEGEND": write("l.csv", "code,name,group\n1,Oak,Forest\n2,Pine,Forest\n3,Sea,\n"),
    }
    cells = [line.split(",") for line in MATRIX.splitlines()[1:]]
    units = "".join(f"{row[0]},{key}\n" * int(row[key]) for row in cells for key in (1, 2, 3))
    expected = run("estimate", SAMPLE=write("u.csv", "map,reference\n" + units), MAP_FIELD="map", **options)
    named = write("m.csv", MATRIX.replace(",1,2,3", ",oak,Pine,SEA", 1))
    assert_same_figures(run("assessmatrix", MATRIX=named, ROWS="map", **options).json, expected.json)


def test_the_transpose_gives_the_same_when_rows_says_so(run, write):
    turned = write("t.csv", ",1,2,3\n1,40,7,0\n2,3,30,5\n3,1,2,20\n")
    expected = run("assessmatrix", MATRIX=write("m.csv", MATRIX), ROWS="map").json
    assert expected["users_accuracy"]["1"]["estimate"] == exactly(40 / 44)
    assert_same_figures(run("assessmatrix", MATRIX=turned, ROWS="reference").json, expected)


@pytest.mark.parametrize("rows", [{}, {"ROWS": None}, {"ROWS": ""}])
def test_rows_is_never_guessed(run, write, rows):
    with refused("rows_needed"):
        run("assessmatrix", MATRIX=write("m.csv", MATRIX), **rows)


def test_the_dialog_preselects_no_way_round(provider):
    context = QgsProcessingContext()
    wrapper = QgsGui.processingGuiRegistry().createParameterWidgetWrapper(
        provider.algorithm("assessmatrix").parameterDefinition("ROWS"), QgsProcessingGui.WidgetType.Standard
    )
    widget = wrapper.createWrappedWidget(context)
    assert widget.currentText() not in ("map", "reference")
    assert not wrapper.parameterValue()


def test_shares_have_no_sampling_errors(run, write, tmp_path):
    shares = write("m.csv", ",a,b\na,0.5,0.1\nb,0.15,0.25\n")
    found = run("assessmatrix", MATRIX=shares, ROWS="map", OUTPUT_HTML=tmp_path / "r.html")
    blank = dict.fromkeys(("se", "margin", "lower", "upper"))
    assert found.json["overall_accuracy"] == {"estimate": exactly(0.75), **blank}
    assert found.json["producers_accuracy"]["b"] == {"estimate": exactly(0.25 / 0.35), **blank}
    assert found.outputs["UNITS"] is None


def test_billions_of_pixels_are_not_expanded(run, write):
    found = run("assessmatrix", MATRIX=write("m.csv", ",a,b\na,9e10,1e10\nb,0,1e11\n"), ROWS="map").json
    assert found["overall_accuracy"]["se"] == exactly((0.95 * 0.05 / (2e11 - 1)) ** 0.5)


@pytest.mark.parametrize(
    ("matrix", "strata", "code", "values"),
    [
        (MATRIX, "1,5\n2,5\n", "strata_without_size", {"unknown": [having(label="3", count=25)]}),
        (MATRIX, "1,5\n2,5\n3,0\n", "strata_without_size", {"unknown": [having(label="3", count=25)]}),
        (MATRIX, "1,5\n2,5\n3,5\n4,5\n", "empty_strata", {"strata": [having(name="4", share=25)]}),
        (",1,2\n1,0.5,0.1\n2,0.1,0.3\n", "1,5\n2,5\n", "counts_needed", {}),
    ],
)
def test_strata_and_matrix_must_fit(run, write, matrix, strata, code, values):
    table = write("s.csv", "stratum,area_ha\n" + strata)
    with refused(code, **values):
        run("assessmatrix", MATRIX=write("m.csv", matrix), ROWS="map", STRATA_TABLE=table)


def test_a_lone_unit_and_a_class_that_the_map_lacks_are_named(run, write):
    matrix, strata = (
        write("m.csv", ",a,b,c\na,9,1,2\nb,0,1,0\n"),
        write("s.csv", "stratum,pixels\nA,90\nB,10\n"),
    )
    legend = write("l.csv", "code,name\nA,A\nB,B\nc,c\n")
    warnings = run("assessmatrix", MATRIX=matrix, ROWS="map", STRATA_TABLE=strata, LEGEND=legend).warnings
    assert codes(warnings) == ["one_sided_classes", "lone_strata"]
    assert warned(warnings, "one_sided_classes")["classes"] == ["c"]
    assert warned(warnings, "lone_strata")["strata"] == ["B"]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (",a,b,Correct\na,9,1,9\nb,2,8,8\n", "Correct"),
        (",Rank,a,b\na,1,9,1\nb,2,2,8\n", "Rank"),
        (",1,2,2020\n1,9,1,900\n2,2,8,100\n", "2020"),
        (",1,2\n1,9,1\n2,2,8\nYear,2020,\n", "Year"),
        (",a,Share,b\na,9,0.5,1\nb,2,0.5,8\n", "Share"),
        (",a,b,Treffer\na,9,1,0.9\nb,2,8,0.8\n", "Treffer"),
        (",a,b,Akurasi\na,9,1,90\nb,2,8,80\nAkurasi,81.8,88.9,85\n", "Akurasi"),
        (",a,b,Akurasi\na,9,1,90\nb,2,8,80\nAkurasi,82,89,85\n", "Akurasi"),
        (",a,b,UA\na,9,1,90\nb,2,8,80\nUA,82,89,85\n", "UA"),
    ],
)
def test_a_line_that_may_be_no_class_is_asked_about(run, write, text, label):
    given = {"MATRIX": write("m.csv", text), "ROWS": "map"}
    with refused("check_failed", check="new_classes", evidence=having(labels=[label])):
        run("assessmatrix", **given)
    assert label in run("assessmatrix", ACCEPT="new_classes", **given).json["classes"]
    legend = write("l.csv", f"code,name\n{label},Another class\n")
    assert label in run("assessmatrix", LEGEND=legend, **given).json["classes"]
    rows = [line.split(",") for line in text.splitlines() if not line.startswith(label)]
    deleted = "\n".join(",".join(cell for cell, top in zip(row, rows[0]) if top != label) for row in rows)
    assert run("assessmatrix", MATRIX=write("n.csv", deleted), ROWS="map").json["counts"] == [[9, 1], [2, 8]]


@pytest.mark.parametrize(
    "text",
    [
        ",1,2\n1,9,1\n2,2,8\n3,1,0\n",
        ",a,b,c\na,9,1,1\nc,2,0,8\n",
        ",a,b\nUnclassified,0,0\na,9,2\nb,2,8\n",
        ",a,b,c\na,9,1,1\nb,2,8,0\nc,0,0,0\n",
        "map,reference,n\na,a,9\na,b,1\nb,a,2\nb,b,8\nc,a,1\n",
    ],
)
def test_a_class_that_one_side_lacks_needs_no_question_where_it_is_plainly_a_class(run, write, text):
    found = run("assessmatrix", MATRIX=write("m.csv", text), ROWS="map")
    assert (len(found.json["classes"]), found.outputs["OVERALL_ACCURACY"]) == (3, exactly(17 / 21))


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_spreadsheets(run, write, tmp_path, suffix):
    text = write("m.csv", "Matrix,,\n,Forêt,Eau\nForêt,9,\nEau,3,8\nTotal,12,8\n")
    book = tmp_path / f"m.{suffix}"
    gdal.VectorTranslate(str(book), str(text), format=suffix.upper())
    assert run("assessmatrix", MATRIX=book, ROWS="map").json["counts"] == [[9, 0], [3, 8]]


def test_our_own_csv_reads_back_with_its_names(run, write, tmp_path):
    matrix = write("m.csv", ",=a,+b\n=a,9,1\n+b,3,8\n")
    run("assessmatrix", MATRIX=matrix, ROWS="map", OUTPUT=tmp_path / "out.csv")
    assert "'=a" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert read_table(tmp_path / "out.csv").columns["name"] == ("=a", "+b")


def test_encoding(run, write):
    matrix = write("m.csv", ",Лес,Вода\nЛес,9,1\nВода,3,8\n", "cp1251")
    assert run("assessmatrix", MATRIX=matrix, ROWS="map", ENCODING="cp1251").json["classes"] == [
        "Лес",
        "Вода",
    ]
    with refused("wrong_encoding", name="m.csv", encoding="UTF-8"):
        run("assessmatrix", MATRIX=matrix, ROWS="map")


def test_two_classes_may_have_fractions_in_one_row(run, write):
    given = {"MATRIX": write("m.csv", ",a,b\na,45.5,4.5\nb,10,40\n"), "ROWS": "map"}
    assert run("assessmatrix", **given).outputs["OVERALL_ACCURACY"] == exactly(0.855)
    with refused("unknown_target_class", name="c"):
        run("assessmatrix", KEY_CLASSES="c", **given)


@pytest.mark.parametrize(
    ("text", "label", "accuracy"),
    [
        (",a,b,c\na,9,1,0\nb,2,8,1\nJumlah,11,9,1\nc,0,1,9\n", "Jumlah", 26 / 31),
        (",a,b,Hutan,c\na,9,1,10,0\nb,2,8,10,1\nHutan,11,9,20,1\nc,0,1,1,9\n", "Hutan", 26 / 31),
        ("map,reference,n\na,a,9\na,b,1\nb,a,2\nb,b,8\nAll,All,20\n", "All", 17 / 20),
        ("map,reference,n\nAll,All,20\na,a,9\na,b,1\nb,a,2\nb,b,8\n", "All", 17 / 20),
        (",Jumlah,a,b\nJumlah,20,11,9\na,10,9,1\nb,10,2,8\n", "Jumlah", 17 / 20),
        (",a,b,Fehler\na,9,1,10\nb,4,16,20\nFehler,31,6,17\n", "Fehler", 25 / 30),
        (",a,b,Fehler\na,45,5,10\nb,10,40,20\nFehler,18,11,85\n", "Fehler", 0.85),
        (",a,b,Jumlah\na,45,5,\nb,10,40,\nJumlah,,,100\n", "Jumlah", 0.85),
        (",Akurasi,a,b\nAkurasi,85,82,89\na,90,45,5\nb,80,10,40\n", "Akurasi", 0.85),
        (",a,b,Akurasi\na,0.45,0.05,0.9\nb,0.1,0.4,0.8\nAkurasi,0.82,0.89,0.85\n", "Akurasi", 0.85),
        ("map,reference,n\n1,1,9\n1,2,1\n2,1,2\n2,2,8\n999,999,20\n", "999", 0.85),
    ],
)
def test_a_total_under_any_name_is_asked_about(run, write, text, label, accuracy):
    given = {"MATRIX": write("m.csv", text), "ROWS": "map"}
    with refused("check_failed", check="new_classes", evidence=having(labels=[label])):
        run("assessmatrix", **given)
    legend = write("l.csv", f"code,name\n{label},Another class\n")
    assert label in run("assessmatrix", LEGEND=legend, **given).json["classes"]
    rows = [line.split(",") for line in text.splitlines() if not line.startswith(label)]
    deleted = "\n".join(",".join(cell for cell, top in zip(row, rows[0]) if top != label) for row in rows)
    found = run("assessmatrix", MATRIX=write("n.csv", deleted), ROWS="map")
    assert found.outputs["OVERALL_ACCURACY"] == exactly(accuracy)


@pytest.mark.parametrize("order", list(permutations(["Jumlah", "Akurasi"])))
@pytest.mark.parametrize("strata", [None, "stratum,area_ha\na,60\nb,40\nJumlah,100\n"])
def test_totals_and_accuracies_do_not_hide_each_other(run, write, order, strata):
    rows = {
        "a": [45, 5, 50, 90],
        "b": [10, 40, 50, 80],
        "Jumlah": [55, 45, 100, ""],
        "Akurasi": [82, 89, "", 85],
    }
    labels, place = ["a", "b", *order], list(rows).index
    lines = [["", *labels], *([row, *(str(rows[row][place(top)]) for top in labels)] for row in labels)]
    given = {"STRATA_TABLE": write("s.csv", strata)} if strata else {}
    with refused("check_failed", check="new_classes", evidence=having(labels=[order[0]])):
        run("assessmatrix", MATRIX=write("m.csv", "\n".join(map(",".join, lines))), ROWS="map", **given)


@pytest.mark.parametrize(
    ("text", "accuracy"),
    [
        (",1,2,3\n1,23,2,0\n2,4,21,0\n3,0,0,50\n", 0.94),
        (",a,b,c\na,0.018,0,0.002\nb,0,0.011,0.004\nc,0.006,0.002,0.957\n", 0.986),
        (",a,b,c\na,55.2,0.9,1.1\nb,0.8,39.0,1.2\nc,0.1,0.2,1.5\n", 0.957),
        (",a,b,c\na,120,3,2\nb,1,80,1\nc,0,1,2\n", 202 / 210),
        (",a,b,c\na,25,0,25\nb,0,25,25\nc,1,2,197\n", 247 / 300),
        ("25,0,0\n0,25,0\n0,0,50\n", 1),
        ("map,reference,n\n1,1,9\n1,2,1\n2,2,10\n3,3,20\n", 39 / 40),
        (",a,b,c\na,96,2,2\nb,1,98,1\nc,2,1,97\n", 0.97),
    ],
)
def test_a_class_that_fits_a_summary_by_chance_is_a_class(run, write, text, accuracy):
    found = run("assessmatrix", MATRIX=write("m.csv", text), ROWS="map")
    assert found.outputs["OVERALL_ACCURACY"] == exactly(accuracy)


def test_a_total_that_the_legend_lists_is_still_a_total(run, write):
    matrix = write("m.csv", ",a,b,Jumlah\na,45,5,50\nb,10,40,50\nJumlah,55,45,100\n")
    legend = write("l.csv", "code,name\na,a\nb,b\nJumlah,Jumlah\n")
    found = run("assessmatrix", MATRIX=matrix, ROWS="map", LEGEND=legend)
    assert found.outputs["OVERALL_ACCURACY"] == exactly(0.85)


def test_a_stratum_is_a_class(run, write):
    matrix = write("m.csv", ",a,b,c\na,23,2,0\nb,4,21,0\nc,0,0,50\n")
    strata = write("s.csv", "stratum,area_ha\na,600\nb,300\nc,100\n")
    found = run("assessmatrix", MATRIX=matrix, ROWS="map", STRATA_TABLE=strata)
    assert found.outputs["OVERALL_ACCURACY"] == exactly(0.6 * 23 / 25 + 0.3 * 21 / 25 + 0.1)
