"""How evenly units cover the places that they could have fallen on."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .chance import misfit
from .hilbert import hilbert_index

_LEVELS = 15
_MOST_BINS, _FEWEST_EXPECTED = 16, 5
_THIN = 0.25  # of the units that a bin should have
_NOTABLE_SHARE = 0.15  # of the area


class Scatter(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    stratum: np.ndarray


class Gap(NamedTuple):
    share: float  # of the area, where there are few or no units
    stratum: int | None  # None for all strata together


def largest_gap(units: Scatter, places: Scatter, are_among_places: bool) -> Gap | None:
    """None unless the evidence is strong and the gap is large.

    Each stratum's places are ordered along a Hilbert curve and cut into equal bins. Under any probability
    design, the stratum's units fall evenly into those bins.
    """
    if not len(units.x) or not len(places.x):
        return None
    x, y = np.append(units.x, places.x), np.append(units.y, places.y)
    scale = (2**_LEVELS - 1) / (max(np.ptp(x), np.ptp(y)) or 1)
    stratum = np.append(units.stratum, places.stratum).astype(np.int64)
    keys = stratum << 2 * _LEVELS | hilbert_index((x - x.min()) * scale, (y - y.min()) * scale, _LEVELS)
    ours, theirs = np.sort(keys[: len(units.x)]), np.sort(keys[len(units.x) :])
    strata = {}
    for position in np.intersect1d(units.stratum, places.stratum).tolist():
        limits = np.array([position, position + 1], np.int64) << 2 * _LEVELS
        strata[position] = (
            ours[slice(*ours.searchsorted(limits))],
            theirs[slice(*theirs.searchsorted(limits))],
        )
    together = _thin_share(list(strata.values()), are_among_places)
    if together:
        return Gap(together, None)
    gaps = (Gap(_thin_share([one], are_among_places), position) for position, one in strata.items())
    return max((gap for gap in gaps if gap.share), default=None)


def _thin_share(strata: list[tuple[np.ndarray, np.ndarray]], are_among_places: bool) -> float:
    size = sum(len(units) for units, _ in strata)
    bins = min(_MOST_BINS, size // _FEWEST_EXPECTED)
    if bins < 2:
        return 0
    counts, expected, variance_ratio = np.zeros(bins), np.zeros(bins), 1.0
    for units, places in strata:
        edges = places[np.arange(1, bins) * len(places) // bins]
        counts += np.bincount(edges.searchsorted(units, "right"), minlength=bins)
        expected += (
            np.bincount(edges.searchsorted(places, "right"), minlength=bins) * len(units) / len(places)
        )
        # A subset varies less than independent units do. Against a mere sample of places, they vary more.
        fraction = len(units) / len(places)
        variance_ratio += len(units) / size * (-min(fraction, 0.5) if are_among_places else fraction)
    thin = float(expected[counts < _THIN * expected].sum() / size)
    return thin if thin >= _NOTABLE_SHARE and misfit(counts, expected, variance_ratio) else 0
