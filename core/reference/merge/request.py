"""What a merge is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...geodata.lookup import Points
from ...geodata.source import RasterSource
from ...legend import Legend
from ...sample.fields import REFERENCE, UNIT_ID
from ...sample.questions import CLASS, NUMBER, Question
from ...tables.matching import CANNOT_INTERPRET
from ...tables.table import Table


@dataclass(frozen=True)
class LabelFile:
    table: Table
    points: Points | None = None
    questions: Sequence[Question] = ()  # if the file is a form

    @property
    def classes(self) -> Legend:
        """Those on offer."""
        offers = (question.choices for question in self.questions if question.kind == CLASS)
        names = {key: name for offer in offers for key, name in offer.items() if key != CANNOT_INTERPRET}
        return Legend(names, declared=tuple(names))


@dataclass(frozen=True)
class MergeRequest:
    """The fields are those of the `mergelabels` algorithm; docs/merging.md explains them."""

    labels: Sequence[LabelFile]
    sample: LabelFile | None = None
    sample_is_in_labels: bool = False
    adjudicated: Sequence[LabelFile] = ()
    id_field: str = UNIT_ID
    label_field: str = REFERENCE
    legend: Legend = field(default_factory=Legend)
    map: RasterSource | None = None
    tolerance: float | None = None

    @property
    def has_numbers(self) -> bool:
        """Whether `reference` is a number. A form knows; for plain tables, a tolerance says so."""
        files = filter(None, (self.sample, *self.labels))
        kinds = {question.field: question.kind for file in files for question in file.questions}
        if not kinds:
            return self.tolerance is not None
        return kinds.get(self.label_field, kinds.get(REFERENCE)) == NUMBER
