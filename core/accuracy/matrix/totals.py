"""The totals beside a typed error matrix: recognising them by their numbers, and checking them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

import numpy as np

from ...messages import Message, tr
from ...tables.typed_numbers import readings
from .layout import ZEROS


def last_row_fits(values: np.ndarray) -> list[bool]:
    """For each column that is not empty, whether its last number is the sum of those above."""
    sums = values[:-1].sum(axis=0)
    fits = np.isclose(values[-1], sums, rtol=0.02 if (values % 1).any() else 0)
    return list(fits[(sums > 0) | (values[-1] > 0)]) if len(values) > 2 else []


def mostly(fits: Sequence[bool]) -> bool:
    return 2 * sum(fits) > len(fits) > 1


def mismatches(
    totals: Iterable[tuple[Message, str, np.ndarray]], rounded_cells: Iterable[str]
) -> list[Message]:
    """Each total is what it is of, its text and its cells. Rounded cells need not add up exactly."""
    step, wrong = min(map(_last_digit, rounded_cells), default=0), []
    for what, text, cells in totals:
        actual = float(cells.sum())
        slack = step * (cells.size + 1) / 2 + 1e-12 * actual
        if text not in ZEROS and not any(abs(number - actual) <= slack for number in readings(text)):
            wrong.append(
                tr("{what} ({text}, but the cells give {sum:,.12g})", what=what, text=text, sum=actual)
            )
    return wrong


def _last_digit(text: str) -> float:
    decimals = re.search(r"[.,]([0-9]*)[\s%]*$", text)
    step = 10.0 ** -len(decimals[1] if decimals else "")
    return step / 100 if "%" in text else step
