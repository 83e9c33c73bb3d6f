"""`OUTPUT_WORKBOOK`."""

import xml.etree.ElementTree as ET
import zipfile

import pytest
from osgeo import ogr

from support.problems import refused
from support.workbooks import sheets_of

NAMES = ["=1+1", "007x <&>"]


@pytest.fixture
def book(tmp_path):
    return tmp_path / "book.xlsx"


@pytest.fixture
def case(run, known_answers, book):
    def run_case(algorithm, name, **parameters):
        folder = known_answers / name
        files = {"SAMPLE": folder / "sample.csv", "STRATA_TABLE": folder / "strata.csv"}
        return run(algorithm, **files, **parameters, OUTPUT_WORKBOOK=book).json, sheets_of(book)

    return run_case


@pytest.fixture
def assess(run, tmp_path):
    matrix = tmp_path / "matrix.csv"
    matrix.write_text("map,{0},{1}\n{0},8,2\n{1},1,9\n".format(*NAMES))
    return lambda path: run("assessmatrix", MATRIX=matrix, ROWS="map", OUTPUT_WORKBOOK=path)


def test_the_published_areas_in_the_chosen_unit_under_the_title(case):
    _, sheets = case("estimate", "olofsson2014", TITLE="Forest <2020>", AREA_UNIT="km2")
    assert next(iter(sheets["MapAssay"])) == "Forest <2020>"
    areas = sheets["Areas"]
    row = areas["Class"].index("deforestation")
    assert areas["Area (km²)"][row] == pytest.approx(211.58, abs=0.005)
    assert areas["Margin: Area (km²)"][row] == pytest.approx(61.58, abs=0.005)
    assert sheets["Class accuracy"]["User's accuracy (%)"][row] == pytest.approx(88)
    assert sheets["Error matrix (km²)"]["deforestation"][-1] == pytest.approx(211.58, abs=0.005)
    assert sheets["Error matrix"]["Total"][-1] == 640


def test_subregions_have_a_sheet(case):
    found, sheets = case("estimate", "synthetic_domains", DOMAIN_FIELD="region")
    assert set(sheets["Subregions"]["Subregion"]) == set(found["domains"])


def test_rates_of_change(case):
    found, sheets = case(
        "estimatechange", "dates", TARGET_CLASSES="1", PERIODS="2010-2015,2015-2020", AREA_UNIT="kha"
    )
    rates = dict(zip(sheets["Annual rates"]["Measure"], sheets["Annual rates"]["Rate (kha a year)"]))
    assert rates["Last minus first"] == pytest.approx(found["contrast"]["estimate"] / 1000)
    assert list(sheets) == ["MapAssay", "Annual rates", "Areas", "Transitions", "Gain and loss"]


def test_a_quantity(case):
    found, sheets = case("estimatequantity", "continuous", SECOND_MAP_FIELD="second_map")
    figures = dict(zip(sheets["Estimates"]["Measure"], sheets["Estimates"]["Estimate"]))
    assert figures["Root mean squared error (RMSE)"] == pytest.approx(found["rmse"]["estimate"])


def test_names_stay_text_and_the_rows_are_the_map(assess, book):
    assess(book)
    matrix = sheets_of(book)["Error matrix"]
    cells = dict(zip(matrix["Map in rows, reference in columns"], matrix["=1+1"]))
    assert cells == {NAMES[0]: 8, NAMES[1]: 1, "Total": 9}


def test_shares_of_a_sample_with_no_design_are_not_called_areas(assess, book):
    assess(book)
    sheets = sheets_of(book)
    assert not {"Areas", "Overall accuracy", "Class accuracy"} & set(sheets)
    assert sheets["Agreement in the sample"]["Agreement in the sample (%)"] == [pytest.approx(85)]
    shares = sheets["Per cent of the sample"]
    assert shares["Share (%)"][shares["Class"].index("=1+1")] == pytest.approx(45)
    assert "These figures describe the sample only" in sheets["MapAssay"]["matrix.csv"]


def test_headings_are_bold_and_columns_fit_their_names(case, book):
    _, sheets = case("estimate", "olofsson2014")
    with zipfile.ZipFile(book) as file:
        styles, areas = (
            ET.fromstring(file.read(f"xl/{name}.xml"))  # noqa: S314
            for name in ("styles", "worksheets/sheet2")
        )
    for cell in areas.find(".//{*}row"):
        font = styles.find("{*}cellXfs")[int(cell.get("s"))].get("fontId")
        assert styles.find("{*}fonts")[int(font)].find("{*}b") is not None
    assert float(areas.find(".//{*}col").get("width")) > max(map(len, sheets["Areas"]["Class"]))


def test_it_is_replaced_until_somebody_adds_a_sheet(assess, book):
    assess(book)
    assess(book)
    file = ogr.Open(str(book), 1)
    sheet = file.CreateLayer("Mine")
    sheet.CreateField(ogr.FieldDefn("reference"))
    row = ogr.Feature(sheet.GetLayerDefn())
    row.SetField(0, "forest")
    sheet.CreateFeature(row)
    del sheet, file
    with refused("holds_several_layers"):
        assess(book)
    assert "Mine" in sheets_of(book)


def test_another_ending_is_refused(assess, book):
    with refused("workbook_needs_xlsx"):
        assess(book.with_suffix(".ods"))
