"""Files as other tools write them. Where one is refused, the test does what the message advises."""

import csv
import shutil
import zipfile
from pathlib import Path

import pytest
from osgeo import gdal

from support.problems import codes, having, mentioning, refused, warned

CASES = Path(__file__).parents[2] / "cases"
M = [[41, 4, 2], [6, 33, 5], [1, 3, 25]]
UNITS = "1,1\n" * 9 + "1,2\n" + "2,2\n" * 8 + "2,1\n" * 2


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write_file


def hectares(result):
    return [figure["estimate"] for figure in result.json["area_ha"].values()]


def counts(result, classes):
    order = [result.json["classes"].index(key) for key in classes]
    assert len(order) == len(result.json["classes"])
    return [[result.json["counts"][row][column] for column in order] for row in order]


@pytest.mark.parametrize(
    ("file", "rows", "classes", "warnings"),
    [
        ("otb-matrix/confusion.csv", "reference", "1 2 3", []),
        ("earth-engine-matrix/matrix.csv", "reference", "1 2 3", ["classes_numbered"]),
        ("earth-engine-matrix/bare.csv", "reference", "1 2 3", ["classes_numbered"]),
        ("arcgis-codes/matrix.csv", "map", "10 20 30", []),
        ("matrix-dbf-xls/matrix.dbf", "map", "10 20 30", []),
        ("matrix-dbf-xls/matrix.xls", "map", "10 20 30", []),
        ("several-tables/caret.txt", "map", "town wood lake", ["outside_matrix"]),
        ("several-tables/sheet.csv", "map", "town wood lake", ["outside_matrix"]),
        ("several-tables/scp.csv", "map", "1 2 3", ["outside_matrix"]),
        ("r-kappa/kappa.txt", "map", "1 2 3", []),
    ],
)
def test_the_same_matrix_from_each_tool(run, write, file, rows, classes, warnings):
    found = run("assessmatrix", MATRIX=CASES / file, ROWS=rows)
    assert (counts(found, classes.split()), codes(found.warnings)) == (M, warnings)
    assert found.json["kappa"]["estimate"] == pytest.approx(0.733503, abs=1e-6)
    strata = write("strata.csv", "stratum,area_ha\n{},700\n{},250\n{},50\n".format(*classes.split()))
    found = run("assessmatrix", MATRIX=CASES / file, ROWS=rows, STRATA_TABLE=strata)
    accuracy = found.outputs["OVERALL_ACCURACY"], found.outputs["OVERALL_ACCURACY_SE"]
    assert accuracy == pytest.approx((0.841242, 0.038333), abs=1e-6)
    assert sorted(hectares(found)) == pytest.approx([101.30, 252.25, 646.45], abs=0.005)


def test_otb_says_which_way_round_it_is_and_may_lack_a_class(run, write):
    matrix = write("m.csv", "#Reference labels (rows):1,2,3\n#Produced labels (columns):1,3\n9,1\n2,2\n0,8\n")
    with refused("rows_contradicted", stated="reference"):
        run("assessmatrix", MATRIX=matrix, ROWS="map")
    assert counts(run("assessmatrix", MATRIX=matrix, ROWS="reference"), "123") == [
        [9, 2, 0],
        [0, 0, 0],
        [1, 2, 8],
    ]


def test_earth_engine_counts_from_0_and_skips_codes(run, write):
    found = run("assessmatrix", MATRIX=write("m.csv", 'matrix\n"[[9,0,1],[0,0,0],[2,0,8]]"\n'), ROWS="map")
    assert counts(found, "02") == [[9, 1], [2, 8]]
    assert warned(found.warnings, "classes_numbered") == having(first=0, last=2)


def test_rows_is_advised_only_where_turning_the_matrix_helps(run, write):
    strata = write("s.csv", "stratum,area_ha\na,5\nb,5\n")
    matrix = write("m.csv", ",a,b\na,9,1\nc,1,1\nb,2,8\n")
    with refused("strata_without_size", remedy=mentioning("ROWS")):
        run("assessmatrix", MATRIX=matrix, ROWS="map", STRATA_TABLE=strata)
    assert run("assessmatrix", MATRIX=matrix, ROWS="reference", STRATA_TABLE=strata).outputs["UNITS"] == 22
    with refused("strata_without_size", remedy=mentioning("^(?!.*ROWS)")):
        run("assessmatrix", MATRIX=CASES / "arcgis-codes/matrix.csv", ROWS="map", STRATA_TABLE=strata)


def test_a_zip_is_named_and_no_encoding_is_advised(run, tmp_path):
    archive = tmp_path / "files.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.write(CASES / "arcgis-codes/matrix.csv", "matrix.csv")
        file.write(CASES / "code-not-in-legend/map.tif", "map.tif")
    with refused("not_text", name="files.zip"):
        run("assessmatrix", MATRIX=archive, ROWS="map")
    with refused("raster_in_zip"):
        run("classareas", MAP=archive)
    shutil.unpack_archive(archive, tmp_path)
    assert run("assessmatrix", MATRIX=tmp_path / "matrix.csv", ROWS="map").json["counts"] == M
    assert run("classareas", MAP=tmp_path / "map.tif").json["pixels"]["0"] == 80


