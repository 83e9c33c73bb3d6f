import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, osr
from qgis.core import QgsVectorLayer

from mapassay.algorithms.bridge.reading.forms import is_form
from mapassay.core.reference.form.imagery.stored import StoredImagery, rgba
from support import form_fixtures
from support.form_fixtures import MAPPED, TRUTH, everything_in
from support.geodata import (
    UTM_30M,
    cell_of,
    label_from,
    point_at,
    read_layer,
    reference_system,
    run_sql,
    tiled,
    write_layer,
    write_raster,
)
from support.problems import codes, refused, warned

map_path, legend = form_fixtures.map_path, form_fixtures.legend
sample, make = form_fixtures.sample, form_fixtures.make

DATES = ["2019-03-01", "2020-03-01", "2021-03-01"]
IMAGES = np.random.default_rng(1).integers(1, 9000, (3, 2, *MAPPED.shape)).astype(np.int16)


def named(path, *names):
    dataset = gdal.Open(str(path), gdal.GA_Update)
    for number, name in enumerate(names, start=1):
        dataset.GetRasterBand(number).SetDescription(name)
    return str(path)


@pytest.fixture
def imagery(tmp_path):
    """A file a date, out of order."""
    files = [tmp_path / f"scene_{date}.tif" for date in DATES]
    return [
        named(write_raster(file, bands, options=tiled(32)), "red", "nir")
        for file, bands in zip(files, IMAGES)
    ][::-1]


@pytest.fixture
def plots(tmp_path, legend, make):
    """Makes a form of units 1, 2, ... at the given cells."""

    def make_form(cells=((40, 50),), **parameters):
        ids = list(range(1, len(cells) + 1))
        (tmp_path / "plots.gpkg").unlink(missing_ok=True)
        units = write_layer(tmp_path / "plots.gpkg", [point_at(*cell) for cell in cells], unit_id=ids)
        return make(units, LEGEND=legend, **parameters)

    return make_form


def query(path, statement, *values):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement, values).fetchall()


def series(path, unit, column="value"):
    rows = query(path, f"SELECT {column} FROM unit_series WHERE unit_id = ? ORDER BY fid", unit)
    return [value for (value,) in rows]


def units_in(path, table):
    return {int(unit) for (unit,) in query(path, f"SELECT unit_id FROM {table}")}


def test_chips_are_the_pixels_round_each_unit(make, sample, map_path, imagery):
    form = make(sample, MAP=map_path, IMAGERY=imagery, CHIP_PIXELS=9)
    stored = StoredImagery.of(form)
    assert (stored.layout.dates, stored.layout.bands, make.warnings) == (DATES, ["red", "nir"], [])
    padded = np.pad(IMAGES.astype(float), [(0, 0), (0, 0), (4, 4), (4, 4)], constant_values=np.nan)
    for unit in read_layer(form):
        (row, column), chips = cell_of(unit["x"], unit["y"]), stored.chips(unit["unit_id"])
        np.testing.assert_array_equal(chips.values, padded[..., row : row + 9, column : column + 9])
        np.testing.assert_array_equal(chips.outline, [(4, 4), (5, 4), (5, 5), (4, 5)])
        assert series(form, unit["unit_id"]) == IMAGES[..., row, column].ravel().tolist()


def test_the_bare_path_opens_the_form_and_the_series_is_a_table(make, sample, imagery, tmp_path):
    form = make(sample, IMAGERY=imagery, OUTPUT=tmp_path / "zone.gpkg")
    assert form == str(tmp_path / "zone.gpkg")
    assert is_form(QgsVectorLayer(form))
    table = QgsVectorLayer(f"{form}|layername=unit_series")
    assert table.fields().names() == ["fid", "unit_id", "date", "name", "value", "cloud"]
    assert table.featureCount() == 200 * 3 * 2


def test_another_crs_gives_the_value_under_the_unit(make, sample, imagery, tmp_path):
    other = str(tmp_path / "degrees_2022-03-01.tif")
    gdal.Warp(other, imagery[0], dstSRS="EPSG:4326", width=70, height=60, dstNodata=-1)
    form = make(sample, IMAGERY=[*imagery, named(other, "red", "nir")])
    dataset, stored = gdal.Open(other), StoredImagery.of(form)
    move = osr.CoordinateTransformation(reference_system("EPSG:32618"), reference_system("EPSG:4326"))
    values = np.where(dataset.ReadAsArray() == -1, np.nan, dataset.ReadAsArray())
    values = np.pad(values, [(0, 0), (0, 9), (0, 9)], constant_values=np.nan)
    for unit in read_layer(form):
        chips = stored.chips(unit["unit_id"])
        for right, down in (0, 0), (3, 2):
            place = move.TransformPoint(unit["x"] + 30 * right, unit["y"] - 30 * down)[:2]
            row, column = cell_of(*place, dataset.GetGeoTransform())
            np.testing.assert_array_equal(chips.values[3, :, 16 + down, 16 + right], values[:, row, column])


