import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from mapassay.core.geodata.vectors.buffer import surroundings
from mapassay.core.geodata.vectors.shapes import Outline, Shapes
from mapassay.core.progress import SILENT


def point(x, y):
    return ogr.CreateGeometryFromWkt(f"POINT ({x} {y})")


@given(st.integers(0, 9999))
def test_points_in_polygons_match_ogr(seed):
    random = np.random.default_rng(seed)
    rings = [
        point(*random.uniform(0, 10, 2)).Buffer(3, 2).Difference(point(5, 5).Buffer(1)) for _ in range(3)
    ]
    x, y = random.uniform(0, 10, (2, 40))
    x[0] = y[0] = np.nan
    found = Outline.of(Shapes((*(bytes(ring.ExportToWkb()) for ring in rings), b""), ""), "").containing(x, y)
    expected = {
        (i, k) for i in range(1, 40) for k, ring in enumerate(rings) if ring.Contains(point(x[i], y[i]))
    }
    assert set(zip(*found)) == expected


def test_distances_are_metres_in_degrees_too():
    zone = surroundings(Shapes((bytes(point(20, 60).ExportToWkb()),), "EPSG:4326"), 1000, 0, SILENT)
    west, east, south, north = ogr.CreateGeometryFromWkb(zone.wkb[0]).GetEnvelope()
    # At 60 degrees north a degree is 55,800 m from west to east and 111,412 m from south to north.
    assert ((east - west) * 55_800, (north - south) * 111_412) == pytest.approx((2000, 2000), rel=0.003)
