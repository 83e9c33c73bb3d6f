"""Results as the columns of output tables. Each column is a type and its values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..survey.estimate import Estimate

Columns = dict[str, tuple[type, list[Any]]]


def estimate_columns(figures: Mapping[str, Estimate], keys: tuple[str, ...], *headers: str) -> Columns:
    return {
        header: number_column(getattr(figures.get(key), part, None) for key in keys)
        for header, part in zip(headers, ("estimate", "se", "lower", "upper"))
    }


def number_column(values: Iterable[float | None]) -> tuple[type, list[Any]]:
    return float, [value if value == value else None for value in values]
