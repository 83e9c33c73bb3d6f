"""The regions that classes are crossed with."""

from __future__ import annotations

from dataclasses import replace

from ...errors import InputError
from ...geodata.raster import Raster
from ...geodata.vectors.footprint import Footprint
from ...geodata.vectors.shapes import Shapes
from ...limits import MAX_SUBREGIONS
from ...progress import Progress
from ...tables.table import Categories, Table


def region_footprints(
    table: Table, shapes: Shapes, field: str, raster: Raster, progress: Progress
) -> dict[str, Footprint]:
    """By name, in the layer's order. Polygons of one name are one region, and those with none are in none."""
    header = table.require(field, parameter="REGION_FIELD") if field else table.find("name")
    names = (table.categories(header) if header else Categories.of(range(1, len(table) + 1))).caseless()
    members: dict[str, list[bytes]] = {}
    for name, wkb in zip(names.tolist(), shapes.wkb):
        if name:
            members.setdefault(name, []).append(wkb)
    if len(members) > MAX_SUBREGIONS:
        raise InputError(
            "too_many_regions",
            "'{name}' has more than {limit:,} regions, which is the limit. As REGION_FIELD, choose a "
            "column that groups its polygons.",
            name=table.name,
            limit=MAX_SUBREGIONS,
        )
    footprints: dict[str, Footprint] = {}
    for name, polygons in members.items():
        progress.report(len(footprints) / len(members))
        footprints[name] = Footprint.of(replace(shapes, wkb=tuple(polygons)), raster.grid)
    if not any(footprint.pixels for footprint in footprints.values()):
        raise InputError(
            "regions_miss_map",
            "No region of '{regions}' covers a pixel centre of '{name}'. Check that it has named "
            "polygons, that they overlap the map, and the CRS of both.",
            regions=table.name,
            name=raster.source.name,
        )
    return footprints
