"""What an estimation is given."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..geodata.lookup import Points
from ..geodata.source import RasterSource
from ..geodata.vectors.shapes import Shapes
from ..legend import Legend
from ..strata import Strata
from ..survey.estimate import Confidence
from ..tables.table import Table
from .fields import REFERENCE

AUTO = "auto"


@dataclass(frozen=True)
class EstimateRequest:
    """The fields are those of the `estimate` algorithm; docs/algorithms.md explains them."""

    sample: Table
    points: Points | None = None  # for polygons, the centre of each
    polygons: Shapes | None = None
    x_field: str = ""
    y_field: str = ""
    sample_crs: str = ""

    reference_field: str = REFERENCE
    reference_ignore: tuple[str, ...] = ()
    map: RasterSource | None = None
    map_field: str = ""
    mask: Shapes | None = None  # as `map` has it, if there is one
    ignore: tuple[float, ...] = ()
    reference_codes: str = AUTO
    legend: Legend = field(default_factory=Legend)

    design: str = AUTO
    strata_map: RasterSource | None = None
    stratum_field: str = ""
    strata: Strata | None = None
    merge_strata: tuple[tuple[str, ...], ...] = ()
    skip_strata: tuple[str, ...] = ()
    cluster_field: str = ""
    unit_area_field: str = ""
    hectares_per_unit_area: float = 1
    drawn_by_area: bool = False
    fpc: bool = False
    is_pilot: bool = False  # planning has no parameters to merge or skip strata
    confidence: Confidence = field(default_factory=Confidence)

    fraction_fields: tuple[str, ...] = ()
    target_class: str = ""
    domain_field: str = ""
    regions: tuple[Table, Shapes] | None = None
    region_field: str = ""
    second_map: RasterSource | None = None
    second_map_field: str = ""
    training: Shapes | None = None
    training_distance: float = 0
    bootstrap_replicates: int = 0
    seed: int = 0
