"""The steps of an estimation, in order."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...progress import SILENT, Progress
from ...sample.cautions import cautions
from ...sample.reading import read_sample
from ...survey.intervals import normal_estimates
from ..estimators import Assessor
from ..named_classes import target_positions
from ..planned_margins import planned_accuracy, planned_areas
from .bootstrap import bootstrap
from .paired_difference import paired_difference
from .request import EstimateRequest
from .result import Estimation, SecondMap
from .subregions import assess_subregions
from .unit_errors import flag_training, unit_outcomes


def estimate(request: EstimateRequest, progress: Progress = SILENT) -> Estimation:
    """Accuracies and class areas from a labelled sample (Olofsson et al. 2014; Stehman 2014)."""
    sample = read_sample(request.sample, progress.part(0, 0.7), subregions=request.subregions)
    pairs, classes, total_ha = sample.pairs, sample.classes, sample.total_ha
    keys = target_positions(request.key_classes, sample.legend, request.sample.legend, "KEY_CLASSES")
    warnings = [*sample.warnings, *cautions(sample.summary)]
    near_training = flag_training(request, sample, warnings, progress)
    assessor = Assessor(sample.design, classes, total_ha, request.confidence, sample.has_map)
    subregions = assess_subregions(sample, request.confidence, warnings, progress.part(0.7, 0.8))
    assessment = assessor.assess(pairs, sample.relation.holds(classes))
    if sample.units.outside.any() and assessment.area_ha:
        total_ha = sum(area.estimate for area in assessment.area_ha.values())
    planned = tuple(planned_areas(sample, assessment, request.confidence))
    second_map = resampled = None
    if second := sample.second_pairs:
        difference = paired_difference(assessor, pairs, second)
        second_map = SecondMap(request.sample.second_map.name, assessor.assess(second), difference)
    either = None
    if sample.second_choice is not None:
        # As in the assessments of the National Land Cover Database (Wickham et al. 2017).
        reference = np.where(sample.second_choice == pairs.mapped, pairs.mapped, pairs.reference)
        either = assessor.assess(replace(pairs, reference=reference), sample.relation.holds(classes))
    whole = sample.domain.total(np.ones(sample.units.kept.sum()))
    if replicates := request.bootstrap_replicates:
        resampled = bootstrap(assessor, pairs, replicates, request.seed, progress.part(0.8, 1))
    return Estimation(
        subject=request.sample.map.name if request.sample.map.raster else request.sample.table.name,
        assessment=assessment,
        legend=sample.legend,
        total_ha=total_ha,
        mapped_share=sample.relation.class_shares(classes),
        warnings=tuple(warnings),
        checked=sample.checked,
        design=sample.summary,
        confidence=request.confidence,
        has_map=sample.has_map,
        subregions=subregions,
        classes_from_sample=sample.relation.classes_from_sample,
        key_classes=tuple(classes[position] for position in keys)
        or tuple(key for area in planned for key in area.classes),
        planned=planned,
        planned_accuracy=planned_accuracy(
            sample.summary.history.aim, assessment.overall_accuracy, request.confidence
        ),
        second_map=second_map,
        either=either,
        total_area=normal_estimates(whole.estimate, whole.se, request.confidence, highest=np.inf)[0]
        if sample.design.weighted
        else None,
        bootstrap=resampled,
        outcomes=unit_outcomes(sample.units, pairs, near_training) if sample.has_map else None,
        training_distance=None if near_training is None else request.training_distance,
    )
