"""The report of the sites to review, and its JSON."""

from __future__ import annotations

from dataclasses import asdict

import numpy as np

from ...messages import ENGLISH, Language, tr
from ...report.blocks import Section, captioned, headline_numbers, paragraph, warnings_box
from ...report.charts.points import class_categories, point_map
from ...report.json_values import Json, basis_json, preamble, run_json
from ...report.labels import class_label
from ...report.markup import Content, Element, Text
from ...report.numbers import COEFFICIENT, HECTARES, coordinate, count
from ...report.page import page
from ...report.pixel_area import pixel_area_sentence
from ...report.run import Run
from ...report.selection import MOST_TABLE_ROWS, largest
from ...report.tables import Headings, Row, pixels_left_out, table
from ...sample.summary import NONE
from .result import SITE_EXCLUSIONS, Review, Site, Uncertain

_MOST_SITES_LISTED = 20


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


def _map(review: Review) -> Element | None:
    sizes = {key: part.sites for key, part in review.by_class.items()}
    keys = np.array([site.map_class for site in review.sites], object)
    categories = class_categories(review.legend, sizes, keys, tr("Other classes") if sizes else tr("Sites"))
    x, y = np.array([(site.x, site.y) for site in review.sites]).T
    return point_map(tr("Where the sites lie"), x, y, review.in_degrees, categories)


def _if_hectares(review: Review, heading: Text) -> Text | None:
    return None if review.uncertain.area_ha is None else heading


def _site_table(review: Review) -> Element:
    def row(site: Site) -> Row:
        return [
            count(site.rank),
            None if site.map_class is None else class_label(review.legend, site.map_class),
            count(site.pixels),
            HECTARES.number(site.area_ha),
            COEFFICIENT.number(site.mean_conf),
            HECTARES.number(site.doubt_ha),
            *(coordinate(value, review.in_degrees) for value in (site.x, site.y)),
        ]

    area, doubt = _if_hectares(review, tr("Area (ha)")), _if_hectares(review, tr("Doubt (ha)"))
    names = tr("Rank"), tr("Class") if review.by_class else None
    headings: Headings = [*names, tr("Pixels"), area, tr("Mean confidence"), doubt, "x", "y"]
    rows = list(map(row, review.sites[:_MOST_SITES_LISTED]))
    note = tr(
        "The first {shown:,} of {total:,} are shown here. The layer and the JSON output have them all.",
        shown=len(rows),
        total=len(review.sites),
    )
    listed = table(headings, rows, text_columns=2 if review.by_class else 1)
    return captioned(tr("Sites by rank"), listed, note if len(rows) < len(review.sites) else None)


def _class_table(review: Review) -> Element:
    def row(label: Content, part: Uncertain) -> list[Content]:
        return [
            label,
            count(part.patches),
            count(part.pixels),
            HECTARES.number(part.area_ha),
            count(part.sites),
        ]

    shown = largest({key: part.pixels for key, part in review.by_class.items()}, MOST_TABLE_ROWS)
    headings = [tr("Class"), tr("Patches"), tr("Pixels"), _if_hectares(review, tr("Area (ha)")), tr("Sites")]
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
            "A patch was skipped if its point lay within {metres:,.7g} m of a site.",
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
    return [patch, counting, pixels_left_out(review.excluded, SITE_EXCLUSIONS) if review.excluded else None]
