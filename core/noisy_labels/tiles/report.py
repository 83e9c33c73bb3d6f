"""The report of many tiles scored against noisy labels."""

from __future__ import annotations

import numpy as np

from ...messages import ENGLISH, Language, tr
from ...report.blocks import Section, captioned, note, paragraph
from ...report.markup import Content, Element, Text
from ...report.numbers import count
from ...report.page import page
from ...report.run import Run
from ...report.tables import ColumnGroup, table
from .. import report_words as words
from ..report_pictures import picture_keys, picture_row
from ..report_sections import (
    before_and_after,
    detail_sections,
    resolution_section,
    scores_before_and_after,
    summary_section,
)
from ..result import ARLA, F1, TILES, TilesResult
from .report_comparison import comparison_section

_MOST_ROWS = 200


def tiles_html(result: TilesResult, run: Run, language: Language = ENGLISH) -> str:
    pooled = result.pooled
    scope: Content = paragraph(
        tr(
            "Tiles scored: {count:,}. Scores are pooled over the pixels of all tiles, unless they are named "
            "as a mean of tiles.",
            count=len(result.names),
        )
    )
    if result.comparison:
        scope = [
            scope,
            paragraph(tr("This summary is of the first model. The next section compares the two.")),
        ]
    sections = [
        summary_section(pooled, scope),
        *([comparison_section(result, result.comparison)] if result.comparison else []),
        Section("averages", tr("Pooled and per tile"), _averages(result)),
        resolution_section(pooled),
        *([Section("events", tr("Events"), _events(result))] if result.events else []),
        Section("worst", tr("Worst tiles"), _worst(result)),
        *([Section("skipped", tr("Files not scored"), _skipped(result))] if result.skipped else []),
        *detail_sections(pooled),
    ]
    return page(tr("Tiles scored against noisy labels"), pooled.subject, sections, run, language)


def _averages(result: TilesResult) -> Content:
    pooled, bootstrap = result.pooled, result.bootstrap
    rows = [
        row for row, setting in enumerate(pooled.settings) if setting.method != ARLA or row == pooled.shown
    ]

    def lines(kind: str, scores: np.ndarray) -> list[list[Content]]:
        return [
            [words.setting_name(pooled, row), *(cell(kind, row, *score) for score in enumerate(scores[row]))]
            for row in rows
        ]

    def cell(kind: str, row: int, score: int, value: float) -> Content:
        below: list[Text] = []
        if bootstrap:
            below.append(words.span(score, *getattr(bootstrap.limits, kind)[:, row, score]))
        if kind != "pooled" and result.undefined_tiles[row, score]:
            below.append(tr("undefined: {count:,}", count=int(result.undefined_tiles[row, score])))
        return [words.number(score, value), [Element("small", text) for text in below]]

    headings = [tr("Method"), *words.HEADINGS]
    return [
        captioned(tr("Pooled: every pixel counts the same"), table(headings, lines("pooled", pooled.scores))),
        captioned(
            tr("Mean of tiles: every tile counts the same"),
            table(headings, lines("tile_mean", result.tile_mean)),
            tr(
                "A tile whose score is undefined, such as recall with no positive label, is counted but "
                "stays out of that mean."
            ),
        ),
        paragraph(*_intervals(result)),
        note(
            tr(
                "The ARLA setting is an example and not a best one. The table of scores and the JSON file "
                "have every setting."
            )
        ),
    ]


def _intervals(result: TilesResult) -> list[Text]:
    bootstrap = result.bootstrap
    if bootstrap is None:
        return [tr("There are no intervals: they need replicates, and at least two tiles or events.")]
    level, replicates, units = 100 * bootstrap.level, bootstrap.replicates, bootstrap.units
    if bootstrap.unit != TILES:
        return [
            tr(
                "Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the "
                "{units:,} events.",
                level=level,
                replicates=replicates,
                units=units,
            )
        ]
    return [
        tr(
            "Under each score is its {level:g}% interval, from {replicates:,} bootstrap samples of the "
            "{units:,} tiles.",
            level=level,
            replicates=replicates,
            units=units,
        ),
        tr(
            "Tiles of one event tend to be alike. For intervals that also apply to new events, set "
            "BOOTSTRAP_UNIT to events."
        ),
    ]


def _events(result: TilesResult) -> Element:
    rows: list[list[Content]] = [
        [event, count(tiles), *scores_before_and_after(result.pooled, scores)]
        for event, tiles, scores in zip(result.events[:_MOST_ROWS], result.event_tiles, result.event_scores)
    ]
    body = table([tr("Event"), tr("Tiles"), *before_and_after(result.pooled)], rows)
    return captioned(tr("Scores pooled within each event"), body, _shortened(len(result.events)))


def _worst(result: TilesResult) -> Content:
    pooled, worst = result.pooled, result.worst()
    if not worst:
        return paragraph(tr("No tile has a wrong pixel."))
    shown = (0, pooled.shown)
    groups = [
        ColumnGroup(words.setting_name(pooled, row), [tr("Wrong pixels"), words.HEADINGS[F1]])
        for row in shown
    ]
    rows: list[list[Content]] = [[result.names[tile], count(result.scored_pixels[tile])] for tile in worst]
    for tile, cells in zip(worst, rows):
        for row in shown:
            cells += [count(result.wrong_pixels[tile, row]), words.number(F1, result.scores[tile, row, F1])]
    ranking = captioned(
        tr("Tiles with the most wrong pixels after aggregation"),
        table([tr("Tile"), tr("Pixels scored"), *groups], rows),
        tr(
            "Look at these first: the fault may be the label's. The pictures are pixel by pixel. Large tiles "
            "are shown with fewer pixels, so small features may not show."
        ),
    )
    pictures = [
        captioned(result.names[tile], picture_row(pooled, own, 200), style="whole")
        for tile, own in zip(worst, result.pictures)
    ]
    return [ranking, picture_keys(pooled), pictures]


def _skipped(result: TilesResult) -> Content:
    rows: list[list[Content]] = [[file, explanation] for file, _, explanation in result.skipped[:_MOST_ROWS]]
    return [table([tr("File"), tr("Reason")], rows, text_columns=2), note(_shortened(len(result.skipped)))]


def _shortened(rows: int) -> Text | None:
    if rows <= _MOST_ROWS:
        return None
    return tr(
        "The first {shown} of {count:,} are shown. The JSON file has all.", shown=_MOST_ROWS, count=rows
    )
