"""What a sample's own fields say of how it was planned, drawn and labelled."""

from __future__ import annotations

from collections import Counter

import numpy as np

from ..tables.table import Table
from . import fields, form_fields
from .stored_design import StoredDesign
from .summary import History


def read_history(table: Table, stored: StoredDesign | None, used_rows: np.ndarray) -> History:
    if stored is None:
        return History()

    def counts(name: str, rows: np.ndarray) -> Counter[str]:
        header = table.find(name)
        return Counter(table.categories(header).select(rows).counts() if header else {})

    every_row = np.arange(len(table))
    # Units of a top-up have no plan of their own.
    targets = next(iter(counts(fields.TARGETS, every_row)), "")
    errors = table.numbers(header) if (header := table.find(fields.PLANNED_ERROR)) else np.array([])
    classes = list(stored.map_classes.values())
    return History(
        targets=tuple(filter(None, targets.split(";"))),
        planned_error=next(iter(errors[errors > 0].tolist()), None),
        pixel_ha=stored.total_ha / stored.total_pixels if stored.total_ha and stored.total_pixels else None,
        split_classes=len(set(classes)) < len(classes),
        draws=len(counts(fields.SEED, every_row)),
        interpreters=len(counts(form_fields.INTERPRETER, used_rows)),
        decisions=counts(form_fields.DECISION, used_rows),
    )
