import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.ndimage import distance_transform_edt

from mapassay.core.design.strata.job import _Job, build_strata
from mapassay.core.design.strata.raster import StratifyWindow
from mapassay.core.design.strata.request import StrataRequest
from mapassay.core.geodata.dilation import dilated, near_another_class
from mapassay.core.geodata.source import OpenFiles, RasterSource
from mapassay.core.progress import SILENT
from support.geodata import read_raster, tiled, write_raster

MAPS = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=24), elements=st.integers(0, 3))
DISTANCES = st.integers(1, 150).map(math.sqrt) | st.sampled_from([1.5, 2.5, 7.3])


def distance_to(chosen):
    return distance_transform_edt(~chosen) if chosen.any() else np.full(chosen.shape, np.inf)


def distance_to_another_class(classes):
    distance = np.full(classes.shape, np.inf)
    for code in np.unique(classes[classes > 0]):
        distance[classes == code] = distance_to((classes != code) & (classes > 0))[classes == code]
    return distance


@settings(derandomize=True, deadline=None)
@given(MAPS, DISTANCES, st.integers(0, 2))
def test_distances_equal_the_distance_transform(classes, distance, spare):
    margin = math.ceil(distance) + spare
    padded = np.pad(classes, margin)
    assert np.array_equal(dilated(padded == 1, distance, margin), distance_to(classes == 1) <= distance)
    near = near_another_class(padded, distance, margin) & (classes > 0)
    assert np.array_equal(near, distance_to_another_class(classes) <= distance)


@pytest.mark.parametrize(
    ("shape", "layout"), [((600, 1100), tiled(256)), ((530, 2100), []), ((20, 17_000), tiled(16))]
)
def test_rings_are_exact_across_windows(tmp_path, shape, layout):
    random = np.random.default_rng(1)
    patches = random.choice(np.uint8([0, 1, 2]), (shape[0] // 13 + 1, shape[1] // 13 + 1), p=(0.1, 0.6, 0.3))
    classes = patches.repeat(13, 0).repeat(13, 1)[: shape[0], : shape[1]].copy()
    classes[random.random(shape) < 0.002] = 3
    source = RasterSource(str(write_raster(tmp_path / "map.tif", classes, nodata=0, options=layout)))
    request = StrataRequest(
        source, buffer_classes=("3",), buffer_pixels=(5, 1.5), edge_classes=("1",), edge_pixels=(1, 3)
    )
    built = build_strata(request, tmp_path / "strata.tif")

    buffer, edge = distance_to(classes == 3), distance_to_another_class(classes)
    one, two = classes == 1, classes == 2
    rings = [
        one & (buffer <= 1.5),
        one & (buffer <= 5),
        one & (edge <= 1),
        one & (edge <= 3),
        two & (buffer <= 1.5),
        two & (buffer <= 5),
    ]
    expected = np.select(rings, range(4, 10), classes.astype(int))
    assert np.array_equal(read_raster(tmp_path / "strata.tif"), expected)
    assert built.areas.pixels == {str(code): (expected == code).sum() for code in range(1, 10)}


def test_the_job_can_be_sent_to_another_process(tmp_path):
    source = RasterSource(str(write_raster(tmp_path / "map.tif", np.uint8([[1, 1, 1, 2]]))))
    job = _Job(StrataRequest(source, later_map=source, edge_pixels=(1,)).completed(), SILENT)
    copy = pickle.loads(pickle.dumps(StratifyWindow(job.stratifier, job.census.cells)))  # noqa: S301
    found = copy(job.stratifier.tiling.windows()[0], OpenFiles())[1]
    assert sorted(found.counts.pixels) == [1, 1, 2]
