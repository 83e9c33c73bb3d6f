"""What each key and button does to the form that is being labelled."""

from __future__ import annotations

from ..core.reference.form.answering import Answering
from ..core.reference.form.labelling_queue import LabellingQueue, keys_for
from ..core.sample.form_fields import CONFIDENCE, NOTES, SECOND_CHOICE
from .form_answers import FormAnswers
from .status import REVIEWS

DETAIL_LETTERS = {SECOND_CHOICE: "S", CONFIDENCE: "C", NOTES: "N"}


def key_for(letter: str, form: FormAnswers | None) -> str:
    """A class that has the letter keeps it."""
    questions = form.questions if form else ()
    is_taken = any(letter in keys_for(list(question.choices)).values() for question in questions)
    return f"Ctrl+{letter}" if is_taken else letter


def back(form: FormAnswers) -> None:
    form.move(LabellingQueue.back)


def skip(form: FormAnswers) -> None:
    if form.visit is None and form.review_test is not None:
        form.review(None)
    else:
        form.move(LabellingQueue.skip)


def next_review(form: FormAnswers) -> None:
    tests = list(REVIEWS)
    form.review(tests[(tests.index(form.review_test) + 1) % len(tests)])


def announce_change(form: FormAnswers) -> None:
    form.take(Answering.announce_change)


def resume(form: FormAnswers) -> None:
    form.take(lambda visit: Answering.start(visit.questions, visit.cells))


def ask_detail(field: str, form: FormAnswers) -> None:
    for question in form.details:
        if question.field == field:
            form.ask(question)


def ask_neighbour(step: int, form: FormAnswers) -> None:
    listed = [*form.questions, *form.details]
    if form.visit is not None and form.visit.asked in listed:
        form.ask(listed[(listed.index(form.visit.asked) + step) % len(listed)])
