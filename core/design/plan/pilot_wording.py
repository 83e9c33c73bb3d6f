"""A pilot is read as an estimate's sample is, but planning lacks most of the parameters that mend one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...messages import Message, Problem, tr

PILOT_WORDING: Mapping[str, Callable[[Mapping[str, Any]], Problem]] = {
    "no_locations": lambda values: Problem(
        "no_locations",
        "'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon "
        "and lat, or x and y.",
        table=values["table"],
    ),
    "units_off_map": lambda values: Problem(
        "units_off_map",
        "No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its "
        "own CRS.",
        table=values["table"],
        name=values["name"],
    ),
    "strata_total_unlike_map": lambda values: Problem(
        "strata_total_unlike_map",
        "The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or "
        "leave out MAP or STRATA_TABLE.",
        table=values["table"],
        map=values["map"],
    ),
    "strata_unlike_map": lambda values: Problem(
        "strata_unlike_map",
        "The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which "
        "stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out.",
    ),
    "stratum_column_unlike_map": lambda values: Problem(
        "stratum_column_unlike_map",
        "The column '{column}' shows strata that are not the map's classes, so the map cannot give their "
        "sizes. Give STRATA_TABLE, or the raster of those strata as MAP.",
        column=values["column"],
    ),
    "strata_without_size": lambda values: Problem(
        "strata_without_size",
        "Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.",
        unknown=values["unknown"],
    ),
    "empty_design_fields": lambda values: Problem(
        "empty_design_fields",
        "The design fields of '{table}' are empty. Restore them, or delete them and give MAP or "
        "STRATA_TABLE.",
        table=values["table"],
    ),
    "own_design_used": lambda values: Problem(
        "own_design_used", "The pilot carries its own design, so the sizes in STRATA_TABLE were not used."
    ),
    "empty_strata": lambda values: Problem(
        "empty_strata",
        "There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT.",
        strata=values["strata"],
    ),
    "no_map": lambda values: Problem(
        "no_map",
        "The pilot has no column called map, so each unit's stratum was taken to give its map class.",
    ),
    "too_many_classes": lambda values: Problem(
        "too_many_classes",
        "There are more than {limit:,} classes. Check REFERENCE_FIELD.",
        limit=values["limit"],
    ),
    "shares_need_target": lambda values: Problem(
        "shares_need_target",
        "The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.",
        column=values["column"],
    ),
    "ambiguous_group_code": lambda values: Problem(
        "ambiguous_group_code",
        "The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the "
        "groups names in place of codes.",
        label=values["label"],
    ),
}


def for_pilot(problem: Problem) -> Problem:
    if problem.code in PILOT_WORDING:
        return PILOT_WORDING[problem.code](problem.values)
    remedy = problem.values.get("remedy")
    if isinstance(remedy, Problem) and remedy.code == "map_needed":
        return problem.with_values(
            remedy=tr("Give the MAP that the pilot was drawn from, or add that column.")
        )
    if isinstance(remedy, Message) and remedy.values.get("parameter") in ("MAP_FIELD", "STRATUM_FIELD"):
        return problem.with_values(remedy=tr("Add or rename one."))
    return problem
