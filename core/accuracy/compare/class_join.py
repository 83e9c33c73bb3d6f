"""Which class each code of a map and of a reference counts as, when each has its own legend."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...legend import Legend, is_code, ordered
from ...tables.matching import Matcher, ambiguous_name


@dataclass(frozen=True)
class ClassJoin:
    """Depends on the legends alone, so it is known before a pixel is read."""

    mapped: Legend
    reference: Legend
    targets: Mapping[str, str]  # reference code or label: class; any other code is its own class
    by_code_alone: frozenset[str]  # reference codes that the map knows by another name

    @classmethod
    def of(cls, mapped: Legend, reference: Legend, labels: Iterable[str] = ()) -> ClassJoin:
        """A code given as a group decides first, then a name that both sides use, then the code."""
        keys = ordered([*reference.declared, *reference.names, *reference.groups, *labels])
        matcher = Matcher(mapped.groups.values(), mapped)
        targets = {key: found for key in keys if (found := _match(key, reference, matcher))}
        moved = {found for key, found in targets.items() if is_code(key) and mapped.group(key) != found}
        # Once a name is seen under two codes, an equal code no longer shows that two classes are the same.
        codes_differ = any(targets[key] in moved for key in targets if key not in reference.groups)
        claimed = {found for key, found in targets.items() if key not in reference.groups}
        map_names, doubtful = mapped.merged().names, set()
        for key in ordered([*keys, *filter(is_code, claimed)]):
            if key in targets:
                continue
            renamed = key in reference.names and key in map_names and key not in reference.groups
            if codes_differ and is_code(key) and key not in reference.groups and (renamed or key in claimed):
                targets[key] = reference.names.get(key) or f"{key} (reference)"
                continue
            targets[key] = reference.group(key)
            if renamed:
                doubtful.add(key)
        return cls(mapped, reference, targets, frozenset(doubtful))

    def of_map(self, code: str) -> str:
        return self.mapped.group(code)

    def of_reference(self, label: str) -> str:
        return self.targets.get(label, label)

    def legend(self, classes: Iterable[str]) -> Legend:
        """The map's names and colours, and the reference's for what the map lacks."""
        theirs = Legend(self.reference.names, self.reference.colors, self.targets).merged()
        return self.mapped.merged().over(theirs).completed(classes)


def _match(key: str, reference: Legend, matcher: Matcher) -> str | None:
    group = reference.group(key)
    if key in reference.groups and is_code(group):
        return group
    word = group if key in reference.groups else reference.name(key)
    classes = matcher.classes_named(word) or matcher.classes_named(group)
    if group in classes:
        return group
    if len(classes) > 1 and not is_code(group):
        raise ambiguous_name(word, classes)
    return classes[0] if len(classes) == 1 else None
