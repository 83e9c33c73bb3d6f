"""Maps with known errors. Class 0 is the largest, and the last class is the smallest."""

from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True)
class Landscape:
    weight: np.ndarray  # each stratum's share of the area
    mapped: np.ndarray  # strata x classes: the chance of each map class
    reference: np.ndarray  # map x reference: the chance of each true class, given the map's


def _strata_are_classes(weight, reference):
    return Landscape(np.array(weight), np.eye(len(weight)), np.array(reference))


def change(area, omitted=0.3):
    """Two stable classes, and change on `area` of the land, of which `omitted` hides in the largest."""
    mapped = area * (1 - omitted) / 0.8
    hidden = area * omitted / 0.7
    return _strata_are_classes(
        [0.7, 0.3 - mapped, mapped], [[0.95 - hidden, 0.05, hidden], [0.1, 0.9, 0], [0.15, 0.05, 0.8]]
    )


def binary(area):
    """One class and its background, with as much omission as commission."""
    hidden = 0.2 * area / (1 - area)
    return _strata_are_classes([1 - area, area], [[1 - hidden, hidden], [0.2, 0.8]])


def land_cover(classes, accuracy=0.8, smallest=0.2):
    """Areas fall evenly on a log scale to `smallest` times the largest. Errors favour large classes."""
    weight = np.geomspace(1, smallest, classes)
    errors = weight * (1 - np.eye(classes))
    errors *= (1 - accuracy) / errors.sum(axis=1, keepdims=True)
    return _strata_are_classes(weight / weight.sum(), errors + accuracy * np.eye(classes))


def other_strata(landscape, strata):
    """Strata from an older map: each is a part of one of its classes, and 15% of it is now mapped anew."""
    old = np.arange(strata) % len(landscape.weight)
    weight = landscape.weight[old] / np.bincount(old)[old]
    return replace(landscape, weight=weight, mapped=0.85 * landscape.mapped[old] + 0.15 * landscape.weight)


def unstratified(landscape):
    return replace(landscape, weight=np.ones(1), mapped=(landscape.weight @ landscape.mapped)[None])


def crossed(landscape, *regions):
    """Each stratum is split among regions that have these shares of the land."""
    return replace(
        landscape,
        weight=np.kron(regions, landscape.weight),
        mapped=np.tile(landscape.mapped, (len(regions), 1)),
    )
