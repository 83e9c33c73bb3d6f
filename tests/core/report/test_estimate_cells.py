import pytest

from mapassay.core.messages import ENGLISH
from mapassay.core.report.estimate_cells import leading_figure
from mapassay.core.report.numbers import QUANTITY
from mapassay.core.survey.estimate import BOUNDED, Estimate


def figure(estimate, margin, lower, upper):
    return Estimate(estimate, margin / 1.96, margin, lower, upper, BOUNDED)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (figure(21_158, 1234, 20_000, 22_500), "21,200 ± 1,200"),
        (figure(3224, 0, 3030, 3760), "3,220 (3,030 to 3,760)"),
        (figure(-0.003, 1.2, -1.3, 1.3), "0.0 ± 1.2"),
        # The margin would show a fall that the limits do not, and then the reverse.
        (figure(-100, 90, -200, 20), "−100 (−200 to 20)"),
        (figure(-100, 110, -220, -10), "−100 (−220 to −10)"),
    ],
)
def test_the_leading_figure_has_one_interval_that_does_not_mislead(found, expected):
    assert ENGLISH.text(leading_figure(found, QUANTITY)).replace("\u00a0", " ") == expected


def test_rounding_noise_is_not_shown_as_a_margin():
    assert ENGLISH.text(QUANTITY.with_margin(figure(3224, 1e-14, 3030, 3760))) == "3,224"
