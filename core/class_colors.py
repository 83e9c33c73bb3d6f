"""Colours that suit a change, by the names of its two classes."""

from __future__ import annotations

import re

FOREST, NON_FOREST, LOSS, GAIN = "#009e73", "#f0e442", "#d55e00", "#cc79a7"
_FOREST = "forest|forêt|bosque|floresta|лес|森林"
# In the languages of the plugin. The first that fits counts, since "Forest loss" is no forest.
_WORDS = {
    LOSS: r"d[eé]forest|desmat|\bloss|\bp[eé]r(te|da|dida)\b|обезлес|потер|毁林|损失",
    GAIN: r"[ae]fforest|reforest|regrowth|\bga(in|nho|nancia)\b|прирост|восстановл|增加",
    NON_FOREST: rf"(\b(non?|not|não|не)[ -]?|非)({_FOREST})",
    FOREST: _FOREST,
}


def suited_color(name: str) -> str | None:
    """None if the name says nothing, or names a change from one class to another."""
    words = name.lower().replace("_", " ")
    if re.search(r"→|>|\bto\b", words):
        return None
    return next((color for color, pattern in _WORDS.items() if re.search(pattern, words)), None)


def suited_change_color(before: str, after: str) -> str | None:
    was_forest, is_forest = (suited_color(name) == FOREST for name in (before, after))
    if was_forest == is_forest:
        return None
    return LOSS if was_forest else GAIN
