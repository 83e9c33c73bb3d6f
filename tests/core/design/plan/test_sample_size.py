import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.design.allocation import ALLOCATIONS
from mapassay.core.design.plan.expectation import default_accuracy, from_accuracies, from_pilot
from mapassay.core.design.plan.sample_size import Planner, cochran_size, olofsson_size
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design
from support.answers import expected_of

Z = 1.959963984540054
# A rare class, a buffer round it and the rest of a large class, and a third class.
WEIGHT, MAP_CLASS = np.array([0.04, 0.1, 0.56, 0.3]), np.array([0, 1, 1, 2])
TRUTH = np.array([[0.7, 0.2, 0.1], [0.12, 0.8, 0.08], [0.004, 0.946, 0.05], [0.01, 0.11, 0.88]])
PLENTY = np.full(4, 10**6)


def assessed(counts):
    stratum, reference = np.nonzero(counts)
    design = Design(stratum, WEIGHT, repeats=counts[stratum, reference].astype(float))
    return Assessor(design, ("0", "1", "2")).assess(ClassPairs.of_labels(MAP_CLASS[stratum], reference))


def drawn(random, units):
    return np.array([random.multinomial(count, shares) for count, shares in zip(units, TRUTH)])


def planned(expectation, targets, margin, least):
    terms = expectation.relative_area_terms(targets)
    planner = Planner(WEIGHT, terms, least, PLENTY)
    return planner, planner.smallest("neyman", margin / Z)


def test_the_formulas_give_the_published_sizes(known_answers):
    case = expected_of(known_answers, "olofsson2014_sample_size")
    weight = np.array([0.02, 0.015, 0.32, 0.645])
    terms = (weight * case["stratum_sd"]) ** 2
    assert olofsson_size(terms, 0.01) == pytest.approx(case["n_no_fpc"])
    assert olofsson_size(terms, 0.01, weight * 1e7) == pytest.approx(case["n_fpc"])
    assert cochran_size(0.5, 0.05 / Z) == pytest.approx(384.146, abs=1e-3)
    assert cochran_size(0.5, 0.05 / Z, 1000) == pytest.approx(384.146 / (1 + 384.146 / 1000), abs=1e-3)


def test_every_margin_that_a_plan_expects_is_met_on_average():
    exact = from_pilot(WEIGHT, MAP_CLASS, TRUTH * 1e12)
    planner, units = planned(exact, [0, 2], 0.15, np.full(4, 50))
    expected = exact.variances(planner.per_unit(units))
    random = np.random.default_rng(1)
    samples = [assessed(drawn(random, units)) for _ in range(200)]
    assert np.mean([one.area_proportion["0"].relative_margin for one in samples]) == pytest.approx(
        0.15, rel=0.1
    )
    assert np.mean([one.overall_accuracy.se for one in samples]) == pytest.approx(
        expected.overall_accuracy**0.5, rel=0.1
    )
    for name, variances in (
        ("area_proportion", expected.relative_area * exact.area**2),
        ("users_accuracy", expected.users_accuracy),
        ("producers_accuracy", expected.producers_accuracy),
    ):
        errors = [[figure.se for figure in getattr(one, name).values()] for one in samples]
        assert np.mean(errors, axis=0) == pytest.approx(variances**0.5, rel=0.1)


@pytest.mark.parametrize(("target", "margin"), [(0, 0.15), (1, 0.03), (2, 0.05)])
def test_a_margin_planned_from_a_pilot_is_met_on_average(target, margin):
    random, pilot = np.random.default_rng(2), np.array([50, 50, 130, 70])
    margins = []
    for _ in range(150):
        counts = drawn(random, pilot)
        _, units = planned(from_pilot(WEIGHT, MAP_CLASS, counts), [target], margin, pilot)
        margins.append(
            assessed(counts + drawn(random, units - pilot)).area_proportion[str(target)].relative_margin
        )
    assert np.mean(margins) == pytest.approx(margin, rel=0.1)


@pytest.mark.parametrize("seed", range(8))
def test_several_classes_need_about_as_few_units_as_trying_every_allocation_finds(seed):
    random = np.random.default_rng(seed)
    terms, least, most = random.random((3, 3)) ** 4, random.integers(2, 12, 3), random.integers(25, 60, 3)
    every = np.array(list(itertools.product(*map(range, least, most + 1))))
    worst = (1 / every @ terms).max(axis=1) ** 0.5
    se = 1.2 * worst.min()
    units = Planner(np.full(3, 1 / 3), terms, least, most).smallest("neyman", se)
    assert 0 <= units.sum() - every[worst <= se].sum(axis=1).min() <= 1


@given(
    st.lists(st.tuples(st.integers(1, 400), st.floats(0, 1)), min_size=1, max_size=6),
    st.sampled_from(ALLOCATIONS),
    st.integers(1, 40),
    st.floats(0.01, 0.2),
)
def test_the_size_is_the_smallest_that_meets_the_target_within_the_bounds(strata, allocation, floor, se):
    pixels, accuracy = map(np.array, zip(*strata))
    weight = pixels / pixels.sum()
    terms = from_accuracies(weight, np.arange(len(weight)), accuracy, len(weight)).accuracy_terms
    planner = Planner(weight, terms[:, None], np.minimum(pixels, floor), pixels)
    weights = planner.weights(allocation, 0)
    plans = (planner.spread(size, weights) for size in range(planner.least.sum(), pixels.sum() + 1))
    first = next((units for units in plans if (terms / units).sum() <= se**2 * (1 + 1e-9)), None)
    assert np.array_equal(planner.smallest(allocation, se), first)


def test_smoothing_leaves_no_share_certain_and_does_not_inflate_a_rare_class():
    weight = np.array([0.995, 0.005])
    expectation = from_pilot(weight, np.arange(2), np.array([[50.0, 0], [0, 50]]))
    assert expectation.area_terms.all()
    assert expectation.area.tolist() == weight.tolist()


def test_the_default_accuracy_does_not_inflate_a_rare_class():
    weight, classes = np.array([0.98, 0.02]), np.arange(2)
    assert from_accuracies(weight, classes, default_accuracy(weight, classes), 2).area == pytest.approx(
        weight
    )
