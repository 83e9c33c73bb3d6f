import numpy as np
import pytest

from mapassay.core.accuracy.estimate.job import estimate
from mapassay.core.accuracy.estimate.request import EstimateRequest
from mapassay.core.design.draw.job import DrawRequest, draw_sample
from mapassay.core.design.draw.sizes import SizeRequest
from mapassay.core.geodata.lookup import Points
from mapassay.core.geodata.source import RasterSource
from mapassay.core.progress import Progress
from mapassay.core.sample.request import MapSource, Places, SampleRequest, StatedDesign
from mapassay.core.tables.table import Table
from support.geodata import UTM_30M, cell_of, landscape, row_hectares, tiled, write_raster
from support.problems import refused, warned

DEGREES = (20, 0.25, 0, 70, 0, -0.25)
GRIDS = [(UTM_30M, "EPSG:32618"), (DEGREES, "EPSG:4326")]


def source_of(tmp_path, values, **raster):
    return RasterSource(str(write_raster(tmp_path / "map.tif", values, **raster)))


def cells(sample, transform=UTM_30M):
    return list(zip(*(axis.tolist() for axis in cell_of(sample.x, sample.y, transform))))


@pytest.mark.parametrize("design", ["stratified", "simple"])
@pytest.mark.parametrize(("transform", "crs"), [GRIDS[0], ((20, 0.01, 0, 70, 0, -0.05), "EPSG:4326")])
def test_a_seed_gives_one_sample_whatever_the_storage_and_threads(tmp_path, design, transform, crs):
    mapped, _ = landscape((700, 2300), (0.7, 0.29, 0.01))
    storages = [([], "u1", 1), (tiled(256), "u1", 4), (tiled(400), "i2", 2), (["COMPRESS=LZW"], "f4", 3)]
    samples = []
    for options, kind, threads in storages:
        source = source_of(tmp_path, mapped.astype(kind), transform=transform, crs=crs, options=options)
        samples.append(
            draw_sample(source, DrawRequest(7, design, SizeRequest(400)), progress=Progress(threads=threads))
        )
    drawn = cells(samples[0], transform)
    assert len(set(drawn)) == 400
    assert [mapped[cell] for cell in drawn] == samples[0].columns()["stratum"][1]
    assert all(
        cells(other, transform) == drawn and other.columns() == samples[0].columns() for other in samples[1:]
    )
    assert cells(draw_sample(source, DrawRequest(8, design, SizeRequest(400))), transform) != drawn


def test_a_seed_gives_the_same_sample_in_every_release(tmp_path):
    source = source_of(tmp_path, np.indices((50, 1500)).sum(axis=0) % 3)
    assert cells(draw_sample(source, DrawRequest(1, sizes=SizeRequest(size=6, min_per_stratum=2)))) == [
        (13, 855),
        (40, 813),
        (2, 1060),
        (30, 669),
        (23, 1422),
        (17, 468),
    ]


def test_a_tiny_class_is_taken_whole(tmp_path):
    mapped = np.ones((2000, 2000), np.uint8)
    rare = [(0, 0), (1025, 1023), (1999, 1999)]
    mapped[tuple(zip(*rare))] = 9
    sample = draw_sample(
        source_of(tmp_path, mapped, options=tiled(512)), DrawRequest(1, sizes=SizeRequest(size=100))
    )
    assert sample.units == {"1": 97, "9": 3}
    assert set(rare) <= set(cells(sample))
    assert set(sample.inclusion.tolist()) == {1, 97 / 3_999_997}


def test_asking_for_every_pixel_of_many_classes_gives_each_once(tmp_path):
    mapped = np.random.default_rng(0).integers(1, 41, (9, 1100), np.uint8)
    sample = draw_sample(source_of(tmp_path, mapped), DrawRequest(1, "simple", SizeRequest(mapped.size)))
    assert sorted(cells(sample)) == list(np.ndindex(mapped.shape))


def test_the_size_is_never_exceeded(tmp_path):
    source = source_of(tmp_path, landscape((20, 20))[0])
    lowered = draw_sample(source, DrawRequest(1, sizes=SizeRequest(size=60)))
    assert list(lowered.units.values()) == [20, 20, 20]
    assert warned(lowered.warnings, "floor_lowered")["floor"] == 20
    capped = draw_sample(source, DrawRequest(1, sizes=SizeRequest(size=1000)))
    assert len(set(cells(capped))) == 400
    assert warned(capped.warnings, "size_exceeds_pixels") == {"size": 1000, "pixels": 400}
    with refused("size_too_small", size=2, fewest=3):
        draw_sample(source, DrawRequest(1, sizes=SizeRequest(size=2)))


@pytest.mark.parametrize("units", [2, 20])
def test_every_pixel_is_equally_likely(tmp_path, units):
    source = source_of(tmp_path, np.ones((5, 6), np.uint8))
    hits = np.zeros((5, 6))
    for seed in range(300):
        hits[tuple(zip(*cells(draw_sample(source, DrawRequest(seed, "simple", SizeRequest(units))))))] += 1
    chance = units / 30
    chi_square = ((hits - 300 * chance) ** 2).sum() / (300 * chance * (1 - chance))
    assert 10 < chi_square < 60


