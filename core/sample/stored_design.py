"""The design that one of our own samples carries in its fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..errors import DesignError
from ..legend import Legend, ordered
from ..messages import Problem
from ..strata import Strata
from ..tables.table import Categories, Table
from . import fields
from .fields import Uncovered
from .summary import SIMPLE, STRATIFIED

MISSING_STRATA = "not_in_layer"
_DRAWN_KINDS = (STRATIFIED, fields.SPREAD, SIMPLE, fields.SYSTEMATIC)


@dataclass(frozen=True)
class StoredDesign:
    kind: str
    seed: int | None
    stratum: Categories
    strata: Strata  # those that have a unit in the table
    drawn: dict[str, int]
    total_pixels: float | None
    total_ha: float | None
    map_classes: Mapping[str, str]  # by stratum, where the strata were built from a map
    map_legend: Legend
    uncovered: Uncovered | None

    @property
    def is_stratified(self) -> bool:
        return self.kind in (STRATIFIED, fields.SPREAD)

    def all_strata(self, mapped: Strata | None) -> Strata:
        """With the strata that have no unit too: by name if the map can tell it, else as one."""
        strata = self.strata
        pixels, area_ha = (
            None if total is None or sizes is None else total - sizes.sum()
            for total, sizes in ((self.total_pixels, strata.pixels), (self.total_ha, strata.area_ha))
        )
        gap = area_ha if pixels is None else pixels
        if gap is None or abs(gap) <= (0.5 if pixels is not None else 1e-7 * strata.sizes.sum()):
            return strata
        if gap < 0:
            raise _mixed_samples()
        rest = Strata((MISSING_STRATA,), np.array([pixels or np.nan]), np.array([area_ha or np.nan]))
        if mapped is not None:
            others = mapped.regrouped(["" if key in strata.keys else key for key in mapped.keys])
            if others.pixels is not None and others.pixels.sum() == pixels:
                rest = others
        all_pixels, all_area = (
            None if ours is None or theirs is None else np.concatenate([ours, theirs])
            for ours, theirs in ((strata.pixels, rest.pixels), (strata.area_ha, rest.area_ha))
        )
        return Strata(strata.keys + rest.keys, all_pixels, all_area, strata.legend.over(rest.legend))


def stored_kind(table: Table) -> str:
    """The value of the `design` field, or "" for a sample from elsewhere."""
    header = table.find(fields.DESIGN)
    kinds = {key.casefold() for key in table.categories(header).counts()} if header else set()
    if kinds == {"none"}:
        return "none"
    if not kinds or not table.find(fields.STRATUM) or not table.find(fields.STRATUM_PIXELS):
        return ""
    if len(kinds) > 1:
        raise _mixed_samples()
    if (kind := kinds.pop()) not in _DRAWN_KINDS:
        raise DesignError(
            "unknown_stored_design",
            "The column design of '{table}' holds '{kind}', so it is not known how the sample was drawn. "
            "Restore the word that it had, which is one of these: {kinds}.",
            table=table.name,
            kind=kind,
            kinds=_DRAWN_KINDS,
        )
    return kind


def read_stored_design(table: Table) -> StoredDesign:
    stratum = table.categories(table.require(fields.STRATUM))
    keys = ordered(stratum.counts())
    index = stratum.positions(keys)
    rows = np.flatnonzero(index >= 0)
    first_row = rows[np.unique(index[rows], return_index=True)[1]]

    def by_stratum(name: str) -> np.ndarray | None:
        header = table.find(name)
        values = np.full(len(table), np.nan) if header is None else table.numbers(header)
        if np.isnan(values[rows]).all():
            return None
        differing = rows[~np.isclose(values[rows], values[first_row][index[rows]], rtol=1e-6)]
        if len(differing):
            problem = Problem(
                "design_field_differs",
                "this differs from other units of its stratum. Use one sample at a time, with its design "
                "fields as drawn.",
            )
            raise table.cell_error(header or name, differing[0], problem)
        return values[first_row]

    def overall(name: str) -> float | None:
        values = by_stratum(name)
        if values is not None and not np.allclose(values, values[0], rtol=1e-6):
            raise _mixed_samples()
        return None if values is None else float(values[0])

    def texts(name: str) -> dict[str, str]:
        header = table.find(name)
        return dict(zip(keys, table.categories(header).select(first_row).tolist())) if header else {}

    legend = Legend({key: name for key, name in texts(fields.STRATUM_NAME).items() if name not in ("", key)})
    strata = Strata(keys, by_stratum(fields.STRATUM_PIXELS), by_stratum(fields.STRATUM_AREA), legend)
    if strata.sizes is None:
        raise DesignError(
            "empty_design_fields",
            "The design fields of '{table}' are empty. Restore them, or give STRATA or STRATA_TABLE.",
            table=table.name,
        )
    drawn = by_stratum(fields.STRATUM_UNITS)
    seeds = table.numbers(header, whole=True) if (header := table.find(fields.SEED)) else np.array([np.nan])
    map_names = texts(fields.MAP_NAME)
    map_classes = texts(fields.MAP_CLASS) if map_names else {}
    share, lost = overall(fields.UNCOVERED_SHARE), by_stratum(fields.STRATUM_UNCOVERED)
    uncovered = None
    if share is not None and lost is not None:
        uncovered = Uncovered(
            share, overall(fields.UNCOVERED_AREA), dict(zip(keys, map(round, lost.tolist())))
        )
    return StoredDesign(
        map_classes=map_classes,
        map_legend=Legend({code: map_names[key] for key, code in map_classes.items()}),
        uncovered=uncovered,
        kind=stored_kind(table),
        seed=int(seeds[0]) if np.isfinite(seeds[0]) else None,
        stratum=stratum,
        strata=strata,
        drawn={} if drawn is None else dict(zip(keys, map(round, drawn.tolist()))),
        total_pixels=overall(fields.TOTAL_PIXELS),
        total_ha=overall(fields.TOTAL_AREA),
    )


def _mixed_samples() -> DesignError:
    return DesignError(
        "mixed_samples",
        "The design fields disagree between units, as if samples were mixed. Use one sample at a time.",
    )
