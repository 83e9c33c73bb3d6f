"""An estimate in a table: ± margin, standard error and interval, with the notes that they need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..messages import Message, tr
from ..survey.estimate import BOUNDED, SKEW_CORRECTED, Confidence, Estimate
from .markup import Content, Element, Text
from .numbers import Unit, confidence_level


def interval_name(confidence: Confidence, figures: Iterable[Estimate]) -> Message:
    methods = {figure.method for figure in figures if figure.defined} or {confidence.interval}
    level = confidence_level(confidence)
    if SKEW_CORRECTED in methods:
        return tr("Skew-corrected {level} interval", level=level)
    if methods == {BOUNDED}:
        return tr("Bounded {level} interval", level=level)
    if BOUNDED in methods:
        return tr("Bounded or usual {level} interval", level=level)
    return tr("Usual {level} interval", level=level)


def interval_sentence(confidence: Confidence, figure: Estimate, unit: Unit) -> Message:
    limits = unit.label(unit.limits(figure))
    return tr("{interval}: {limits}.", interval=interval_name(confidence, [figure]), limits=limits)


def leading_limits(figure: Estimate) -> Estimate:
    """With the one interval that a first page gives: ± margin, unless that misleads."""
    if figure.margin_misleads:
        return figure
    return replace(figure, lower=figure.estimate - figure.margin, upper=figure.estimate + figure.margin)


def leading_figure(figure: Estimate, unit: Unit) -> Text:
    """The estimate and that interval, rounded to what the interval supports."""
    rough, shown = replace(unit, to_margin=True), leading_limits(figure)
    if shown.lower < 0 < shown.upper and rough.rounds_to_zero(shown):
        shown = replace(shown, estimate=0)
    if not figure.margin_misleads:
        return rough.label(rough.with_margin(shown))
    return Message("{estimate} ({limits})", {"estimate": rounded(shown, unit), "limits": rough.limits(shown)})


def rounded(figure: Estimate, unit: Unit) -> Text:
    """The estimate alone, with the digits that `leading_figure` gives it."""
    places = replace(unit, to_margin=True).places(leading_limits(figure))
    return unit.label(unit.number(figure.estimate, places))


def estimate_headings(confidence: Confidence, figures: Iterable[Estimate]) -> list[Text]:
    return [tr("Estimate ±\u00a0margin"), tr("Standard error"), interval_name(confidence, figures)]


def estimate_cells(figure: Estimate, unit: Unit) -> list[Content]:
    return [unit.with_margin(figure), unit.number(figure.se, unit.places(figure)), _limits(figure, unit)]


def stacked_cell(figure: Estimate, unit: Unit) -> Content:
    """A whole figure in one cell, for tables that set many side by side."""
    return [unit.with_margin(figure), Element("small", _limits(figure, unit)) if figure.defined else None]


def stacked_notes(confidence: Confidence, figures: Sequence[Estimate]) -> list[Message]:
    layout = tr("Above: estimate ± margin. Below: {interval}.", interval=interval_name(confidence, figures))
    return [layout, *estimate_notes(confidence, figures)]


def estimate_notes(confidence: Confidence, figures: Sequence[Estimate]) -> list[Message]:
    notes = [
        tr(
            "The margin is the usual one at {level} confidence: {z:.2f} times the standard error.",
            level=confidence_level(confidence),
            z=confidence.z,
        )
    ]
    marked = {figure.method for figure in figures if figure.intervals_differ}
    if SKEW_CORRECTED in marked:
        notes.append(tr("†\u00a0A few units carry this figure, so the margin understates its uncertainty."))
    elif marked:
        notes.append(
            tr(
                "†\u00a0The bounded interval reaches well beyond estimate ± margin. The figure rests on few "
                "units, or on errors that the sample may have missed, so the margin understates its "
                "uncertainty."
            )
        )
    return notes


def _limits(figure: Estimate, unit: Unit) -> Content:
    # The empty mark keeps the digits of a column in line.
    mark = Element("span", "\N{DAGGER}" if figure.intervals_differ else None, class_="mark")
    return [unit.limits(figure), mark]
