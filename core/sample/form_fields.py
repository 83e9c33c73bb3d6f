"""The fields of a reference form. Stored forms must open in every later release, so these never change."""

from __future__ import annotations

from .fields import REFERENCE

FORM_FORMAT = 1
# The layer's custom property that marks it as a form, with the format as its value.
FORM_PROPERTY = "mapassay/form"

SECOND_CHOICE = "second_ref"
CONFIDENCE = "confidence"
IMAGE_DATE = "image_date"
NOTES = "notes"
PHOTO = "photo"
INTERPRETER = "interpreter"
LABELLED_AT = "labelled_at"
ANSWER_FIELDS = (REFERENCE, SECOND_CHOICE, CONFIDENCE, IMAGE_DATE, NOTES, PHOTO, INTERPRETER, LABELLED_AT)
