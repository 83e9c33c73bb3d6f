"""The methods that every estimate from a sample shares: its design, its variances and its subregions."""

from __future__ import annotations

from collections.abc import Iterator

from ...checks import CHECKS, Checked
from ...legend import Legend
from ...messages import Message, first_few, listed, tr
from ...report import references as works
from ...report.methods import Cited
from ...report.numbers import COEFFICIENT, HECTARES, PERCENT, confidence_level, square_metres
from ...report.pixel_area import pixel_area_sentence
from ...survey.estimate import BOUNDED, Confidence
from ..summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED, DesignSummary, History, Round
from .design import skipped_sentence, unit_sentences
from .strata_rules import rule_sentences

SAMPLING_ERROR_ONLY = tr("The intervals cover sampling error only, and take those labels as correct.")


AREAS_FROM_LABELS = Cited(
    tr(
        "Class areas were estimated from the reference labels (Olofsson et al. 2014), with the estimators of "
        "Stehman (2014)."
    ),
    [works.OLOFSSON_2014, works.STEHMAN_2014],
)


def design_methods(
    design: DesignSummary, total_ha: float | None, has_map: bool = False
) -> list[Message | Cited | None]:
    return [
        _sample(design, has_map),
        *_area(design, total_ha),
        *_strata(design),
        *_drawing(design),
        *unit_sentences(design),
        *_labelling(design.history),
        *_left_out(design),
    ]


def _area(design: DesignSummary, total_ha: float | None) -> Iterator[Message]:
    history, basis = design.history, design.basis
    if history.pixel_m:
        yield tr("The sample units were {side:,.5g}\u00a0m pixels.", side=history.pixel_m)
    elif design.pixel_m:
        yield tr("The map had {side:,.5g}\u00a0m pixels.", side=design.pixel_m)
    elif history.pixel_ha:
        area = square_metres(float(f"{1e4 * history.pixel_ha:.3g}"))
        yield tr("The sample units were pixels, with a mean area of {area}.", area=area)
    if design.kind == NONE or total_ha is None:
        return
    total = HECTARES.amount(total_ha)
    if basis and basis.cell_m2 and basis.crs_name and design.pixel_m:
        yield tr(
            "The area assessed was {area}, measured in the map's projection ({crs}).",
            area=total,
            crs=basis.crs_name,
        )
    else:
        yield tr("The area assessed was {area}.", area=total)
        if basis:
            yield pixel_area_sentence(basis)


def _strata(design: DesignSummary) -> Iterator[Message | Cited]:
    history = design.history
    if history.rules and design.has_strata:
        if history.split_classes and not history.rules.dates:
            yield tr("The strata subdivided the classes of the map from which the sample was drawn.")
        cited = [works.DALENIUS_HODGES_1959] if history.rules.ranges_by else []
        for sentence in rule_sentences(history.rules, Legend(history.class_names)):
            yield Cited(sentence, cited)
    elif history.split_classes and design.has_strata:
        names = first_few(tr("“{name}”", name=stratum.name) for stratum in design.strata)
        yield tr("The strata were made by dividing the map's classes, and were {names}.", names=names)
    if design.merged:
        yield tr("Some strata were merged after the draw, which left {count:,}.", count=len(design.strata))


def _drawing(design: DesignSummary) -> Iterator[Message | Cited]:
    if design.systematic:
        yield tr(
            "The units lay on a regular grid with a random start, and were analysed as if drawn at random."
        )
    if design.spread:
        yield Cited(
            tr(
                "The sample was spatially balanced. Each stratum's pixels were ordered along a Hilbert "
                "curve, the order was cut into parts of equal area, and one pixel was drawn at random from "
                "each part (Stevens and Olsen 2004; Lister and Scott 2009)."
            ),
            [works.STEVENS_OLSEN_2004, works.LISTER_SCOTT_2009],
        )
    if design.history.added:
        yield tr(
            "A first draw (n = {first:,}) was topped up with further units (n = {added:,}), and all were "
            "analysed as one sample.",
            first=design.history.first_draw,
            added=design.history.added,
        )


def _labelling(history: History) -> Iterator[Message]:
    for number, each in enumerate(history.rounds, start=1):
        who = tr("one interpreter") if each.readers == 1 else tr("{count:,} interpreters", count=each.readers)
        if each.readers and len(history.rounds) == 1:
            yield tr("The units were labelled by {who}.", who=who)
        elif each.readers:
            yield tr(
                "In round {number} (n = {units:,}), the units were labelled by {who}.",
                number=number,
                units=each.units,
                who=who,
            )
        if each.compared:
            yield from _agreement(each)
    if majority := sum(each.majority for each in history.rounds):
        yield tr("A majority vote settled {count:,} of the labels.", count=majority)
    if history.adjudicated:
        yield tr("Adjudication settled {count:,} of the labels.", count=history.adjudicated)


def _agreement(labelling: Round) -> Iterator[Message]:
    units, share, alphas = labelling.compared, PERCENT.amount(labelling.agreement), labelling.alphas
    if alphas:
        low, high = COEFFICIENT.number(min(alphas)), COEFFICIENT.number(max(alphas))
        yield tr(
            "The initial readings agreed on {share} of the units that were read more than once "
            "(n = {units:,}), and Krippendorff's alpha was {alpha}.",
            share=share,
            units=units,
            alpha=low
            if low == high
            else tr("{low} to {high}, depending on the question", low=low, high=high),
        )
    else:
        yield tr(
            "The initial readings agreed on {share} of the units that were read more than once "
            "(n = {units:,}).",
            share=share,
            units=units,
        )
    if labelling.tolerance is not None:
        yield tr(
            "Readings that differed by at most {tolerance:g} counted as agreeing, and were averaged.",
            tolerance=labelling.tolerance,
        )