def test_the_outline_is_the_maps_pixel_on_finer_imagery(plots, map_path, tmp_path):
    fine = (UTM_30M[0], 10, 0, UTM_30M[3], 0, -10)
    image = write_raster(tmp_path / "2020.tif", IMAGES[0, 0], fine)
    chips = StoredImagery.of(plots([(5, 5)], MAP=map_path, IMAGERY=[str(image)])).chips(1)
    np.testing.assert_array_equal(chips.outline, [(15, 15), (18, 15), (18, 18), (15, 18)])


@pytest.mark.parametrize(
    ("files", "dates", "bands"),
    [
        (
            {"stack": ["2020-01-05", "2020-01-05", "2021-01-05"]},
            ["2020-01-05"] * 2 + ["2021-01-05"],
            ["stack"],
        ),
        (
            {"s": ["20200105_B4", "20200105_B8", "20210105_B4", "20210105_B8"]},
            ["2020-01-05", "2021-01-05"],
            ["B4", "B8"],
        ),
        ({"before_2015": [""], "after_2020": [""]}, ["2015", "2020"], ["value"]),
        ({"a_2015": ["", ""], "a_2020": ["", ""]}, ["2015", "2020"], ["band 1", "band 2"]),
        (
            {"2015_B4": [""], "2015_B8": [""], "2020_B4": [""], "2020_B8": [""]},
            ["2015", "2020"],
            ["B4", "B8"],
        ),
    ],
)
def test_every_band_finds_its_date_and_name(plots, tmp_path, files, dates, bands):
    layers, paths = iter(IMAGES.reshape(-1, *MAPPED.shape)), []
    for stem, names in files.items():
        paths.append(named(write_raster(tmp_path / f"{stem}.tif", [next(layers) for _ in names]), *names))
    chips = StoredImagery.of(plots(IMAGERY=paths)).chips(1)
    assert (chips.layout.dates, chips.layout.bands) == (dates, bands)
    assert chips.series.ravel().tolist() == IMAGES[..., 40, 50].ravel()[: chips.series.size].tolist()


def test_units_off_the_imagery_or_on_nodata_are_counted(plots, make, tmp_path):
    values = IMAGES[0, 0].copy()
    values[7, 7] = 0
    image = str(write_raster(tmp_path / "2020.tif", values, nodata=0))
    form = plots([(40, 50), (7, 7), (900, 900)], IMAGERY=[image])
    assert warned(make.warnings, "units_off_imagery")["count"] == 2
    assert [series(form, unit) for unit in (1, 2, 3)] == [[values[40, 50]], [None], [None]]
    assert StoredImagery.of(form).chips(3) is None


def test_clouds_are_marked_and_left_out_of_the_stretch(plots, make, tmp_path):
    values, mask = IMAGES[:, 0] // 10, np.zeros(MAPPED.shape, np.uint8)
    values[1], mask[:] = 30_000, 1
    stack = named(write_raster(tmp_path / "stack.tif", values), *DATES)
    form = plots(IMAGERY=[stack], CLOUDS=[str(write_raster(tmp_path / f"{DATES[1]}.tif", mask))])
    chips = StoredImagery.of(form).chips(1)
    assert series(form, 1, "cloud") == chips.cloudy.tolist() == [0, 1, 0]
    assert codes(make.warnings) == ["dates_without_clouds"]
    pictures = rgba(chips)
    assert pictures.shape == (3, 33, 33, 4)
    assert (pictures[1] == 255).all()
    assert 115 < pictures[0, ..., :3].mean() < 140


def test_refusals_leave_nothing(plots, imagery, map_path, tmp_path):
    undated = str(write_raster(tmp_path / "mosaic.tif", IMAGES[0]))
    blank = str(write_raster(tmp_path / "blank_2020.tif", IMAGES[0] * 0, nodata=0))
    far = str(write_raster(tmp_path / "far_1999.tif", MAPPED, (0, 30, 0, 0, 0, -30)))
    deep = named(
        write_raster(tmp_path / "deep.tif", np.ones((40, 5, 5), np.uint8)), *map(str, range(1980, 2020))
    )
    cut_short = Path(shutil.copy(write_raster(tmp_path / "whole.tif", IMAGES[0]), tmp_path / "cut_2020.tif"))
    cut_short.write_bytes(cut_short.read_bytes()[:5000])
    for code, parameters in {
        "no_image_date": {"IMAGERY": [undated]},
        "imagery_misses_units": {"IMAGERY": [blank]},
        "clouds_need_imagery": {"CLOUDS": imagery},
        "clouds_do_not_match": {"IMAGERY": imagery, "CLOUDS": [far]},
        "map_as_imagery": {"MAP": map_path, "IMAGERY": [str(map_path)]},
        "too_much_imagery": {"IMAGERY": [deep], "CHIP_PIXELS": 255},
        "raster_unreadable": {"IMAGERY": [str(cut_short)]},
    }.items():
        with refused(code):
            plots(INTERPRETERS="A", **parameters)
        assert not [*tmp_path.glob("form*"), *tmp_path.glob("copies"), *tmp_path.glob(".mapassay*")]


