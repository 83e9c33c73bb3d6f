import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.messages import ENGLISH
from mapassay.core.report.charts.axis import round_axis
from mapassay.core.report.numbers import COEFFICIENT, HECTARES, PERCENT, SHARE, count, signed_percent


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (HECTARES.number(21157.76), "21,158"),
        (HECTARES.number(1_234_567_890.4), "1,234,567,890"),
        (HECTARES.number(0.27), "0.270"),
        (HECTARES.number(0.000025), "0.0000250"),
        (PERCENT.amount(0.94651), "94.7%"),
        (PERCENT.amount(0.99996), "99.996%"),
        (PERCENT.amount(1 - 1e-9), ">99.9999%"),
        (PERCENT.amount(1 - 1e-16), "100.0%"),
        (PERCENT.amount(float("nan")), "–"),
        (SHARE.number(3e-8), "0.0000030"),
        (SHARE.number(3e-8, 2), "<0.01"),
        (SHARE.number(-1e-17), "0.00"),
        (COEFFICIENT.number(-0.25), "−0.250"),
        (signed_percent(0.155), "+15.5%"),
        (count(1200.0), "1,200"),
        (count(2.5), "2.5"),
    ],
)
def test_digits_suit_the_size(written, expected):
    assert ENGLISH.text(written) == expected


@given(st.floats(1e-12, 1 - 1e-12), st.sampled_from([PERCENT, SHARE]), st.sampled_from([None, 0, 1, 2]))
def test_a_part_never_reads_as_none_or_all(share, unit, places):
    text = ENGLISH.text(unit.number(share, places))
    assert text[0] in "<>" or 0 < float(text) < 100


@given(st.floats(1e-6, 1e11))
def test_an_axis_covers_its_values_with_a_few_distinct_ticks(largest):
    axis = round_axis("", 0, largest)
    labels = [ENGLISH.text(axis.tick_label(tick)) for tick in axis.ticks]
    assert axis.ticks[-1] >= largest * (1 - 1e-8)
    assert 3 <= len(set(labels)) == len(labels) <= 6
