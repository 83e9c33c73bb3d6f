"""Patches and the choice among them, against whole arrays and a plain loop."""

import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from mapassay.core.geodata.aligned import Aligned
from mapassay.core.geodata.cell_area import cell_areas
from mapassay.core.geodata.grid import Grid
from mapassay.core.geodata.probability import ProbabilityScale
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.recoding import Recoding
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.windows import Tiling
from mapassay.core.probability.review_sites.patch_table import WHOLE, Patches
from mapassay.core.probability.review_sites.patches import DEEP_ENOUGH, PixelStates, find_patches
from mapassay.core.probability.review_sites.site_choice import SiteChoice
from mapassay.core.probability.review_sites.spacing import GroundSpacing
from mapassay.core.progress import Progress
from support.geodata import UTM_30M, reference_system, write_raster

DEGREES = (10, 0.1, 0, 70, 0, -0.1)
SEEDS = st.integers(0, 10**6)


def patches_of(per_cent, classes, tile, threads=1, **place):
    with tempfile.TemporaryDirectory() as folder:
        raster, probability = (
            Raster.open(RasterSource(str(write_raster(Path(folder, name), values.astype(np.uint8), **place))))
            for name, values in (("map.tif", classes), ("probability.tif", per_cent))
        )
        codes = np.arange(1, 4)
        states = PixelStates(
            raster,
            Recoding(codes, codes.astype(np.uint8)),
            Aligned.itself(probability),
            ProbabilityScale(100),
            0.6,
        )
        tiling, progress = Tiling(raster.grid, *tile), Progress(threads=threads)
        parts = find_patches(states, cell_areas(raster.grid), tiling, progress)
        patches = Patches.stacked([part.patches for part in parts])
    return patches.select(np.argsort(patches.place))


@st.composite
def scenes(draw):
    random = np.random.default_rng(draw(SEEDS))
    shape, blur = draw(st.tuples(st.integers(1, 45), st.integers(1, 45))), draw(st.sampled_from([0, 1, 4]))
    fields = [ndimage.gaussian_filter(random.random(shape), blur) for _ in range(2)]
    uncertain = fields[0] <= np.quantile(fields[0], draw(st.sampled_from([0.3, 0.6, 0.8, 1])))
    per_cent = np.where(uncertain, random.integers(0, 61, shape), 90)
    cuts = draw(st.sampled_from([[0], [0, 0.5], [0.05, 0.4, 0.7]]))
    return per_cent, np.digitize(fields[1], np.quantile(fields[1], cuts))


TILES = st.tuples(st.integers(3, 30), st.integers(3, 30))


@given(scenes(), TILES)
def test_patches_are_those_of_the_whole_array(scene, tile):
    per_cent, classes = scene
    found = patches_of(per_cent, classes, tile)
    for kind in range(3):
        labels, count = ndimage.label((per_cent > 0) & (per_cent < 60) & (classes == kind + 1))
        ours = found.select(found.class_index == kind)
        label = labels.take(ours.place)
        assert sorted(label) == list(range(1, count + 1))
        assert ours.pixels.tolist() == np.bincount(labels.ravel())[label].tolist()
        doubt = np.bincount(labels.ravel(), 1 - per_cent.ravel() / 100)[label]
        assert ours.doubt / WHOLE == pytest.approx(doubt)


@given(scenes(), TILES)
def test_tiles_and_threads_change_nothing_on_unequal_cells(scene, tile):
    place = {"transform": DEGREES, "crs": "EPSG:4326"}
    np.testing.assert_array_equal(patches_of(*scene, tile, 3, **place), patches_of(*scene, (64, 64), **place))


ROW, COLUMN = np.mgrid[-70:70, -70:70]
RADIUS = np.hypot(ROW, COLUMN)
SHAPES = {
    "ring": (RADIUS > 40) & (RADIUS < 60),
    "crescent": (RADIUS < 60) & (np.hypot(ROW, COLUMN - 20) > 56),
    "disc with a tail": (np.hypot(ROW - 50, COLUMN) < 12) | (COLUMN == 0),
    "everything": RADIUS >= 0,
}


@pytest.mark.parametrize("name", SHAPES)
def test_the_point_lies_deep_inside(name):
    shape = SHAPES[name]
    scene = np.where(shape, 40, 90), np.ones(shape.shape)
    found = patches_of(*scene, (13, 22))
    np.testing.assert_array_equal(found, patches_of(*scene, (140, 140)))
    depth = ndimage.distance_transform_edt(np.pad(shape, 1))[1:-1, 1:-1]
    assert depth.take(found.place[found.pixels.argmax()]) >= 0.85 * min(depth.max(), DEEP_ENOUGH)


@given(
    SEEDS,
    st.integers(1, 60),
    st.sampled_from([1, 3]),
    st.sampled_from([0, 100, 400, 1600]),
    st.sampled_from([1, 7, 1000]),
)
def test_a_short_list_chooses_as_a_plain_loop_over_all_patches(seed, count, groups, metres, most_listed):
    random, side = np.random.default_rng(seed), 80
    place, doubt = random.choice(side**2, 50, replace=False), random.integers(1, 9, 50)
    kind = random.choice(3, 50, p=[0.7, 0.25, 0.05])
    patches = Patches(kind, doubt, doubt, doubt, doubt, place)
    grid = Grid(side, side, UTM_30M, reference_system("EPSG:32618").ExportToWkt())
    choice = SiteChoice(count, groups, GroundSpacing(grid, metres) if metres else None, most_listed)
    chosen = choice.choose(lambda: map(patches.select, np.array_split(np.arange(50), 6)))

    points = np.column_stack(np.divmod(place, side)) * 30 / 0.9996
    free, taken, expected = set(range(50)), [0] * groups, []
    while free and len(expected) < count:
        best = min(free, key=lambda i: (taken[kind[i] % groups], -doubt[i], place[i]))
        expected.append(place[best])
        taken[kind[best] % groups] += 1
        free = {i for i in free if np.linalg.norm(points[i] - points[best]) > metres}
    assert chosen.place.tolist() == expected


def test_memory_does_not_follow_the_number_of_patches():
    def peak(batches):
        def find():
            for batch in range(batches):
                values = np.arange(20_000) + batch * 20_000
                yield Patches(values * 0, *[values] * 5)

        tracemalloc.start()
        assert SiteChoice(5, 1, None).choose(find).place[0] == batches * 20_000 - 1
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(100) < 1.2 * peak(15)
