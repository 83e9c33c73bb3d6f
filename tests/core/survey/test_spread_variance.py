"""The variance of a sample that was spread along a curve."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.survey.design import Design, share_still_spread
from mapassay.core.survey.estimate import Confidence
from mapassay.core.survey.intervals import proportion_estimates

SIZES = np.array([0.7, 0.2, 0.1])


def plain_se(design, values):
    variance = 0
    for position, (size, share) in enumerate(zip(SIZES, design.spread_share)):
        inside = design.stratum == position
        own = values[inside][np.argsort(design.curve[inside])]
        variance += (
            size**2 * (share * np.mean(np.diff(own) ** 2) / 2 + (1 - share) * own.var(ddof=1)) / len(own)
        )
    return variance**0.5


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.integers(0, 10**6))
def test_both_kinds_of_question_match_the_formula_in_any_domain(seed):
    random = np.random.default_rng(seed)
    stratum = random.permutation(np.repeat([0, 1, 2], random.integers(2, 20, 3)))
    design = Design(
        stratum, SIZES, curve=random.random(len(stratum)), spread_share=random.choice([1, 0.6], 3)
    )
    label, inside = random.integers(0, 3, len(stratum)), random.random(len(stratum)) < 0.7
    inside[0] = True
    domain = design.domain(np.flatnonzero(inside))
    (shares,), means = domain.shares(label[inside], 3), domain.mean(label[inside, None] == np.arange(3))
    expected = [
        plain_se(design, inside * ((label == key) - means.estimate[key])) / domain.weight.sum()
        for key in range(3)
    ]
    assert shares.se() == pytest.approx(expected, abs=1e-7)
    assert means.se == pytest.approx(expected, abs=1e-7)


def test_a_class_that_was_not_found_keeps_the_limit_of_a_random_sample():
    random, spread = (Design(np.zeros(50, int), np.ones(1), curve=curve) for curve in (None, np.arange(50.0)))
    limits = (
        proportion_estimates(each.domain().proportion(np.zeros(50)), Confidence())
        for each in (random, spread)
    )
    assert next(limits) == next(limits)


@pytest.mark.parametrize(
    ("draws", "labelled"), [((120,), 1), ((60, 60), 1), ((30,) * 4, 1), ((240,), 0.5), ((600,), 0.2)]
)
def test_intervals_cover_after_top_ups_and_with_unlabelled_units(draws, labelled):
    random = np.random.default_rng(5)
    chance = np.repeat(random.choice([0.01, 0.97], 25, p=[0.7, 0.3]), 800)
    land, found = (random.random(len(chance)) < chance).astype(float), []
    for _ in range(400):
        curve = np.concatenate([(np.arange(size) + random.random(size)) / size for size in draws])
        stratum, draw = np.zeros(len(curve), int), np.repeat(range(len(draws)), draws)
        whole = Design(
            stratum,
            np.ones(1),
            curve=curve,
            spread_share=share_still_spread(stratum, draw, np.array([len(draw)])),
        )
        design = whole.thinned(np.sort(random.permutation(len(curve))[: round(labelled * len(curve))]))
        values = land[(design.curve * len(land)).astype(int)]
        found += proportion_estimates(design.domain().proportion(values), Confidence())
    assert np.mean([not figure.excludes(land.mean()) for figure in found]) >= 0.93
    error = np.std([figure.estimate for figure in found])
    assert 0.9 * error < np.mean([figure.se for figure in found]) < (land.var() / 120) ** 0.5
