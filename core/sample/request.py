"""What the reader of a labelled sample is given. docs/algorithms.md explains the fields, under `estimate`."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass

from ..geodata.lookup import Points
from ..geodata.source import RasterSource
from ..geodata.vectors.shapes import Shapes
from ..legend import Legend
from ..strata import Strata
from ..tables.table import Table
from .fields import REFERENCE

AUTO = "auto"


@dataclass(frozen=True)
class Places:
    """Where the units lie: a layer's geometries, or a table's coordinate columns."""

    points: Points | None = None  # for polygons, the centre of each
    polygons: Shapes | None = None
    x_field: str = ""
    y_field: str = ""
    crs: str = ""


@dataclass(frozen=True)
class MapSource:
    """A column gives the class at each unit. Without one, the raster does."""

    raster: RasterSource | None = None
    field: str = ""

    @property
    def name(self) -> str:
        return self.raster.name if self.raster else self.field


@dataclass(frozen=True)
class LabelColumns:
    field: str = REFERENCE
    more_fields: tuple[str, ...] = ()  # with the same classes, such as those of later dates
    ignore: tuple[str, ...] = ()
    codes: str = AUTO
    fraction_fields: tuple[str, ...] = ()
    target_class: str = ""
    second_field: str = ""  # a second choice of class. By default `second_ref`, if there is one
    are_numbers: bool = False  # quantities, which the caller reads for itself
    on_offer: Mapping[str, str] = dataclasses.field(default_factory=dict)  # a form's classes, and their names


@dataclass(frozen=True)
class StatedDesign:
    """What the user says of how the units were chosen."""

    kind: str = AUTO
    strata_map: RasterSource | None = None
    stratum_field: str = ""
    strata: Strata | None = None
    merge_strata: tuple[tuple[str, ...], ...] = ()
    skip_strata: tuple[str, ...] = ()
    cluster_field: str = ""
    weight_field: str = ""
    unit_area_field: str = ""
    hectares_per_unit_area: float = 1
    drawn_by_area: bool = False
    fpc: bool = False

    @property
    def gives_strata(self) -> bool:
        return self.strata is not None or self.strata_map is not None or bool(self.weight_field)


@dataclass(frozen=True)
class SampleRequest:
    table: Table
    places: Places = Places()
    labels: LabelColumns = LabelColumns()
    map: MapSource = MapSource()
    second_map: MapSource = MapSource()
    mask: Shapes | None = None  # as the map's raster has it, if there is one
    ignore: tuple[float, ...] = ()
    legend: Legend = dataclasses.field(default_factory=Legend)
    design: StatedDesign = StatedDesign()
    accept: tuple[str, ...] = ()  # the checks to overrule
