"""From a map to a spread sample in strata that suit it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ...errors import DesignError
from ...geodata.source import RasterSource
from ...geodata.strata_origin import StrataOrigin
from ...legend import ANY_CLASS, Legend
from ...messages import ENGLISH, Language
from ...progress import SILENT, Progress
from ...sample.fields import SPREAD
from ...strata import Strata
from ...survey.estimate import Confidence
from ..draw.job import DrawRequest, draw_sample
from ..draw.sizes import DEFAULT_SIZE, SizeRequest
from ..plan.job import plan_for, standard_error_sought
from ..plan.request import PlanRequest
from ..plan.result import CLASS_AREA, FIXED_SIZE, OVERALL_ACCURACY, Plan
from ..plan.strata import built_plan_strata
from ..strata.job import build_strata
from ..strata.likelihood import USUAL_STRATA
from ..strata.request import StrataRequest
from ..strata.result import BuiltStrata
from .result import DesignedSample
from .usual import usual_design
from .wording import for_one_step

_UNITS_A_STRATUM = 10  # on average, at the least; a small sample gets fewer strata


@dataclass(frozen=True)
class DesignRequest:
    """The fields are those of the `designsample` algorithm; docs/design.md explains them."""

    strata: StrataRequest  # its `likely_classes` are the targets, if there are any
    seed: int
    size: int | None = None
    margin: float | None = None  # as a share
    confidence: Confidence = field(default_factory=Confidence)

    def for_strata(self) -> StrataRequest:
        most = max((self.size or DEFAULT_SIZE) // _UNITS_A_STRATUM, 1)
        return replace(
            self.strata,
            by_edges=True,
            most_strata=most if most < USUAL_STRATA else 0,
            likely_parameter="TARGET_CLASSES",
        )

    def for_plan(self, targets: tuple[str, ...] = ()) -> PlanRequest:
        size = self.size or (DEFAULT_SIZE if self.margin is None else None)
        return PlanRequest(
            target=FIXED_SIZE if size else CLASS_AREA if targets else OVERALL_ACCURACY,
            margin=self.margin,
            target_classes=targets,
            size=size,
            confidence=self.confidence,
            spread=True,
        )


def design_sample(
    request: DesignRequest, path: Path, progress: Progress = SILENT, language: Language = ENGLISH
) -> DesignedSample:
    """Writes the strata as a GeoTIFF at `path`, with names in the given language."""
    standard_error_sought(request.for_plan())  # a bad margin is refused before the map is read
    built = build_strata(request.for_strata(), path, progress.part(0, 0.8), language)
    plan = plan_design(request, built, progress.part(0.8, 0.82))
    fewer = replace(request, size=plan.size).for_strata()
    if request.size is None and 0 < fewer.most_strata < len(plan.strata.keys):
        # A wide margin needs so few units that these strata are too many for them.
        built = build_strata(fewer, path, progress.part(0.82, 0.82), language)
        plan = plan_design(request, built, progress.part(0.82, 0.82))
    draw = DrawRequest(request.seed, SPREAD, SizeRequest(plan=plan.chosen.units), aim=plan.aim)
    sample = draw_sample(RasterSource(str(path)), draw, built.areas.legend, progress.part(0.82, 1))
    return DesignedSample(built, plan, usual_design(plan), sample)


def plan_design(request: DesignRequest, built: BuiltStrata, progress: Progress = SILENT) -> Plan:
    areas, origin = built.areas, StrataOrigin(built.map_class, built.classes, built.mean_score)
    hectares = np.array(list(areas.area_ha.values())) if areas.area_ha else None
    strata = Strata(areas.classes, np.array(list(areas.pixels.values())), hectares, legend=areas.legend)
    planned = built_plan_strata(areas.map_name, strata, origin, Legend())
    targets = planned.classes if request.strata.likely_classes == (ANY_CLASS,) else built.targets
    if targets and len(planned.classes) == 1:
        raise DesignError(
            "only_one_class",
            "The map has only one class, so no margin can be forecast for its area. If the rest of the study "
            "area is nodata, give it a class of its own. Otherwise clear TARGET_CLASSES.",
        )
    try:
        return plan_for(request.for_plan(targets), planned, [], progress)
    except DesignError as error:
        raise error.of(for_one_step(error.message)) from error
