import tempfile
from pathlib import Path

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from mapassay.core.geodata.source import RasterSource
from mapassay.core.probability.layers.job import ConfidenceRequest, max_probability
from mapassay.core.probability.layers.ranking import Ranking, entropy, histogram_bins
from mapassay.core.probability.stack.stack import StackSource
from mapassay.tests.support.geodata import read_raster, write_raster


@given(
    arrays(np.uint8, st.tuples(st.integers(2, 7), st.integers(1, 30)), elements=st.integers(0, 4)),
    st.sampled_from([np.uint8, np.int16, np.float32, np.float64]),
)
def test_ranking_is_a_stable_sort(values, dtype):
    ranking, order = Ranking(values.astype(dtype)), np.argsort(-values.astype(int), axis=0, kind="stable")
    np.testing.assert_equal([ranking.winner, ranking.runner_up], order[:2])
    np.testing.assert_equal([ranking.first, ranking.second], np.take_along_axis(values, order[:2], axis=0))


def test_entropy_runs_from_certain_to_even():
    values = np.array([[100, 25, 50], [0, 25, 50], [0, 25, 0], [0, 25, 0]], np.uint8)
    np.testing.assert_allclose(entropy(values, 100), [0, 1, 0.5], atol=1e-7)


def test_a_bin_holds_its_lower_edge():
    edges = np.arange(21)
    for values, certain in ((edges.astype(np.uint8) * 5, 100), ((edges / 20).astype(np.float32), 1)):
        assert histogram_bins(values, certain, 20).tolist() == [*range(20), 19]


@given(
    st.integers(2, 5).flatmap(lambda bands: arrays(int, (bands - 1, 1, 12), elements=st.integers(0, 10))),
    arrays(bool, (1, 11)),
    st.sampled_from([(1, np.float32), (1, np.float64), (100, np.uint8), (10000, np.uint16)]),
    st.sampled_from([0, np.nan]),
)
def test_a_whole_run_against_tenths(cuts, gaps, storage, fill):
    """Whole tenths give zeros, ties and values exactly at 0.5 and 0.8, with an answer that needs no
    floats.
    """
    (top, dtype), valid = storage, ~np.pad(gaps, ((0, 0), (1, 0)))
    tenths = np.diff(np.sort(cuts, axis=0), axis=0, prepend=0, append=10)
    stored = np.where(valid, tenths * top / 10, fill if top == 1 else 0).astype(dtype)
    with tempfile.TemporaryDirectory() as folder:
        path = str(write_raster(Path(folder, "probs.tif"), stored, options=["PHOTOMETRIC=MINISBLACK"]))
        source = StackSource(tuple(RasterSource(path, band + 1) for band in range(len(stored))))
        paths = {name: Path(folder, f"{name}.tif") for name in ("class", "zones")}
        summary = max_probability(ConfidenceRequest(source, paths))
        classes, zones = map(read_raster, paths.values())
    second, first = np.sort(tenths, axis=0)[-2:]
    np.testing.assert_equal(classes, (tenths.argmax(axis=0) + 1) * valid)
    np.testing.assert_equal(zones, (1 + (first >= 5) + (first > 8)) * valid)
    assert summary.ties == ((first == second) & valid).sum()
    assert (summary.total_pixels, sum(summary.excluded.values())) == (valid.sum(), (~valid).sum())
