"""Which rows to show when there are too many to read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..messages import Message, tr

MOST_TABLE_ROWS = 100
MOST_CHART_ROWS = 45  # enough for the 44 classes of CORINE Land Cover


@dataclass(frozen=True)
class Shown:
    keys: tuple[str, ...]
    note: Message | None  # says that some are not shown


def largest_positions(values: np.ndarray, limit: int) -> list[int]:
    """Of the values above 0, the largest first."""
    return [
        position for position in np.argsort(-values, kind="stable")[:limit].tolist() if values[position] > 0
    ]


def largest(sizes: Mapping[str, float], limit: int) -> Shown:
    """The largest items, in their own order."""
    if len(sizes) <= limit:
        return Shown(tuple(sizes), None)
    kept = set(sorted(sizes, key=lambda key: -sizes[key])[:limit])
    note = tr(
        "Only the {shown:,} largest of {total:,} are shown here. The JSON output has them all.",
        shown=limit,
        total=len(sizes),
    )
    return Shown(tuple(key for key in sizes if key in kept), note)
