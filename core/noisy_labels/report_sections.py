"""The sections that the reports of a scene and of tiles share."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..messages import tr
from ..report.blocks import Section, captioned, headline_numbers, note, paragraph, warnings_box
from ..report.charts.axis import Axis, round_axis
from ..report.charts.lines import Series, line_chart
from ..report.checks import checks_section, overruled_box
from ..report.labels import class_label, name_list
from ..report.markup import Content, Element, Text
from ..report.numbers import PERCENT, SHARE, count
from ..report.tables import ColumnGroup, table
from . import report_words as words
from .result import ARLA, BUFFER, SOFT, SUBPATCHES, ArlaResult

_MOST_TICKS = 8
_MOST_LINES = 6


def summary_section(result: ArlaResult, scope: Content = None) -> Section:
    headline = [
        (tr("{score}, pixel by pixel", score=words.TITLES[score]), PERCENT.amount(result.scores[0, score]))
        for score in words.MAIN_SCORES
    ]
    content = [
        overruled_box(result.checked),
        warnings_box(result.warnings),
        scope,
        headline_numbers([*headline, (tr("Pixels scored"), count(result.coverage.scored))]),
        _terms(result),
        [words.trend_text(result, trend) for trend in result.trends],
        words.f1_by_scale(result),
        _comparison(result),
        paragraph(
            tr(
                "Size and sensitivity describe the model under different conditions. They are not for "
                "tuning: report the whole range beside the pixel scores. An error that fades at coarser "
                "sizes is local, such as a shifted edge or a gap in the label. One that stays is large."
            )
        ),
    ]
    return Section("summary", tr("Summary"), content)


def _terms(result: ArlaResult) -> Element | None:
    sensitivity = tr("The sensitivity is the share of a square that a class must cover to count there.")
    return paragraph(
        tr("ARLA scores the map again in squares of several sizes, where small label errors count less."),
        sensitivity if result.uses_sensitivity else None,
    )


def _comparison(result: ArlaResult) -> Element:
    plain = [row for row, setting in enumerate(result.settings) if setting.method != ARLA]
    rows = [[words.setting_name(result, row), *words.numbers(result.scores[row])] for row in plain]
    ranges = [words.span(score, *pair) for score, pair in enumerate(result.ranges.T)]
    rows.insert(1, [tr("ARLA, whole sweep"), *ranges])
    buffer = result.row_of(BUFFER)
    return captioned(
        tr("Scores by method"),
        table([tr("Method"), *words.HEADINGS], rows),
        None
        if result.binary
        else tr("Precision, recall, F1 and IoU are means over the classes for which they are defined."),
        None
        if buffer is None
        else tr(
            "The buffer leaves out {share} of the scored pixels.",
            share=PERCENT.amount(result.share_left_out(buffer)),
        ),
        None
        if buffer and result.row_of(SOFT)
        else tr("Large inputs get the slower baselines only on request: set BUFFER_PIXELS and SOFT_SIGMA."),
        tr("A dash is a score that is undefined, as nothing is in its denominator.")
        if np.isnan(result.scores).any()
        else None,
    )


@dataclass(frozen=True)
class _SizeAxis(Axis):
    """Positions are powers of two."""

    pixel_metres: float | None = None

    def tick_label(self, tick: float) -> Text:
        pixels = words.length(2**tick)
        if self.pixel_metres is None:
            return pixels
        return tr(
            "{pixels} ({metres}\u00a0m)", pixels=pixels, metres=words.length(2**tick * self.pixel_metres)
        )


def resolution_section(result: ArlaResult) -> Section:
    lines: dict[float | None, list[int]] = {}
    for row in result.sweep:
        lines.setdefault(result.settings[row].sensitivity, [0]).append(row)
    every = list(lines)
    places = np.linspace(0, len(every) - 1, min(len(every), _MOST_LINES if result.uses_sensitivity else 1))
    drawn = [every[place] for place in places.round().astype(int)]
    powers = [math.log2(setting.pixels or 1) for setting in result.settings]
    highest = max(math.ceil(powers[result.sweep[-1]] - 1e-9), 1)
    step = math.ceil(highest / _MOST_TICKS)
    sizes = _SizeAxis(
        tr("Side of a subpatch, in pixels"),
        tuple(range(0, highest + step, step)),
        1,
        0,
        pixel_metres=result.pixel_metres,
    )
    charts = []
    for score in words.MAIN_SCORES:
        values, series = result.scores[:, score], []
        for sensitivity in drawn:
            points = [(powers[row], float(values[row])) for row in lines[sensitivity]]
            series.append(Series(words.sensitivity_name(result, sensitivity), points, dots=points[1:]))
        lowest = min(float(np.fmin.reduce(values[[0, *result.sweep]], initial=1)), 0.95)
        axis = round_axis(words.HEADINGS[score], lowest, 1, 100)
        charts.append(
            captioned(
                tr("{score} against resolution", score=words.TITLES[score]), line_chart(series, sizes, axis)
            )
        )
    lead = tr(
        "Each line starts at the pixel score. The lower the sensitivity, the fewer pixels make a whole "
        "subpatch positive."
    )
    thinned = tr("The charts show some of the sensitivities. The table of settings has all.")
    content = [
        paragraph(
            lead if result.binary else tr("Each line starts at the pixel score, and is a mean over classes.")
        ),
        charts,
        note(thinned) if result.uses_sensitivity and len(drawn) < len(every) else None,
    ]
    return Section("resolution", tr("Scores against resolution"), content)


def detail_sections(result: ArlaResult) -> list[Section | None]:
    return [
        *([] if result.binary else [_classes_section(result)]),
        _settings_section(result),
        checks_section(result.checked),
        Section("method", tr("How the scores were made"), [_method(result), _coverage(result)]),
    ]


def _classes_section(result: ArlaResult) -> Section:
    rows = [
        [
            class_label(result.legend, key),
            count(result.margins[0, 2, place]),
            *scores_before_and_after(result, result.class_scores[:, :, place]),
        ]
        for place, key in enumerate(result.legend.declared)
    ]
    body = table([tr("Class"), tr("Labelled pixels"), *before_and_after(result)], rows)
    return Section("classes", tr("Classes"), captioned(tr("Scores by class"), body))


def before_and_after(result: ArlaResult) -> list[ColumnGroup]:
    headings = [words.HEADINGS[score] for score in words.MAIN_SCORES]
    return [ColumnGroup(words.setting_name(result, row), headings) for row in (0, result.shown)]


def scores_before_and_after(result: ArlaResult, scores: np.ndarray) -> list[Text]:
    """The cells under `before_and_after`, from scores by setting."""
    return [
        words.number(score, scores[row, score]) for row in (0, result.shown) for score in words.MAIN_SCORES
    ]


def _settings_section(result: ArlaResult) -> Section:
    rows: list[list[Content]] = []
    for _, same_size in groupby(result.sweep, lambda row: result.settings[row].size):
        for place, row in enumerate(same_size):
            setting = result.settings[row]
            size = None if place else words.size_name(result, setting)
            rule = words.sensitivity_name(result, setting.sensitivity)
            rows.append([size, rule, *words.numbers(result.scores[row])])
    headings = [tr("Size"), tr("Rule"), *words.HEADINGS]
    return Section("settings", tr("Every setting"), table(headings, rows, text_columns=2))


def _method(result: ArlaResult) -> Content:
    if result.size_kind != SUBPATCHES:
        cutting = tr(
            "Both rasters were cut into square blocks from the top left, and partial blocks were kept."
        )
    elif result.patch_pixels:
        cutting = tr(
            "Each patch of {side:,} pixels per side was cut into s × s nearly equal subpatches.",
            side=result.patch_pixels,
        )
    else:
        cutting = tr("Each raster, as one patch, was cut into s × s nearly equal subpatches.")
    if result.binary:
        rule = tr(
            "A subpatch is positive when at least the sensitivity, in per cent, of its valid pixels are."
        )
    else:
        rule = tr("A subpatch takes its most frequent valid class, and the lowest code on a tie.")
    priority = tr(
        "But first, in this order, it takes any of these classes that reaches its threshold: {classes}.",
        classes=name_list(result.legend, result.priority),
    )
    return [
        paragraph(
            tr(
                "Scores follow Adaptive Resolution Label Aggregation (ARLA; Randall and Heisenberg, arXiv "
                "2607.11214)."
            ),
            cutting,
            rule,
            priority if result.priority else None,
            tr(
                "Prediction and label were each aggregated over their own valid pixels. Each pixel then took "
                "the class of its subpatch, and scores count the pixels that are valid in both."
            ),
            style="methods",
        ),
        note(
            tr(
                "The buffer baseline leaves out pixels near another class of the label. The soft label blurs "
                "the label's classes with a Gaussian and sums fuzzy counts. Both are MapAssay's own forms "
                "and may differ from the paper's. All scores measure agreement with the label, and do not "
                "estimate true accuracy or area."
            )
        ),
    ]


def _coverage(result: ArlaResult) -> Element:
    coverage = result.coverage
    parts = [
        (tr("Scored: valid in both"), coverage.scored),
        (tr("Labelled, but with no prediction"), coverage.no_prediction),
        *([(tr("Label hidden by the cloud mask"), coverage.clouded)] if coverage.clouded else []),
        (tr("No label: nodata or ignored"), coverage.no_label),
        (tr("All pixels of the label"), coverage.total),
    ]
    rows = [[name, count(pixels), SHARE.number(pixels / coverage.total)] for name, pixels in parts]
    hidden = result.binary and coverage.no_prediction
    return captioned(
        tr("Pixels scored and left out"),
        table([tr("Kind"), tr("Pixels"), tr("Share (%)")], rows[:-1], rows[-1]),
        tr(
            "Pixels with no prediction that are positive in the label: {count:,}.",
            count=coverage.unpredicted[1],
        )
        if hidden
        else None,
    )
