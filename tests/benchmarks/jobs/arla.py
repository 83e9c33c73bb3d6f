"""ARLA: 6 sizes x 5 sensitivities"""

import numpy as np
from osgeo import gdal

from .. import rasters, rows
from ..routes import TEMPORARY, Call, peak_memory, through_processing

SENSITIVITIES = (5, 10, 25, 50, 75)
BLOCKS = (8, 16, 32, 64, 128, 256)
NODATA = 255


def flood_patterns(seed):
    """A prediction, and a shifted label with clouds as nodata."""
    cover = gdal.Open(str(rasters.land_cover(rasters.PATTERN_SIDE, seed))).ReadAsArray()
    label = np.where(cover == rasters.NODATA, NODATA, cover == 1).astype(np.uint8)
    return np.roll(cover == 1, 2, axis=1).astype(np.uint8), label


def flood(size, seed):
    paths = [rasters.CACHE / f"flood_{name}_{size}_{seed}.tif" for name in ("prediction", "label")]
    if not all(path.exists() for path in paths):
        for path, pattern in zip(paths, flood_patterns(seed)):
            rasters.write_repeating(path, size, pattern)
            dataset = gdal.Open(str(path), gdal.GA_Update)
            dataset.GetRasterBand(1).SetNoDataValue(NODATA)
            del dataset
    return paths


def whole_arrays(paths, blocks):
    """Reshape and sum, once a size. It trims the edges, which flatters it."""
    prediction, label = (gdal.Open(str(path)).ReadAsArray() for path in paths)
    valid = prediction != NODATA, label != NODATA
    planes = prediction == 1, label == 1, *valid, valid[0] & valid[1]
    matrices = []
    for block in blocks:
        down, across = (side // block for side in label.shape)
        *counts, both = (
            plane[: down * block, : across * block].reshape(down, block, across, block).sum(axis=(1, 3))
            for plane in planes
        )
        for sensitivity in SENSITIVITIES:
            first, second = (100 * counts[side] >= sensitivity * counts[side + 2] for side in (0, 1))
            matrices.append(np.bincount((2 * first + second).ravel(), both.ravel(), 4))
    return matrices


def listed(numbers):
    return ",".join(map(str, numbers))


def measure(bench):
    prediction, label = paths = flood(bench.size, bench.seed)
    inputs = {"PREDICTION": str(prediction), "LABEL": str(label), "SENSITIVITY": listed(SENSITIVITIES)}
    call = Call("mapassay:arla", inputs, {"OUTPUT": TEMPORARY, "OUTPUT_HTML": ".html"})
    numpy_seconds = bench.seconds(lambda: whole_arrays(paths, BLOCKS))
    sweeps = {
        "blocks of 8 to 256": {"BLOCK_PIXELS": listed(BLOCKS)},
        "subpatches of those sizes": {"SUBPATCHES": listed(max(bench.size // block, 1) for block in BLOCKS)},
        "2 to 64 subpatches": {"SUBPATCHES": "2,4,8,16,32,64"},
        "2 to 64 subpatches of 512": {"SUBPATCHES": "2,4,8,16,32,64", "PATCH_PIXELS": 512},
    }
    for name, sizes in sweeps.items():
        ours = through_processing(bench, call.on(**sizes))
        yield rows.timed(f"ours: {name}", ours)
        yield rows.peer("  whole-array NumPy", numpy_seconds, ours, faster_by=10)
    yield peak_memory(bench, call.on(SUBPATCHES="1"), "peak memory: one subpatch")
    yield peak_memory(bench, call.on(BLOCK_PIXELS="1,2,3"), "peak memory: blocks of 1, 2 and 3")
    everything = Call(
        call.algorithm, {**inputs, "BUFFER_PIXELS": 2, "SOFT_SIGMA": 2}, {"OUTPUT_AGREEMENT": ".tif"}
    )
    yield peak_memory(bench, everything, "peak memory: baselines and a raster")
