"""Findings in plain words that every job with an error matrix has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...messages import Message, tr
from ...report.blocks import Section, headline_numbers, note, paragraph, strong, warnings_box
from ...report.checks import overruled_box
from ...report.estimate_cells import rounded
from ...report.labels import class_mention, name_list
from ...report.markup import Content, Text
from ...report.numbers import HECTARES, PERCENT, count
from ..result import MapAccuracy
from .view import AssessmentView


def weakest_sentence(view: AssessmentView) -> Message:
    key = view.assessment.weakest_class
    if key is None and view.confidence is None:
        return tr("The map and the reference agree throughout.")
    if key is None:
        return tr("The sample shows no error. The map may still have errors that the sample missed.")
    name = class_mention(view.legend, key)
    users, producers = view.assessment.users_accuracy[key], view.assessment.producers_accuracy[key]
    if not users.defined:
        return tr("The weakest class is {name}: the reference has it, but it is never mapped.", name=name)
    if not producers.defined:
        return tr("The weakest class is {name}: it is mapped, but the reference never has it.", name=name)
    return tr(
        "The weakest class, by F1 score, is {name}: {users} of what is mapped as this class is right (user's "
        "accuracy), and the map finds {producers} of what really belongs to it (producer's accuracy).",
        name=name,
        users=strong(rounded(users, PERCENT)),
        producers=strong(rounded(producers, PERCENT)),
    )


def exact_findings(
    result: MapAccuracy,
    view: AssessmentView,
    caution: Content,
    counts: Sequence[tuple[Text, Text]],
    agreement: Message,
    *remarks: Message | None,
) -> Section:
    """For figures that have no sampling errors."""
    accuracy = tr("Overall accuracy"), PERCENT.label(PERCENT.with_margin(view.assessment.overall_accuracy))
    absent = name_list(result.legend, result.absent_classes)
    content = [
        overruled_box(result.checked),
        warnings_box(result.warnings),
        caution,
        headline_numbers([accuracy, *counts, *extent_numbers(result, view)]),
        paragraph(agreement, style="lead"),
        paragraph(weakest_sentence(view), *remarks),
        note(tr("In the legend but not in the matrix, and so not listed: {names}.", names=absent))
        if absent
        else None,
    ]
    return Section("findings", tr("Findings"), content)


def extent_numbers(result: MapAccuracy, view: AssessmentView) -> Iterator[tuple[Text, Text]]:
    yield tr("Classes"), count(len(view.sizes))
    if result.total_ha is not None:
        yield tr("Area assessed"), HECTARES.amount(result.total_ha)
