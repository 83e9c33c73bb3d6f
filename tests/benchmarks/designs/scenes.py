"""Maps with a complete reference, which stands in for the interpreter."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal

from mapassay.resources.demo import landscape
from mapassay.resources.demo.noise import smooth_noise

REAL = os.environ.get("MAPASSAY_REAL_DATA")  # see docs/real-data.md
NODATA, REST, TARGET = 0, 1, 2
_SIDE = 600
_SPAIN_WATER_DB = -25.13
_PRODES_CLOUDS = 32


@dataclass(frozen=True)
class Scene:
    """Classes are coded from 1. The map is NODATA wherever either raster is."""

    mapped: np.ndarray
    truth: np.ndarray
    target: int | None = TARGET  # with none, the estimate is overall accuracy
    evidence: np.ndarray | None = None  # the chance of the target class


def _two_classes(mapped, truth, valid=True, evidence=None):
    classes = (np.where(valid, REST + found, NODATA).astype(np.uint8) for found in (mapped, truth))
    return Scene(*classes, evidence=evidence)


def _read(path):
    return gdal.Open(str(Path(REAL, path))).ReadAsArray()


def _on_one_grid(map_path, reference_path, nodata):
    mapped = gdal.Open(str(Path(REAL, map_path)))
    aligned = gdal.GetDriverByName("MEM").CreateCopy("", mapped)
    aligned.GetRasterBand(1).Fill(nodata)
    gdal.Warp(aligned, str(Path(REAL, reference_path)), resampleAlg="near")
    return mapped.ReadAsArray(), aligned.ReadAsArray()


def spain_flood():
    backscatter, label = (_read(f"sen1floods11/Spain_7370579_{name}.tif") for name in ("S1Hand", "LabelHand"))
    vh = backscatter[1]
    chance = 1 / (1 + np.exp((vh - _SPAIN_WATER_DB) / 2))
    return _two_classes(vh < _SPAIN_WATER_DB, label == 1, (label >= 0) & np.isfinite(vh), chance)


def gval_flood():
    """Every second pixel. Flood is 2 in both rasters, but dry land is 1 in one and 0 in the other."""
    paths = (f"gval_flood/{name}_map_two_class_categorical.tif" for name in ("candidate", "benchmark"))
    mapped, truth = (values[::2, ::2] for values in _on_one_grid(*paths, -9999))
    return _two_classes(mapped == 2, truth == 2, (mapped >= 0) & (truth >= 0))


def rondonia(map_code, prodes_code):
    mapped, truth = _on_one_grid(
        "sits_rondonia/SENTINEL2_MSI_20LNR_2020-06-04_2021-08-26_class_v1.tif",
        "sits_rondonia/PRODES_LANDSAT_AMZ_2000-08-01_2020-07-31_class_v20220606.tif",
        255,
    )
    valid = (mapped != 255) & ~np.isin(truth, (255, _PRODES_CLOUDS))
    return _two_classes(mapped == map_code, truth == prodes_code, valid)


def berlin(code):
    fractions, truth = (_read(f"enmap_berlin/{name}_map_l3.tif") for name in ("fraction", "landcover"))
    valid = (fractions[0] >= 0) & (truth > 0)
    chance = np.where(valid, fractions[code - 1], np.nan)
    return _two_classes(fractions.argmax(axis=0) + 1 == code, truth == code, valid, chance)


def _highest(field, share):
    return field > np.quantile(field, 1 - share)


def patches(seed, share, mapped_share, noise, scattered=0.0):
    """Patches seen through noise. `scattered` is the part of all pixels whose truth is drawn afresh."""
    random = np.random.default_rng(seed)
    field = smooth_noise(random, _SIDE, 4, 16)
    seen = field + noise * smooth_noise(random, _SIDE, 1, 4)
    afresh = random.random(field.shape) < scattered
    truth = np.where(afresh, random.random(field.shape) < share, _highest(field, share))
    return _two_classes(_highest(seen, mapped_share), truth)


def missed_patches(seed):
    """The map has its patches exactly right, but a quarter of the class lies in others that it missed."""
    random = np.random.default_rng(seed)
    mapped, missed = (_highest(smooth_noise(random, _SIDE, 6), share) for share in (0.09, 0.03))
    return _two_classes(mapped, mapped | missed)


def misleading_evidence(seed):
    """The evidence is sure of patches that have nothing to do with the class."""
    elsewhere = _highest(smooth_noise(np.random.default_rng([seed, 1]), _SIDE, 4, 16), 0.2)
    return replace(patches(seed, 0.2, 0.2, 0.4, scattered=0.1), evidence=np.where(elsewhere, 0.98, 0.02))


def stripes(seed):
    """Fields 16 pixels wide, in step with the curve. The map misses every fourth, and has random errors."""
    field = np.tile(np.arange(_SIDE) // 16, (_SIDE, 1))
    wrong = np.random.default_rng(seed).random(field.shape) < 0.05
    truth = field % 2 == 0
    return _two_classes(truth & (field % 8 > 0), truth ^ wrong)


def forest_change(seed):
    made = landscape.generate(seed)
    return Scene(made.mapped, made.truth, landscape.DEFORESTATION)


def with_edge_errors(seed):
    return {
        "Common class": partial(patches, seed, 0.3, 0.27, 0.4),
        "Common class, noisy map": partial(patches, seed, 0.25, 0.17, 0.9),
        "Rare class": partial(patches, seed, 0.03, 0.022, 0.3),
        "Deforestation among five classes": partial(forest_change, seed),
    }


def with_no_help(seed):
    return {
        "Scattered errors, common class": partial(patches, seed, 0.3, 0.3, 0, scattered=0.3),
        "Scattered errors, rare class": partial(patches, seed, 0.05, 0.05, 0, scattered=0.3),
        "Whole patches missed": partial(missed_patches, seed),
        "Misleading evidence": partial(misleading_evidence, seed),
        "Stripes": partial(stripes, seed),
    }


def with_no_target(seed):
    makers = {**with_edge_errors(seed), **with_no_help(seed)}
    names = "Common class", "Deforestation among five classes", "Scattered errors, common class"
    return {name: lambda make=makers[name]: replace(make(), target=None) for name in names}


def real(held_out=True):
    """Constants are chosen without the cases that are held out."""
    for_tuning = {
        "Spain, flood": spain_flood,
        "Rondônia, forest": partial(rondonia, 4, 1),
        "Berlin, water": partial(berlin, 6),
    }
    others = {
        "GVAL, flood": gval_flood,
        "Rondônia, clearing": partial(rondonia, 1, 33),
        "Berlin, tree": partial(berlin, 4),
        "Berlin, roof": partial(berlin, 1),
    }
    return {**for_tuning, **(others if held_out else {})} if REAL else {}
