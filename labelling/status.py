"""What the window says about where the work stands, and what comes after it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from qgis.core import QgsVectorLayer

from ..algorithms.bridge.reading.forms import is_blind_copy, is_temporary, questions_of
from ..core.messages import Message, Problem, tr
from ..core.reference.field_names import READINGS
from ..core.reference.form.answering import Answering, Cells, differs_from_map, is_conflict, is_unsure
from ..core.sample.fields import UNIT_ID
from ..core.sample.questions import NUMBER, YEAR, year_of
from .form_answers import FormAnswers

REVIEWS: dict[Callable[[Cells], bool] | None, Message] = {
    None: tr("Unlabelled units"),
    is_unsure: tr("Unsure units"),
    is_conflict: tr("Conflicting units"),
    differs_from_map: tr("Units that differ from the map"),
}


class NextStep(NamedTuple):
    title: Message
    algorithm: str
    parameters: dict[str, object]


def heading(form: FormAnswers | None) -> Message:
    if form is None:
        return tr("This project has no reference form. Add yours, or make one in MapAssay's start panel.")
    if form.visit is not None:
        return tr("Unit {unit}", unit=form.visit.cells[UNIT_ID])
    if form.queue.under_review is not None:
        return tr("No more units of this kind.")
    if form.queue.skipped:
        return tr("Only skipped units are left: {count:,}", count=form.queue.skipped)
    if form.layer.subsetString():
        return tr("No unlabelled unit passes the layer's filter.")
    return tr("All done: every unit is labelled.")


def readings(form: FormAnswers | None) -> str:
    return form.visit.cells.get(READINGS, "") if form and form.visit else ""


def saved(visit: Answering) -> Message:
    answers = ((each, visit.cells.get(each.field, "")) for each in visit.questions)
    names = [question.choices.get(key, key) for question, key in answers if key]
    return tr("Saved unit {unit}: {name}", unit=visit.cells[UNIT_ID], name=names)


def standing_problem(form: FormAnswers, has_place: bool) -> Problem | None:
    if form.visit is not None and not all(question.choices for question in form.visit.dates):
        return Problem(
            "form_without_classes",
            "This form has lost its list of classes. Remove the layer and add its file again.",
        )
    if form.visit is not None and not has_place:
        return Problem("unit_without_place", "This unit has no place on the map. Skip it, or press X.")
    if form.review_test is differs_from_map:
        return Problem(
            "review_not_blind",
            "This review is not blind. If you correct only the labels that differ from the map, the map "
            "will seem more accurate than it is.",
        )
    if is_temporary(form.layer):
        return Problem(
            "temporary_form",
            "This form is temporary: its labels will be lost when QGIS closes. Make the form again "
            "with a file as its output.",
        )
    return None


def next_step(form: FormAnswers | None) -> NextStep | None:
    if form is None or form.visit or form.queue.done < form.queue.total or form.layer.subsetString():
        return None
    return step_after(form.layer)


def step_after(form: QgsVectorLayer) -> NextStep:
    questions = questions_of(form)
    if READINGS in form.fields().names():
        return NextStep(tr("Merge labels"), "mergelabels", {"ADJUDICATED": form})
    if is_blind_copy(form):
        return NextStep(tr("Merge labels"), "mergelabels", {"LABELS": [form.id()]})
    if questions[0].kind == NUMBER:
        return NextStep(tr("Estimate a quantity"), "estimatequantity", {"SAMPLE": form})
    if any(question.kind == YEAR or year_of(question.field) for question in questions):
        return NextStep(tr("Estimate change over time"), "estimatechange", {"SAMPLE": form})
    return NextStep(tr("Estimate accuracy and area"), "estimate", {"SAMPLE": form})
