"""Each form of a raster gives the figures of a plain GeoTIFF, or a message that says what to do.

Each form goes through a few raster parameters in turn. With EVERY_RASTER_FORM=1 it goes through all.
"""

import gc
import os
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsRasterLayer, QgsRasterRange

from support.geodata import box, tiled, write_layer, write_raster
from support.jobs import DEGREES, JOBS, NODATA, RASTER_PARAMETERS, SCENE, job, write_scene

WEST, STEP, _, NORTH, _, _ = DEGREES


def plain(folder, values, name="plain.tif", **changes):
    settings = {"transform": DEGREES, "crs": "EPSG:4326", "nodata": NODATA, **changes}
    return str(write_raster(folder / name, values, **settings))


def translated(driver, name):
    def write(folder, values):
        gdal.Translate(str(folder / name), plain(folder, values), format=driver)
        return str(folder / name)

    return write


def mosaic(folder, values):
    east = (WEST + 32 * STEP, *DEGREES[1:])
    parts = (
        plain(folder, values[..., :32], "west.tif"),
        plain(folder, values[..., 32:], "east.tif", transform=east),
    )
    gdal.BuildVRT(str(folder / "mosaic.vrt"), list(parts)).FlushCache()
    return str(folder / "mosaic.vrt")


def geopackage(folder, values):
    if values.ndim == 3:
        pytest.skip("a GeoPackage holds one band of data")
    for table, content in (("other", values[::-1]), ("wanted", values)):
        options = [f"RASTER_TABLE={table}", "APPEND_SUBDATASET=YES"]
        source = plain(folder, content.astype(np.int16))
        gdal.Translate(str(folder / "both.gpkg"), source, format="GPKG", creationOptions=options)
    return f"GPKG:{folder / 'both.gpkg'}:wanted"


def netcdf(folder, values):
    if values.ndim == 3 or not gdal.GetDriverByName("netCDF"):
        pytest.skip("needs the NetCDF driver, which writes a variable for each band")
    path = translated("netCDF", "both.nc")(folder, np.stack([values[::-1], values]).astype(np.int16))
    return f'NETCDF:"{path}":Band2'


def shown(values):
    return values.reshape(-1, 48, 64)[0] != NODATA


def alpha(folder, values):
    bands = np.concatenate([values.reshape(-1, 48, 64), shown(values)[None] * np.uint8(255)])
    return plain(folder, bands * shown(values), nodata=None, options=["ALPHA=YES"])


def crs_on_layer(folder, values):
    layer = QgsRasterLayer(plain(folder, values, crs="EPSG:32633"), "layer")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    return layer


def nodata_on_layer(folder, values):
    layer = QgsRasterLayer(plain(folder, values, nodata=None), "layer")
    for band in range(layer.bandCount()):
        layer.dataProvider().setUserNoDataValue(band + 1, [QgsRasterRange(NODATA, NODATA)])
    return layer


def damaged(write, damage, name):
    def write_damaged(folder, values):
        address = write(folder, values)
        damage(folder / name)
        return address

    return write_damaged


def cut(path):
    os.truncate(path, path.stat().st_size - 700)


def whole_file(write, name):
    return lambda folder, values: write(folder, values) and str(folder / name)


def web_tiles(folder, values):
    return QgsRasterLayer(f"type=xyz&url={folder.as_uri()}/{{z}}/{{x}}/{{y}}.png", "tiles", "wms")


def noise(shape):
    return np.random.default_rng(0).random(shape)


