"""The order in which an interpreter meets the units, and the key that gives each class."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from string import ascii_uppercase

from ...tables.matching import CANNOT_INTERPRET

_CANNOT_INTERPRET_KEY = "X"
_DIGITS = "1234567890"
_LETTERS = ascii_uppercase.replace(_CANNOT_INTERPRET_KEY, "")


def keys_for(classes: Sequence[str]) -> dict[str, str]:
    """The keyboard key of each class, as far as keys go."""
    proper = [label for label in classes if label != CANNOT_INTERPRET]
    # Key 3 for the class with code 4 would invite slips.
    one_digit_codes = set(proper) <= set(_DIGITS)
    keys = dict(zip(proper, proper if one_digit_codes else _DIGITS + _LETTERS))
    return {**keys, CANNOT_INTERPRET: _CANNOT_INTERPRET_KEY} if CANNOT_INTERPRET in classes else keys


class LabellingQueue:
    """`current` is None once every unit is labelled or skipped."""

    def __init__(self, units: Sequence[int], labelled: Collection[int], latest: int | None = None) -> None:
        """Starts after `latest`, the unit that was labelled last."""
        self._units = list(units)
        self._waiting = set(units).difference(labelled)
        self._skipped: set[int] = set()
        self._visited: list[int] = []
        self.under_review: frozenset[int] | None = None
        self.current = self._next_after(latest)

    @property
    def total(self) -> int:
        return len(self._units)

    @property
    def done(self) -> int:
        return self.total - len(self._waiting)

    @property
    def skipped(self) -> int:
        return len(self._skipped)

    @property
    def previous(self) -> int | None:
        """The unit seen before this one; in a resumed session, the one before it in order."""
        if self._visited:
            return self._visited[-1]
        position = self.total if self.current is None else self._units.index(self.current)
        return self._units[position - 1] if position else None

    def upcoming(self, count: int) -> list[int]:
        return list(islice((unit for unit in self._after(self.current) if unit != self.current), count))

    def mark(self, unit: int, done: bool) -> None:
        (self._waiting.discard if done else self._waiting.add)(unit)
        self._skipped &= self._waiting

    def answered(self) -> None:
        if self.current is not None:
            self.mark(self.current, done=True)
            self._move_on()

    def go_to(self, unit: int | None) -> None:
        if self.current is not None and self.current != unit:
            self._visited.append(self.current)
        self.current = unit

    def review(self, units: Collection[int] | None) -> None:
        """Goes once through these units, labelled or not. None returns to the unlabelled ones."""
        self.under_review = None if units is None else frozenset(units)
        self.go_to(self._next_after(None))

    def skip(self) -> None:
        """Past the last unit, this starts on the skipped ones."""
        if self.current is None:
            self._skipped.clear()
        elif self.current in self._waiting:
            self._skipped.add(self.current)
        self._move_on()

    def back(self) -> None:
        if self.previous is not None:
            self.current = self.previous
            del self._visited[-1:]

    def undone(self, unit: int, still_labelled: bool) -> None:
        self.mark(unit, still_labelled)
        self.current = unit
        self._visited = [seen for seen in self._visited if seen != unit]

    def update(self, units: Sequence[int], labelled: Collection[int]) -> None:
        """Takes in changes made elsewhere, and stays on the current unit if it is still there."""
        present = set(units)
        self._units = list(units)
        self._waiting = present.difference(labelled)
        self._skipped &= self._waiting
        self._visited = [seen for seen in self._visited if seen in present]
        if self.current not in present:
            self.current = self._next_after(None)

    def _move_on(self) -> None:
        self.go_to(self._next_after(self.current))

    def _next_after(self, unit: int | None) -> int | None:
        return next(self._after(unit), None)

    def _after(self, unit: int | None) -> Iterator[int]:
        start = 0 if unit is None else self._units.index(unit) + 1
        if self.under_review is not None:
            return (one for one in self._units[start:] if one in self.under_review)
        ahead = self._units[start:] + self._units[:start]
        return (one for one in ahead if one in self._waiting and one not in self._skipped)
