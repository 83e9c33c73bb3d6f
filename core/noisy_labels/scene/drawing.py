"""The shown setting as thumbnails and as rasters."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...geodata.grid import Window
from ...geodata.raster_writer import RasterWriter, code_type
from ...geodata.scan import scan
from ...geodata.source import OpenFiles
from ...progress import Progress
from ..counting import SweptScene
from ..pair import Pair
from ..result import (
    NO_PREDICTION,
    TRUE_NEGATIVE,
    ArlaResult,
    Picture,
)
from ..scoring.sweep import Verdicts

PREDICTION, LABEL, AGREEMENT = "prediction", "label", "agreement"


def pictures(scene: SweptScene, classes: tuple[int, ...], binary: bool) -> tuple[Picture, Picture]:
    parts = [part for part in scene.thinned if part.valid.size]
    height = max(part.top + part.valid.shape[1] for part in parts)
    width = max(part.left + part.valid.shape[2] for part in parts)
    valid, ids = np.zeros((2, height, width), bool), np.zeros((height, width), np.int64)
    before, after = np.zeros((2, *valid.shape), np.int64)
    for part in parts:
        _, rows, columns = part.valid.shape
        place = np.s_[..., part.top : part.top + rows, part.left : part.left + columns]
        valid[place], before[place] = part.valid, part.codes
        ids[place], after[place] = part.drafts
    scene.verdicts.correct(Verdicts(ids, after))

    def picture(codes: np.ndarray) -> Picture:
        prediction, label = (np.searchsorted(classes, codes).astype(np.uint8) + np.uint8(1)) * valid
        return Picture(label, prediction, _agreement(codes, valid, binary))

    return picture(before), picture(after)


def write_rasters(
    pair: Pair, scene: SweptScene, result: ArlaResult, paths: Mapping[str, Path], progress: Progress
) -> None:
    codes = scene.matrices.codes
    dtype = code_type(codes[0], codes[-1] + 1)
    if dtype is None:
        raise InputError(
            "codes_too_large",
            "The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.",
        )
    nodata, windows = np.iinfo(dtype).max, pair.tiling.windows()
    setting = result.settings[result.shown]
    metadata = {result.size_kind.upper(): str(setting.size), "SENSITIVITY": f"{setting.sensitivity:g}"}
    with ExitStack() as stack:
        writers = {}
        for name, path in paths.items():
            kind, blank = (np.dtype(np.uint8), 0) if name == AGREEMENT else (dtype, nodata)
            writers[name] = stack.enter_context(
                RasterWriter(path, pair.label.grid, kind, blank, progress.threads)
            )
            writers[name].describe(name, metadata)
            writers[name].name_classes(result.agreement_legend if name == AGREEMENT else result.legend)
        for window, arrays in zip(
            windows, scan(partial(_painted, pair, scene, dtype, set(paths)), windows, progress)
        ):
            for name, writer in writers.items():
                writer.write(window, arrays[name])


def _painted(
    pair: Pair, scene: SweptScene, dtype: np.dtype, wanted: set[str], window: Window, files: OpenFiles
) -> dict[str, np.ndarray]:
    block, _ = pair.read(window, files)
    codes = scene.sweep.aggregated(block, scene.verdicts, dtype)
    valid = np.array([layer.numbered() > 0 for layer in (block.prediction, block.label)])
    arrays = {AGREEMENT: _agreement(codes, valid, pair.coding.binary)} if AGREEMENT in wanted else {}
    np.copyto(codes, np.iinfo(dtype).max, where=~valid)
    return {**arrays, **{name: values for name, values in zip((PREDICTION, LABEL), codes) if name in wanted}}


def _agreement(codes: np.ndarray, valid: np.ndarray, binary: bool) -> np.ndarray:
    """0 where there is no label."""
    outcome = (codes[0] + 2 * codes[1] if binary else codes[0] != codes[1]).astype(np.uint8)
    outcome += TRUE_NEGATIVE
    np.copyto(outcome, NO_PREDICTION, where=~valid[0])
    return outcome * valid[1]
