"""The totals beside a typed error matrix: recognising them by their numbers, and checking them."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from ...messages import Message, tr
from ...tables.typed_numbers import readings
from .layout import ZEROS


def ends_in_totals(*tables: np.ndarray) -> bool:
    """Whether, in most of the columns that are not empty, the last number is the sum of those above."""
    fits: list[bool] = []
    for values in (table for table in tables if len(table) > 2):
        close = np.isclose(values[-1], values[:-1].sum(axis=0), rtol=0.02 if (values % 1).any() else 0)
        fits.extend(close[values.any(axis=0)])
    return 2 * sum(fits) > len(fits) > 1


def mismatches(totals: list[tuple[Message, str, np.ndarray]], rounded: list[str]) -> Iterator[Message]:
    """Each total is what it is of, its text and its cells. Rounded cells need not add up exactly."""
    step = min(map(_last_digit, rounded), default=0)
    for what, text, cells in totals:
        actual = float(cells.sum())
        slack = step * (cells.size + 1) / 2 + 1e-12 * actual
        if text not in ZEROS and not any(abs(number - actual) <= slack for number in readings(text)):
            yield tr("{what} ({text}, but the cells give {sum:,.12g})", what=what, text=text, sum=actual)


def _last_digit(text: str) -> float:
    decimals = re.search(r"[.,]([0-9]*)[\s%]*$", text)
    step = 10.0 ** -len(decimals[1] if decimals else "")
    return step / 100 if "%" in text else step
