"""The report of the sites to review, and its JSON."""

from __future__ import annotations

import itertools
from dataclasses import asdict

import numpy as np

from ...messages import ENGLISH, Language, tr
from ...report.charts.marks import KEY_COLOR
from ...report.charts.points import DISC, SHAPES, Category, point_map
from ...report.json_values import Json, basis_json, preamble, run_json
from ...report.labels import class_label, class_name
from ...report.markup import Content, Element, Text
from ...report.numbers import COEFFICIENT, HECTARES, coordinate, count
from ...report.page import Section, captioned, headline_numbers, page, paragraph, warnings_box
from ...report.pixel_area import pixel_area_sentence
from ...report.provenance import provenance_section
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import reasons_table, table
from ...sample.summary import NONE
from .result import SITE_EXCLUSIONS, Review, Site, Uncertain

_MOST_SITES_LISTED = 20
_MOST_CLASSES_ON_MAP = 12


def review_json(review: Review, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **preamble(review.warnings, language),
        "subject": review.subject,
        "design": NONE,
        "rules": asdict(review.rules),
        "sites": [site._asdict() for site in review.sites],
        "classes": list(review.legend.declared),
        "names": dict(review.legend.names),
        "colors": dict(review.legend.colors),
        "uncertain": review.uncertain._asdict(),
        "by_class": {key: part._asdict() for key, part in review.by_class.items()},
        "patches_too_small": review.too_small,
        "total_pixels": review.counted,
        "excluded": dict(review.excluded),
        "area_basis": basis_json(review.basis),
        "probability_scale": review.probability_scale,
        "resampled": review.resampled,
        "run": run_json(run),
    }


def review_html(review: Review, run: Run, language: Language = ENGLISH) -> str:
    caution = tr(
        "Use these sites for field visits or more training data. They are not a probability sample: they "
        "were chosen for being doubtful, so their labels cannot give the map's accuracy or its areas."
    )
    content = [
        warnings_box(review.warnings),
        _headline(review),
        paragraph(caution, style="lead"),
        [_map(review), _site_table(review)] if review.sites else None,
        _class_table(review) if review.by_class and review.uncertain.patches else None,
    ]
    sections = [
        Section("sites", tr("Sites"), content),
        Section("method", tr("How sites were chosen"), _method(review)),
        provenance_section(run),
    ]
    return page(tr("Sites to review"), review.subject, sections, run, language)


def _headline(review: Review) -> Element:
    uncertain = review.uncertain
    numbers: list[tuple[Text, Text]] = [
        (tr("Sites"), count(uncertain.sites)),
        (tr("Uncertain patches"), count(uncertain.patches)),
        (tr("Uncertain pixels"), count(uncertain.pixels))
        if uncertain.area_ha is None
        else (tr("Uncertain area"), HECTARES.amount(uncertain.area_ha)),
    ]
    return headline_numbers(numbers)


def _hectares(*areas: float | None) -> list[Text]:
    return [HECTARES.number(area) for area in areas if area is not None]


def _map(review: Review) -> Element | None:
    legend, keys = review.legend, [site.map_class for site in review.sites]
    shown = largest({key: part.sites for key, part in review.by_class.items()}, _MOST_CLASSES_ON_MAP).keys
    categories = [
        Category(Element("bdi", class_name(legend, key)), legend.color(key), shape, np.array(keys) == key)
        for key, shape in zip(shown, itertools.cycle(SHAPES))
    ]
    rest = np.array([key not in shown for key in keys])
    others = Category(tr("Other classes") if shown else tr("Sites"), KEY_COLOR, DISC, rest)
    x, y = np.array([(site.x, site.y) for site in review.sites]).T
    return point_map(tr("Where the sites lie"), x, y, review.in_degrees, [others, *categories])


def _site_table(review: Review) -> Element:
    def row(site: Site) -> list[Content]:
        return [
            count(site.rank),
            *([] if site.map_class is None else [class_label(review.legend, site.map_class)]),
            count(site.pixels),
            *_hectares(site.area_ha),
            COEFFICIENT.number(site.mean_conf),
            *_hectares(site.doubt_ha),
            *(coordinate(value, review.in_degrees) for value in (site.x, site.y)),
        ]

    names = [tr("Rank"), *([tr("Class")] if review.by_class else [])]
    measures = [tr("Mean confidence")]
    if review.uncertain.area_ha is not None:
        measures = [tr("Area (ha)"), *measures, tr("Doubt (ha)")]
    headings: list[Text] = [*names, tr("Pixels"), *measures, "x", "y"]
    rows = list(map(row, review.sites[:_MOST_SITES_LISTED]))
    note = tr(
        "The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.",
        shown=len(rows),
        total=len(review.sites),
    )
    listed = table(headings, rows, text_columns=len(names))
    return captioned(tr("Sites by rank"), listed, note if len(rows) < len(review.sites) else None)


def _class_table(review: Review) -> Element:
    def row(label: Content, part: Uncertain) -> list[Content]:
        return [label, count(part.patches), count(part.pixels), *_hectares(part.area_ha), count(part.sites)]

    shown = largest({key: part.pixels for key, part in review.by_class.items()}, MOST_TABLE_ROWS)
    area = [] if review.uncertain.area_ha is None else [tr("Area (ha)")]
    headings = [tr("Class"), tr("Patches"), tr("Pixels"), *area, tr("Sites")]
    rows = [row(class_label(review.legend, key), review.by_class[key]) for key in shown.keys]
    total = row(tr("All classes"), review.uncertain)
    return captioned(tr("Uncertain patches by class"), table(headings, rows, total), shown.note)


def _method(review: Review) -> list[Content]:
    rules = review.rules
    patch = paragraph(
        tr(
            "A patch is made of pixels that share a side and whose highest probability is below {limit:g}.",
            limit=rules.threshold,
        ),
        tr("Its pixels are all of one class.") if review.by_class else None,
        tr(
            "Patches are ranked by their doubt: area times (1 minus mean confidence). Each site is a pixel "
            "centre deep inside its patch."
        ),
        tr("The classes take turns, each with its best patch left.") if rules.spread else None,
        tr(
            "Patches under {area:,g}\u00a0ha were left out: {count:,}.",
            area=rules.min_area_ha,
            count=review.too_small,
        )
        if rules.min_area_ha
        else None,
        tr(
            "A patch was passed over if its point lay within {metres:,.7g}\u00a0m of a site.",
            metres=rules.spacing,
        )
        if rules.spacing
        else None,
    )
    counting = paragraph(
        tr(
            "Pixels examined: {count:,}, with probabilities on a scale of 0 to {top}.",
            count=review.counted,
            top=review.probability_scale,
        ),
        tr("The probability was read on the map's grid by nearest neighbour.") if review.resampled else None,
        pixel_area_sentence(review.basis),
    )
    left_out = reasons_table(review.excluded, SITE_EXCLUSIONS, tr("Pixels"))
    return [patch, counting, captioned(tr("Pixels left out"), left_out) if review.excluded else None]
