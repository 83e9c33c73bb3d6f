"""`MASK` and `IGNORE` where the strata's sizes were fixed without them.

Leaving out the units alone would stretch the rest over the whole of their strata.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..legend import class_key
from ..messages import Problem
from ..strata import Strata
from ..survey.nonresponse import responding_alike
from .map_side import MapSide
from .population import Population
from .request import SampleRequest
from .units import Screening

_SAME_SIZE = 1.001


def leave_out_by_hand(request: SampleRequest, units: Screening, mapped: MapSide) -> None:
    """For map classes from a column. A lookup in the map has already done this."""
    if request.map.raster is not None and not request.map.field:
        return
    if request.mask is not None:
        points = units.located("MASK").to(request.mask.crs)
        units.leave_out("no_location", np.isnan(points.x + points.y))
        units.leave_out("outside_mask", ~points.inside(request.mask))
    units.leave_out("ignored", mapped.classes.where(*map(class_key, request.ignore)))


def within_study_area(
    population: Population, request: SampleRequest, units: Screening, mapped: MapSide
) -> Population:
    """Shrink the strata where their new sizes are known, and otherwise treat the study area as a
    subregion.
    """
    strata = population.strata
    counted_from_map = population.census is not None and population.census is mapped.census
    if counted_from_map or np.isinf(strata.sizes).any() or (request.mask is None and not request.ignore):
        return population
    outside = units.left_out_as("ignored")
    if population.census is None:
        outside = outside | units.left_out_as("outside_mask")
    position = population.stratum.positions(strata.keys)
    if mapped.known and (position == mapped.classes.positions(strata.keys))[units.kept].all():
        smaller = _recounted(strata, mapped.sizes)
        ignored = [key for key in map(class_key, request.ignore) if key in strata.keys]
        if smaller is None and population.stratum.where(*ignored)[outside].all():
            smaller = strata.regrouped(["" if key in ignored else key for key in strata.keys])
        if smaller is not None:
            return replace(
                population, strata=smaller, limited=not np.array_equal(smaller.sizes, strata.sizes)
            )
    outside = outside & (position >= 0)
    if outside.any():
        keep_in_design(outside, position, request, units)
        units.warnings.append(
            Problem(
                "study_area_cuts_strata",
                "MASK or IGNORE cuts through the strata, so the study area is treated as a subregion: its "
                "size is estimated from the sample too.",
            )
        )
    return population


def keep_in_design(
    outside: np.ndarray, stratum: np.ndarray, request: SampleRequest, units: Screening
) -> None:
    """For units beyond the area that the figures describe, which tell how much of each stratum that is."""
    members, inside = np.flatnonzero(outside), ~outside & ~units.outside & (stratum >= 0)
    if not request.design.cluster_field:
        members = members[responding_alike(stratum[members], stratum[inside], units.kept[inside])]
    units.outside[members] = True


def _recounted(strata: Strata, now: Strata | None) -> Strata | None:
    if now is None:
        return None
    now = now.regrouped([key if key in strata.keys else "" for key in now.keys])
    before, after = (strata.pixels, now.pixels) if strata.area_ha is None else (strata.area_ha, now.area_ha)
    if (
        before is None
        or after is None
        or (after > _SAME_SIZE * before[[*map(strata.keys.index, now.keys)]]).any()
    ):
        return None
    return replace(now, legend=strata.legend.over(now.legend))
