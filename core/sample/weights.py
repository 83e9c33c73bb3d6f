"""Samples that bring their own weights: the hectares that each unit stands for."""

from __future__ import annotations

import re

import numpy as np

from ..errors import InputError
from ..messages import Problem
from ..strata import Strata
from ..tables.table import Categories
from .units import Screening, Units

_WEIGHT_WORDS = re.compile(
    r"(?<![a-z])(p?w(ei)?g?h?ts?|pesos?|poids|pond\w*|expns?|exp_?fac\w*)(?![a-z])|weight|expansion|(?<!\w)вес(?!\w)|权重"
)
_ALIKE = 1.01


def read_weights(name: str, stratum: Categories, units: Screening) -> tuple[np.ndarray, Strata]:
    """A stratum's size counts its unlabelled units too, so that the labelled ones stand for them."""
    weights = units.numbers(name, "WEIGHT_FIELD")
    if len(invalid := np.flatnonzero(~((weights > 0) & np.isfinite(weights)))):
        problem = Problem("weight_needed", "a weight above 0 is needed here, also for a unit with no label.")
        raise units.table.cell_error(name, units.rows[invalid[0]], problem)
    sizes = np.bincount(stratum.index, weights, len(stratum.keys))
    return weights, Strata(stratum.keys, None, sizes).regrouped(stratum.keys)


def unused_weights(units: Units, stratum: np.ndarray, in_use: tuple[str, ...]) -> Problem | None:
    """A column named like weights whose values differ between units that would be weighted alike."""
    table = units.table
    for header in table.columns:
        if not _WEIGHT_WORDS.search(header.casefold()) or header in map(table.find, filter(None, in_use)):
            continue
        try:
            weights = table.numbers(header)[units.rows][units.kept]
        except InputError:
            continue  # it holds text
        if not (weights > 0).all():
            continue
        one_of_each = np.zeros(stratum.max() + 1)
        one_of_each[stratum[units.kept]] = weights
        if np.abs(np.log(weights / one_of_each[stratum[units.kept]])).max() > np.log(_ALIKE):
            return Problem(
                "unused_weights",
                "The column '{column}' looks like sampling weights, but the units would be weighted without "
                "it. If it holds the hectares that each unit stands for, choose it as WEIGHT_FIELD.",
                column=header,
            )
    return None
