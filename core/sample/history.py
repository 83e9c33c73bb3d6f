"""What a sample's own fields say of how it was planned, drawn and labelled."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ..geodata.counting.census import Census
from ..legend import ordered
from ..report.columns import Columns
from ..tables.table import Categories, Table
from . import fields, form_fields
from .stored_design import StoredDesign
from .summary import History, Round, StrataRules

_COUNTS = ("units", "readers", "compared", "agreed", "majority")


def read_history(table: Table, stored: StoredDesign | None, used_rows: np.ndarray) -> History:
    history = History() if stored is None else _drawing(table, stored)
    if stored is None and not table.find(form_fields.READ_STATS):
        return history
    decision = _cells(table, form_fields.DECISION)
    return replace(
        history,
        rounds=tuple(_rounds(table, used_rows)),
        adjudicated=int((decision[used_rows] == "adjudicated").sum()),
        unsettled=int((np.delete(decision, used_rows) == "conflict").sum()),
    )


def aim_columns(targets: tuple[str, ...], error: float | None, rows: int) -> Columns:
    """What a plan seeks, for its table and its sample. With no targets, `error` is overall accuracy's."""
    if targets:
        return {
            fields.TARGETS: (str, [";".join(targets)] * rows),
            fields.PLANNED_ERROR: (float, [error] * rows),
        }
    return {fields.PLANNED_ACCURACY_ERROR: (float, [error] * rows)} if error else {}


def read_aim(table: Table) -> tuple[tuple[str, ...], float | None]:
    """As `aim_columns` takes it. The units of a top-up may have none of their own."""
    targets = tuple(filter(None, next(filter(None, _cells(table, fields.TARGETS)), "").split(";")))
    return targets, _first_positive(table, fields.PLANNED_ERROR if targets else fields.PLANNED_ACCURACY_ERROR)


def pixel_side(census: Census) -> float | None:
    """In metres, if the pixels are squares of one size on the ground."""
    area, (_, across, skew, _, tilt, down) = census.cells.basis.cell_m2, census.raster.grid.transform
    is_square = math.isclose(math.hypot(across, tilt), math.hypot(skew, down), rel_tol=1e-3)
    return round(math.sqrt(area), 6) if area and is_square else None


def _drawing(table: Table, stored: StoredDesign) -> History:
    targets, error = read_aim(table)
    classes = list(stored.map_classes.values())
    seeds = _cells(table, fields.SEED)
    draws = Counter(filter(None, seeds))
    first_draw = sum(draws.values())
    if len(draws) > 1:
        ids = _cells(table, fields.UNIT_ID).tolist()
        first_draw = draws[seeds[ids.index(ordered(ids)[0])]]
    return History(
        targets=targets,
        planned_error=error if targets else None,
        planned_accuracy_error=_first_positive(table, fields.PLANNED_ACCURACY_ERROR),
        pixel_ha=stored.total_ha / stored.total_pixels if stored.total_ha and stored.total_pixels else None,
        pixel_m=_first_positive(table, fields.PIXEL_SIDE),
        split_classes=len(set(classes)) < len(classes),
        rules=_rules(table),
        class_names=_with_both_dates(stored.map_legend.names),
        first_draw=first_draw,
        added=sum(draws.values()) - first_draw,
        draws=len(draws),
    )


def _rules(table: Table) -> StrataRules | None:
    texts = set(_cells(table, fields.STRATA_RULES)) - {""}
    rules = fields.unpacked(texts.pop()) if len(texts) == 1 else {}
    # With a rule of a later release, the others would tell only a part.
    return StrataRules(**rules) if rules and rules.keys() <= vars(StrataRules()).keys() else None


def _with_both_dates(names: Mapping[str, str]) -> dict[str, str]:
    """The name of a change holds those of its two classes."""
    changes = ((key.split(">"), name.split(" → ")) for key, name in names.items())
    sides = {key: name for keys, both in changes if len(keys) == len(both) for key, name in zip(keys, both)}
    return {**sides, **names}


def _rounds(table: Table, used_rows: np.ndarray) -> Iterator[Round]:
    texts, readers, decisions = (
        _cells(table, name)[used_rows]
        for name in (form_fields.READ_STATS, form_fields.INTERPRETER, form_fields.DECISION)
    )
    for text, units in Counter(texts.tolist()).items():
        if stats := fields.unpacked(text):
            counts = {name: int(stats[name][0]) for name in _COUNTS}
            alphas, tolerances = (tuple(map(float, stats.get(name, ()))) for name in ("alpha", "tolerance"))
            yield Round(**counts, alphas=alphas, tolerance=next(iter(tolerances), None))
        else:
            # A merged unit names only one of its readers.
            is_merged = set(decisions[texts == text]) - {"", "single", "unlabelled"}
            yield Round(units, 0 if is_merged else len(set(map(str.casefold, readers[texts == text])) - {""}))


def _cells(table: Table, name: str) -> np.ndarray:
    """Without the table's own checks, because nothing here is worth refusing a sample for."""
    header = table.find(name)
    cells = Categories.of(table.columns[header]) if header else table.column()
    return np.array(cells.keys, object)[cells.index]


def _first_positive(table: Table, name: str) -> float | None:
    values = table.numbers(header) if (header := table.find(name)) else np.array([])
    return next(iter(values[values > 0].tolist()), None)
