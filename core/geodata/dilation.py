"""What lies within a distance of each pixel: Euclidean, between pixel centres, inclusive."""

from __future__ import annotations

import math

import numpy as np


def dilated(values: np.ndarray, distance: float, margin: int) -> np.ndarray:
    """The largest value within the distance, for all but a margin, which is at least the whole distance.

    A disc is a stack of row segments. The rows are widened step by step, and each width is shifted to
    where the disc has it, so the work grows with the radius and not with the area.
    """
    height, width = values.shape[0] - 2 * margin, values.shape[1] - 2 * margin
    larger = np.logical_or if values.dtype == bool else np.maximum
    # The allowance is for a distance such as the root of 13, whose square falls just short.
    square = math.floor(distance**2 + 1e-9)
    reach = math.isqrt(square)
    rows = values[margin - reach : margin + height + reach]
    widened, half_width = rows[:, margin : margin + width].copy(), 0
    result = widened[reach : reach + height].copy()
    for shift in range(reach, -1, -1):
        while half_width < math.isqrt(square - shift**2):
            half_width += 1
            for left in (margin - half_width, margin + half_width):
                larger(widened, rows[:, left : left + width], out=widened)
        for top in {reach - shift, reach + shift}:
            larger(result, widened[top : top + height], out=result)
    return result


def near_another_class(classes: np.ndarray, distance: float, margin: int) -> np.ndarray:
    """`classes` is unsigned, with 0 for no class. The cost does not depend on how many there are."""
    own = without_margin(classes, margin)
    # Negating reverses the order of the classes and keeps 0 lowest, so it finds the smaller neighbours.
    return (dilated(classes, distance, margin) > own) | (dilated(-classes, distance, margin) > -own)


def without_margin(values: np.ndarray, margin: int) -> np.ndarray:
    return values[margin : values.shape[0] - margin, margin : values.shape[1] - margin]
