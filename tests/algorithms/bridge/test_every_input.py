"""Each form of each input gives the clean file's result, or a message that names the cause.

Every parameter and every form is used, but only some of their pairs. EVERY_INPUT_FORM=1 runs all pairs.
"""

import gc
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import QgsFeatureRequest, QgsProcessingException, QgsProject, QgsRasterLayer

from support.input_files import TABLE_FORMS, Files, loaded
from support.input_slots import (
    CLASS_NAMES,
    FOLDER_SLOTS,
    LAYER_SLOTS,
    RASTER_SLOTS,
    TABLE_SLOTS,
    TABLES,
    tile_folder,
    write_inputs,
)
from support.jobs import SCENE, figures
from support.problems import codes, problems_in, refused, warned
from support.raster_forms import NO_MAPS, REFUSED, SAME, plain, translated


def pairs(forms, slots):
    forms = list(forms)
    chosen = [
        (form, slot)
        for row, form in enumerate(forms)
        for column, slot in enumerate(slots)
        if os.environ.get("EVERY_INPUT_FORM") or row == column % len(forms) or column == 5 * row % len(slots)
    ]
    return pytest.mark.parametrize(("form", "slot"), chosen, ids=str)


@pytest.fixture(scope="module")
def scene(tmp_path_factory, provider):
    import processing

    folder = tmp_path_factory.mktemp("scene")
    files = write_inputs(folder)
    files["drawn"] = str(folder / "drawn.gpkg")
    processing.run(
        "mapassay:drawsample", {"MAP": files["map"], "SIZE": 30, "SEED": 2, "OUTPUT": files["drawn"]}
    )
    yield files
    gc.collect()  # a layer that outlives QGIS crashes Python as it ends


@pytest.fixture(scope="module")
def clean_results():
    return {}


@pytest.fixture
def outcome(run, scene):
    """A job's figures, and the class names that reach its outputs."""

    def of(slot, given):
        result = run(slot.algorithm, **slot.job(scene, given))
        found = figures(result)
        if slot.algorithm.startswith("arla"):
            del found["size_m"]  # which a tile with no CRS lacks
        if slot.name in ("IMAGERY", "CLOUDS"):
            with closing(sqlite3.connect(result.outputs["OUTPUT"].split("|")[0])) as form:
                sums = "SELECT SUM(unit_id * value), SUM(unit_id * cloud) FROM unit_series"
                found["values"], found["cloudy"] = form.execute(sums).fetchone()
        if slot.name == "MAPS":
            found.update(result.json["maps"]["dates"]["2010"]["mapped_ha"])
        if slot.algorithm == "referenceform":
            text = Path(result.outputs["OUTPUT"].split("|")[0]).read_bytes().decode(errors="replace")
        else:
            text = json.dumps(result.json, ensure_ascii=False)
        return {**found, **{name: int(name in text) for name in CLASS_NAMES}}

    yield of
    QgsProject.instance().clear()


@pytest.fixture
def assert_as_clean(outcome, clean_results):
    def check(slot, given, write_clean):
        key = str(slot), slot.content
        if key not in clean_results:
            clean_results[key] = outcome(slot, write_clean())
        assert outcome(slot, given) == pytest.approx(clean_results[key], rel=1e-4, nan_ok=True)
        assert slot.content not in ("legend", "questions") or clean_results[key][CLASS_NAMES[0]]

    return check


@pytest.fixture
def assert_refused(outcome):
    def check(slot, given, code):
        with refused(code):
            outcome(slot, given)

    return check


def test_every_parameter_that_takes_data_has_its_cases(provider):
    kinds = ("source", "vector", "raster", "layer", "multilayer", "file")
    declared = {
        f"{algorithm.name()}.{parameter.name()}"
        for algorithm in provider.algorithms()
        for parameter in algorithm.parameterDefinitions()
        if parameter.type() in kinds
    }
    assert declared == set(map(str, [*RASTER_SLOTS, *FOLDER_SLOTS, *TABLE_SLOTS, *LAYER_SLOTS]))


@pairs(SAME, RASTER_SLOTS)
def test_a_raster_gives_the_plain_files_figures(assert_as_clean, scene, tmp_path, form, slot):
    if slot.algorithm == "arla" and form in ("south_up", "rotated"):
        pytest.skip("subpatches start at the grid's first pixel")
    raster = SAME[form](tmp_path, SCENE[slot.content])
    for given in [raster, QgsRasterLayer(raster, "loaded")] if isinstance(raster, str) else [raster]:
        assert_as_clean(slot, given, lambda: scene[slot.content])


