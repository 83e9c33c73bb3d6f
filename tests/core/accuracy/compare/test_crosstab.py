import collections

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import ogr

from mapassay.core.accuracy.compare import crosstab
from mapassay.core.accuracy.compare.job import compare_maps
from mapassay.core.accuracy.compare.request import ComparisonRequest
from mapassay.core.geodata.grid import Grid, Window
from mapassay.core.geodata.source import RasterSource
from mapassay.core.geodata.vectors.footprint import Zones
from mapassay.core.geodata.vectors.shapes import Shapes
from mapassay.core.geodata.windows import Tiling
from support.geodata import UTM_30M, box, read_raster, tiled, write_raster
from support.problems import refused

SEEDS = st.integers(0, 10**6)
CODES = [
    ("u1", [0, 1, 2, 255]),
    ("u1", range(256)),
    ("u1", [126, 127, 128, 129]),
    ("u2", [0, 1, 2, 65535]),
    ("i4", [70_000, 70_001, 70_003, 70_009]),
    ("f4", [-3, 0, 1, 2]),
    ("i2", [-32768, -1, 0, 1, 32767]),
    ("u2", range(0, 900, 3)),
    ("i4", [-9999, 0, 1, 2, 2_000_000_000]),
    ("f4", [-1, 0, 1, 2, 100_000]),
    ("f8", [0, 1, 2, 3]),
]


def wkb(wkt):
    return bytes(ogr.CreateGeometryFromWkt(wkt).ExportToWkb())


