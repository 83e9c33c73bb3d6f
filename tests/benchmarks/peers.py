"""Seconds that other tools take, net of their start-up; None for a tool that is not installed.

Most do less than we do: they know no mask or true area, and write no report.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsVectorLayer

from .bench import run_program
from .routes import TEMPORARY, Call, through_processing


def decoding(bench, paths):
    """Reading every block on every core and doing nothing with it: the floor for any tool."""
    threads = os.cpu_count()
    files = [
        file
        for path in map(str, paths)
        for file in (gdal.Open(path).GetFileList()[1:] if path.endswith(".vrt") else [path])
    ]

    def read_share(thread):
        for file in files:
            dataset = gdal.Open(file)
            bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
            width, height = bands[0].GetBlockSize()
            for row in range(thread, -(-dataset.RasterYSize // height), threads):
                for column in range(-(-dataset.RasterXSize // width)):
                    for band in bands:
                        band.ReadBlock(column, row)
                    if len(bands) > 1:
                        dataset.FlushCache()

    def read_all():
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(read_share, range(threads)))

    return bench.seconds(read_all)


def reading_tiles(bench, folders):
    def read_all():
        for folder in folders:
            for path in folder.glob("*.tif"):
                gdal.Open(str(path)).ReadAsArray()

    return bench.seconds(read_all)


def reading_features(bench, path):
    def read_all():
        layer = QgsVectorLayer(str(path))
        return [feature.attributes() for feature in layer.getFeatures()]

    return bench.seconds(read_all)


def gdal_histogram(bench, path):
    if not shutil.which("gdalinfo"):
        return None
    if str(path).endswith(".vrt"):
        # Given as text, so that GDAL cannot store the histogram in the file for the next run.
        path = Path(path).read_text().replace('relativeToVRT="1">', f'relativeToVRT="0">{Path(path).parent}/')
    return bench.net_seconds(["gdalinfo", "-hist", path], ["gdalinfo", path])


def qgis_unique_values(bench, path):
    outputs = {"OUTPUT_TABLE": TEMPORARY, "OUTPUT_HTML_FILE": ".html"}
    return through_processing(
        bench, Call("native:rasterlayeruniquevaluesreport", {"INPUT": str(path), "BAND": 1}, outputs)
    )


def grass(bench, command, **maps):
    """`maps` are linked into a new location under their names."""
    program = shutil.which("grass")
    if not program:
        return None
    # GRASS may be built on another GDAL and PROJ than QGIS, so it gets none of QGIS's variables.
    env = {"HOME": str(bench.scratch), "PATH": os.defpath, "GDAL_PAM_ENABLED": "NO"}
    location = bench.new_path("")
    run_program([program, "-c", next(iter(maps.values())), "-e", location], env)
    module = [program, location / "PERMANENT", "--exec"]
    for name, path in maps.items():
        run_program([*module, "r.external", f"input={path}", "band=1", f"output={name}"], env)
    return bench.net_seconds([*module, *command], [*module, "g.version"], env)


def gdal_proximity(bench, path, value, distance, creation_options=()):
    """It writes only the distances, as bytes: the strata and their sizes would still have to be made."""
    program = shutil.which("gdal_proximity.py")
    if not program:
        return None
    options = ["-q", "-values", value, "-maxdist", distance, "-ot", "Byte", "-nodata", 255]
    options += [word for option in creation_options for word in ("-co", option)]
    output = bench.new_path(".tif")

    def once():
        output.unlink(missing_ok=True)
        run_program([program, path, output, *options])

    # Its usage message ends in an error code, so the start-up is timed by importing it.
    start_up = bench.seconds(lambda: run_program([sys.executable, "-c", "import osgeo_utils.gdal_proximity"]))
    return max(bench.seconds(once) - start_up, 0)


def gdal_raster_calc(bench, path, formula=("--dialect", "builtin", "--calc", "max")):
    """The maximum alone, uncompressed. The built-in functions came with GDAL 3.12."""
    if not shutil.which("gdal"):
        return None
    command = ["gdal", "raster", "calc", "-q", "-i", f"A={path}", "--flatten", "--overwrite", *formula]
    command += ["-o", str(bench.new_path(".tif"))]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        return None
    return bench.net_seconds(command, ["gdal", "--version"])


def _on_one_grid(path, onto):
    """Both as whole arrays. GDAL's warper places pixels only to an eighth of one, which is quicker."""
    own, grid = gdal.Open(str(path)), gdal.Open(str(onto))
    if (own.GetGeoTransform(), own.RasterXSize) != (grid.GetGeoTransform(), grid.RasterXSize):
        west, across, _, north, _, down = grid.GetGeoTransform()
        own = gdal.Warp(
            "",
            own,
            format="MEM",
            dstSRS=grid.GetProjection(),
            outputBounds=(west, north + down * grid.RasterYSize, west + across * grid.RasterXSize, north),
            width=grid.RasterXSize,
            height=grid.RasterYSize,
            warpOptions=["NUM_THREADS=ALL_CPUS"],
        )
    return own.ReadAsArray(), grid.ReadAsArray()


def whole_array_bincount(bench, mapped, reference):
    def count():
        first, second = _on_one_grid(mapped, reference)
        if first.itemsize == 1:
            return np.bincount((first.astype(np.uint16) * 256 + second).ravel())
        return np.bincount((first.astype(np.int32) * 1024 + second.astype(np.int32)).ravel())

    return bench.seconds(count)


def whole_array_arla(bench, paths, blocks, shares):
    """Reshape and sum, once a size, for one class and no baseline. It trims the edges."""

    def sweep():
        prediction, label = _on_one_grid(*paths)
        dataset = gdal.Open(str(paths[1]))
        nodata = dataset.GetRasterBand(1).GetNoDataValue()
        valid = prediction != int(nodata), label != int(nodata)
        planes = prediction == 1, label == 1, *valid, valid[0] & valid[1]
        for block in blocks:
            down, across = (side // block for side in label.shape)
            *counts, both = (
                plane[: down * block, : across * block].reshape(down, block, across, block).sum(axis=(1, 3))
                for plane in planes
            )
            for share in shares:
                first, second = (100 * counts[side] >= share * counts[side + 2] for side in (0, 1))
                np.bincount((2 * first + second).ravel(), both.ravel(), 4)

    return bench.seconds(sweep)


def whole_array_score(bench, path, target):
    """It only scores: no strata, areas or output."""
    from scipy import ndimage

    def score():
        classes = gdal.Open(str(path)).ReadAsArray()
        mapped, valid = np.float32(classes == target), np.float32(classes > 0)
        total = mapped.copy()
        for side in (3, 7, 21, 61):
            share, counted = (ndimage.uniform_filter(one, side, mode="constant") for one in (mapped, valid))
            total += share / np.maximum(counted, 1e-6)
        return total / 5

    return bench.seconds(score)


def whole_array_label(bench, path):
    """It only labels and ranks: no classes, points or spacing."""
    from scipy import ndimage

    def rank():
        values = gdal.Open(str(path)).ReadAsArray()
        uncertain = values < 60
        return np.bincount(ndimage.label(uncertain)[0][uncertain], 100 - values[uncertain]).argsort()

    return bench.seconds(rank)
