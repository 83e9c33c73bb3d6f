"""Colours that say what a change is."""

import pytest

from mapassay.core.class_colors import GAIN, LOSS, suited_change_color


@pytest.mark.parametrize(
    ("before", "after", "color"),
    [("Forest", "Non-forest", LOSS), ("Pasto", "Bosque", GAIN), ("Forest", "Forest", None), ("1", "2", None)],
)
def test_the_loss_and_gain_of_forest_have_colours_of_their_own(before, after, color):
    assert suited_change_color(before, after) == color
