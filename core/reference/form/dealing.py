"""Sharing a sample's units among interpreters, each with a file of their own."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...limits import MAX_INTERPRETERS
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


_LONGEST_FILE_NAME = 50
# Devices on Windows, and tables that a GeoPackage keeps for itself.
_RESERVED_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|layer_styles)$|gpkg|sqlite_|rtree_", re.IGNORECASE)


def deal_units(stratum: np.ndarray, names: Sequence[str], overlap: float, seed: int) -> dict[str, np.ndarray]:
    """Each interpreter's positions in the form. `overlap` is in per cent."""
    if not 0 <= overlap <= 100:
        raise InputError("bad_overlap", "OVERLAP must be per cent, from 0 to 100.")
    units = len(stratum)
    twice = max(int(units * overlap / 100 + 0.5), 1) if overlap and len(names) > 1 else 0
    if units + twice < len(names):
        raise InputError(
            "too_few_units_to_deal",
            "There are too few units for every interpreter to get one. Name fewer, or raise OVERLAP.",
        )
    return dict(zip(names, deal(stratum, len(names), twice, seed)))


def file_names(names: Sequence[str]) -> dict[str, str]:
    """By interpreter. They are valid, and differ from each other, on every system."""
    if len(names) > MAX_INTERPRETERS:
        raise InputError(
            "too_many_interpreters",
            "INTERPRETERS has more than {limit:,} names, which is the limit.",
            limit=MAX_INTERPRETERS,
        )
    files: dict[str, str] = {}
    for name in names:
        if name in files:
            raise InputError(
                "interpreter_twice",
                "INTERPRETERS has '{name}' twice. Give each person a name of their own.",
                name=name,
            )
        kept = (
            letter if unicodedata.category(letter)[0] in "LMN" or letter in " -" else "_"
            for letter in unicodedata.normalize("NFC", name)
        )
        stem = "".join(kept).strip(" _-")[:_LONGEST_FILE_NAME].strip() or "copy"
        stem = f"copy_{stem}" if _RESERVED_NAME.match(stem) else stem
        taken = {file.casefold() for file in files.values()}
        candidates = (f"{stem}.gpkg", *(f"{stem}_{number + 2}.gpkg" for number in range(len(files))))
        files[name] = next(file for file in candidates if file.casefold() not in taken)
    return files
