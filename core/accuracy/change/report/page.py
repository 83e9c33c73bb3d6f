"""The report of a change estimation."""

from __future__ import annotations

from collections.abc import Iterator

from ....legend import Legend
from ....messages import ENGLISH, Language, Message, tr
from ....report.checks import checks_section
from ....report.methods import Cited, methods_section
from ....report.page import page
from ....report.references import ZOU_DONNER_2008
from ....report.run import Run
from ....sample.report.design import design_section
from ....sample.report.exclusions import exclusions_section
from ....sample.report.methods import (
    AREAS_FROM_LABELS,
    SAMPLING_ERROR_ONLY,
    check_methods,
    design_methods,
    subregion_methods,
    variance_methods,
)
from ....survey.estimate import BOUNDED
from ..result import ChangeEstimation
from .answer import answer_section
from .classes import areas_section, transitions_section
from .maps import maps_section
from .rates import rates_section, subregions_section


def change_html(change: ChangeEstimation, run: Run, language: Language = ENGLISH) -> str:
    design = change.design
    sections = [
        answer_section(change),
        rates_section(change),
        areas_section(change),
        transitions_section(change),
        subregions_section(change),
        maps_section(change),
        design_section(design, Legend()),
        checks_section(change.checked),
        exclusions_section(design, Legend()),
        methods_section(_methods(change), run, SAMPLING_ERROR_ONLY),
    ]
    return page(tr("Change over time"), change.subject, sections, run, language, design.sample_seed)


def _methods(change: ChangeEstimation) -> Iterator[Message | Cited | None]:
    yield from design_methods(change.design, change.total_ha)
    yield from check_methods(change.checked)
    if change.of_events:
        yield tr(
            "Each unit was labelled with a class and the year of its event. A period includes its first and "
            "its last year, and its annual rate is its area divided by that number of years."
        )
    else:
        yield tr(
            "The same units were labelled for each of these years: {years}. Transitions compare the labels "
            "of two dates.",
            years=list(map(str, change.whole.dates)),
        )
    if change.targets and not change.of_events:
        yield tr(
            "Loss is a change from a target class to any other class between one date and the next. The "
            "annual rate of a period is the sum of these losses divided by its length in years."
        )
    if any(change.gaps.values()):
        yield tr(
            "Each figure used the units that were labelled at its dates, weighted anew within each stratum."
        )
    yield AREAS_FROM_LABELS
    yield from variance_methods(change.design, change.confidence)
    yield tr(
        "Differences between dates or periods were computed for each unit, so their standard errors include "
        "the covariance that comes from using the same units."
    )
    if change.confidence.interval == BOUNDED:
        yield Cited(
            tr("The limits of a difference join those of its two parts (Zou and Donner 2008)."),
            [ZOU_DONNER_2008],
        )
    if change.subregions:
        yield from subregion_methods(len(change.subregions), change.subregion_areas_known, change.confidence)
