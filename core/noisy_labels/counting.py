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
from ..geodata.windows import MarginReader
from .pair import Pair, refuse_too_many
from .request import ArlaRequest
from .scoring.baselines import blur_radius, crisp_matrix, soft_matrix
from .scoring.blocks import Block
from .scoring.sweep import Aggregated, Matrices, Pieces, Sweep, Totals, Verdicts

# Runs a job on each window: a scene in threads, a tile in the thread that it was given to.
Runner = Callable[[Callable[[Window, OpenFiles], Any], Sequence[Window]], Iterable[Any]]


class Thinned(NamedTuple):
    """Every so many pixels of a block, for the pictures."""

    top: int  # in the picture
    left: int
    valid: np.ndarray  # with a first axis for prediction and label
    codes: np.ndarray  # likewise
    drafts: Verdicts


@dataclass(frozen=True)
class SweptScene:
    sweep: Sweep
    matrices: Matrices
    clouded: int
    verdicts: Verdicts  # on the subpatches that were cut
    thinned: list[Thinned]


def swept(pair: Pair, request: ArlaRequest, run: Runner, picture_side: int | None = None) -> SweptScene:
    """Reads the rasters once. A scene that is to be drawn also keeps what its pictures need."""
    grid = pair.label.grid
    sweep = Sweep(
        grid.height, grid.width, request.sizes, request.rule, request.shown if picture_side else None
    )
    step = math.ceil(max(grid.height, grid.width) / (picture_side or 1))
    totals, clouded, thinned, codes = Totals(sweep), 0, [], set()
    for hidden, values, strips in run(partial(_count, pair, sweep, step), pair.tiling.windows()):
        clouded += hidden
        # A job that ran in another process filled its own copy.
        for side, seen in zip(pair.seen_values, values):
            side.seen.update(seen)
        for matrices, pieces, part in strips:
            codes.update(matrices.codes)
            refuse_too_many(tuple(codes))
            totals.add(matrices, pieces)
            if part:
                thinned.append(part)
    return SweptScene(sweep, totals.matrices(), clouded, totals.verdicts(), thinned)


def with_baselines(matrices: Matrices, pair: Pair, request: ArlaRequest, run: Runner) -> Matrices:
    if not request.has_baselines:
        return matrices
    margin = max(math.ceil(request.buffer_pixels or 0), blur_radius(request.soft_sigma or 0))
    labels = MarginReader(partial(pair.numbered_label, matrices.codes), pair.tiling, margin)
    baselines = sum(run(partial(_baselines, pair, labels, request, matrices.codes), pair.tiling.windows()))
    return replace(matrices, by_setting=np.concatenate([matrices.by_setting, baselines]))


def _count(
    pair: Pair, sweep: Sweep, step: int, window: Window, files: OpenFiles
) -> tuple[int, list[set[int]], list[tuple[Matrices, list[Pieces], Thinned | None]]]:
    block, clouded = pair.read(window, files)
    strips = []
    for strip in sweep.strips(block):
        files.check()
        matrices, pieces, shown = sweep.count(strip)
        strips.append((matrices, pieces, _thinned(strip, shown, step) if shown else None))
    return clouded, [side.seen.copy() for side in pair.seen_values], strips


def _thinned(block: Block, shown: Aggregated, step: int) -> Thinned:
    """Keeps the rows and columns of the scene that are multiples of `step`."""
    top, left = math.ceil(block.top / step), math.ceil(block.left / step)
    kept = slice(top * step - block.top, None, step), slice(left * step - block.left, None, step)
    numbered = np.array([layer.part(kept).numbered() for layer in (block.prediction, block.label)])
    rows = np.arange(len(shown.rows.inside)).repeat(shown.rows.inside)[kept[0], None]
    columns = np.arange(len(shown.columns.inside)).repeat(shown.columns.inside)[kept[1]]
    drafts = Verdicts(shown.drafts.ids[rows, columns], shown.drafts.codes[:, rows, columns])
    return Thinned(top, left, numbered > 0, np.array([0, *block.codes])[numbered], drafts)


def _baselines(
    pair: Pair,
    labels: MarginReader,
    request: ArlaRequest,
    codes: tuple[int, ...],
    window: Window,
    files: OpenFiles,
) -> np.ndarray:
    prediction = pair.numbered_prediction(codes, window, files)
    label, margin = labels(window, files), labels.margin
    matrices = []
    if request.buffer_pixels is not None:
        kept = ~near_another_class(label, request.buffer_pixels, margin)
        matrices.append(crisp_matrix(prediction, without_margin(label, margin) * kept, len(codes)))
    if request.soft_sigma is not None:
        matrices.append(soft_matrix(prediction, label, len(codes), request.soft_sigma, margin))
    return np.array(matrices, float)
