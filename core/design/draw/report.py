"""The report of a drawn sample's design."""

from __future__ import annotations

from dataclasses import asdict

import numpy as np

from ...messages import ENGLISH, Language, Message, tr
from ...report.blocks import Section, headline_numbers, paragraph, warnings_box
from ...report.charts.points import class_categories, point_map
from ...report.class_areas import class_areas_json
from ...report.json_values import Json, preamble
from ...report.markup import Element
from ...report.numbers import count
from ...report.page import page
from ...report.run import Run
from ...sample.fields import SPREAD, SYSTEMATIC
from ...sample.summary import SIMPLE, STRATIFIED
from ..areas.report import counting_section, size_table
from .result import Sample

_DESIGNS = {
    STRATIFIED: tr("This is a stratified random sample of pixels, drawn without replacement."),
    SPREAD: tr(
        "This is a stratified random sample of pixels, spread evenly over each stratum. A stratum was cut "
        "into parts of equal area along a Hilbert curve, and one pixel was drawn from each part."
    ),
    SIMPLE: tr(
        "This is a simple random sample of pixels. The strata serve only to post-stratify the estimates."
    ),
    SYSTEMATIC: tr(
        "This is a systematic sample on a regular grid with a random start. The strata serve only to "
        "post-stratify the estimates."
    ),
}
NEXT_STEP = tr(
    "Label every unit in the field reference, in the order of unit_id and without looking at the map. "
    "Then run Estimate accuracy and area on the labelled sample."
)


def sample_html(sample: Sample, run: Run, language: Language = ENGLISH) -> str:
    numbers = [
        (tr("Units"), count(sample.size)),
        (tr("Strata"), count(len(sample.units))),
        (tr("Seed"), str(sample.seed)),
    ]
    content = [
        warnings_box(sample.warnings),
        headline_numbers(numbers),
        paragraph(_DESIGNS[sample.design], _extension(sample)),
        paragraph(NEXT_STEP, style="lead"),
        size_table(
            sample.strata, tr("Units by stratum"), tr("Stratum"), tr("All strata"), units=sample.units
        ),
        units_map(sample),
    ]
    sections = [
        Section("design", tr("Design"), content),
        counting_section(sample.strata),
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


def units_map(sample: Sample) -> Element | None:
    keys = np.array(sample.strata.classes, object)[sample.stratum]
    categories = class_categories(sample.strata.legend, sample.units, keys, tr("Other strata"))
    return point_map(tr("Where the units lie"), sample.x, sample.y, sample.in_degrees, categories)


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
