"""From a target to the units of each stratum."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...errors import DesignError, InputError
from ...limits import MAX_UNITS
from ...messages import Problem, tr
from ...progress import SILENT, Progress
from ..allocation import ALLOCATIONS, NEYMAN, PROPORTIONAL, first_passing, fitting_floor, floor_lowered
from . import risks
from .assumptions import WORST_CASE_ACCURACY, Assumptions, assume
from .floors import shared_by_class
from .request import PlanRequest
from .result import CLASS_AREA, FIXED_SIZE, OVERALL_ACCURACY, SIMPLE_RANDOM, Outlook, PilotSummary, Plan
from .sample_size import Planner, cochran_size, olofsson_size, rounded_up
from .strata import UNSIZED, PlanStrata, read_plan_strata

DEFAULT_MARGIN = 0.05
_FEWEST_FOR_A_VARIANCE = 2
_NOTICEABLE_MISS = 1.01
_CURVE_POINTS = 25
_CURVE_REACH = 2.5
# Scores can mislead, and one error in a thinly sampled stratum widens the bounded limits. See docs/design.md.
_SAFEGUARD = 0.85


def plan_sample(request: PlanRequest, progress: Progress = SILENT) -> Plan:
    warnings = _unused_parameters(request)
    standard_error_sought(request)  # a bad target is refused before the map is read
    return plan_for(request, read_plan_strata(request, warnings, progress.part(0, 0.8)), warnings, progress)


def plan_for(
    request: PlanRequest, planned: PlanStrata, warnings: list[Problem], progress: Progress = SILENT
) -> Plan:
    def least(floor: int) -> np.ndarray:
        return np.clip(shared_by_class(floor, assumed) if planned.designed else floor, held, planner.most)

    target_se = standard_error_sought(request)
    assumed = assume(request, planned, warnings)
    floor = max(request.min_per_stratum, _FEWEST_FOR_A_VARIANCE)
    held = planned.pilot.units if planned.pilot else 0
    planner = _planner(request, planned, assumed, floor, held)
    allocation = request.allocation or (PROPORTIONAL if request.target == SIMPLE_RANDOM else NEYMAN)
    formula = _formula_size(request, assumed, planner, target_se) if target_se and not planned.pilot else None
    given = request.size if request.target == FIXED_SIZE else None
    if given is not None:
        given = _bounded(given, held, planner.most, warnings)
        floor = fitting_floor(given, floor, least)
    elif request.target == SIMPLE_RANDOM and formula and target_se:
        floor = _floor_within_target(planner, floor, allocation, formula, target_se)
    planner = replace(planner, least=least(floor))
    reaching = {}
    for name in ALLOCATIONS:
        progress.check()
        reaching[name] = None if target_se is None else planner.smallest(name, target_se)
    needed = {name: int(units.sum()) for name, units in reaching.items() if units is not None}

    if given is not None:
        size = given
    elif formula and formula > planner.largest_size:
        size = _bounded(formula, held, planner.most, warnings)
    else:
        if not request.allocation and request.target != SIMPLE_RANDOM:
            allocation = min([allocation, *needed], key=lambda name: needed.get(name, math.inf))
        if allocation not in needed:
            raise _out_of_reach(planner, allocation, request)
        size = max(needed[allocation], formula or 0)
    remedy = tr("To keep it, plan a larger SIZE with the target fixed_size.")
    warnings += floor_lowered(request.min_per_stratum, floor, size, remedy)

    strata, expectation, classes = planned.strata, assumed.expectation, assumed.legend.declared
    z, outlooks = request.confidence.z, {}
    for name in ALLOCATIONS:
        progress.check()
        weights = planner.weights(name, size)
        units = reaching[name] if needed.get(name) == size else None
        units = planner.spread(size, weights) if units is None else units
        outlooks[name] = _outlook(z, strata.keys, assumed, planner, units, weights, needed.get(name))
    target_margin = None if target_se is None else target_se * z
    warnings += _missed_target(target_margin, outlooks[allocation]) if given else []
    units = np.array(list(outlooks[allocation].units.values()))
    warnings += risks.whole_strata(strata, units, planner.most)
    warnings += [] if planned.designed else risks.thin_strata(strata, units, planner.most)
    warnings += risks.swamped_classes(strata, units, assumed)
    warnings += [] if planned.pilot else risks.inflated_classes(assumed)
    legend = (assumed.legend if planned.map_class == strata.keys else strata.legend).completed(strata.keys)
    return Plan(
        subject=planned.subject,
        target=request.target,
        target_margin=target_margin,
        formula_size=formula,
        target_classes=tuple(classes[target] for target in assumed.targets),
        confidence=request.confidence,
        fpc=request.fpc,
        strata=replace(strata, legend=legend),
        has_strata=strata is not UNSIZED,
        map_class=dict(zip(strata.keys, planned.map_class)),
        legend=assumed.legend,
        expected_accuracy=dict(zip(strata.keys, expectation.accuracy.tolist())),
        expected_share=dict(zip(classes, expectation.area.tolist())),
        assumptions=assumed.sentences,
        expectation=expectation,
        floor=floor,
        designed=planned.designed,
        allocation=allocation,
        outlooks=outlooks,
        pilot=_pilot_summary(planned, expectation.map_class),
        extendable=bool(planned.pilot and planned.pilot.extendable),
        warnings=tuple(warnings),
    )


def _unused_parameters(request: PlanRequest) -> list[Problem]:
    given = {
        "TARGET_SE": (request.target_se != PlanRequest.target_se, (OVERALL_ACCURACY,)),
        "TARGET_CLASSES": (bool(request.target_classes), (CLASS_AREA, FIXED_SIZE)),
        "SIZE": (request.size is not None, (FIXED_SIZE,)),
    }
    return [
        Problem(
            "parameter_unused",
            "{name} was not used. It applies only where TARGET is one of: {targets}.",
            name=name,
            targets=targets,
        )
        for name, (is_given, targets) in given.items()
        if is_given and request.target not in targets
    ]


def standard_error_sought(request: PlanRequest) -> float | None:
    if request.target == FIXED_SIZE and request.size is None:
        raise InputError(
            "size_needed_for_target",
            "The target fixed_size needs SIZE: the units that you can label in all.",
        )
    if request.margin is None and request.target == FIXED_SIZE:
        return None
    if request.margin is None and request.target == OVERALL_ACCURACY:
        if not 1e-9 < request.target_se < 0.5:
            raise InputError(
                "bad_target_se",
                "TARGET_SE must be a share above 0 and under 0.5, such as 0.01 for one percentage point.",
            )
        return request.target_se
    if request.target == OVERALL_ACCURACY and request.target_se != PlanRequest.target_se:
        raise InputError("two_targets", "MARGIN and TARGET_SE both set the precision. Give only one of them.")
    if request.margin and request.target_classes and request.target in (OVERALL_ACCURACY, SIMPLE_RANDOM):
        raise InputError(
            "margin_unclear",
            "With this TARGET, MARGIN is that of overall accuracy. For a margin on the areas of "
            "TARGET_CLASSES, set TARGET to class_area. Otherwise clear TARGET_CLASSES.",
        )
    margin = DEFAULT_MARGIN if request.margin is None else request.margin
    if not 1e-9 < margin <= 1:
        raise InputError("bad_margin", "MARGIN must be per cent above 0 and up to 100, such as 10.")
    return margin / request.confidence.z


def _planner(
    request: PlanRequest, planned: PlanStrata, assumed: Assumptions, floor: int, held: np.ndarray | int
) -> Planner:
    expectation, pixels = assumed.expectation, planned.strata.pixels
    # Sizes in a unit that we do not know are passed as pixels, and then cap nothing.
    if pixels is None or (pixels % 1).any() or not pixels.all():
        pixels = np.full(len(expectation.weight), np.inf)
        if request.fpc:
            raise DesignError(
                "fpc_needs_pixels",
                "FPC needs each stratum's size in pixels. Add the pixels, or turn FPC off.",
            )
    most = np.maximum(np.minimum(pixels, MAX_UNITS + 1).astype(np.int64), held)
    terms = expectation.goal_terms(assumed.targets)
    least = np.clip(floor, held, most)
    if least.sum() > MAX_UNITS:
        raise DesignError(
            "floors_too_large",
            "The minimums of the strata add up to more than the limit of {limit:,} units. Lower "
            "MIN_PER_STRATUM.",
            limit=MAX_UNITS,
        )
    lost = planned.pilot.lost if planned.pilot else 0
    safeguard = _SAFEGUARD if planned.designed else 0
    return Planner(
        expectation.weight, terms, least, most, lost, pixels if request.fpc else math.inf, safeguard
    )


def _formula_size(
    request: PlanRequest, assumed: Assumptions, planner: Planner, target_se: float
) -> int | None:
    """The textbook's size, which knows nothing of floors or of the allocation."""
    if request.target in (CLASS_AREA, FIXED_SIZE):
        return None
    if request.target == OVERALL_ACCURACY:
        return rounded_up(olofsson_size(assumed.expectation.accuracy_terms, target_se, planner.pixels))
    accuracy = float(planner.weight @ assumed.expectation.accuracy)
    share = accuracy if request.expected_accuracy else WORST_CASE_ACCURACY
    return rounded_up(cochran_size(share, target_se, float(np.sum(planner.pixels))))


