"""Whether the two sides of an error matrix mean the same by their codes."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import get_close_matches

import numpy as np

from ..legend import is_code
from ..messages import Message, Problem, first_few, tr

_USUAL_NO_ANSWERS = ("0", "99", "255", "999", "9999", "99999", "65535")
_SHARE_THAT_MATTERS = 0.01
_FEWEST_UNITS = 5
_SAME_GROUND = 0.7  # of each of two classes
_SAME_SPELLING = 0.9
_MOST_SPELLINGS_COMPARED = 50


def unlike_codes(
    amounts: np.ndarray, classes: Sequence[str], known: Collection[str], remedy: Message
) -> Problem | None:
    """Evidence that one class has a different code on each side. A class that one side lacks is none.

    The rows of `amounts` are the map. `known` are classes that the user has stated for both sides.
    """
    mapped, reference = amounts.sum(axis=1), amounts.sum(axis=0)
    map_only = [key for key, own, other in zip(classes, mapped, reference) if own and not other]
    reference_only = [key for key, own, other in zip(classes, reference, mapped) if own and not other]
    least = max(_SHARE_THAT_MATTERS * amounts.sum(), 0 if (amounts % 1).any() else _FEWEST_UNITS)
    # Pairs of different classes that cover the same ground, with the amount that they share.
    twins = {
        (classes[row], classes[column]): amounts[row, column]
        for row, column in zip(*np.nonzero(amounts >= least))
        if row != column and amounts[row, column] >= _SAME_GROUND * max(mapped[row], reference[column])
    }
    if map_only and reference_only and not {*map_only, *reference_only} <= set(known):
        names = [key.casefold() for key in map_only if not is_code(key)][:_MOST_SPELLINGS_COMPARED]
        if (
            np.count_nonzero(mapped * reference) <= 1
            or any(first in map_only and second in reference_only for first, second in twins)
            or any(get_close_matches(key.casefold(), names, 1, _SAME_SPELLING) for key in reference_only)
        ):
            return Problem(
                "codes_differ",
                "The two sides seem to have different codes or spellings for the same class, which counts as "
                "an error. Only the map has: {map_only}. Only the reference has: {reference_only}. {remedy}",
                map_only=first_few(map_only),
                reference_only=first_few(reference_only),
                remedy=remedy,
            )
    if len(twins) > 1 and 2 * sum(twins.values()) > amounts.sum():
        return Problem(
            "codes_swapped",
            "The codes seem to be swapped or shifted. Most of each of these map classes is one other class "
            "in the reference: {pairs}. {remedy}",
            pairs=first_few(tr("'{map}' is '{reference}'", map=one, reference=other) for one, other in twins),
            remedy=remedy,
        )
    return None


def usually_no_answer(key: str) -> bool:
    return key.startswith("-") or key in _USUAL_NO_ANSWERS


def no_answer_codes(
    amounts: np.ndarray, classes: Sequence[str], known: Collection[str], remedy: Message
) -> Problem | None:
    """Evidence for `new_classes`: a code that only the reference has, and that usually means "not done"."""
    shares = {
        key: float(own / amounts.sum())
        for key, own, mapped in zip(classes, amounts.sum(axis=0), amounts.sum(axis=1))
        if usually_no_answer(key) and key not in known and own and not mapped
    }
    if sum(shares.values()) < _SHARE_THAT_MATTERS:
        return None
    return Problem(
        "no_answer_codes",
        "Only the reference has these codes, which usually mean no data or no answer: {codes}. They make up "
        "{share:.3g}% of it, and would all count as errors. {remedy}",
        codes=list(shares),
        share=100 * sum(shares.values()),
        remedy=remedy,
    )
