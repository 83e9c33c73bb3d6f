import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mapassay.core.accuracy.estimate.paired_difference import paired_difference
from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence
from mapassay.tests.benchmarks.coverage.cases import CASES
from mapassay.tests.benchmarks.coverage.simulation import simulate


def assess(design, mapped, reference, **options):
    return Assessor(design, ("a", "b", "c"), 1000, **options).assess(ClassPairs.of_labels(mapped, reference))


def documented_upper(weight, a, b, n, fraction):
    """The five steps of docs/intervals.md and its rule for thin strata, on counts."""
    if not b.any():
        return 1
    gain = weight * (weight @ (b / n) * (1 - a / n) + weight @ (a / n) * b / n) / (n + 1)
    extra = np.arange(len(n)) == gain.argmax()
    thin = np.where((n < 5) & (len(n) > 1), n / (n - 1), 1)
    seen_a, seen_b = a / n, b / n
    more = (thin - 1) * weight**2 * (1 - fraction) * n / (n + extra) ** 2
    a, n = a + extra, n + extra
    p, q, c = a / n, b / n, weight**2 * (1 - fraction) / n
    big_a, big_b = weight @ p, weight @ q
    shared = (c @ (p * q) + more @ (seen_a * seen_b)) / (big_a * big_b)
    r_a = (c @ (p * (1 - p)) + more @ (seen_a * (1 - seen_a))) / big_a**2 + shared
    r_b = (c @ (q * (1 - q)) + more @ (seen_b * (1 - seen_b))) / big_b**2 + shared
    t = stats.beta.ppf(0.975, 1 / r_a, 1 / r_b)
    return big_a * r_a * t / (big_a * r_a * t + big_b * r_b * (1 - t))


@given(st.integers(0, 9999), st.integers(1, 6), st.booleans())
def test_plain_stratified_samples_get_the_documented_limits(seed, strata, fpc):
    random = np.random.default_rng(seed)
    n, pixels = random.integers(2, 60, strata), random.uniform(100, 5000, strata)
    stratum = np.repeat(np.arange(strata), n)
    mapped, reference = random.integers(0, 3, (2, len(stratum)))
    mapped[0] = reference[0] = 0
    figure = assess(Design(stratum, pixels, pixels, fpc), mapped, reference).producers_accuracy["a"]
    a, b = (np.bincount(stratum, (reference == 0) & side) for side in (mapped == 0, mapped != 0))
    weight, fraction = pixels / pixels.sum(), fpc * n / pixels
    lower, upper = (
        1 - documented_upper(weight, b, a, n, fraction),
        documented_upper(weight, a, b, n, fraction),
    )
    assert (figure.lower, figure.upper) == pytest.approx((lower, upper), abs=1e-9)


@pytest.mark.parametrize(
    "name",
    [
        "change 0.1%, 525 units",
        "4 classes, 99% right, 50 each",
        "4 classes, 4 strata of 50 and 12 of 1",
        "8% of 4 classes, 100 each",
        "5% of change 0.5%, 525 units, known area",
        "8 strata, 4 each of 9 units, correlation 0.3",
        "one class of 1%, strata in pixels",
        "4 classes, 50 each, few differences",
    ],
)
def test_limits_cover_in_cases_that_are_hard_for_them(name):
    (case,) = (case for case in CASES if case.name == name)
    scores = simulate(case, replicates=400, seed=1)
    assert min(score.coverage for score in scores) >= 0.93


def test_a_cluster_counts_for_more_the_less_its_units_are_alike():
    cluster = np.repeat(np.arange(100), 20)
    design = Design(0 * cluster, np.ones(1), cluster=cluster)
    scattered = np.random.default_rng(1).permutation(cluster < 20) * 1
    loose = assess(design, 0 * cluster, scattered).overall_accuracy
    tight = assess(design, 0 * cluster, (cluster < 20) * 1).overall_accuracy
    for figure, independent in ((loose, 2000), (tight, 100)):
        exact = stats.binomtest(int(0.8 * independent), independent).proportion_ci()
        assert figure.upper - figure.lower == pytest.approx(exact.high - exact.low, rel=0.2)


def test_units_of_one_area_change_nothing_for_unequal_clusters_in_strata_counted_in_pixels():
    random = np.random.default_rng(1)
    cluster = np.repeat(np.arange(30), random.integers(1, 12, 30))
    labels = random.integers(0, 3, (2, len(cluster)))
    plain, counted = (
        assess(Design(cluster % 2, np.array([1.0, 4.0]), cluster=cluster, **options), *labels).area_ha["a"]
        for options in ({}, {"unit_area": np.full(len(cluster), 0.09), "areas_known": False})
    )
    assert (counted.se, counted.lower, counted.upper) == pytest.approx((plain.se, plain.lower, plain.upper))


@pytest.mark.parametrize("interval", ["bounded", "normal"])
def test_every_figure_names_its_interval(interval):
    mapped, reference = np.random.default_rng(1).integers(0, 3, (2, 60))
    assessor = Assessor(Design(mapped, np.ones(3)), ("a", "b", "c"), 1000, Confidence(interval=interval))
    first, second = ClassPairs.of_labels(mapped, reference), ClassPairs.of_labels(reference, reference)
    found = assessor.assess(first)
    difference = paired_difference(assessor, first, second).estimate
    for figure in (found.kappa, found.f1["a"], found.area_ha["a"], difference):
        assert figure.method == interval
        assert (figure.upper == pytest.approx(figure.estimate + figure.margin)) == (interval == "normal")


@given(st.integers(0, 9999), st.integers(1, 3), st.integers(1, 3), st.integers(1, 4), st.booleans())
def test_tiny_and_single_class_samples_get_limits_with_room_in_them(
    seed, classes, strata, per_cluster, agree
):
    random = np.random.default_rng(seed)
    cluster = np.repeat(np.arange(strata + random.integers(4)), per_cluster)
    mapped, reference = random.integers(0, classes, (2, len(cluster)))
    area = random.uniform(1, 3, len(cluster))
    design = Design(cluster % strata, random.uniform(1, 9, strata), cluster=cluster, unit_area=area)
    with np.errstate(all="raise"):
        found = assess(design, mapped, mapped if agree else reference)
    for figure in (found.overall_accuracy, found.kappa, *found.f1.values(), *found.area_ha.values()):
        if figure.defined:
            assert figure.lower <= figure.estimate <= figure.upper
            assert figure.upper - figure.lower > 0.01
