"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..legend import is_code
from ..survey.estimate import Estimate

Columns = dict[str, tuple[type, list[Any]]]


def estimate_columns(figures: Mapping[str, Estimate], keys: tuple[str, ...], *headers: str) -> Columns:
    return {
        header: number_column(getattr(figures.get(key), part, None) for key in keys)
        for header, part in zip(headers, ("estimate", "se", "lower", "upper"))
    }


def key_column(keys: Sequence[str]) -> tuple[type, list[Any]]:
    """Whole numbers if every key is one that fits in 64 bits, or else text."""
    whole = all(is_code(key) and len(key) <= 18 for key in keys)
    return (int, list(map(int, keys))) if whole else (str, list(keys))


def number_column(values: Iterable[float | None]) -> tuple[type, list[Any]]:
    return float, [value if value == value else None for value in values]
