import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from mapassay.core.probability.review_sites.patches import depth


@given(st.integers(0, 10**6), st.integers(1, 30), st.integers(1, 140), st.sampled_from([1, 2, 5, 16]))
def test_depth_is_the_number_of_erosions_that_a_pixel_survives(seed, height, width, most):
    field = ndimage.gaussian_filter(np.random.default_rng(seed).random((height + 32, width + 32)), 12)
    state = np.digitize(field, np.quantile(field, [0.05, 0.15, 0.6])).astype(np.uint8)
    expected = np.zeros(state.shape, int)
    for kind in (2, 3):
        left = state == kind
        for layer in range(most):
            left = ndimage.binary_erosion(left, ndimage.generate_binary_structure(2, 2 - layer % 2))
            expected += left
    assert np.array_equal(depth(state, most), expected[most:-most, most:-most])
