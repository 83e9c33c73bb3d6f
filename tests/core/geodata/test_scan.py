import pickle
import threading

import numpy as np
import pytest
from osgeo import gdal

from mapassay.core.design.draw import locate
from mapassay.core.errors import CancelledError
from mapassay.core.geodata import lookup
from mapassay.core.geodata.counting import census
from mapassay.core.geodata.lookup import Points
from mapassay.core.geodata.raster import Raster
from mapassay.core.geodata.scan import scan
from mapassay.core.geodata.source import RasterSource
from mapassay.core.progress import SILENT, Progress
from support.geodata import tiled, write_raster


@pytest.fixture
def raster(tmp_path):
    values = (np.indices((1500, 2500)).sum(axis=0) % 5).astype(np.uint8)
    return Raster.open(RasterSource(str(write_raster(tmp_path / "map.tif", values, options=tiled(256)))))


def test_results_come_in_order_and_progress_ends_at_one():
    shares = []
    assert list(scan(lambda task, files: task * 2, range(50), Progress(shares.append, threads=3))) == [
        *range(0, 100, 2)
    ]
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_cancel_leaves_the_remaining_windows_unread_and_no_thread_behind():
    started = []
    with pytest.raises(CancelledError):
        list(
            scan(
                lambda task, files: started.append(task),
                range(10_000),
                Progress(is_cancelled=lambda: len(started) > 5),
            )
        )
    assert len(started) < 100
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("mapassay")]


def test_no_block_stays_in_gdals_cache(raster):
    before, during = gdal.GetCacheUsed(), []
    census.take_census(raster, Progress(lambda share: during.append(gdal.GetCacheUsed()), threads=1))
    assert max(during) <= before + 2**20


def test_jobs_and_their_results_survive_pickling(raster, monkeypatch):
    def through_pickle(job, tasks, progress):
        job, tasks = pickle.loads(pickle.dumps((job, tasks)))  # noqa: S301
        return pickle.loads(pickle.dumps(list(scan(job, tasks, progress))))  # noqa: S301

    for module in (census, locate, lookup):
        monkeypatch.setattr(module, "scan", through_pickle)
    counted = census.take_census(raster, SILENT, keep_pieces=True)
    rows, columns = locate.locate(counted, np.array([7, 3_000_000]), SILENT)
    points = Points(*raster.grid.to_world(columns + 0.5, rows + 0.5), "")
    assert counted.pixels.tolist() == [750_000] * 5
    assert lookup.look_up(raster, points, SILENT).code.tolist() == [0, 4]
