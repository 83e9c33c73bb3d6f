"""Every raster job gives the same figures when its tasks are sent to other processes."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

from mapassay.algorithms.bridge.reading import inputs
from mapassay.core.progress import Progress
from support.jobs import JOBS, figures, job, write_scene

WITHOUT_A_SCAN = ("assessmatrix", "referenceform", "mergelabels")


class CountingPool(ProcessPoolExecutor):
    submitted = 0

    def submit(self, *call):
        self.submitted += 1
        return super().submit(*call)


@pytest.fixture(scope="module")
def pool():
    with CountingPool(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize("name", [name for name in JOBS if name not in WITHOUT_A_SCAN])
def test_figures_equal_the_local_ones(run, pool, tmp_path, monkeypatch, name):
    parameters = job(name, write_scene(tmp_path))
    local, before = figures(run(name, **parameters)), pool.submitted
    monkeypatch.setattr(inputs, "Progress", partial(Progress, executor=pool))
    assert figures(run(name, **parameters)) == local
    assert pool.submitted > before
