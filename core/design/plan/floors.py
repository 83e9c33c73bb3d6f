"""The fewest units that each stratum gets."""

from __future__ import annotations

import numpy as np

from .assumptions import Assumptions

_FEWEST_IN_A_PART = 4


def shared_by_class(floor: int, assumed: Assumptions) -> np.ndarray:
    """For designed strata, the floor is that of each class that matters. Its strata share it by area."""
    expectation = assumed.expectation
    part = expectation.weight / expectation.mapped[expectation.map_class]
    matters = np.isin(expectation.map_class, assumed.targets) if assumed.targets else True
    return np.maximum(np.rint(floor * part * matters), min(floor, _FEWEST_IN_A_PART)).astype(np.int64)
