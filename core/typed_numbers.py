"""Numbers as people type them: with either decimal mark, thousands separators or a per cent sign."""

from __future__ import annotations

import math
import re

_SPACE_BETWEEN_THOUSANDS = re.compile(r"(?<=[0-9])[\s'’](?=[0-9]{3}(?![0-9]))")


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{2,3}})*[{group}][0-9]{{3}}"
    digits = rf"(?:{grouped}|[0-9]+)(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+"
    return re.compile(rf"([+-]?(?:{digits})(?:[eE][+-]?[0-9]+)?)\s*(%?)")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def typed_number(text: str, decimal_mark: str = ".") -> float | None:
    """None if the text is no finite number when read with this decimal mark."""
    plain = _SPACE_BETWEEN_THOUSANDS.sub("", text.strip().replace("\N{MINUS SIGN}", "-"))
    match = _PATTERNS[decimal_mark].fullmatch(plain)
    if not match:
        return None
    value = float(match[1].replace("," if decimal_mark == "." else ".", "").replace(",", "."))
    return (value / 100 if match[2] else value) if math.isfinite(value) else None