def _left_out(design: DesignSummary) -> Iterator[Message | None]:
    if design.excluded_units:
        yield tr(
            "Units that could not be used ({count:,}) are not counted in the sample size.",
            count=design.excluded_units,
        )
        if unsettled := design.history.unsettled:
            yield tr("They include those whose readings remained in conflict ({count:,}).", count=unsettled)
        if design.has_strata:
            yield tr("Each stratum analysed kept its full weight.")
    yield skipped_sentence(design)
    if design.uncovered:
        yield design.uncovered.sentence


def check_methods(checked: Checked) -> Iterator[Message]:
    if checked.passed:
        names = listed([CHECKS[name].looks_for for name in checked.passed])
        yield tr("The sample passed automatic checks for {names}.", names=names)
    for name in checked.accepted:
        yield tr("The check for {name} failed, and was overruled.", name=CHECKS[name].looks_for)


def _sample(design: DesignSummary, has_map: bool) -> Message:
    units, strata = design.units, len(design.strata)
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
    if design.kind == STRATIFIED and (design.history.rules or not has_map):
        return tr(
            "The reference data were a stratified random sample (n = {units:,}, H = {strata:,} strata).",
            units=units,
            strata=strata,
        )
    if design.kind == SIMPLE:
        return tr("The reference data were a simple random sample (n = {units:,}).", units=units)
    if design.kind == POST_STRATIFIED:
        return _post_stratified(design)
    if design.strata_are_map_classes:
        return tr(
            "The reference data were a stratified random sample (n = {units:,}), with the map classes as "
            "strata (H = {strata:,}).",
            units=units,
            strata=strata,
        )
    return tr(
        "The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) "
        "differed from the map classes.",
        units=units,
        strata=strata,
    )


def _post_stratified(design: DesignSummary) -> Message:
    units, strata = design.units, len(design.strata)
    by = tr("by map class") if design.strata_are_map_classes else tr("by strata other than the map classes")
    if design.systematic:
        return tr(
            "The reference data were a systematic sample (n = {units:,}), post-stratified {by} "
            "(H = {strata:,}).",
            units=units,
            by=by,
            strata=strata,
        )
    return tr(
        "The reference data were a simple random sample (n = {units:,}), post-stratified {by} "
        "(H = {strata:,}).",
        units=units,
        by=by,
        strata=strata,
    )


def variance_methods(
    design: DesignSummary, confidence: Confidence, of_shares: bool = True
) -> Iterator[Message | Cited]:
    if design.kind == NONE and design.clusters:
        yield tr("Standard errors assume a simple random sample of clusters.")
    elif design.kind == NONE:
        yield tr("Standard errors assume a simple random sample.")
    if design.kind == POST_STRATIFIED:
        yield tr("Variances are conditional on the number of units that fell in each stratum.")
    yield from _spread_variance(design)
    if design.fpc:
        yield tr("The finite population correction was applied.")
    else:
        yield tr("No finite population correction was applied.")
    if design.lone_strata:
        yield tr("Any stratum with a single unit or cluster was given the largest variance possible.")
    yield tr(
        "Standard errors of ratios were found by Taylor linearisation, and margins of error at {level} "
        "confidence are {z:.2f} times the standard error.",
        level=confidence_level(confidence),
        z=confidence.z,
    )
    if confidence.interval == BOUNDED and of_shares:
        yield Cited(
            tr(
                "Because these margins can be too narrow for rare classes, confidence limits are MapAssay's "
                "bounded intervals. These combine the effective sample size of Korn and Graubard (1998) with "
                "an allowance for one unobserved unit, after Fay and Feuer (1997). The construction is the "
                "software's own, and its coverage was assessed by simulation."
            ),
            [works.KORN_GRAUBARD_1998, works.FAY_FEUER_1997],
        )
    elif confidence.interval != BOUNDED:
        yield tr("Confidence limits are the estimate ± this margin, cut to the possible range.")


def _spread_variance(design: DesignSummary) -> Iterator[Message | Cited]:
    if design.neighbour_variance:
        yield Cited(
            tr(
                "Variances within strata came from the differences between neighbours along the curve "
                "(Wolter 2007)."
            ),
            [works.WOLTER_2007],
        )
        if design.partly_random and design.excluded_units:
            yield tr(
                "For the share of the units that could not be used, the variance of a random sample was "
                "taken."
            )
        if design.partly_random and design.history.draws > 2:
            yield tr(
                "For the share of a stratum's units outside its two largest draws, the variance of a random "
                "sample was taken."
            )
    elif design.spread:
        yield tr("Variances are those of a stratified random sample, so they may overstate the uncertainty.")


def subregion_methods(count: int, areas_known: bool, confidence: Confidence) -> Iterator[Message]:
    if areas_known:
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
    if confidence.interval == BOUNDED:
        yield tr("Their limits are bounded intervals.")
    else:
        yield tr("Their limits are the estimate ± the margin, cut to the possible range.")
