"""Colours that suit a class's name, for classes that have none of their own."""

from __future__ import annotations

import re
from collections.abc import Mapping

FOREST, NON_FOREST, LOSS, GAIN, WATER = "#009e73", "#f0e442", "#d55e00", "#cc79a7", "#0072b2"
_FOREST = "forest|forêt|bosque|floresta|лес|森林"
# In the languages of the plugin. The first that fits counts, since "Forest loss" is no forest.
_WORDS = {
    LOSS: rf"d[eé]forest|desmat|обезлес|毁林|^(?=.*({_FOREST})).*(\bloss|\bp[eé]r(te|da|dida)\b|потер|损失)",
    GAIN: rf"[ae]fforest|reforest|^(?=.*({_FOREST})).*(regrow|\bga(in|nho|nancia)\b|прирост|восстановл|增加)",
    NON_FOREST: rf"(\b(non?|not|não|не)[ -]?|非)({_FOREST})",
    FOREST: _FOREST,
    WATER: r"\b(water|[aá]gua|eau|вода)\b|水体",
}


def suited_color(name: str) -> str | None:
    """None if the name says nothing, or names a change from one class to another."""
    words = name.lower().replace("_", " ")
    if re.search(r"→|>|\bto\b", words):
        return None
    return next((color for color, pattern in _WORDS.items() if re.search(pattern, words)), None)


def with_suited_colors(
    colors: Mapping[str, str], names: Mapping[str, str], taken: set[str]
) -> dict[str, str]:
    """The first class that a free colour suits takes it, and gives its own to the class that had it."""
    result = dict(colors)
    first = {suited_color(names[key]): key for key in reversed(list(names))}
    for color, key in first.items():
        if color and color not in taken:
            result |= {other: result[key] for other in result if result[other] == color} | {key: color}
    return result


def suited_change_color(before: str, after: str) -> str | None:
    was_forest, is_forest = (suited_color(name) == FOREST for name in (before, after))
    if was_forest == is_forest:
        return None
    return LOSS if was_forest else GAIN
