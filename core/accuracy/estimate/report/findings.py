"""What an estimation found, in plain words."""

from __future__ import annotations

from ....messages import Message, tr
from ....report.blocks import (
    Section,
    callout,
    headline_numbers,
    note,
    paragraph,
    strong,
    warnings_box,
)
from ....report.checks import overruled_box
from ....report.estimate_cells import leading_figure, rounded
from ....report.key_figures import warnings_notice
from ....report.labels import name_list
from ....report.markup import Content, Text
from ....report.numbers import PERCENT, confidence_level, count
from ....sample.report.design import skipped_sentence
from ...report.findings import extent_numbers, weakest_sentence
from ...report.view import SampleView
from ..result import Estimation
from .bootstrap import bootstrap_finding
from .key_areas import key_areas
from .second_map import second_map_finding
from .subregions import subregions_finding
from .training import training_sentence
from .variance_sources import uncertainty_finding

_AREAS_ONLY = tr("No map classes were given, so this report has areas but no accuracy.")


def findings_section(estimation: Estimation, view: SampleView) -> Section:
    content = [
        overruled_box(estimation.checked),
        _sample_only_caution(estimation)
        if view.sample_only
        else [warnings_notice(estimation.warnings), key_areas(estimation, view)],
        _headline(estimation, view),
        warnings_box(estimation.warnings),
        paragraph(
            _overall(view) if estimation.has_map else _AREAS_ONLY,
            weakest_sentence(view) if estimation.has_map else None,
            _left_out(estimation),
            skipped_sentence(estimation.design),
            # Units near training data already have a warning.
            None if estimation.units_near_training else training_sentence(estimation),
        ),
        second_map_finding(estimation, view),
        subregions_finding(estimation),
        None if view.sample_only else uncertainty_finding(estimation, view),
        bootstrap_finding(estimation),
        note(_absent(estimation)),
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
        numbers.append((_accuracy_label(view), leading_figure(view.assessment.overall_accuracy, PERCENT)))
    numbers.append((tr("Sample units used"), count(view.assessment.units)))
    if estimation.design.clusters:
        numbers.append((tr("Clusters"), count(estimation.design.clusters)))
    return headline_numbers([*numbers, *extent_numbers(estimation, view)])


def _accuracy_label(view: SampleView) -> Message:
    level = confidence_level(view.confidence)
    if view.sample_only:
        return tr("Agreement in the sample, at {level} confidence", level=level)
    return tr("Overall accuracy, at {level} confidence", level=level)


def _overall(view: SampleView) -> Message:
    share = strong(rounded(view.assessment.overall_accuracy, PERCENT))
    if view.sample_only:
        return tr("The map agrees with the reference at {share} of the sample units.", share=share)
    return tr("The map agrees with the reference on an estimated {share} of the area.", share=share)


def _left_out(estimation: Estimation) -> Message | None:
    units = estimation.design.excluded_units
    return tr("Sample units left out of these figures: {count:,}.", count=units) if units else None


def _absent(estimation: Estimation) -> Message | None:
    names = name_list(estimation.legend, estimation.absent_classes)
    if not names:
        return None
    if estimation.mapped_share is None:
        return tr("In the legend but at no sample unit, and so not listed: {names}.", names=names)
    return tr("In the legend but in neither the map nor the sample, and so not listed: {names}.", names=names)
