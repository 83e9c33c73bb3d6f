"""The legend table: `code,name[,color][,group]`."""

from __future__ import annotations

import re

from ..errors import InputError
from ..legend import Legend, ordered
from ..limits import MAX_CLASSES
from ..messages import Problem
from .table import Table, too_many_classes

_CODE = ("code", "stratum", "class", "value", "map_code")
_NAME = ("name", "label")
_COLOR = ("color", "colour")
LEGEND_COLUMNS = (*_CODE, "name", *_COLOR, "group")


def read_legend(table: Table) -> Legend:
    if len(table) > MAX_CLASSES:
        raise too_many_classes(table.name)
    table.refuse_several_missing((_CODE, ""), ((*_NAME, "group", *_COLOR), ""))
    keys = table.unique_keys(table.require(*_CODE))
    if not keys:
        raise InputError("empty_legend", "'{table}' lists no class. Add a row for each.", table=table.name)

    if not table.find("group", *_COLOR):
        table.require(*_NAME)
    names, groups = table.by_key(keys, *_NAME), table.by_key(keys, "group")
    spellings = {group.casefold(): group for group in reversed(groups.values())}
    colors = {}
    header = table.find(*_COLOR) or ""
    for position, cell in enumerate(table.columns.get(header, ())):
        text = "" if cell is None else str(cell).strip()
        if color := _color(text):
            colors[keys[position]] = color
        elif text:
            problem = Problem(
                "not_a_colour", "'{text}' is not a colour. Write it like #1b7837 or 27,120,55.", text=text
            )
            raise table.cell_error(header, position, problem)
    return Legend(
        names, colors, {key: spellings[group.casefold()] for key, group in groups.items()}, ordered(keys)
    )


def _color(text: str) -> str:
    if match := re.fullmatch(r"#?([0-9a-f]{6})(?:[0-9a-f]{2})?|#([0-9a-f]{3})", text.lower()):
        return "#" + (match[1] or "".join(2 * digit for digit in match[2]))
    channels = [int(number) for number in re.findall(r"[0-9]{1,4}", text)]
    if len(channels) in (3, 4) and max(channels) < 256 and "." not in text:
        return "#" + bytes(channels[:3]).hex()
    return ""
