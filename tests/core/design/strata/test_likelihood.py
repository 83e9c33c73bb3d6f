import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.ndimage import correlate1d, generic_filter

from mapassay.core.design.strata import likelihood
from mapassay.core.design.strata.evidence import best_reading
from mapassay.core.design.strata.job import build_strata
from mapassay.core.design.strata.joining import Part, first_keys
from mapassay.core.design.strata.likelihood import CELL, CERTAIN, MARGIN, class_score, edge_score
from mapassay.core.design.strata.request import StrataRequest
from mapassay.core.geodata.source import RasterSource
from support.geodata import read_raster, tiled, write_raster

MAPS = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=45), elements=st.integers(0, 3))
ROUNDING = 0.51 / CERTAIN


def plain_score(values, valid, weights):
    def square(array, side):
        for axis in (0, 1):
            array = correlate1d(array, np.ones(side), axis, mode="constant")
        return array

    def wide(array, side):
        rows, columns = np.indices(array.shape) // CELL
        cells = np.zeros((rows.max() + 1, columns.max() + 1))
        np.add.at(cells, (rows, columns), array)
        return square(cells, side)[rows, columns]

    sums = [(square, side) for side in likelihood.NEAR_SIDES] + [(wide, s) for s in likelihood.WIDE_SIDES]
    means = [add(1.0 * values * valid, side) / np.maximum(add(1.0 * valid, side), 1) for add, side in sums]
    return np.average(means, axis=0, weights=weights)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(MAPS)
def test_scores_equal_a_plain_version(classes):
    padded, valid = np.pad(classes, MARGIN), classes > 0
    expected = plain_score(classes == 1, valid, likelihood.MAP_WEIGHTS)
    assert np.abs(class_score(padded == 1, padded > 0) / CERTAIN - expected).max() < ROUNDING
    unlike = generic_filter(classes, lambda near: np.sum((near != near[4]) & (near > 0)), 3, mode="constant")
    expected = plain_score(unlike / 8, valid, likelihood.EDGE_WEIGHTS)
    assert np.abs(edge_score(padded) / CERTAIN - expected).max() < ROUNDING


def test_evidence_is_blended_with_the_map_where_it_has_a_value():
    random = np.random.default_rng(0)
    classes, chance = random.integers(0, 3, (50, 61)), random.random((50, 61), np.float32)
    weight = np.float32(3) * (random.random(classes.shape) < 0.7)
    blend = np.rint(((classes == 1) + weight * chance) / (1 + weight) * 255) / 255
    padded, *layer = (np.pad(array, MARGIN) for array in (classes, chance, weight))
    expected = plain_score(blend, classes > 0, likelihood.EVIDENCE_WEIGHTS)
    assert np.abs(class_score(padded == 1, padded > 0, [layer]) / CERTAIN - expected).max() < ROUNDING


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 1000), st.integers(0, 8), st.integers(0, 8), st.integers(1, 30), st.integers(1, 30))
def test_a_window_has_the_scores_of_the_whole(seed, top, left, height, width):
    """Only the whole has a pixel that is left out, so the two take different routes."""
    classes = np.random.default_rng(seed).integers(1, 4, (2 * MARGIN + 70,) * 2)
    classes[-1, -1] = 0
    top, left = top * CELL, left * CELL
    part = classes[top : top + height + 2 * MARGIN, left : left + width + 2 * MARGIN]
    for score in (edge_score, lambda array: class_score(array == 1, array > 0)):
        assert np.array_equal(score(part), score(classes)[top : top + height, left : left + width])


@pytest.mark.parametrize("targets", [("3",), ("2", "3"), ("*",)])
def test_strata_do_not_depend_on_the_windows(tmp_path, targets):
    random = np.random.default_rng(1)
    classes = random.choice(np.uint8([1, 2, 3]), (41, 85), p=(0.8, 0.15, 0.05)).repeat(13, 0).repeat(13, 1)
    classes[:40, :90] = 0
    chance = np.float32(0.6 * np.roll(classes == 3, 3, 1) + 0.4 * random.random(classes.shape) ** 4)
    results = []
    for name, layout in (("tiles", tiled(256)), ("strips", [])):
        source, layer = (
            RasterSource(str(write_raster(tmp_path / f"{name}{number}.tif", array, nodata=0, options=layout)))
            for number, array in enumerate([classes, chance])
        )
        request = StrataRequest(source, likely_classes=targets, evidence=(layer,) * ("3" in targets))
        built = build_strata(request, tmp_path / f"{name}.tif")
        results.append((read_raster(tmp_path / f"{name}.tif"), built.mean_score))
    strata = results[0][0]
    assert np.array_equal(strata, results[1][0])
    assert results[0][1] == results[1][1]
    assert len(built.map_class) > 5
    for key, map_class in built.map_class.items():
        assert set(classes[strata == int(key)]) == {int(map_class)}
        assert built.areas.pixels[key] == np.sum(strata == int(key))
    if "2" in targets:
        score = plain_score(classes == 2, classes > 0, likelihood.MAP_WEIGHTS)
        for key, means in built.mean_score.items():
            assert means["2"] == pytest.approx(score[strata == int(key)].mean(), abs=ROUNDING)


def test_many_targets_each_get_their_mean_score(tmp_path):
    classes = np.random.default_rng(2).integers(1, 13, (12, 15), np.uint8).repeat(9, 0).repeat(9, 1)
    source = RasterSource(str(write_raster(tmp_path / "map.tif", classes)))
    request = StrataRequest(source, likely_classes=tuple(map(str, range(1, 11))))
    built = build_strata(request, tmp_path / "strata.tif")
    strata = read_raster(tmp_path / "strata.tif")
    for target in request.likely_classes:
        score = plain_score(classes == int(target), classes > 0, likelihood.MAP_WEIGHTS)
        for key, means in built.mean_score.items():
            assert means[target] == pytest.approx(score[strata == int(key)].mean(), abs=ROUNDING)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 44), st.integers(1, 5000), min_size=1), st.integers(1, 30))
def test_joining_keeps_classes_apart_and_leaves_no_sliver(pixels, most):
    parts = [Part(key, pixels[key], pixels[key] * (key % 9) / 8) for key in sorted(pixels)]
    firsts = first_keys(parts, 9, most)
    groups = [key // 9 for key in firsts]
    assert len(firsts) <= max(most, len(set(groups)))
    for first, end in zip(firsts, [*firsts[1:], 99]):
        members = [part for part in parts if first <= part.key < end]
        assert {part.key // 9 for part in members} == {first // 9}
        assert groups.count(first // 9) == 1 or sum(p.pixels for p in members) >= likelihood.LEAST_PIXELS
    assert firsts[0] == parts[0].key


def test_the_reading_that_fits_is_taken():
    random = np.random.default_rng(0)
    classes = random.integers(1, 4, 5000)
    mapped, full = classes == 2, likelihood.FULL_EVIDENCE_WEIGHT
    for values in (classes, 1.0 * mapped, 100 * mapped, 255 * mapped, 1 + mapped):
        reading = best_reading(values, mapped, (2,))
        assert reading.weight == full
        assert np.array_equal(reading.likelihood(values), mapped)
    for values in (1.0 - mapped, random.random(5000), np.ones(5000)):
        assert best_reading(values, mapped, (2,)).weight == 0
