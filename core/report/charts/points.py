"""A small map of points by category, with one scale in both directions and north at the top."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from ...legend import Legend
from ...messages import Message, tr
from ..blocks import captioned
from ..labels import class_name
from ..markup import Content, Element, Text, safe_color
from ..numbers import coordinate
from ..selection import largest
from .marks import KEY_COLOR, chart_key

# Outlines, drawn from the point's own place.
DISC = "m-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z"
CROSS = "m0-1.3 3-3 1.3 1.3-3 3 3 3-1.3 1.3-3-3-3 3-1.3-1.3 3-3-3-3 1.3-1.3z"
SHAPES = (
    DISC,
    "m0-3.8 3.6 6.4h-7.2z",
    "m-2.5-2.5h5v5h-5z",
    "m0-3.8 3.8 3.8-3.8 3.8-3.8-3.8z",
    "m0 3.8-3.6-6.4h7.2z",
    CROSS,
)
MOST_POINTS = 3000
_MOST_CLASSES = 12
_WIDTH, _HEIGHT, _PADDING = 720, 440, 12


@dataclass(frozen=True)
class Category:
    label: Content
    color: str
    shape: str
    members: np.ndarray  # for each point, whether it belongs


def class_categories(
    legend: Legend, sizes: Mapping[str, int], keys: np.ndarray, others: Text
) -> list[Category]:
    """One category for each of the largest classes, on top of one for the rest. `keys` has each point's."""
    shown = largest(sizes, _MOST_CLASSES).keys
    named = [
        Category(Element("bdi", class_name(legend, key)), legend.color(key), shape, keys == key)
        for key, shape in zip(shown, cycle(SHAPES))
    ]
    return [Category(others, KEY_COLOR, DISC, ~np.isin(keys, shown)), *named]


def point_map(
    title: Text,
    x: np.ndarray,
    y: np.ndarray,
    in_degrees: bool,
    categories: Sequence[Category],
    *notes: Content,
) -> Element | None:
    """Later categories are drawn on top. Points with no place are counted in a note."""
    located = np.isfinite(x + y)
    wanted = np.logical_or.reduce([category.members for category in categories])
    placed, unplaced = wanted & located, int((wanted & ~located).sum())
    if not placed.any():
        return None
    x, y = x[placed], y[placed]
    east = _unwrapped(x) if in_degrees else x
    narrowing = math.cos(math.radians((y.min() + y.max()) / 2)) if in_degrees else 1
    across, down = (east - east.min()) * narrowing, y.max() - y
    scale = 1 / (max(across.max() / _WIDTH, down.max() / _HEIGHT) or 1)
    places = np.column_stack([across, down]) * scale + _PADDING
    width, height = (places.max(axis=0) + _PADDING).tolist()

    # One step for all categories keeps their proportions.
    step = math.ceil(len(x) / MOST_POINTS)
    present = [category for category in categories if category.members[placed].any()]
    layers = [_marks(category, places[category.members[placed]][::step].tolist()) for category in present]
    drawing = Element(
        "svg",
        layers,
        viewBox=f"0 0 {width:.1f} {height:.1f}",
        width=width,
        class_="points",
        role="img",
        aria_label=title,
    )
    return captioned(
        title,
        [chart_key((_marks(category, [[14, 0]]), category.label) for category in present), drawing],
        *notes,
        tr("One point in every {step:,} of each kind is shown.", step=step) if step > 1 else None,
        tr("Not shown, for lack of a location: {count:,}.", count=unplaced) if unplaced else None,
        _extent([x[east.argmin()], x[east.argmax()], y.min(), y.max()], in_degrees),
        style="whole",
    )


def _unwrapped(longitude: np.ndarray) -> np.ndarray:
    """Keeps a region together that lies across the 180th meridian."""
    shifted = longitude % 360
    return shifted if np.ptp(shifted) < min(np.ptp(longitude), 180) else longitude


def _marks(category: Category, places: Sequence[Sequence[float]]) -> Element:
    outline = "".join(f"M{left:.1f} {top:.1f}{category.shape}" for left, top in places)
    return Element("path", d=outline, fill=safe_color(category.color), class_="point")


def _extent(edges: Sequence[float], in_degrees: bool) -> Message:
    west, east, south, north = (coordinate(edge, in_degrees) for edge in edges)
    return tr(
        "The points span {west} to {east} from left to right, and {south} to {north} from bottom to top.",
        west=west,
        east=east,
        south=south,
        north=north,
    )
