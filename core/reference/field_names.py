"""The fields that a merge adds, and those that no question may take."""

from __future__ import annotations

from ..sample import fields
from ..sample import form_fields as form
from ..sample.map_side import MAP_COLUMNS
from ..sample.questions import is_class_field
from ..tables.table import folded

READINGS = "readings"
SAMPLE_LABEL = "sample_ref"
_RESERVED = {
    folded(name)
    for name in (
        fields.UNIT_ID, *fields.DESIGN_FIELDS, *MAP_COLUMNS, *form.DETAIL_FIELDS, form.TO_SETTLE,
        form.PREFILLED, fields.REFERENCE, form.DECISION, READINGS, SAMPLE_LABEL, "fid", "geom", "geometry",
        "x", "y", "lon", "lat", "plotid", "email", "user_id", "operator", form.READ_STATS, form.TIED_VOTES,
    )
}  # fmt: skip


def decision_field(field: str) -> str:
    return f"{form.DECISION}_{field}"


def sample_field(field: str) -> str:
    """Where a merge keeps the sample's own answers."""
    return SAMPLE_LABEL if field == fields.REFERENCE else f"sample_{field}"


def is_reserved(field: str) -> bool:
    """Columns are found whatever their punctuation, so ref2020 would pass for ref_2020."""
    name = folded(field)
    return name in _RESERVED or is_class_field(name.replace("ref", "ref_", 1))
