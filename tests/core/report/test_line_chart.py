import math
import xml.etree.ElementTree as ET

from mapassay.core.messages import ENGLISH
from mapassay.core.report.charts.axis import round_axis
from mapassay.core.report.charts.lines import Guide, Series, line_chart
from mapassay.core.report.markup import render


def test_points_are_placed_on_the_axes_and_gaps_break_the_line():
    series = Series("<a>", [(0, 0), (5, 1), (6, math.nan), (10, 4)], dots=[(5, 1), (10, 4)])
    chart = line_chart(
        [series], round_axis("x", 0, 10), round_axis("y", 0, 2), [Guide("goal", (0, 1), (10, 1))]
    )
    root = ET.fromstring(render(chart, ENGLISH))  # noqa: S314
    plot = root.find("svg")
    assert plot.find(".//path[@class='line']").get("d") == "M0.00 100.00L50.00 50.00M100.00 -100.00"
    assert plot.find(".//path[@class='guide']").get("d") == "M0.00 50.00L100.00 50.00"
    assert [(dot.get("cx"), dot.get("cy")) for dot in plot.iter("circle")] == [("50%", "50%")]
    assert "".join(root.find("p").itertext()) == "<a>goal"
