"""`OUTPUT_FIGURES`: plain SVG in which the marks stand where the axis says."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest

from support.problems import refused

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


def test_a_quantity_with_no_map_gets_a_histogram_weighted_by_its_strata(run, tmp_path, folder):
    sample, strata = tmp_path / "values.csv", tmp_path / "strata.csv"
    sample.write_text("stratum,reference\nA,0\nA,0.3\nB,0.35\nB,0.5\nB,1\nB,1\n")
    strata.write_text("stratum,area_ha\nA,800\nB,200\n")
    run("estimatequantity", SAMPLE=sample, STRATA_TABLE=strata, OUTPUT_FIGURES=folder)
    chart = read(folder / "findings-1.svg")
    ticks = {text.text: float(text.get("y")) for text in chart.findall(".//{*}text")}
    heights = [float(bar.get("height")) for bar in chart.iterfind(".//{*}rect[@x]")]
    shares = np.array(heights) * 50 / (ticks["0"] - ticks["50"])
    np.testing.assert_allclose(shares, [40, 0, 0, 45, 0, 5, 0, 0, 0, 10], atol=0.01)
