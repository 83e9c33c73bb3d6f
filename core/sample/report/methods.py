"""The methods that every estimate from a sample shares: its design, its variances and its subregions."""

from __future__ import annotations

from collections.abc import Iterator

from ...checks import Checked
from ...messages import Message, first_few, tr
from ...report import references as works
from ...report.methods import Cited
from ...report.numbers import HECTARES, confidence_level, square_metres
from ...report.pixel_area import pixel_area_sentence
from ...survey.estimate import BOUNDED, Confidence
from ..summary import NONE, POST_STRATIFIED, SIMPLE, STRATIFIED, DesignSummary, History
from .design import skipped_sentence, unit_sentences

SAMPLING_ERROR_ONLY = tr("The intervals cover sampling error only, and take those labels as correct.")


def design_methods(
    design: DesignSummary, total_ha: float | None, has_map: bool = False
) -> list[Message | Cited | None]:
    return [
        _sample(design, has_map),
        *_drawing(design),
        *unit_sentences(design),
        *_population(design, total_ha),
        *_labelling(design.history),
    ]


def _drawing(design: DesignSummary) -> Iterator[Message]:
    history = design.history
    if history.split_classes and design.has_strata:
        names = first_few(tr("“{name}”", name=stratum.name) for stratum in design.strata)
        yield tr("The strata were made by dividing the map's classes, and were {names}.", names=names)
    if history.pixel_ha and not design.basis:
        area = square_metres(1e4 * history.pixel_ha)
        yield tr("The sample units were pixels, with a mean area of {area}.", area=area)
    if history.draws > 1:
        yield tr(
            "The sample was enlarged after its first draw, and all draws ({count:,}) were analysed as one "
            "sample.",
            count=history.draws,
        )


def _labelling(history: History) -> Iterator[Message]:
    if history.interpreters == 1:
        yield tr("The final labels came from one interpreter.")
    elif history.interpreters:
        yield tr("The final labels came from several interpreters ({count:,}).", count=history.interpreters)
    agreed, majority, adjudicated = (
        history.decisions.get(decision, 0) for decision in ("agreed", "majority", "adjudicated")
    )
    if agreed or majority or adjudicated:
        yield tr(
            "Where a unit was read more than once, the readings agreed (n = {agreed:,}), or the label was "
            "settled by majority (n = {majority:,}) or by an adjudicator (n = {adjudicated:,}).",
            agreed=agreed,
            majority=majority,
            adjudicated=adjudicated,
        )


def check_methods(checked: Checked) -> Iterator[Message]:
    if checked.passed:
        yield tr(
            "Before estimation, the sample passed automatic checks of its design and labels ({count:,}).",
            count=len(checked.passed),
        )
    if checked.accepted:
        yield tr("These checks failed and were overruled: {names}.", names=list(checked.accepted))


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
    if design.kind == STRATIFIED and not has_map:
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
        "The reference data were a stratified random sample (n = {units:,}). Its strata (H = {strata:,}) "
        "differed from the map classes.",
        units=units,
        strata=strata,
    )


def _population(design: DesignSummary, total_ha: float | None) -> Iterator[Message | Cited | None]:
    if design.excluded_units:
        yield tr("Units that could not be used ({count:,}) were left out of n.", count=design.excluded_units)
        if design.has_strata:
            yield tr("Each stratum analysed kept its full weight.")
    yield skipped_sentence(design)
    if design.uncovered:
        yield design.uncovered.sentence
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
    if design.kind != NONE and total_ha is not None:
        yield tr("The area assessed was {area}.", area=HECTARES.amount(total_ha))
        if design.basis:
            yield pixel_area_sentence(design.basis)


def variance_methods(
    design: DesignSummary, confidence: Confidence, of_shares: bool = True
) -> Iterator[Message | Cited]:
    if design.kind == NONE and design.clusters:
        yield tr("Standard errors assume a simple random sample of clusters.")
    elif design.kind == NONE:
        yield tr("Standard errors assume a simple random sample.")
    if design.kind == POST_STRATIFIED:
        yield tr("Variances are conditional on the number of units that fell in each stratum.")
    if design.neighbour_variance:
        yield Cited(
            tr(
                "Variances within strata came from the differences between neighbours along the curve "
                "(Wolter 2007). For the share of the units that had no label or came from a third draw, the "
                "variance of a random sample was used."
            ),
            [works.WOLTER_2007],
        )
    elif design.spread:
        yield tr("Variances are those of a stratified random sample, so they may overstate the uncertainty.")
    if design.fpc:
        yield tr("The finite population correction was applied.")
    else:
        yield tr("No finite population correction was applied.")
    if design.lone_strata:
        yield tr("Any stratum with a single unit or cluster was given the largest variance possible.")
    yield tr(
        "Margins of error at {level} confidence are {z:.2f} times the standard error, which for ratios was "
        "found by first-order approximation.",
        level=confidence_level(confidence),
        z=confidence.z,
    )
    if confidence.interval == BOUNDED and of_shares:
        yield Cited(
            tr(
                "As such margins can be too narrow for rare classes, confidence limits "
                "are MapAssay's bounded intervals. They are the software's own construction, "
                "from the effective sample size of Korn and Graubard (1998) and the one extra unit of Fay "
                "and Feuer (1997); the evidence for their coverage comes from simulation."
            ),
            [works.KORN_GRAUBARD_1998, works.FAY_FEUER_1997],
        )
    elif confidence.interval != BOUNDED:
        yield tr("Confidence limits are the estimate ± this margin, cut to the possible range.")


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