def _floor_within_target(planner: Planner, floor: int, allocation: str, size: int, target_se: float) -> int:
    """A simple random sample has no floor, so here the floor gives way before the size does."""

    def misses(tried: int) -> bool:
        raised = replace(planner, least=np.minimum(tried, planner.most))
        if not raised.least.sum() <= size <= raised.largest_size:
            return True
        return raised.worst_se(raised.spread(size, raised.weights(allocation, size))) > target_se

    return first_passing(lambda tried: misses(tried + 1), _FEWEST_FOR_A_VARIANCE, floor)


def _bounded(size: int, held: np.ndarray | int, most: np.ndarray, warnings: list[Problem]) -> int:
    pixels = int(most.sum())
    if min(size, pixels) > MAX_UNITS:
        raise DesignError(
            "plan_too_large",
            "This plan needs {size:,} units, above the limit of {limit:,}. Ask for less precision or a "
            "smaller SIZE.",
            size=size,
            limit=MAX_UNITS,
        )
    if size > pixels:
        warnings.append(
            Problem(
                "plan_exceeds_pixels",
                "The plan calls for {size:,} units, but there are only {pixels:,} pixels. The plan takes all "
                "of them.",
                size=size,
                pixels=pixels,
            )
        )
        return pixels
    fewest = int(np.clip(1, held, most).sum())
    if size < fewest:
        raise DesignError(
            "size_too_small",
            "SIZE is {size:,}, but at least {fewest:,} units are needed: every stratum needs one, and a "
            "pilot's units count towards SIZE. Raise SIZE.",
            size=size,
            fewest=fewest,
        )
    return size


