"""What a plan is given."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...geodata.source import RasterSource
from ...legend import Legend
from ...sample.request import SampleRequest
from ...strata import Strata
from ...survey.estimate import Confidence
from ...tables.table import Table
from .result import OVERALL_ACCURACY


@dataclass(frozen=True)
class PlanRequest:
    """The fields are those of the `plansample` algorithm; docs/planning.md explains them."""

    map: RasterSource | None = None
    strata: Strata | None = None
    strata_table: Table | None = None  # that `strata` were read from, for its optional columns
    legend: Legend = field(default_factory=Legend)
    pilot: SampleRequest | None = None  # the sample and its labels; map and strata come from here

    target: str = OVERALL_ACCURACY
    target_se: float = 0.01
    margin: float | None = None  # as a share
    target_classes: tuple[str, ...] = ()
    size: int | None = None
    expected_accuracy: tuple[float, ...] = ()
    allocation: str = ""  # by default the one that suits the target
    min_per_stratum: int = 50
    confidence: Confidence = field(default_factory=Confidence)
    fpc: bool = False
    spread: bool = False  # the draw will be spread; a pilot tells this itself
