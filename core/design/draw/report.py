"""The report of a drawn sample's design."""

from __future__ import annotations

import itertools
from dataclasses import asdict

import numpy as np

from ...messages import ENGLISH, Language, Message, tr
from ...report.charts.marks import KEY_COLOR
from ...report.charts.points import DISC, SHAPES, Category, point_map
from ...report.class_areas import class_areas_json
from ...report.json_values import Json, preamble
from ...report.labels import class_name
from ...report.markup import Element
from ...report.numbers import count
from ...report.page import Section, headline_numbers, page, paragraph, warnings_box
from ...report.provenance import provenance_section
from ...report.run import Run
from ...report.selection import largest
from ...sample.fields import SYSTEMATIC
from ...sample.summary import SIMPLE, STRATIFIED
from ..areas.report import counting_section, size_table
from .result import Sample

_MOST_STRATA_ON_MAP = 12
_DESIGNS = {
    STRATIFIED: tr("This is a stratified random sample of pixels, drawn without replacement."),
    SIMPLE: tr(
        "This is a simple random sample of pixels. The strata serve only to post-stratify the estimates."
    ),
    SYSTEMATIC: tr(
        "This is a systematic sample on a regular lattice with a random start. The strata serve only to "
        "post-stratify the estimates."
    ),
}


def sample_html(sample: Sample, run: Run, language: Language = ENGLISH) -> str:
    next_step = tr(
        "Label every unit in the field reference, in the order of unit_id and without looking at the map. "
        "Then run Estimate accuracy and area on the labelled sample."
    )
    numbers = [
        (tr("Units"), count(sample.size)),
        (tr("Strata"), count(len(sample.units))),
        (tr("Seed"), str(sample.seed)),
    ]
    content = [
        warnings_box(sample.warnings),
        headline_numbers(numbers),
        paragraph(_DESIGNS[sample.design], _extension(sample)),
        paragraph(next_step, style="lead"),
        size_table(
            sample.strata, tr("Units by stratum"), tr("Stratum"), tr("All strata"), units=sample.units
        ),
        _map(sample),
    ]
    sections = [
        Section("design", tr("Design"), content),
        counting_section(sample.strata),
        provenance_section(run),
    ]
    return page(tr("Sample design"), sample.strata.map_name, sections, run, language)


def _extension(sample: Sample) -> Message | None:
    if not sample.earlier:
        return None
    return tr(
        "It extends an earlier sample, whose units ({earlier:,}) keep their ids and labels. New units: "
        "{new:,}.",
        earlier=sample.earlier,
        new=sample.size - sample.earlier,
    )


def _map(sample: Sample) -> Element | None:
    legend, keys, units = sample.strata.legend, sample.strata.classes, sample.units
    shown = largest(units, _MOST_STRATA_ON_MAP).keys
    categories = [
        Category(
            Element("bdi", class_name(legend, key)),
            legend.color(key),
            shape,
            sample.stratum == keys.index(key),
        )
        for key, shape in zip(shown, itertools.cycle(SHAPES))
    ]
    named = np.isin(sample.stratum, [keys.index(key) for key in shown])
    others = Category(tr("Other strata"), KEY_COLOR, DISC, ~named)
    return point_map(tr("Where the units lie"), sample.x, sample.y, sample.in_degrees, [others, *categories])


def sample_json(sample: Sample, run: Run, language: Language = ENGLISH) -> Json:
    return {
        **class_areas_json(sample.strata, run, language),
        **preamble(sample.warnings, language),
        "design": sample.design,
        "seed": sample.seed,
        "size": sample.size,
        "units": sample.units,
        "new_units": sample.new_units,
        "uncovered": sample.uncovered and asdict(sample.uncovered),
    }
