"""What an estimation found, in plain words."""

from __future__ import annotations

from ...legend import Legend
from ...messages import Message, tr
from ...report.estimate_cells import interval_sentence
from ...report.labels import class_mention, name_list
from ...report.markup import Content, Text
from ...report.numbers import HECTARES, PERCENT, Unit, confidence_level, count
from ...report.page import (
    Section,
    bullets,
    callout,
    headline_numbers,
    note,
    paragraph,
    strong,
    subheading,
    warnings_box,
)
from ...sample.report.design import skipped_sentence
from ...survey.estimate import BOUNDED, Estimate
from ..compare.report import one_sided_sentence, polygons_sentence
from ..compare.report_areas import largest_gap_sentence
from ..estimate.report.bootstrap import bootstrap_finding
from ..estimate.report.second_map import second_map_finding
from ..estimate.report.subregions import subregions_finding
from ..estimate.report.training import training_sentence
from ..estimate.report.variance_sources import uncertainty_finding
from ..estimate.result import Estimation
from .areas import AreaFigures
from .view import AssessmentView

_MOST_AREAS = 10
_MOST_MISSTATED = 3
_AREAS_ONLY = tr("No map classes were given, so this report has areas but no accuracy.")


def findings_section(estimation: Estimation, view: AssessmentView) -> Section:
    content = [
        warnings_box(estimation.warnings),
        _sample_only_caution(estimation) if view.sample_only else None,
        _polygons_caution(estimation),
        _headline(estimation, view),
        paragraph(*_overall(view), style="lead") if estimation.has_map else paragraph(_AREAS_ONLY),
        paragraph(
            _weakest(view) if estimation.has_map else None,
            largest_gap_sentence(estimation, view) if view.is_census else None,
            one_sided_sentence(estimation) if view.is_census else _left_out(estimation),
            skipped_sentence(estimation.design),
            # Units near training data already have a warning.
            None if estimation.units_near_training else training_sentence(estimation),
        ),
        second_map_finding(estimation, view),
        subregions_finding(estimation),
        None if view.sample_only or view.is_census else _area_findings(estimation, view),
        bootstrap_finding(estimation),
        note(_absent(estimation)),
        note(_two_intervals(view)),
    ]
    return Section("findings", tr("Findings"), content)


def _polygons_caution(estimation: Estimation) -> Content:
    sentence = estimation.comparison and polygons_sentence(estimation.comparison)
    return callout(tr("The reference is a set of polygons"), paragraph(sentence)) if sentence else None


def _sample_only_caution(estimation: Estimation) -> Content:
    if not estimation.has_sampling_errors:
        reason = tr(
            "Its cells are shares or areas. The figures hold for the whole map only if the matrix does."
        )
        return callout(tr("These figures describe the matrix as given"), paragraph(reason))
    reason = tr(
        "The sample is not known to be a probability sample, so it cannot stand for the whole map and no "
        "areas are estimated."
    )
    if estimation.design.clusters:
        assumption = tr("Margins and intervals assume a simple random sample of clusters.")
    else:
        assumption = tr(
            "Margins and intervals assume a simple random sample, and are too narrow where units lie "
            "together, as in training polygons."
        )
    return callout(tr("These figures describe the sample only"), paragraph(reason, assumption))


def _headline(estimation: Estimation, view: AssessmentView) -> Content:
    numbers: list[tuple[Text, Text]] = []
    if estimation.has_map:
        numbers.append(
            (_accuracy_label(view), PERCENT.label(PERCENT.with_margin(view.assessment.overall_accuracy)))
        )
    if view.has_sampling_errors:
        numbers.append((tr("Sample units used"), count(view.assessment.units)))
    if estimation.comparison:
        numbers.append((tr("Pixels compared"), count(view.assessment.units)))
        if estimation.comparison.polygons is not None:
            numbers.append((tr("Polygons"), count(estimation.comparison.polygons)))
    if estimation.design.clusters:
        numbers.append((tr("Clusters"), count(estimation.design.clusters)))
    numbers.append((tr("Classes"), count(len(view.sizes))))
    if estimation.total_ha is not None and not view.sample_only:
        numbers.append((tr("Area assessed"), HECTARES.amount(estimation.total_ha)))
    return headline_numbers(numbers)


def _accuracy_label(view: AssessmentView) -> Message:
    level = confidence_level(view.confidence)
    if not view.has_sampling_errors:
        return tr("Overall accuracy")
    if view.sample_only:
        return tr("Agreement in the sample, with {level} margin", level=level)
    return tr("Overall accuracy, with {level} margin", level=level)


def _overall(view: AssessmentView) -> list[Message | None]:
    figure = view.assessment.overall_accuracy
    share = strong(PERCENT.amount(figure.estimate))
    if view.matrix_only:
        agreement = tr("The map agrees with the reference on {share} of the matrix's total.", share=share)
    elif view.is_census:
        agreement = tr("The map agrees with the reference on {share} of the area compared.", share=share)
    elif view.sample_only:
        agreement = tr("The map agrees with the reference at {share} of the sample units.", share=share)
    elif view.has_sampling_errors:
        agreement = tr("The map agrees with the reference on an estimated {share} of the area.", share=share)
    else:
        agreement = tr("The map agrees with the reference on {share} of the area.", share=share)
    return [agreement, interval_sentence(view, figure, PERCENT), *_margin_caution(figure)]