def test_a_blind_copy_holds_only_its_own_units_even_after_a_rerun(make, sample, imagery, tmp_path):
    for seed in 1, 2:
        form = make(sample, IMAGERY=imagery, INTERPRETERS="A,B", SEED=seed)
    copy = shutil.copy(tmp_path / "copies" / "A.gpkg", tmp_path / "alone.gpkg")
    own = units_in(copy, "A")
    assert own == units_in(copy, "mapassay_chips") == units_in(copy, "unit_series")
    assert is_form(QgsVectorLayer(str(copy)))
    whole = Path(copy).read_bytes()
    assert b"stratum" not in whole
    assert str(tmp_path).encode() not in whole
    for unit, chips in query(form, "SELECT unit_id, chips FROM mapassay_chips"):
        assert (int(unit) in own) == any(chips[start : start + 40] in whole for start in (100, 200))
    unit = min(own)
    np.testing.assert_array_equal(*(StoredImagery.of(file).chips(unit).values for file in (form, copy)))


def test_a_rerun_without_imagery_removes_it(make, sample, imagery):
    make(sample, IMAGERY=imagery)
    form = make(sample)
    assert StoredImagery.of(form) is None
    assert not query(form, "SELECT * FROM gpkg_contents WHERE table_name = 'unit_series'")


def test_a_labelled_form_is_guarded_and_estimated(run, make, sample, imagery, tmp_path):
    form = make(sample, IMAGERY=imagery)
    label_from(form, TRUTH)
    before = everything_in(tmp_path)
    with refused("holds_labels"):
        make(sample, IMAGERY=imagery)
    assert everything_in(tmp_path) == before
    label_from(sample, TRUTH)
    for name, labelled in ("a", form), ("b", sample):
        run("estimate", SAMPLE=labelled, OUTPUT_JSON=tmp_path / f"{name}.json")
    first, second = (json.loads((tmp_path / f"{name}.json").read_text("utf-8")) for name in "ab")
    assert first["overall_accuracy"] == pytest.approx(second["overall_accuracy"])


def test_the_conflicts_carry_their_imagery(run, make, sample, imagery, tmp_path):
    form = make(sample, IMAGERY=imagery, INTERPRETERS="A,B")
    copies, conflicts = [str(tmp_path / "copies" / f"{name}.gpkg") for name in "AB"], tmp_path / "tied.gpkg"
    for copy, name, label in zip(copies, "AB", "12"):
        run_sql(copy, f"UPDATE {name} SET reference = '{label}'")
    run("mergelabels", LABELS=copies, OUTPUT=tmp_path / "merged.gpkg", OUTPUT_CONFLICTS=conflicts)
    tied = units_in(conflicts, "tied")
    assert len(tied) == 20
    assert tied == units_in(conflicts, "mapassay_chips")
    assert all(series(conflicts, unit) == series(form, unit) for unit in tied)
    elsewhere = run("mergelabels", LABELS=copies, OUTPUT_CONFLICTS=tmp_path / "tied.csv")
    assert "conflicts_without_imagery" in codes(elsewhere.warnings)


def real_form(make, legend, folder, x, y, crs, **parameters):
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    places = [f"POINT ({point[x]} {point[y]})" for point in expected["points"]]
    units = write_layer(legend.with_name("real.gpkg"), places, crs, unit_id=list(range(len(places))))
    return make(units, LEGEND=legend, **parameters), expected


def test_a_real_stack_with_clouds(make, legend, real, tmp_path):
    folder = shutil.copytree(real / "slovenia_series", tmp_path / "slovenia", copy_function=shutil.copyfile)
    rasters = {"IMAGERY": [str(folder / "ndvi.tif")], "CLOUDS": [str(folder / "clouds.tif")]}
    form, expected = real_form(make, legend, folder, "x", "y", "EPSG:32633", **rasters)
    for unit, point in enumerate(expected["points"]):
        assert series(form, unit, "date") == expected["dates"]
        assert series(form, unit) == point["ndvi"]
        assert series(form, unit, "cloud") == point["cloud"]


def test_real_files_with_no_crs_code(make, legend, real, tmp_path):
    folder = shutil.copytree(real / "sinop_modis", tmp_path / "sinop", copy_function=shutil.copyfile)
    files = list(map(str, folder.glob("*.jp2")))
    form, expected = real_form(make, legend, folder, "lon", "lat", "EPSG:4326", IMAGERY=files)
    for unit, point in enumerate(expected["points"]):
        assert series(form, unit, "date") == expected["dates"]
        assert series(form, unit) == pytest.approx(point["stored"], abs=1)


def test_a_stack_of_too_many_bands_is_refused(plots, tmp_path):
    stack = write_raster(tmp_path / "scene_2020-03-01.tif", np.ones((21, *MAPPED.shape), np.int16))
    with refused("too_many_images", bands=20):
        plots(IMAGERY=[str(stack)])
    assert not (tmp_path / "form.gpkg").exists()


def test_a_second_form_with_imagery_leaves_the_file_as_it_was(plots, imagery):
    form = plots(IMAGERY=imagery)
    before = Path(form).read_bytes()
    with refused("imagery_table_taken"):
        plots(IMAGERY=imagery, OUTPUT=f"ogr:dbname='{form}' table=\"second\" (geom)")
    assert Path(form).read_bytes() == before