@pairs(REFUSED, RASTER_SLOTS)
def test_a_raster_that_cannot_be_read_is_refused(assert_refused, tmp_path, form, slot):
    write, cause = REFUSED[form]
    assert_refused(slot, write(tmp_path, SCENE[slot.content]), cause)


@pairs(NO_MAPS, [slot for slot in RASTER_SLOTS if slot.content in ("map", "truth")])
def test_a_raster_that_is_no_map_is_refused(assert_refused, tmp_path, form, slot):
    write, cause = NO_MAPS[form]
    assert_refused(slot, write(tmp_path), cause)


NUMBER_SLOTS = [slot for slot in RASTER_SLOTS if slot.content in ("first", "stack", "chance")]
QUANTITY_SLOTS = [
    slot
    for slot in NUMBER_SLOTS
    if slot.algorithm == "estimatequantity" or slot.name in ("QUANTITY", "EVIDENCE")
]


@pairs(["picture", "rendered", "rendered_with_alpha"], QUANTITY_SLOTS)
def test_a_colour_picture_is_no_quantity(assert_refused, tmp_path, form, slot):
    assert_refused(slot, NO_MAPS[form][0](tmp_path), "colour_picture")


# Imagery may be any picture.
@pairs(NO_MAPS, [slot for slot in NUMBER_SLOTS if slot not in QUANTITY_SLOTS and slot.name != "IMAGERY"])
def test_a_raster_that_holds_no_probabilities_is_refused(assert_refused, tmp_path, form, slot):
    slot = slot._replace(changes={**slot.changes, "PROBABILITY_BAND": None})
    causes = {
        "band_needed",
        "layer_has_bands",
        "unknown_scale",
        "sums_fit_no_scale",
        "not_a_probability",
    }
    assert_refused(slot, NO_MAPS[form][0](tmp_path), causes)


@pairs(["no_crs"], RASTER_SLOTS)
def test_a_raster_with_no_crs_is_remarked_or_changes_nothing(
    run, assert_as_clean, scene, tmp_path, form, slot
):
    raster = plain(tmp_path, SCENE[slot.content], crs=None)
    try:
        said = run(slot.algorithm, **slot.job(scene, raster)).warnings
    except QgsProcessingException as error:
        said = [str(error)]
    if not {"no_crs", "crs_assumed", "no_overlap", "units_off_map"} & set(codes(said)):
        assert_as_clean(slot, raster, lambda: scene[slot.content])


TILE_FORMS = {
    **{
        form: write
        for form, write in SAME.items()
        if form not in ("geopackage", "netcdf") and "layer" not in form
    },
    "geopackage": translated("GPKG", "tile.gpkg"),
    "netcdf": translated("netCDF", "tile.nc"),
    "png": translated("PNG", "tile.png"),
    "no_crs": lambda folder, values: plain(folder, values, crs=None),
    "not_georeferenced": lambda folder, values: plain(folder, values, crs=None, transform=None),
    "three_equal_bands": lambda folder, values: plain(folder, [values] * 3),
}


@pairs(TILE_FORMS, FOLDER_SLOTS)
def test_a_tile_gives_the_plain_files_figures(assert_as_clean, scene, tmp_path, form, slot):
    if slot.name == "LABELS" and form in ("south_up", "rotated"):
        pytest.skip("subpatches start at the label's first pixel")
    (tmp_path / "clean").mkdir()
    given = tile_folder(tmp_path, slot.content, TILE_FORMS[form](tmp_path, SCENE[slot.content]))
    assert_as_clean(slot, given, lambda: tile_folder(tmp_path / "clean", slot.content, scene[slot.content]))


@pairs([form for form in REFUSED if form not in ("web_tiles", "virtual")], FOLDER_SLOTS)
def test_a_tile_that_cannot_be_read_is_counted_and_named(run, scene, tmp_path, form, slot):
    write, cause = REFUSED[form]
    given = tile_folder(tmp_path, slot.content, write(tmp_path, SCENE[slot.content]))
    result = run("arlatiles", **slot.job(scene, given))
    assert (result.outputs["TILES"], result.outputs["SKIPPED"]) == (1, 1)
    assert warned(result.warnings, "files_skipped")["count"] == 1
    (skipped,) = result.json["skipped"]
    assert {problem.code for problem in problems_in(skipped["explanation"])} & cause


