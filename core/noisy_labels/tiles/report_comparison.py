"""The section of the report that compares two models."""

from __future__ import annotations

import math

import numpy as np

from ...messages import tr
from ...report.blocks import Section, bullets, captioned, note, paragraph, strong
from ...report.markup import Content, Element, Text
from ...report.tables import table
from .. import report_words as words
from ..result import F1, Comparison, TileBootstrap, TilesResult


def comparison_section(result: TilesResult, comparison: Comparison) -> Section:
    pooled, second, limits = result.pooled, comparison.second, comparison.limits

    def differences(kind: str, row: int) -> list[Content]:
        cells: list[Content] = []
        for score, value in enumerate(getattr(comparison, kind)[row]):
            below = None
            if limits and not math.isnan(value):
                lower, upper = (words.difference(score, end) for end in getattr(limits, kind)[:, row, score])
                below = Element("small", tr("{lower} to {upper}", lower=lower, upper=upper))
            cells.append([words.difference(score, value), below])
        return cells

    def side_by_side(kind: str, first_scores: np.ndarray, second_scores: np.ndarray) -> Element:
        rows: list[list[Content]] = []
        for row in (0, pooled.shown):
            rows += [
                [words.setting_name(pooled, row), tr("First model"), *words.numbers(first_scores[row])],
                [None, tr("Second model"), *words.numbers(second_scores[row])],
                [None, tr("Difference"), *differences(kind, row)],
            ]
        return table([tr("Method"), "", *words.HEADINGS], rows, text_columns=2)

    content = [
        paragraph(
            tr(
                "The first model is '{first}' and the second is '{second}'. A tile or pixel that one of them "
                "lacks is left out for both. The other sections describe the first model.",
                first=pooled.subject,
                second=second.pooled.subject,
            )
        ),
        _in_words(comparison, result.bootstrap) if result.bootstrap else None,
        captioned(
            tr("Pooled: every pixel counts the same"),
            side_by_side("pooled", pooled.scores, second.pooled.scores),
        ),
        captioned(
            tr("Mean of tiles: every tile counts the same"),
            side_by_side("tile_mean", result.tile_mean, second.tile_mean),
        ),
        note(
            tr(
                "Each bootstrap sample is used for both models. Each interval holds for its score alone, so "
                "among many scores a few may leave out 0 by chance. An interval that includes 0 does not "
                "show that the models are equally good."
            )
            if limits
            else tr("There are no intervals: they need replicates, and at least two tiles or events.")
        ),
    ]
    return Section("comparison", tr("Two models compared"), content)


def _in_words(comparison: Comparison, bootstrap: TileBootstrap) -> Content:
    signs = comparison.signs[comparison.second.pooled.sweep, F1]
    return [
        paragraph(
            tr(
                "Pixel by pixel and pooled, with the {level:g}% interval of second minus first:",
                level=100 * bootstrap.level,
            ),
            style="lead",
        ),
        bullets(_verdict(comparison, score) for score in range(len(words.TITLES))),
        paragraph(
            tr(
                "Of the ARLA settings, the second model has a clearly higher F1 in {higher} and a clearly "
                "lower one in {lower}. The difference is not clear in {unclear}.",
                higher=int(np.sum(signs > 0)),
                lower=int(np.sum(signs < 0)),
                unclear=int(np.sum(signs == 0)),
            )
        ),
    ]


def _verdict(comparison: Comparison, score: int) -> Text | None:
    value, sign = comparison.pooled[0, score], comparison.signs[0, score]
    if comparison.limits is None or math.isnan(value):
        return None
    verdicts = {
        1: tr("the second model is better"),
        -1: tr("the first model is better"),
        0: tr("neither model is clearly better"),
    }
    lower, upper = (words.difference(score, end) for end in comparison.limits.pooled[:, 0, score])
    return tr(
        "{score}: {verdict}. The difference is {difference} ({lower} to {upper}).",
        score=words.TITLES[score],
        verdict=strong(verdicts[sign]),
        difference=words.difference(score, value, with_unit=True),
        lower=lower,
        upper=upper,
    )
