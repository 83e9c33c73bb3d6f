"""A classifier's probabilities, joined to a labelled sample and judged with the sample's design."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ...errors import InputError
from ...geodata.thresholds import ZONES, starts_a_zone
from ...messages import Problem
from ...progress import SILENT, Progress
from ...sample.cautions import cautions
from ...sample.labelled_sample import LabelledSample
from ...sample.reading import read_sample
from ...sample.request import SampleRequest
from ...sample.summary import NONE
from ...survey.estimate import Confidence
from ...tables.table import Categories
from ..stack.stack import ProbabilityStack, StackSource
from .estimators import CalibrationEstimator, as_stored
from .most_likely_class import MostLikelyClass
from .result import Bin, Reliability

# Smoothing a map changes some of its classes, but bands in the wrong order change many.
_MOST_DIFFERING = 0.2


@dataclass(frozen=True)
class CalibrationRequest:
    sample: SampleRequest  # its map, if any, serves the design and names the classes
    probabilities: StackSource
    bins: int = 10
    low: float = 0.5
    high: float = 0.8
    confidence: Confidence = field(default_factory=Confidence)


def calibrate(request: CalibrationRequest, progress: Progress = SILENT) -> Reliability:
    """How often the most likely class is right, against how often the probabilities say that it is."""
    if not 0 <= request.low <= request.high <= 1:
        raise InputError(
            "bad_zone_limits",
            "LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.",
        )
    stack = ProbabilityStack.open(request.probabilities, progress.part(0, 0.1))
    classifier = MostLikelyClass(stack, request.sample)
    sample = read_sample(request.sample, progress.part(0.1, 0.9), classifier)
    classes, probabilities = sample.classes, classifier.probabilities(sample)
    estimator = CalibrationEstimator(sample.design, sample.pairs, probabilities, request.confidence)

    maximum = as_stored(probabilities.max(axis=1))
    edges = [index / request.bins for index in range(request.bins + 1)]
    bin_of = _bin_of(maximum, edges[1:-1])
    zone_of = (maximum >= request.low).astype(np.intp) + (maximum > request.high)
    bins = estimator.ranges(bin_of, request.bins)
    error, noise = estimator.calibration_error(bin_of, bins)
    holds = sample.relation.holds(classes)
    over, under = estimator.miscalibrated_classes(holds)
    class_zones = estimator.class_ranges(zone_of, len(ZONES), holds)
    progress.check()
    return Reliability(
        subject=stack.name,
        legend=sample.legend,
        design=sample.summary,
        confidence=request.confidence,
        warnings=(*sample.warnings, *_doubts(sample, classifier.mapped), *cautions(sample.summary)),
        checked=sample.checked,
        verdict=None if sample.summary.kind == NONE else estimator.verdict(zone_of, len(ZONES)),
        overall=estimator.overall(),
        calibration_error=error,
        error_from_noise=noise,
        brier_score=estimator.brier_score(),
        bins=tuple(map(Bin, edges, edges[1:], bins)),
        low=request.low,
        high=request.high,
        zones=tuple(estimator.ranges(zone_of, len(ZONES))),
        classes=dict(zip(classes, estimator.classes(holds))),
        class_zones=dict(zip(classes, map(tuple, class_zones))),
        over_confident_classes=tuple(classes[index] for index in over),
        under_confident_classes=tuple(classes[index] for index in under),
        kept=tuple(estimator.kept()),
    )


def _bin_of(confidence: np.ndarray, limits: list[float]) -> np.ndarray:
    """Values at a limit fall as they do in the default zones, so that those are made of whole bins."""
    position = np.zeros(len(confidence), np.intp)
    for limit in limits:
        stored = as_stored(np.array(limit))
        position += confidence >= stored if starts_a_zone(limit) else confidence > stored
    return position


def _doubts(sample: LabelledSample, mapped: Categories | None) -> Iterator[Problem]:
    if mapped is not None:
        differing = mapped.select(sample.units.kept).positions(sample.classes) != sample.pairs.mapped
        if differing.mean() > _MOST_DIFFERING:
            yield Problem(
                "likeliest_unlike_map",
                "At {count:,} of {units:,} units the most likely class is not the map's class. If the map "
                "was made from these probabilities, check the codes in CLASSES and their order.",
                count=int(differing.sum()),
                units=len(differing),
            )
    if sample.summary.kind == NONE:
        yield Problem(
            "not_weighted",
            "The units were not weighted. If they are a probability sample, give the MAP or STRATA that "
            "it was drawn from, or set DESIGN to simple.",
        )
