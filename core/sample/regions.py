"""Which subregion each unit is in, from a column or from polygons."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..geodata.cell_area import M2_PER_HA
from ..geodata.vectors.shapes import Outline, Shapes
from ..legend import is_code
from ..limits import MAX_SUBREGIONS
from ..messages import Problem
from ..tables.table import Categories, Table
from .units import Screening

ELSEWHERE = "(none)"  # the name for the units that are in no subregion


@dataclass(frozen=True)
class SubregionSource:
    """Polygons and the column that names them, or else a column of the sample."""

    field: str = ""
    polygons: tuple[Table, Shapes] | None = None


@dataclass(frozen=True)
class Regions:
    of_unit: Categories  # of each kept unit
    of_polygon: Categories | None = None
    shapes: Shapes | None = None

    @property
    def names(self) -> list[str]:
        names = {*self.of_unit.counts(), *(self.of_polygon.keys if self.of_polygon else ())}
        return sorted(
            names, key=lambda key: (key == ELSEWHERE, int(key) if is_code(key) else 0, key.casefold())
        )

    def rows(self, name: str) -> tuple[int, ...]:
        return tuple(np.flatnonzero(self.of_polygon.where(name)).tolist()) if self.of_polygon else ()

    def outlines(self) -> dict[str, Shapes]:
        """Each subregion's polygons, in the layer's order."""
        if self.shapes is None or self.of_polygon is None:
            return {}
        return {
            name: replace(self.shapes, wkb=tuple(self.shapes.wkb[row] for row in self.rows(name)))
            for name in self.of_polygon.keys
        }

    def polygon_hectares(self) -> dict[str, float]:
        outlines = self.outlines().items()
        return {
            name: shapes.area_m2() / M2_PER_HA
            for name, shapes in outlines
            if shapes.crs and name != ELSEWHERE
        }


def read_regions(source: SubregionSource, units: Screening) -> Regions | None:
    if source.polygons is not None:
        table, shapes = source.polygons
        header = table.require(source.field, parameter="REGION_FIELD") if source.field else table.find("name")
        names = _named(table.categories(header) if header else Categories.of(range(1, len(table) + 1)))
        regions = Regions(_named(_containing(shapes, names, units)).select(units.kept), names, shapes)
    elif source.field:
        regions = Regions(_named(units.categories(source.field, "DOMAIN_FIELD")).select(units.kept))
    else:
        return None
    refuse_too_many(len(regions.names), MAX_SUBREGIONS)
    return regions


def refuse_too_many(subregions: int, limit: int) -> None:
    if subregions > limit:
        raise InputError(
            "too_many_subregions",
            "There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check "
            "the column that names them, or use larger ones.",
            count=subregions,
            limit=limit,
        )


def _named(column: Categories) -> Categories:
    return column.renamed(key or ELSEWHERE for key in column.keys).caseless()


def _containing(shapes: Shapes, names: Categories, units: Screening) -> Categories:
    points = units.located("REGIONS").to(shapes.crs)
    point, shape = Outline.of(shapes, shapes.crs).containing(points.x, points.y)
    if not len(point):
        raise InputError(
            "regions_miss_units",
            "No unit lies in a polygon of '{name}'. Check the CRS of both.",
            name=shapes.name,
        )
    index = np.full(len(units), len(names.keys))
    np.minimum.at(index, point, names.index[shape])
    shared = len(np.unique(point[(names.index[shape] != index[point]) & units.kept[point]]))
    if shared:
        units.warnings.append(
            Problem(
                "overlapping_subregions",
                "Subregions overlap. Units in several, each counted in the first only: {count:,}.",
                count=shared,
            )
        )
    return Categories((*names.keys, ""), index)
