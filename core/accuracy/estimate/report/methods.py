"""The methods of an estimation, true to the run."""

from __future__ import annotations

from collections.abc import Iterator

from ....messages import Message, tr
from ....report import references as works
from ....report.blocks import Section
from ....report.methods import Cited, methods_section
from ....report.run import Run
from ....sample.regions import ELSEWHERE
from ....sample.report.methods import (
    AREAS_FROM_LABELS,
    SAMPLING_ERROR_ONLY,
    check_methods,
    design_methods,
    subregion_methods,
    variance_methods,
)
from ....sample.summary import NONE, SIMPLE
from ....survey.estimate import BOUNDED
from ...report.methods import agreement_measures
from ..result import Estimation
from .training import training_sentence


def estimation_methods(estimation: Estimation, run: Run) -> Section:
    steps = [
        *design_methods(estimation.design, estimation.total_ha, estimation.has_map),
        training_sentence(estimation),
        *check_methods(estimation.checked),
        _estimator(estimation),
        *variance_methods(estimation.design, estimation.confidence),
        *_subregions(estimation),
        *_second_map(estimation),
        tr(
            "Accuracy was also computed with the map counted as right where it had a unit's first or second "
            "label."
        )
        if estimation.either
        else None,
        _bootstrap(estimation),
        agreement_measures() if estimation.has_map else None,
    ]
    return methods_section(steps, run, SAMPLING_ERROR_ONLY)


def _estimator(estimation: Estimation) -> Cited:
    design = estimation.design
    if design.kind == NONE:
        return Cited(
            tr(
                "Accuracies were computed with no design weights and describe the sample only. No areas "
                "were estimated, as that needs a probability sample (Olofsson et al. 2014)."
            ),
            [works.OLOFSSON_2014],
        )
    if not estimation.has_map:
        return AREAS_FROM_LABELS
    if design.clusters or design.unequal_areas or design.fractional:
        sentence = tr(
            "The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas "
            "and overall, user's and producer's accuracy were estimated as ratios of estimated totals, which "
            "extends the estimators of Stehman (2014) to such units."
        )
    elif design.kind == SIMPLE:
        sentence = tr(
            "Class areas and overall, user's and producer's accuracy were estimated from the reference "
            "labels (Olofsson et al. 2014), with the estimators of Stehman (2014) for a single stratum."
        )
    elif design.strata_are_map_classes:
        sentence = tr(
            "The error matrix was expressed in proportions of area, and class areas and overall, user's and "
            "producer's accuracy were estimated from it with the stratified estimators of Olofsson et al. "
            "(2014), in the general form of Stehman (2014)."
        )
    else:
        sentence = tr(
            "The error matrix was expressed in proportions of area (Olofsson et al. 2014), and class areas "
            "and overall, user's and producer's accuracy were estimated with the estimators of Stehman "
            "(2014), which allow strata to differ from the map classes."
        )
    return Cited(sentence, [works.OLOFSSON_2014, works.STEHMAN_2014])


def _subregions(estimation: Estimation) -> Iterator[Message]:
    if estimation.classes_from_sample:
        yield tr(
            "The units of every stratum showed just one map class, so each stratum was taken to lie within "
            "that class."
        )
    if not estimation.subregions:
        return
    count = sum(part.name != ELSEWHERE for part in estimation.subregions)
    yield from subregion_methods(
        count, any(part.known_ha for part in estimation.subregions), estimation.confidence
    )


def _second_map(estimation: Estimation) -> Iterator[Message | Cited]:
    if estimation.second_map is None:
        return
    yield tr(
        "A second map was assessed on the same units, and the difference in overall accuracy was estimated "
        "from the paired differences."
    )
    if estimation.second_map.difference.estimate.method == BOUNDED:
        sentence = tr(
            "Its limits combine the bounded intervals of the two shares where only one map is right, by the "
            "method of Zou and Donner (2008)."
        )
        yield Cited(sentence, [works.ZOU_DONNER_2008])
    else:
        yield tr("Its limits are the difference ± its margin.")


def _bootstrap(estimation: Estimation) -> Cited | None:
    if estimation.bootstrap is None:
        return None
    sentence = tr(
        "Standard errors were cross-checked with the rescaled bootstrap of Rao and Wu (1988), which "
        "resampled the units of selection within any strata (replicates: {replicates:,}; seed: {seed}).",
        replicates=estimation.bootstrap.replicates,
        seed=estimation.bootstrap.seed,
    )
    return Cited(sentence, [works.RAO_WU_1988])
