import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.design.allocation import allocate, allocation_weights, fitting_floor
from support.answers import expected_of


def test_olofssons_allocations(known_answers):
    case = expected_of(known_answers, "olofsson2014_sample_size")
    pixels = np.array([200_000, 150_000, 3_200_000, 6_450_000])
    for name in ("equal", "proportional", "neyman"):
        weights = allocation_weights(name, pixels / 1e7, np.array(case["stratum_sd"]))
        assert (
            allocate(641, weights, np.zeros(4), pixels).tolist()
            == case["allocations"][name]["largest_remainder"]
        )
    for floor in (50, 75, 100):
        units = allocate(641, pixels / 1e7, np.full(4, floor), pixels)
        assert units.tolist() == case["allocations"][f"rare_{floor}"]["largest_remainder"]


@given(st.lists(st.tuples(st.integers(1, 10**10), st.floats(0, 1)), min_size=1, max_size=12), st.data())
def test_units_add_up_within_their_bounds_and_follow_the_weights(strata, data):
    pixels, weights = (np.array(column) for column in zip(*strata))
    size = data.draw(st.integers(1, min(int(pixels.sum()), 5000)))
    floor = fitting_floor(size, data.draw(st.integers(0, 100)), lambda tried: np.minimum(pixels, tried))
    least = np.minimum(pixels, floor)
    units = allocate(size, weights, least, pixels)
    assert units.sum() == size
    assert (units >= least).all()
    assert (units <= pixels).all()
    for giver in np.flatnonzero(units > least):
        for taker in np.flatnonzero(units < pixels):
            assert (units[giver] - 1) * weights[taker] <= (units[taker] + 1) * weights[giver] + 1e-9
