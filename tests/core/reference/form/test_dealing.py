from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.reference.form.dealing import deal


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.integers(1, 40), min_size=1, max_size=7),
    st.integers(1, 9),
    st.floats(0, 1),
    st.integers(0, 99),
)
def test_every_unit_is_dealt_and_loads_are_even(sizes, people, share, seed):
    stratum = np.random.default_rng(seed).permutation(np.repeat(np.arange(len(sizes)), sizes))
    twice = round(share * len(stratum)) if people > 1 else 0
    hands = deal(stratum, people, twice, seed)
    readers = np.bincount(np.concatenate(hands), minlength=len(stratum))
    assert all(len(set(hand)) == len(hand) for hand in hands)
    assert ((readers == 1).sum(), (readers == 2).sum()) == (len(stratum) - twice, twice)
    loads = np.array([np.bincount(stratum[hand], minlength=len(sizes)) for hand in hands])
    assert np.ptp(loads, axis=0).max() <= 1
    assert np.ptp(loads.sum(axis=1)) <= 1
    doubles = np.bincount(stratum[readers == 2], minlength=len(sizes))
    assert np.abs(doubles - np.array(sizes) * twice / len(stratum)).max() < 1


@pytest.mark.parametrize("people", [3, 4, 5, 8])
@pytest.mark.parametrize(("twice", "gap"), [(60, 1), (120, 1), (600, 2)])
def test_all_pairs_share_about_as_many_units(people, twice, gap):
    hands = deal(np.repeat(np.arange(4), [350, 150, 50, 50]), people, twice, 1)
    assert np.ptp([len(set(one) & set(other)) for one, other in combinations(hands, 2)]) <= gap


def test_the_seed_decides_and_every_unit_has_the_same_chances():
    stratum = np.repeat([0, 1, 2], [7, 3, 1])
    assert all(map(np.array_equal, deal(stratum, 3, 3, 5), deal(stratum, 3, 3, 5)))
    held = np.array(
        [[np.isin(np.arange(11), hand) for hand in deal(stratum, 3, 3, seed)] for seed in range(1500)]
    )
    assert held.mean(axis=0) == pytest.approx(14 / 33, abs=0.05)
    assert (held.sum(axis=1) == 2).mean(axis=0) == pytest.approx(3 / 11, abs=0.04)
