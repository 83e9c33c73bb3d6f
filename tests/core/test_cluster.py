"""Raster jobs on a real Dask cluster of two processes on this machine."""

import os
import signal

import numpy as np
import pytest
from distributed import Client, LocalCluster

from mapassay.core.accuracy.compare.job import compare_maps
from mapassay.core.accuracy.compare.request import ComparisonRequest
from mapassay.core.design.draw.job import DrawRequest, draw_sample
from mapassay.core.errors import InputError
from mapassay.core.geodata.counting.map_classes import class_areas
from mapassay.core.geodata.source import RasterSource
from mapassay.core.progress import Progress
from support.geodata import landscape, tiled, write_raster


@pytest.fixture(scope="module")
def client():
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as client:
        yield client


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    grid = {"transform": (20, 0.001, 0, 60, 0, -0.001), "crs": "EPSG:4326", "options": tiled(256)}
    maps = zip(("map.tif", "reference.tif"), landscape((600, 1100)))
    return [
        RasterSource(str(write_raster(folder / name, np.tile(values, (4, 4)), **grid)))
        for name, values in maps
    ]


def everything(sources, progress):
    areas = class_areas(sources[0], progress=progress)
    sample = draw_sample(sources[0], DrawRequest(1), progress=progress)
    compared = compare_maps(ComparisonRequest(*sources), progress=progress).assessment
    points = sample.x.tolist(), sample.y.tolist()
    return areas.pixels, areas.area_ha, points, compared.counts.tolist(), compared.matrix.tolist()


def test_results_equal_the_local_ones(client, sources):
    assert everything(sources, Progress(executor=client.get_executor(), threads=2)) == everything(
        sources, Progress()
    )


def test_results_are_the_same_when_a_worker_is_killed_midway(client, sources):
    doomed = list(client.run(os.getpid).values())[:1]

    def kill_once(share):
        if doomed:
            os.kill(doomed.pop(), signal.SIGKILL)

    progress = Progress(kill_once, executor=client.get_executor(), threads=2)
    assert everything(sources, progress) == everything(sources, Progress())
    assert not doomed


def test_our_errors_come_back_from_the_workers(client, tmp_path):
    source = RasterSource(str(write_raster(tmp_path / "heights.tif", np.array([[1.5]], np.float32))))
    with pytest.raises(InputError, match="continuous"):
        class_areas(source, progress=Progress(executor=client.get_executor()))
