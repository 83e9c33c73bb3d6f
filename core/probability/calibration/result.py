"""How far a classifier's probabilities can be believed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...checks import Checked
from ...legend import Legend
from ...messages import Problem
from ...sample.summary import DesignSummary
from ...survey.estimate import Confidence, Estimate


@dataclass(frozen=True)
class Bin:
    start: float
    end: float
    group: Group


@dataclass(frozen=True)
class Reliability:
    subject: str
    legend: Legend
    design: DesignSummary
    confidence: Confidence
    warnings: tuple[Problem, ...]
    checked: Checked
    verdict: Verdict | None  # None for units that are no probability sample
    overall: Group
    calibration_error: Estimate
    error_from_noise: float  # the calibration error that a calibrated classifier would show on this sample
    brier_score: Estimate
    bins: tuple[Bin, ...]
    low: float
    high: float
    zones: tuple[Group, ...]  # ambiguous, between and confident
    classes: Mapping[str, Group]  # by most likely class
    class_zones: Mapping[str, tuple[Group, ...]]
    over_confident_classes: tuple[str, ...]  # the worst first
    under_confident_classes: tuple[str, ...]
    kept: tuple[RiskCoverage, ...]


OVER_CONFIDENT = "over_confident"
UNDER_CONFIDENT = "under_confident"
MIXED = "mixed"  # over-confident in one zone and under-confident in another
PARTLY = "partly_miscalibrated"  # a zone has a gap that the whole does not show
CALIBRATED = "calibrated"
UNDECIDED = "undecided"
TOLERATED_GAP = 0.05


@dataclass(frozen=True)
class Group:
    """A part of the area, such as a bin of confidence. With no units, only its share is defined."""

    units: int
    share: Estimate
    confidence: Estimate  # the mean probability of the most likely class
    accuracy: Estimate
    gap: Estimate  # confidence minus accuracy


@dataclass(frozen=True)
class RiskCoverage:
    """The area whose confidence is at least the threshold."""

    threshold: float
    units: int
    share: Estimate
    accuracy: Estimate


@dataclass(frozen=True)
class Verdict:
    kind: str
    over: tuple[int, ...] = ()  # the zones that are over-confident
    under: tuple[int, ...] = ()
