"""Which subregion each unit is in, from a column or from polygons, and the estimates for each."""

from __future__ import annotations

import numpy as np

from ...errors import InputError
from ...geodata.vectors.shapes import Outline, Shapes
from ...legend import is_code
from ...limits import MAX_SUBREGION_CELLS, MAX_SUBREGIONS
from ...messages import Problem, first_few
from ...progress import Progress
from ...sample.labelled_sample import LabelledSample
from ...sample.units import Units
from ...tables.table import Categories
from ..estimators import Assessor
from .request import SubregionSource
from .result import ELSEWHERE, FEW_UNITS, Subregion


def assess_subregions(
    source: SubregionSource,
    sample: LabelledSample,
    assessor: Assessor,
    warnings: list[Problem],
    progress: Progress,
) -> tuple[Subregion, ...]:
    units, pairs, holds = sample.units, sample.pairs, sample.relation.holds(sample.classes)
    polygon_names, name = None, source.field
    if source.polygons is not None:
        table, shapes = source.polygons
        header = table.require(name, parameter="REGION_FIELD") if name else table.find("name")
        polygon_names = (
            table.categories(header) if header else Categories.of(range(1, len(table) + 1))
        ).caseless()
        polygon_names = polygon_names.renamed(key or ELSEWHERE for key in polygon_names.keys)
        region = _containing(shapes, polygon_names, units, warnings)
    elif name:
        region = units.categories(name, "DOMAIN_FIELD").caseless()
    else:
        return ()
    region = region.renamed(key or ELSEWHERE for key in region.keys).select(units.kept)
    names = {*region.counts(), *(polygon_names.keys if polygon_names else ())}
    _refuse_too_many(len(names), len(assessor.classes))

    of_pair = region.index[pairs.unit]
    order = np.argsort(of_pair, kind="stable")
    members = dict(
        zip(region.keys, np.split(order, np.searchsorted(of_pair[order], range(1, len(region.keys)))))
    )
    subregions: list[Subregion] = []
    for name in sorted(
        names, key=lambda key: (key == ELSEWHERE, int(key) if is_code(key) else 0, key.casefold())
    ):
        progress.report(len(subregions) / len(names))
        chosen = members.get(name, order[:0])
        rows = np.flatnonzero(polygon_names.where(name)).tolist() if polygon_names else []
        assessment = assessor.assess(pairs.subset(chosen), holds) if len(chosen) else None
        subregions.append(Subregion(name, assessment, tuple(rows)))
    thin = [subregion.name for subregion in subregions if subregion.units < FEW_UNITS]
    if thin:
        warnings.append(
            Problem(
                "thin_subregions",
                "These subregions have under {least} labelled units, so their figures are rough or missing: "
                "{names}.",
                least=FEW_UNITS,
                names=first_few(thin),
            )
        )
    return tuple(subregions)


def _containing(shapes: Shapes, names: Categories, units: Units, warnings: list[Problem]) -> Categories:
    points = units.located("REGIONS").to(shapes.crs)
    point, shape = Outline.of(shapes, shapes.crs).containing(points.x, points.y)
    if not len(point):
        raise InputError(
            "regions_miss_units",
            "No unit lies in a polygon of '{name}'. Check the CRS of both.",
            name=shapes.name,
        )
    first = np.full(len(units), len(names.index))
    np.minimum.at(first, point, shape)
    index = np.append(names.index, len(names.keys))[first]
    shared = len(np.unique(point[(names.index[shape] != index[point]) & units.kept[point]]))
    if shared:
        warnings.append(
            Problem(
                "overlapping_subregions",
                "Subregions overlap. Units in several, each counted in the first only: {count:,}.",
                count=shared,
            )
        )
    return Categories((*names.keys, ""), index)


def _refuse_too_many(subregions: int, classes: int) -> None:
    limit = min(MAX_SUBREGIONS, MAX_SUBREGION_CELLS // classes**2)
    if subregions > limit:
        raise InputError(
            "too_many_subregions",
            "There are {count:,} subregions, and with this many classes the limit is {limit:,}. Check "
            "the column that names them, or use larger ones.",
            count=subregions,
            limit=limit,
        )
