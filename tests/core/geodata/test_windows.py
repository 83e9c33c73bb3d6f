from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.geodata.grid import Grid
from mapassay.core.geodata.windows import Tiling
from support.geodata import UTM_30M


def stored(width, height, block):
    return SimpleNamespace(grid=Grid(width, height, UTM_30M, ""), block=block, is_mosaic=False)


@settings(max_examples=200)
@given(
    st.integers(1, 60_000),
    st.integers(1, 3000),
    st.sampled_from([None, 16, 256, 400, 2048]),
    st.sampled_from([1, 8, 256, 700, 2048]),
    st.sampled_from([(1, 1), (256, 256), (1024, 1)]),
)
def test_windows_cover_the_grid_within_their_limits(width, height, block_width, block_height, multiple):
    raster = stored(width, height, (block_width or width, block_height))
    windows = Tiling.of(raster, most_pixels=2**21, multiple=multiple).windows()
    assert sum(window.pixels for window in windows) == width * height
    assert max(window.pixels for window in windows) <= 2**21
    assert all(window.column % multiple[0] == window.row % multiple[1] == 0 for window in windows)


@pytest.mark.parametrize(
    ("blocks", "size"),
    [
        ([(256, 256)], (1024, 512)),
        ([(400, 400)], (800, 400)),
        ([(5000, 1)], (5000, 104)),
        ([(256, 256), (384, 384)], (768, 768)),
        ([(256, 256), (5000, 1)], (5000, 256)),
    ],
)
def test_windows_hold_whole_blocks_of_every_raster(blocks, size):
    tiling = Tiling.of(*(stored(5000, 5000, block) for block in blocks))
    assert (tiling.width, tiling.height) == size


def test_windows_stay_low_under_a_much_wider_map_in_strips():
    assert Tiling.of(stored(1000, 9000, (1000, 8)), stored(60_000, 9000, (60_000, 1))).height * 60_000 < 10**7