@pytest.mark.parametrize("design", ["stratified", "simple", "systematic"])
@pytest.mark.parametrize(("transform", "crs"), GRIDS)
def test_areas_are_unbiased_and_intervals_cover(tmp_path, design, transform, crs):
    """The map errs in the north, so ignoring that cells shrink there would be far off."""
    mapped, truth = landscape((160, 100), error=0.05)
    truth[:50][mapped[:50] == 1] = 3
    source = source_of(tmp_path, mapped, transform=transform, crs=crs)
    hectares = row_hectares(transform, 160) if crs == "EPSG:4326" else np.full(160, 0.09)
    true_area = (truth == 3).sum(axis=1) @ hectares
    figures = []
    for seed in range(200):
        sample = draw_sample(source, DrawRequest(seed, design, SizeRequest(300)))
        columns = {name: values for name, (_, values) in sample.columns().items()}
        columns["reference"] = truth[cell_of(sample.x, sample.y, transform)].tolist()
        request = EstimateRequest(
            SampleRequest(Table("sample", columns), Places(Points(sample.x, sample.y, sample.crs)))
        )
        figures.append(estimate(request).assessment.area_ha["3"])
    estimates = np.array([figure.estimate for figure in figures])
    assert abs(estimates.mean() - true_area) < 3 * estimates.std() / np.sqrt(200)
    # A lattice is more precise than the formulas for a random sample can know.
    precision = estimates.std() / np.mean([figure.se for figure in figures])
    assert (0 if design == "systematic" else 0.85) < precision < 1.15
    assert np.mean([not figure.excludes(true_area) for figure in figures]) >= 0.92


def test_a_sample_drawn_elsewhere_on_degrees_is_weighted_by_cell_area(tmp_path):
    mapped, truth = np.ones((160, 100), np.uint8), np.ones((160, 100), np.uint8)
    truth[:80] = 2
    source = source_of(tmp_path, mapped, transform=DEGREES, crs="EPSG:4326")
    rows = np.arange(160)
    points = Points(np.full(160, 21.0), 70 - (rows + 0.5) * 0.25, "EPSG:4326")
    found = estimate(
        EstimateRequest(
            SampleRequest(
                Table("sample", {"reference": truth[rows, 0].tolist()}),
                Places(points),
                map=MapSource(source),
                design=StatedDesign("stratified"),
                accept=("uneven_cover", "new_classes"),
            )
        )
    )
    assert found.assessment.area_ha["2"].estimate == pytest.approx(
        100 * row_hectares(DEGREES, 80).sum(), rel=1e-7
    )


def test_a_systematic_sample_is_a_lattice_that_gives_every_pixel_a_chance(tmp_path):
    source = source_of(tmp_path, np.ones((40, 60), np.uint8))
    hits = np.zeros((40, 60))
    for seed in range(150):
        sample = draw_sample(source, DrawRequest(seed, "systematic", SizeRequest(150)))
        rows, columns = np.array(cells(sample)).T
        assert (sample.size, set(sample.inclusion.tolist())) == (150, {1 / 16})
        assert set(np.diff(np.unique(rows))) == set(np.diff(np.unique(columns))) == {4}
        hits[rows, columns] += 1
    assert hits.all()


@pytest.mark.parametrize("size", [7, 100, 333, 2399, 5000])
def test_a_systematic_sample_comes_near_its_size_and_never_exceeds_it(tmp_path, size):
    mapped = np.tril(np.ones((70, 70), np.uint8))
    sample = draw_sample(
        source_of(tmp_path, mapped, nodata=0), DrawRequest(1, "systematic", SizeRequest(size))
    )
    assert min(size, mapped.sum()) * 0.45 < sample.size <= size
    assert all(mapped[cell] for cell in cells(sample))


@pytest.mark.parametrize(("first", "total"), [(2, 5), (10, 25)])
def test_a_topped_up_sample_is_as_random_as_one_drawn_at_once(tmp_path, first, total):
    source = source_of(tmp_path, np.ones((5, 6), np.uint8))
    hits = np.zeros((5, 6))
    for seed in range(200):
        pilot = draw_sample(source, DrawRequest(seed, "simple", SizeRequest(first)))
        table = Table("pilot", {name: values for name, (_, values) in pilot.columns().items()})
        earlier = table, Points(pilot.x, pilot.y, pilot.crs)
        drawn = cells(draw_sample(source, DrawRequest(seed, sizes=SizeRequest(total), earlier=earlier)))
        assert (drawn[:first], len(set(drawn))) == (cells(pilot), total)
        hits[tuple(zip(*drawn))] += 1
    chance = total / 30
    assert 10 < ((hits - 200 * chance) ** 2).sum() / (200 * chance * (1 - chance)) < 60
