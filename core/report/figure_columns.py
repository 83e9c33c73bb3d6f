"""A figure in a table: estimate ± margin, standard error and interval, with the notes that they need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..messages import Message, tr
from ..stats.figures import BOUNDED, Confidence, Figure
from .markup import Content, Element, Text
from .numbers import Unit, confidence_level


def interval_name(method: str, confidence: Confidence) -> Message:
    level = confidence_level(confidence)
    if method == BOUNDED:
        return tr("Bounded {level} interval", level=level)
    return tr("Usual {level} interval", level=level)


def figure_headings(confidence: Confidence, figures: Iterable[Figure]) -> list[Text]:
    """The figures of one column share their interval method."""
    method = next((figure.method for figure in figures), confidence.interval)
    return [tr("Estimate ±\u00a0margin"), tr("Standard error"), interval_name(method, confidence)]


def figure_cells(figure: Figure, unit: Unit) -> list[Content]:
    # The empty mark keeps the digits of a column in line.
    mark = Element("span", "\N{DAGGER}" if figure.intervals_differ else None, class_="mark")
    return [
        unit.with_margin(figure),
        unit.number(figure.se, unit.places(figure)),
        [unit.limits(figure), mark],
    ]


def figure_notes(confidence: Confidence, figures: Sequence[Figure]) -> list[Message]:
    notes = [
        tr(
            "The margin is the usual one at {level} confidence: {z:.2f} times the standard error.",
            level=confidence_level(confidence),
            z=confidence.z,
        )
    ]
    if any(figure.intervals_differ for figure in figures):
        notes.append(
            tr(
                "†\u00a0The bounded interval reaches well beyond estimate ± margin. The figure rests on few "
                "units, or on errors that the sample may have missed, so the margin understates its "
                "uncertainty."
            )
        )
    return notes
