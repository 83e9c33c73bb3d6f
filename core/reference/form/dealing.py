"""Sharing a sample's units among interpreters."""

from __future__ import annotations

import numpy as np

from ...survey.randomness import Stream


def deal(stratum: np.ndarray, people: int, twice: int, seed: int) -> list[np.ndarray]:
    """Each person's units, in ascending order. `twice` of the units go to two different people.

    Loads differ by at most one, within each stratum and overall. The units read twice are spread over
    the strata in proportion to their units, and over all pairs of people.
    """
    stream, count = Stream(seed, "dealing"), len(stratum)
    shuffled = stream.permutation(count)
    order = shuffled[np.argsort(stratum[shuffled], kind="stable")]
    # Evenly spaced from a random start, so that every unit has the same chance.
    doubled = np.diff((np.arange(count + 1) * twice + stream.below(count, 1)) // count) > 0
    readers = np.full((count, 2), -1)
    shared = np.zeros((people, people), np.int64)
    turn = 0
    for places in np.split(np.arange(count), np.flatnonzero(np.diff(stratum[order])) + 1):
        doubles, singles = order[places[doubled[places]]], order[places[~doubled[places]]]
        readings = len(places) + len(doubles)
        # Each stratum goes on round the table from where the last one stopped.
        quota = np.bincount((turn + np.arange(readings)) % people, minlength=people)
        turn += readings
        for done, unit in enumerate(doubles):
            first, second = readers[unit] = _next_pair(quota, len(places) - done, shared)
            quota[[first, second]] -= 1
            shared[[first, second], [second, first]] += 1
        readers[singles, 0] = np.repeat(np.arange(people), quota)[stream.permutation(len(singles))]
    return [np.flatnonzero((readers == seat).any(axis=1)) for seat in stream.permutation(people)]


def _next_pair(quota: np.ndarray, units_left: int, shared: np.ndarray) -> tuple[int, int]:
    """The two who have shared the fewest units and, of those, have the most still to take."""
    cost = shared - (quota[:, None] + quota) / (2 * units_left + 1)
    cost[quota == 0] = cost[:, quota == 0] = np.inf
    np.fill_diagonal(cost, np.inf)
    # Whoever needs every unit that is left must have this one.
    needy = (quota == units_left).astype(int)
    cost[needy[:, None] + needy < needy.sum()] = np.inf
    return divmod(int(cost.argmin()), len(quota))
