"""Accuracy and class areas in each subregion."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...limits import MAX_SUBREGION_CELLS
from ...messages import Problem
from ...progress import Progress
from ...sample.class_pairs import ClassPairs
from ...sample.labelled_sample import LabelledSample
from ...sample.map_and_strata import Relation
from ...sample.regions import refuse_too_many
from ...sample.subregions import SubregionSample, thin_warnings
from ...survey.estimate import Confidence, Estimate
from ..assessment import Assessment
from ..estimators import Assessor
from .result import Subregion


def assess_subregions(
    sample: LabelledSample, confidence: Confidence, warnings: list[Problem], progress: Progress
) -> tuple[Subregion, ...]:
    if sample.regions is None:
        return ()
    count, classes = len(sample.regions.names), sample.classes
    refuse_too_many(count, MAX_SUBREGION_CELLS // len(classes) ** 2)
    subregions: list[Subregion] = []
    for part in sample.subregions():
        progress.report(len(subregions) / count)
        subregions.append(
            Subregion(
                part.name,
                assess_subregion(part, sample.pairs, classes, sample.relation, confidence, sample.has_map),
                rows=sample.regions.rows(part.name),
                units=len(part.units),
                known_ha=part.area_ha,
                mapped_ha=_mapped_hectares(part, sample),
                strata_from_sample=part.strata_from_sample,
            )
        )
    warnings += thin_warnings(part.name for part in subregions if not part.assessment)
    return tuple(subregions)


def assess_subregion(
    part: SubregionSample,
    pairs: ClassPairs,
    classes: tuple[str, ...],
    relation: Relation,
    confidence: Confidence,
    has_map: bool = True,
) -> Assessment | None:
    """`pairs` are those of the whole sample."""
    if part.design is None:
        return None
    own = pairs.subset(np.isin(pairs.unit, part.units))
    own = replace(own, unit=part.positions[np.searchsorted(part.units, own.unit)])
    assessor = Assessor(part.design, classes, part.total_ha, confidence, has_map)
    found = assessor.assess(own, part.holds(relation, classes))
    if part.area_ha is not None:
        return replace(
            found, area_ha={key: share.scaled(part.area_ha) for key, share in found.area_proportion.items()}
        )
    if part.polygon_ha is None or found.area_ha is None:
        return found
    size = sum(area.estimate for area in found.area_ha.values())
    return replace(
        found, area_ha={key: _within(area, size, part.polygon_ha) for key, area in found.area_ha.items()}
    )


def _within(area: Estimate, size: float, polygon_ha: float) -> Estimate:
    """A subregion of estimated `size` is no larger than its polygons, though the map may not fill them."""
    shrunk = area.scaled(min(polygon_ha / size, 1))
    return replace(shrunk, upper=min(area.upper, polygon_ha))


def _mapped_hectares(part: SubregionSample, sample: LabelledSample) -> dict[str, float] | None:
    shares = part.overlay.class_shares() if part.overlay else {}
    if not shares or sample.total_ha is None:
        return None
    return {key: shares.get(key, 0) * sample.total_ha for key in sample.classes}