@pairs(NO_MAPS, FOLDER_SLOTS[:3])
def test_a_tile_that_is_no_map_stops_the_run(assert_refused, tmp_path, form, slot):
    write, cause = NO_MAPS[form]
    assert_refused(slot, tile_folder(tmp_path, slot.content, write(tmp_path)), cause)


@pairs(TABLE_FORMS, [slot for slot in TABLE_SLOTS if slot.name != "MATRIX"])
def test_a_table_gives_the_clean_files_result(assert_as_clean, tmp_path, form, slot):
    files, rows = Files(tmp_path), TABLES[slot.content]
    assert_as_clean(slot, TABLE_FORMS[form](files, rows), lambda: files.text(rows, "clean.csv"))


TABLE_FILES = {
    "titled, with semicolons": lambda f, rows: f.text(
        [["Données"], [], *rows], separator=";", encoding="utf-8-sig"
    ),
    "tabs": lambda f, rows: f.text(rows, "table.tsv", "\t"),
    "decimal commas": lambda f, rows: f.text(
        [[str(cell).replace(".", ",") for cell in row] for row in rows], separator=";"
    ),
    "xlsx": lambda f, rows: f.converted(f.text(rows), "table.xlsx"),
    "ods": lambda f, rows: f.converted(f.text(rows), "table.ods"),
}


@pairs(TABLE_FILES, TABLE_SLOTS)
def test_a_file_from_a_spreadsheet_gives_the_clean_files_result(assert_as_clean, tmp_path, form, slot):
    files, rows = Files(tmp_path), TABLES[slot.content]
    assert_as_clean(slot, TABLE_FILES[form](files, rows), lambda: files.text(rows, "clean.csv"))


BAD_TABLES = {
    "not utf-8": (lambda f, rows: f.text([["Données"], *rows], encoding="cp1252"), "wrong_encoding"),
    "empty": (lambda f, rows: f.text([]), "empty_table"),
    "no workbook": (lambda f, rows: f.text(rows, "table.xlsx"), "table_unreadable"),
}


@pairs(BAD_TABLES, TABLE_SLOTS)
def test_a_table_that_cannot_be_read_is_refused(assert_refused, tmp_path, form, slot):
    write, cause = BAD_TABLES[form]
    assert_refused(slot, write(Files(tmp_path), TABLES[slot.content]), cause)


def converted(name, **options):
    def write(folder, path):
        gdal.VectorTranslate(str(folder / name), path, layers=[Path(path).stem], **options)
        return str(folder / name)

    return write


def second_layer(folder, path):
    converted("both.gpkg", layerName="other", limit=1)(folder, path)
    return converted("both.gpkg", layerName="wanted", accessMode="update")(folder, path) + "|layername=wanted"


def cut_shapefile(suffix):
    def write(folder, path):
        part = Path(converted("cut.shp")(folder, path)).with_suffix(suffix)
        os.truncate(part, part.stat().st_size - 20)
        return str(folder / "cut.shp")

    return write


LAYER_FORMS = {
    "shapefile": converted("layer.shp", layerCreationOptions=["ENCODING=UTF-8"]),
    "geojson": converted("layer.geojson"),
    "another crs": converted("layer.gpkg", dstSRS="EPSG:3857"),
    "z and m": converted("layer.gpkg", dim="XYZM"),
    "multipart": converted("layer.gpkg", geometryType="PROMOTE_TO_MULTI"),
    "second layer": second_layer,
    "loaded": lambda folder, path: loaded(path),
    "in memory": lambda folder, path: QgsProject.instance().addMapLayer(
        loaded(path).materialize(QgsFeatureRequest())
    ),
}


@pairs(LAYER_FORMS, LAYER_SLOTS)
def test_a_layer_gives_the_clean_files_result(assert_as_clean, scene, tmp_path, form, slot):
    assert_as_clean(slot, LAYER_FORMS[form](tmp_path, scene[slot.content]), lambda: scene[slot.content])


@pairs([".shp", ".dbf"], LAYER_SLOTS)
def test_a_damaged_layer_is_refused(assert_refused, scene, tmp_path, form, slot):
    assert_refused(slot, cut_shapefile(form)(tmp_path, scene[slot.content]), "damaged_layer")


# drawsample refuses to extend a part of a sample.
@pairs(["filter"], [slot for slot in LAYER_SLOTS if slot.name != "EXTEND"])
def test_a_filtered_layer_is_remarked_once(run, scene, form, slot):
    result = run(slot.algorithm, **slot.job(scene, f"{scene[slot.content]}|subset=unit_id != 1"))
    assert codes(result.warnings).count("partial_layer") == 1
