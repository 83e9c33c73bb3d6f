import numpy as np
import pytest

from mapassay.core.accuracy.estimate.bootstrap import bootstrap
from mapassay.core.accuracy.estimators import Assessor
from mapassay.core.progress import SILENT
from mapassay.core.sample.class_pairs import ClassPairs
from mapassay.core.survey.design import Design


@pytest.mark.parametrize("clustered", [False, True])
@pytest.mark.parametrize("fpc", [False, True])
def test_the_bootstrap_agrees_with_the_formulas_and_repeats_with_its_seed(clustered, fpc):
    random = np.random.default_rng(0)
    stratum = np.repeat([0, 1, 2], 120)
    cluster = np.arange(360) // 4
    reference = np.where(random.random(90)[cluster] < 0.25, random.integers(0, 3, 360), stratum)
    pixels = np.array([300, 2000, 500])
    assessor = Assessor(
        Design(stratum, pixels, pixels, fpc, cluster if clustered else None), ("a", "b", "c"), 50
    )
    pairs = ClassPairs.of_labels(stratum, reference)
    formulas, resampled = assessor.assess(pairs), bootstrap(assessor, pairs, 1500, 1, SILENT)
    for name, spread in resampled.overall.items():
        assert spread.se == pytest.approx(getattr(formulas, name).se, rel=0.08)
    for name, spreads in resampled.by_class.items():
        for key, spread in spreads.items():
            figure = getattr(formulas, name)[key]
            assert spread.se == pytest.approx(figure.se, rel=0.1)
            assert spread.lower < figure.estimate < spread.upper
    assert bootstrap(assessor, pairs, 20, 1, SILENT) == bootstrap(assessor, pairs, 20, 1, SILENT)


def test_a_large_stratum_with_no_error_seen_has_no_variance_but_gains_most_from_more_units():
    stratum = np.repeat([0, 1, 2], 50)
    reference = stratum.copy()
    reference[:10], reference[50:55] = 1, 0
    assessor = Assessor(Design(stratum, np.array([1.0, 4, 95])), ("a", "b", "c"))
    uncertainty = assessor.assess(ClassPairs.of_labels(stratum, reference)).uncertainty
    parts = np.array([0.01**2 * 0.8 * 0.2, 0.04**2 * 0.1 * 0.9, 0])
    assert uncertainty.variance_share[:, 0] == pytest.approx(parts / parts.sum())
    assert uncertainty.best_stratum[0] == 2