SAME = {
    "tiled": lambda folder, values: plain(folder, values, options=tiled(16)),
    "strips": lambda folder, values: plain(folder, values, options=["BLOCKYSIZE=1"]),
    "cog": translated("COG", "cog.tif"),
    "erdas": translated("HFA", "map.img"),
    "mosaic": mosaic,
    "geopackage": geopackage,
    "netcdf": netcdf,
    "mask": lambda folder, values: plain(folder, values * shown(values), nodata=None, mask=shown(values)),
    "alpha": alpha,
    "crs_on_layer": crs_on_layer,
    "nodata_on_layer": nodata_on_layer,
    "south_up": lambda folder, values: plain(
        folder, values[..., ::-1, :], transform=(WEST, STEP, 0, NORTH - 48 * STEP, 0, STEP)
    ),
    "rotated": lambda folder, values: plain(
        folder, values.swapaxes(-1, -2), transform=(WEST, 0, STEP, NORTH, -STEP, 0)
    ),
    "to_360": lambda folder, values: plain(folder, values, transform=(WEST + 360, *DEGREES[1:])),
}
REFUSED = {
    "truncated": (damaged(plain, cut, "plain.tif"), "cannot be (read|opened)"),
    "truncated_source": (damaged(mosaic, cut, "east.tif"), "cannot be (read|opened)"),
    "missing_source": (damaged(mosaic, Path.unlink, "east.tif"), "cannot be (read|opened)"),
    "truncated_erdas": (damaged(SAME["erdas"], lambda path: os.truncate(path, 4000), "map.img"), "cannot be"),
    "several_tables": (whole_file(geopackage, "both.gpkg"), "several rasters"),
    "several_variables": (whole_file(netcdf, "both.nc"), "several rasters"),
    "web_tiles": (web_tiles, "web or virtual"),
    "flat_grid": (
        lambda folder, values: gdal.Translate(
            str(folder / "flat.vrt"), plain(folder, values), outputBounds=[WEST, NORTH, WEST, NORTH - 1]
        ).GetDescription(),
        "cannot be opened",
    ),
}
NO_MAPS = {
    "picture": (
        lambda folder: plain(folder, (noise((3, 48, 64)) * 255).astype(np.uint8)),
        "picture|looks continuous",
    ),
    "continuous": (lambda folder: plain(folder, noise((48, 64)) * 900), "continuous"),
}
CLASS_PARAMETERS = [slot for slot in RASTER_PARAMETERS if JOBS[slot[0]][slot[1]] in ("map", "truth")]


def cases(forms, slots=RASTER_PARAMETERS):
    step = 1 if os.environ.get("EVERY_RASTER_FORM") else 11
    return [(form, *slot) for start, form in enumerate(forms) for slot in slots[start % step :: step]]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    yield write_scene(tmp_path_factory.mktemp("scene"))
    gc.collect()  # a layer that outlives QGIS crashes Python as it ends


@pytest.fixture(scope="module")
def expected():
    return {}


def figures(result):
    """The headline numbers and, unless they are places or in the order of the pixels, the table's sums."""
    found = {name: value for name, value in result.outputs.items() if isinstance(value, (int, float))}
    layer = result.outputs["OUTPUT"]
    if not isinstance(layer, str) and not layer.isSpatial():
        for name, column in zip(
            layer.fields().names(), zip(*(row.attributes() for row in layer.getFeatures()))
        ):
            found[name] = sum(value for value in column if isinstance(value, (int, float)))
    return found


@pytest.mark.parametrize(("form", "algorithm", "name"), cases(SAME))
def test_a_form_gives_the_plain_files_figures(run, files, expected, tmp_path, form, algorithm, name):
    if algorithm == "arla" and form in ("south_up", "rotated"):
        pytest.skip("subpatches start at the grid's first pixel")
    if algorithm not in expected:
        expected[algorithm] = figures(run(algorithm, **job(algorithm, files)))
    raster = SAME[form](tmp_path, SCENE[JOBS[algorithm][name]])
    for given in [raster, QgsRasterLayer(raster, "loaded")] if isinstance(raster, str) else [raster]:
        found = figures(run(algorithm, **job(algorithm, files, **{name: given})))
        assert found == pytest.approx(expected[algorithm], rel=1e-4, nan_ok=True)