def _out_of_reach(planner: Planner, allocation: str, request: PlanRequest) -> DesignError:
    size = planner.largest_size
    best = planner.worst_se(planner.spread(size, planner.weights(allocation, size)))
    return DesignError(
        "target_unreachable",
        "No sample can meet this target: the largest possible, of {size:,} units, gives a margin of "
        "{margin:.3g}%. Ask for less precision, or leave the rarest classes out of TARGET_CLASSES. If "
        "strata are small enough to label whole, turn FPC on here and in the estimate.",
        size=size,
        margin=100 * request.confidence.z * best,
    )


def _missed_target(target_margin: float | None, chosen: Outlook) -> list[Problem]:
    if target_margin is None or chosen.goal_margin <= target_margin * _NOTICEABLE_MISS:
        return []
    remedy = tr("No sample reaches the target with this allocation.")
    if chosen.size_for_target is not None:
        remedy = tr(
            "To reach it, plan {size:,} units with the target fixed_size.", size=chosen.size_for_target
        )
    return [
        Problem(
            "target_missed",
            "SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is "
            "{target:.3g}%. {remedy}",
            margin=100 * chosen.goal_margin,
            target=100 * target_margin,
            remedy=remedy,
        )
    ]


def _outlook(
    z: float,
    strata: Sequence[str],
    assumed: Assumptions,
    planner: Planner,
    units: np.ndarray,
    weights: np.ndarray,
    size_for_target: int | None,
) -> Outlook:
    size = int(units.sum())
    variances = assumed.expectation.variances(planner.per_unit(units))

    def margins(variance: np.ndarray) -> dict[str, float]:
        return dict(zip(assumed.legend.declared, (z * np.sqrt(variance)).tolist()))

    first = max(int(planner.least.sum()), size / _CURVE_REACH)
    last = min(size * _CURVE_REACH, planner.largest_size)
    sizes = np.unique(np.geomspace(first, last, _CURVE_POINTS).round()).astype(int).tolist()
    curve = {other: z * planner.worst_se(planner.spread(other, weights)) for other in sizes}
    curve[size] = z * planner.worst_se(units)
    return Outlook(
        units=dict(zip(strata, units.tolist())),
        overall_se=math.sqrt(variances.overall_accuracy),
        overall_margin=z * math.sqrt(variances.overall_accuracy),
        area_margin=margins(variances.relative_area),
        users_margin=margins(variances.users_accuracy),
        producers_margin=margins(variances.producers_accuracy),
        goal_margin=curve[size],
        size_for_target=size_for_target,
        curve=tuple(sorted(curve.items())),
    )


def _pilot_summary(planned: PlanStrata, map_class: np.ndarray) -> PilotSummary | None:
    if not planned.pilot:
        return None
    counts = planned.pilot.counts
    labelled = counts.sum(axis=1)
    errors = labelled - counts[np.arange(len(counts)), map_class]
    columns = (planned.pilot.units, labelled.round().astype(int), errors)
    return PilotSummary(*(dict(zip(planned.strata.keys, column.tolist())) for column in columns))
