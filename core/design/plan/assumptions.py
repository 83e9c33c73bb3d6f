"""The errors to expect in each stratum: from a pilot, from what the user expects, or by default."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ...errors import DesignError, InputError
from ...legend import ANY_CLASS, Legend, class_key
from ...messages import Message, Problem, first_few, tr
from ...sample.labels import whole_names
from ...tables.matching import Matcher, with_names
from ...tables.table import Categories
from .change_sums import ChangeSum, change_sum
from .expectation import (
    DEFAULT_ERROR,
    SPREAD_EFFECT,
    UNSEEN_UNITS,
    Expectation,
    default_accuracy,
    from_accuracies,
    from_mixing,
    from_pilot,
    from_scores,
    unseen_by_class,
)
from .request import PlanRequest
from .result import CLASS_AREA, FIXED_SIZE, SIMPLE_RANDOM
from .strata import PlanStrata

ACCURACY_COLUMN = "expected_users_accuracy"
SHARE_COLUMN = "expected_share"
UNNAMED_TARGET = "target"
WORST_CASE_ACCURACY = 0.5


@dataclass(frozen=True)
class Assumptions:
    expectation: Expectation
    legend: Legend  # declares the classes, in the order that the expectation numbers them
    targets: list[int]  # classes whose areas the plan is for
    sentences: tuple[Message, ...]
    sums: Mapping[int, list[int]]  # the targets that are several changes together, with those changes


def assume(request: PlanRequest, planned: PlanStrata, warnings: list[Problem]) -> Assumptions:
    weight, classes = planned.strata.shares, planned.classes
    map_class = Categories.of(planned.map_class).positions(classes)
    for_areas = request.target in (CLASS_AREA, FIXED_SIZE)
    share = _column(request, planned, SHARE_COLUMN) if for_areas and not planned.pilot else None
    named, sums = _target_classes(request, planned, share is not None) if for_areas else ((), [])
    if planned.pilot:
        if request.expected_accuracy:
            warnings.append(
                Problem(
                    "expected_accuracy_unused",
                    "EXPECTED_ACCURACY was not used, because the pilot shows the errors.",
                )
            )
        counts, effect = planned.pilot.counts, planned.pilot.area_effect
        unseen = unseen_by_class(map_class, counts) if planned.designed else UNSEEN_UNITS
        expectation = from_pilot(weight, map_class, counts, unseen)
        expectation = expectation if effect is None else replace(expectation, area_effect=effect)
        sentences = [
            tr(
                "Error rates come from the pilot. An error that was not seen yet counts as up to half a "
                "unit, so that no stratum gets too few units. If such errors do not exist, the margin will "
                "be narrower."
            )
        ]
    elif planned.scores and not request.expected_accuracy and share is None:
        if ANY_CLASS in planned.scores:
            expectation = from_mixing(weight, map_class, planned.scores[ANY_CLASS], len(classes))
        else:
            scores = {classes.index(key): score for key, score in planned.scores.items()}
            expectation = from_scores(weight, map_class, scores, len(classes))
        expectation = replace(expectation, area_effect=SPREAD_EFFECT if request.spread else 1)
        sentences = [
            tr(
                "The errors to expect come from the strata's scores. They are a guess that suits maps whose "
                "errors lie mostly near the edges of classes."
            )
        ]
    else:
        classes = tuple(dict.fromkeys([*classes, *(named if share is not None else ())]))
        accuracy, source = _accuracies(request, planned, map_class, warnings if share is None else [])
        expectation = from_accuracies(weight, map_class, accuracy, len(classes))
        spread = tr(
            "A stratum's errors are shared among the other classes in proportion to the area that each of "
            "them has wrong. A pilot would show where they really lie."
        )
        sentences = [source, spread] if len(classes) > 1 else [source]
    if share is not None:
        expectation = expectation.with_share(classes.index(named[0]), share, named[0] in planned.classes)
        sentences.append(tr("The target class's share of each stratum comes from the column expected_share."))
    legend, parts = planned.legend if planned.pilot else planned.legend.merged(), {}
    for key, name, changes in sums:
        parts[len(classes)] = list(map(classes.index, changes))
        expectation = expectation.with_sum(parts[len(classes)])
        classes, legend = (*classes, key), legend.over(Legend({key: name}))
    legend = legend.completed(classes)
    targets = Categories.of(named).positions(classes).tolist()
    if request.target == CLASS_AREA and not targets:
        targets = np.flatnonzero(expectation.area > 0).tolist()
    absent = [legend.name(classes[target]) for target in targets if not expectation.area[target] > 1e-100]
    if absent or (request.target == CLASS_AREA and not targets):
        raise DesignError(
            "no_expected_area",
            "No area is expected for {classes}, so no sample can meet a margin relative to it. Choose "
            "other TARGET_CLASSES, or expect a share above 0 in some stratum.",
            classes=first_few(absent or classes),
        )
    return Assumptions(expectation, legend, targets, tuple(sentences), parts)


def _target_classes(
    request: PlanRequest, planned: PlanStrata, has_share: bool
) -> tuple[tuple[str, ...], list[ChangeSum]]:
    names = whole_names(request.target_classes, planned.legend, Legend(declared=tuple(planned.classes)))
    if has_share and len(names) > 1:
        raise InputError(
            "one_expected_share",
            "The column expected_share describes one class, but TARGET_CLASSES has several. Name one, "
            "or remove the column and give expected accuracies or a PILOT.",
        )
    legend = planned.legend
    matcher = Matcher(planned.classes, legend.over(Legend(legend.merged().names)))
    found, sums = [], []
    for name in map(class_key, names):
        together = None if has_share else change_sum(name, planned.classes, legend)
        if together and len(together.changes) > 1:
            found.append(together.key)
            sums.append(together)
            continue
        key = together.changes[0] if together else matcher.match(name) or name
        key = key if key in planned.classes else legend.group(key)
        if key not in planned.classes and not has_share:
            raise InputError(
                "unknown_class",
                "TARGET_CLASSES names '{name}', which is not a class of the map. The classes are: {classes}.",
                name=name,
                classes=with_names(planned.classes, legend),
            )
        found.append(key)
    return tuple(dict.fromkeys(found)) or ((UNNAMED_TARGET,) if has_share else ()), list(dict.fromkeys(sums))


def _accuracies(
    request: PlanRequest, planned: PlanStrata, map_class: np.ndarray, warnings: list[Problem]
) -> tuple[np.ndarray, Message]:
    typed, count = np.array(request.expected_accuracy), len(map_class)
    if len(typed):
        if len(typed) not in (1, count, len(planned.classes)):
            raise InputError(
                "expected_accuracy_count",
                "EXPECTED_ACCURACY has {given:,} values, but there are {count:,} strata. Give one value, "
                "or one for each in this order: {strata}.",
                given=len(typed),
                count=count,
                strata=first_few(planned.strata.keys, 20),
            )
        accuracy = np.resize(typed, count) if len(typed) in (1, count) else typed[map_class]
        return accuracy, tr("The expected accuracies are those given in EXPECTED_ACCURACY.")
    listed = _column(request, planned, ACCURACY_COLUMN)
    if listed is not None:
        return listed, tr("The expected accuracies come from the column expected_users_accuracy.")
    if request.target == SIMPLE_RANDOM:
        return np.full(count, WORST_CASE_ACCURACY), tr("An accuracy of 50% is assumed: the worst case.")
    guess = Problem(
        "accuracy_assumed",
        "No expected accuracy was given, so each class is assumed to be {accuracy:.0f}% right, or more if it "
        "covers most of the map. For a plan that fits your map, give EXPECTED_ACCURACY or a PILOT.",
        accuracy=100 * (1 - DEFAULT_ERROR),
    )
    warnings.append(guess)
    return default_accuracy(planned.strata.shares, map_class), guess


def _column(request: PlanRequest, planned: PlanStrata, name: str) -> np.ndarray | None:
    """Shares or, if any is above 1, per cent. A column that is blank throughout counts as absent."""
    table = request.strata_table
    if table is None or request.strata is None or not (header := table.find(name)):
        return None
    rows = Categories.of(planned.strata.keys).positions(request.strata.keys)
    values = table.numbers(header)[rows]
    if np.isnan(values).all():
        return None
    invalid = rows[~((values >= 0) & (values <= 100))]
    if len(invalid):
        problem = Problem("share_needed", "a share from 0 to 1, or per cent from 0 to 100, is needed here.")
        raise table.cell_error(header, invalid[0], problem)
    return values / 100 if values.max() > 1 else values
