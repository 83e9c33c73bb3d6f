"""Maps with a complete reference, which stands in for the interpreter."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

from mapassay.resources.demo import landscape
from mapassay.resources.demo.noise import smooth_noise

REAL = Path(__file__).resolve().parents[4] / "shared" / "real"
NODATA, REST, TARGET = 0, 1, 2
_SIDE = 800
_SPAIN_WATER_DB = -25.13


@dataclass(frozen=True)
class Scene:
    """Classes are coded from 1. The map is NODATA wherever either raster is."""

    mapped: np.ndarray
    truth: np.ndarray
    target: int = TARGET


def _two_classes(mapped, truth, valid=True):
    return Scene(*(np.where(valid, REST + found, NODATA).astype(np.uint8) for found in (mapped, truth)))


def sen1floods11():
    backscatter, label = (
        gdal.Open(str(REAL / "sen1floods11" / f"Spain_7370579_{name}.tif")).ReadAsArray()
        for name in ("S1Hand", "LabelHand")
    )
    vh = backscatter[1]
    return _two_classes(vh < _SPAIN_WATER_DB, label == 1, (label >= 0) & np.isfinite(vh))


def gval_flood():
    """Flood is 2 in both rasters, but dry land is 1 in the candidate and 0 in the benchmark."""
    folder = REAL / "gval_flood"
    candidate = gdal.Open(str(folder / "candidate_map_two_class_categorical.tif"))
    aligned = gdal.GetDriverByName("MEM").CreateCopy("", candidate)
    aligned.GetRasterBand(1).Fill(-9999)
    gdal.Warp(aligned, str(folder / "benchmark_map_two_class_categorical.tif"), resampleAlg="near")
    mapped, truth = candidate.ReadAsArray(), aligned.ReadAsArray()
    return _two_classes(mapped == 2, truth == 2, (mapped >= 0) & (truth >= 0))


def patches(seed, share, mapped_share, noise, scattered=0.0):
    """Patches seen through noise. `scattered` is the part of all pixels whose truth is drawn afresh."""
    random = np.random.default_rng(seed)
    field = smooth_noise(random, _SIDE, 4, 16)
    seen = field + noise * smooth_noise(random, _SIDE, 1, 4)
    truth = field > np.quantile(field, 1 - share)
    truth = np.where(random.random(field.shape) < scattered, random.random(field.shape) < share, truth)
    return _two_classes(seen > np.quantile(seen, 1 - mapped_share), truth)


def forest_change(seed):
    made = landscape.generate(seed)
    return Scene(made.mapped, made.truth, landscape.DEFORESTATION)


def generated(seed):
    return {
        "Common class, errors at edges": lambda: patches(seed, 0.3, 0.27, 0.4),
        "Common class, noisy map": lambda: patches(seed, 0.25, 0.17, 0.9),
        "Rare class, errors at edges": lambda: patches(seed, 0.03, 0.022, 0.3),
        "Rare class, scattered errors": lambda: patches(seed, 0.05, 0.05, 0.1, scattered=0.3),
        "Deforestation among five classes": lambda: forest_change(seed),
    }


def real():
    return {"sen1floods11": sen1floods11, "gval_flood": gval_flood} if REAL.is_dir() else {}
