import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core import api
from mapassay.core.design.draw.job import DrawRequest, draw_sample
from mapassay.core.design.draw.random_pixels import NO_UNITS
from mapassay.core.design.draw.sizes import SizeRequest
from mapassay.core.design.draw.spread import draw_spread, spaced_points
from mapassay.core.geodata.cell_area import cell_areas
from mapassay.core.geodata.counting.census import take_census
from mapassay.core.geodata.lookup import Points
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.source import RasterSource
from mapassay.core.progress import SILENT, Progress
from mapassay.core.survey.hilbert import hilbert_index
from mapassay.core.survey.randomness import Stream
from mapassay.core.tables.table import Table
from support.geodata import UTM_30M, cell_of, landscape, row_hectares, tiled, write_raster
from support.problems import codes

GRIDS = {
    "equal cells": (UTM_30M, "EPSG:32618"),
    "degrees": ((20, 0.01, 0, 70, 0, -0.05), "EPSG:4326"),
    "fine conformal": ((1_500_000, 30, 0, 5_000_000, 0, -30), "EPSG:32618"),
    "coarse conformal": ((500_000, 1500, 0, 5_000_000, 0, -1500), "EPSG:32618"),
}
STEEP = (20, 1, 0, 75, 0, -10), "EPSG:4326"


def source_of(tmp_path, values, grid=GRIDS["equal cells"], **raster):
    path = write_raster(tmp_path / "map.tif", values, transform=grid[0], crs=grid[1], **raster)
    return RasterSource(str(path))


def draw(source, size, seed=1, design="spread", earlier=None, threads=1):
    if earlier:
        table = Table("pilot", {name: values for name, (_, values) in earlier.columns().items()})
        earlier = table, Points(earlier.x, earlier.y, earlier.crs)
    request = DrawRequest(seed, design, SizeRequest(size), earlier)
    return draw_sample(source, request, progress=Progress(threads=threads))


def cells(sample, grid=GRIDS["equal cells"]):
    return list(zip(*(axis.tolist() for axis in cell_of(sample.x, sample.y, grid[0]))))


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_a_draw_and_its_top_up_are_those_of_sorting_every_pixel(tmp_path, grid):
    mapped, _ = landscape((1100, 1060), (0.7, 0.29, 0.01))
    source = source_of(tmp_path, mapped, grid)
    rows, columns = np.indices(mapped.shape).reshape(2, -1)
    index = hilbert_index(columns, rows, 11)
    areas = cell_areas(Raster.open(source).grid)
    sizes, order = areas.at(rows, columns) / areas.largest, np.argsort(index)
    free, sample = np.ones(mapped.size, bool), None
    for size, seed in ((300, 1), (700, 2)):  # the top-up finds seed 1 in use
        sample, expected = draw(source, size, earlier=sample), []
        for key, new in sample.new_units.items():
            if new:
                pixels = order[(free & (mapped.ravel() == int(key)))[order]]
                ends = np.cumsum(sizes[pixels])
                stream = Stream(seed, f"spread {key} after {sample.units[key] - new}")
                expected += pixels[ends.searchsorted(spaced_points(ends[-1], new, stream))].tolist()
        drawn = np.ravel_multi_index(np.array(cells(sample, grid)).T, mapped.shape)
        assert sorted(drawn[sample.earlier :]) == sorted(expected)
        assert sample.columns()["curve_pos"][1] == ((index[drawn] + 0.5) / 4**11).tolist()
        free[expected] = False


@pytest.mark.parametrize("grid", [GRIDS["equal cells"], GRIDS["degrees"]])
def test_a_seed_gives_one_sample_whatever_the_storage_and_threads(tmp_path, grid):
    mapped, _ = landscape((700, 2300), (0.7, 0.29, 0.01))
    storages = [([], "u1", 1), (tiled(256), "u1", 4), (tiled(400), "i2", 2), (["COMPRESS=LZW"], "f4", 3)]
    first, *others = (
        draw(source_of(tmp_path, mapped.astype(kind), grid, options=options), 400, threads=threads).columns()
        for options, kind, threads in storages
    )
    assert all(other == first for other in others)


@given(st.integers(1, 60), st.floats(0, 100), st.integers(0, 1000))
def test_each_part_has_a_point_and_no_two_share_a_pixel(count, spare, seed):
    points = spaced_points(count + spare, count, Stream(seed, ""))
    assert (points * count // (count + spare)).tolist() == list(range(count))
    assert (np.diff(points) > 1 - 1e-9).all()


@pytest.mark.parametrize("count", [2, 5, 6])
def test_chances_are_exact_where_pixels_straddle_the_parts(count):
    sizes, runs = np.array([1, 0.3, 0.9, 1, 0.5, 1, 0.7, 1, 0.6]), 20_000
    stream = Stream(1, "")
    hit = [sizes.cumsum().searchsorted(spaced_points(7, count, stream)) for _ in range(runs)]
    assert np.bincount(np.ravel(hit)) / runs == pytest.approx(count * sizes / 7, abs=4 * 0.5 / runs**0.5)


@pytest.mark.parametrize(("grid", "totals"), [(STEEP, [11]), (GRIDS["equal cells"], [7, 19])])
def test_every_pixel_is_drawn_as_often_as_its_area_deserves(tmp_path, grid, totals):
    raster = Raster.open(source_of(tmp_path, np.ones((5, 6), np.uint8), grid))
    census, hits, runs = take_census(raster, SILENT, keep_pieces=True, in_squares=True), np.zeros((5, 6)), 400
    for seed in range(runs):
        drawn = NO_UNITS
        for total in totals:
            drawn = draw_spread(census, [total], drawn, seed, SILENT)
            hits[drawn.row, drawn.column] += 1
    area = (row_hectares(grid[0], 5) if grid is STEEP else np.ones(5))[:, None]
    chance = totals[-1] * area / area.sum() / 6
    assert hits.sum() == runs * totals[-1]
    assert 10 < ((hits - runs * chance) ** 2 / (runs * chance * (1 - chance))).sum() < 60


@pytest.mark.parametrize("grid", [GRIDS["equal cells"], STEEP])
def test_a_sample_can_be_topped_up_to_every_pixel(tmp_path, grid):
    source = source_of(tmp_path, np.indices((8, 9)).sum(axis=0) % 2, grid)
    first = draw(source, 60)
    whole = draw(source, 72, design="stratified", earlier=first)
    assert (whole.design, cells(whole, grid)[:60]) == ("spread", cells(first, grid))
    assert sorted(cells(whole, grid)) == list(np.ndindex(8, 9))


def test_a_plain_sample_is_not_topped_up_as_a_spread_one(tmp_path):
    source = source_of(tmp_path, np.ones((20, 20), np.uint8))
    sample = draw(source, 90, earlier=draw(source, 60, design="stratified"))
    assert (sample.design, "curve_pos" in sample.columns()) == ("stratified", False)
    assert "not_spread" in codes(sample.warnings)


def test_a_small_map_is_covered_evenly_in_shuffled_order(tmp_path):
    source = source_of(tmp_path, np.ones((64, 64), np.uint8))
    sample = api.draw_sample(source.path, 256, seed=1, spread=True)
    assert sorted((row // 4, column // 4) for row, column in cells(sample)) == list(np.ndindex(16, 16))
    assert abs(np.corrcoef(sample.ids, sample.curve_position)[0, 1]) < 0.2
