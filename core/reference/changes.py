"""Classes of change, such as 1>2, taken apart into the classes of one date."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..legend import Legend, class_key, ordered
from ..sample.fields import MAP_NAME, REFERENCE
from ..sample.form_fields import FROM, TO
from ..sample.map_side import MAP_COLUMNS
from ..sample.questions import change_key, year_of
from ..tables.matching import CANNOT_INTERPRET
from ..tables.table import Table

# Change strata are named "Forest → Water" and, in any language, "Forest (stable)".
_ARROW = "→"
_STABLE = re.compile(r"\s*[(（][^(（]*[)）]$")


def sides(change: str) -> tuple[str, str] | None:
    """
    >>> sides("1>2"), sides("Trees >5 m → Water"), sides("1")
    (('1', '2'), ('Trees >5 m', 'Water'), None)
    """
    if change.casefold() == CANNOT_INTERPRET:
        return CANNOT_INTERPRET, CANNOT_INTERPRET
    parts = list(map(class_key, change.split(_ARROW if _ARROW in change else ">")))
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else None


def changes_among(keys: Iterable[str]) -> dict[str, tuple[str, str]]:
    """Names such as "Trees >5 m" are no changes: some class must occur at both dates."""
    changes = {key: pair for key in keys if key != CANNOT_INTERPRET and (pair := sides(key))}
    earlier = {before for before, _ in changes.values()}
    return changes if any(after in earlier for _, after in changes.values()) else {}


def _mapped_names(sample: Table) -> Mapping[str, str]:
    return sample.by_key(sample.column(*MAP_COLUMNS).tolist(), MAP_NAME)


def classes_of_changes(sample: Table) -> Legend:
    """The classes of one date, if the sample's map shows change."""
    mapped = _mapped_names(sample)
    return single_date(Legend(mapped, declared=tuple(mapped))) if changes_among(mapped) else Legend()


def changes_by_name(sample: Table) -> dict[str, tuple[str, str]]:
    """The changes that a sample's map has, by their names in lower case."""
    names = _mapped_names(sample)
    return {names[key].casefold(): pair for key, pair in changes_among(names).items()}


def changes_answered(sample: Table) -> dict[str, str]:
    """The names of the changes that a form or its merge records. Each was on offer, even if not mapped."""
    if not (sample.find(FROM) and sample.find(TO)):
        return {}
    mapped, classes = _mapped_names(sample), classes_of_changes(sample)
    return {
        key: mapped.get(key) or f" {_ARROW} ".join(map(classes.name, pair))
        for pair in dict.fromkeys(zip(sample.column(FROM).tolist(), sample.column(TO).tolist()))
        if (key := change_key(*pair)) and key != CANNOT_INTERPRET
    }


def dates_of_change(sample: Table) -> tuple[str, str] | None:
    """The first and last dates' columns, if the sample's map shows change and no column holds that label."""
    if sample.find(REFERENCE) or not changes_among(_mapped_names(sample)):
        return None
    dated = sorted(filter(year_of, sample.columns), key=str.casefold)
    dated = dated or list(filter(None, map(sample.find, (FROM, TO))))
    return (dated[0], dated[-1]) if len(dated) > 1 else None


def with_change_labels(sample: Table, first: str, last: str) -> Table:
    """As a form that asks for a change would hold them."""
    before, after = sample.column(first).tolist(), sample.column(last).tolist()
    changes = list(map(change_key, before, after))
    others = {header: cells for header, cells in sample.columns.items() if header not in (first, last)}
    return replace(sample, columns={**others, FROM: before, TO: after, REFERENCE: changes})


def single_date(classes: Legend) -> Legend:
    """With each change replaced by its two classes."""
    changes = changes_among(classes.declared)
    if not changes:
        return classes
    names, colors = {}, {}
    for key, (before, after) in changes.items():
        name = classes.name(key)
        if before == after and _STABLE.search(name):
            names[before], colors[before] = _STABLE.sub("", name), classes.color(key)
        elif _ARROW in name:
            names.update(zip((before, after), sides(name) or ()))
    keys = ordered(side for key in classes.declared for side in changes.get(key, (key,)))
    own = {key: name for key, name in classes.names.items() if key not in changes}
    return Legend({**names, **own}, {**colors, **classes.colors}, classes.groups, keys)
