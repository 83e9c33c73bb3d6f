"""The strata and the plan advise parameters that Design sample lacks, so their advice is replaced."""

from __future__ import annotations

from ...messages import Problem, tr

# The user set no number of strata, and the plan gives them no fixed number of units.
BESIDE_THE_POINT = ("more_strata_than_asked", "many_strata")
# By code. Each takes the values of the message that it replaces.
ONE_STEP_WORDING = {
    "floor_lowered": tr(
        "A sample of {size:,} is too small to give about {asked:,} units to each class that matters. Raise "
        "SIZE if you can."
    ),
    "target_missed": tr(
        "SIZE is too small for MARGIN. Expect a margin of {margin:.3g}%, where the target is {target:.3g}%. "
        "Clear SIZE to let MARGIN set the size."
    ),
    "thin_stratum": tr(
        "The stratum '{stratum}' has so few units that one unit of '{name}' found there would add "
        "{jump:,.0f}% to that class's area. A larger sample lowers this risk."
    ),
    "target_unreachable": tr(
        "No sample can meet this target: the largest possible, of {size:,} units, gives a margin of "
        "{margin:.3g}%. Give a wider MARGIN, in per cent, or leave the rarest classes out of TARGET_CLASSES."
    ),
    "size_too_small": tr(
        "SIZE is {size:,}, but each of the {fewest:,} strata needs a unit. Raise SIZE, or merge classes with "
        "the group column of LEGEND."
    ),
}


def for_one_step(problem: Problem) -> Problem:
    return problem.reworded(ONE_STEP_WORDING[problem.code]) if problem.code in ONE_STEP_WORDING else problem
