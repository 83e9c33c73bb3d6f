"""What an estimation found, in plain words."""

from __future__ import annotations

from ....legend import Legend
from ....messages import Message, tr
from ....report.blocks import (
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
from ....report.checks import overruled_box
from ....report.estimate_cells import interval_sentence
from ....report.labels import class_mention, name_list
from ....report.markup import Content, Text
from ....report.numbers import HECTARES, PERCENT, Unit, confidence_level, count
from ....sample.report.design import skipped_sentence
from ....survey.estimate import BOUNDED, Estimate
from ...report.areas import AreaFigures
from ...report.findings import extent_numbers, weakest_sentence
from ...report.view import SampleView
from ..result import Estimation
from .bootstrap import bootstrap_finding
from .second_map import second_map_finding
from .subregions import subregions_finding
from .training import training_sentence
from .variance_sources import uncertainty_finding

_MOST_AREAS = 10
_MOST_MISSTATED = 3
_AREAS_ONLY = tr("No map classes were given, so this report has areas but no accuracy.")


def findings_section(estimation: Estimation, view: SampleView) -> Section:
    content = [
        overruled_box(estimation.checked),
        warnings_box(estimation.warnings),
        _sample_only_caution(estimation) if view.sample_only else None,
        _headline(estimation, view),
        paragraph(*_overall(view), style="lead") if estimation.has_map else paragraph(_AREAS_ONLY),
        paragraph(
            weakest_sentence(view) if estimation.has_map else None,
            _left_out(estimation),
            skipped_sentence(estimation.design),
            # Units near training data already have a warning.
            None if estimation.units_near_training else training_sentence(estimation),
        ),
        second_map_finding(estimation, view),
        subregions_finding(estimation),
        None if view.sample_only else _area_findings(estimation, view),
        bootstrap_finding(estimation),
        note(_absent(estimation)),
        note(_two_intervals(view)),
    ]
    return Section("findings", tr("Findings"), content)


def _sample_only_caution(estimation: Estimation) -> Content:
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


def _headline(estimation: Estimation, view: SampleView) -> Content:
    numbers: list[tuple[Text, Text]] = []
    if estimation.has_map:
        numbers.append(
            (_accuracy_label(view), PERCENT.label(PERCENT.with_margin(view.assessment.overall_accuracy)))
        )
    numbers.append((tr("Sample units used"), count(view.assessment.units)))
    if estimation.design.clusters:
        numbers.append((tr("Clusters"), count(estimation.design.clusters)))
    return headline_numbers([*numbers, *extent_numbers(estimation, view)])


def _accuracy_label(view: SampleView) -> Message:
    level = confidence_level(view.confidence)
    if view.sample_only:
        return tr("Agreement in the sample, with {level} margin", level=level)
    return tr("Overall accuracy, with {level} margin", level=level)


def _overall(view: SampleView) -> list[Message | None]:
    figure = view.assessment.overall_accuracy
    share = strong(PERCENT.amount(figure.estimate))
    if view.sample_only:
        agreement = tr("The map agrees with the reference at {share} of the sample units.", share=share)
    else:
        agreement = tr("The map agrees with the reference on an estimated {share} of the area.", share=share)
    return [agreement, interval_sentence(view.confidence, figure, PERCENT), *_margin_caution(figure)]


def _margin_caution(figure: Estimate) -> list[Message]:
    return [tr("The ± margin understates the uncertainty here.")] if figure.intervals_differ else []


def _left_out(estimation: Estimation) -> Message | None:
    units = estimation.design.excluded_units
    return tr("Sample units left out of these figures: {count:,}.", count=units) if units else None


def _area_findings(estimation: Estimation, view: SampleView) -> Content:
    areas, shown = AreaFigures.main(estimation), view.shown(_MOST_AREAS)
    level = confidence_level(view.confidence)
    if areas.unit is HECTARES:
        title = tr("Estimated areas, with margins at {level} confidence", level=level)
    else:
        title = tr("Estimated shares of the area, with margins at {level} confidence", level=level)
    return [
        subheading(title),
        bullets((_area(view, key, areas.estimated[key], areas.unit) for key in shown.keys), "plain"),
        note(shown.note),
        uncertainty_finding(estimation, view),
        _misstatements(estimation, areas) if estimation.has_map else None,
    ]


def _area(view: SampleView, key: str, figure: Estimate, unit: Unit) -> Content:
    name = class_mention(view.legend, key)
    if figure.estimate:
        area = tr(
            "{name}: {area} (±{relative} of the estimate).",
            name=name,
            area=strong(unit.label(unit.with_margin(figure))),
            relative=PERCENT.amount(figure.relative_margin),
        )
    else:
        area = tr("{name}: not found in the reference sample.", name=name)
    return [paragraph(area), note(interval_sentence(view.confidence, figure, unit), *_margin_caution(figure))]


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


def _two_intervals(view: SampleView) -> Message | None:
    if view.assessment.overall_accuracy.method != BOUNDED:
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
    if estimation.mapped_share is None:
        return tr("In the legend but at no sample unit, and so not listed: {names}.", names=names)
    return tr("In the legend but in neither the map nor the sample, and so not listed: {names}.", names=names)