def _margin_caution(figure: Estimate) -> list[Message]:
    return [tr("The ± margin understates the uncertainty here.")] if figure.intervals_differ else []


def _weakest(view: AssessmentView) -> Message:
    key = view.assessment.weakest_class
    if key is None and not view.has_sampling_errors:
        return tr("The map and the reference agree throughout.")
    if key is None:
        return tr("The sample shows no error. The map may still have errors that the sample missed.")
    name = class_mention(view.legend, key)
    users, producers = view.assessment.users_accuracy[key], view.assessment.producers_accuracy[key]
    if not users.defined:
        return tr("The weakest class is {name}: the reference has it, but it is never mapped.", name=name)
    if not producers.defined:
        return tr("The weakest class is {name}: it is mapped, but the reference never has it.", name=name)
    return tr(
        "The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's "
        "accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).",
        name=name,
        users=strong(PERCENT.amount(users.estimate)),
        producers=strong(PERCENT.amount(producers.estimate)),
    )


def _left_out(estimation: Estimation) -> Message | None:
    units = estimation.excluded_units
    return tr("Sample units left out of these figures: {count:,}.", count=units) if units else None


def _area_findings(estimation: Estimation, view: AssessmentView) -> Content:
    areas, shown = AreaFigures.main(estimation), view.shown(_MOST_AREAS)
    level = confidence_level(view.confidence)
    if not view.has_sampling_errors:
        title = tr("Areas by the reference")
    elif areas.unit is HECTARES:
        title = tr("Estimated areas, with margins at {level} confidence", level=level)
    else:
        title = tr("Estimated shares of the area, with margins at {level} confidence", level=level)
    return [
        subheading(title),
        bullets((_area(view, key, areas.estimated[key], areas.unit) for key in shown.keys), "plain"),
        note(shown.note),
        uncertainty_finding(estimation, view),
        _misstatements(estimation, areas) if estimation.has_map and view.has_sampling_errors else None,
    ]


def _area(view: AssessmentView, key: str, figure: Estimate, unit: Unit) -> Content:
    name = class_mention(view.legend, key)
    if not view.has_sampling_errors:
        return paragraph(tr("{name}: {area}.", name=name, area=strong(unit.amount(figure.estimate))))
    if figure.estimate:
        area = tr(
            "{name}: {area} (±{relative} of the estimate).",
            name=name,
            area=strong(unit.label(unit.with_margin(figure))),
            relative=PERCENT.amount(figure.relative_margin),
        )
    else:
        area = tr("{name}: not found in the reference sample.", name=name)
    return [paragraph(area), note(interval_sentence(view, figure, unit), *_margin_caution(figure))]


def _misstatements(estimation: Estimation, areas: AreaFigures) -> Content:
    if areas.mapped is None:
        return None
    keys, legend = estimation.misstated_classes, estimation.legend
    title = subheading(tr("Does the map over- or understate a class?"))
    if not keys:
        agreement = tr(
            "Every class's mapped area lies within the interval of its estimate, so the sample shows no "
            "clear over- or understatement."
        )
        return [title, paragraph(agreement)]
    sentences = [paragraph(_misstatement(legend, key, areas)) for key in keys[:_MOST_MISSTATED]]
    others = name_list(legend, keys[_MOST_MISSTATED:])
    rest = (
        tr("The mapped area also lies outside the interval for: {names}.", names=others) if others else None
    )
    return [title, bullets(sentences, "plain"), paragraph(rest)]


def _misstatement(legend: Legend, key: str, areas: AreaFigures) -> Message:
    mapped, figure, unit = (areas.mapped or {})[key], areas.estimated[key], areas.unit
    name, shown, limits = (
        class_mention(legend, key),
        strong(unit.amount(mapped)),
        unit.label(unit.limits(figure)),
    )
    if mapped > figure.estimate:
        return tr(
            "The map overstates {name}: it shows {mapped}, above the interval of {limits}.",
            name=name,
            mapped=shown,
            limits=limits,
        )
    return tr(
        "The map understates {name}: it shows {mapped}, below the interval of {limits}.",
        name=name,
        mapped=shown,
        limits=limits,
    )


def _two_intervals(view: AssessmentView) -> Message | None:
    if not view.has_sampling_errors or view.assessment.overall_accuracy.method != BOUNDED:
        return None
    return tr(
        "The ± margin is the usual figure in official reporting. The bounded interval stays within the "
        "possible range and allows for errors that the sample may have missed, so it is the safer guide for "
        "rare classes."
    )


def _absent(estimation: Estimation) -> Message | None:
    names = name_list(estimation.legend, estimation.absent_classes)
    if not names:
        return None
    if not estimation.has_sampling_errors:
        return tr("In the legend but not in the matrix, and so not listed: {names}.", names=names)
    if estimation.mapped_share is None:
        return tr("In the legend but at no sample unit, and so not listed: {names}.", names=names)
    return tr("In the legend but in neither the map nor the sample, and so not listed: {names}.", names=names)
