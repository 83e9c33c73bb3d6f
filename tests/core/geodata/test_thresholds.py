import operator
from fractions import Fraction

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.geodata.thresholds import passes, stored_value

DIRECTIONS = {"at_least": operator.ge, "above": operator.gt, "below": operator.lt, "at_most": operator.le}
DECIMALS = st.sampled_from(["0.1", "0.3", "-0.01", "1", "0.25", "273.15", "-2"]).map(Fraction)


@given(st.sampled_from(list(DIRECTIONS)), DECIMALS, DECIMALS, DECIMALS | st.just(0))
def test_whole_numbers_pass_as_their_exact_decimals_do(direction, threshold, factor, offset):
    limit = stored_value(float(threshold), float(factor), float(offset))
    found = passes(np.arange(256, dtype=np.uint8), direction, limit, float(factor))
    assert found.tolist() == [DIRECTIONS[direction](n * factor + offset, threshold) for n in range(256)]


def test_a_float_is_compared_in_its_own_precision():
    stored = np.array([0.7], np.float32)
    assert [passes(stored, direction, 0.7).item() for direction in DIRECTIONS] == [True, False, False, True]
