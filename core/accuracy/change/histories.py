"""Change from a class at each date. A figure uses the units that have the labels which it needs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from ...progress import Progress
from ...sample.labelled_sample import LabelledSample
from ...survey.domain import Domain
from ...survey.estimate import Confidence
from ...survey.nonresponse import reweighted
from .estimators import estimators
from .periods import Period, steps
from .result import ChangeFigures


def estimate_histories(
    sample: LabelledSample,
    years: Sequence[int],
    compared: Sequence[Period],
    periods: Sequence[Period],
    targets: np.ndarray,
    confidence: Confidence,
    progress: Progress,
) -> dict[str, ChangeFigures]:
    """By the name of the part. `compared` get a from-to matrix, and `periods` an annual rate."""
    answers = cast(np.ndarray, sample.answers)
    labels = dict(zip(years, answers))
    found: dict[str, ChangeFigures] = defaultdict(ChangeFigures)

    for year, label in labels.items():
        progress.check()
        for estimator, units in estimators(sample, confidence, label >= 0):
            found[estimator.part.name].dates[year] = estimator.areas(label[units], targets)
    for done, period in enumerate(compared):
        progress.report(done / len(compared))
        earlier, later = labels[period.first], labels[period.last]
        for estimator, units in estimators(sample, confidence, (earlier >= 0) & (later >= 0)):
            figures = estimator.transitions(period, earlier[units], later[units])
            found[estimator.part.name].transitions[period] = figures
    if not len(targets):
        return found

    inside, seen = np.isin(answers, targets).T, (answers >= 0).T
    lost, answered = inside[:, :-1] & ~inside[:, 1:], seen[:, :-1] & seen[:, 1:]
    whole = _counts(sample.domain, lost, answered)
    for estimator, units in estimators(sample, confidence):
        part = estimator.part
        if not part.name:
            counts = whole
        elif part.area_ha is None:
            # A subregion of estimated size shares its strata's weights, so that the subregions add up.
            counts = whole[0][units], whole[0][units]
        else:
            counts = _counts(cast(Domain, part.domain), lost[units], answered[units])
        # A step that too few of the part's units can be read at would pass for a step without loss.
        if set(steps(years)) <= set(found[part.name].transitions):
            found[part.name] = replace(
                found[part.name], rates=estimator.rates(steps(years), periods, *counts)
            )
    return found


def _counts(domain: Domain, lost: np.ndarray, answered: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if answered.all():
        return (lost.astype(float),) * 2
    return reweighted(domain.stratum, domain.amount, lost, answered)
