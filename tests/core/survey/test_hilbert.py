import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.survey.hilbert import hilbert_index


@given(st.integers(1, 6))
def test_the_curve_visits_every_cell_once_by_single_steps(levels):
    rows, columns = (axis.ravel() for axis in np.indices((2**levels, 2**levels)))
    index = hilbert_index(columns, rows, levels)
    order = np.argsort(index)
    assert index[order].tolist() == list(range(4**levels))
    assert set(np.abs(np.diff(rows[order])) + np.abs(np.diff(columns[order]))) == {1}
