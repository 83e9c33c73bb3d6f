"""Targets such as 1>*, which stand for several changes together."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ...legend import ANY_CLASS, Legend
from ..strata.request import ARROW


class ChangeSum(NamedTuple):
    key: str
    name: str
    changes: tuple[str, ...]


def change_sum(label: str, classes: Sequence[str], legend: Legend) -> ChangeSum | None:
    """The changes that a label fits, if any. Each side of it is a code, a name or *.

    >>> change_sum("forest>*", ["1>1", "1>2", "1>3", "2>3"], Legend({"1>2": "Forest → Crops"})).changes
    ('1>2', '1>3')
    >>> change_sum("Forest>Crops", ["1>2", "1>3"], Legend({"1>2": "Forest → Crops"})).changes
    ('1>2',)
    """
    sums: dict[str, list[str]] = {}
    names: dict[str, str] = {}
    asked = None
    for change in classes:
        ends, end_names = change.split(">"), legend.name(change).split(" → ")
        if len(ends) != 2 or ends[0] == ends[1]:
            continue
        for key, name in zip(_patterns(ends), _patterns(end_names if len(end_names) == 2 else ends)):
            sums.setdefault(">".join(key), []).append(change)
            names.setdefault(">".join(key), " → ".join(name))
            if _plain(label) in (_plain(">".join(key)), _plain(">".join(name))):
                asked = ">".join(key)
    return None if asked is None else ChangeSum(asked, names[asked], tuple(sums[asked]))


def _patterns(ends: Sequence[str]) -> list[tuple[str, str]]:
    return list(product((ends[0], ANY_CLASS), (ends[1], ANY_CLASS)))


def _plain(label: str) -> list[str]:
    return [side.strip().casefold() for side in re.split(ARROW, label)]
