"""Whether the map is one that the sample can assess."""

from __future__ import annotations

import collections

import numpy as np

from ...messages import Problem
from ...strata import Strata
from ..map_side import MapSide
from ..population import Population
from ..stored_design import StoredDesign
from ..units import Units

_NOTABLE_SHARE = 0.05
_FEWEST_UNITS = 3
_MOSTLY = 0.8
# Two different maps differ in their class totals by more than this part of the area on which they disagree.
_LEAST_NET_CHANGE = 0.02


def partial_map(units: Units, population: Population, sizes: Strata) -> Problem | None:
    strata = population.strata
    stratum = population.stratum.positions(strata.keys)
    lost = (units.left_out_as("off_map") | units.left_out_as("nodata")) & (stratum >= 0)
    drawn, missed = (
        np.bincount(stratum[chosen], minlength=len(strata.keys)) for chosen in (stratum >= 0, lost)
    )
    share = float(strata.shares @ (missed / np.maximum(drawn, 1)))
    covered = sizes.size_ratio(strata)
    if (
        lost.sum() < _FEWEST_UNITS
        or share < _NOTABLE_SHARE
        or (covered and 1 - share / 2 < covered < 1 + share / 2)
    ):
        return None
    return Problem(
        "map_covers_part",
        "The map has no class on about {share:.0%} of the sampled area ({count:,} units), so its figures "
        "would be applied to land that it does not show. Give the part that it covers as MASK, or give the "
        "whole map.",
        share=share,
        count=int(lost.sum()),
    )


def beyond_the_draw(stored: StoredDesign, strata: Strata, sizes: Strata) -> float:
    """The share of the map's study area in which no unit could be drawn, training data aside."""
    drawn_from = (strata.size_ratio(sizes) or 1) / (1 - (stored.uncovered.share if stored.uncovered else 0))
    return 1 - drawn_from if drawn_from < 1 - _NOTABLE_SHARE else 0


def pixels_changed(stored: StoredDesign, sizes: Strata) -> int | None:
    """The fewest pixels that must have changed class since the draw, if the map has the draw's pixels."""
    if stored.strata.pixels is None or sizes.pixels is None:
        return None
    change = collections.Counter(dict(zip(sizes.keys, sizes.pixels.tolist())))
    for key, pixels in zip(stored.strata.keys, stored.strata.pixels.tolist()):
        change[stored.map_classes.get(key, key)] -= pixels + (
            stored.uncovered.pixels[key] if stored.uncovered else 0
        )
    return None if sum(change.values()) else round(sum(map(abs, change.values())) / 2)


def reclassified(units: Units, stored: StoredDesign, mapped: MapSide) -> np.ndarray:
    """The units whose class on the map is not the one that they were drawn in."""
    drawn_in = stored.stratum.renamed(stored.map_classes.get(key, key) for key in stored.stratum.keys)
    return units.kept & (drawn_in.positions(mapped.classes.keys) != mapped.classes.index)


def corrected_map(
    stored: StoredDesign, changed: int, differing: np.ndarray, right: np.ndarray
) -> Problem | None:
    """A map that was mended at the points differs at many units, but hardly at all in its class totals."""
    count = int(differing.sum())
    if not count or right[differing].mean() < _MOSTLY:
        return None
    stratum = stored.stratum.positions(stored.strata.keys)
    pixels_per_unit = np.asarray(stored.strata.pixels) / np.bincount(stratum[stratum >= 0])
    implied = pixels_per_unit[stratum[differing]].sum()
    if changed > implied / 2 or changed > max(count, _LEAST_NET_CHANGE * implied * (count >= _FEWEST_UNITS)):
        return None
    return Problem(
        "corrected_at_units",
        "Since the draw, the map has changed at {count:,} of the sample's points, and mostly to their "
        "labels, but hardly anywhere else. A map that was corrected at these points looks far better than it "
        "is. Give the map as it was, or draw a new sample for the corrected one.",
        count=count,
    )


def off_their_strata(differing: np.ndarray) -> Problem | None:
    """For the very map of the draw, on which a unit can change its class only by moving."""
    if not differing.any():
        return None
    return Problem(
        "points_off_strata",
        "Points that lie on another class than the one that they were drawn in, though the map is the same: "
        "{count:,}. They have been moved, and a moved point is not a random one. Restore their places.",
        count=int(differing.sum()),
    )
