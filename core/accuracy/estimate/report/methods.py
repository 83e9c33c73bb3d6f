"""The methods of an estimation, true to the run."""

from __future__ import annotations

from collections.abc import Iterator

from ....messages import Message, tr
from ....report import references as works
from ....report.blocks import Section
from ....report.numbers import HECTARES, confidence_level
from ....report.pixel_area import pixel_area_sentence
from ....report.run import Run
from ....sample.regions import ELSEWHERE
from ....sample.report.design import skipped_sentence, unit_sentences
from ....sample.summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED
from ....survey.estimate import BOUNDED
from ...report.methods import Cited, agreement_measures, methods_section
from ..result import Estimation
from .training import training_sentence


def estimation_methods(estimation: Estimation, run: Run) -> Section:
    steps = [
        _sample(estimation),
        *unit_sentences(estimation.design),
        *_population(estimation),
        training_sentence(estimation),
        _estimator(estimation),
        *_uncertainty(estimation),
        *_subregions(estimation),
        *_second_map(estimation),
        _bootstrap(estimation),
        agreement_measures() if estimation.has_map else None,
    ]
    return methods_section(
        steps, run, tr("The intervals cover sampling error only, and take those labels as correct.")
    )


def _sample(estimation: Estimation) -> Message:
    design = estimation.design
    units, strata = estimation.assessment.units, len(design.strata)
    if design.kind == NONE:
        return tr(
            "The map was compared with reference labels (n = {units:,}) that are not known to form a "
            "probability sample.",
            units=units,
        )
    if design.kind == SIMPLE and design.clusters:
        return tr(
            "The reference data were a simple random sample of clusters (n = {units:,} units).", units=units
        )
    if design.kind == STRATIFIED and design.clusters:
        return tr(
            "The reference data were a stratified random sample of clusters (n = {units:,} units, H = "
            "{strata:,} strata).",
            units=units,
            strata=strata,
        )
    if design.kind == STRATIFIED and not estimation.has_map:
        return tr(
            "The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).",
            units=units,
            strata=strata,
        )
    if design.kind == SIMPLE:
        return tr("The reference data were a simple random sample (n = {units:,}).", units=units)
    if design.kind == POST_STRATIFIED and design.strata_are_map_classes:
        return tr(
            "The reference data were an equal-probability sample (n = {units:,}), post-stratified by map "
            "class (H = {strata:,} strata).",
            units=units,
            strata=strata,
        )
    if design.kind == POST_STRATIFIED:
        return tr(
            "The reference data were an equal-probability sample (n = {units:,}), post-stratified by "
            "strata other than the map classes (H = {strata:,}).",
            units=units,
            strata=strata,
        )
    if design.strata_are_map_classes:
        return tr(
            "The reference data were a stratified random sample (n = {units:,}), with the map classes as "
            "strata (H = {strata:,}).",
            units=units,
            strata=strata,
        )
    return tr(
        "The reference data were a stratified random sample (n = {units:,}), whose strata (H = {strata:,}) "
        "were not taken to be the map classes.",
        units=units,
        strata=strata,
    )


def _population(estimation: Estimation) -> Iterator[Message | None]:
    design = estimation.design
    if design.excluded_units:
        yield tr("Units that could not be used ({count:,}) were left out of n.", count=design.excluded_units)
        if design.has_strata:
            yield tr("Each stratum analysed kept its full weight.")
    yield skipped_sentence(design)
    if design.uncovered:
        yield design.uncovered.sentence
    if design.systematic:
        yield tr(
            "The units lay on a regular lattice with a random start, and were analysed as if drawn at random."
        )
    if design.kind != NONE and estimation.total_ha is not None:
        yield tr("The area assessed was {area}.", area=HECTARES.amount(estimation.total_ha))
        if design.basis:
            yield pixel_area_sentence(design.basis)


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
        sentence = tr(
            "Class areas were estimated from the reference labels (Olofsson et al. 2014), with the "
            "estimators of Stehman (2014)."
        )
    elif design.clusters or design.unequal_areas or design.fractional:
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


def _uncertainty(estimation: Estimation) -> Iterator[Message | Cited]:
    design, confidence = estimation.design, estimation.confidence
    if design.kind == NONE and design.clusters:
        yield tr("Standard errors assume a simple random sample of clusters.")
    elif design.kind == NONE:
        yield tr("Standard errors assume a simple random sample.")
    if design.kind == POST_STRATIFIED:
        yield tr("Variances are conditional on the number of units that fell in each stratum.")
    if design.fpc:
        yield tr("The finite population correction was applied.")
    else:
        yield tr("No finite population correction was applied.")
    if design.lone_strata:
        yield tr("Any stratum with a single unit was given the largest variance possible.")
    yield tr(
        "Margins of error at {level} confidence are {z:.2f} times the standard error, which for ratios was "
        "found by first-order approximation.",
        level=confidence_level(confidence),
        z=confidence.z,
    )
    if estimation.assessment.overall_accuracy.method == BOUNDED:
        yield Cited(
            tr(
                "As such margins can be too narrow for rare classes, confidence limits "
                "are MapAssay's bounded intervals. They are the software's own construction, "
                "from the effective sample size of Korn and Graubard (1998) and the one extra unit of Fay "
                "and Feuer (1997); the evidence for their coverage comes from simulation."
            ),
            [works.KORN_GRAUBARD_1998, works.FAY_FEUER_1997],
        )
    else:
        yield tr("Confidence limits are the estimate ± this margin, cut to the possible range.")


def _subregions(estimation: Estimation) -> Iterator[Message]:
    if estimation.classes_from_sample:
        yield tr(
            "The units of every stratum showed just one map class, so each stratum was taken to lie within "
            "that class."
        )
    if not estimation.subregions:
        return
    count = sum(part.name != ELSEWHERE for part in estimation.subregions)
    if any(part.known_ha for part in estimation.subregions):
        yield tr(
            "In each subregion ({count:,}), a class's area is its estimated share times the subregion's "
            "known area. Where a raster showed the strata, their parts within the subregion served as "
            "post-strata.",
            count=count,
        )
    else:
        yield tr(
            "Subregions ({count:,}) were treated as domains of the same design: units outside a subregion "
            "counted as zero, so its variances allow for the chance number of units within it.",
            count=count,
        )
    if estimation.confidence.interval == BOUNDED:
        yield tr("Their limits are bounded intervals.")
    else:
        yield tr("Their limits are the estimate ± the margin, cut to the possible range.")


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
