"""The opening of the report: the answer in words."""

from __future__ import annotations

from collections.abc import Iterator

from ....messages import Message, tr
from ....report.area_units import area_unit
from ....report.blocks import Section, headline_numbers, note, paragraph, warnings_box
from ....report.checks import overruled_box
from ....report.estimate_cells import interval_sentence
from ....report.labels import name_list
from ....report.markup import Text
from ....report.numbers import HECTARES, confidence_level
from ....survey.estimate import Estimate
from ..result import ChangeEstimation, Rates


def answer_section(change: ChangeEstimation) -> Section:
    rates = change.whole.rates
    content = [
        overruled_box(change.checked),
        paragraph(*answer(change), style="lead"),
        headline_numbers(_headline(rates)) if rates else None,
        note(tr("Margins are at {level} confidence.", level=confidence_level(change.confidence))),
        None
        if rates
        else paragraph(tr("For annual rates of loss and their difference, give TARGET_CLASSES.")),
        warnings_box(change.warnings),
    ]
    return Section("answer", tr("Main findings"), content)


def answer(change: ChangeEstimation) -> Iterator[Message]:
    rates = change.whole.rates
    return _rate_sentences(change, rates) if rates else _largest_change(change)


def measured(change: ChangeEstimation) -> Message:
    """What the rates are rates of, as a title."""
    classes = name_list(change.legend, change.targets)
    if change.of_events:
        return tr("Annual area of {classes}", classes=classes)
    return tr("Annual loss of {classes}", classes=classes)


def _rate_sentences(change: ChangeEstimation, rates: Rates) -> Iterator[Message]:
    first, last, contrast = rates.periods[0], rates.periods[-1], rates.contrast
    what = measured(change)
    if contrast is None:
        yield tr(
            "{what} was {rate} in {period}.", what=what, rate=_a_year(first.annual), period=first.period.name
        )
        yield interval_sentence(change.confidence, first.annual, HECTARES)
        return
    earlier, later = (HECTARES.amount(rate.annual.estimate) for rate in (first, last))
    difference = _a_year(contrast)
    if not contrast.excludes(0):
        yield tr(
            "{what} was {earlier} in {first} and {later} in {last}, a change of {change}.",
            what=what,
            earlier=earlier,
            first=first.period.name,
            later=later,
            last=last.period.name,
            change=difference,
        )
    elif contrast.estimate < 0:
        yield tr(
            "{what} fell from {earlier} in {first} to {later} in {last}, a change of {change}.",
            what=what,
            earlier=earlier,
            first=first.period.name,
            later=later,
            last=last.period.name,
            change=difference,
        )
    else:
        yield tr(
            "{what} rose from {earlier} in {first} to {later} in {last}, a change of {change}.",
            what=what,
            earlier=earlier,
            first=first.period.name,
            later=later,
            last=last.period.name,
            change=difference,
        )
    yield interval_sentence(change.confidence, contrast, HECTARES)
    if not contrast.excludes(0):
        yield tr("The sample cannot tell whether the rate rose or fell.")


def _largest_change(change: ChangeEstimation) -> Iterator[Message]:
    found = max(change.whole.transitions.values(), key=lambda each: each.period.years)
    key = max(found.net, key=lambda key: abs(found.net[key].estimate))
    yield tr(
        "The largest net change in {period} was that of {name}: {change}.",
        period=found.period.name,
        name=name_list(change.legend, [key]),
        change=HECTARES.label(HECTARES.with_margin(found.net[key])),
    )
    yield interval_sentence(change.confidence, found.net[key], HECTARES)


def _headline(rates: Rates) -> Iterator[tuple[Text, Text]]:
    for rate in rates.periods[:1] + rates.periods[1:][-1:]:
        yield (
            tr("{period}, {unit} a year", unit=area_unit().symbol, period=rate.period.name),
            HECTARES.with_margin(rate.annual),
        )
    if rates.contrast:
        yield tr("Difference, {unit} a year", unit=area_unit().symbol), HECTARES.with_margin(rates.contrast)


def _a_year(rate: Estimate) -> Message:
    return tr("{area} a year", area=HECTARES.label(HECTARES.with_margin(rate)))
