"""A sample with the strata and the plan that it was drawn by."""

from __future__ import annotations

from dataclasses import dataclass

from ...messages import Problem
from ..draw.result import Sample
from ..plan.result import Plan
from ..strata.result import BuiltStrata
from .usual import UsualDesign
from .wording import BESIDE_THE_POINT, for_one_step


@dataclass(frozen=True)
class DesignedSample:
    strata: BuiltStrata
    plan: Plan
    usual: UsualDesign
    sample: Sample

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """The draw counts the strata again, so it repeats what was said of them."""
        earlier = (*self.strata.areas.warnings, *self.plan.warnings)
        codes = {warning.code for warning in earlier}
        later = (warning for warning in self.sample.warnings if warning.code not in codes)
        return tuple(for_one_step(one) for one in (*earlier, *later) if one.code not in BESIDE_THE_POINT)
