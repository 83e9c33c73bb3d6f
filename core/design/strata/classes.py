"""The classes that strata lie within: a map's own, or the changes between two maps."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

import numpy as np

from ...class_colors import suited_change_color
from ...errors import InputError
from ...geodata.recoding import Recoding
from ...legend import ANY_CLASS, Legend, class_key, ordered
from ...messages import Language, Message, first_few, tr
from ...report.labels import class_name
from ...sample.labels import whole_names
from ...tables.matching import Matcher, with_names
from .colors import blended
from .request import ARROW


class Classes:
    """Numbered from 1, after the legend's groups have been merged."""

    def __init__(self, codes: Iterable[int], legend: Legend) -> None:
        self.codes = sorted(set(codes))
        self._unmerged = legend
        self._matcher = Matcher(map(str, self.codes), legend)
        self.keys = keys = ordered(legend.group(str(code)) for code in self.codes)
        merged = legend.merged()
        # Completed as Class areas does it, so that a class with no colour gets the same one.
        self.legend = merged.completed(ordered([*keys, *merged.declared]))
        self._numbers = {key: number for number, key in enumerate(keys, start=1)}

    @property
    def count(self) -> int:
        return len(self.keys)

    def numbering(self, codes: Iterable[int]) -> Recoding:
        listed = sorted(codes)
        numbers = [self._numbers[self._unmerged.group(str(code))] for code in listed]
        return Recoding(np.array(listed, np.int64), np.array(numbers, np.min_scalar_type(len(self.keys))))

    def key(self, number: int) -> str:
        return self.keys[number - 1]

    def codes_of(self, number: int) -> tuple[int, ...]:
        """The map's codes for it. A change has none."""
        return tuple(code for code in self.codes if self._unmerged.group(str(code)) == self.key(number))

    def color(self, number: int) -> str:
        return self.legend.color(self.key(number))

    def name(self, number: int, language: Language) -> str:
        return language.text(class_name(self.legend, self.key(number)))

    def is_plain(self, number: int) -> bool:
        """Whether it is a class of the map, whose colour users know."""
        return True

    def whole(self, labels: Sequence[str]) -> tuple[str, ...]:
        return whole_names(labels, self._unmerged)

    def chosen(self, labels: Sequence[str], parameter: str) -> np.ndarray:
        found = [self._matching(label, parameter) for label in labels]
        return np.unique(np.concatenate([np.zeros(0, np.int64), *found]))

    def target_keys(self, label: str, parameter: str) -> list[str]:
        """A class that only the legend has keeps its label."""
        return list(map(self.key, self._matching(label, parameter).tolist())) or [label]

    def described(self, labels: Sequence[str]) -> list[Message | str]:
        return first_few(map(self._described, labels), 3)

    def _described(self, label: str) -> Message | str:
        return (
            tr("any class") if label == ANY_CLASS else class_name(self.legend, self._key_of(label) or label)
        )

    def _key_of(self, label: str) -> str | None:
        key = self._matcher.match(class_key(label))
        return None if key is None else self._unmerged.group(key)

    def _matching(self, label: str, parameter: str) -> np.ndarray:
        if label == ANY_CLASS:
            return np.arange(1, len(self.keys) + 1)
        key = self._key_of(label)
        if key is None:
            raise InputError(
                "unknown_class",
                "{parameter} names '{label}', which is not a class of the map. Give codes or names from: "
                "{classes}.",
                parameter=parameter,
                label=label,
                classes=with_names(self.keys, self.legend),
            )
        return np.array([self._numbers[key]] if key in self._numbers else [], np.int64)


class ChangeClasses(Classes):
    """Numbered as `raster.Changes` numbers them."""

    @property
    def count(self) -> int:
        return len(self.keys) ** 2

    def key(self, number: int) -> str:
        return ">".join(self._ends(number))

    def color(self, number: int) -> str:
        ends = self._ends(number)
        return suited_change_color(*map(self.legend.name, ends)) or blended(*map(self.legend.color, ends))

    def name(self, number: int, language: Language) -> str:
        before, after = (class_name(self.legend, key) for key in self._ends(number))
        return language.text(_change_name(before, after, self.is_plain(number)))

    def is_plain(self, number: int) -> bool:
        return len(set(self._ends(number))) == 1

    def target_keys(self, label: str, parameter: str) -> list[str]:
        """Changes given with a * stay one target."""
        sides = self._sides(label) or ()
        if ANY_CLASS in sides:
            return [">".join(self._key_of(side) or side for side in sides)]
        return super().target_keys(label, parameter)

    def _ends(self, number: int) -> tuple[str, str]:
        before, after = divmod(number - 1, len(self.keys))
        return self.keys[before], self.keys[after]

    def _sides(self, label: str) -> tuple[str, str] | None:
        """Names can hold the sign too, as in "Trees >5 m", so each place of it is tried."""
        splits = [
            (label[: sign.start()].strip(), label[sign.end() :].strip()) for sign in re.finditer(ARROW, label)
        ]
        known = [sides for sides in splits if all(side == ANY_CLASS or self._key_of(side) for side in sides)]
        return next(iter(known or splits), None)

    def _described(self, label: str) -> Message | str:
        sides = self._sides(label)
        if sides is None:
            return super()._described(label)
        before, after = map(super()._described, sides)
        return _change_name(before, after, before == after and ANY_CLASS not in sides)

    def _matching(self, label: str, parameter: str) -> np.ndarray:
        if label == ANY_CLASS:
            return np.arange(1, self.count + 1)
        sides = self._sides(label)
        if sides is None:
            raise InputError(
                "unknown_change",
                "With LATER_MAP, {parameter} names changes, and '{label}' is not a change. Write the earlier "
                "class, > and the later class, such as 1>2, or 1>1 for no change.",
                parameter=parameter,
                label=label,
            )
        before, after = super()._matching(sides[0], parameter), super()._matching(sides[1], parameter)
        numbers = (before[:, None] - 1) * len(self.keys) + after
        # "Forest>*" is the loss of forest, so it leaves out the forest that stays.
        return numbers[before[:, None] != after] if ANY_CLASS in sides else numbers.ravel()


def _change_name(before: Message | str, after: Message | str, stable: bool) -> Message:
    return (
        tr("{name} (stable)", name=before) if stable else tr("{before} → {after}", before=before, after=after)
    )
