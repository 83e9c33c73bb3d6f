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
from ...legend import Legend
from ...messages import Language, tr
from ...progress import Progress
from ..counting import Scene
from ..pair import Pair
from ..result import (
    FALSE_NEGATIVE,
    FALSE_POSITIVE,
    NO_PREDICTION,
    TRUE_NEGATIVE,
    TRUE_POSITIVE,
    ArlaResult,
    Picture,
)

PREDICTION, LABEL, AGREEMENT = "prediction", "label", "agreement"
_NEGATIVE_COLOR, _POSITIVE_COLOR = "#e3e7eb", "#0072b2"


def binary_legend(language: Language) -> Legend:
    names = {"0": language.text(tr("Negative")), "1": language.text(tr("Positive"))}
    return Legend(names, {"0": _NEGATIVE_COLOR, "1": _POSITIVE_COLOR}, declared=("0", "1"))


def agreement_legend(binary: bool, language: Language) -> Legend:
    entries = {
        TRUE_NEGATIVE: (tr("Negative in both") if binary else tr("Agree"), _NEGATIVE_COLOR),
        FALSE_POSITIVE: (tr("Predicted only"), "#e69f00") if binary else (tr("Differ"), "#a3195b"),
    }
    if binary:
        entries[FALSE_NEGATIVE] = tr("Labelled only"), "#a3195b"
        entries[TRUE_POSITIVE] = tr("Positive in both"), _POSITIVE_COLOR
    entries[NO_PREDICTION] = tr("No prediction"), "#1c2530"
    names = {str(code): language.text(name) for code, (name, _) in entries.items()}
    return Legend(names, {str(code): color for code, (_, color) in entries.items()}, declared=tuple(names))


def pictures(scene: Scene, binary: bool) -> tuple[Picture, Picture]:
    parts = [glimpse for glimpse in scene.glimpses if glimpse.subpatches.size]
    height = max(part.top + part.subpatches.shape[0] for part in parts)
    width = max(part.left + part.subpatches.shape[1] for part in parts)
    valid, subpatches = np.zeros((2, height, width), bool), np.zeros((height, width), np.int64)
    before, after = np.zeros((2, *valid.shape), np.int64)
    for top, left, *arrays in parts:
        rows, columns = slice(top, top + arrays[-1].shape[0]), slice(left, left + arrays[-1].shape[1])
        for whole, part in zip((valid, before, after, subpatches), arrays):
            whole[..., rows, columns] = part
    scene.settled.correct(subpatches, after)

    def picture(codes: np.ndarray) -> Picture:
        prediction, label = (np.searchsorted(scene.tally.codes, codes).astype(np.uint8) + np.uint8(1)) * valid
        return Picture(label, prediction, _agreement(codes, valid, binary))

    return picture(before), picture(after)


def write_rasters(
    pair: Pair, scene: Scene, result: ArlaResult, paths: Mapping[str, Path], progress: Progress
) -> None:
    codes = scene.tally.codes
    kind = code_type(codes[0], codes[-1] + 1)
    if kind is None:
        raise InputError(
            "codes_too_large",
            "The class codes are too large for a GeoTIFF. Recode them, or clear the raster outputs.",
        )
    nodata, windows = np.iinfo(kind).max, pair.tiling.windows()
    setting = result.settings[result.shown]
    metadata = {result.size_kind.upper(): str(setting.size), "SENSITIVITY": f"{setting.sensitivity:g}"}
    with ExitStack() as stack:
        writers = {}
        for name, path in paths.items():
            dtype, blank = (np.dtype(np.uint8), 0) if name == AGREEMENT else (kind, nodata)
            writers[name] = stack.enter_context(
                RasterWriter(path, pair.label.grid, dtype, blank, progress.threads)
            )
            writers[name].describe(name, metadata)
            writers[name].name_classes(result.agreement_legend if name == AGREEMENT else result.legend)
        for window, arrays in zip(
            windows, scan(partial(_painted, pair, scene, kind, set(paths)), windows, progress)
        ):
            for name, writer in writers.items():
                writer.write(window, arrays[name])


def _painted(
    pair: Pair, scene: Scene, kind: np.dtype, wanted: set[str], window: Window, files: OpenFiles
) -> dict[str, np.ndarray]:
    block, _ = pair.read(window, files)
    codes = np.concatenate(
        [scene.sweep.painted(strip, scene.settled, kind) for strip in block.strips()], axis=1
    )
    valid = np.array([layer.numbered() > 0 for layer in (block.prediction, block.label)])
    arrays = {AGREEMENT: _agreement(codes, valid, pair.coding.binary)} if AGREEMENT in wanted else {}
    np.copyto(codes, np.iinfo(kind).max, where=~valid)
    return {**arrays, **{name: values for name, values in zip((PREDICTION, LABEL), codes) if name in wanted}}


def _agreement(codes: np.ndarray, valid: np.ndarray, binary: bool) -> np.ndarray:
    """0 where there is no label."""
    outcome = (codes[0] + 2 * codes[1] if binary else codes[0] != codes[1]).astype(np.uint8)
    outcome += TRUE_NEGATIVE
    np.copyto(outcome, NO_PREDICTION, where=~valid[0])
    return outcome * valid[1]
