"""Numbers as people type them: with either decimal mark, thousands separators or a per cent sign."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence

from ..errors import InputError
from ..messages import Problem

_SPACE_BETWEEN_THOUSANDS = re.compile(r"(?<=[0-9])[\s'’](?=[0-9]{3}(?![0-9]))")
_AS_ASCII = str.maketrans("０１２３４５６７８９．，％－\N{MINUS SIGN}", "0123456789.,%--")


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{2,3}})*[{group}][0-9]{{3}}"
    # Nobody groups thousands before an exponent.
    digits = rf"(?:{grouped}(?![eE])|[0-9]+)(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+"
    return re.compile(rf"([+-]?(?:{digits})(?:[eE][+-]?[0-9]+)?)\s*(%?)")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def typed_number(text: str, decimal_mark: str = ".") -> float | None:
    """None if the text is no finite number when read with this decimal mark."""
    plain = _SPACE_BETWEEN_THOUSANDS.sub("", text.strip().translate(_AS_ASCII))
    match = _PATTERNS[decimal_mark].fullmatch(plain)
    if not match:
        return None
    value = float(match[1].replace("," if decimal_mark == "." else ".", "").replace(",", "."))
    return (value / 100 if match[2] else value) if math.isfinite(value) else None


def readings(text: str) -> list[float]:
    """What the text can mean, with either decimal mark."""
    return [number for mark in _PATTERNS if (number := typed_number(text, mark)) is not None]


def typed_numbers(
    texts: Sequence[str],
    error: Callable[[str, Problem], InputError],
    whole: bool = False,
    may_group_with_points: bool = False,
) -> dict[str, float]:
    """The texts together decide which mark is the decimal one. `error` says where a text stands."""
    point, comma = (
        {text: number for text in texts if (number := typed_number(text, mark)) is not None} for mark in ".,"
    )
    fitting = [reading for reading in (point, comma) if all(text in reading for text in texts)]
    for text in texts:
        if text not in point and text not in comma:
            problem = Problem("not_a_number", "'{text}' is not a number. Give the number alone.", text=text)
            raise error(text, problem)
    if not fitting:
        text = next(text for text in texts if text not in point)
        problem = Problem(
            "mixed_decimal_marks",
            "'{text}' has a decimal comma, but other rows have points. Use one of them.",
            text=text,
        )
        raise error(text, problem)
    doubtful = [text for text in texts if point.get(text) != comma.get(text)]
    if len(fitting) == 1 or not doubtful:
        return fitting[0]
    counts = [reading for reading in fitting if whole and not any(value % 1 for value in reading.values())]
    if len(counts) == 1:
        return counts[0]
    if not may_group_with_points and not any("," in text for text in doubtful):
        return point
    problem = Problem(
        "ambiguous_number",
        "'{text}' could be {point:g} or {comma:g}. Write it with no thousands separator, or add a decimal.",
        text=doubtful[0],
        point=point[doubtful[0]],
        comma=comma[doubtful[0]],
    )
    raise error(doubtful[0], problem)
