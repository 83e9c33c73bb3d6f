"""How likely a pixel is to be a class, judged from the pixels round it, and how mixed its surroundings are.

Sums are whole numbers and the wide squares lie on a fixed lattice, so no score depends on the windows.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from ...geodata.dilation import without_margin

# The sides of the squares round a pixel: first in pixels, then in cells of the lattice. All are odd.
NEAR_SIDES = (1, 3, 7)
WIDE_SIDES = (5, 15)
CELL = 4  # pixels; it divides the blocks of the output
# The weight of each square in the score.
MAP_WEIGHTS = (1, 1, 1, 1, 1)
EVIDENCE_WEIGHTS = (2, 1, 1, 0.5, 0.1)
EDGE_WEIGHTS = (2, 2, 1, 0.5, 0.5)
# The scores at which classes are split.
LIKELY_BREAKS = (0.002, 0.015, 0.05, 0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88, 0.95, 0.99)
EDGE_BREAKS = (0.002, 0.02, 0.08, 0.2, 0.35, 0.5)
# Against 1 for the map, a layer of evidence weighs this times its squared correlation with the map.
FULL_EVIDENCE_WEIGHT = 4
LEAST_CORRELATION = 0.2
# A sliver has less than this share of the map, and also less than that share of the sum of all scores.
SLIVER_OF_MAP = 0.002
SLIVER_OF_SCORES = 0.04
LEAST_PIXELS = 30
# Unless the request has a limit: this many strata, or that many for each class if that is more.
USUAL_STRATA = 20
USUAL_STRATA_A_CLASS = 2
# When strata are joined, none is taken to be purer than this.
LEAST_DOUBT = 0.003

CERTAIN = 10_000  # the score that stands for 1
# A cell more than the widest square needs, as `unlike_neighbours` is wrong on the rim.
MARGIN = (max(WIDE_SIDES) // 2 + 1) * CELL
_BYTE = 255
_PIXELS_AT_ONCE = 1 << 17  # so that the sums stay in the processor's cache


def class_score(
    mapped: np.ndarray, valid: np.ndarray, evidence: Iterable[tuple[np.ndarray, np.ndarray]] | None = None
) -> np.ndarray:
    """A layer of evidence is each pixel's likelihood, and its weight. Arrays come with the margin."""
    if evidence is None:
        return _score(mapped.view(np.uint8), 1, valid, MAP_WEIGHTS)
    return _score(_blended(mapped, evidence) * valid, _BYTE, valid, EVIDENCE_WEIGHTS)


def _blended(mapped: np.ndarray, evidence: Iterable[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    total, weights = mapped.astype(np.float32), np.ones(mapped.shape, np.float32)
    for likelihood, weight in evidence:
        total += likelihood * weight
        weights += weight
    total /= weights
    total *= _BYTE
    return np.rint(total, out=total).astype(np.uint8)


def edge_score(classes: np.ndarray) -> np.ndarray:
    """0 deep inside a patch, and more where classes mix. The class 0 is a pixel that is left out."""
    return _score(unlike_neighbours(classes), 8, classes > 0, EDGE_WEIGHTS)


def unlike_neighbours(classes: np.ndarray) -> np.ndarray:
    """How many of a pixel's eight neighbours have another class."""
    valid, unlike = classes > 0, np.zeros(classes.shape, np.uint8)
    whole, early, late = slice(None), slice(None, -1), slice(1, None)
    for here, there in (
        ((whole, early), (whole, late)),
        ((early, whole), (late, whole)),
        ((early, early), (late, late)),
        ((early, late), (late, early)),
    ):
        differs = ((classes[here] != classes[there]) & valid[here] & valid[there]).view(np.uint8)
        unlike[here] += differs
        unlike[there] += differs
    return unlike


def levels(score: np.ndarray, breaks: Sequence[float]) -> np.ndarray:
    """How many of the breaks each score reaches."""
    reached = np.zeros(score.shape, np.uint8)
    for limit in breaks:
        reached += (score >= round(limit * CERTAIN)).view(np.uint8)
    return reached


def _score(values: np.ndarray, top: int, valid: np.ndarray, weights: Sequence[float]) -> np.ndarray:
    """The weighted mean, over the squares, of the mean of their valid values. Other values must be 0."""
    height, width = without_margin(values, MARGIN).shape
    factors = [np.float32(weight / sum(weights) * CERTAIN / top) for weight in weights]
    counted = None if valid.all() else valid.view(np.uint8)
    cells, counted_cells = _cell_sums(values), None if counted is None else _cell_sums(counted)
    wide = np.full((1, 1), 0.5, np.float32)  # so that the last step rounds
    for side, factor in zip(WIDE_SIDES, factors[len(NEAR_SIDES) :]):
        wide = wide + _means(cells, counted_cells, side, MARGIN // CELL, factor, CELL**2)
    wide, score = np.repeat(wide, CELL, axis=1)[:, :width], np.empty((height, width), np.uint16)
    reach, rows = max(NEAR_SIDES) // 2, max(_PIXELS_AT_ONCE // width // CELL, 1) * CELL
    values, valid = without_margin(values, MARGIN - reach), without_margin(valid, MARGIN - reach)
    for start in range(0, height, rows):
        band = slice(start, start + rows + 2 * reach)
        near = values[band].astype(np.min_scalar_type(top * max(NEAR_SIDES) ** 2))
        counted = None if valid[band].all() else valid[band].view(np.uint8)
        total = np.repeat(wide[start // CELL : (start + rows) // CELL], CELL, axis=0)[: height - start]
        for side, factor in zip(NEAR_SIDES, factors) if near.any() else ():
            total += _means(near, counted if side > 1 else None, side, reach, factor)
        score[start : start + rows] = total
    return score


def _means(
    values: np.ndarray, counted: np.ndarray | None, side: int, margin: int, factor: np.float32, each: int = 1
) -> np.ndarray:
    """Times the factor. With no `counted`, each value is a sum over `each` pixels."""
    means = _square_sums(values, side, margin).astype(np.float32)
    if counted is None:
        means *= factor / np.float32(each * side**2)
    else:
        pixels = _square_sums(counted, side, margin)
        means *= factor / (pixels + (pixels == 0)).astype(np.float32)
    return means


def _square_sums(values: np.ndarray, side: int, margin: int) -> np.ndarray:
    near = without_margin(values, margin - side // 2)
    return _run_sums(_run_sums(near, side).T, side).T


def _run_sums(values: np.ndarray, length: int) -> np.ndarray:
    """Of each run of rows, from the sums of runs half as long."""
    if length == 1:
        return values
    half = _run_sums(values, length // 2)
    sums = half[: -(length // 2)] + half[length // 2 :]
    return sums[:-1] + values[length - 1 :] if length % 2 else sums


def _cell_sums(values: np.ndarray) -> np.ndarray:
    """Cells that the array's end cuts short are summed as far as they go."""
    sums = values
    for kind in (np.uint16, np.int32):
        lines, sums = sums, sums[::CELL].astype(kind)
        for start in range(1, CELL):
            sums[: len(lines[start::CELL])] += lines[start::CELL]
        sums = sums.T
    return sums
