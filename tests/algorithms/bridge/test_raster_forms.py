"""Grids round the world, rasters with no CRS, pictures, and other plugins' error settings.

test_every_input.py takes each form of a raster through every parameter.
"""

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import QgsPalettedRasterRenderer, QgsRasterFileWriter, QgsRasterLayer
from qgis.PyQt.QtGui import QColor

from support.geodata import box, tiled, write_layer, write_raster
from support.jobs import JOBS, NODATA, SCENE, figures, job, write_scene
from support.problems import codes, refused
from support.raster_forms import noise, plain, shown


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.mark.parametrize("algorithm", JOBS)
def test_other_plugins_error_settings_change_nothing_and_stay(run, files, algorithm):
    expected = figures(run(algorithm, **job(algorithm, files)))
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
    assert found == pytest.approx(expected, nan_ok=True)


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
    assert codes(result.warnings) == ["no_crs"]


def painted(*colours):
    """The first colour covers most of it."""
    classes = np.maximum((noise((48, 64)) * 3 * len(colours)).astype(int) - 2 * len(colours), 0)
    return np.array(colours, np.uint8)[classes].transpose(2, 0, 1)


@pytest.mark.parametrize(
    "colours",
    [
        [(0, 0, 0), (128, 0, 0)],
        [(255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255), (0, 255, 255)],
        [(200, 200, 200), (0, 100, 0)],
        [(0, 0, 20), (0, 100, 0)],
        [(0, 0, 0), (128, 128, 128), (128, 0, 0), (0, 128, 0), (64, 0, 0)],
    ],
)
def test_a_picture_of_few_colours_is_refused_with_a_way_on(run, tmp_path, colours):
    picture = plain(tmp_path, painted(*colours), nodata=None)
    with refused("colour_picture", band=1):
        run("classareas", MAP=picture)
    gdal.Translate(str(tmp_path / "band.tif"), picture, bandList=[1])
    assert set(run("classareas", MAP=tmp_path / "band.tif").json["pixels"]) == {
        str(red) for red, *_ in colours
    }


@pytest.mark.parametrize(("codes", "nodata"), [((1, 2, 3), 255), ((40, 50, 60), 0), ((0, 1), 255)])
def test_three_yearly_maps_with_gaps_are_no_picture(run, tmp_path, codes, nodata):
    years = painted(*([code] * 3 for code in codes))
    years[2, 20:24] = codes[1]
    years[0, :9], years[2, -9:] = nodata, nodata
    found = run("classareas", MAP=plain(tmp_path, years, nodata=nodata), BAND=2).json["pixels"]
    assert found == {str(code): (years[1] == code).sum() for code in codes}


@pytest.mark.parametrize("nodata", [0, 255])
@pytest.mark.parametrize("colours", [[(255, 0, 0), (0, 255, 0), (0, 0, 255)], [(0, 100, 0), (255, 200, 0)]])
def test_a_picture_with_black_or_white_as_nodata_is_refused(run, tmp_path, colours, nodata):
    with refused("colour_picture"):
        run("classareas", MAP=plain(tmp_path, painted((nodata,) * 3, *colours), nodata=nodata))


def test_a_map_that_qgis_exported_as_a_rendered_image_is_refused(run, tmp_path):
    layer = QgsRasterLayer(plain(tmp_path, (noise((48, 64)) * 9).astype(np.uint8)), "map")
    classes = [
        QgsPalettedRasterRenderer.Class(code, QColor.fromHsv(40 * code, 200, 220)) for code in range(9)
    ]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
    writer = QgsRasterFileWriter(str(tmp_path / "rendered.tif"))
    writer.writeRaster(layer.pipe(), 64, 48, layer.extent(), layer.crs(), layer.transformContext())
    del layer  # one that outlives QGIS crashes Python as it ends
    with refused("colour_picture"):
        run("classareas", MAP=tmp_path / "rendered.tif")


def test_colours_in_one_corner_of_a_large_white_picture_are_found(run, tmp_path):
    values = np.full((3, 6000, 1024), 255, np.uint8)
    values[:, -48:, -64:] = painted((0, 100, 0), (0, 100, 200))
    with refused("colour_picture"):
        run("classareas", MAP=plain(tmp_path, values, nodata=None))


@pytest.mark.parametrize(
    "years",
    [
        [(1, 2, 3), (2, 3, 1), (0, 0, 9)],
        [(10, 10, 10), (40, 40, 40), (80, 80, 80), (10, 40, 40), (10, 10, 80), (10, 95, 10)],
        [(0, 0, 0), (255, 255, 255), (128, 128, 128)],
    ],
    ids=["small codes", "large codes", "grey"],
)
@pytest.mark.parametrize("band", [1, 3])
def test_yearly_maps_and_grey_labels_in_three_bands_are_maps(run, tmp_path, years, band):
    values = painted(*years)
    gdal.Translate(str(tmp_path / "stack.png"), plain(tmp_path, values, nodata=None))
    codes, pixels = np.unique(values[band - 1], return_counts=True)
    for name in ("plain.tif", "stack.png"):
        found = run("classareas", MAP=tmp_path / name, BAND=band).json["pixels"]
        assert found == dict(zip(map(str, codes), pixels))


@pytest.mark.parametrize("repeats", [(1, 700), (700, 1)], ids=["wide", "tall"])
def test_strips_of_a_very_wide_or_tall_raster_give_the_figures_of_tiles(run, tmp_path, repeats):
    found = []
    for folder, options in (("strips", []), ("tiles", tiled(256))):
        (tmp_path / folder).mkdir()
        files = {
            name: str(
                write_raster(
                    tmp_path / folder / f"{name}.tif",
                    np.tile(values, repeats),
                    nodata=NODATA,
                    options=options,
                )
            )
            for name, values in SCENE.items()
        }
        names = "drawsample", "buildstrata", "comparemaps", "arla", "maxprobability", "reviewsites"
        found.append([figures(run(name, **job(name, files))) for name in names])
    assert found[0] == [pytest.approx(own) for own in found[1]]
