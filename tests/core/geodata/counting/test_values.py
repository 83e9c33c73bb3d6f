import collections

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.geodata.cell_area import CellAreas
from mapassay.core.geodata.counting.areas import count_areas
from mapassay.core.geodata.counting.class_areas import ELLIPSOID, AreaBasis
from mapassay.core.geodata.counting.values import count, crossed
from mapassay.core.geodata.grid import Window

SEEDS = st.integers(0, 10**6)


@settings(max_examples=300)
@given(
    SEEDS,
    st.sampled_from(["u1", "i1", "u2", "i2", "u4", "i4", "i8", "f4", "f8"]),
    st.sampled_from([-(2**31), -128, -3, 0, 120, 250, 32760, 2**24]),
    st.sampled_from([1, 2, 9, 16, 17, 255, 256, 1000, 2**30]),
    st.sampled_from([1, 3, 64]),
    st.sampled_from([1, 9, 301]),
    st.booleans(),
    st.sampled_from([None, "row", "cell"]),
)
def test_counts_equal_a_plain_count(seed, kind, low, span, run, width, masked, weighting):
    random = np.random.default_rng(seed)
    array = (low + random.integers(span, size=(3, width))).astype(kind)[:, np.arange(width) // run]
    chosen, before = random.random(array.shape) < (0.7 if masked else 1), array.copy()
    weights = weighting and random.random((3, 1) if weighting == "row" else array.shape)
    area = collections.Counter()
    for value, weight in zip(
        array[chosen], np.broadcast_to(weights if weighting else 1, array.shape)[chosen]
    ):
        area[value] += weight
    counts = count(array, chosen if masked else None, weights)
    assert list(zip(counts.values, counts.pixels)) == sorted(collections.Counter(array[chosen]).items())
    assert dict(zip(counts.values, counts.area)) == pytest.approx(dict(area))
    assert np.array_equal(array, before)


@pytest.mark.parametrize("width", [2040, 2041, 2048, 70_001])
def test_long_rows_of_one_value_do_not_overflow(width):
    counts = count(np.ones((2, width), np.uint8), weights=np.array([[1.0], [2.0]]))
    assert (counts.pixels.tolist(), counts.area.tolist()) == ([2 * width], [3 * width])


@pytest.mark.parametrize("kind", ["f4", "f8"])
def test_nan_and_fractions_count_as_values_of_their_own(kind):
    counts = count(np.array([[np.nan, 3, np.inf, np.nan], [-1.5, 3, np.nan, 3]], kind))
    assert list(map(str, counts.values.tolist())) == ["-1.5", "3.0", "inf", "nan"]
    assert counts.pixels.tolist() == [1, 3, 1, 3]


@given(SEEDS, st.sampled_from([1, 3, 16, 17]), st.integers(0, 99))
def test_a_crossing_equals_a_plain_histogram(seed, side, size):
    rows, columns = np.random.default_rng(seed).integers(side, size=(2, size), dtype=np.uint8)
    expected = np.bincount(rows.astype(int) * side + columns, minlength=side**2)
    assert np.array_equal(crossed(rows, columns, side), expected.reshape(side, side))


@given(SEEDS, st.sampled_from(["u1", "i2", "f4"]), st.sampled_from([1, 8, 32]), st.booleans())
def test_counting_by_squares_equals_adding_each_cells_area(seed, kind, square, choose):
    random = np.random.default_rng(seed)
    nodes = np.linspace(0, 199, 5)
    cells = CellAreas(AreaBasis(ELLIPSOID), nodes, nodes, 1 + random.random((5, 5)), square)
    window = Window(*random.choice([0, 32, 45], 2).tolist(), *random.choice([3, 64, 70], 2).tolist())
    values = random.integers(0, 5, (window.height, window.width)).astype(kind)
    chosen = random.random(values.shape) < (0.7 if choose else 1)
    areas = cells.at(window.rows[:, None], window.columns)
    found = count_areas(cells, window, values, chosen if choose else None)
    matches = [(values == value) & chosen for value in found.values]
    assert found.pixels.sum() == chosen.sum()
    assert found.pixels.tolist() == [match.sum() for match in matches]
    assert found.area == pytest.approx([areas[match].sum() for match in matches], rel=1e-12)
