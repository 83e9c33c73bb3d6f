import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr

from mapassay.core.geodata.grid import Grid, Window
from mapassay.core.geodata.vectors.footprint import Footprint
from mapassay.core.geodata.vectors.shapes import Shapes
from support.geodata import box

GRID = Grid(40, 30, (0, 1, 0, 30, 0, -1), "")


def footprint_of(*wkt):
    return Footprint.of(
        Shapes(tuple(bytes(ogr.CreateGeometryFromWkt(text).ExportToWkb()) for text in wkt), ""), GRID
    )


def burnt_by_gdal(wkt):
    raster = gdal.GetDriverByName("MEM").Create("", GRID.width, GRID.height)
    raster.SetGeoTransform(GRID.transform)
    source = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    layer = source.CreateLayer("shapes")
    for text in wkt:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(text))
        layer.CreateFeature(feature)
    gdal.RasterizeLayer(raster, [1], layer, burn_values=[1])
    return raster.ReadAsArray() > 0


@given(st.integers(0, 9999), st.integers(1, 4), st.integers(0, 39), st.integers(0, 29))
def test_overlapping_and_self_crossing_polygons_match_gdal_in_any_window(seed, count, left, top):
    random = np.random.default_rng(seed)
    rings = [random.uniform(-10, 50, (random.integers(3, 9), 2)).tolist() for _ in range(count)]
    wkt = ["POLYGON ((" + ",".join(f"{x} {y}" for x, y in [*ring, ring[0]]) + "))" for ring in rings]
    footprint, expected = footprint_of(*wkt), burnt_by_gdal(wkt)
    window = Window(left, top, min(11, 40 - left), min(7, 30 - top))
    assert (footprint.inside(window) == expected[window.within(Window(0, 0, 40, 30))]).all()
    assert (footprint.contains(*np.indices(expected.shape)) == expected).all()
    assert footprint.positions().tolist() == np.flatnonzero(expected).tolist()


def test_holes_multipolygons_and_heights():
    wkt = "MULTIPOLYGON Z (((0 0 1,10 0 1,10 10 1,0 10 1,0 0 1),(2 2 1,4 2 1,4 4 1,2 4 1,2 2 1)),((20 0 1,23 0 1,23 1 1,20 1 1,20 0 1)))"  # noqa: E501
    assert footprint_of(wkt).pixels == 100 - 4 + 3


def test_neighbours_that_meet_on_pixel_centres_share_no_pixel():
    edges = [(0, 0, 10.5, 10.5), (10.5, 0, 30, 10.5), (0, 10.5, 30, 40)]
    assert sum(footprint_of(box(*edge, GRID.transform)).pixels for edge in edges) == 40 * 30
