"""Weak points of a plan that its expected margins do not show."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...messages import Problem, first_few, tr
from ...strata import Strata
from ...survey.estimate import divide
from .assumptions import Assumptions

FEW_UNITS = 30
_SWAMPING_SHARE = 0.25
_MOST_CLASSES_NAMED = 3
_SUSPECT_GROWTH = 2


def thin_strata(strata: Strata, units: np.ndarray, most: np.ndarray) -> list[Problem]:
    thin = [
        tr("'{label}' ({count:,})", label=strata.legend.name(key), count=count)
        for key, count, capacity in zip(strata.keys, units.tolist(), most)
        if count < min(FEW_UNITS, capacity)
    ]
    warning = Problem(
        "few_units",
        "These strata get fewer than {few} units, too few for a precise accuracy: {strata}. Raise "
        "MIN_PER_STRATUM if their own figures matter.",
        few=FEW_UNITS,
        strata=first_few(thin),
    )
    return [warning] if thin else []


def whole_strata(strata: Strata, units: np.ndarray, most: np.ndarray) -> list[Problem]:
    whole = [strata.legend.name(key) for key, full in zip(strata.keys, units == most) if full]
    warning = Problem(
        "strata_capped",
        "These strata are so small that every pixel is a unit: {strata}.",
        strata=first_few(whole),
    )
    return [warning] if whole else []


def swamped_classes(strata: Strata, units: np.ndarray, assumed: Assumptions) -> Iterator[Problem]:
    """Classes whose area would jump if a single unit of another class's stratum turned out to be theirs."""
    expectation, legend = assumed.expectation, assumed.legend
    stands_for = expectation.weight / units
    heaviest = int(stands_for.argmax())
    # For each class, the stratum outside it in which a unit stands for the most area.
    elsewhere = np.where(expectation.map_class == expectation.map_class[heaviest], 0, stands_for)
    riskiest = np.full(len(expectation.area), heaviest)
    riskiest[expectation.map_class[heaviest]] = elsewhere.argmax()
    jump = np.nan_to_num(divide(stands_for[riskiest], expectation.area))
    jump[expectation.map_class[riskiest] == np.arange(len(riskiest))] = 0
    at_risk = [index for index in assumed.targets or range(len(jump)) if jump[index] > _SWAMPING_SHARE]
    at_risk.sort(key=lambda index: -jump[index])
    for index in at_risk[:_MOST_CLASSES_NAMED]:
        yield Problem(
            "thin_stratum",
            "The stratum '{stratum}' has so few units that one unit of '{name}' found there would add "
            "{jump:,.0f}% to that class's area. Give it more units, or split off a buffer round the class "
            "with Build strata.",
            stratum=strata.legend.name(strata.keys[riskiest[index]]),
            name=legend.name(legend.declared[index]),
            jump=100 * jump[index],
        )
    if others := [legend.name(legend.declared[index]) for index in at_risk[_MOST_CLASSES_NAMED:]]:
        yield Problem(
            "swamped_classes",
            "One unit could also greatly change the area of these classes: {classes}.",
            classes=first_few(others),
        )


def inflated_classes(assumed: Assumptions) -> list[Problem]:
    """A modest accuracy for a large class puts so much area in a rare one that its margin looks easy."""
    area, mapped, legend = assumed.expectation.area, assumed.expectation.mapped, assumed.legend
    inflated = [
        legend.name(legend.declared[index])
        for index in assumed.targets
        if 0 < _SUSPECT_GROWTH * mapped[index] < area[index]
    ]
    warning = Problem(
        "inflated_classes",
        "The errors assumed make these classes over twice as large as the map shows: {classes}. If they "
        "are not, the sample is too small. Check what is expected of the large strata, or use a PILOT.",
        classes=first_few(inflated),
    )
    return [warning] if inflated else []
