"""The design that most studies use, as a yardstick: map classes as strata, in proportion, with a floor."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...limits import MAX_UNITS
from ..allocation import PROPORTIONAL
from ..plan.result import Plan
from ..plan.sample_size import Planner

USUAL_FLOOR = 50


@dataclass(frozen=True)
class UsualDesign:
    margin: float  # with the plan's size
    size: int | None  # for the plan's margin; None if no sample reaches it


def usual_design(plan: Plan) -> UsualDesign:
    """What it would give if the errors were those that the plan expects."""
    classes, z = plan.expectation.in_map_classes(), plan.confidence.z
    terms = classes.goal_terms([plan.legend.declared.index(key) for key in plan.target_classes])
    count = len(classes.weight)
    floor = np.full(count, min(USUAL_FLOOR, plan.size // count))
    position = np.searchsorted(classes.map_class, plan.expectation.map_class)
    most = np.minimum(np.bincount(position, plan.strata.pixels), MAX_UNITS).astype(np.int64)
    planner = Planner(classes.weight, terms, np.minimum(floor, most), most)
    units = planner.smallest(PROPORTIONAL, plan.chosen.goal_margin / z)
    margin = z * planner.worst_se(planner.spread(plan.size, classes.weight))
    return UsualDesign(margin, None if units is None else int(units.sum()))
