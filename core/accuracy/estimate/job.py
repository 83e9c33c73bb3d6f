"""The steps of an estimation, in order."""

from __future__ import annotations

import collections
import math

from ...messages import Problem
from ...progress import SILENT, Progress
from ...sample.fields import SYSTEMATIC
from ...sample.gaps import clustered_gaps_warnings
from ...sample.reading import ReadSample, read_sample
from ...sample.request import EstimateRequest
from ...sample.summary import NO_PROBABILITY, NONE, DesignSummary, StratumSummary
from ...sample.units import Units, described
from ...sample.weighting import lone_strata_warnings, summarise_strata
from ..estimators import Assessor
from .bootstrap import bootstrap
from .outcomes import flag_training, unit_outcomes
from .paired_difference import paired_difference
from .result import Estimation, SecondMap
from .subregions import assess_subregions

_BEYOND_THE_STUDY_AREA = ("outside_mask", "ignored", "skipped_stratum", NO_PROBABILITY)


def estimate(request: EstimateRequest, progress: Progress = SILENT) -> Estimation:
    return estimate_from(read_sample(request, progress.part(0, 0.7)), request, progress)


def estimate_from(sample: ReadSample, request: EstimateRequest, progress: Progress = SILENT) -> Estimation:
    units, pairs, classes = sample.units, sample.pairs, sample.legend.declared
    total_ha = _total_ha(sample)
    assessor = Assessor(sample.design, classes, total_ha, request.confidence, sample.mapped.known)
    holds = sample.relation.holds(classes)
    strata = summarise_strata(sample.population, sample.design, units)
    units.warnings += lone_strata_warnings(strata, assessor.psus.lone)
    excluded = _excluded(units, strata)
    units.warnings += clustered_gaps_warnings(strata)
    census = sample.population.census or sample.mapped.census
    near_training = flag_training(request, units, census.raster if census else None, progress)
    subregions = assess_subregions(request, units, assessor, pairs, holds, progress.part(0.7, 0.8))
    replicates = request.bootstrap_replicates
    assessment = assessor.assess(pairs, holds)
    if units.outside.any() and assessment.area_ha:
        total_ha = sum(figure.estimate for figure in assessment.area_ha.values())
    stored = sample.population.stored
    if stored is not None and stored.uncovered is not None:
        units.warnings.append(stored.uncovered.sentence)
    return Estimation(
        subject=request.map.name if request.map else request.sample.name,
        assessment=assessment,
        legend=sample.legend,
        design=_design_summary(request, sample, strata),
        confidence=request.confidence,
        total_ha=total_ha,
        mapped_share=sample.relation.class_shares(classes),
        excluded=excluded,
        warnings=tuple(units.warnings),
        has_map=sample.mapped.known,
        subregions=subregions,
        second_map=_second_map(request, sample, assessor),
        bootstrap=bootstrap(assessor, pairs, replicates, request.seed, progress.part(0.8, 1))
        if replicates
        else None,
        outcomes=unit_outcomes(units, pairs, near_training) if sample.mapped.known else None,
        training_distance=None if near_training is None else request.training_distance,
    )


def _total_ha(sample: ReadSample) -> float | None:
    strata = sample.population.strata
    if sample.population.kind == NONE or math.isinf(strata.sizes[0]):
        return None
    return strata.total_ha if sample.design.areas_known else float(sample.design.stratum_size.sum())


def _design_summary(
    request: EstimateRequest, sample: ReadSample, strata: tuple[StratumSummary, ...]
) -> DesignSummary:
    population, design = sample.population, sample.design
    census = population.census or sample.mapped.census
    return DesignSummary(
        kind=population.kind,
        strata=strata,
        source=population.source,
        strata_are_map_classes=sample.relation.strata_are_classes,
        fpc=request.fpc,
        basis=census.cells.basis if census else None,
        sample_seed=population.stored.seed if population.stored else None,
        uncovered=population.stored.uncovered if population.stored else None,
        systematic=bool(population.stored and population.stored.kind == SYSTEMATIC),
        skipped=population.skipped,
        clusters=None if design.cluster is None else int(design.cluster.max()) + 1,
        unequal_areas=design.unit_area is not None,
        fractional=sample.fractional,
    )


def _second_map(request: EstimateRequest, sample: ReadSample, assessor: Assessor) -> SecondMap | None:
    second = sample.second_pairs
    if second is None:
        return None
    name = request.second_map.name if request.second_map else request.second_map_field
    return SecondMap(name, assessor.assess(second), paired_difference(assessor, sample.pairs, second))


def _excluded(units: Units, strata: tuple[StratumSummary, ...]) -> dict[str, int]:
    excluded = collections.Counter(units.excluded()[0])
    excluded["not_in_layer"] = sum(stratum.excluded.get("not_in_layer", 0) for stratum in strata)
    counts = dict(+excluded)
    lost = {reason: count for reason, count in counts.items() if reason not in _BEYOND_THE_STUDY_AREA}
    if lost:
        units.warnings.append(
            Problem(
                "units_left_out",
                "Units were left out: {reasons}. The estimates assume that they are like the other units of "
                "their stratum.",
                reasons=described(lost),
            )
        )
    return counts
