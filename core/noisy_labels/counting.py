"""The engine that both algorithms share: every count for one prediction and its label."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ..geodata.dilation import near_another_class, without_margin
from ..geodata.grid import Window
from ..geodata.source import OpenFiles
from ..geodata.tiles import MarginReader
from .pair import Pair, refuse_too_many
from .request import ArlaRequest
from .scoring.baselines import blur_radius, crisp_matrix, soft_matrix
from .scoring.blocks import Block
from .scoring.sweep import Counted, Sweep, Tally, Totals, Verdicts

# Runs a job on each window: a scene in threads, a tile in the thread that it was given to.
Runner = Callable[[Callable[[Window, OpenFiles], Any], Sequence[Window]], Iterable[Any]]


class Glimpse(NamedTuple):
    """Every so many pixels of a block. The first axis, where there are three, is prediction and label."""

    top: int
    left: int
    valid: np.ndarray
    before: np.ndarray  # codes
    after: np.ndarray
    subpatches: np.ndarray


@dataclass(frozen=True)
class Scene:
    sweep: Sweep
    tally: Tally
    clouded: int
    settled: Verdicts
    glimpses: list[Glimpse]


def swept(pair: Pair, request: ArlaRequest, run: Runner, picture_side: int | None = None) -> Scene:
    """Reads the rasters once. A scene that is to be drawn also keeps what its pictures need."""
    grid = pair.label.grid
    sweep = Sweep(
        grid.height, grid.width, request.sizes, request.rule, request.shown if picture_side else None
    )
    step = -(-max(grid.height, grid.width) // (picture_side or 1))
    totals, clouded, glimpses, codes = Totals(sweep), 0, [], set()
    for hidden, values, strips in run(partial(_count, pair, sweep, step), pair.sweep_windows):
        clouded += hidden
        # A job that ran in another process filled its own copy.
        for census, seen in zip(pair.censuses, values):
            census.seen.update(seen)
        for counted, glimpse in strips:
            codes.update(counted.tally.codes)
            refuse_too_many(tuple(codes))
            totals.add(counted)
            glimpses += [glimpse] if glimpse else []
    return Scene(sweep, totals.tally(), clouded, totals.settled(), glimpses)


def with_baselines(tally: Tally, pair: Pair, request: ArlaRequest, run: Runner) -> Tally:
    if request.buffer_pixels is None and request.soft_sigma is None:
        return tally
    margin = max(math.ceil(request.buffer_pixels or 0), blur_radius(request.soft_sigma or 0))
    labels = MarginReader(partial(pair.numbered_label, tally.codes), pair.tiling, margin)
    matrices = sum(run(partial(_baselines, pair, labels, request, tally.codes), pair.tiling.windows()))
    return replace(tally, matrices=np.concatenate([tally.matrices, matrices]))


def _count(
    pair: Pair, sweep: Sweep, step: int, window: Window, files: OpenFiles
) -> tuple[int, list[set[int]], list[tuple[Counted, Glimpse | None]]]:
    block, clouded = pair.read(window, files)
    strips = []
    for strip in block.strips():
        files.check()
        (counted,) = sweep.count([strip])
        glimpse = None if counted.shown is None else _glimpse(sweep, strip, counted.shown, step)
        strips.append((counted._replace(shown=None), glimpse))
    return clouded, [census.seen.copy() for census in pair.censuses], strips


def _glimpse(sweep: Sweep, block: Block, counts: np.ndarray, step: int) -> Glimpse:
    height, width = block.label.classes.shape
    top, left = -block.top % step, -block.left % step
    thinned = slice(top, None, step), slice(left, None, step)
    numbered = np.array([layer.part(thinned).numbered() for layer in (block.prediction, block.label)])
    subpatches, after = sweep.shown_at(
        block, counts, np.arange(top, height, step), np.arange(left, width, step)
    )
    before = np.array([0, *block.codes])[numbered]
    return Glimpse(
        (block.top + top) // step, (block.left + left) // step, numbered > 0, before, after, subpatches
    )


def _baselines(
    pair: Pair,
    labels: MarginReader,
    request: ArlaRequest,
    codes: tuple[int, ...],
    window: Window,
    files: OpenFiles,
) -> np.ndarray:
    prediction, label, margin = (
        pair.numbered_prediction(codes, window, files),
        labels(window, files),
        labels.margin,
    )
    matrices = []
    if request.buffer_pixels is not None:
        kept = ~near_another_class(label, request.buffer_pixels, margin)
        matrices.append(crisp_matrix(prediction, without_margin(label, margin) * kept, len(codes)))
    if request.soft_sigma is not None:
        matrices.append(soft_matrix(prediction, label, len(codes), request.soft_sigma, margin))
    return np.array(matrices, float)