@pytest.mark.parametrize(("form", "algorithm", "name"), cases(REFUSED))
def test_a_raster_that_cannot_be_read_is_refused(run, files, tmp_path, form, algorithm, name):
    write, cause = REFUSED[form]
    raster = write(tmp_path, SCENE[JOBS[algorithm][name]])
    with pytest.raises(QgsProcessingException, match=cause) as refusal:
        run(algorithm, **job(algorithm, files, **{name: raster}))
    assert "Traceback" not in str(refusal.value)


@pytest.mark.parametrize(("form", "algorithm", "name"), cases(NO_MAPS, CLASS_PARAMETERS))
def test_a_raster_that_is_no_map_is_refused(run, files, tmp_path, form, algorithm, name):
    write, cause = NO_MAPS[form]
    with pytest.raises(QgsProcessingException, match=cause):
        run(algorithm, **job(algorithm, files, **{name: write(tmp_path)}))


@pytest.mark.parametrize("algorithm", JOBS)
def test_other_plugins_error_settings_change_nothing_and_stay(run, files, expected, algorithm):
    if algorithm not in expected:
        expected[algorithm] = figures(run(algorithm, **job(algorithm, files)))
    before = gdal.GetUseExceptions()
    modules = (gdal, ogr, osr)
    for module in modules:
        (module.DontUseExceptions if before else module.UseExceptions)()
    try:
        with np.errstate(all="raise"):
            found = figures(run(algorithm, **job(algorithm, files)))
            assert set(np.geterr().values()) == {"raise"}
        assert gdal.GetUseExceptions() != before
    finally:
        for module in reversed(modules):
            (module.UseExceptions if before else module.DontUseExceptions)()
    assert found == pytest.approx(expected[algorithm], nan_ok=True)


@pytest.mark.parametrize("swap", [False, True])
def test_world_maps_from_0_and_from_minus_180_degrees_are_the_same_map(run, tmp_path, swap):
    values = (noise((18, 36)) * 3).astype(np.uint8) + 1
    pair = [
        plain(tmp_path, np.roll(values, shift, 1), f"{shift}.tif", transform=(west, 10, 0, 90, 0, -10))
        for shift, west in ((0, -180), (18, 0))
    ]
    found = run("comparemaps", MAP=pair[swap], REFERENCE=pair[not swap]).outputs
    assert (found["PIXELS"], found["OVERALL_ACCURACY"]) == (values.size, pytest.approx(1))


@pytest.mark.parametrize(("crs", "west"), [("EPSG:32631", 150_000), ("EPSG:32660", 820_000)])
def test_a_local_map_finds_both_sides_of_a_meridian_on_a_map_from_0_to_360(run, tmp_path, crs, west):
    world = plain(
        tmp_path, np.ones((200, 36_000), np.uint8), "world.tif", transform=(0, 0.01, 0, 2, 0, -0.01)
    )
    local = plain(tmp_path, np.ones((40, 40), np.uint8), transform=(west, 1000, 0, 90_000, 0, -1000), crs=crs)
    found = run("comparemaps", MAP=local, REFERENCE=world).outputs
    assert found["PIXELS"] > 1200
    assert found["MAP_ONLY_PIXELS"] == 0


def test_a_mask_counts_west_of_greenwich_on_a_map_from_0_to_360(run, tmp_path):
    transform = (0, 10, 0, 90, 0, -10)
    mask = write_layer(tmp_path / "mask.gpkg", [box(4, -2, 6, 3, transform)], "EPSG:4326")
    world = plain(tmp_path, np.ones((18, 36), np.uint8), transform=transform)
    assert run("classareas", MAP=world, MASK=mask).outputs["TOTAL_PIXELS"] == 10


def test_with_no_crs_pixels_are_counted_and_no_hectares_are_claimed(run, tmp_path):
    result = run("classareas", MAP=plain(tmp_path, SCENE["map"], crs=None))
    assert result.outputs["TOTAL_PIXELS"] == shown(SCENE["map"]).sum()
    assert not result.outputs["TOTAL_AREA_HA"]
    assert any("CRS" in warning for warning in result.warnings)
