import numpy as np
import pytest

from mapassay.core.messages import ENGLISH
from mapassay.core.report.charts.points import DISC, Category, point_map
from mapassay.core.report.markup import render


def drawn(x, y, in_degrees=False):
    everything = Category("All", "#000000", DISC, np.ones(len(x), bool))
    return render(point_map("Map", np.array(x, float), np.array(y, float), in_degrees, [everything]), ENGLISH)


def places(read, html):
    outline = read(html).root.find("svg/path").get("d")
    return np.array([mark.split() for mark in outline.replace(DISC, "").split("M")[1:]], float)


@pytest.mark.parametrize(
    ("x", "in_degrees", "aspect"), [([10, 14], False, 2), ([10, 14], True, 1), ([178, -178], True, 1)]
)
def test_the_aspect_is_true_and_north_is_up(read, x, in_degrees, aspect):
    south_west, north_east = places(read, drawn(x, [59, 61], in_degrees))
    across, down = north_east - south_west
    assert across / -down == pytest.approx(aspect, abs=0.001)


def test_a_million_points_stay_small():
    html = drawn(*np.random.default_rng(0).random((2, 1_000_000)))
    assert len(html) < 250_000
    assert "One point in every 334" in html


def test_points_with_no_place_are_counted(read):
    html = drawn([5, np.nan], [5, np.nan])
    assert len(places(read, html)) == 1
    assert "lack of a location: 1." in html
    assert drawn([np.nan], [np.nan]) == ""
