"""A methods paragraph that is true to the run and ready for a paper, with its references."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...messages import Message, tr
from ...results.estimation import NONE, POST_STRATIFIED, SIMPLE, Estimation
from ...results.run import Run
from ...stats.figures import BOUNDED
from .. import references as works
from ..numbers import HECTARES, confidence_level
from ..page import Section, note, paragraph, subheading
from ..references import Reference, reference_list
from .design import SKIPPED_STRATA
from .pixel_area import pixel_area_sentence


@dataclass(frozen=True)
class _Cited:
    sentence: Message
    works: Sequence[Reference]


def methods_section(estimation: Estimation, run: Run) -> Section:
    parts: list[Message | _Cited] = [
        _sample(estimation),
        *_population(estimation),
        _estimator(estimation),
        *_uncertainty(estimation),
        _agreement_measures(),
        _software(run),
    ]
    content = [
        paragraph(*(part.sentence if isinstance(part, _Cited) else part for part in parts), style="methods"),
        note(
            tr(
                "Add how the reference labels were obtained: their source, its date and the labelling rules. "
                "The intervals cover sampling error only, and take those labels as correct."
            )
        ),
        subheading(tr("References")),
        reference_list(work for part in parts if isinstance(part, _Cited) for work in part.works),
    ]
    return Section("methods", tr("Methods"), content)


def _sample(estimation: Estimation) -> Message:
    design = estimation.design
    units, strata = estimation.assessment.units, len(design.strata)
    if design.kind == NONE:
        return tr(
            "The map was compared with reference labels (n = {units:,}) that are not known to form a "
            "probability sample.",
            units=units,
        )
    if design.kind == SIMPLE:
        return tr("The map was assessed with a simple random sample (n = {units:,}).", units=units)
    if design.kind == POST_STRATIFIED and design.strata_are_map_classes:
        return tr(
            "The map was assessed with an equal-probability sample (n = {units:,}), post-stratified by map "
            "class (H = {strata:,} strata).",
            units=units,
            strata=strata,
        )
    if design.kind == POST_STRATIFIED:
        return tr(
            "The map was assessed with an equal-probability sample (n = {units:,}), post-stratified by "
            "strata other than the map classes (H = {strata:,}).",
            units=units,
            strata=strata,
        )
    if design.strata_are_map_classes:
        return tr(
            "The map was assessed with a stratified random sample (n = {units:,}), with the map classes as "
            "strata (H = {strata:,}).",
            units=units,
            strata=strata,
        )
    return tr(
        "The map was assessed with a stratified random sample (n = {units:,}), whose strata (H = {strata:,}) "
        "were not taken to be the map classes.",
        units=units,
        strata=strata,
    )


def _population(estimation: Estimation) -> Iterator[Message]:
    design = estimation.design
    if estimation.excluded_units:
        yield tr(
            "Units that could not be used ({count:,}) were left out of n.", count=estimation.excluded_units
        )
        if design.has_strata:
            yield tr("Each stratum analysed kept its full weight.")
    if estimation.skips_strata:
        yield SKIPPED_STRATA
    if design.kind != NONE and estimation.total_ha is not None:
        yield tr("The area assessed was {area}.", area=HECTARES.amount(estimation.total_ha))
        if design.basis:
            yield pixel_area_sentence(design.basis)


def _estimator(estimation: Estimation) -> _Cited:
    design = estimation.design
    if design.kind == NONE:
        return _Cited(
            tr(
                "Accuracies were computed from unweighted counts and describe the sample only. No areas "
                "were estimated, as that needs a probability sample (Olofsson et al. 2014). Standard errors "
                "assume a simple random sample."
            ),
            [works.OLOFSSON_2014],
        )
    if design.kind == SIMPLE:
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
    return _Cited(sentence, [works.OLOFSSON_2014, works.STEHMAN_2014])


def _uncertainty(estimation: Estimation) -> Iterator[Message | _Cited]:
    design, confidence = estimation.design, estimation.confidence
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
        yield _Cited(
            tr(
                "As such margins can be too narrow for rare classes, confidence limits for areas and "
                "accuracies are MapAssay's bounded intervals. They are the software's own construction, "
                "from the effective sample size of Korn and Graubard (1998) and the one extra unit of Fay "
                "and Feuer (1997); the evidence for their coverage comes from simulation."
            ),
            [works.KORN_GRAUBARD_1998, works.FAY_FEUER_1997],
        )
    else:
        yield tr("Confidence limits are the estimate ± this margin, cut to the possible range.")


def _agreement_measures() -> _Cited:
    return _Cited(
        tr(
            "Disagreement was split into quantity and allocation (Pontius and Millones 2011), and "
            "allocation into exchange and shift (Pontius and Santacruz 2014). Kappa is described in the "
            "terms of Landis and Koch (1977)."
        ),
        [works.PONTIUS_MILLONES_2011, works.PONTIUS_SANTACRUZ_2014, works.LANDIS_KOCH_1977],
    )


def _software(run: Run) -> Message:
    version = run.versions.get("MapAssay")
    if version:
        return tr("The analysis was done with MapAssay {version}.", version=version)
    return tr("The analysis was done with MapAssay.")
