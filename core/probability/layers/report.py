"""The report of how sure a classifier is, and its figures as JSON."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...geodata.thresholds import ZONES
from ...legend import Legend
from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, bullets, captioned, headline_numbers, paragraph, warnings_box
from ...report.charts.axis import round_axis
from ...report.charts.histogram import histogram_chart
from ...report.charts.thumbnail import thumbnail
from ...report.class_areas import class_areas_json
from ...report.json_values import Json
from ...report.labels import class_label, class_mention, key_entries, swatch
from ...report.markup import Content, Element, Text
from ...report.numbers import COEFFICIENT, HECTARES, PERCENT, count
from ...report.page import page
from ...report.pixel_area import pixel_area_sentence
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import ColumnGroup, pixels_left_out, table
from .result import (
    HISTOGRAM_BINS,
    PROBABILITY_EXCLUSIONS,
    ZONE_COLORS,
    ConfidenceDetails,
    ConfidenceSummary,
    zone_legend,
    zone_names,
)

_MOST_DOUBTS = 10
_LONGEST_KEY = 12
_MOST_CLASSES_IN_A_PICTURE = 255
_LEFT_OUT_COLOR = "#ffffff"


def max_probability_html(summary: ConfidenceSummary, run: Run, language: Language = ENGLISH) -> str:
    details = _details(summary)
    caution = tr(
        "These figures show how sure the classifier is, not how often it is right. To learn that, label a "
        "random sample; the confidence zones make good strata for it."
    )
    overview = [
        warnings_box(summary.warnings),
        _headline(summary, details),
        paragraph(caution, style="lead"),
        _pictures(summary, details, language),
        _zone_table(summary),
        _histogram(summary, details),
    ]
    sections = [
        Section("confidence", tr("Confidence"), overview),
        Section("classes", tr("Classes"), _class_table(summary, details)),
        Section("doubts", tr("Classes in doubt"), _doubts(summary, details)),
        Section("reading", tr("How the probabilities were read"), _reading(summary)),
    ]
    return page(tr("Confidence of the classifier"), summary.name, sections, run, language)


def max_probability_json(summary: ConfidenceSummary, run: Run, language: Language = ENGLISH) -> Json:
    details, keys = _details(summary), summary.legend.declared
    by_class, histogram, zones = details.by_class, details.histogram, summary.zones

    def hectares(value: Any) -> Any:
        return value if summary.has_hectares else None

    def by_zone(values: np.ndarray) -> dict[str, float]:
        return dict(zip(ZONES, values.tolist()))

    return {
        **class_areas_json(summary.class_areas(by_class), run, language),
        "scale": summary.certain,
        "scale_from": summary.scale_from,
        "low": summary.low,
        "high": summary.high,
        "mean_confidence": details.mean_confidence,
        "ties": summary.ties,
        "completed": summary.completed,
        "odd_sums": summary.odd_sums,
        "zones": {
            "pixels": by_zone(zones.pixels),
            "area_ha": hectares(by_zone(zones.area)),
            "share": by_zone(zones.shares),
        },
        "class_zones": {
            "pixels": dict(zip(keys, map(by_zone, by_class.pixels))),
            "area_ha": hectares(dict(zip(keys, map(by_zone, by_class.area)))),
        },
        "histogram": {
            "edges": [edge / HISTOGRAM_BINS for edge in range(HISTOGRAM_BINS + 1)],
            "pixels": histogram.pixels.tolist(),
            "area_ha": hectares(histogram.area.tolist()),
            "share": histogram.shares.tolist(),
        },
        "doubts": [
            {"classes": list(doubt.classes), "pixels": doubt.pixels, "area_ha": hectares(doubt.area)}
            for doubt in details.doubts
        ],
    }


def _details(summary: ConfidenceSummary) -> ConfidenceDetails:
    if summary.details is None:
        raise ValueError("a report needs a detailed summary")
    return summary.details


def _size_heading(summary: ConfidenceSummary) -> Message:
    return tr("Area (ha)") if summary.has_hectares else tr("Pixels")


def _size(summary: ConfidenceSummary, area: float) -> Text:
    return HECTARES.number(area) if summary.has_hectares else count(area)


def _headline(summary: ConfidenceSummary, details: ConfidenceDetails) -> Element:
    ambiguous, _, confident = summary.zones.shares.tolist()
    numbers = [
        (tr("Confident"), PERCENT.amount(confident)),
        (tr("Ambiguous"), PERCENT.amount(ambiguous)),
        (tr("Mean maximum probability"), COEFFICIENT.number(details.mean_confidence)),
        (tr("Mapped area"), HECTARES.amount(summary.total_area) if summary.has_hectares else None),
    ]
    return headline_numbers(numbers)


def _zone_labels(summary: ConfidenceSummary) -> list[Element]:
    names = zone_names(summary.low, summary.high)
    return [Element("span", swatch(color), name, class_="label") for color, name in zip(ZONE_COLORS, names)]


def _pictures(summary: ConfidenceSummary, details: ConfidenceDetails, language: Language) -> Element:
    legend = summary.legend
    maps = [(tr("Confidence zones"), details.zone_picture, zone_legend(summary.low, summary.high, language))]
    if len(legend.declared) <= _MOST_CLASSES_IN_A_PICTURE:
        maps.append((tr("Most probable class"), details.class_picture, legend))
    figures = [_picture(*one) for one in maps]
    return Element(
        "div", figures, style="display:grid;grid-template-columns:1fr 1fr;gap:0 2rem;margin-bottom:-1.5rem"
    )


def _picture(title: Message, positions: np.ndarray, legend: Legend) -> Element:
    keys, entries = legend.declared, key_entries(legend)
    key = Element("p", entries, class_="key", style="max-width:400px") if len(keys) <= _LONGEST_KEY else None
    picture = thumbnail(positions, [*map(legend.color, keys), _LEFT_OUT_COLOR], title, 400)
    return captioned(title, [picture, key], style="whole")


def _zone_table(summary: ConfidenceSummary) -> Element:
    def row(label: Content, pixels: int, area: float) -> list[Content]:
        return [label, count(pixels), HECTARES.number(area), PERCENT.number(area / summary.total_area)]

    headings = [tr("Zone"), tr("Pixels"), tr("Area (ha)") if summary.has_hectares else None, tr("Share (%)")]
    rows = map(row, _zone_labels(summary), summary.zones.pixels.tolist(), summary.zones.area.tolist())
    total = row(tr("All zones"), summary.total_pixels, summary.total_area)
    return captioned(tr("Area by confidence zone"), table(headings, rows, total))


def _histogram(summary: ConfidenceSummary, details: ConfidenceDetails) -> Element:
    shares = details.histogram.shares.tolist()
    middles = (np.arange(HISTOGRAM_BINS) + 0.5) / HISTOGRAM_BINS
    colors = [ZONE_COLORS[int(middle >= summary.low) + int(middle > summary.high)] for middle in middles]
    chart = histogram_chart(
        shares,
        colors,
        round_axis(tr("Maximum probability"), 0, 1, most_steps=10),
        round_axis(tr("Share of the area (%)"), 0, max(shares), 100),
    )
    return captioned(tr("Histogram of confidence"), chart, style="whole")


def _class_table(summary: ConfidenceSummary, details: ConfidenceDetails) -> Element:
    def row(label: Content, areas: np.ndarray) -> list[Content]:
        whole = float(areas.sum())
        confident = PERCENT.number(areas[-1] / whole if whole else np.nan)
        return [label, *(_size(summary, area) for area in (*areas.tolist(), whole)), confident]

    areas = dict(zip(summary.legend.declared, details.by_class.area))
    shown = largest({key: float(zones.sum()) for key, zones in areas.items()}, MOST_TABLE_ROWS)
    zones = ColumnGroup(
        _size_heading(summary), [tr("Ambiguous"), tr("In between"), tr("Confident"), tr("Total")]
    )
    rows = [row(class_label(summary.legend, key), areas[key]) for key in shown.keys]
    body = table([tr("Class"), zones, tr("Confident (%)")], rows, row(tr("All classes"), summary.zones.area))
    return captioned(tr("Most probable class by confidence zone"), body, shown.note)


def _doubts(summary: ConfidenceSummary, details: ConfidenceDetails) -> Content:
    if not details.doubts:
        return paragraph(tr("Every pixel is confident."))
    in_doubt = float(summary.zones.area[:-1].sum())
    rows = [
        [
            *(class_label(summary.legend, key) for key in doubt.classes),
            _size(summary, doubt.area),
            PERCENT.number(doubt.area / in_doubt),
        ]
        for doubt in details.doubts[:_MOST_DOUBTS]
    ]
    headings = [tr("Class"), tr("Other class"), _size_heading(summary), tr("Share of all doubt (%)")]
    first, second = (class_mention(summary.legend, key) for key in details.doubts[0].classes)
    return [
        paragraph(
            tr(
                "The classifier is most often unsure between {first} and {second}.",
                first=first,
                second=second,
            )
        ),
        captioned(
            tr("Pairs most often in doubt"),
            table(headings, rows, text_columns=2),
            tr("The two most probable classes, in either order, of the pixels that are not confident."),
            tr("The JSON output has all pairs.") if len(details.doubts) > _MOST_DOUBTS else None,
        ),
    ]


def scale_sentence(summary: ConfidenceSummary) -> Message:
    certain = summary.certain
    return {
        "parameter": tr("The value {value:g} means 100% probability, as given in SCALE.", value=certain),
        "tag": tr("The value {value:g} means 100% probability, according to the scale tag.", value=certain),
        "sums": tr(
            "The value {value:g} means 100% probability, according to the sum of the bands.", value=certain
        ),
        "range": tr(
            "The value {value:g} means 100% probability, according to the range of the band.", value=certain
        ),
    }[summary.scale_from]


def _reading(summary: ConfidenceSummary) -> Content:
    single = tr(
        "The single band is the probability of the first class, and the rest is that of the second. A 0 "
        "counts as certainty of the second class unless it is declared as nodata."
    )
    completed = tr(
        "Pixels with no data in some bands, which were read as 0: {count:,}.", count=summary.completed
    )
    facts = [
        scale_sentence(summary),
        *summary.notes,
        single if summary.bands == 1 else None,
        tr(
            "Pixels with a tie for first place, which went to the earlier band: {count:,}.",
            count=summary.ties,
        ),
        completed if summary.completed else None,
        pixel_area_sentence(summary.basis),
    ]
    if not summary.excluded:
        return bullets([*facts, tr("No pixel was left out.")])
    return [bullets(facts), pixels_left_out(summary.excluded, PROBABILITY_EXCLUSIONS)]
