"""Matching labels, typed as codes or as names in any case, to classes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..errors import InputError
from ..legend import Legend, class_key, is_code
from ..messages import Message, first_few, tr
from .table import Categories, is_missing

CANNOT_INTERPRET = "cannot interpret"


class Matcher:
    def __init__(self, keys: Iterable[str], legend: Legend) -> None:
        """Labels are matched to `keys`, then to the legend's codes, groups and names."""
        self._legend = legend
        self._keys: dict[str, str] = {}
        for key in (*keys, *legend.declared, *legend.groups.values()):
            self._keys.setdefault(key.casefold(), key)
        self._named: dict[str, list[str]] = {}
        for key, name in legend.names.items():
            self._named.setdefault(class_key(name).casefold(), []).append(key)

    def match(self, label: str) -> str | None:
        named = self._named.get(label.casefold(), [])
        key = self._keys.get(label.casefold())
        if key is not None and (
            is_code(key) or not named or key in named or key in self._legend.groups.values()
        ):
            return key
        in_use = [key for key in named if key.casefold() in self._keys] or named
        if len(set(map(self._legend.group, in_use))) > 1:
            raise ambiguous_name(label, in_use)
        return in_use[0] if in_use else None

    def classes_named(self, name: str) -> list[str]:
        """The classes of this name once groups have merged them. A code counts as no name."""
        caseless = class_key(name).casefold()
        is_key = caseless in self._keys and not is_code(caseless)
        keys = [self._keys[caseless]] if is_key else self._named.get(caseless, [])
        return list(dict.fromkeys(map(self._legend.group, keys)))

    def resolve(self, labels: Categories) -> tuple[Categories, dict[str, int]]:
        """Labels as class keys, and the counts of those that match nothing, which keep their first
        spelling.
        """
        unmatched: dict[str, str] = {}
        keys = []
        for label in labels.keys:
            key = self.match(label) if label else ""
            if key is None:
                key = "" if is_missing(label) else unmatched.setdefault(label.casefold(), label)
            keys.append(key)
        resolved = labels.renamed(keys)
        return resolved, {
            key: count for key, count in resolved.counts().items() if key.casefold() in unmatched
        }


def ambiguous_name(label: str, keys: Iterable[str]) -> InputError:
    return InputError(
        "ambiguous_name",
        "The label '{label}' is the name of several classes: {codes}. Give them different names "
        "in LEGEND, or the same group.",
        label=label,
        codes=first_few(keys),
    )


def with_names(keys: Iterable[str], legend: Legend) -> list[str]:
    """For a message that says which classes there are."""
    return first_few((key if legend.name(key) == key else f"{key} {legend.name(key)}" for key in keys), 20)


def with_counts(counts: Mapping[str, int]) -> list[Message]:
    commonest = sorted(counts.items(), key=lambda item: -item[1])
    return first_few(tr("'{label}' ({count:,})", label=label, count=count) for label, count in commonest)


def refuse_unmatched(new: Mapping[str, int], labels: int, map_keys: Sequence[str], legend: Legend) -> None:
    """A label that matches nothing is a class that the map lacks only if it looks like the map's own.

    `labels` is the number of distinct labels, new or not.
    """
    known = map_keys or legend.declared
    if not new or not known:
        return
    coded = all(map(is_code, known))
    if len(new) == labels or any(is_code(key) != coded or (legend.declared and not coded) for key in new):
        raise InputError(
            "unmatched_labels",
            "These labels match no class: {labels}. The map's classes are: {classes}. Correct the "
            "labels, add them to LEGEND, or list them in REFERENCE_IGNORE.",
            labels=with_counts(new),
            classes=with_names(known, legend),
        )
