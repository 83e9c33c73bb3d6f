"""The report on a classifier's calibration."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, captioned, headline_numbers, paragraph, strong, warnings_box
from ...report.charts.axis import Axis, round_axis
from ...report.charts.lines import Guide, Series, line_chart
from ...report.checks import checks_section, overruled_box
from ...report.estimate_cells import interval_name, leading_figure, stacked_cell, stacked_notes
from ...report.labels import class_label, name_list
from ...report.markup import Content, Element, Text
from ...report.methods import Cited, methods_section
from ...report.numbers import COEFFICIENT, PERCENT, POINTS, UNDEFINED, confidence_level, count, fixed
from ...report.page import page
from ...report.references import (
    FAY_FEUER_1997,
    KORN_GRAUBARD_1998,
    STEHMAN_2014,
    ZOU_DONNER_2008,
)
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import reasons_table, table
from ...sample.report.design import design_section, skipped_sentence
from ...sample.report.methods import SAMPLING_ERROR_ONLY, check_methods, design_methods, variance_methods
from ...sample.summary import NO_PROBABILITY, NONE, UNIT_EXCLUSIONS
from ...survey.estimate import BOUNDED
from .result import (
    CALIBRATED,
    MIXED,
    OVER_CONFIDENT,
    PARTLY,
    TOLERATED_GAP,
    UNDECIDED,
    UNDER_CONFIDENT,
    Bin,
    Group,
    Reliability,
    Verdict,
)

_VERDICTS = {
    OVER_CONFIDENT: tr("The classifier is over-confident: it is right less often than it says."),
    UNDER_CONFIDENT: tr("The classifier is under-confident: it is right more often than it says."),
    MIXED: tr("The classifier is over-confident in one range and under-confident in another."),
    PARTLY: tr("The classifier is miscalibrated in part of its range, though no gap shows on average."),
    CALIBRATED: tr("The sample shows no miscalibration, on average or in any zone of confidence."),
    UNDECIDED: tr("The sample cannot tell whether the classifier is over- or under-confident."),
}
_NO_VERDICT = tr("These units are not a probability sample, so there is no verdict on the classifier.")
_BREAK = (math.nan, math.nan)
_LIMITS_COLOR = "#56a4d9"
_LINE_COLOR = "#0b5a8f"


def calibration_html(result: Reliability, run: Run, language: Language = ENGLISH) -> str:
    sections = [
        _findings(result),
        _reliability(result),
        _zones_and_classes(result),
        _kept(result),
        design_section(result.design, result.legend),
        checks_section(result.checked),
        _left_out(result),
        _methods(result, run),
    ]
    return page(
        tr("Calibration of the probabilities"),
        result.subject,
        sections,
        run,
        language,
        result.design.sample_seed,
    )


def verdict_sentences(result: Reliability) -> list[Message]:
    """The verdict first, then its grounds."""
    overall, verdict = result.overall, result.verdict
    grounds = tr(
        "Mean confidence is {confidence} and accuracy is {accuracy}. Confidence minus accuracy is {gap} "
        "({level} interval: {limits}).",
        confidence=PERCENT.amount(overall.confidence.estimate),
        accuracy=PERCENT.amount(overall.accuracy.estimate),
        gap=POINTS.amount(overall.gap.estimate),
        level=confidence_level(result.confidence),
        limits=POINTS.limits(overall.gap),
    )
    if verdict is None:
        return [_NO_VERDICT, grounds, tr("The figures describe these units alone, not the map.")]
    return [_VERDICTS[verdict.kind], grounds, *_details(result, verdict)]


def _details(result: Reliability, verdict: Verdict) -> Iterator[Message]:
    names = zone_names(result)
    for zone in verdict.over:
        yield tr(
            "In the zone “{zone}” it is over-confident by {gap}.",
            zone=names[zone],
            gap=POINTS.amount(result.zones[zone].gap.estimate),
        )
    for zone in verdict.under:
        yield tr(
            "In the zone “{zone}” it is under-confident by {gap}.",
            zone=names[zone],
            gap=POINTS.amount(-result.zones[zone].gap.estimate),
        )
    if verdict.kind == CALIBRATED:
        yield tr("The interval rules out an average gap of over {gap:g} points.", gap=100 * TOLERATED_GAP)
    if verdict.kind == UNDECIDED:
        yield tr(
            "The interval includes 0, but also gaps of over {gap:g} points. Label more units to narrow it.",
            gap=100 * TOLERATED_GAP,
        )
    if over := name_list(result.legend, result.over_confident_classes):
        yield tr("By class, it is over-confident where it maps {classes}.", classes=over)
    if under := name_list(result.legend, result.under_confident_classes):
        yield tr("By class, it is under-confident where it maps {classes}.", classes=under)


def _findings(result: Reliability) -> Section:
    verdict, *grounds = verdict_sentences(result)
    overall, error, brier = result.overall, result.calibration_error, result.brier_score
    content = [
        overruled_box(result.checked),
        paragraph(strong(verdict), *grounds),
        headline_numbers(
            [
                (tr("Mean confidence"), leading_figure(overall.confidence, PERCENT)),
                (tr("Accuracy"), leading_figure(overall.accuracy, PERCENT)),
                (tr("Calibration error (points)"), POINTS.number(error.estimate)),
                (tr("Brier score"), COEFFICIENT.number(brier.estimate)),
                (tr("Units used"), count(overall.units)),
            ]
        ),
        paragraph(
            tr(
                "The expected calibration error, {error} ({limits}), is the mean size of the gap over the "
                "bins below. Sampling noise inflates it: a perfectly calibrated classifier would show about "
                "{noise} on this sample, so compare it with that and not with 0.",
                error=POINTS.amount(error.estimate),
                limits=POINTS.limits(error),
                noise=POINTS.amount(result.error_from_noise),
            )
        ),
        paragraph(
            tr(
                "The Brier score, {score} ({limits}), judges the probabilities of all classes, from 0 "
                "(always certain and right) to 2 (always certain and wrong). Use it to compare classifiers "
                "on the same sample.",
                score=COEFFICIENT.amount(brier.estimate),
                limits=COEFFICIENT.limits(brier),
            )
        ),
        warnings_box(result.warnings),
    ]
    return Section("findings", tr("Findings"), content)


def _reliability(result: Reliability) -> Section:
    bins = [one for one in result.bins if one.group.units]
    groups = [one.group for one in bins]
    points = [(group.confidence.estimate, group.accuracy.estimate) for group in groups]
    whiskers = [
        point
        for (x, _), group in zip(points, groups)
        for point in ((x, group.accuracy.lower), (x, group.accuracy.upper), _BREAK)
    ]
    interval = interval_name(result.confidence, [group.accuracy for group in groups])
    x_axis = _percent_axis(tr("Mean confidence (%)"), bins[0].start)
    y_axis = _percent_axis(tr("Accuracy (%)"), min(bins[0].start, *(one.accuracy.lower for one in groups)))
    corner = max(x_axis.ticks[0], y_axis.ticks[0])  # a chart's file cuts nothing off
    chart = line_chart(
        [
            Series(interval, whiskers, _LIMITS_COLOR),
            Series(tr("Accuracy of a bin"), points, _LINE_COLOR, points),
        ],
        x_axis,
        y_axis,
        [Guide(tr("Perfect calibration"), (corner, corner), (1, 1))],
    )
    names = bin_names(bins)
    content = [
        captioned(
            tr("Reliability diagram"),
            chart,
            tr(
                "Below the diagonal the classifier is over-confident, and above it under-confident. Among "
                "many bins, one may miss the diagonal by chance."
            ),
        ),
        _group_table(tr("By bin of confidence"), tr("Confidence"), zip(names, groups), result),
    ]
    return Section("reliability", tr("Reliability"), content)


def _zones_and_classes(result: Reliability) -> Section:
    names = zone_names(result)
    zones = [index for index, zone in enumerate(result.zones) if zone.units]
    sizes = {key: group.share.estimate for key, group in result.classes.items() if group.units}
    shown = largest(sizes, MOST_TABLE_ROWS)
    labels = [class_label(result.legend, key) for key in shown.keys]
    classes = [result.classes[key] for key in shown.keys]
    cells = [[result.class_zones[key][zone] for zone in zones] for key in shown.keys]
    content = [
        _group_table(tr("By zone of confidence"), tr("Zone"), zip(names, result.zones), result),
        _group_table(tr("By most likely class"), tr("Class"), zip(labels, classes), result, shown.note),
        captioned(
            tr("Accuracy by class and zone (%)"),
            table(
                [tr("Most likely class"), *(names[zone] for zone in zones)],
                ([label, *map(_accuracy_cell, row)] for label, row in zip(labels, cells)),
            ),
            *stacked_notes(result.confidence, [cell.accuracy for row in cells for cell in row]),
            shown.note,
        ),
    ]
    return Section("zones", tr("Zones and classes"), content)


def _kept(result: Reliability) -> Section:
    rows = result.kept
    accuracies = [row.accuracy for row in rows]
    points = [(row.share.estimate, row.accuracy.estimate) for row in rows]
    lower = [(row.share.estimate, row.accuracy.lower) for row in rows]
    upper = [(row.share.estimate, row.accuracy.upper) for row in rows]
    share = (
        tr("Share of the units kept (%)") if result.design.kind == NONE else tr("Share of the area kept (%)")
    )
    chart = line_chart(
        [
            Series(tr("Accuracy of what is kept"), points, _LINE_COLOR, points),
            Series(interval_name(result.confidence, accuracies), [*lower, _BREAK, *upper], _LIMITS_COLOR),
        ],
        _percent_axis(share, 0),
        _percent_axis(tr("Accuracy (%)"), min(figure.lower for figure in accuracies)),
    )
    cells = (
        [
            fixed(row.threshold, 2),
            count(row.units),
            stacked_cell(row.share, PERCENT),
            stacked_cell(row.accuracy, PERCENT),
        ]
        for row in rows
    )
    content = [
        paragraph(
            tr(
                "Leaving out the pixels below a threshold of confidence gives higher accuracy on a smaller "
                "area. A threshold picked because it looks best here will do a little worse on a new sample."
            )
        ),
        captioned(tr("Accuracy against the share kept"), chart),
        captioned(
            tr("By threshold"),
            table([tr("Confidence at least"), tr("Units"), share, tr("Accuracy (%)")], cells),
            *stacked_notes(result.confidence, [*accuracies, *(row.share for row in rows)]),
        ),
    ]
    return Section("kept", tr("Keeping only confident pixels"), content)


def _left_out(result: Reliability) -> Section:
    excluded = result.design.excluded
    content = [
        paragraph(
            skipped_sentence(result.design),
            None if excluded else tr("Every sample unit was used."),
            tr("The figures describe the area that has probabilities.")
            if NO_PROBABILITY in excluded
            else None,
        ),
        captioned(tr("Units left out, by reason"), reasons_table(excluded, UNIT_EXCLUSIONS, tr("Units")))
        if excluded
        else None,
    ]
    return Section("left-out", tr("What was left out"), content)


def _methods(result: Reliability, run: Run) -> Section:
    steps = [
        *design_methods(result.design, None),
        *check_methods(result.checked),
        Cited(
            tr(
                "A unit's confidence is the probability of its most likely class, and the unit is right if "
                "that class is its reference label. Each figure is a ratio of two totals, weighted by the "
                "sample design (Stehman 2014)."
            ),
            [STEHMAN_2014],
        ),
        *variance_methods(result.design, result.confidence, of_shares=False),
        Cited(
            tr(
                "Bounded limits for shares and accuracies are MapAssay's own construction from Korn and "
                "Graubard (1998) and Fay and Feuer (1997), checked by simulation. Those of a gap join the "
                "limits of confidence and accuracy (Zou and Donner 2008)."
            ),
            [FAY_FEUER_1997, KORN_GRAUBARD_1998, ZOU_DONNER_2008],
        )
        if result.confidence.interval == BOUNDED
        else None,
        tr(
            "The calibration error has the usual interval, with its lower limit lowered by the error "
            "expected from noise. The verdict rests on the interval of the overall gap. It names a zone "
            "or class only if its interval excludes 0 after allowing for their number (Bonferroni)."
        ),
    ]
    return methods_section(steps, run, SAMPLING_ERROR_ONLY)


def _group_table(
    title: Message,
    heading: Message,
    named: Iterable[tuple[Content, Group]],
    result: Reliability,
    note: Message | None = None,
) -> Element:
    groups = [(name, group) for name, group in named if group.units]
    headings = [
        heading,
        tr("Units"),
        tr("Share of the units (%)") if result.design.kind == NONE else tr("Share of the area (%)"),
        tr("Mean confidence (%)"),
        tr("Accuracy (%)"),
        tr("Gap (points)"),
    ]
    rows = (
        [
            name,
            count(group.units),
            PERCENT.number(group.share.estimate),
            PERCENT.number(group.confidence.estimate),
            stacked_cell(group.accuracy, PERCENT),
            stacked_cell(group.gap, POINTS),
        ]
        for name, group in groups
    )
    figures = [figure for _, group in groups for figure in (group.accuracy, group.gap)]
    meaning = tr("The gap is confidence minus accuracy: above 0 is over-confident.")
    return captioned(title, table(headings, rows), meaning, *stacked_notes(result.confidence, figures), note)


def _accuracy_cell(group: Group) -> Content:
    if not group.units:
        return UNDEFINED
    return [
        stacked_cell(group.accuracy, PERCENT),
        Element("small", tr("Units: {units:,}", units=group.units)),
    ]


def zone_names(result: Reliability) -> list[Message]:
    return [
        tr("Ambiguous, below {low:g}", low=result.low),
        tr("Between {low:g} and {high:g}", low=result.low, high=result.high),
        tr("Confident, above {high:g}", high=result.high),
    ]


def _percent_axis(title: Text, lowest: float) -> Axis:
    return round_axis(title, min(lowest, 0.95), 1, 100, most_steps=8)


def bin_names(bins: Iterable[Bin]) -> list[Message]:
    return [tr("{start:.3g} to {end:.3g}", start=one.start, end=one.end) for one in bins]
