"""Putting imagery into a form's GeoPackage."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import product
from sqlite3 import Connection
from typing import Any

import numpy as np

from ....errors import OutputError
from ....messages import Problem, first_few
from ....progress import Progress
from .cutting import Cutting, misses_units
from .stored import CHIPS_TABLE, LAYOUT_TABLE, SERIES_TABLE, ChipLayout, StoredImagery


def store_cuts(
    database: Connection, form: str, ids: Sequence[Any], cutting: Cutting, progress: Progress
) -> list[Problem]:
    """`form` is the name of the form's layer."""
    layout, off, any_clear = cutting.layout, [], False
    _create_tables(database, form, ids, layout)
    rows = list(product(enumerate(layout.dates), layout.bands))
    with database, closing(cutting.cuts(progress)) as cuts:
        for cut in cuts:
            unit, cloudy = ids[cut.unit], cut.cloudy.tolist()
            if cut.chips is not None:
                chips = str(unit), json.dumps(cut.outline), cut.chips
                database.execute("INSERT INTO mapassay_chips VALUES (?, ?, ?)", chips)
            # SQLite stores NaN as NULL.
            values = zip(rows, cut.series.ravel().tolist())
            database.executemany(
                "INSERT INTO unit_series VALUES (NULL, ?, ?, ?, ?, ?)",
                ((unit, date, name, value, cloudy[index]) for ((index, date), name), value in values),
            )
            any_clear = any_clear or not all(cloudy)
            if np.isnan(cut.series).all():
                off.append(unit)
    if len(off) == len(ids):
        raise misses_units()
    warnings = _without_imagery(off)
    if not any_clear:
        warnings.append(
            Problem(
                "always_cloudy",
                "CLOUDS marks every unit as cloudy on every date. A mask must be 0 where the sky is clear.",
            )
        )
    return warnings


def copy_units(
    database: Connection, form: str, ids: Sequence[Any], sources: Sequence[StoredImagery]
) -> list[Problem]:
    """Each unit comes from the first source that has it, of those with the first one's dates and bands."""
    _create_tables(database, form, ids, sources[0].layout)
    database.execute("CREATE TEMP TABLE wanted (unit_id TEXT PRIMARY KEY)")
    with database:
        database.executemany("INSERT OR IGNORE INTO wanted VALUES (?)", ([str(unit)] for unit in ids))
    for source in (source for source in sources if source.layout == sources[0].layout):
        database.execute("ATTACH ? AS source", [str(source.path)])
        database.executescript(
            """BEGIN;
            INSERT INTO main.mapassay_chips SELECT * FROM source.mapassay_chips WHERE unit_id IN wanted;
            INSERT INTO main.unit_series SELECT NULL, unit_id, date, name, value, cloud
                FROM source.unit_series WHERE CAST(unit_id AS TEXT) IN wanted ORDER BY fid;
            DELETE FROM wanted WHERE unit_id IN (SELECT CAST(unit_id AS TEXT) FROM main.unit_series);
            COMMIT;
            DETACH source"""
        )
    return _without_imagery(unit for (unit,) in database.execute("SELECT unit_id FROM wanted"))


def _create_tables(database: Connection, form: str, ids: Sequence[Any], layout: ChipLayout) -> None:
    taken = database.execute(
        "SELECT name FROM sqlite_master WHERE name COLLATE NOCASE IN (?, ?, ?)",
        (SERIES_TABLE, LAYOUT_TABLE, CHIPS_TABLE),
    ).fetchone()
    if taken:
        raise OutputError(
            "imagery_table_taken",
            "The GeoPackage already has a table '{table}' that is not this form's. Save a form with imagery "
            "in a file of its own.",
            table=taken[0],
        )
    id_type = "INTEGER" if all(isinstance(unit, int) for unit in ids) else "TEXT"
    # Only the series is listed in gpkg_contents, so QGIS does not offer the other two as layers.
    database.executescript(
        f"""CREATE TABLE mapassay_imagery (form TEXT, layout TEXT);
        CREATE TABLE mapassay_chips (unit_id TEXT PRIMARY KEY, outline TEXT, chips BLOB);
        CREATE TABLE unit_series (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
            unit_id {id_type}, date TEXT, name TEXT, value REAL, cloud INTEGER)"""
    )
    with database:
        database.execute(
            "INSERT INTO gpkg_contents (table_name, data_type, identifier) "
            "VALUES ('unit_series', 'attributes', 'unit_series')"
        )
        database.execute("INSERT INTO mapassay_imagery VALUES (?, ?)", (form, layout.as_json()))


def _without_imagery(units: Iterable[Any]) -> list[Problem]:
    ids = sorted(units)
    warning = Problem(
        "units_off_imagery",
        "Units with no imagery on any date: {count:,} ({ids}). They stay in the form; label them from "
        "other images.",
        count=len(ids),
        ids=first_few(map(str, ids)),
    )
    return [warning] if ids else []
