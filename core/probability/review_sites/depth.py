"""How far inside its patch each pixel lies."""

from __future__ import annotations

import numpy as np

_ONE, _LAST_BIT = np.uint64(1), np.uint64(63)


def depth(state: np.ndarray, above: int, most: int) -> np.ndarray:
    """How many layers, up to `most`, can be peeled off a patch before each pixel goes.

    A patch is made of equal values greater than `above`. Peeling by a square and by a cross in turn comes
    close to a circle. The result leaves out a margin of `most`, in which it would be wrong.
    """
    height, width = state.shape
    middle = state[1:-1, 1:-1]
    level = (state[:, :-2] == state[:, 1:-1]) & (state[:, 2:] == state[:, 1:-1])
    first = level[:-2] & level[1:-1] & level[2:] & (middle > above)
    first &= (state[:-2, 1:-1] == middle) & (state[2:, 1:-1] == middle)

    # The other layers are peeled 64 pixels at a time, and counted in binary with an array for each digit.
    row = -(-width // 64)
    packed = np.zeros((height - 2, 8 * row), np.uint8)
    packed[:, : -(-(width - 2) // 8)] = np.packbits(first, axis=1, bitorder="little")
    left, digits = packed.view("<u8").ravel(), np.zeros((most.bit_length(), (height - 2) * row), "<u8")
    for layer in range(1, most + 1):
        changing = (layer & -layer).bit_length()
        digits[:changing, (layer - 1) * row :][:, : len(left)] ^= left
        if layer == most or not left.any():
            break
        level = _with_both_neighbours(left)
        sides = left if layer % 2 else level
        left = level[row:-row] & sides[: -2 * row] & sides[2 * row :]

    found = np.zeros((height - 2 * most, 64 * row), np.uint8)
    for digit in digits[: layer.bit_length()][::-1]:
        found += found
        rows = digit.view(np.uint8).reshape(height - 2, -1)[most - 1 :][: len(found)]
        found += np.unpackbits(rows, axis=1, bitorder="little")
    return found[:, most - 1 : width - most - 1]


def _with_both_neighbours(bits: np.ndarray) -> np.ndarray:
    before, after = bits << _ONE, bits >> _ONE
    before[1:] |= bits[:-1] >> _LAST_BIT
    after[:-1] |= bits[1:] << _LAST_BIT
    return np.asarray(bits & before & after)
