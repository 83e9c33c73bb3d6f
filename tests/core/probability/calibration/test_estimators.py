import collections
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapassay.core.probability.calibration.estimators import CalibrationEstimator
from mapassay.core.probability.calibration.result import (
    CALIBRATED,
    MIXED,
    OVER_CONFIDENT,
    PARTLY,
    UNDECIDED,
    UNDER_CONFIDENT,
)
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design
from mapassay.core.survey.estimate import Confidence

SEEDS = range(300)


@dataclass
class Drawn:
    estimator: CalibrationEstimator
    design: Design
    probabilities: np.ndarray
    truth: np.ndarray

    @property
    def confidence(self):
        return self.probabilities.max(axis=1)

    @property
    def right(self):
        return self.probabilities.argmax(axis=1) == self.truth

    @property
    def bin(self):
        return np.minimum(self.confidence * 10, 9).astype(int)

    @property
    def verdict(self):
        return self.estimator.verdict(np.digitize(self.confidence, [0.5, 0.8]), 3)


class Classifier:
    """`accuracy` gives the chance that a pixel is right from its confidence and most likely class."""

    def __init__(self, accuracy, strata="confidence"):
        self.probabilities = np.random.default_rng(0).dirichlet([0.7, 0.15, 0.05], 100_000)
        self.confidence, self.likeliest = self.probabilities.max(axis=1), self.probabilities.argmax(axis=1)
        self.chance = accuracy(self.confidence, self.likeliest)
        stratum = self.likeliest if strata == "class" else np.digitize(self.confidence, [0.5, 0.8])
        self.members = [np.flatnonzero(stratum == index) for index in range(3)]

    def draw(self, seed, sizes=(200, 150, 250), unit_area=None):
        random = np.random.default_rng(seed)
        pixels = np.concatenate([random.choice(*pair) for pair in zip(self.members, sizes)])
        mapped = self.likeliest[pixels]
        other = (mapped + random.integers(1, 3, len(pixels))) % 3
        truth = np.where(random.random(len(pixels)) < self.chance[pixels], mapped, other)
        areas = np.array(list(map(len, self.members)), float)
        design = Design(np.repeat(range(3), sizes), areas, unit_area=unit_area)
        probabilities = self.probabilities[pixels]
        estimator = CalibrationEstimator(
            design, ClassPairs.of_labels(mapped, truth), probabilities, Confidence()
        )
        return Drawn(estimator, design, probabilities, truth)

    def verdicts(self, seeds=SEEDS, **options):
        found = collections.Counter(self.draw(seed, **options).verdict.kind for seed in seeds)
        return collections.defaultdict(float, {kind: count / len(seeds) for kind, count in found.items()})


def calibrated(confidence, _):
    return confidence


def plain_ratio(design, top, bottom):
    """Stehman 2014, equations 27 and 28."""
    parts = [(size, design.stratum == index) for index, size in enumerate(design.stratum_size)]
    total = sum(size * bottom[inside].mean() for size, inside in parts)
    ratio = sum(size * top[inside].mean() for size, inside in parts) / total
    residual = top - ratio * bottom
    variance = sum(size**2 * residual[inside].var(ddof=1) / inside.sum() for size, inside in parts)
    return pytest.approx((ratio, variance**0.5 / total), abs=1e-6)


def values(figure):
    return figure.estimate, figure.se


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.tuples(*[st.integers(2, 60)] * 3), st.sampled_from(["class", "confidence"]))
def test_weighted_figures_match_a_plain_version(seed, sizes, strata):
    drawn = Classifier(lambda confidence, _: confidence**2, strata).draw(seed, sizes)
    design, estimator, confidence, right = drawn.design, drawn.estimator, drawn.confidence, drawn.right
    ones, error = np.ones(len(right)), 0
    bins = estimator.ranges(drawn.bin, 10)
    for index, group in enumerate(bins):
        inside = ones * (drawn.bin == index)
        assert group.units == inside.sum()
        assert values(group.share) == plain_ratio(design, inside, ones)
        assert group.gap.defined == inside.any()
        if inside.any():
            assert values(group.accuracy) == plain_ratio(design, inside * right, inside)
            assert values(group.confidence) == plain_ratio(design, inside * confidence, inside)
            assert values(group.gap) == plain_ratio(design, inside * (confidence - right), inside)
            assert -1 <= group.gap.lower <= group.gap.estimate <= group.gap.upper <= 1
            assert group.gap.lower < group.gap.upper
            error += abs(plain_ratio(design, inside * (confidence - right), ones).expected[0])
    assert estimator.calibration_error(drawn.bin, bins)[0].estimate == pytest.approx(error)
    squares = ((drawn.probabilities - np.eye(3)[drawn.truth]) ** 2).sum(axis=1)
    assert values(estimator.brier_score()) == plain_ratio(design, squares, ones)
    for row in estimator.kept():
        kept = ones * (confidence.round(6) >= row.threshold)
        assert values(row.share) == plain_ratio(design, kept, ones)
        assert values(row.accuracy) == plain_ratio(design, kept * right, kept)
    for likeliest, row in enumerate(estimator.class_ranges(drawn.bin, 10, None)):
        for index, cell in enumerate(row):
            inside = ones * (drawn.bin == index) * (drawn.probabilities.argmax(axis=1) == likeliest)
            assert cell.units == inside.sum()
            assert not cell.units or values(cell.accuracy) == plain_ratio(design, inside * right, inside)


