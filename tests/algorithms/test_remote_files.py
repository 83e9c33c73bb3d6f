"""Maps on a server: each is read once, and a failing server never gives a short count."""

import numpy as np
import pytest
from osgeo import gdal

from support.geodata import label_from, write_raster
from support.problems import refused
from support.server import serving

VALUES = np.random.default_rng(1).integers(1, 200, (3000, 9000), np.uint8) // 50 + 1
PIXELS = {str(code): int(count) for code, count in zip(*np.unique(VALUES, return_counts=True))}


@pytest.fixture(scope="module")
def cog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    plain = write_raster(folder / "plain.tif", VALUES)
    gdal.Translate(str(folder / "map.tif"), str(plain), format="COG", creationOptions=["OVERVIEWS=NONE"])
    return folder / "map.tif"


@pytest.fixture(autouse=True)
def quick_and_direct(monkeypatch):
    monkeypatch.setenv("GDAL_HTTP_RETRY_DELAY", "0.01")
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.mark.parametrize("prefix", ["", "/vsicurl/"])
def test_class_areas_download_the_map_once(run, cog, prefix):
    with serving(cog) as server:
        assert run("classareas", MAP=prefix + server.url).json["pixels"] == PIXELS
        assert server.share_sent() < 1.1


def test_an_estimate_counts_and_looks_up_in_one_reading(run, cog, tmp_path):
    sample = label_from(
        run("drawsample", MAP=cog, SIZE=300, SEED=1, OUTPUT=tmp_path / "s.gpkg").outputs["OUTPUT"], VALUES
    )
    with serving(cog) as server:
        assert run("estimate", SAMPLE=sample, MAP=server.url).json["overall_accuracy"]["estimate"] == 1
        assert server.share_sent() < 1.1
        assert server.requests() < 50


@pytest.mark.parametrize(("fault", "failing"), [("no ranges", 0), ("error", 2)])
def test_a_poor_server_still_gives_the_whole_count(run, cog, fault, failing):
    with serving(cog, fault=fault, failing=failing) as server:
        assert run("classareas", MAP=server.url).json["pixels"] == PIXELS


@pytest.mark.parametrize("fault", ["error", "drop"])
def test_a_server_that_fails_midway_is_an_error(run, cog, fault):
    with serving(cog, fault=fault, failing=10**6) as server, refused("server_failed"):
        run("classareas", MAP=server.url)


def test_looking_for_a_border_of_zeros_does_not_download_the_map_again(run, tmp_path):
    # Larger than the 16 MB of downloads that GDAL remembers.
    values = np.tile(VALUES - 1, (2, 1))[:, :6000]
    with serving(write_raster(tmp_path / "zeros.tif", values, options=["TILED=YES"])) as server:
        assert run("classareas", MAP=server.url).json["pixels"]["0"] == np.count_nonzero(values == 0)
        assert server.share_sent() < 1.1
