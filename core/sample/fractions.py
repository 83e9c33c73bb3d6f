"""Labels that give each class's share of a unit, as fractions or per cent."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..legend import class_key, is_code
from ..messages import Problem
from ..tables.matching import Matcher
from ..tables.table import Categories
from ..tables.typed_numbers import typed_number
from .class_pairs import ClassPairs
from .units import Screening

# Shares rounded to whole per cent may miss their total by this much.
_ROUNDING = 0.025
OTHER = "other"


def share_columns(
    headers: Sequence[str], units: Screening, matcher: Matcher
) -> tuple[Categories, np.ndarray]:
    """The class of each column, and the shares with a row a unit. Units with no share are left out."""
    shares = np.column_stack([_shares(header, "FRACTION_FIELDS", units) for header in headers])
    totals = np.nansum(shares, axis=1)
    units.leave_out("unlabelled", totals == 0)
    whole = 100 if units.kept.any() and np.median(totals[units.kept]) > 10 else 1
    wrong = np.flatnonzero(units.kept & (np.abs(totals / whole - 1) > _ROUNDING))
    if len(wrong):
        problem = Problem(
            "shares_do_not_add_up",
            "the shares of this unit add up to {total:g}, not {whole}. Correct them, or list every class in "
            "FRACTION_FIELDS.",
            total=float(totals[wrong[0]]),
            whole=whole,
        )
        raise units.table.cell_error(headers[0], units.rows[wrong[0]], problem)
    return _column_classes(headers, matcher), np.nan_to_num(shares) / np.where(totals, totals, 1)[:, None]


def has_fractions(labels: Categories) -> bool:
    numbers = (typed_number(key.replace(",", ".")) for key in labels.counts() if not is_code(key))
    return any(number is not None and 0 < number < 1 for number in numbers)


def target_share(header: str, parameter: str, units: Screening, blank_as: str) -> np.ndarray:
    """One class's share of each unit."""
    share = _shares(header, parameter, units)
    units.leave_out(blank_as, np.isnan(share))
    above = np.flatnonzero(share > 100)
    if len(above):
        raise units.table.cell_error(
            header,
            units.rows[above[0]],
            Problem(
                "share_too_large",
                "a share cannot be above 100%. For other numbers, use Estimate a quantity "
                "(estimatequantity).",
            ),
        )
    return np.nan_to_num(share / 100 if (share > 1).any() else share)


def overlap_pairs(mapped: np.ndarray, reference: np.ndarray, target: int, rest: int) -> ClassPairs:
    """Where the map gives a share too, the two are taken to overlap as far as they can."""
    both = np.minimum(mapped, reference)
    shares = np.column_stack([both, mapped - both, reference - both, 1 - np.maximum(mapped, reference)])
    unit, cell = np.nonzero(shares)
    sides = np.array([target, rest])
    return ClassPairs(unit, sides[cell // 2], sides[cell % 2], shares[unit, cell])


def _shares(header: str, parameter: str, units: Screening) -> np.ndarray:
    shares = units.numbers(header, parameter)
    negative = np.flatnonzero(shares < 0)
    if len(negative):
        problem = Problem(
            "negative_share", "a share cannot be below 0. Leave the cell empty if there is no answer."
        )
        raise units.table.cell_error(header, units.rows[negative[0]], problem)
    return shares


def _column_classes(headers: Sequence[str], matcher: Matcher) -> Categories:
    """A column is named after its class, perhaps after words that all share: `cover_forest`,
    `cover_water`.
    """
    if len(headers) < 2:
        raise InputError(
            "one_fraction_field",
            "FRACTION_FIELDS needs a column for each class. For one class's share, use TARGET_CLASS instead.",
        )
    breaks = [0, *(match.end() for match in re.finditer(r"[\W_]+|(?<=\D)(?=\d)", headers[0]))]
    shared = [
        end
        for end in breaks
        if all(len(name) > end and name.startswith(headers[0][:end]) for name in headers)
    ]
    end = max(
        reversed(shared), key=lambda end: sum(bool(matcher.match(class_key(name[end:]))) for name in headers)
    )
    return Categories.of([name[end:] for name in headers])
