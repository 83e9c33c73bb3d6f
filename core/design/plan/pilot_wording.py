"""A pilot is read as an estimate's sample is, but planning lacks most of the parameters that mend one."""

from __future__ import annotations

from ...messages import Message, Problem, tr

# By code. Each takes the values of the message that it replaces.
PILOT_WORDING = {
    "check_failed": tr(
        "The pilot failed the check {check}. Estimate accuracy and area would say this of it: {evidence} To "
        "plan with it anyway, set ACCEPT to {check}."
    ),
    "no_locations": tr(
        "'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon "
        "and lat, or x and y."
    ),
    "units_off_map": tr(
        "No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its "
        "own CRS."
    ),
    "strata_total_unlike_map": tr(
        "The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or "
        "leave out MAP or STRATA_TABLE."
    ),
    "strata_unlike_map": tr(
        "The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which "
        "stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out."
    ),
    "strata_without_size": tr(
        "Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot."
    ),
    "empty_design_fields": tr(
        "The design fields of '{table}' are empty. Restore them, or delete them and give MAP or STRATA_TABLE."
    ),
    "own_design_used": tr("The pilot carries its own design, so the sizes in STRATA_TABLE were not used."),
    "empty_strata": tr(
        "There is no labelled unit in these strata: {strata}. Label units there, or plan without PILOT."
    ),
    "no_map": tr(
        "The pilot has no column called map, so each unit's stratum was taken to give its map class."
    ),
    "too_many_classes": tr("There are more than {limit:,} classes. Check REFERENCE_FIELD."),
    "shares_need_target": tr(
        "The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD."
    ),
    "ambiguous_group_code": tr(
        "The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the "
        "groups names in place of codes."
    ),
}


def for_pilot(problem: Problem) -> Problem:
    if problem.code in PILOT_WORDING:
        return problem.reworded(PILOT_WORDING[problem.code])
    remedy = problem.values.get("remedy")
    if isinstance(remedy, Problem) and remedy.code == "map_needed":
        return problem.with_values(
            remedy=tr("Give the MAP that the pilot was drawn from, or add that column.")
        )
    if isinstance(remedy, Message) and remedy.values.get("parameter") in ("MAP_FIELD", "STRATUM_FIELD"):
        return problem.with_values(remedy=tr("Add or rename one."))
    return problem
