"""The populations and designs that are simulated."""

from dataclasses import dataclass

from .change import CHANGE_CASES
from .landscapes import Landscape, binary, change, crossed, land_cover, other_strata, unstratified


@dataclass(frozen=True)
class Case:
    design: str
    name: str
    landscape: Landscape
    draws: object  # one number for every stratum, or one for each
    region: object = 1  # the subregion's share of each stratum
    known_area: bool = False  # the subregion is a polygon, counted on the strata
    holds_from_sample: bool = False  # nothing says which map class each stratum holds
    cluster: int = 1  # units in a draw
    ragged: bool = False  # clusters hold from 1 to `cluster` units
    parts: int = 1  # points that make up a fractional label
    correlation: float = 0  # within a draw
    patchy: bool = False  # a few draws are uniform and the rest uncorrelated, a long tail
    post_stratified: bool = False
    area_range: float = 1  # the largest unit's area over the smallest's
    areas_known: bool = True
    second_map: tuple = ()  # the shares of wrong units that it mends and of right ones that it spoils


COMMON, RARE = land_cover(4), change(0.005)
FOCUSED = (300, 150, 75)


def _cases(design, *rows):
    return [Case(design, name, landscape, draws, **options) for name, landscape, draws, options in rows]


CASES = [
    *_cases(
        "Stratified",
        ("3 common classes, 100 each", land_cover(3), 100, {}),
        ("change 0.1%, 525 units", change(0.001), FOCUSED, {}),
        ("change 0.5%, 525 units", RARE, FOCUSED, {}),
        ("change 1%, half omitted, 1,900 units", change(0.01, 0.5), (1200, 500, 200), {}),
        ("one class of 1% and background, 500 units", binary(0.01), (400, 100), {}),
        ("4 classes, 99% right, 50 each", land_cover(4, 0.99), 50, {}),
        ("10 classes down to 0.4%, 50 each", land_cover(10, smallest=0.01), 50, {}),
        ("30 classes down to 0.1%, 30 each", land_cover(30, smallest=0.01), 30, {}),
    ),
    *_cases(
        "Strata differ from classes",
        ("4 classes, 8 strata of 60", other_strata(COMMON, 8), 60, {}),
        ("change 0.5%, 30 strata of 30", other_strata(RARE, 30), 30, {}),
    ),
    *_cases(
        "Thin strata",
        ("4 classes, 30 strata of 5", other_strata(COMMON, 30), 5, {}),
        ("4 classes, 30 strata of 2", other_strata(COMMON, 30), 2, {}),
        ("4 classes, 4 strata of 50 and 12 of 1", other_strata(COMMON, 16), [50] * 4 + [1] * 12, {}),
    ),
    *_cases(
        "Subregions",
        ("40% of 4 classes, 200 each", COMMON, 200, {"region": (0.3, 0.4, 0.6, 0.5)}),
        ("8% of 4 classes, 100 each", COMMON, 100, {"region": 0.08}),
        ("25% of change 0.5%, 525 units", RARE, FOCUSED, {"region": (0.2, 0.35, 0.6)}),
        ("4 of 8 strata of 100", other_strata(COMMON, 8), 100, {"region": [1] * 4 + [0] * 4}),
    ),
    *_cases(
        "Small provinces",
        (
            "0.1% of the land, a stratum of 100",
            crossed(unstratified(change(0.05)), 0.999, 0.001),
            100,
            {"region": (0, 1)},
        ),
        ("4% of 4 classes, 100 each", COMMON, 100, {"region": 0.04}),
        ("the same, known area", COMMON, 100, {"region": 0.04, "known_area": True}),
        (
            "40% of 4 classes, 200 each, known area",
            COMMON,
            200,
            {"region": (0.3, 0.4, 0.6, 0.5), "known_area": True},
        ),
        (
            "5% of change 0.5%, 525 units, known area",
            RARE,
            FOCUSED,
            {"region": (0.05, 0.08, 0.02), "known_area": True},
        ),
        (
            "10% of 8 strata of 60, known area",
            other_strata(COMMON, 8),
            60,
            {"region": 0.1, "known_area": True},
        ),
    ),
    *_cases(
        "Regions crossed with classes",
        ("3 regions, change 0.5%, 50 each", crossed(RARE, 0.9, 0.09, 0.01), 50, {"holds_from_sample": True}),
        (
            "the same, the smallest region",
            crossed(RARE, 0.9, 0.09, 0.01),
            50,
            {"holds_from_sample": True, "region": [0] * 6 + [1] * 3},
        ),
        (
            "2 regions, 4 classes, 30 each, the smaller, known area",
            crossed(COMMON, 0.98, 0.02),
            30,
            {"region": [0] * 4 + [1] * 4, "known_area": True},
        ),
    ),
    *_cases(
        "Clusters",
        ("60 of 25 units, correlation 0.05", unstratified(COMMON), 60, {"cluster": 25, "correlation": 0.05}),
        ("60 of 25 units, correlation 0.7", unstratified(COMMON), 60, {"cluster": 25, "correlation": 0.7}),
        (
            "60 of 25 units, one in ten uniform",
            unstratified(COMMON),
            60,
            {"cluster": 25, "correlation": 0.1, "patchy": True},
        ),
        (
            "8 strata, 4 each of 9 units, correlation 0.3",
            other_strata(COMMON, 8),
            4,
            {"cluster": 9, "correlation": 0.3},
        ),
        (
            "4 strata, 30 each of 1 to 20, correlation 0.5",
            COMMON,
            30,
            {"cluster": 20, "ragged": True, "correlation": 0.5},
        ),
        ("change 0.5%, 150 of 9, correlation 0.05", RARE, (80, 40, 30), {"cluster": 9, "correlation": 0.05}),
        ("change 0.5%, 150 of 9, correlation 0.7", RARE, (80, 40, 30), {"cluster": 9, "correlation": 0.7}),
    ),
    *_cases(
        "Post-stratified",
        ("4 classes, 300 units", unstratified(COMMON), 300, {"post_stratified": True}),
        ("change 1%, 600 units", unstratified(change(0.01)), 600, {"post_stratified": True}),
    ),
    *_cases(
        "Unequal unit areas",
        ("4 classes, 100 each, areas 1 to 10", COMMON, 100, {"area_range": 10}),
        ("change 0.5%, 525 units, areas 1 to 3", RARE, FOCUSED, {"area_range": 3}),
        ("change 0.5%, the same, strata in pixels", RARE, FOCUSED, {"area_range": 3, "areas_known": False}),
        (
            "one class of 1%, strata in pixels",
            binary(0.01),
            (400, 100),
            {"area_range": 3, "areas_known": False},
        ),
    ),
    *_cases(
        "Fractional labels",
        ("4 classes, 50 each, correlation 0.2", COMMON, 50, {"parts": 10, "correlation": 0.2}),
        ("change 0.5%, 525 units, correlation 0.6", RARE, FOCUSED, {"parts": 10, "correlation": 0.6}),
    ),
    *_cases(
        "Two maps",
        ("4 classes, 150 each, many differences", COMMON, 150, {"second_map": (0.5, 0.08)}),
        ("4 classes, 50 each, few differences", COMMON, 50, {"second_map": (0.08, 0.002)}),
        ("change 0.5%, 525 units", RARE, FOCUSED, {"second_map": (0.3, 0.01)}),
        (
            "60 clusters of 9, correlation 0.3",
            unstratified(COMMON),
            60,
            {"second_map": (0.4, 0.05), "cluster": 9, "correlation": 0.3},
        ),
    ),
    *CHANGE_CASES,
]