@given(SEEDS, st.sampled_from(CODES), st.sampled_from(CODES), st.integers(-3, 3), st.booleans())
def test_a_comparison_equals_plain_numpy(tmp_path_factory, seed, first, second, shift, masked):
    folder, random = tmp_path_factory.mktemp("pair"), np.random.default_rng(seed)
    shape = (530, 24) if seed % 3 == 0 else (9, 1100) if seed % 3 == 1 else (8, 13)
    sides = []
    for name, (kind, codes), east in (("map", first, shift), ("truth", second, 0)):
        values = random.choice(codes, shape).astype(kind)
        nodata, ignored = random.choice(codes, 2, replace=False).tolist()
        grid = (UTM_30M[0] + 30 * east, *UTM_30M[1:])
        write_raster(folder / f"{name}.tif", values, grid, nodata=nodata, options=tiled(512))
        sides.append((values.astype(int), (values != nodata) & (values != ignored), ignored))
    (mapped, in_map, map_ignored), (truth, in_truth, truth_ignored) = sides
    mask = Shapes((wkb(box(2, -9, 9999, 9999)),), "") if masked else None
    if masked:
        in_map[:2] = in_truth[:2] = False
    valid_in_map, source = in_map.sum(), np.arange(shape[1]) - shift
    mapped, in_map = (
        np.roll(mapped, shift, 1),
        np.roll(in_map, shift, 1) & (source >= 0) & (source < shape[1]),
    )
    both = in_map & in_truth

    request = ComparisonRequest(
        RasterSource(str(folder / "map.tif"), ignore=(map_ignored,), mask=mask),
        RasterSource(str(folder / "truth.tif")),
        reference_ignore=(str(truth_ignored),),
        accept=("unlike_codes", "new_classes"),
    )
    found = compare_maps(request, folder / "agreement.tif")

    codes, counts = list(map(int, found.assessment.classes)), found.assessment.counts
    pairs = {(codes[row], codes[column]): counts[row, column] for row, column in zip(*counts.nonzero())}
    assert pairs == collections.Counter(zip(mapped[both].tolist(), truth[both].tolist()))
    assert found.assessment.overall_accuracy.estimate == pytest.approx((mapped == truth)[both].mean())
    assert found.map_only_pixels == valid_in_map - both.sum()
    assert found.reference_only_pixels == in_truth.sum() - both.sum()
    expected = np.select([both & (mapped == truth), both, in_map, in_truth], [1, 2, 3, 4])
    assert np.array_equal(read_raster(folder / "agreement.tif"), expected)
    step = -(-max(shape) // 640)
    assert np.array_equal(found.overview, expected[::step, ::step])
    without_raster = compare_maps(request)
    assert np.array_equal(without_raster.assessment.counts, counts)
    assert np.array_equal(without_raster.overview, found.overview)


@settings(max_examples=25)
@given(
    SEEDS,
    st.sampled_from([("u1", range(9)), *CODES]),
    st.sampled_from([(256, 256), (512, 128), (512, 512), (320, 256)]),
    st.sampled_from([(256, 768), (700, 1030), (40, 50), (300, 13_000)]),
    st.sampled_from([1, 7]),
)
def test_files_with_the_same_blocks_give_the_counts_and_overview_of_plain_numpy(
    tmp_path_factory, seed, kind_and_codes, block, shape, run
):
    folder, random = tmp_path_factory.mktemp("blocks"), np.random.default_rng(seed)
    kind, codes = kind_and_codes[0], np.array(kind_and_codes[1], kind_and_codes[0])
    places = random.integers(len(codes), size=(2, *shape), dtype=np.int32)[..., np.arange(shape[1]) // run]
    options = ["TILED=YES", f"BLOCKXSIZE={block[0]}", f"BLOCKYSIZE={block[1]}"]
    paths = [
        write_raster(folder / name, codes[side].astype(kind), nodata=int(codes[0]), options=options)
        for name, side in zip(("map.tif", "truth.tif"), places)
    ]

    found = compare_maps(ComparisonRequest(*(RasterSource(str(path)) for path in paths)))

    expected = np.bincount((places[0] * len(codes) + places[1]).ravel(), minlength=len(codes) ** 2)
    met = np.searchsorted(codes, list(map(int, found.assessment.classes)))
    assert np.array_equal(found.assessment.counts, expected.reshape(len(codes), -1)[np.ix_(met, met)])
    assert found.assessment.counts.sum() == np.count_nonzero(places.min(axis=0))
    step = -(-max(shape) // 640)
    mapped, truth = places[:, ::step, ::step]
    both = (mapped > 0) & (truth > 0)
    outcomes = np.select([both & (mapped == truth), both, mapped > 0, truth > 0], [1, 2, 3, 4])
    assert np.array_equal(found.overview, outcomes)


@pytest.mark.parametrize("shape", [(600, 9000), (100, 40_000)])
@pytest.mark.parametrize(
    "reference_layout", [[], ["BLOCKYSIZE=8"], tiled(256)], ids=["rows", "strips", "tiles"]
)
@pytest.mark.parametrize("map_layout", [[], ["BLOCKYSIZE=8"]], ids=["rows", "strips"])
def test_wide_strips_give_the_counts_and_agreement_of_plain_numpy(
    tmp_path, shape, reference_layout, map_layout
):
    mapped, truth = np.random.default_rng(1).integers(3, size=(2, *shape), dtype=np.uint8)
    request = ComparisonRequest(
        RasterSource(str(write_raster(tmp_path / "map.tif", mapped, options=map_layout))),
        RasterSource(str(write_raster(tmp_path / "truth.tif", truth, options=reference_layout))),
    )
    expected, step = 1 + (mapped != truth), -(-shape[1] // 640)
    for path in (None, tmp_path / "agreement.tif"):
        found = compare_maps(request, path)
        assert np.array_equal(found.assessment.counts.ravel(), np.bincount((mapped * 3 + truth).ravel()))
        assert np.array_equal(found.overview, expected[::step, ::step])
    assert np.array_equal(read_raster(path), expected)


@given(SEEDS, st.lists(st.sampled_from([(0, 3), (0, 9), (20, 24), (100, 200)]), min_size=2, max_size=6))
def test_windows_with_other_ranges_of_codes_add_up(tmp_path_factory, seed, ranges):
    folder, random = tmp_path_factory.mktemp("ranges"), np.random.default_rng(seed)
    mapped, truth = np.hstack([random.integers(*codes, (2, 256, 40), np.uint8) for codes in ranges])
    sides = [
        RasterSource(str(write_raster(folder / name, values)))
        for name, values in (("map.tif", mapped), ("truth.tif", truth))
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crosstab, "_tiling", lambda on, *_: Tiling(on.grid, 256, 128))
        found = compare_maps(ComparisonRequest(*sides))
    met = list(map(int, found.assessment.classes))
    expected = np.bincount((mapped.astype(int) * 256 + truth).ravel(), minlength=256**2).reshape(256, 256)
    assert np.array_equal(found.assessment.counts, expected[np.ix_(met, met)])
    assert found.assessment.counts.sum() == mapped.size
    step = -(-len(mapped) // 640)
    assert np.array_equal(found.overview, 1 + (mapped != truth)[::step, ::step])


def test_a_fraction_is_refused_only_inside_the_study_area(tmp_path):
    values = np.ones((20, 300), np.float32)
    values[5, 200] = 1.5
    path = str(write_raster(tmp_path / "map.tif", values))
    west = RasterSource(path, mask=Shapes((wkb(box(0, 0, 20, 100)),), ""))
    assert compare_maps(ComparisonRequest(west, RasterSource(path))).assessment.counts.tolist() == [[2000]]
    with refused("continuous_map", value=1.5):
        compare_maps(ComparisonRequest(RasterSource(path), RasterSource(path)))


@given(SEEDS)
def test_zones_equal_painting_each_box(seed):
    random = np.random.default_rng(seed)
    rows, columns = np.sort(random.integers(0, 13, (2, 6, 2)))
    values = random.choice([0, 1, 3, 4, 5], 6)
    painted = np.zeros((6, 12, 12), bool)
    for (top, bottom), (left, right), value in zip(rows, columns, values):
        painted[value, top:bottom, left:right] = True
    firm = painted[3:].sum(axis=0)
    expected = np.select([firm > 1, firm == 1, painted[1]], [2, 3 + painted[3:].argmax(axis=0), 1])
    boxes = tuple(wkb(box(row[0], column[0], row[1], column[1])) for row, column in zip(rows, columns))
    zones, covering = Zones.of(Shapes(boxes, ""), values, Grid(12, 12, UTM_30M, ""), contested=2, yielding=1)
    assert np.array_equal(zones.read(Window(3, 1, 9, 11)), expected[1:, 3:])
    assert np.array_equal(covering, (np.diff(rows) * np.diff(columns) > 0).ravel())
