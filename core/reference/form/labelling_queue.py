"""The order in which an interpreter meets the units, and the key that gives each class."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...tables.matching import CANNOT_INTERPRET

_CANNOT_INTERPRET_KEY = "X"
_DIGITS = "1234567890"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWYZ"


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

    def answered(self) -> None:
        if self.current is not None:
            self._waiting.discard(self.current)
            self._skipped.discard(self.current)
            self._move_on()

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
        if not still_labelled:
            self._waiting.add(unit)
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
        left, self.current = self.current, self._next_after(self.current)
        if left is not None:
            self._visited.append(left)

    def _next_after(self, unit: int | None) -> int | None:
        start = 0 if unit is None else self._units.index(unit) + 1
        ahead = self._units[start:] + self._units[:start]
        return next((one for one in ahead if one in self._waiting and one not in self._skipped), None)