def test_the_other_sheets_of_a_workbook_are_named(run, write, tmp_path):
    def book(name, *sheets):
        for sheet in sheets:
            mode = None if sheet is sheets[0] else "update"
            gdal.VectorTranslate(str(tmp_path / name), str(sheet), format="XLSX", accessMode=mode)
        return tmp_path / name

    notes, matrix = (
        write("notes.csv", "about,by\nfield work,us\n"),
        write("counts.csv", "class,a,b\na,9,1\nb,2,8\n"),
    )
    with refused("no_common_class", problem=having(sheets=["counts"])):
        run("assessmatrix", MATRIX=book("a.xlsx", notes, matrix), ROWS="map")
    assert run("assessmatrix", MATRIX=book("b.xlsx", matrix, notes), ROWS="map").outputs["UNITS"] == 20
    units = write("units.csv", "map,reference\n" + UNITS)
    with refused("missing_columns", remedy=having(sheets=["units"])):
        run("estimate", SAMPLE=book("c.xlsx", notes, units), DESIGN="none")
    assert run("estimate", SAMPLE=book("d.xlsx", units, notes), DESIGN="none").outputs["UNITS"] == 20


def test_pixel_counts_in_one_row_are_to_be_turned_round(run):
    folder = CASES / "wide-pixel-counts"
    given = {"SAMPLE": folder / "sample.csv", "REFERENCE_FIELD": "ref_class", "STRATA_PIXEL_SIZE": 0.6}
    with refused("strata_in_one_row"):
        run("estimate", STRATA_TABLE=folder / "counts.csv", **given)
    found = run("estimate", STRATA_TABLE=folder / "tall.csv", **given)
    assert hectares(found) == pytest.approx([40.34, 12.37, 61.05], abs=0.005)


def test_a_scale_of_1000(run):
    given = {"PROBABILITIES": CASES / "scale-1000/probamap.tif"}
    with refused("sums_fit_no_scale"):
        run("maxprobability", **given)
    with refused("not_a_scale", text="0"):
        run("maxprobability", SCALE="0", **given)
    found = run("maxprobability", SCALE=1000, **given).json
    assert list(found["pixels"].values()) == [298, 309, 293]
    assert found["mean_confidence"] == pytest.approx(0.742414, abs=1e-6)


def test_a_map_of_polygons_is_to_be_rasterized(run, write, tmp_path):
    polygons, names = CASES / "polygon-map/map.geojson", ("Forest", "Crops", "Water")
    given = {"SAMPLE": CASES / "polygon-map/points.csv", "DESIGN": "stratified"}
    with refused("vector_as_raster", name="map"):
        run("estimate", MAP=polygons, **given)
    code = " ".join(f"WHEN '{name}' THEN {code}" for code, name in enumerate(names, start=1))
    query = f"SELECT geometry, CASE CLASS_NAME {code} END AS code FROM map"
    options = {"SQLStatement": query, "SQLDialect": "SQLite", "attribute": "code", "noData": 0}
    gdal.Rasterize(
        str(tmp_path / "map.tif"), str(polygons), xRes=10, yRes=10, outputType=gdal.GDT_Byte, **options
    )
    legend = write("legend.csv", "code,name\n1,{}\n2,{}\n3,{}\n".format(*names))
    assert run("estimate", MAP=tmp_path / "map.tif", LEGEND=legend, **given).outputs["UNITS"] == 120


@pytest.mark.parametrize(
    ("mapped", "strata"),
    [
        ("map_code", ",map_code,map_area,map_edited_class\n0,1,9000000,1\n1,2,1000000,2\n"),
        ("classification", "system:index,class,sum,.geo\n0,1,9000000,\n1,2,1000000,\n"),
    ],
)
def test_the_column_names_of_sepal_and_earth_engine(run, write, mapped, strata):
    given = {"SAMPLE": write("u.csv", f"{mapped},reference\n{UNITS}"), "STRATA_TABLE": write("s.csv", strata)}
    with refused("size_unit_needed"):
        run("estimate", **given)
    assert hectares(run("estimate", STRATA_SIZE_UNIT="m2", **given)) == pytest.approx([830, 170])


def test_labels_called_classification_are_not_the_map_too(run, write):
    sample = write("u.csv", "plot,classification\n" + UNITS)
    with refused("missing_column", name="map"):
        run("estimate", SAMPLE=sample, REFERENCE_FIELD="classification", DESIGN="none")


def test_all_missing_columns_are_named_at_once(run, write):
    given = {"SAMPLE": write("u.csv", "seen,truth\n" + UNITS)}
    with refused("missing_columns", names=["map", "reference"]):
        run("estimate", **given)
    given.update(
        MAP_FIELD="seen", REFERENCE_FIELD="truth", STRATA_TABLE=write("s.csv", "zone,size\n1,900\n2,100\n")
    )
    with refused("missing_columns", names=["stratum", "area_ha"]):
        run("estimate", **given)
    found = run("estimate", STRATA_ID_FIELD="zone", STRATA_SIZE_FIELD="size", STRATA_SIZE_UNIT="ha", **given)
    assert hectares(found) == pytest.approx([830, 170])


