"""The units, and which of them each row of each file is about."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.crs import is_geographic, metres_per_unit, spatial_reference
from ...geodata.lookup import Points
from ...limits import MAX_UNITS
from ...messages import Problem, first_few, tr
from ...sample.fields import SEED, STRATUM
from ...tables.table import Categories
from .columns import ADJUDICATION, LABELS, SAMPLE
from .sources import Source

# Wide enough for coordinates rounded to three decimals of a degree, and for a point set in a small plot.
_FAR_METRES = 100
_FAR_SHARE_OF_EXTENT = 0.05
_NEAR_METRES = 1
_MOST_MISPLACED_SHARE = 0.1


@dataclass(frozen=True)
class MergedUnits:
    ids: list[str]
    points: Points | None
    of_row: np.ndarray  # for the rows of all sources; -1 for an unknown id
    misplaced: np.ndarray


def find_units(sources: Sequence[Source], warnings: list[Problem]) -> MergedUnits:
    """The sample's, or without one, all that the label files hold."""
    sample = sources[0] if sources[0].role == SAMPLE else None
    ids = _sample_ids(sample) if sample else _all_ids(sources)
    position = {key.casefold(): index for index, key in enumerate(ids)}
    points, of_row, misplaced = None, [], []
    draws: dict[int, tuple[str, str]] = {}
    for source in sources:
        unit = np.array([position.get(key.casefold(), -1) for key in source.ids.keys], np.intp)
        unit = unit[source.ids.index]
        _refuse_if_unrelated(source, unit, ids)
        _refuse_another_draw(source, unit, draws)
        far = np.zeros(len(unit), bool)
        if source.points is not None:
            defines_units = source is sample or (sample is None and source.role == LABELS)
            if points is None and defines_units:
                points = Points(np.full(len(ids), np.nan), np.full(len(ids), np.nan), source.points.crs)
            if points is not None and _comparable(points, source.points):
                here = source.points.to(points.crs)
                if defines_units:
                    _fill_gaps(points, here, unit)
                far = _far_rows(source, here, unit, points)
            elif points is not None:
                warning = Problem(
                    "places_not_compared",
                    "The points of '{name}' could not be compared with the units' because one of them has no "
                    "CRS. Check that the file belongs to this sample.",
                    name=source.name,
                )
                warnings.append(warning)
        of_row.append(unit)
        misplaced.append(far)
    return MergedUnits(ids, points, np.concatenate(of_row), np.concatenate(misplaced))


def _sample_ids(sample: Source) -> list[str]:
    if not len(sample.table):
        raise InputError(
            "no_units", "'{table}' has no units. Check its filter and selection.", table=sample.name
        )
    return list(sample.table.unique_keys(sample.id_column))


def _all_ids(sources: Sequence[Source]) -> list[str]:
    column = Categories.joined([source.ids for source in sources if source.role == LABELS])
    ids = list(column.caseless().counts())
    if not ids:
        raise InputError("no_ids", "No row of LABELS has an id. Check the files and ID_FIELD.")
    if len(ids) > MAX_UNITS:
        raise InputError(
            "too_many_units", "LABELS holds more than {limit:,} units, which is the limit.", limit=MAX_UNITS
        )
    return ids


def _refuse_if_unrelated(source: Source, unit: np.ndarray, ids: Sequence[str]) -> None:
    if len(unit) and (unit < 0).all():
        raise InputError(
            "no_id_matches",
            "No id in the column '{column}' of '{name}' belongs to a unit. It has {found}; the units are "
            "{ids}. Check the file and ID_FIELD.",
            column=source.id_column,
            name=source.name,
            found=first_few((f"'{key}'" for key in source.ids.keys), 3),
            ids=first_few(ids, 3),
        )


def _refuse_another_draw(source: Source, unit: np.ndarray, draws: dict[int, tuple[str, str]]) -> None:
    """Every draw numbers its units from 1. `draws` gathers each unit's seed and stratum, as first seen."""
    if not (source.table.find(SEED) and source.table.find(STRATUM)):
        return
    stated = zip(source.table.column(SEED).tolist(), source.table.column(STRATUM).tolist())
    differs = [
        draws.setdefault(at, draw) != draw for at, draw in zip(unit.tolist(), stated) if at >= 0 and all(draw)
    ]
    if sum(differs) > _MOST_MISPLACED_SHARE * len(differs):
        raise InputError(
            "other_draw",
            "'{name}' belongs to another sample: in {differing:,} of its {rows:,} rows, the seed or the "
            "stratum is not that of the unit with the same id. Leave it out, or merge it with its own "
            "sample.",
            name=source.name,
            differing=sum(differs),
            rows=len(differs),
        )


def _comparable(first: Points, second: Points) -> bool:
    """Coordinates with no CRS are too large for degrees, but may share the other's projection."""
    return bool(first.crs and second.crs) or not is_geographic(first.crs or second.crs)


def _fill_gaps(points: Points, here: Points, unit: np.ndarray) -> None:
    rows = np.flatnonzero((unit >= 0) & np.isnan(points.x[unit]) & np.isfinite(here.x + here.y))
    filled, first = np.unique(unit[rows], return_index=True)
    points.x[filled], points.y[filled] = here.x[rows[first]], here.y[rows[first]]


def _far_rows(source: Source, here: Points, unit: np.ndarray, points: Points) -> np.ndarray:
    """A few far points were moved by accident. Many mean that the ids are another sample's."""
    as_given = source.points or here  # a point that cannot be reprojected counts as far
    checked = (unit >= 0) & np.isfinite(as_given.x + as_given.y + points.x[unit] + points.y[unit])
    if not checked.any():
        return checked
    distance = _metres(here.x - points.x[unit], here.y - points.y[unit], here.y, points.crs)
    west, east, south, north = (end(axis) for axis in (points.x, points.y) for end in (np.nanmin, np.nanmax))
    extent = float(_metres(east - west, north - south, south, points.crs))
    limit = np.clip(_FAR_SHARE_OF_EXTENT * extent, _NEAR_METRES, _FAR_METRES) if extent else _FAR_METRES
    far = checked & ~(distance <= limit)
    if far.sum() > _MOST_MISPLACED_SHARE * checked.sum():
        raise InputError(
            "other_sample",
            "'{name}' belongs to another sample: {far:,} of its {rows:,} points lie more than "
            "{limit:,.0f} m from the unit with the same id, such as {ids}. {remedy}",
            name=source.name,
            far=int(far.sum()),
            rows=int(checked.sum()),
            limit=float(limit),
            ids=first_few(source.ids.select(far).tolist(), 3),
            remedy=tr("Give the conflicts of this sample.")
            if source.role == ADJUDICATION
            else tr("Leave it out, or check its CRS and ID_FIELD."),
        )
    return np.asarray(far)


def _metres(across: np.ndarray, along: np.ndarray, y: np.ndarray, crs: str) -> np.ndarray:
    if is_geographic(crs):
        across = ((across + 180) % 360 - 180) * np.cos(np.radians(y))
    return np.asarray(np.hypot(across, along) * (metres_per_unit(spatial_reference(crs)) if crs else 1))
