import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.accuracy.matrix_measures import kappa_wording
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence

BY_CLASS = ("users_accuracy", "producers_accuracy", "f1", "iou", "area_proportion")


def assess(stratum, sizes, mapped, reference, classes=2, holds=None, confidence=None, **design):
    assessor = Assessor(
        Design(np.array(stratum), np.array(sizes, float), **design),
        tuple("abcde"[:classes]),
        1000,
        confidence,
    )
    return assessor.assess(ClassPairs.of_labels(np.array(mapped), np.array(reference)), holds)


def textbook_ratio(y, x, stratum, sizes, cluster):
    """Stehman's (2014) ratio estimator on cluster totals, one stratum at a time."""
    totals = []
    for h in range(len(sizes)):
        ids = np.unique(cluster[stratum == h])
        totals.append(np.array([(y[cluster == c].sum(), x[cluster == c].sum()) for c in ids], float))
    big_y, big_x = sum(size * rows.mean(axis=0) for size, rows in zip(sizes, totals))
    if big_x == 0:
        return np.nan, np.nan
    ratio = big_y / big_x
    variance = sum(
        size**2 * np.var(rows[:, 0] - ratio * rows[:, 1], ddof=1) / len(rows)
        for size, rows in zip(sizes, totals)
    )
    return ratio, np.sqrt(variance) / big_x


@given(st.integers(0, 9999), st.integers(1, 4), st.integers(2, 5), st.integers(1, 3))
def test_figures_equal_the_textbook_formulas_and_lie_in_their_limits(seed, strata, classes, cluster_size):
    random = np.random.default_rng(seed)
    stratum = np.repeat(np.arange(strata), random.integers(2, 12, strata) * cluster_size)
    cluster = np.arange(len(stratum)) // cluster_size
    sizes = random.integers(100, 10**6, strata)
    mapped = random.integers(0, classes, len(stratum))
    reference = np.where(random.random(len(stratum)) < 0.6, mapped, random.integers(0, classes, len(stratum)))
    found = assess(stratum, sizes, mapped, reference, classes, cluster=cluster)
    for k, key in enumerate(found.classes):
        m, r = (mapped == k) * 1, (reference == k) * 1
        ratios = (m * r, m), (m * r, r), (2 * m * r, m + r), (m * r, m | r), (r, np.ones(len(r)))
        for name, (y, x) in zip(BY_CLASS, ratios):
            figure = getattr(found, name)[key]
            expected = textbook_ratio(y, x, stratum, sizes, cluster)
            assert (figure.estimate, figure.se) == pytest.approx(expected, abs=1e-11, nan_ok=True)
            if figure.defined:
                assert 0 <= figure.lower <= figure.estimate <= figure.upper <= 1
                assert figure.lower < figure.upper
    assert sum(figure.estimate for figure in found.area_ha.values()) == pytest.approx(1000)


@pytest.mark.parametrize("hits", [0, 2, 100, 199])
def test_with_one_stratum_the_bounded_interval_is_clopper_pearsons(hits):
    figure = assess([0] * 199, [1], [0] * 199, [0] * hits + [1] * (199 - hits)).overall_accuracy
    exact = stats.binomtest(hits, 199).proportion_ci()
    assert (figure.lower, figure.upper) == pytest.approx((exact.low, exact.high), abs=1e-9)


def test_finding_no_omission_does_not_prove_that_there_is_none():
    labels = [0] * 50 + [1] * 50
    found = assess(labels, [1, 99], labels, labels, holds=np.eye(2, dtype=bool))
    assert found.producers_accuracy["a"].estimate == 1
    assert found.producers_accuracy["a"].lower < 0.2
    assert found.area_ha["a"].upper > 5 * found.area_ha["a"].estimate
    assert found.kappa.lower < 1


def test_normal_limits_are_the_margin_cut_to_the_possible_range():
    reference = [0] * 2 + [1] * 197
    figure = assess(
        [0] * 199, [1], [0] * 199, reference, confidence=Confidence(0.9, "normal")
    ).overall_accuracy
    assert figure.margin == pytest.approx(1.6448536 * figure.se)
    assert (figure.lower, figure.upper) == (0, figure.estimate + figure.margin)


def test_a_lone_unit_gets_the_largest_variance_unless_it_is_its_whole_stratum():
    labels = [0, 1, 1, 1]
    assert assess(labels, [20, 80], labels, labels).overall_accuracy.se == pytest.approx(0.2 * 0.5)
    assert assess(labels, [1, 80], labels, labels, stratum_pixels=np.array([1, 80])).overall_accuracy.se == 0


def test_numpys_error_settings_change_nothing():
    with np.errstate(all="raise"):
        found = assess([0, 0, 1, 1], [1, 3], [0, 0, 1, 1], [0, 0, 1, 0], classes=3)
    assert not found.users_accuracy["c"].defined
    assert found.overall_accuracy.estimate == 0.625


@pytest.mark.parametrize(
    ("kappa", "word"), [(0, "poor"), (0.2, "slight"), (0.6, "moderate"), (0.81, "almost perfect")]
)
def test_kappa_wording(kappa, word):
    assert str(kappa_wording(kappa)) == word


def test_many_classes_are_taken_in_batches_with_the_same_result(monkeypatch):
    random = np.random.default_rng(0)
    mapped = np.arange(200) % 5
    reference = np.where(random.random(200) < 0.7, mapped, random.integers(0, 5, 200))
    at_once = assess(mapped, [1, 2, 3, 4, 5], mapped, reference, 5, np.eye(5, dtype=bool))
    for module in ("accuracy.estimators", "survey.domain"):
        monkeypatch.setattr(f"mapassay.core.{module}.MOST_MOMENTS_AT_ONCE", 10)
    in_batches = assess(mapped, [1, 2, 3, 4, 5], mapped, reference, 5, np.eye(5, dtype=bool))
    assert all(getattr(in_batches, name) == getattr(at_once, name) for name in (*BY_CLASS, "area_ha"))
    assert np.array_equal(in_batches.uncertainty.margin_gain, at_once.uncertainty.margin_gain)
    assert np.array_equal(in_batches.matrix_se, at_once.matrix_se)
