"""`buildstrata` on a map of a quantity."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from mapassay.core.design.strata.quantity import automatic_breaks, range_numbers
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.strata_origin import read_origin
from support.geodata import read_raster, tiled, write_raster
from support.problems import codes, refused


@pytest.fixture
def built(run, tmp_path):
    def build(values, options=(), **more):
        quantity = write_raster(tmp_path / "height.tif", values, options=options)
        paths = {"OUTPUT": tmp_path / "strata.tif", "OUTPUT_HTML": tmp_path / "report.html"}
        return run("buildstrata", QUANTITY=quantity, **paths, **more), read_raster(paths["OUTPUT"]).tolist()

    return build


def test_a_value_at_a_break_is_in_the_range_below(built, tmp_path):
    result, strata = built(np.float32([[-2, 0, 0.7, 0.71, 255, np.nan, 300]]), BREAKS="0.7,0", IGNORE="300")
    assert strata == [[1, 1, 2, 3, 3, 0, 0]]
    assert result.json["excluded"] == {"ignored": 1, "nodata": 1}
    assert list(result.json["map_class_names"].values()) == ["x ≤ 0", "0 < x ≤ 0.7", "x > 0.7"]
    assert read_origin(RasterSource(str(tmp_path / "strata.tif"))).quantity == "height"


def test_breaks_are_in_the_unit_of_the_scale_tag(run, tmp_path):
    path = write_raster(tmp_path / "height.tif", np.int16([[2, 3, 4, -1]]), nodata=-1)
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.GetRasterBand(1).SetScale(0.1)
    dataset = None
    run("buildstrata", QUANTITY=path, BREAKS="0.3", OUTPUT=tmp_path / "strata.tif")
    assert read_raster(tmp_path / "strata.tif").tolist() == [[1, 1, 2, 0]]


def test_the_classes_of_a_map_are_split_by_the_ranges(built, tmp_path):
    classes = write_raster(tmp_path / "map.tif", np.uint8([[1, 1, 1, 2, 0]]), nodata=0)
    result, strata = built(np.float32([[1, 9, np.nan, 9, 9]]), MAP=classes, BREAKS="5")
    assert strata == [[1, 2, 3, 4, 0]]
    assert result.json["map_class"] == {"1": "1", "2": "1", "3": "1", "4": "2"}


def test_automatic_breaks_follow_the_root_of_the_density(built):
    """The root of an exponential density is exponential, with twice the mean."""
    random = np.random.default_rng(0)
    values = np.float32(random.exponential(10, (700, 700)) * (random.random((700, 700)) < 0.7))
    breaks = built(values)[0].json["breaks"]
    within = 1 - np.sqrt(0.001)
    assert breaks == pytest.approx(-20 * np.log(1 - within * np.arange(4) / 4), abs=1)
    assert breaks[0] == 0
    assert built(values, tiled(256))[0].json["breaks"] == breaks
    assert len(built(values, MOST_STRATA=3)[0].json["map_class"]) == 3


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.integers(-(10**5), 10**5), min_size=2).filter(np.ptp), st.integers(2, 9), st.integers(-6, 6)
)
def test_automatic_breaks_leave_no_range_empty(numbers, ranges, power):
    values = np.array(numbers) * 10.0**power
    breaks = automatic_breaks(values, ranges, "map")
    assert 0 < len(breaks) < ranges
    assert len(set(range_numbers(values, breaks))) == len(breaks) + 1


def test_slips_are_named(built, run, tmp_path):
    values = np.float32(np.arange(200).reshape(10, 20) / 200)
    assert codes(built(values, BREAKS="20,50")[0].warnings) == ["one_range"]
    values[:3] = -9999
    assert "fill_in_quantity" in codes(built(values)[0].warnings)
    with refused("nothing_to_cut"):
        built(values * 0)
    with refused("quantity_or_probability"):
        built(values, PROBABILITY=tmp_path / "height.tif")
    with refused("no_map_to_split"):
        run("buildstrata", EDGE_PIXELS="1", OUTPUT=tmp_path / "strata.tif")
