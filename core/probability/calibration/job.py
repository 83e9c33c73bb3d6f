"""A classifier's probabilities, joined to a labelled sample and judged with the sample's design."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...accuracy.estimate.job import estimate_from
from ...errors import InputError
from ...legend import Legend, class_key, ordered
from ...messages import Problem, first_few
from ...probability_zones import ZONES, starts_a_zone
from ...progress import SILENT, Progress
from ...sample.map_side import MapSide
from ...sample.reading import ReadSample, join_sample, read_design, refuse_if_none_kept
from ...sample.reference import read_labels
from ...sample.request import EstimateRequest
from ...sample.study_area import keep_in_design, within_study_area
from ...sample.summary import NO_PROBABILITY, NONE
from ...sample.units import Units
from ...sample.weighting import analysed_strata
from ...tables.matching import CANNOT_INTERPRET, Matcher, with_counts
from ...tables.table import Categories
from ..stack.stack import ProbabilityStack, StackSource
from .estimators import Calibrator, as_stored
from .result import Bin, Reliability

# Smoothing a map changes some of its classes, but bands in the wrong order change many.
_MOST_DIFFERING = 0.2


@dataclass(frozen=True)
class CalibrationRequest:
    sample: EstimateRequest  # its map, if any, serves the design and names the classes
    probabilities: StackSource
    bins: int = 10
    low: float = 0.5
    high: float = 0.8


def calibrate(request: CalibrationRequest, progress: Progress = SILENT) -> Reliability:
    if not 0 <= request.low <= request.high <= 1:
        raise InputError(
            "bad_zone_limits",
            "LOW and HIGH must be from 0 to 1, with LOW no higher than HIGH, such as 0.5 and 0.8.",
        )
    stack = ProbabilityStack.open(request.probabilities, progress.part(0, 0.1))
    sample, probabilities = _read(request.sample, stack, progress.part(0.1, 0.9))
    estimation = replace(estimate_from(sample, request.sample), subject=stack.name)
    classes = sample.legend.declared
    calibrator = Calibrator(sample.design, sample.pairs, probabilities, request.sample.confidence)

    confidence = as_stored(probabilities.max(axis=1))
    edges = [index / request.bins for index in range(request.bins + 1)]
    bin_of = _bin_of(confidence, edges[1:-1])
    zone_of = (confidence >= request.low).astype(np.intp) + (confidence > request.high)
    bins = calibrator.ranges(bin_of, request.bins)
    error, noise = calibrator.calibration_error(bin_of, bins)
    holds = sample.relation.holds(classes)
    over, under = calibrator.miscalibrated_classes(holds)
    class_zones = calibrator.class_ranges(zone_of, len(ZONES), holds)
    progress.check()
    return Reliability(
        estimation=estimation,
        verdict=None if sample.population.kind == NONE else calibrator.verdict(zone_of, len(ZONES)),
        overall=calibrator.overall(),
        calibration_error=error,
        error_from_noise=noise,
        brier_score=calibrator.brier_score(),
        bins=tuple(map(Bin, edges, edges[1:], bins)),
        low=request.low,
        high=request.high,
        zones=tuple(calibrator.ranges(zone_of, len(ZONES))),
        classes=dict(zip(classes, calibrator.classes(holds))),
        class_zones=dict(zip(classes, map(tuple, class_zones))),
        over_confident_classes=tuple(classes[index] for index in over),
        under_confident_classes=tuple(classes[index] for index in under),
        kept=tuple(calibrator.kept()),
    )


def _bin_of(confidence: np.ndarray, limits: list[float]) -> np.ndarray:
    """Values at a limit fall as they do in the default zones, so that those are made of whole bins."""
    position = np.zeros(len(confidence), np.intp)
    for limit in limits:
        stored = as_stored(np.array(limit))
        position += confidence >= stored if starts_a_zone(limit) else confidence > stored
    return position


def _read(
    request: EstimateRequest, stack: ProbabilityStack, progress: Progress
) -> tuple[ReadSample, np.ndarray]:
    """The sample with the most likely class as its map, and the kept units' probabilities by class."""
    units, mapped, population = read_design(request, progress.part(0, 0.6), stack.raster.grid)
    units.warnings += stack.warnings
    by_band = _probabilities_at(units, stack, progress.part(0.6, 1))
    legend = replace(
        mapped.legend.over(stack.legend), declared=ordered([*stack.classes, *request.legend.declared])
    )
    groups = Categories.of(list(map(legend.group, stack.classes)))
    by_group = np.nan_to_num(by_band) @ (groups.index[:, None] == np.arange(len(groups.keys)))
    # A group is named by its first band, which the labels' reader merges like any map class.
    first_band = np.unique(groups.index, return_index=True)[1]
    likeliest = Categories(stack.classes, first_band[by_group.argmax(axis=1)])
    judged = MapSide(likeliest, legend, mapped.census, None)

    _refuse_unmatched_labels(request, units, stack, legend)
    labels = read_labels(request, units, judged)
    refuse_if_none_kept(request, units)
    _compare_with_map(units, mapped, judged)
    population = within_study_area(population, request, units, mapped)
    stratum = analysed_strata(population)[1]
    if population.kind != NONE and (beyond := units.left_out_as(NO_PROBABILITY) & (stratum >= 0)).any():
        keep_in_design(beyond, stratum, request, units)
    if population.kind == NONE:
        units.warnings.append(
            Problem(
                "not_weighted",
                "The units were not weighted. If they are a probability sample, give the MAP or STRATA that "
                "it was drawn from, or set DESIGN to simple.",
            )
        )
    sample = join_sample(request, units, judged, population, labels)
    classes = sample.legend.declared
    probabilities = np.zeros((int(units.kept.sum()), len(classes)))
    probabilities[:, list(map(classes.index, groups.keys))] = np.minimum(by_group[units.kept], 1)
    return sample, probabilities


