import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.geodata.counting.map_classes import class_areas
from mapassay.core.geodata.crs import transform
from mapassay.core.geodata.source import RasterSource
from mapassay.core.legend import Legend
from support.geodata import row_hectares, tiled, write_raster
from support.problems import codes, refused


def areas_of(tmp_path, values, source=None, **raster):
    return class_areas(
        RasterSource(str(write_raster(tmp_path / "map.tif", values, **raster)), **(source or {}))
    )


def plain_count(values):
    return {str(int(code)): int(count) for code, count in zip(*np.unique(values, return_counts=True))}


@pytest.mark.parametrize(
    "options", [[], tiled(16), tiled(400), tiled(2048), ["BLOCKYSIZE=700", "COMPRESS=LZW"]]
)
def test_counts_do_not_depend_on_the_blocks(tmp_path, options):
    values = np.random.default_rng(1).integers(0, 7, (700, 2300)).astype(np.uint8)
    values[690, 2290] = 200
    areas = areas_of(tmp_path, values, options=options, nodata=0)
    assert areas.pixels == plain_count(values[values > 0])
    assert areas.excluded == {"nodata": (values == 0).sum()}
    assert areas.area_ha["200"] == pytest.approx(0.09)


@pytest.mark.parametrize(
    ("kind", "fill", "declared"),
    [
        ("f4", np.nan, None),
        ("f4", np.nan, np.nan),
        ("f4", np.finfo("f4").min, -3.4e38),
        ("f4", -1e9, -1e9),
        ("f4", -9999.9, -9999.9),
        ("f8", -1e9, -1e9),
        ("i4", -(2**31), -(2**31)),
    ],
)
def test_nodata_is_left_out_and_any_whole_code_is_a_class(tmp_path, kind, fill, declared):
    areas = areas_of(tmp_path, np.array([[-5, 0, 70_000, fill, fill, 70_000]], kind), nodata=declared)
    assert areas.pixels == {"-5": 1, "0": 1, "70000": 2}
    assert areas.excluded == {"nodata": 2}


def test_every_pixel_is_counted_under_one_reason(tmp_path):
    values = np.array([[1, 2, 3, 4, 9, 9, 1, 1]], np.uint8)
    source = {"ignore": (2, 9, 1000), "nodata_ranges": ((3, 4),)}
    areas = areas_of(tmp_path, values, source, nodata=9, mask=np.arange(8)[None] < 7)
    assert (areas.pixels, areas.excluded) == ({"1": 2}, {"nodata": 5, "ignored": 1})


def test_an_undeclared_background_of_zeros_is_a_class_with_a_warning(tmp_path):
    areas = areas_of(tmp_path, np.pad(np.ones((4, 4), np.uint8), 2))
    assert areas.pixels == {"0": 48, "1": 16}
    assert codes(areas.warnings) == ["zero_border"]
    assert not areas_of(tmp_path, np.indices((8, 8)).sum(axis=0) % 2).warnings


def test_legend_groups_merge_classes_and_absent_classes_get_no_pixels(tmp_path):
    path = write_raster(tmp_path / "map.tif", np.array([[1, 2, 2, 3]]))
    legend = Legend(
        {"3": "Water", "7": "Ice"}, groups={"1": "Forest", "2": "Forest"}, declared=("1", "2", "3", "7")
    )
    areas = class_areas(RasterSource(str(path)), legend)
    assert areas.pixels == {"3": 1, "7": 0, "Forest": 3}
    assert areas.legend.name("3") == "Water"


@pytest.mark.parametrize(
    ("values", "code"),
    [
        (np.array([[1, 2.5]], np.float32), "continuous_map"),
        (np.arange(10_000).reshape(100, 100), "too_many_values"),
        (np.random.default_rng(0).integers(0, 255, (3, 40, 40)).astype(np.uint8), "colour_picture"),
        (np.full((2, 2), np.nan, np.float32), "no_pixels"),
    ],
)
def test_rasters_that_are_no_maps_are_refused(tmp_path, values, code):
    with refused(code):
        areas_of(tmp_path, values)


@pytest.mark.parametrize("exceptions", [True, False])
def test_a_truncated_file_is_an_error_whatever_gdals_exception_switch(tmp_path, exceptions):
    path = write_raster(
        tmp_path / "map.tif", np.random.default_rng(0).integers(0, 9, (900, 900)), options=tiled(256)
    )
    whole = tmp_path / "whole.tif"
    gdal.Translate(
        str(whole), str(path), creationOptions=[*tiled(256), "COPY_SRC_OVERVIEWS=YES"]
    ).FlushCache()
    path.write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    switch = {True: gdal.UseExceptions, False: gdal.DontUseExceptions}
    before = bool(gdal.GetUseExceptions())
    switch[exceptions]()
    try:
        with refused("raster_unreadable", name="map"):
            class_areas(RasterSource(str(path)))
        assert bool(gdal.GetUseExceptions()) == exceptions
    finally:
        switch[before]()


