"""`OUTPUT_FIGURES`: plain SVG in which the marks stand where the axis says."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest

from support.problems import codes, refused

PLAIN = {"desc", "title", "g", "rect", "line", "circle", "path", "text"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "charts"


@pytest.fixture
def case(run, known_answers, folder):
    def run_case(algorithm, name, **parameters):
        files = {
            "SAMPLE": known_answers / name / "sample.csv",
            "STRATA_TABLE": known_answers / name / "strata.csv",
        }
        return run(algorithm, **{**files, **parameters}, OUTPUT_FIGURES=folder)

    return run_case


def read(path):
    return ET.parse(path).getroot()  # noqa: S314


@pytest.mark.parametrize(
    ("algorithm", "name", "parameters", "files"),
    [
        ("estimate", "olofsson2014", {}, {"accuracy-1"}),
        ("estimate", "synthetic_domains", {"DOMAIN_FIELD": "region"}, {"subregions-1"}),
        (
            "estimatechange",
            "dates",
            {"TARGET_CLASSES": "1", "PERIODS": "2010-2015,2015-2020"},
            {"findings-1"},
        ),
        ("estimatechange", "dates", {}, {"findings-1"}),
        ("estimatequantity", "continuous", {}, {"findings-1"}),
    ],
)
def test_charts_are_plain_svg(case, folder, algorithm, name, parameters, files):
    assert case(algorithm, name, **parameters).outputs["OUTPUT_FIGURES"] == str(folder)
    assert files <= {path.stem for path in folder.iterdir()}
    for path in folder.iterdir():
        for node in read(path).iterfind(".//*"):
            assert node.tag.removeprefix("{http://www.w3.org/2000/svg}") in PLAIN
            assert not {"class", "style"} & set(node.attrib)
            assert "%" not in "".join(node.attrib.values())


def test_the_bars_read_off_the_axis_as_the_published_areas(case, folder):
    case("estimate", "olofsson2014", AREA_UNIT="km2")
    charts = {chart.findtext("{*}title"): chart for chart in map(read, folder.iterdir())}
    chart = charts["Mapped against estimated area"]
    ticks = {text.text: float(text.get("x")) for text in reversed(chart.findall(".//{*}text"))}
    bars = [bar for bar in chart.iterfind(".//{*}rect[@x]") if float(bar.get("x")) == ticks["0"]]
    areas = [float(bar.get("width")) * 2000 / (ticks["2,000"] - ticks["0"]) for bar in bars]
    np.testing.assert_allclose(sorted(areas), [116.86, 211.58, 2857.70, 5813.86], atol=1)


def test_names_stay_text_and_only_our_own_files_are_replaced(run, tmp_path, folder):
    name, matrix = "../<b>&</b>", tmp_path / "matrix.csv"
    matrix.write_text(f"map,{name},b\n{name},8,2\nb,1,9\n")
    for _ in range(2):
        run("assessmatrix", MATRIX=matrix, ROWS="map", OUTPUT_FIGURES=folder)
    chart = folder / "accuracy-1.svg"
    assert name in read(chart).itertext()
    chart.write_text("<svg>my own drawing</svg>")
    with refused("may_hold_labels"):
        run("assessmatrix", MATRIX=matrix, ROWS="map", OUTPUT_FIGURES=folder)


def test_a_report_with_no_chart_says_so(case, tmp_path, folder):
    sample = tmp_path / "values.csv"
    sample.write_text("stratum,reference\n" + "".join(f"{s},{v}\n" for s in "ABCD" for v in range(5)))
    assert "no_charts" in codes(case("estimatequantity", "continuous", SAMPLE=sample).warnings)
    assert not folder.exists()
