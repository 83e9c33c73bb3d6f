"""A forest frontier, and a map of it with the errors that change maps usually have."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, osr

from .noise import smooth_noise

FOREST, NON_FOREST, DEFORESTATION, FOREST_GAIN, WATER = range(1, 6)
# Colours of Okabe and Ito, which colour-blind readers can tell apart.
LEGEND = [
    (FOREST, "Stable forest", "#009E73"),
    (NON_FOREST, "Stable non-forest", "#F0E442"),
    (DEFORESTATION, "Deforestation", "#D55E00"),
    (FOREST_GAIN, "Forest gain", "#CC79A7"),
    (WATER, "Water", "#0072B2"),
]
SIDE = 1200
UTM_ZONE_18_NORTH = 32618
GEOTRANSFORM = (540_000, 30, 0, 250_020, 0, -30)


@dataclass(frozen=True)
class Landscape:
    truth: np.ndarray
    mapped: np.ndarray


def generate(seed: int) -> Landscape:
    rng = np.random.default_rng(seed)
    cover = smooth_noise(rng, SIDE, 3, 12, 50)
    # Clearings and regrowth cluster along the forest's edge.
    clearing = smooth_noise(rng, SIDE, 2, 6) - 0.7 * np.abs(cover)
    regrowth = smooth_noise(rng, SIDE, 2, 5) - 0.7 * np.abs(cover)
    river_distance = _river_distance(rng)

    def classify(error: float, clearing_threshold: float) -> np.ndarray:
        def seen(field: np.ndarray) -> np.ndarray:
            return field + error * smooth_noise(rng, SIDE, 1, 3)

        forest = seen(cover) > -0.4
        classes = np.where(forest, FOREST, NON_FOREST).astype(np.uint8)
        classes[forest & (seen(clearing) > clearing_threshold)] = DEFORESTATION
        classes[~forest & (seen(regrowth) > 0.7)] = FOREST_GAIN
        classes[seen(river_distance / 3) < 3] = WATER
        return classes

    # The map's higher threshold misses small clearings and the rims of large ones.
    return Landscape(truth=classify(0, 0.7), mapped=classify(0.15, 1.05))


def _river_distance(rng: np.random.Generator) -> np.ndarray:
    course = SIDE / 2 + 70 * smooth_noise(rng, SIDE, 15, 60)[0]
    return np.abs(np.arange(SIDE)[:, None] - course) / np.hypot(1, np.gradient(course))


def new_raster(path: Path, bands: int = 1) -> gdal.Dataset:
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), SIDE, SIDE, bands, gdal.GDT_Byte, ["COMPRESS=DEFLATE", "TILED=YES"]
    )
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(UTM_ZONE_18_NORTH)
    dataset.SetSpatialRef(crs)
    dataset.SetGeoTransform(GEOTRANSFORM)
    return dataset


def write_raster(path: Path, classes: np.ndarray) -> Path:
    dataset = new_raster(path)
    colours = gdal.ColorTable()
    for code, _, colour in LEGEND:
        colours.SetColorEntry(code, tuple(bytes.fromhex(colour[1:])))
    band = dataset.GetRasterBand(1)
    band.SetColorTable(colours)
    band.WriteArray(classes)
    dataset.FlushCache()
    return path
