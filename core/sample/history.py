"""What a sample's own fields say of how it was planned, drawn and labelled."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geodata.counting.census import Census
from ..legend import Legend, ordered
from ..report.columns import Columns
from ..tables.table import Categories, Table
from . import fields, form_fields
from .stored_design import StoredDesign
from .summary import Aim, History, Round, StrataRules

_COUNTS = ("units", "readers", "compared", "agreed", "majority")


def read_history(table: Table, stored: StoredDesign | None, used_rows: np.ndarray) -> History:
    history = History() if stored is None else _drawing(table, stored)
    if stored is None and not table.find(form_fields.READ_STATS):
        return history
    decision = _cells(table, form_fields.DECISION)
    return replace(
        history,
        rounds=tuple(_rounds(table, used_rows)),
        adjudicated=int((decision[used_rows] == form_fields.ADJUDICATED).sum()),
        unsettled=int((np.delete(decision, used_rows) == form_fields.CONFLICT).sum()),
    )


def aim_columns(aim: Aim, rows: int) -> Columns:
    """For a plan's table and for its sample."""
    if aim.classes:
        return {
            fields.TARGETS: (str, [";".join(aim.classes)] * rows),
            fields.PLANNED_ERROR: (float, [aim.area_error] * rows),
        }
    return {fields.PLANNED_ACCURACY_ERROR: (float, [aim.accuracy_error] * rows)} if aim.accuracy_error else {}


def read_aim(table: Table) -> Aim:
    """The units of a top-up may have none of their own."""
    classes = next(filter(None, _cells(table, fields.TARGETS)), "").split(";")
    errors = (_first_positive(table, name) for name in (fields.PLANNED_ERROR, fields.PLANNED_ACCURACY_ERROR))
    return Aim(tuple(filter(None, classes)), *errors)


def round_text(labelling: Round) -> str:
    """As `_rounds` reads it. The alphas of many dates would not fit."""
    alphas = sorted(round(alpha, 6) for alpha in labelling.alphas)
    return fields.packed(
        {
            **{name: [getattr(labelling, name)] for name in _COUNTS},
            "alpha": sorted({*alphas[:1], *alphas[-1:]}),
            "tolerance": [] if labelling.tolerance is None else [labelling.tolerance],
        }
    )


def under_legend(history: History, legend: Legend) -> History:
    """A class that the legend recodes may now have another's key. It is no target, and keeps its old name."""

    def is_kept(key: str) -> bool:
        return all(legend.group(side) == side for side in key.split(">"))

    stored = {key: name for key, name in history.class_names.items() if name != key}
    renamed = {key: name for key, name in legend.names.items() if name != key and is_kept(key)}
    aim = replace(history.aim, classes=tuple(filter(is_kept, history.aim.classes)))
    return replace(history, aim=aim, class_names={**legend.names, **stored, **renamed})


def pixel_side(census: Census) -> float | None:
    """In metres, if the pixels are squares of one size on the ground."""
    area, (_, across, skew, _, tilt, down) = census.cells.basis.cell_m2, census.raster.grid.transform
    is_square = math.isclose(math.hypot(across, tilt), math.hypot(skew, down), rel_tol=1e-3)
    return round(math.sqrt(area), 6) if area and is_square else None


def _drawing(table: Table, stored: StoredDesign) -> History:
    classes = list(stored.map_classes.values())
    seeds = _cells(table, fields.SEED)
    draws = Counter(filter(None, seeds))
    first_draw = _first_draw(table, seeds) if len(draws) > 1 else sum(draws.values())
    return History(
        aim=read_aim(table),
        pixel_ha=stored.total_ha / stored.total_pixels if stored.total_ha and stored.total_pixels else None,
        pixel_m=_first_positive(table, fields.PIXEL_SIDE),
        split_classes=len(set(classes)) < len(classes),
        rules=_rules(table),
        class_names=_with_both_dates(stored.map_legend.names),
        first_draw=first_draw,
        added=sum(draws.values()) - first_draw,
        draws=len(draws),
    )


def _first_draw(table: Table, seeds: np.ndarray) -> int:
    """Its units come before any of another seed. A later top-up may have its seed again."""
    ids = _cells(table, fields.UNIT_ID)[seeds != ""].tolist()
    rank, seeds = Categories.of(ids).positions(ordered(ids)), seeds[seeds != ""]
    is_first_seed = seeds == seeds[rank.argmin()]
    return int((is_first_seed & (rank <= rank[~is_first_seed].min())).sum())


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
            is_merged = set(decisions[texts == text]) - {"", form_fields.SINGLE, form_fields.UNLABELLED}
            yield Round(units, 0 if is_merged else len(set(map(str.casefold, readers[texts == text])) - {""}))


def _cells(table: Table, name: str) -> np.ndarray:
    """Without the table's own checks, because nothing here is worth refusing a sample for."""
    header = table.find(name)
    cells = Categories.of(table.columns[header]) if header else table.column()
    return np.array(cells.keys, object)[cells.index]


def _first_positive(table: Table, name: str) -> float | None:
    values = np.array([])
    with suppress(InputError):
        if header := table.find(name):
            values = table.numbers(header)
    return next(iter(values[values > 0].tolist()), None)
