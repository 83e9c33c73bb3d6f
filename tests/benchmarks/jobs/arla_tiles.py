"""ARLA on 500 tiles of 512 x 512"""

import numpy as np
from osgeo import gdal, gdal_array

from .. import rasters, rows
from ..routes import TEMPORARY, Call, peak_memory, through_processing
from .arla import NODATA, flood_patterns

TILES, SIDE, EVENTS = 500, 512, 10


def tile_folders(seed):
    root = rasters.CACHE / f"flood_tiles_{seed}"
    if not root.exists():
        unfinished = root.with_suffix(".part")
        corners = np.random.default_rng(seed).integers(rasters.PATTERN_SIDE - SIDE, size=(TILES, 2)).tolist()
        for name, pattern in zip(("pred", "LabelHand"), flood_patterns(seed)):
            (unfinished / name).mkdir(parents=True, exist_ok=True)
            for tile, (top, left) in enumerate(corners):
                gdal.Translate(
                    str(unfinished / name / f"event{tile % EVENTS}_{tile}_{name}.tif"),
                    gdal_array.OpenArray(pattern[top : top + SIDE, left : left + SIDE].copy()),
                    outputSRS="EPSG:32633",
                    outputBounds=[500_000, 5_000_000, 500_000 + 10 * SIDE, 5_000_000 - 10 * SIDE],
                    noData=NODATA,
                    creationOptions=["COMPRESS=DEFLATE"],
                )
        unfinished.replace(root)
    return root / "pred", root / "LabelHand"


def read_all(folders):
    for folder in folders:
        for path in folder.glob("*.tif"):
            gdal.Open(str(path)).ReadAsArray()


def measure(bench):
    predictions, labels = folders = tile_folders(bench.seed)
    outputs = {"OUTPUT": TEMPORARY, "OUTPUT_TILES": TEMPORARY, "OUTPUT_HTML": ".html"}
    call = Call("mapassay:arlatiles", {"PREDICTIONS": str(predictions), "LABELS": str(labels)}, outputs)
    reading = bench.seconds(lambda: read_all(folders))
    yield rows.timed("reading them with GDAL, one by one", reading)
    yield rows.multiple("ours: tables and report", through_processing(bench, call), reading, "reading", 3)
    yield peak_memory(bench, call)