class TestTrueArea:
    def test_degrees(self, tmp_path):
        transform = (10, 0.05, 0, 70, 0, -0.05)
        values = np.random.default_rng(0).integers(1, 4, (1200, 1100)).astype(np.uint8)
        areas = areas_of(tmp_path, values, transform=transform, crs="EPSG:4326", options=tiled(256))
        for code in (1, 2, 3):
            expected = (values == code).sum(axis=1) @ row_hectares(transform, 1200)
            assert areas.area_ha[str(code)] == pytest.approx(expected, rel=1e-9)

    def test_the_whole_earth(self, tmp_path):
        areas = areas_of(
            tmp_path, np.ones((18, 36), np.uint8), transform=(-180, 10, 0, 90, 0, -10), crs="EPSG:4326"
        )
        assert areas.total_ha / 100 == pytest.approx(510_065_621.724, rel=1e-10)

    def test_web_mercator(self, tmp_path):
        south, north = (6378137 * np.log(np.tan(np.radians(45 + degrees / 2))) for degrees in (40, 60))
        transform = (0, 6378137 * np.radians(1) / 10, 0, north, 0, (south - north) / 5000)
        areas = areas_of(tmp_path, np.ones((5000, 10), np.uint8), transform=transform, crs="EPSG:3857")
        assert areas.total_ha == pytest.approx(row_hectares((0, 1, 0, 60, 0, -1), 20).sum(), rel=1e-7)

    def test_a_conformal_grid_round_the_pole(self, tmp_path):
        # On EPSG:3031 the parallel 60 S is a circle of this radius.
        radius, cell = 3_333_134.03, 5000
        distance = np.hypot(*(np.indices((1400, 1400)) - 699.5)) * cell
        transform = (-700 * cell, cell, 0, 700 * cell, 0, -cell)
        areas = areas_of(tmp_path, (distance < radius).astype(np.uint8), transform=transform, crs="EPSG:3031")
        assert areas.area_ha["1"] == pytest.approx(row_hectares((0, 360, 0, -60, 0, -1), 30).sum(), rel=2e-4)

    @pytest.mark.parametrize("cell", [30, 100, 500])
    @pytest.mark.parametrize("options", [tiled(64), ["BLOCKYSIZE=7"]])
    def test_a_conformal_grid_where_area_changes_both_ways(self, tmp_path, cell, options):
        """Against each cell's corners on an equal-area grid. One class is a single pixel at the edge."""
        values, grid = (
            np.random.default_rng(1).integers(1, 30, (75, 101), np.uint8),
            (9e5, cell, 0, 3e6, 0, -cell),
        )
        values[-1, -1] = 99
        found = areas_of(tmp_path, values, transform=grid, crs="EPSG:3978", options=options).area_ha
        column, row = np.meshgrid(np.arange(102), np.arange(76))
        x, y = transform(9e5 + cell * column, 3e6 - cell * row, "EPSG:3978", "EPSG:6931")
        rising, falling = (
            [v[1:, 1:] - v[:-1, :-1] for v in (x, y)],
            [v[1:, :-1] - v[:-1, 1:] for v in (x, y)],
        )
        hectares = np.abs(rising[0] * falling[1] - rising[1] * falling[0]) / 2e4
        assert found.pop("99") == pytest.approx(hectares[-1, -1], rel=1e-4)
        assert found == pytest.approx({key: hectares[values == int(key)].sum() for key in found}, rel=1e-5)

    def test_feet(self, tmp_path):
        areas = areas_of(
            tmp_path, np.ones((3, 3), np.uint8), transform=(1e6, 100, 0, 2e5, 0, -100), crs="EPSG:2263"
        )
        assert areas.total_ha == pytest.approx(9 * (100 * 1200 / 3937) ** 2 / 1e4, rel=1e-12)

    def test_a_rotated_grid(self, tmp_path):
        areas = areas_of(tmp_path, np.ones((2, 5), np.uint8), transform=(5e5, 24, 18, 4e6, 18, -24))
        assert areas.total_ha == pytest.approx(0.9)

    def test_no_crs_gives_shares_only(self, tmp_path):
        areas = areas_of(tmp_path, np.array([[1, 1, 1, 2]]), crs=None)
        assert (areas.area_ha, areas.shares) == (None, {"1": 0.75, "2": 0.25})

    def test_metres_labelled_as_degrees_are_refused(self, tmp_path):
        with refused("coordinates_unlike_crs", crs="WGS 84"):
            areas_of(tmp_path, np.ones((2, 2), np.uint8), crs="EPSG:4326")
