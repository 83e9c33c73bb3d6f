"""Users' names stay whole, and stay text, in layers, pages, tables and the repeat command."""

import csv
import shlex

import pytest

from mapassay.algorithms.bridge.commands import windows_word
from support.geodata import read_layer
from support.input_files import UNITS, Files
from support.problems import refused

HOSTILE = "=<img src=x>'\"&{0}%1;--"


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)


def test_text_fits_a_shapefile_or_is_refused_and_is_whole_elsewhere(run, files, capfd):
    def draw(name, output):
        legend = files.text([["code", "name"], [1, name], [2, name + "2"]])
        run("drawsample", MAP=files.map, SIZE=4, LEGEND=legend, OUTPUT=files.folder / output)
        return {cell for row in read_layer(files.folder / output) for cell in row.values()}

    assert "лес" * 42 in draw("лес" * 42, "fits.shp")
    assert "truncated to 254" not in "".join(capfd.readouterr())
    assert "лес" * 100 in draw("лес" * 100, "long.gpkg")
    with refused("text_too_long", column="st_name"):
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