def test_our_own_sample_without_coordinates_needs_no_map(run, write, tmp_path):
    map_path = CASES / "zero-in-corners/truth.tif"
    run("drawsample", MAP=map_path, SIZE=300, SEED=1, OUTPUT=tmp_path / "drawn.csv")
    rows = list(csv.DictReader((tmp_path / "drawn.csv").read_text(encoding="utf-8-sig").splitlines()))
    with (tmp_path / "labelled.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(
            file, [name for name in rows[0] if name not in ("x", "y")], extrasaction="ignore"
        )
        writer.writeheader()
        writer.writerows({**row, "reference": row["stratum"]} for row in rows)
    with refused("own_sample_without_locations"):
        run("estimate", SAMPLE=tmp_path / "labelled.csv", MAP=map_path)
    found = run("estimate", SAMPLE=tmp_path / "labelled.csv")
    assert hectares(found) == pytest.approx(list(run("classareas", MAP=map_path).json["area_ha"].values()))


def test_a_table_called_json_is_pointed_to_the_json_output(run, tmp_path):
    given = {"MATRIX": CASES / "arcgis-codes/matrix.csv", "ROWS": "map"}
    with refused("json_as_layer"):
        run("assessmatrix", OUTPUT=tmp_path / "x.json", **given)
    assert run("assessmatrix", OUTPUT_JSON=tmp_path / "x.json", **given).json["counts"] == M


def test_a_matrix_in_panels_is_to_be_joined(run, write):
    panels = write("panels.csv", ",a,b\na,41,4\nb,6,33\nc,1,3\n\n,c\na,2\nb,5\nc,25\n")
    with refused("matrix_in_parts", row=7):
        run("assessmatrix", MATRIX=panels, ROWS="map")
    joined = write("joined.csv", ",a,b,c\na,41,4,2\nb,6,33,5\nc,1,3,25\n")
    assert run("assessmatrix", MATRIX=joined, ROWS="map").json["counts"] == M


def test_collect_earths_coordinates_are_found(run, write):
    folder = CASES / "interpreters-in-one-file"
    lines = (folder / "collected.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    sample = write("one.csv", "".join(line for line in lines if "reader_b" not in line))
    given = {"MAP": folder / "map.tif", "LEGEND": write("legend.csv", "code,name\n1,a\n2,b\n3,c\n")}
    found = run("estimate", SAMPLE=sample, REFERENCE_FIELD="land_use", DESIGN="none", **given)
    assert (found.outputs["UNITS"], found.json["excluded"]) == (20, {})


def test_missing_dates_are_named_at_once(run, write):
    sample = write("s.csv", "map,y2000,y2010\n" + "1,1,1\n1,1,2\n2,2,2\n" * 3)
    with refused("missing_columns", names=["a2000", "a2010"], remedy=having(parameters=["DATE_FIELDS"])):
        run("estimatechange", SAMPLE=sample, DATE_FIELDS="a2000;a2010", DESIGN="simple")


def test_missing_columns_of_labels_are_named_at_once(run, write, tmp_path):
    given = {"LABELS": [str(write("l.csv", "plot,ana,ben\n1,1,1\n2,2,2\n"))], "OUTPUT": tmp_path / "m.csv"}
    with refused("missing_columns", names=["unit_id", "reference"]):
        run("mergelabels", **given)
    with refused("missing_columns", names=["anna", "benn"]):
        run("mergelabels", **given, ID_FIELD="plot", LABEL_FIELD="anna,benn")
    run("mergelabels", **given, ID_FIELD="plot", LABEL_FIELD="ana,ben")


def test_per_cent_is_not_taken_for_hectares(run, write):
    sample = write("s.csv", "map,reference\n" + UNITS)
    with refused("share_as_size", row=2):
        run("estimate", SAMPLE=sample, STRATA_TABLE=write("a.csv", "stratum,area_ha\n1,90%\n2,10%\n"))
    found = run("estimate", SAMPLE=sample, STRATA_TABLE=write("b.csv", "stratum,area_ha\n1,900\n2,100\n"))
    assert hectares(found) == pytest.approx([830, 170])


def test_shares_are_not_taken_for_hectares(run, write):
    sample = write("s.csv", "map,reference\n" + UNITS)
    with refused("shares_as_hectares", column="area_ha"):
        run("estimate", SAMPLE=sample, STRATA_TABLE=write("a.csv", "stratum,area_ha\n1,0.9\n2,0.1\n"))
    found = run("estimate", SAMPLE=sample, STRATA_TABLE=write("b.csv", "stratum,area_m2\n1,9000\n2,1000\n"))
    assert hectares(found) == pytest.approx([0.83, 0.17])
    found = run("estimate", SAMPLE=sample, STRATA_TABLE=write("c.csv", "stratum,area_ha\n1,900\n2,100\n"))
    assert hectares(found) == pytest.approx([830, 170])
