import pytest

from mapassay.core.design.areas.report import class_areas_html
from mapassay.core.geodata.counting.class_areas import NO_CRS, AreaBasis
from mapassay.core.report.run import Run


@pytest.fixture
def report(read, class_areas_of):
    return lambda **options: read(class_areas_html(class_areas_of(**options), Run()))


def test_table_basis_exclusions_and_caution(report):
    page = report()
    assert page.rows("Mapped area by class")["Forest"] == ["300", "27.0", "75.00"]
    assert page.rows("Pixels left out") == {"No data": ["1,234"]}
    assert "counted as 900 m²" in page.text()
    assert "they are biased" in page.text()


def test_a_map_with_no_crs_has_pixels_and_shares(report):
    page = report(basis=AreaBasis(NO_CRS))
    assert page.rows("Mapped area by class")["Water"] == ["100", "25.00"]
    assert "no coordinate system" in page.text()


def test_three_pixels_in_a_hundred_million_show(report):
    rows = report(pixels=(100_000_000, 3)).rows("Mapped area by class")
    assert rows["Water"] == ["3", "0.270", "0.0000030"]
    assert rows["Forest"][2] == "99.999997"
