"""The fewest units that each stratum gets."""

from __future__ import annotations

import numpy as np

from .assumptions import Assumptions

_FEWEST_IN_A_PART = 4


def shared_by_class(floor: int, assumed: Assumptions) -> np.ndarray:
    """For designed strata, the floor is that of each class that matters. Its strata share it by area."""
    weight, map_class = assumed.expectation.weight, assumed.expectation.map_class
    least = np.full(len(weight), min(floor, _FEWEST_IN_A_PART))
    for target in assumed.targets or np.unique(map_class).tolist():
        own = np.isin(map_class, assumed.sums.get(target, target))
        least[own] = np.maximum(least[own], np.rint(floor * (weight[own] / weight[own].sum())))
    return least
