"""A sample that is to be topped up."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import DesignError
from ...geodata.counting.census import Census
from ...geodata.lookup import Points, look_up
from ...messages import Problem
from ...progress import Progress
from ...sample import fields
from ...sample.checks.own_sample import distances_moved, extra_rows, moved_units
from ...sample.locations import locate
from ...sample.request import Places
from ...sample.stored_design import read_stored_design, stored_kind
from ...sample.summary import SIMPLE, STRATIFIED
from ...sample.units import Screening
from ...tables.table import Table
from .random_pixels import Drawn


@dataclass(frozen=True)
class EarlierSample:
    drawn: Drawn
    ids: np.ndarray
    seeds: np.ndarray


def design_to_extend(table: Table) -> str:
    design = stored_kind(table)
    if design not in (STRATIFIED, fields.SPREAD, SIMPLE):
        raise DesignError(
            "cannot_extend",
            "Only a stratified, spread or simple sample from Draw sample can be extended, and '{name}' is "
            "not one. Draw a new sample instead.",
            name=table.name,
        )
    return design


def read_earlier(table: Table, points: Points | None, census: Census, progress: Progress) -> EarlierSample:
    """Old and new units make one random sample only if they come from the same pixels."""
    stored = read_stored_design(table)
    now = dict(zip(census.keys, census.pixels.tolist()))
    then = dict(zip(stored.strata.keys, np.asarray(stored.strata.pixels).tolist()))
    if any(now.get(key) != pixels for key, pixels in then.items()) or stored.total_pixels not in (
        None,
        sum(now.values()),
    ):
        raise DesignError(
            "strata_changed",
            "The strata are not those that '{name}' was drawn from: their pixel counts differ. Give the "
            "same MAP, IGNORE, MASK, TRAINING and TRAINING_DISTANCE as then. For a sample from Design "
            "sample, MAP is the strata raster that it wrote.",
            name=table.name,
        )
    counts = stored.stratum.counts()
    lost_stratum = stored.kind != SIMPLE and len(counts) < len(now)
    if table.warnings or lost_stratum or any(counts[key] < units for key, units in stored.drawn.items()):
        raise DesignError(
            "units_missing",
            "Units of '{name}' are missing. Give the whole sample, with no filter or selection.",
            name=table.name,
        )
    located = Screening.of(table, locate(table, Places(points), census.raster.grid)).located("EXTEND")
    distances = distances_moved(table, located, stored, census.raster.grid.crs)
    for failure in (extra_rows(table, stored), None if distances is None else moved_units(table, distances)):
        if failure is not None:
            raise DesignError.of(failure)
    found = look_up(census.raster, located, progress)
    stratum = stored.stratum.positions(census.keys)
    moved = np.flatnonzero(~found.found | (stratum < 0) | (census.codes[stratum] != found.code))
    if len(moved):
        problem = Problem(
            "unit_outside_stratum",
            "the unit does not lie in this stratum of the map. Restore its place, or give the original map.",
        )
        raise table.cell_error(fields.STRATUM, moved[0], problem)
    ids, seeds = (
        table.sizes(table.require(name), whole=True).astype(np.int64)
        for name in (fields.UNIT_ID, fields.SEED)
    )
    return EarlierSample(Drawn(stratum, found.row, found.column), ids, seeds)
