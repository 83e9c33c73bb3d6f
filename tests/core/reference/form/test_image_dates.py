from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.reference.form.imagery.dates import date_in, date_in_metadata, netcdf_date, without_date


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("LC08_L2SP_008057_20200105_20200823_02_T1", "2020-01-05"),
        ("T18NXL_20200105T152631_B04_10m", "2020-01-05"),
        ("MOD13Q1.A2013257.h12v10.061", "2013-09-14"),
        ("planet_2021-06_mosaic", "2021-06"),
        ("ndvi_2015", "2015"),
        ("ndvi_2015_2020", ""),
        ("tile_012010", ""),
        ("20201345", ""),
    ],
)
def test_dates_in_names(text, expected):
    assert date_in(text) == expected


@given(
    st.dates(date(1950, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%Y_%m_%d", "%Y%j"]),
)
def test_any_day_in_any_spelling(day, spelling):
    name = f"S2_{day.strftime(spelling)}_B8"
    assert (date_in(name), without_date(name)) == (day.isoformat(), "B8")


def test_dates_in_metadata():
    assert date_in_metadata({"ACQUISITION_TIME": "2015-07-11T10:00:08"}) == "2015-07-11"
    assert date_in_metadata({"TIFFTAG_DATETIME": "2024-01-01", "STATISTICS_MAXIMUM": "2015"}) == ""
    assert netcdf_date({"NETCDF_DIM_time": "31"}, {"time#units": "days since 2020-1-1"}) == "2020-02-01"
