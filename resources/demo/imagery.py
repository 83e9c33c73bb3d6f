"""Colour images of the true landscape on several dates."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from .landscape import DEFORESTATION, FOREST, FOREST_GAIN, NON_FOREST, SIDE, WATER, new_raster
from .noise import smooth_noise

YEARS = (2018, 2020, 2022, 2024)
COLOURS = {FOREST: (34, 92, 44), NON_FOREST: (196, 178, 120), WATER: (36, 72, 150)}


def write_images(folder: Path, truth: np.ndarray, seed: int) -> list[Path]:
    """Every change falls after the first date, and shows on the last."""
    rng = np.random.default_rng(seed)
    changed_in = np.array(YEARS[1:])[np.digitize(smooth_noise(rng, SIDE, 8), [-0.4, 0.4])]
    before = np.select(
        [truth == DEFORESTATION, truth == FOREST_GAIN], [FOREST, NON_FOREST], truth.astype(int)
    )
    after = np.select([truth == DEFORESTATION, truth == FOREST_GAIN], [NON_FOREST, FOREST], truth.astype(int))
    palette = np.array([COLOURS.get(code, (0, 0, 0)) for code in range(WATER + 1)], np.float32)
    texture = (1 + 0.05 * smooth_noise(rng, SIDE, 0.6, 2)).astype(np.float32)
    paths = [folder / f"image_{year}.tif" for year in YEARS]
    for year, path in zip(YEARS, paths):
        cover = np.where(year >= changed_in, after, before)
        dataset = new_raster(path, bands=3)
        dataset.WriteArray((palette.T[:, cover] * texture).clip(0, 255).astype(np.uint8))
        dataset.FlushCache()
    return paths
