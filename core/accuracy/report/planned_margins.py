"""Whether the margins that were planned were met."""

from __future__ import annotations

from ...messages import Message, tr
from ...report.markup import Content
from ...report.numbers import PERCENT
from ..planned_margins import PlannedAccuracy, PlannedArea

_NO_WIDTH = 1e-9  # a usual interval has none where no error was seen, which proves nothing


def accuracy_verdict(accuracy: PlannedAccuracy | None) -> Message | None:
    if accuracy is None or accuracy.reached_margin < _NO_WIDTH:
        return None
    planned, reached = 100 * accuracy.planned_margin, 100 * accuracy.reached_margin
    if accuracy.is_met:
        return tr(
            "The planned margin of {planned:.2f} percentage points for overall accuracy was met: half "
            "the interval is {reached:.2f}.",
            planned=planned,
            reached=reached,
        )
    return tr(
        "The planned margin of {planned:.2f} percentage points for overall accuracy was not met: half "
        "the interval is {reached:.2f}.",
        planned=planned,
        reached=reached,
    )


def margin_verdict(area: PlannedArea, name: Content) -> Message | None:
    if area.planned_margin is None:
        return None
    if not area.share.estimate:
        return tr("{name}: not found in the reference sample.", name=name)
    if area.reached_margin < _NO_WIDTH:
        return None
    planned, reached = map(PERCENT.amount, (area.planned_margin, area.reached_margin))
    if area.is_met:
        return tr(
            "The planned margin of {planned} was met for {name}: half the interval is {reached} of the "
            "estimate.",
            planned=planned,
            name=name,
            reached=reached,
        )
    return tr(
        "The planned margin of {planned} was not met for {name}: half the interval is {reached} of the "
        "estimate.",
        planned=planned,
        name=name,
        reached=reached,
    )