def _probabilities_at(units: Units, stack: ProbabilityStack, progress: Progress) -> np.ndarray:
    points = units.located("PROBABILITIES")
    probabilities, missing = stack.at(points, progress)
    units.refuse_misplaced(points, stack.raster, missing)
    for reason, which in missing.items():
        units.leave_out(NO_PROBABILITY if reason in ("nodata", "off_map") else reason, which)
    if without := int(units.left_out_as(NO_PROBABILITY).sum()):
        units.warnings.append(
            Problem(
                "units_without_probabilities",
                "Units with no probabilities were left out ({count:,}). The figures describe the area that "
                "has probabilities.",
                count=without,
            )
        )
    return probabilities


def _refuse_unmatched_labels(
    request: EstimateRequest, units: Units, stack: ProbabilityStack, legend: Legend
) -> None:
    """A label with no band is more often a sign of shifted codes than a class that the classifier lacks."""
    listed = request.legend.declared
    known = listed if set(stack.classes) <= set(listed) else stack.classes
    matcher = Matcher(stack.classes, legend)
    labels = matcher.resolve(units.categories(request.reference_field, "REFERENCE_FIELD"))[0]
    ignored = {(matcher.match(key) or key).casefold() for key in map(class_key, request.reference_ignore)}
    groups = set(map(legend.group, known))
    unmatched = {
        key: count
        for key, count in labels.select(units.kept).counts().items()
        if not groups & {key, legend.group(key)} and key.casefold() not in (*ignored, CANNOT_INTERPRET)
    }
    if unmatched:
        raise InputError(
            "labels_without_band",
            "These labels match no band's class: {labels}. The bands were read as the classes {classes}. "
            "Give each band's code in CLASSES, in the order of the bands. If the labels are names, or "
            "classes that the classifier lacks, give a LEGEND with all classes; if they mean no answer, "
            "list them in REFERENCE_IGNORE.",
            labels=with_counts(unmatched),
            classes=first_few(stack.classes, 20),
        )


def _compare_with_map(units: Units, mapped: MapSide, judged: MapSide) -> None:
    if not mapped.known:
        return
    on_map, likeliest = (
        side.classes.renamed(map(judged.legend.group, side.classes.keys)).select(units.kept)
        for side in (mapped, judged)
    )
    differing = on_map.positions(likeliest.keys) != likeliest.index
    if differing.mean() > _MOST_DIFFERING:
        units.warnings.append(
            Problem(
                "likeliest_unlike_map",
                "At {count:,} of {units:,} units the most likely class is not the map's class. If the map "
                "was made from these probabilities, check the codes in CLASSES and their order.",
                count=int(differing.sum()),
                units=len(differing),
            )
        )
