import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.geodata.recoding import Recoding, among

KINDS = st.sampled_from(["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f4", "f8"])
CODES = st.sampled_from([12, 300, 300_000]).flatmap(
    lambda top: st.lists(st.integers(0, top) | st.just(-1), min_size=1, max_size=20)
)


@given(KINDS, CODES, CODES)
def test_recoding_and_membership_equal_a_dictionary(kind, held, listed):
    values, old = np.array(held + listed).astype(kind), np.unique(listed)
    table = {code: position + 1 for position, code in enumerate(old.tolist())}
    recoded = Recoding(old, np.arange(1, len(old) + 1, dtype=np.uint8))(values)
    assert recoded.tolist() == [table.get(value, 0) for value in values.tolist()]
    for given_as in (old, old.tolist()):
        assert among(values, given_as).tolist() == [value in table for value in values.tolist()]
