"""How far a classifier's probabilities can be believed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..stats.calibration import Group, Kept, Verdict
from ..stats.figures import Figure
from .estimation import Estimation

NO_PROBABILITY = "no_probability"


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
    calibration_error: Figure
    error_from_noise: float  # the calibration error that a calibrated classifier would show on this sample
    brier_score: Figure
    bins: tuple[Bin, ...]
    low: float
    high: float
    zones: tuple[Group, ...]  # ambiguous, between and confident
    classes: Mapping[str, Group]  # by most likely class
    class_zones: Mapping[str, tuple[Group, ...]]
    over_confident_classes: tuple[str, ...]  # the worst first
    under_confident_classes: tuple[str, ...]
    kept: tuple[Kept, ...]
