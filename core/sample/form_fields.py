"""The fields of a reference form. Stored forms must open in every later release, so these never change."""

from __future__ import annotations

FORM_FORMAT = 1
# The layer's custom property that marks it as a form, with the format as its value.
FORM_PROPERTY = "mapassay/form"
# Each question's field, title and kind, as JSON; its choices are the field's value map. A form without this
# property has one class question, `reference`.
QUESTIONS_PROPERTY = "mapassay/questions"
# The classes' colours by key, as JSON.
COLORS_PROPERTY = "mapassay/colors"

FROM, TO = "ref_from", "ref_to"
EVENT_YEAR = "year"
# Only in the conflicts of several questions: the fields in conflict, with commas between them, and the
# answers that the merge filled in, as JSON.
TO_SETTLE, PREFILLED = "to_settle", "prefilled"

DECISION = "decision"  # in merged labels: how each unit came by its label, or why it has none
SINGLE, AGREED, MAJORITY, ADJUDICATED, KEPT, CONFLICT, UNLABELLED = DECISIONS = (
    "single", "agreed", "majority", "adjudicated", "kept", "conflict", "unlabelled",
)  # fmt: skip
READ_STATS = "read_stats"  # in merged labels: the `Round` in which the unit was read, packed
TIED_VOTES = "tied_votes"  # in merged labels: the readings of each question in conflict, packed

SECOND_CHOICE = "second_ref"
CONFIDENCE = "confidence"
IMAGE_DATE = "image_date"
NOTES = "notes"
PHOTO = "photo"
INTERPRETER = "interpreter"
LABELLED_AT = "labelled_at"
# In every form, these follow the questions.
DETAIL_FIELDS = (SECOND_CHOICE, CONFIDENCE, IMAGE_DATE, NOTES, PHOTO, INTERPRETER, LABELLED_AT)
