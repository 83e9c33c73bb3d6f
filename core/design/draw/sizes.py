"""How many units a draw takes, in all and from each stratum."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...errors import DesignError
from ...legend import Legend
from ...limits import MAX_UNITS
from ...messages import Problem, first_few, tr
from ...strata import Strata
from ...tables.matching import Matcher
from ...tables.table import Table
from ..allocation import NEYMAN, PROPORTIONAL, allocate, allocation_weights, fitting_floor, floor_lowered

DEFAULT_SIZE = 500
PLAN_COLUMNS = ("stratum", "units")


@dataclass(frozen=True)
class SizeRequest:
    size: int | None = None  # by default DEFAULT_SIZE, or more if the floors need it
    allocation: str = PROPORTIONAL
    min_per_stratum: int = 50
    expected_accuracy: tuple[float, ...] = ()  # user's accuracies, one a stratum, for Neyman allocation
    plan: Mapping[str, int] | None = None  # units by stratum, in place of all the above


def read_plan(table: Table) -> dict[str, int]:
    table.refuse_several_missing((["stratum"], ""), (["units"], ""))
    keys = table.unique_keys(table.require("stratum"))
    header = table.require("units")
    units = table.sizes(header, whole=True)
    broken = np.flatnonzero(units % 1)
    if len(broken):
        raise table.cell_error(
            header, broken[0], Problem("whole_units_needed", "a whole number of units is needed here.")
        )
    return dict(zip(keys, map(int, units.tolist())))


def total_size(request: SizeRequest, pixels: int, earlier: int, floors: int, warnings: list[Problem]) -> int:
    size = request.size if request.plan is None else sum(request.plan.values())
    if size is None and not earlier:
        return min(max(DEFAULT_SIZE, floors), pixels, MAX_UNITS)
    if size is None or (size < earlier and request.plan is None):
        raise DesignError(
            "size_not_above_earlier",
            "With EXTEND, SIZE is the new total. Give more than the {earlier:,} units already drawn, or a "
            "PLAN.",
            earlier=earlier,
        )
    if size > MAX_UNITS:
        raise DesignError(
            "too_many_units",
            "A sample of {size:,} is above the limit of {limit:,} units.",
            size=size,
            limit=MAX_UNITS,
        )
    if size > pixels:
        warnings.append(
            Problem(
                "size_exceeds_pixels",
                "The sample size is {size:,}, but the map has only {pixels:,} pixels. The sample takes all "
                "of them.",
                size=size,
                pixels=pixels,
            )
        )
    return max(min(size, pixels), earlier)


def stratum_sizes(
    request: SizeRequest, strata: Strata, pixels: np.ndarray, earlier: np.ndarray, warnings: list[Problem]
) -> np.ndarray:
    """Each stratum's total, with its earlier units."""
    floors = int(np.minimum(pixels, request.min_per_stratum).sum())
    size = total_size(request, int(pixels.sum()), int(earlier.sum()), floors, warnings)
    if request.plan is None:
        units = _allocated(request, size, strata, pixels, earlier, warnings)
    else:
        units = _planned(request.plan, strata, pixels, earlier, warnings)
        if request.size is not None and units.sum() > request.size:
            raise DesignError(
                "plan_exceeds_size",
                "PLAN needs {units:,} units, more than SIZE. Leave SIZE empty, or edit the plan.",
                units=int(units.sum()),
            )
    if lone := _names(strata, (units == 1) & (pixels > 1)):
        warnings.append(
            Problem(
                "single_unit_strata",
                "These strata have one unit each, too few to show their variance: {strata}. Give them more.",
                strata=lone,
            )
        )
    return units


def _planned(
    plan: Mapping[str, int], strata: Strata, pixels: np.ndarray, earlier: np.ndarray, warnings: list[Problem]
) -> np.ndarray:
    matcher = Matcher(strata.keys, Legend(strata.legend.names))
    wanted: dict[str | None, int] = {}
    for name, count in plan.items():
        key = matcher.match(name)
        # A row of 0 for a class that the map lacks is what a plan made with a longer legend has.
        if (count and key not in strata.keys) or (key in strata.keys and key in wanted):
            raise DesignError(
                "unknown_stratum",
                "PLAN names the stratum '{name}', which the map lacks or which it names twice. The map's "
                "strata are: {strata}.",
                name=name,
                strata=first_few(strata.keys, 40),
            )
        wanted[key] = count
    units = np.array([wanted.get(key, 0) for key in strata.keys])
    if omitted := _names(strata, (units == 0) & (earlier == 0)):
        raise DesignError(
            "strata_not_in_plan",
            "PLAN gives no units to these strata of the map: {strata}. Add them to it, or leave them "
            "out of the population with IGNORE.",
            strata=omitted,
        )
    if capped := _names(strata, units > pixels):
        warnings.append(
            Problem(
                "plan_capped",
                "PLAN asks for more units than these strata have pixels, so all their pixels are taken: "
                "{strata}.",
                strata=capped,
            )
        )
    if kept := _names(strata, units < earlier):
        warnings.append(
            Problem(
                "strata_above_plan",
                "These strata already have more units than PLAN asks for, and keep them: {strata}.",
                strata=kept,
            )
        )
    return np.clip(units, earlier, pixels)


def _allocated(
    request: SizeRequest,
    size: int,
    strata: Strata,
    pixels: np.ndarray,
    earlier: np.ndarray,
    warnings: list[Problem],
) -> np.ndarray:
    count = len(strata.keys)
    if size < count:
        raise DesignError(
            "size_too_small",
            "SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, leave values "
            "out with IGNORE, or set DESIGN to simple.",
            size=size,
            fewest=count,
        )
    floor = fitting_floor(
        size, max(request.min_per_stratum, 1), lambda tried: np.clip(tried, earlier, pixels)
    )
    warnings += floor_lowered(request.min_per_stratum, floor, size, tr("Raise SIZE to keep it."))
    weights = allocation_weights(request.allocation, strata.shares, _deviations(request, count, warnings))
    return allocate(size, weights, np.clip(floor, earlier, pixels), pixels)


def _deviations(request: SizeRequest, count: int, warnings: list[Problem]) -> np.ndarray:
    accuracy = np.array(request.expected_accuracy)
    if request.allocation != NEYMAN:
        return np.ones(count)
    if len(accuracy) < 2:
        warnings.append(
            Problem(
                "neyman_as_proportional",
                "With no expected accuracy for each stratum, Neyman allocation is the same as proportional. "
                "Give one per stratum in EXPECTED_ACCURACY.",
            )
        )
        return np.ones(count)
    if len(accuracy) != count:
        raise DesignError(
            "expected_accuracy_count",
            "EXPECTED_ACCURACY has {given} values, but the map has {count} strata. Give one for each, "
            "in the order of their codes.",
            given=len(accuracy),
            count=count,
        )
    return np.sqrt(accuracy * (1 - accuracy))


def _names(strata: Strata, chosen: np.ndarray) -> list[object]:
    return first_few(strata.legend.name(strata.keys[index]) for index in np.flatnonzero(chosen))
