"""Colours for strata, which recall their class and still differ from each other."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence

import numpy as np

# Steps in hue and lightness, the smallest first.
_VARIATIONS = [
    (hue, lightness)
    for hue in (0, 0.04, -0.04, 0.08, -0.08, 0.13, -0.13)
    for lightness in (0, -0.16, 0.18, -0.3, 0.32, 0.46, -0.44)
]
_EYE_WEIGHTS = np.array([2, 4, 3]) / 9
_CLEARLY_DIFFERENT = 0.13
# Nobody tells apart more colours than this, so earlier ones may be repeated.
_MOST_COMPARED = 120


def blended(before: str, after: str) -> str:
    """A change looks more like what it became."""
    return _hex(0.35 * _channels(before) + 0.65 * _channels(after))


def ramp(count: int) -> list[str]:
    """From pale yellow for the lowest values to dark green for the highest."""
    pale, dark = _channels("#f5f0b4"), _channels("#0a4632")
    return [_hex(pale + (dark - pale) * share) for share in np.linspace(0, 1, count)]


def told_apart(colors: Sequence[str], fixed: Sequence[bool]) -> list[str]:
    """Each colour that is not fixed becomes its nearest variation that is unlike all the others."""
    taken = [_channels(color) for color, keep in zip(colors, fixed) if keep]
    result = []
    for color, keep in zip(colors, fixed):
        if keep:
            result.append(color)
            continue
        options = _variations(color)
        others = np.reshape(taken[-_MOST_COMPARED:], (-1, 3))
        gaps = np.sqrt((options[:, None] - others) ** 2 @ _EYE_WEIGHTS).min(
            axis=1, initial=_CLEARLY_DIFFERENT
        )
        taken.append(options[gaps.argmax()])
        result.append(_hex(taken[-1]))
    return result


def _variations(color: str) -> np.ndarray:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))
    return np.array(
        [
            colorsys.hls_to_rgb(
                (hue + turn) % 1,
                min(max(lightness + step, 0.14), 0.9),
                # A lighter shade of a full colour would glare.
                (max(saturation, 0.3) if turn else saturation) * (0.4 if step > 0 else 1),
            )
            for turn, step in _VARIATIONS
        ]
    )


def _channels(color: str) -> np.ndarray:
    return np.array(list(bytes.fromhex(color[1:]))) / 255


def _hex(channels: np.ndarray) -> str:
    return "#" + bytes(round(255 * channel) for channel in channels.tolist()).hex()
