"""How ARLA's settings, scores and findings are worded."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ..messages import Message, tr
from ..report.blocks import bullets, paragraph, strong
from ..report.labels import class_mention
from ..report.markup import Content, Text
from ..report.numbers import COEFFICIENT, PERCENT, POINTS, UNDEFINED, fixed
from .result import (
    ARLA,
    BALANCE_TOLERANCE,
    BALANCED,
    BUFFER,
    F1,
    OVER,
    PIXEL,
    SCORES,
    SUBPATCHES,
    UNDER,
    ArlaResult,
    SweepSetting,
    Trend,
)

TITLES = (tr("Precision"), tr("Recall"), tr("F1"), tr("IoU"), tr("Accuracy"), tr("MCC"))
MAIN_SCORES = range(3)
_UNITS = [COEFFICIENT if score == "mcc" else PERCENT for score in SCORES]
HEADINGS = [
    tr("{score} (%)", score=title) if unit is PERCENT else title for title, unit in zip(TITLES, _UNITS)
]
_TENDENCIES = {OVER: tr("over-predicts"), UNDER: tr("under-predicts"), BALANCED: tr("is about in balance")}


def number(score: int, value: float) -> Text:
    return _UNITS[score].number(value, _UNITS[score].fewest_places)


def numbers(values: Iterable[float]) -> list[Text]:
    return [number(score, value) for score, value in enumerate(values)]


def difference(score: int, value: float, with_unit: bool = False) -> Text:
    unit = POINTS if _UNITS[score] is PERCENT else _UNITS[score]
    number = unit.number(value, unit.fewest_places)
    return unit.label(number) if with_unit else number


def span(score: int, low: float, high: float) -> Text:
    if math.isnan(low):
        return UNDEFINED
    return tr("{lower} to {upper}", lower=number(score, low), upper=number(score, high))


def length(value: float) -> Message:
    return fixed(value, 0 if value >= 100 or round(value, 1) % 1 == 0 else 1 if value >= 1 else 2)


def size_name(result: ArlaResult, setting: SweepSetting) -> Message:
    pixels, metres = length(setting.pixels or 0), result.metres(setting)
    size = tr("{pixels}\u00a0px", pixels=pixels)
    if metres is not None:
        size = tr("{pixels}\u00a0px, {metres}\u00a0m", pixels=pixels, metres=length(metres))
    if setting.method == ARLA and result.size_kind == SUBPATCHES:
        return tr("s\u00a0=\u00a0{count}: {size}", count=setting.size, size=size)
    return size


def sensitivity_name(result: ArlaResult, sensitivity: float | None) -> Message:
    if not result.uses_sensitivity:
        return tr("Priority, then majority") if result.priority else tr("Majority")
    return tr("Sensitivity {sensitivity:g}%", sensitivity=sensitivity)


def setting_name(result: ArlaResult, row: int) -> Message:
    setting = result.settings[row]
    size = size_name(result, setting)
    if setting.method == PIXEL:
        return tr("Pixel by pixel")
    if setting.method == BUFFER:
        return tr("Buffer ({size})", size=size)
    if setting.method != ARLA:
        return tr("Soft label (sigma {size})", size=size)
    if not result.uses_sensitivity:
        return tr("ARLA ({size})", size=size)
    return tr("ARLA ({size}; sensitivity {sensitivity:g}%)", size=size, sensitivity=setting.sensitivity)


def f1_by_scale(result: ArlaResult) -> Content:
    """The sweep's range alone would mix the effect of size with that of sensitivity."""
    by_sensitivity: dict[float, list[int]] = {}
    for row in sorted(result.sweep, key=lambda row: result.settings[row].pixels or 0):
        if not math.isnan(result.scores[row, F1]):
            by_sensitivity.setdefault(result.settings[row].sensitivity or 0, []).append(row)
    lines = [
        tr(
            "{sensitivity}: from {first} ({fine}) to {last} ({coarse}).",
            sensitivity=sensitivity_name(result, sensitivity),
            first=strong(PERCENT.amount(result.scores[rows[0], F1])),
            fine=size_name(result, result.settings[rows[0]]),
            last=strong(PERCENT.amount(result.scores[rows[-1], F1])),
            coarse=size_name(result, result.settings[rows[-1]]),
        )
        for sensitivity, rows in sorted(by_sensitivity.items())
        if len(rows) > 1
    ]
    return [paragraph(tr("F1 at the finest and at the coarsest size:")), bullets(lines)] if lines else None


def trend_text(result: ArlaResult, trend: Trend) -> Content:
    subject = tr("the positive class") if result.binary else class_mention(result.legend, trend.key)
    verb, share = strong(_TENDENCIES[trend.tendency]), PERCENT.amount(abs(trend.excess))
    if math.isinf(trend.excess):
        opening = tr("The model {verb} {subject}, which the label does not have.", verb=verb, subject=subject)
    elif trend.tendency == BALANCED:
        opening = tr(
            "Pixel by pixel, the model {verb} for {subject}: its area is within {share:.0%} of the label's.",
            verb=verb,
            subject=subject,
            share=BALANCE_TOLERANCE,
        )
    elif trend.tendency == OVER:
        opening = tr(
            "Pixel by pixel, the model {verb} {subject}: it marks {share} more than the label does.",
            verb=verb,
            subject=subject,
            share=share,
        )
    else:
        opening = tr(
            "Pixel by pixel, the model {verb} {subject}: it marks {share} less than the label does.",
            verb=verb,
            subject=subject,
            share=share,
        )
    if not trend.changes:
        return paragraph(
            opening, tr("That does not change with scale: it holds throughout the sweep."), style="lead"
        )
    steps: dict[float, list[Message]] = {}
    for setting, now in trend.changes:
        step = tr("{verb} from {pixels}\u00a0px", verb=_TENDENCIES[now], pixels=length(setting.pixels or 1))
        steps.setdefault(setting.sensitivity or 0, []).append(step)
    changes = [
        tr(
            "{sensitivity}: it {steps}.",
            sensitivity=sensitivity_name(result, sensitivity),
            steps=steps[sensitivity],
        )
        for sensitivity in sorted(steps)
    ]
    return [
        paragraph(opening, tr("That changes with scale, from fine to coarse:"), style="lead"),
        bullets(changes),
    ]
