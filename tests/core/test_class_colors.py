"""Colours that say what a change is."""

import pytest

from mapassay.core.class_colors import FOREST, GAIN, LOSS, suited_change_color, suited_color
from mapassay.core.legend import Legend


@pytest.mark.parametrize(
    ("before", "after", "color"),
    [("Forest", "Non-forest", LOSS), ("Pasto", "Bosque", GAIN), ("Forest", "Forest", None), ("1", "2", None)],
)
def test_the_loss_and_gain_of_forest_have_colours_of_their_own(before, after, color):
    assert suited_change_color(before, after) == color


def test_classes_without_colours_get_those_that_suit_their_names():
    names = ["Other", "Deforestation", "Stable non-forest", "Stable forest", "Old forest"]
    colors = Legend().completed(names).colors
    assert (colors["Stable forest"], colors["Deforestation"]) == (FOREST, LOSS)
    assert len(set(colors.values())) == len(names)


@pytest.mark.parametrize(
    ("name", "color"),
    [
        ("Loss of forest", LOSS),
        ("forest_gain", GAIN),
        ("Потеря леса", LOSS),
        ("Forest regrowth", GAIN),
        ("Old-growth forest", FOREST),
        ("Loss", None),
        ("Crop gain", None),
    ],
)
def test_a_loss_or_gain_has_a_colour_only_if_it_is_of_forest(name, color):
    assert suited_color(name) == color


def test_a_colour_that_the_user_gave_is_not_given_to_another_class():
    colors = Legend(colors={"Town": FOREST}).completed(["Town", "Forest"]).colors
    assert colors["Town"] == FOREST != colors["Forest"]
