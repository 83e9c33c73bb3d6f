"""The map's class at each unit, and what is known of its classes' sizes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...geodata.census import Census, take_census
from ...geodata.raster import Raster
from ...labels import Matcher
from ...legend import Legend
from ...progress import Progress
from ...results import sample as fields
from ...strata import Strata
from ...table import Categories
from ..class_areas import strata_of
from .request import EstimateRequest
from .stored_design import StoredDesign
from .units import Units

MAP_COLUMNS = ("map", "map_class", "mapped")


@dataclass(frozen=True)
class MapSide:
    classes: Categories  # at each unit, before groups merge them
    legend: Legend
    census: Census | None
    sizes: Strata | None  # of its classes, from the census

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(self.sizes.keys if self.sizes else ()), *self.classes.counts()]))


def read_map(
    request: EstimateRequest,
    raster: Raster | None,
    units: Units,
    stored: StoredDesign | None,
    progress: Progress,
) -> MapSide:
    legend, census, sizes = request.legend, None, None
    if raster is not None:
        census = take_census(raster, progress.part(0, 0.7))
        sizes = strata_of(census, legend)
        legend = sizes.legend
        if not request.map_field:
            return MapSide(units.read(raster, "MAP", progress.part(0.7, 1)), legend, census, sizes)

    candidates = (*MAP_COLUMNS, fields.STRATUM) if stored else MAP_COLUMNS
    header = units.table.require(
        *([request.map_field] if request.map_field else candidates), parameter="MAP_FIELD"
    )
    column = units.categories(header, "MAP_FIELD")
    strata = sizes or request.strata or (stored and stored.strata)
    known: tuple[str, ...] = ()
    if strata:
        # Strata lend their spellings and names to the map's classes only where they are those classes.
        named = legend.over(strata.legend)
        if not Matcher(strata.keys, named).resolve(column)[1] and _is_stratum(column, units, request):
            known, legend = strata.keys, named
    classes = Matcher(known or (sizes.keys if sizes else ()), legend).resolve(column)[0]
    units.leave_out("nodata", classes.where(""))
    return MapSide(classes, legend, census, sizes)


def _is_stratum(column: Categories, units: Units, request: EstimateRequest) -> bool:
    header = units.table.find(request.stratum_field or fields.STRATUM)
    if header is None:
        return True
    spelling = (
        side.renamed(key.casefold() for key in side.keys) for side in (column, units.categories(header, ""))
    )
    return same_partition(*spelling)


def same_partition(one: Categories, other: Categories) -> bool:
    """Whether two columns sort the rows that both fill into the same groups, whatever they call them."""
    both = ~(one.where("") | other.where(""))
    first, second = np.divmod(np.unique((one.index * len(other.keys) + other.index)[both]), len(other.keys))
    return len(first) == len(np.unique(first)) == len(np.unique(second))
