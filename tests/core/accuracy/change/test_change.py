"""Change against a plain, slow estimator, and against the truth of simulated land."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core import estimate_change, report_html

YEARS = (2000, 2005, 2008, 2010)
AREA_HA = {"a": 9000.0, "b": 700.0, "c": 300.0}
STRATA = np.repeat(list(AREA_HA), 30)


def plain_total(values):
    """Cochran's stratified total and its standard error. NaN is a unit with no answer."""
    own = {key: values[(key == STRATA) & ~np.isnan(values)] for key in AREA_HA}
    total = sum(size * own[key].mean() for key, size in AREA_HA.items())
    return total, sum(size**2 * own[key].var(ddof=1) / len(own[key]) for key, size in AREA_HA.items()) ** 0.5


def histories(seed, gaps=0.0):
    random = np.random.default_rng(seed)
    labels = random.integers(1, 4, (len(YEARS), len(STRATA))).astype(float)
    return np.where(random.random(labels.shape) < gaps, np.nan, labels)


def estimated(labels, **options):
    return estimate_change(
        dates=dict(zip(YEARS, labels)), strata=STRATA, area_ha=AREA_HA, target_classes=1, **options
    )


def pair(figure):
    return pytest.approx((figure.estimate, figure.se), rel=1e-9, abs=1e-7)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([0, 0.15]))
def test_each_figure_uses_the_units_that_have_its_dates(seed, gaps):
    labels = histories(seed, gaps)
    change, at = estimated(labels, periods=[(2000, 2008), (2008, 2010)]), dict(zip(YEARS, labels))
    for year, label in at.items():
        assert plain_total((label == 2) + 0 * label) == pair(change.whole.dates[year].by_class["2"])
    for period, found in change.whole.transitions.items():
        earlier, later = at[period.first], at[period.last]
        gap = 0 * (earlier + later)
        assert plain_total(((earlier == 1) & (later == 3)) + gap) == pair(found.cells["1"]["3"])
        assert plain_total(gap + (later == 1) - (earlier == 1)) == pair(found.net["1"])
    lost = ((labels[:-1] == 1) & (labels[1:] != 1)) + 0 * (labels[:-1] + labels[1:])
    weights, contrast = np.array([-1 / 8, -1 / 8, 1 / 2]), change.contrast
    assert contrast.estimate == pytest.approx(weights @ [plain_total(step)[0] for step in lost])
    assert contrast.lower < contrast.estimate < contrast.upper
    assert gaps or plain_total(weights @ lost) == pair(contrast)
    assert change.design.units + change.design.excluded_units == len(STRATA)


@pytest.mark.parametrize("gaps", [0, 0.1])
def test_the_rates_of_subregions_add_up(gaps):
    change = estimated(histories(1, gaps), subregions=np.resize(["north", "south"], len(STRATA)))
    assert sum(part.rates.contrast.estimate for part in change.subregions.values()) == pytest.approx(
        change.contrast.estimate
    )
    assert "north" in report_html(change)


def test_with_gaps_the_standard_error_of_the_contrast_is_its_spread():
    found = [estimated(histories(seed, 0.2), periods="2000-2008,2008-2010").contrast for seed in range(150)]
    truth = sum(AREA_HA.values()) * 2 / 9 * (1 / 2 - 2 / 8)
    assert np.mean([figure.se for figure in found]) == pytest.approx(
        np.std([each.estimate for each in found]), rel=0.15
    )
    assert np.mean([not figure.excludes(truth) for figure in found]) >= 0.93


def test_a_data_frame_gives_the_same_as_lists():
    pandas = pytest.importorskip("pandas")
    labels = histories(2, 0.1)
    frame = pandas.DataFrame(labels.T, columns=[f"ref_{year}" for year in YEARS]).astype("Int64")
    change = estimate_change(
        dates=frame, strata=pandas.Series(STRATA), area_ha=pandas.Series(AREA_HA), target_classes=[1]
    )
    assert change.contrast == estimated(labels).contrast
