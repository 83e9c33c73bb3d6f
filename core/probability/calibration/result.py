"""How far a classifier's probabilities can be believed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ...accuracy.estimate.result import Estimation
from ...survey.estimate import Estimate
from .estimators import Group, Kept, Verdict


@dataclass(frozen=True)
class Bin:
    start: float
    end: float
    group: Group


@dataclass(frozen=True)
class Reliability:
    estimation: Estimation  # of the most likely class as a map, with the design and the warnings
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
    kept: tuple[Kept, ...]
