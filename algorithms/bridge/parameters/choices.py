"""What a dialog shows for each choice. Scripts and models pass the word, in every language."""

from __future__ import annotations

from ....core.messages import tr
from ..language import say

# By word, or by parameter and word where the word has several meanings. A number needs no phrase.
PHRASES = {
    "auto": tr("Find out from the input"),
    "stratified": tr("At random within each stratum"),
    "simple": tr("At random over the whole map"),
    "systematic": tr("On a regular grid"),
    "spread": tr("Spread evenly within each stratum"),
    "none": tr("By hand"),
    "overall_accuracy": tr("A margin on the overall accuracy"),
    "simple_random": tr("The same, for a simple random sample"),
    "class_area": tr("A margin on the areas of classes"),
    "fixed_size": tr("The best use of a number of units"),
    "proportional": tr("In proportion to area"),
    "equal": tr("The same in each stratum"),
    "neyman": tr("More where errors are expected"),
    "ha": tr("Hectares"),
    "kha": tr("Thousands of hectares"),
    "Mha": tr("Millions of hectares"),
    "km2": tr("Square kilometres"),
    "m2": tr("Square metres"),
    "acres": tr("Acres"),
    "pixels": tr("Pixels"),
    "class": tr("A class"),
    "number": tr("A number"),
    "unlabelled": tr("Only units with no label"),
    "all": tr("All units"),
    "bounded": tr("Safe for rare classes"),
    "normal": tr("Estimate ± margin"),
    "REFERENCE_CODES map": tr("The map's codes"),
    "groups": tr("The codes of the legend's groups"),
    "common": tr("One slope for all strata"),
    "separate": tr("A slope for each stratum"),
    "map": tr("Each row is a class of the map"),
    "reference": tr("Each row is a class of the reference"),
    "binary": tr("One class against the rest"),
    "multiclass": tr("Several classes"),
    "at_least": tr("At or above the threshold"),
    "above": tr("Above the threshold"),
    "below": tr("Below the threshold"),
    "at_most": tr("At or below the threshold"),
    "tiles": tr("Single tiles"),
    "events": tr("All the tiles of an event together"),
}


def shown_as(parameter: str, word: str) -> str:
    """With the word, since the help and the messages use it."""
    phrase = PHRASES.get(f"{parameter} {word}") or PHRASES.get(word)
    return f"{say(phrase)} ({word})" if phrase else word
