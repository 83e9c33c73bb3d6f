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
    r"(?<![a-z])(p?w(ei)?g?h?ts?|pesos?|poids|ponder(a[cçdt]\w*)?|expns?|exp_?fac\w*)(?![a-z])|weight|expansion|(?<!\w)вес(?!\w)|权重|^pond$"
)
# Inventories also weigh things.
_MEASURED = re.compile(
    r"dry|fresh|green|biomass|weighted|sec[oa]?(?![a-z])|fresco|frais|(?<![a-z])k?g(?![a-z])"
)
_LIKE_THE_MAP = 1.5
_ALIKE = 1.01


def read_weights(name: str, stratum: Categories, units: Screening) -> tuple[np.ndarray, Strata]:
    """A stratum's size counts its unlabelled units too, so that the labelled ones stand for them."""
    weights = units.numbers(name, "WEIGHT_FIELD")
    if len(invalid := np.flatnonzero(~((weights > 0) & np.isfinite(weights)))):
        problem = Problem("weight_needed", "a weight above 0 is needed here, also for a unit with no label.")
        raise units.table.cell_error(name, units.rows[invalid[0]], problem)
    sizes = np.bincount(stratum.index, weights, len(stratum.keys))
    return weights, Strata(stratum.keys, None, sizes).regrouped(stratum.keys)


def not_hectares(name: str, weights: np.ndarray, on_map: np.ndarray, map_ha: float | None) -> list[Problem]:
    """Judged by the map's area. Without one, probabilities and weights scaled to a mean of 1 still show."""
    total = float(weights[on_map].sum())
    plausible = 1 / _LIKE_THE_MAP < total / map_ha < _LIKE_THE_MAP if map_ha else weights.mean() > _ALIKE
    warning = Problem(
        "weights_not_hectares",
        "The weights in '{column}' add up to {total:,.6g}. Unless that is the sampled area in hectares, "
        "areas and totals are wrong. Give the hectares that each unit stands for, and not a probability or "
        "a relative weight.",
        column=name,
        total=total,
    )
    return [] if plausible else [warning]


def unused_weights(units: Units, stratum: np.ndarray, in_use: tuple[str, ...]) -> Problem | None:
    """A column named like weights whose values differ between units that would be weighted alike."""
    table = units.table
    for header in table.columns:
        name = header.casefold()
        if (
            not _WEIGHT_WORDS.search(name)
            or _MEASURED.search(name)
            or header in map(table.find, filter(None, in_use))
        ):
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
