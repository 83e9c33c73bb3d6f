import collections

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.geodata.cell_area import CellAreas
from mapassay.core.geodata.counting import values as counting
from mapassay.core.geodata.counting.class_areas import ELLIPSOID, AreaBasis
from mapassay.core.geodata.counting.tally import AreaCounter
from mapassay.core.geodata.counting.values import Counter
from mapassay.core.geodata.grid import Window

SEEDS = st.integers(0, 10**6)


@pytest.fixture(autouse=True, scope="module", params=[8, 4, 2], ids=["plain", "AVX2", "AVX-512"])
def either_processor(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "sorts_quickly", lambda itemsize: itemsize >= request.param)
        yield


@given(
    st.sampled_from(["u1", "i1", "u2", "i2", "u4", "i4", "i8", "f4", "f8"]),
    st.lists(st.integers(-(2**31), 2**31 - 1) | st.integers(0, 40), min_size=1, max_size=30),
    st.booleans(),
    st.sampled_from([None, "row", "cell"]),
    st.integers(0, 99),
)
def test_counter_agrees_with_a_plain_count_whatever_it_saw_before(kind, codes, masked, weighting, seed):
    random, counter = np.random.default_rng(seed), Counter()
    codes = np.array(codes).astype(kind)
    for _ in range(4):
        array = random.choice(codes[: random.integers(1, len(codes) + 1)], (7, 9))
        chosen = random.random(array.shape) < 0.7 if masked else None
        weights = weighting and random.random((7, 1) if weighting == "row" else (7, 9))
        pixels, area = collections.Counter(), collections.Counter()
        for (row, column), value in np.ndenumerate(array):
            if chosen is None or chosen[row, column]:
                pixels[value] += 1
                area[value] += np.broadcast_to(weights, array.shape)[row, column] if weighting else 1
        counts = counter.count(array, chosen, weights)
        assert dict(zip(counts.values, counts.pixels)) == pixels
        assert dict(zip(counts.values, counts.area)) == pytest.approx(dict(area))


@given(SEEDS, st.sampled_from(["u1", "u2", "i4"]), st.sampled_from([7, 300]), st.booleans(), st.booleans())
def test_weighted_counts_equal_plain_sums(seed, kind, width, by_row, choose):
    random = np.random.default_rng(seed)
    values = random.integers(0, 40, (5, width)).astype(kind)
    values.sort(axis=1)
    weights = random.random((5, 1 if by_row else width))
    chosen = random.random(values.shape) < (0.7 if choose else 1)
    found = Counter().count(values, chosen if choose else None, weights)
    matches = [(values == value) & chosen for value in np.unique(values[chosen])]
    assert found.pixels.tolist() == [match.sum() for match in matches]
    assert found.area == pytest.approx([(match * weights).sum() for match in matches])


@given(
    SEEDS,
    st.sampled_from(["u1", "i1", "u2", "i2", "u4", "i8"]),
    st.sampled_from([-3, 0, 120, 250, 32760]),
    st.sampled_from([1, 2, 3, 9, 16, 17, 256]),
    st.integers(1, 3000) | st.just(2**20 + 3),
)
def test_values_close_together_are_counted_wherever_they_lie(seed, kind, low, span, size):
    array = (low + np.random.default_rng(seed).integers(span, size=size)).astype(kind)
    counter = Counter()
    for _ in range(2):
        counts = counter.count(array)
        assert sorted(zip(counts.values, counts.pixels)) == list(zip(*np.unique(array, return_counts=True)))


@given(
    SEEDS,
    st.sampled_from(["u1", "i1", "u2", "i4"]),
    st.sampled_from([2, 20, 256]),
    st.sampled_from([1, 3, 64, 500]),
    st.integers(0, 1500),
    st.booleans(),
)
def test_patchy_arrays_are_counted_and_left_as_they_were(seed, kind, span, run, width, masked):
    random, counter = np.random.default_rng(seed), Counter()
    array = random.integers(span, size=(3, width)).astype(kind)[:, np.arange(width) // run]
    chosen, before = random.random(array.shape) < (0.7 if masked else 1), array.copy()
    for _ in range(2):
        counts = counter.count(array, chosen if masked else None)
        assert dict(zip(counts.values, counts.pixels)) == collections.Counter(before[chosen])
    assert np.array_equal(array, before)


@pytest.mark.parametrize("kind", ["f4", "f8"])
def test_nan_counts_as_one_value_and_the_array_is_left_as_it_was(kind):
    array = np.array([[np.nan, 3, np.inf, np.nan], [-1, 3, np.nan, 3]], kind)
    before = array.copy()
    counts = Counter().count(array)
    assert dict(zip(map(str, counts.values.tolist()), counts.pixels)) == {
        "-1.0": 1,
        "3.0": 3,
        "inf": 1,
        "nan": 3,
    }
    assert np.array_equal(array, before, equal_nan=True)


@given(SEEDS, st.sampled_from(["u1", "i2", "f4"]), st.sampled_from([1, 8, 32]), st.booleans())
def test_counting_by_squares_equals_adding_each_cells_area(seed, kind, square, choose):
    random = np.random.default_rng(seed)
    nodes = np.linspace(0, 199, 5)
    cells = CellAreas(AreaBasis(ELLIPSOID), nodes, nodes, 1 + random.random((5, 5)), square)
    window = Window(*random.choice([0, 32, 45], 2).tolist(), *random.choice([3, 64, 70], 2).tolist())
    values = random.integers(0, 5, (window.height, window.width)).astype(kind)
    chosen = random.random(values.shape) < (0.7 if choose else 1)
    areas, counter = cells.at(window.rows[:, None], window.columns), AreaCounter()
    for _ in range(2):
        found = counter.count_on(cells, window, values, chosen if choose else None)
        matches = [(values == value) & chosen for value in found.values]
        assert found.pixels.sum() == chosen.sum()
        assert found.pixels.tolist() == [match.sum() for match in matches]
        assert found.area == pytest.approx([areas[match].sum() for match in matches], rel=1e-12)
