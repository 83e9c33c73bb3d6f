"""A pilot is read as an estimate's sample is, but planning lacks most of the parameters that mend one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...messages import Message, tr

# By the words with which the estimate's message starts.
PILOT_WORDING: Mapping[str, Callable[[Mapping[str, Any]], Message]] = {
    "'{table}' has no locations": lambda values: tr(
        "'{table}' has no locations, which MAP needs. Give a point layer, or a table with the columns lon "
        "and lat, or x and y.",
        table=values["table"],
    ),
    "No unit of '{table}' lies on": lambda values: tr(
        "No unit of '{table}' lies on '{name}'. Check the CRS of both; load a table as a point layer in its "
        "own CRS.",
        table=values["table"],
        name=values["name"],
    ),
    "The strata add up to": lambda values: tr(
        "The strata add up to {table:,.6g} ha, but the map covers {map:,.6g} ha. Check STRATA_SIZE_UNIT, or "
        "leave out MAP or STRATA_TABLE.",
        table=values["table"],
        map=values["map"],
    ),
    "The sizes in STRATA_TABLE are not": lambda values: tr(
        "The sizes in STRATA_TABLE are not those of the map's classes, and the pilot does not say which "
        "stratum each unit is in. Add a column called stratum to it, or leave STRATA_TABLE out."
    ),
    "The column '{column}' shows strata": lambda values: tr(
        "The column '{column}' shows strata that are not the map's classes, so the map cannot give their "
        "sizes. Give STRATA_TABLE, or the raster of those strata as MAP.",
        column=values["column"],
    ),
    "Units lie in strata that have no size": lambda values: tr(
        "Units lie in strata that have no size: {unknown}. Add them to STRATA_TABLE, or correct the pilot.",
        unknown=values["unknown"],
    ),
    "The design fields of '{table}' are empty": lambda values: tr(
        "The design fields of '{table}' are empty. Restore them, or delete them and give MAP or "
        "STRATA_TABLE.",
        table=values["table"],
    ),
    "The sample carries its own design": lambda values: tr(
        "The pilot carries its own design, so the sizes in STRATA_TABLE were not used."
    ),
    "There is no map class": lambda values: tr(
        "The pilot has no column called map, so each unit's stratum was taken to give its map class."
    ),
    "There are more than {limit:,} classes": lambda values: tr(
        "There are more than {limit:,} classes. Check REFERENCE_FIELD.", limit=values["limit"]
    ),
    "The column '{column}' holds shares": lambda values: tr(
        "The column '{column}' holds shares, not classes. Choose a column of classes as REFERENCE_FIELD.",
        column=values["column"],
    ),
    "The label {label} is both": lambda values: tr(
        "The label {label} is both a code of the map and, in LEGEND, the code of another group. Give the "
        "groups names in place of codes.",
        label=values["label"],
    ),
}


def for_pilot(message: Message) -> Message:
    for opening, reworded in PILOT_WORDING.items():
        if message.template.startswith(opening):
            return reworded(message.values)
    remedy = message.values.get("remedy")
    if isinstance(remedy, Message) and remedy.values.get("parameter") in ("MAP_FIELD", "STRATUM_FIELD"):
        return Message(message.template, {**message.values, "remedy": tr("Add or rename one.")})
    return message