def test_units_of_unequal_area_are_weighted_by_it():
    area = np.random.default_rng(1).uniform(1, 3, 90)
    drawn = Classifier(calibrated).draw(0, (30, 30, 30), area)
    stratum = drawn.design.stratum
    weight = area * (drawn.design.stratum_size / np.bincount(stratum, area))[stratum]
    expected = np.average(drawn.confidence - drawn.right, weights=weight)
    assert drawn.estimator.overall().gap.estimate == pytest.approx(expected)


@pytest.mark.parametrize("strata", ["class", "confidence"])
def test_a_calibrated_classifier_raises_false_alarms_near_the_nominal_rate(strata):
    found = Classifier(calibrated, strata).verdicts()
    assert 0.01 <= 1 - found[CALIBRATED] - found[UNDECIDED] <= 0.07
    assert found[CALIBRATED] > 0.5


@pytest.mark.parametrize("strata", ["class", "confidence"])
def test_an_over_confident_classifier_is_found(strata):
    assert (
        Classifier(lambda confidence, _: confidence - 0.1, strata).verdicts(range(100))[OVER_CONFIDENT]
        >= 0.95
    )


def test_an_under_confident_classifier_is_found():
    assert Classifier(lambda confidence, _: confidence**0.4).verdicts(range(100))[UNDER_CONFIDENT] >= 0.95


def test_gaps_that_cancel_are_found():
    classifier = Classifier(lambda confidence, _: np.full_like(confidence, confidence.mean()))
    assert classifier.verdicts(range(100))[MIXED] >= 0.95
    verdict = classifier.draw(0).verdict
    assert (verdict.under, verdict.over) == ((0, 1), (2,))


def test_a_gap_in_a_small_zone_is_not_called_calibrated():
    classifier = Classifier(lambda confidence, _: np.where(confidence < 0.5, 0.2, confidence))
    found = classifier.verdicts(range(100))
    assert found[PARTLY] > 0.85
    assert found[CALIBRATED] == 0


def test_a_small_sample_cannot_tell():
    assert Classifier(calibrated).verdicts(range(100), sizes=(10, 10, 10))[UNDECIDED] > 0.9


def test_the_noise_in_the_calibration_error_is_as_stated():
    classifier, errors = Classifier(calibrated), []
    for seed in SEEDS:
        drawn = classifier.draw(seed)
        errors.append(drawn.estimator.calibration_error(drawn.bin, drawn.estimator.ranges(drawn.bin, 10)))
    observed = np.mean([figure.estimate for figure, _ in errors])
    assert observed == pytest.approx(np.mean([noise for _, noise in errors]), rel=0.1)
    assert np.mean([figure.lower == 0 for figure, _ in errors]) >= 0.95


@pytest.mark.parametrize("strata", ["class", "confidence"])
def test_the_bins_intervals_cover_when_only_the_largest_class_is_miscalibrated(strata):
    classifier = Classifier(lambda confidence, likeliest: confidence - 0.15 * (likeliest == 0), strata)
    position = np.minimum(classifier.confidence * 10, 9).astype(int)
    true = {index: classifier.chance[position == index].mean() for index in np.unique(position)}
    covered = collections.defaultdict(list)
    for seed in SEEDS:
        drawn = classifier.draw(seed)
        for index, group in enumerate(drawn.estimator.ranges(drawn.bin, 10)):
            if group.units:
                covered[index].append(not group.accuracy.excludes(true[index]))
    assert min(map(np.mean, covered.values())) >= 0.93
