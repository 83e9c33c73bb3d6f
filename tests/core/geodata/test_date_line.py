import numpy as np
import pytest
from osgeo import ogr

from mapassay.core.geodata.aligned import Aligned
from mapassay.core.geodata.date_line import full_turn
from mapassay.core.geodata.lookup import Points, look_up
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import OpenFiles, RasterSource
from mapassay.core.geodata.vectors.footprint import Footprint
from mapassay.core.geodata.vectors.shapes import Shapes
from mapassay.core.progress import SILENT
from support.geodata import box, write_raster

DEGREES = "EPSG:4326"
EQUATOR = 2 * np.pi * 6378137


def raster_from(path, values, west, crs=DEGREES, degree=1):
    """One row of cells on the equator, each a degree wide."""
    transform = (west * degree, degree, 0, degree / 2, 0, -degree)
    return Raster.open(RasterSource(str(write_raster(path, np.array([values], np.int16), transform, crs))))


@pytest.fixture(params=[170, -190])
def west(request):
    return request.param


@pytest.fixture(params=[(DEGREES, 1), ("EPSG:3857", EQUATOR / 360)], ids=["degrees", "Web Mercator"])
def pacific(request, tmp_path, west):
    """From 170 degrees east to 170 west. Each cell holds its western longitude, from 0 to 360."""
    return raster_from(tmp_path / "pacific.tif", range(170, 190), west, *request.param)


@pytest.mark.parametrize(
    ("crs", "turn"),
    [
        (DEGREES, 360),
        ("EPSG:4807", 400),
        ("EPSG:3857", EQUATOR),
        ("EPSG:3832", EQUATOR),
        ("EPSG:32660", 0),
        ("EPSG:8857", 0),
        ("EPSG:3031", 0),
        ("", 0),
    ],
)
def test_only_angles_and_cylinders_have_a_full_turn(crs, turn):
    assert full_turn(crs) == pytest.approx(turn, rel=1e-12)


def test_points_on_both_sides_are_on_the_map(pacific):
    longitudes = np.array([175.5, -175.5, 184.5, -184.5, 169.5, -169.5, 0, np.nan])
    found = look_up(pacific, Points(longitudes, np.zeros(8), DEGREES), SILENT)
    assert found.code[found.found].tolist() == [175, 184, 184, 175]
    assert np.flatnonzero(found.missing["off_map"]).tolist() == [4, 5, 6]


@pytest.mark.parametrize("spans", [[(177, 180), (-180, -178)], [(177, 182)], [(-183, -178)]])
def test_polygons_on_both_sides_hold_pixels(pacific, spans):
    parts = (box(-1, left, 1, right, (0, 1, 0, 0, 0, -1)) for left, right in spans)
    shapes = Shapes(tuple(bytes(ogr.CreateGeometryFromWkt(part).ExportToWkb()) for part in parts), DEGREES)
    assert Footprint.of(shapes, pacific.grid).positions().tolist() == [7, 8, 9, 10, 11]


def test_a_polygon_across_the_line_holds_points_on_both_sides(west):
    polygon = ogr.CreateGeometryFromWkt(box(-1, west, 1, west + 20, (0, 1, 0, 0, 0, -1)))
    points = Points(np.array([175.0, -175, 165, -165]), np.zeros(4), DEGREES)
    assert points.inside(Shapes((bytes(polygon.ExportToWkb()),), DEGREES)).tolist() == [
        True,
        True,
        False,
        False,
    ]


def test_a_world_map_and_a_map_across_the_line_are_read_on_each_other(pacific, tmp_path):
    longitudes = np.arange(-180, 180) % 360
    world = raster_from(tmp_path / "world.tif", longitudes, -180)
    values, valid = Aligned.of(world, pacific).read_valid(pacific.grid.whole, OpenFiles())
    assert values[valid].tolist() == list(range(170, 190))
    values, valid = Aligned.of(pacific, world).read_valid(world.grid.whole, OpenFiles())
    assert values[valid].tolist() == longitudes[valid[0]].tolist() == [*range(180, 190), *range(170, 180)]
    assert Aligned.of(pacific, world).footprint().positions().tolist() == np.flatnonzero(valid).tolist()
