"""What a merge is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...geodata.lookup import Points
from ...geodata.source import RasterSource
from ...legend import Legend
from ...sample.fields import REFERENCE, UNIT_ID
from ...tables.table import Table


@dataclass(frozen=True)
class LabelFile:
    table: Table
    points: Points | None = None
    classes: Legend = field(default_factory=Legend)  # those on offer, if the file is a form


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
