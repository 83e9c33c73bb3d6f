"""Whether the units lie as those of a probability sample do: apart, and all over the area."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...geodata.counting.census import Census
from ...geodata.counting.map_classes import strata_of
from ...messages import Message, Problem, tr
from ...strata import Strata
from ...survey.chance import too_many
from ...survey.spread import Gap, Scatter, largest_gap
from ...tables.table import Categories, folded
from ..population import Population
from ..units import Units

_PLOT_IDS = ("plotid", "pl_plotid")
_IDS = (*_PLOT_IDS, "unit_id", "sampleid", "id")
_COUNTS = ("freq", "frequency", "count", "counts", "n", "units", "pixels")
_NO_ANSWER = ("unlabelled", "cannot_interpret", "ignored_label")
_NOTABLE_REPEATS = 0.05  # of the units
_NOTABLE_TOUCHING = 0.3


def repeated_places(units: Units, population: Population, census: Census | None) -> Problem | None:
    """A draw with replacement repeats some pixels of a small stratum, and that is allowed for."""
    table, kept, strata = units.table, units.kept, population.strata
    stratum = population.stratum.positions(strata.keys)[kept]
    places = []
    if units.points is not None:
        points = units.points.select(kept)
        place = np.column_stack([points.x, points.y])
        if census is not None:
            cells = np.column_stack(points.cells(census.raster.grid))
            place = np.where(cells < 0, place, cells)
        places.append(place[np.isfinite(place).all(axis=1)])
    if header := table.find(*(_IDS if units.points is None else _PLOT_IDS)):
        ids = units.categories(header, "").select(kept)
        if len(ids.counts()) > 1:  # ArcGIS gives a new layer an Id that is 0 in every row
            places.append(np.column_stack([ids.index, stratum])[~ids.where("")])
    repeats = max((len(place) - len(np.unique(place, axis=0)) for place in places if len(place)), default=0)
    if repeats < _NOTABLE_REPEATS * kept.sum() or not too_many(
        repeats, _pairs_per_pixel(stratum, strata) + 0.1
    ):
        return None
    return Problem(
        "places_repeated",
        "{count:,} of the {units:,} units repeat the place or the id of another, so the margins would be too "
        "narrow. Keep one row for each unit, or use Merge labels. If the rows are parts of one plot, name "
        "the plot's column in CLUSTER_FIELD.",
        count=repeats,
        units=int(kept.sum()),
    )


def counted_rows(units: Units, classes: Sequence[Categories]) -> Problem | None:
    """A table with a count column, in which no combination of these classes comes twice."""
    table = units.table
    header = next((header for header in table.columns if folded(header) in _COUNTS), None)
    if header is None or units.points is not None:
        return None
    combinations = np.unique(np.column_stack([column.index for column in classes]), axis=0)
    if len(combinations) < len(units) or set(table.categories(header).counts()) <= {"1"}:
        return None
    return Problem(
        "rows_with_counts",
        "Each row of '{table}' looks like a pair of classes with its count in '{column}', but would be "
        "counted as one unit. Give this table to Assess an error matrix.",
        table=table.name,
        column=header,
    )


def unlabelled_area(units: Units, population: Population, independent: np.ndarray) -> Problem | None:
    """The labelled units against all that were drawn."""
    points = units.located("")
    stratum = population.stratum.positions(population.strata.keys)
    usable = independent & np.isfinite(points.x + points.y) & (stratum >= 0)
    unanswered = np.any([units.left_out_as(reason) for reason in _NO_ANSWER], axis=0)
    if not unanswered.any():
        return None
    labelled, drawn = (
        Scatter(points.x[chosen], points.y[chosen], stratum[chosen])
        for chosen in (usable & units.kept, usable & (units.kept | unanswered))
    )
    gap = largest_gap(labelled, drawn, are_among_places=True)
    if gap is None:
        return None
    return Problem(
        "labelled_in_part",
        "In {gap}, few or none of the units have a label, so the figures would not be valid there. Label the "
        "units in the order of their ids, or give the labelled part of the area as MASK.",
        gap=_described(gap, population.strata),
    )


def unsampled_area(
    units: Units, population: Population, census: Census, independent: np.ndarray
) -> Problem | None:
    """The units against the pixels of a raster whose classes are the strata."""
    if census.overview is None:
        return None
    keys, overview = population.strata.keys, census.overview
    ours = _on_grid(units, population, census, independent)
    of_pixel = Categories.of_codes(overview.codes, np.ones(len(overview.codes), bool)).positions(keys)
    if gap := largest_gap(ours, Scatter(overview.columns, overview.rows, of_pixel), are_among_places=False):
        return Problem(
            "area_without_units",
            "There are few or no labelled units in {gap}, so the figures would not be valid there. If the "
            "sample was drawn in a part of the map, give that part as MASK. If the points were chosen by "
            "hand, set DESIGN to none.",
            gap=_described(gap, population.strata),
        )
    return None


def solid_blocks(
    units: Units, population: Population, census: Census, independent: np.ndarray
) -> Problem | None:
    """The raster need not show the strata: it only says which units are neighbours."""
    strata, width = population.strata, census.raster.grid.width
    if census is not population.census:
        strata = replace(
            strata,
            pixels=strata.shares * census.pixels.sum() * min(strata.size_ratio(strata_of(census)) or 1, 1),
        )
    ours = _on_grid(units, population, census, independent)
    # A spare column keeps the end of a row apart from the start of the next.
    cells = (ours.y * (width + 1) + ours.x) * len(strata.keys) + ours.stratum
    touching = sum(int(np.isin(cells + step * len(strata.keys), cells).sum()) for step in (1, width + 1))
    by_chance = 4 * _pairs_per_pixel(ours.stratum, strata)
    if touching < _NOTABLE_TOUCHING * len(cells) + 2 * by_chance or not too_many(touching, by_chance + 0.1):
        return None
    return Problem(
        "solid_blocks",
        "Most units lie in solid blocks of neighbouring pixels, as training data does. If the blocks were "
        "chosen by hand, set DESIGN to none. If they were drawn at random, name their column in "
        "CLUSTER_FIELD.",
    )


def _on_grid(units: Units, population: Population, census: Census, independent: np.ndarray) -> Scatter:
    rows, columns = units.located("").cells(census.raster.grid)
    stratum = population.stratum.positions(population.strata.keys)
    chosen = independent & (units.kept | units.outside) & (rows >= 0) & (stratum >= 0)
    return Scatter(columns[chosen], rows[chosen], stratum[chosen])


def _pairs_per_pixel(stratum: np.ndarray, strata: Strata) -> float:
    """How many pairs of independent units to expect on one and the same pixel."""
    if strata.pixels is None:
        return 0
    units = np.bincount(stratum[stratum >= 0], minlength=len(strata.keys))
    return float((units * (units - 1) / 2 / np.maximum(strata.pixels, 1)).sum())


def _described(gap: Gap, strata: Strata) -> Message:
    if gap.stratum is None:
        return tr("about {share:.0%} of the area", share=gap.share)
    name = strata.legend.name(strata.keys[gap.stratum])
    return tr("about {share:.0%} of the stratum '{name}'", share=gap.share, name=name)
